"""The controls that change what is analysed: logarithms, and rows set aside."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import streamlit as st

import datasets

from ..model import row_search
from ..model.settings import NO_COLOUR
from ..writing.text import listing, shorten
from . import lists, long_lists, state
from .page import Page

MOST_CHIPS, MOST_SUGGESTED = 40, 5


def _change(page: Page, **changes: Any) -> None:
    """A choice that leaves nothing to analyse is explained, and the earlier ones stay."""
    choices = page.study.choices._replace(**changes)
    try:
        datasets.select(page.study.origin.source, *choices.selection)
    except datasets.DataError as error:
        page.visitor.change()
        page.visitor.notices = [f"Nothing was changed. {error}"]
    else:
        page.visitor.change(**changes)


def logarithms(page: Page) -> None:
    features, logged = page.study.data.features, list(page.study.data.logged)

    def take(names: Iterable[str]) -> None:
        # In the table's order, so that the same choice is always the same study.
        order = page.study.positions
        _change(page, log=tuple(sorted(names, key=lambda name: order.get(name, -1))))

    if len(logged) <= MOST_CHIPS:
        st.multiselect(
            "Take log₁₀ of",
            placeholder="no column",
            select_all=False,
            **long_lists.column_options(features, logged),
            **state.bind("log", logged, take),
        )
    if len(logged) < len(features):
        _button("All columns", "log-all", partial(take, features))
    if logged:
        _button("Undo", "log-none", partial(take, ()))


def toggle_row(page: Page, number: int) -> None:
    """A click on a dot."""
    _change(page, aside=tuple(sorted({*page.study.choices.aside} ^ {int(number)})))


def rows_aside(page: Page) -> None:
    study, aside = page.study, page.study.choices.aside

    def add(numbers: Iterable[int]) -> None:
        _change(page, aside=tuple(sorted({*aside, *numbers})))

    def find(typed: str) -> None:
        if not typed.strip():
            return
        found = row_search.rows_called(study, typed)
        if len(found) == 1:
            add(found.tolist())
            return
        names = [shorten(name, 40) for name in study.names_in_table(found[:MOST_SUGGESTED] - 1)]
        more = [f"{len(found) - len(names):,} more"] * (len(found) > len(names))
        page.visitor.change()
        page.visitor.notices = [
            f"Several rows match: {listing(names + more)}. Type the one you mean, as in "
            f"“row {found[0]}”."
            if names
            else f"No analysed row has the name or number “{shorten(typed, 40)}”."
        ]

    if study.rows <= long_lists.MOST_OPTIONS:
        numbers = (study.data.rows + 1).tolist()
        names = dict(zip(numbers, study.names_in_table(study.data.rows), strict=True))
        st.selectbox(
            "Set a row aside",
            numbers,
            index=None,
            format_func=lambda number: shorten(names.get(number, number), 60),
            placeholder="find a row",
            **state.bind("aside-row", None, lambda number: add([number] if number else [])),
        )
    else:
        bound = state.bind("aside-typed", "", find)
        st.text_input("Set a row aside", placeholder="its name or number", **bound)
    if groups := row_search.groups(study):
        bound = state.bind(
            "aside-group", None, lambda label: add(groups[label].tolist() if label else [])
        )
        st.selectbox("Or a group", list(groups), index=None, placeholder="choose one", **bound)
    if aside:
        _button("Bring all back", "aside-none", partial(_change, page, aside=()))


def groups(page: Page) -> None:
    """Only where there is a choice: several columns of groups, or one not in use at first."""
    source, colour = page.study.data.source, page.study.choices.colour
    columns = [name for name in source.labels if name != source.row_name or name == colour]
    if columns and not columns == [colour] == [page.study.origin.colour]:
        titles = {NO_COLOUR: "none"} | {name: shorten(name, 60) for name in columns}
        lists.setting("Groups", "colour", titles, colour or NO_COLOUR)


def _button(label: str, key: str, act: Callable[[], object]) -> None:
    st.button(label, key=key, on_click=state.callback(key, act))
