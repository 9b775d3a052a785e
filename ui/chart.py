"""A Plotly figure on the page. `chart.js` says why it is not `st.plotly_chart`."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from . import assets, state
from .figures.base import CONFIG, FONT_SIZE, SLIDE_FONT_SIZE, Figure


def show(
    figure: Figure, alternative: str, key: str, on_pick: Callable[[Any], None] | None = None
) -> None:
    """`on_pick` gets the `customdata` of a clicked point."""
    presenting = state.visitor().settings.present

    def pick() -> None:
        if on_pick and (picked := state.value(key).get("pick")):
            on_pick(picked)

    data = {
        "library": assets.PLOTLY_PATH,
        "figure": figure.json(SLIDE_FONT_SIZE if presenting else FONT_SIZE),
        "config": CONFIG | {"displayModeBar": False if presenting or on_pick else "hover"},
        "alternative": alternative,
    }
    # Plotly styles itself from the document's head, which a shadow root would shut out.
    chart = st.components.v2.component("chart", js=assets.text("chart.js"), isolate_styles=False)
    chart(key=key, data=data, on_pick_change=state.callback(key, pick))
