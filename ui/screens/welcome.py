"""The first screen: a table, one press, a map, and three ways in."""

import streamlit as st

from ..figures.base import Figure
from ..lesson import outline
from ..lesson.raw_data import welcome
from ..shell import buttons, display, state
from ..shell.page import Page
from ..writing.blocks import Table

YOUR_FILE = "Your file can be a CSV or a spreadsheet, with one row for each thing measured."


def show(page: Page) -> None:
    visitor, card = page.visitor, welcome.why(page.study)
    table, figure = card.pictures
    assert isinstance(table, Table)
    assert isinstance(figure, Figure)
    page.ask(card.question)
    picture, words = st.columns([3, 2], gap="medium")
    with picture:
        if visitor.presses:
            display.figure(figure, card.alternative(figure), "picture-0")
        else:
            display.prose([table], "as-picture")
    with words:
        said = [card.finding, *card.after] if visitor.presses else card.before
        if page.presenting:
            display.prose(said[:1], "slide")
        else:
            display.prose(said)
            _map_button(page)
            display.prose([card.onward], "more")
            _ways_in(page)
    if visitor.presses:
        with words if page.presenting else picture:  # a slide has room to spare only there
            display.prose([card.caption], "caption")


def _map_button(page: Page) -> None:
    visitor = page.visitor
    st.button(
        "Show the table again" if visitor.presses else "Turn the table into a map",
        key="map",
        type="secondary" if visitor.presses else "primary",
        on_click=state.callback("map", lambda: visitor.press(-1 if visitor.presses else 1)),
    )


def _ways_in(page: Page) -> None:
    go = page.visitor.go
    learn = buttons.markup("Learn PCA", lambda: go(outline.DATA))
    teach = buttons.markup("Teach a class", lambda: go(outline.Place("teach", "lectures")))
    upload = '<button class="plain" data-upload>Use my file</button>'
    st.html(f'<div class="ways-in">{learn}{upload}{teach}</div>')
    display.prose([YOUR_FILE], "caption")
