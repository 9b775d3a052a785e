"""The only module that touches `st.session_state`.

The visitor is the one source of truth. Widgets are set from it at every run, and write back to it
in their callbacks, so nothing is lost when a page change, or a reload, removes them.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

import streamlit as st
from streamlit.runtime.scriptrunner import ScriptRunContext, get_script_run_ctx

from ..visit import tabs
from ..visit.tabs import Tab
from ..visit.visitor import Visitor


def tab() -> Tab:
    found: Tab | None = st.session_state.get("tab")
    if found is None:
        secret = tabs.secret_in(st.context.headers.get("Sec-WebSocket-Protocol") or "")
        found = tabs.find(secret) if secret else Tab()
        st.session_state.update(tab=found, visitor=found.visitor)
    return found


def visitor() -> Visitor:
    return tab().visitor


def navigated() -> bool:
    """Whether this run is for a page that was just loaded, or for the browser's Back or Forward.

    Only then does the address count. Any other run may have been asked for before the browser
    heard of the last move, and would undo it.
    """
    here, run = tab(), cast(ScriptRunContext, get_script_run_ctx())
    earlier, here.session = here.session, run.session_id
    return run.is_history_navigation or earlier != here.session


def value(key: str) -> Any:
    """What a widget holds."""
    return st.session_state.get(key)


def reported(key: str, event: str) -> Any:
    """What a component has just said."""
    # A change of page drops its state, without which a click that was on its way does not show.
    st.session_state.setdefault(key, {})
    return st.session_state[key].get(event)


def callback(key: str, act: Callable[[], object]) -> Callable[[], None]:
    """`act`, in a form that is safe to hand to the widget with this key.

    Streamlit keeps the callback of every widget that a visitor has ever seen, and with it whatever
    the callback refers to, such as a file that was replaced long ago. So it gets only the key.
    """
    here = tab()
    here.actions[key] = act
    here.drawn.add(key)
    return partial(perform, key)


def perform(key: str) -> None:
    here = tab()
    with here.lock:
        here.touch()
        if act := here.actions.get(key):
            act()


def field(name: str, apply: Callable[[str], object]) -> None:
    """Let the page hand text to `apply` by this name, until a run draws no such field."""
    here = tab()
    here.fields[name] = apply
    here.drawn.add(name)


def fill(reported: str) -> None:
    """A choice in one of our own lists: its name, a space and the value."""
    name, _, text = reported.partition(" ")
    if apply := tab().fields.get(name):
        apply(text)


def bind(key: str, current: Any, apply: Callable[[Any], object]) -> dict[str, Any]:
    """Arguments that make a widget show `current` and hand each new value to `apply`."""
    if isinstance(current, str):
        here, name = tab(), tabs.field_name(key)
        field(name, apply)
        if name in here.drafts:  # typed before the server was restarted
            apply(current := here.drafts.pop(name))
    st.session_state[key] = current
    return {"key": key, "on_change": callback(key, lambda: apply(st.session_state[key]))}


def setting(name: str, current: Any, key: str | None = None) -> dict[str, Any]:
    """`bind` for a widget whose value is one of the settings."""
    change = visitor().change
    return bind(key or name, current, lambda new: change(**{name: new}))


def attribute(name: str) -> dict[str, Any]:
    """`bind` for a widget whose value is an attribute of the visitor, and not in the address."""
    return bind(name, getattr(visitor(), name), partial(setattr, visitor(), name))
