"""The lectures that come with the app, and the one that a teacher puts together."""

from collections.abc import Callable
from functools import partial
from urllib.parse import urljoin

import streamlit as st

from ..lesson import outline
from ..model import origins
from ..model.settings import DETAILS, PRIVATE_SAMPLES
from ..shell import display, state
from ..shell.page import Page
from ..visit import lectures, sharing, walking
from ..visit.lectures import LECTURES, Stop
from ..visit.visitor import Visitor
from ..writing.blocks import Heading, Table
from ..writing.text import name

HOW = (
    "A lecture needs only a clicker, or the arrow keys. Forward reveals or plays the next part of "
    "a scene before it moves on, and Back undoes that. Switch off Present to leave."
)
MAKE = (
    "Open any scene on any data, set it up, and press **Add to my lecture** at the foot of the "
    "page. If you choose Formula or Arithmetic first, the slide will show that."
)
SHARE = (
    "Start the app with the command **pca-steps --share**, and students can join on their phones. "
    "They answer each question and guess the best line, and you show the results when you choose."
)
OWN_DATA = (
    "The link holds none of your data. Before you give this lecture on another day, upload the "
    "same file again."
)


def show(page: Page) -> None:
    page.ask("How do I give this as a lecture?")
    ready, own = st.columns(2, gap="large")
    with ready:
        display.prose([Heading("Ready to give"), HOW])
        for key, lecture in LECTURES.items():
            _button(lecture.title, f"give-{key}", partial(_give, page.visitor, key), primary=True)
            rows = [[f"{stop.minute}. {stop.title}", stop.advice] for stop in lecture.stops]
            with st.expander(f"Its {len(rows)} scenes"):
                plan = Table(
                    "Each scene starts at the minute shown.", ["scene", "what to do"], rows
                )
                display.prose([plan], "plan")
    with own:
        display.prose([Heading("Your own lecture"), MAKE])
        _draft(page.visitor)
        if not sharing.address():
            display.prose([Heading("With a class"), SHARE])


def _draft(visitor: Visitor) -> None:
    links = visitor.work.lecture
    if not links:
        return
    stops = [Stop(link) for link in links]
    for position, stop in enumerate(stops):
        with st.container(horizontal=True, vertical_alignment="center"):
            display.prose([f"{position + 1}. {_described(stop)}"], "stop")
            if position:
                _button("Move up", f"up-{position}", partial(_move_up, links, position))
            _button("Remove", f"remove-{position}", partial(links.pop, position))
    packed = lectures.packed(links)
    _button("Give my lecture", "give-own", partial(_give, visitor, packed), primary=True)
    private = any(stop.query.get("sample") in PRIVATE_SAMPLES for stop in stops)
    display.prose(["Keep this link, and the lecture is yours for good. " + OWN_DATA * private])
    st.code(urljoin(st.context.url or "", f"./?lecture={packed}&present=1"), None, wrap_lines=True)


def _described(stop: Stop) -> str:
    data = origins.public_titles().get(stop.query.get("sample", ""), "your own data")
    detail = DETAILS.get(stop.query.get("detail", ""))
    return f"**{outline.label(stop.place)}**, on {name(data)}" + f" ({detail})" * bool(detail)


def _move_up(links: list[str], position: int) -> None:
    links.insert(position - 1, links.pop(position))


def _give(visitor: Visitor, lecture: str) -> None:
    visitor.change(present=True)
    walking.go_to_stop(visitor, lecture, 1)


def _button(label: str, key: str, act: Callable[[], object], primary: bool = False) -> None:
    st.button(
        label, key=key, type="primary" if primary else "tertiary", on_click=state.callback(key, act)
    )
