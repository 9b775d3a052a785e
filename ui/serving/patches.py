"""What Streamlit has no option for. Tests hold each patch against the installed version."""

from collections.abc import Callable
from functools import cache
from typing import Any

from streamlit import delta_generator, net_util
from streamlit.commands import execution_control
from streamlit.components.v2.bidi_component import main as components
from streamlit.components.v2.component_manager import BidiComponentManager
from streamlit.elements import html
from streamlit.proto.NewSession_pb2 import CustomThemeConfig
from streamlit.runtime import app_session
from streamlit.runtime.app_session import _populate_theme_msg as work_out_theme
from streamlit.runtime.state import SessionState

from . import batches, turns


@cache
def _theme(section: str) -> CustomThemeConfig:
    theme = CustomThemeConfig()
    work_out_theme(theme, section)
    return theme


def _copy_theme(message: CustomThemeConfig, section: str = "theme") -> None:
    if _theme(section).ListFields():  # even an empty theme would count as one that is set
        message.MergeFrom(_theme(section))


def _component_reader(triggers: str, *_: object) -> Callable[[Any, SessionState], object]:
    """A component's state and its latest triggers, as a plain dictionary."""

    def read(state: Any, session: SessionState) -> object:
        fired = session._new_widget_state.get(triggers) or []
        return {trigger["event"]: trigger.get("value") for trigger in fired} | (state or {})

    return read


PATCHES = (
    # Streamlit goes through all its options six times at each click, for a theme that stays.
    (app_session, "_populate_theme_msg", _copy_theme),
    (app_session.AppSession, "_on_scriptrunner_event", batches.collect),
    (app_session, "ScriptRunner", turns.Runner),
    # Streamlit defines a new class at each look at a component, so that it can be written to.
    (components, "make_bidi_component_presenter", _component_reader),
    # Our HTML has no indentation to search for and remove.
    (html, "clean_text", str),
    # A change of page would sleep to let its address go out first, which a batch does anyway.
    (execution_control, "MESSAGE_FLUSH_INTERVAL_SECS", 0),
    # The first element would look up the file of every loaded module, for a warning that is
    # meant for people who run a page without a server.
    (delta_generator, "_use_warning_has_been_displayed", True),
    # At the start, Streamlit would search every installed package for components. Ours are inline.
    (BidiComponentManager, "discover_and_register_components", lambda *_, **__: None),
    # To judge a request from another origin, Streamlit would ask an outside service for this
    # computer's public address.
    (net_util, "get_external_ip", lambda: None),
    (net_util, "get_internal_ip", lambda: None),
)


def apply() -> None:
    """Call this before the server is built."""
    for owner, name, replacement in PATCHES:
        getattr(owner, name)  # a name that Streamlit has dropped must not pass unnoticed
        setattr(owner, name, replacement)
