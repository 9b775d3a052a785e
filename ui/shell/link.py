"""The one component on every page, through which Python and `tab.js` talk to each other."""

import json
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from ..visit.visitor import Visitor
from . import navigation, state

SCRIPT = "export default (component) =>\n  window.pcaTab?.link(component);"


def draw(visitor: Visitor, bar: str, room: dict[str, Any] | None) -> None:
    """Hands over the bar, the work to keep and the visitor's place, and listens for clicks."""
    place = f"{visitor.place} {visitor.settings.stop}"
    data = {
        "run": time.monotonic(),
        "bar": bar,
        "room": room,
        "saved": {"work": visitor.work.saved(), "upload": visitor.upload is not None},
        "walking": {
            "place": place,
            "state": f"{place} {visitor.presses}",
            "presenting": visitor.settings.present,
        },
    }
    with st.bottom:
        st.components.v2.component("link", js=SCRIPT, isolate_styles=False)(
            key="link",
            # Streamlit would search, encode and hash anything but bytes twice over.
            data=json.dumps(data).encode(),
            on_act_change=_report("act", state.perform),
            on_go_change=_report("go", partial(navigation.follow, visitor)),
            on_choice_change=_report("choice", state.fill),
            on_wake_change=lambda: None,
        )


def _report(event: str, take: Callable[[str], object]) -> Callable[[], None]:
    return state.callback(f"link-{event}", lambda: take(str(state.reported("link", event))))
