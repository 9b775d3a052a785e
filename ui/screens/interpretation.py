"""The scenes of step 6 that need more than a card and its controls."""

import time
from dataclasses import replace
from functools import partial

import streamlit as st

from ..lesson.interpretation import how_many, loss, pictures
from ..lesson.lab import contribution_tables, contributions
from ..shell import buttons, controls, display, state
from ..shell.page import Page
from . import downloads

PATIENCE = 0.5
"""Seconds of work before a progress bar appears."""


def shuffle(page: Page) -> None:
    """Do the parallel analysis ahead of its card, where progress can be shown."""
    # Even an empty place would move all that follows, and the browser would build that anew.
    place, start = None, time.monotonic()

    def report(share: float) -> None:
        nonlocal place
        if time.monotonic() - start > PATIENCE:
            place = place or st.empty()
            place.progress(share, "Shuffling the columns, to see what chance can give")

    how_many.parallel(page.study, report)
    if place:
        place.empty()


def lost_row(page: Page) -> None:
    _row(page, loss.worst_row(page.study, page.view.k))


def contributing_row(page: Page) -> None:
    _row(page, contributions.top_row(page.study, page.view.component))


def _row(page: Page, default: int) -> None:
    """The row control, for a card that opens on a row of its own choosing."""
    row = default if page.view.chosen_row is None else page.view.row
    controls.row(replace(page, view=replace(page.view, row=row)))


def mixer(page: Page) -> None:
    keys = [f"mix-{component}" for component in range(pictures.mixable(page.study))]

    def slider(component: int, _: Page) -> None:
        st.slider(f"PC{component + 1}", -3.0, 3.0, 0.0, 0.5, format="%+.1f", key=keys[component])

    card = pictures.components(page.study, [state.value(key) or 0.0 for key in keys])
    page.show(*(partial(slider, component) for component in range(len(keys))), card=card)


def sortable_tables(page: Page) -> None:
    if page.presenting:
        return
    orders, components = page.visitor.orders, (page.view.component, page.view.against)
    makers = {"columns": contribution_tables.of_columns, "rows": contribution_tables.of_rows}
    for which, make in makers.items():
        order = orders.get(which, contribution_tables.FIRST_CONTRIBUTION)
        table = make(page.study, components, order)
        wanted = [-at if at == order else at for at in range(1, len(table.header))]
        acts = [buttons.key(partial(orders.update, {which: new}), (which, new)) for new in wanted]
        display.prose([replace(table, acts=["", *acts])], "sortable")
    with st.container(horizontal=True):
        downloads.contributions(page)
