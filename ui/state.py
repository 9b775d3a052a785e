"""The only module that touches `st.session_state`.

The visitor is the one source of truth. Widgets are set from it at every run, and write back to it
in their callbacks, so nothing is lost when a page change removes them.
"""

from collections.abc import Callable
from typing import Any

import streamlit as st

from .visitor import Visitor


def visitor() -> Visitor:
    if "visitor" not in st.session_state:
        st.session_state["visitor"] = Visitor()
    found: Visitor = st.session_state["visitor"]
    return found


def value(key: str) -> Any:
    """What a widget holds."""
    return st.session_state.get(key)


def bind(key: str, current: Any, apply: Callable[[Any], object]) -> dict[str, Any]:
    """Arguments that make a widget show `current` and hand each new value to `apply`."""
    st.session_state[key] = current
    return {"key": key, "on_change": lambda: apply(st.session_state[key])}


def setting(name: str, current: Any, key: str | None = None) -> dict[str, Any]:
    """`bind` for a widget whose value is one of the settings."""
    return bind(key or name, current, lambda new: visitor().change(**{name: new}))


def framed(now: bool) -> bool:
    """Whether `app.py` has drawn the frame in this run; and set that for the next to ask."""
    was = bool(st.session_state.get("framed"))
    st.session_state["framed"] = now
    return was
