"""Buttons as plain HTML, which `clicks.js` listens to.

Their labels can hold users' text, which a Streamlit button would read as Markdown. Many of them
also cost no more than one element.
"""

import html
import zlib
from collections.abc import Callable

from . import state


def key(act: Callable[[], object], about: object) -> str:
    """What a button names in `data-act`. A late click never lands on one of another `about`."""
    name = f"button-{zlib.crc32(ascii(about).encode()):x}"
    state.callback(name, act)
    return name


def markup(label: str, act: Callable[[], object], about: object = "", kind: str = "") -> str:
    """`about` tells buttons of one label apart."""
    name = key(act, (label, about))
    return f'<button class="plain {kind}" data-act="{name}">{html.escape(label)}</button>'


def named(
    name: str, label: str, act: Callable[[], object] | None, kind: str = "", marks: str = ""
) -> str:
    """A button that stays the same one while its label changes. Without `act` it is disabled."""
    if act:
        state.callback(name, act)
    marks += f' data-act="{name}"' if act else " disabled"
    return f'<button id="{name}" class="plain {kind}"{marks}>{html.escape(label)}</button>'


def menu(name: str, label: str, content: str) -> str:
    """A button that shows `content`, which must be safe HTML, without asking the server."""
    return (
        f'<button id="{name}" class="plain quiet" popovertarget="{name}-menu">{label}</button>'
        f'<div id="{name}-menu" popover>{content}</div>'
    )
