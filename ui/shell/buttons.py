"""Buttons as plain HTML, each with what it does. They work inside the component and in `st.html`.

Their labels can hold users' text, which a Streamlit button would read as Markdown.
"""

from collections.abc import Callable

from ..markup.tags import Value, button, tag
from ..writing.language import _
from . import state


def named(
    name: str, label: str, act: Callable[[], object] | None, kind: str = "", **attributes: Value
) -> str:
    """`name` is its own on the page, and has no space. Without `act` it is disabled."""
    if act:
        state.callback(name, act)
    return button(label, name, kind, id=name, disabled=act is None, **attributes)


def copyable(link: str) -> str:
    """A link with a button that copies it."""
    field = tag("input", value=link, readonly=True, aria_label=_("The link"))
    return tag("div", field + button(_("Copy the link"), None, data_copy=True), kind="copyable")
