"""The controls that scenes put beside their pictures."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
import streamlit as st

from ..lesson.raw_data.table_cards import TABLE_ROWS
from ..model.settings import TOOLS
from ..model.study import Study, cached_on_study
from ..writing.text import shorten
from . import lists, long_lists, state
from .page import Page

LEADING_COLUMNS = 50
AXES = {"x": "Across", "y": "Up"}
IN_SPACE = {"x": "First column", "y": "Second column", "z": "Third column"}


def pair(page: Page) -> None:
    if page.study.columns > 2:
        _columns(page, page.view.pair, distinct=True)


def triple(page: Page) -> None:
    if page.study.columns > 3:
        _columns(page, page.view.triple, distinct=True)


def cell(page: Page) -> None:
    _columns(page, page.view.cell, distinct=False)


def pick_cell(page: Page, columns: Sequence[int]) -> None:
    """A click on the heatmap."""
    across, up = columns
    features = page.study.data.features
    page.visitor.change(x=features[across], y=features[up])


def _columns(page: Page, shown: Sequence[int], distinct: bool) -> None:
    features = page.study.data.features
    labels = dict(zip(features, page.study.names, strict=True))
    axes = IN_SPACE if len(shown) == 3 else AXES
    current = {axis: features[column] for axis, column in zip(axes, shown, strict=True)}

    offer = long_lists.column_options(features, [*current.values(), *_leading(page.study)])

    def choose(axis: str, name: str) -> None:
        if name in labels:
            _assign(page, current, axis, name, swap=distinct)
        else:
            page.visitor.notices = [f"No feature is called “{shorten(name, 40)}”."]

    for axis, name in current.items():
        lists.draw(axes[axis], axis, labels, name, partial(choose, axis), offer)


@cached_on_study
def _leading(study: Study) -> list[str]:
    return [study.data.features[column] for column in study.prominent(LEADING_COLUMNS)]


def _assign(page: Page, current: dict[str, Any], axis: str, new: Any, swap: bool = True) -> None:
    """Taking what another axis has swaps the two."""
    swapped = {other: current[axis] for other in current if swap and current[other] == new}
    page.visitor.change(**current | swapped | {axis: new})


def scaling(page: Page) -> None:
    current = state.setting("scale", page.study.result.scale, key="scale-here")
    st.toggle("Scale as well as centre", **current)


def row(page: Page, label: str = "Row") -> None:
    """Rows go by their number in the table. A step onto one that was left out goes on past it."""
    rows = page.study.data.rows + 1
    current = int(rows[page.view.row])

    def choose(number: int) -> None:
        after = int(np.searchsorted(rows, number, side="right" if number < current else "left"))
        page.visitor.change(row=int(rows[after - (number < current)]))

    bound = state.bind(f"row-{label}", current, choose)
    st.number_input(label, int(rows[0]), int(rows[-1]), width=150, **bound)


def table_row(page: Page) -> None:
    if len(page.study.data.table) > TABLE_ROWS:
        row(page, "Go to row")


def kept(page: Page) -> None:
    if page.study.components > 1:
        bound = state.setting("k", page.view.k)
        st.slider("Components to keep, k", 1, page.study.components, **bound)


def threshold(page: Page) -> None:
    bound = state.setting("threshold", page.view.threshold)
    st.slider("Variance threshold", 50, 100, format="%d%%", **bound)


def component(page: Page) -> None:
    lists.setting("Component", "pc", _components(page), page.view.component + 1)


def two_components(page: Page) -> None:
    current = {"pc": page.view.component + 1, "against": page.view.against + 1}
    titles = _components(page)
    for label, setting in zip(AXES.values(), current, strict=True):
        apply = partial(_assign, page, current, setting)
        lists.draw(label, setting, titles, current[setting], apply)


def _components(page: Page) -> dict[int, str]:
    return {number: f"PC{number}" for number in range(1, page.study.components + 1)}


def tool(page: Page) -> None:
    titles = {key: tool.title for key, tool in TOOLS.items()}
    lists.setting("Match", "tool", titles, page.visitor.settings.tool)


def flips(page: Page) -> None:
    def choose(numbers: list[int]) -> None:
        page.visitor.change(flip=tuple(sorted(numbers)))

    st.multiselect(
        "Flip the sign of",
        range(1, page.study.components + 1),
        format_func="PC{}".format,
        placeholder="no component",
        **state.bind("flip", list(page.visitor.settings.flip), choose),
    )
