"""Text among a form's widgets.

It goes out as HTML that we escape ourselves. Streamlit's Markdown would interpret users' names, and
even fetch images for them.
"""

from collections.abc import Iterable

import streamlit as st

from ..markup.tags import tag
from ..writing import blocks


def prose(content: Iterable[blocks.Block], kind: str = "") -> None:
    spoken = "status" if kind.startswith("verdict") else None
    st.html(tag("div", blocks.render(content), kind=kind, role=spoken))
