"""The playground's board, and the controls around it."""

import uuid
from dataclasses import replace

import pandas as pd
import streamlit as st

import datasets
from pca_core import Array
from pca_core.challenges import CHALLENGES

from ..lesson.outline import Place
from ..lesson.playground import HOW, STANDARDIZED, STARTS, scene
from ..model.board import Board
from ..model.origins import Origin
from ..model.presets import PRESETS, with_groups
from ..model.settings import DRAWN, TOOLS
from ..shell import display, lists, state
from ..shell.page import Page
from ..visit.visitor import Visitor
from ..writing.challenges import TASKS, TITLES


def explore(page: Page) -> None:
    settings = page.visitor.settings
    lesson = STANDARDIZED if settings.zscores else STARTS[settings.preset].task
    left, right = st.columns([10, 3])
    with right:
        titles = {key: STARTS[key].title for key in PRESETS}
        lists.setting("Start from", "preset", titles, settings.preset)
        display.prose([lesson], "slide" if page.presenting else "")
        st.toggle("Standardize", **state.setting("zscores", settings.zscores))
        _lay_out(page.visitor, f"preset {settings.preset}", PRESETS[settings.preset]())
        st.button("Use these points in the lesson", on_click=_into_lesson)
        _how(page)
    with left:
        _board(settings.zscores, None, lesson)


def challenges(page: Page) -> None:
    chosen = page.visitor.settings.challenge
    challenge = CHALLENGES[chosen]
    left, right = st.columns([10, 3])
    with right:
        lists.setting("Challenge", "challenge", {key: TITLES[key] for key in CHALLENGES}, chosen)
        display.prose([TASKS[chosen]], "slide" if page.presenting else "")
        start = with_groups(challenge.points, challenge.groups)
        _lay_out(page.visitor, f"challenge {chosen}", start)
        _how(page)
    with left:
        _board(False, chosen, TASKS[chosen])


def _how(page: Page) -> None:
    if not page.presenting:
        display.prose([HOW], "caption")


def _lay_out(visitor: Visitor, name: str, start: Array) -> None:
    """Keep the visitor's points for as long as they stay with one preset or challenge."""
    again = st.button("Start again")
    board = visitor.boards.get(visitor.place.scene)
    if again or board is None or not board.identity.startswith(f"{name}:"):
        visitor.boards[visitor.place.scene] = Board(f"{name}:{uuid.uuid4().hex[:8]}", start)


@st.fragment
def _board(scale: bool, challenge: str | None, finding: str) -> None:
    """A fragment, so that letting go of a point reruns this function and nothing else."""
    visitor = state.visitor()
    if board := visitor.boards.get(visitor.place.scene):
        picture = scene(board, scale, TOOLS[visitor.settings.tool].convention, challenge)
        display.canvas(picture, f"{picture.description} {finding}", on_move=board.move)


def _into_lesson() -> None:
    visitor = state.visitor()
    x, y, groups = visitor.boards["explore"].points.T
    source = datasets.from_frame(pd.DataFrame({"x": x, "y": y}), "Playground points")
    try:
        datasets.select(source)
    except datasets.DataError:
        visitor.notices = ["The lesson needs points that differ in both x and y. Spread them out."]
        return
    colour = "group" if groups.any() else None
    if colour:
        table = source.table.assign(group=["B" if group else "A" for group in groups])
        source = replace(source, table=table, labels=[colour])
    visitor.adopt(DRAWN, Origin(source.name, source, visitor.settings.zscores, colour))
    visitor.go(Place("raw_data", "cloud"))
