"""The one component, in which `static/page/page.js` draws the outline, the scene and the bar."""

from collections.abc import Sequence
from typing import Any

import orjson
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from .. import assets
from . import state


def mount(place: DeltaGenerator, data: dict[str, Any], pictures: Sequence[str] = ()) -> None:
    # WebKit fails on a top-level await here. Without the newline, this would count as a path.
    script = (
        "export default async (component) =>\n"
        f' (await import(new URL("{assets.page_path()}", location.href))).default(component);'
    )
    # As bytes, since Streamlit would search a dictionary and write it out twice at every run.
    lines = b"\n".join([orjson.dumps(data), *(picture.encode() for picture in pictures)])
    # Plotly styles itself from the document's head, which a shadow root would shut out.
    draw = st.components.v2.component("page", js=script, isolate_styles=False)
    with place:
        draw(key=state.PAGE, data=lines, on_said_change=lambda: None)
