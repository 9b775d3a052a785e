"""The playground's board, and the controls around it."""

import uuid
from dataclasses import replace

import pandas as pd
import streamlit as st

import datasets
from pca_core import Array
from pca_core.challenges import CHALLENGES

from . import display, state
from .model.origins import Origin
from .model.outline import Place
from .model.settings import DRAWN, TOOLS
from .model.visitor import Visitor
from .page import Visit
from .scenes.playground import Board, playground
from .scenes.presets import PRESETS, with_groups

STANDARDIZED = (
    "Two standardized columns that both vary give axes at 45°, or a tie. Drawn over the raw "
    "points, they can look oblique."
)
HOW = (
    "Drag a point; click an empty spot to add one; double-click to remove one. "
    "By keyboard: Tab to a point, then the arrow keys or Delete."
)


def explore(visit: Visit) -> None:
    settings = visit.visitor.settings
    preset = PRESETS[settings.preset]
    lesson = STANDARDIZED if settings.zscores else preset.lesson
    left, right = st.columns([3, 1], gap="medium")
    with right:
        st.selectbox(
            "Start from",
            list(PRESETS),
            format_func=lambda key: PRESETS[key].title,
            **state.setting("preset", settings.preset),
        )
        display.prose([lesson], "finding" if visit.presenting else "")
        st.toggle("Standardize", **state.setting("zscores", settings.zscores))
        _lay_out(visit.visitor, f"preset {settings.preset}", preset.make())
        st.button("Use these points in the lesson", on_click=_into_lesson, args=(visit.visitor,))
    with left:
        _board(settings.zscores, None, lesson)


def challenges(visit: Visit) -> None:
    chosen = visit.visitor.settings.challenge
    challenge = CHALLENGES[chosen]
    left, right = st.columns([3, 1], gap="medium")
    with right:
        st.selectbox(
            "Challenge",
            list(CHALLENGES),
            format_func=lambda key: CHALLENGES[key].title,
            **state.setting("challenge", chosen),
        )
        display.prose([challenge.task], "finding" if visit.presenting else "")
        start = with_groups(challenge.points, challenge.groups)
        _lay_out(visit.visitor, f"challenge {chosen}", start)
    with left:
        _board(False, chosen, challenge.task)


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
        scene = playground(board, scale, TOOLS[visitor.settings.tool].convention, challenge)
        display.scene(scene, f"{scene.description} {finding}", on_move=board.move)
    if not visitor.settings.present:
        display.prose([HOW], "caption")


def _into_lesson(visitor: Visitor) -> None:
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
