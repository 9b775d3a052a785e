"""The only module that touches `st.session_state`.

The visitor is the one source of truth. Widgets are kept in step with it, and write back to it
in their callbacks, so nothing is lost when a page change, or a reload, removes them.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from ..visit import tabs
from ..visit.tabs import Tab
from ..visit.visitor import Visitor
from ..writing.language import speaking

PAGE = "page"
"""The key of the one component."""


def join(secret: str, load: str, greeting: object) -> Tab | None:
    """None for a greeting that has been heard, since each run carries the last thing said."""
    heard = st.session_state.setdefault("greetings", [])
    if greeting in heard:
        return None
    heard.append(greeting)
    st.session_state["joined"] = secret, load
    return tabs.find(secret)


def joined() -> Tab | None:
    """None until the page has said which tab it is, and again once that tab has been let go."""
    secret, load = st.session_state.get("joined", ("", ""))
    found = tabs.known(secret)
    return found if found and found.load == load else None


def tab() -> Tab:
    return joined() or Tab()


def visitor() -> Visitor:
    return tab().visitor


def said() -> dict[str, Any]:
    """What `reports.js` has sent."""
    sent = (st.session_state.get(PAGE) or {}).get("said")
    return sent if isinstance(sent, dict) else {}


def value(key: str) -> Any:
    """What a widget holds."""
    return st.session_state.get(key)


def action(name: str, act: Callable[[Any], object]) -> None:
    """Let the page report to `act` by this name, until a run draws no such thing."""
    here = tab()
    here.actions[name] = act
    here.drawn.add(name)


def callback(key: str, act: Callable[[], object]) -> Callable[[], None]:
    """`act`, in a form that is safe to hand to the widget with this key.

    Streamlit keeps the callback of every widget that a visitor has ever seen, and with it whatever
    the callback refers to, such as a file that was replaced long ago. So it gets only the key.
    """
    action(key, lambda _: act())
    return partial(_hand_over, "actions", key, key)


def bind(key: str, current: Any, apply: Callable[[Any], object]) -> dict[str, Any]:
    """Arguments that make a widget show `current` and hand each new value to `apply`.

    For text, `apply` also gets what is still being typed, and must not refer to the data.
    """
    here, kind, name = tab(), "actions", key
    if isinstance(current, str):
        kind, name = "fields", tabs.field_name(key)
        if name in here.drafts:  # typed before the server was restarted
            apply(current := here.drafts.pop(name))
    getattr(here, kind)[name] = apply
    here.drawn.add(name)
    # Sent again, an unchanged value would wipe out text that is still on its way to us.
    if key not in st.session_state or st.session_state[key] != current:
        st.session_state[key] = current
    return {"key": key, "on_change": partial(_hand_over, kind, name, key)}


def _hand_over(kind: str, name: str, key: str) -> None:
    here = tab()
    with here.lock, speaking(here.visitor.language):
        here.touch()
        if act := getattr(here, kind).get(name):
            act(value(key))


def setting(name: str, current: Any, key: str | None = None) -> dict[str, Any]:
    """`bind` for a widget whose value is one of the settings."""
    change = visitor().change
    return bind(key or name, current, lambda new: change(**{name: new}))


def attribute(name: str) -> dict[str, Any]:
    """`bind` for a widget whose value is an attribute of the visitor, and not in the address."""
    return bind(name, getattr(visitor(), name), partial(setattr, visitor(), name))
