"""The controls that scenes put beside their pictures."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
import streamlit as st

from . import long_lists, state
from .model.settings import TOOLS
from .model.study import Study, remembered
from .page import Visit
from .writing.text import shorten

LEADING_COLUMNS = 50
AXES = {"x": "Across", "y": "Up", "z": "Third column"}


def pair(visit: Visit) -> None:
    if visit.study.columns > 2:
        _columns(visit, visit.view.pair, distinct=True)


def triple(visit: Visit) -> None:
    if visit.study.columns > 3:
        _columns(visit, visit.view.triple, distinct=True)


def cell(visit: Visit) -> None:
    _columns(visit, visit.view.cell, distinct=False)


def pick_cell(visit: Visit, columns: Sequence[int]) -> None:
    """A click on the heatmap."""
    across, up = columns
    features = visit.study.data.features
    visit.visitor.change(x=features[across], y=features[up])


def _columns(visit: Visit, shown: Sequence[int], distinct: bool) -> None:
    features = visit.study.data.features
    labels = dict(zip(features, visit.study.names, strict=True))
    current = {axis: features[column] for axis, column in zip(AXES, shown, strict=False)}

    offer = long_lists.column_options(features, [*current.values(), *_leading(visit.study)])

    def choose(axis: str, name: str) -> None:
        if name in labels:
            _assign(visit, current, axis, name, swap=distinct)
        else:
            visit.visitor.notices = [f"No feature is called “{shorten(name, 40)}”."]

    for axis, name in current.items():
        bound = state.bind(axis, name, partial(choose, axis))
        st.selectbox(AXES[axis], format_func=lambda name: labels.get(name, name), **offer, **bound)


@remembered
def _leading(study: Study) -> list[str]:
    return [study.data.features[column] for column in study.prominent(LEADING_COLUMNS)]


def _assign(visit: Visit, current: dict[str, Any], axis: str, new: Any, swap: bool = True) -> None:
    """Taking what another axis has swaps the two."""
    swapped = {other: current[axis] for other in current if swap and current[other] == new}
    visit.visitor.change(**current | swapped | {axis: new})


def scaling(visit: Visit) -> None:
    current = state.setting("scale", visit.study.result.scale, key="scale-here")
    st.toggle("Scale as well as centre", **current)


def row(visit: Visit, label: str = "Row") -> None:
    """Rows go by their number in the table. A step onto one that was left out goes on past it."""
    rows = visit.study.data.rows + 1
    current = int(rows[visit.view.row])

    def choose(number: int) -> None:
        after = int(np.searchsorted(rows, number, side="right" if number < current else "left"))
        visit.visitor.change(row=int(rows[after - (number < current)]))

    bound = state.bind(f"row-{label}", current, choose)
    st.number_input(label, int(rows[0]), int(rows[-1]), width=150, **bound)


def kept(visit: Visit) -> None:
    if visit.study.components > 1:
        bound = state.setting("k", visit.view.k)
        st.slider("Components to keep, k", 1, visit.study.components, **bound)


def threshold(visit: Visit) -> None:
    bound = state.setting("threshold", visit.view.threshold)
    st.slider("Variance threshold", 50, 100, format="%d%%", **bound)


def component(visit: Visit) -> None:
    numbers = range(1, visit.study.components + 1)
    bound = state.setting("pc", visit.view.component + 1)
    st.selectbox("Component", numbers, format_func="PC{}".format, **bound)


def two_components(visit: Visit) -> None:
    current = {"pc": visit.view.component + 1, "against": visit.view.against + 1}
    numbers = range(1, visit.study.components + 1)
    for label, setting in zip(AXES.values(), current, strict=False):
        bound = state.bind(setting, current[setting], partial(_assign, visit, current, setting))
        st.selectbox(label, numbers, format_func="PC{}".format, **bound)


def tool(visit: Visit) -> None:
    bound = state.setting("tool", visit.visitor.settings.tool)
    st.selectbox("Match", list(TOOLS), format_func=lambda key: TOOLS[key].title, **bound)


def flips(visit: Visit) -> None:
    def choose(numbers: list[int]) -> None:
        visit.visitor.change(flip=tuple(sorted(numbers)))

    st.multiselect(
        "Flip the sign of",
        range(1, visit.study.components + 1),
        format_func="PC{}".format,
        placeholder="no component",
        **state.bind("flip", list(visit.visitor.settings.flip), choose),
    )
