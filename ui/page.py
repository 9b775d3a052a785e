"""What a page script works with: the visit, which lays out one card at a time."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import streamlit as st

from . import display, frame, state
from .figures.base import Figure
from .lesson.card import Card
from .model import outline
from .model.settings import DETAILS
from .model.study import Study
from .model.view import View, view_of
from .model.visitor import Visitor
from .writing.blocks import Heading, Table
from .writing.text import to_html

Control = Callable[["Visit"], object]


def begin(page: str) -> "Visit":
    """The first call of every page."""
    if not state.framed(False):
        # A deep link as the server's first request makes Streamlit run the page without app.py.
        frame.navigation()
        st.rerun()
    visitor = state.visitor()
    scenes = outline.scenes(page, visitor.study.columns)
    if not visitor.settings.present:
        st.segmented_control(
            "Scene",
            list(scenes),
            format_func=scenes.__getitem__,
            required=True,
            label_visibility="collapsed",
            **state.bind(
                "scene", visitor.place.scene, lambda scene: visitor.go(outline.Place(page, scene))
            ),
        )
    return Visit(visitor, visitor.study, view_of(visitor.settings, visitor.study))


@dataclass(frozen=True)
class Visit:
    visitor: Visitor
    study: Study
    view: View

    @property
    def scene(self) -> str:
        return self.visitor.place.scene

    @property
    def presenting(self) -> bool:
        return self.visitor.settings.present

    @property
    def ringed_row(self) -> int | None:
        """The row to point out in the picture: the one whose arithmetic is on show."""
        showing = self.visitor.settings.detail == "arithmetic" and not self.presenting
        return self.view.row if showing else None

    def ask(self, question: str) -> None:
        st.html(f'<h2 class="question">{to_html(question)}</h2>')

    def show(
        self,
        card: Card,
        *controls: Control,
        for_arithmetic: Control | None = None,
        on_pick: Callable[[Any], None] | None = None,
    ) -> None:
        """One picture stands beside the words; several stand above them."""
        self.ask(card.question)
        details = [detail for detail in DETAILS if getattr(card, detail)]
        detail = self.visitor.settings.detail
        detail = detail if detail in details and not self.presenting else "words"

        several, plotted = len(card.pictures) > 1, isinstance(card.pictures[0], Figure)
        if several:
            for position, column in enumerate(st.columns(len(card.pictures))):
                with column:
                    self._picture(card, position, "strip", on_pick)
            words, panel = st.columns([5, 4] if self.presenting else [2, 1], gap="medium")
            below = panel
        else:
            widths = (5, 6) if detail in ("arithmetic", "code") else (3, 2)
            below, words = st.columns(widths if plotted else (7, 3), gap="medium")
            panel = words
            with below:
                self._picture(card, 0, "picture", on_pick)

        if self.presenting:
            with words:
                display.prose([card.finding], "finding")
                if card.caveat:
                    display.prose([card.caveat])
        if controls:
            with panel.container(horizontal=True, vertical_alignment="bottom", key="controls"):
                for control in controls:
                    control(self)
        if card.caption.strip():
            with words if self.presenting else below:  # a slide has room to spare only there
                display.prose([card.caption], "caption")
        if not self.presenting:
            with words:
                self._words(card, details, detail, for_arithmetic)
            if card.more:
                display.prose(card.more, "more")

    def preview(self, card: Card) -> None:
        """A second card, out of sight below the first, for those who scroll."""
        if not self.presenting:
            display.prose([Heading(card.question)], "more preview")
            left, right = st.columns([3, 2], gap="medium", vertical_alignment="center")
            with left:
                self._picture(card, 0, "strip", None)
            with right:
                display.prose(card.words)
                display.prose([card.caption], "caption")

    def _picture(
        self, card: Card, position: int, kind: str, on_pick: Callable[[Any], None] | None
    ) -> None:
        picture = card.pictures[position]
        if isinstance(picture, Table):
            display.prose([picture], "as-picture")
        elif isinstance(picture, Figure):
            display.figure(picture, card.alternative(picture), f"{kind}-{position}", on_pick)
        else:
            display.scene(picture, card.alternative(picture))

    def _words(
        self, card: Card, details: Sequence[str], detail: str, for_arithmetic: Control | None
    ) -> None:
        if len(details) > 1:
            st.segmented_control(
                "Depth",
                details,
                format_func=DETAILS.__getitem__,
                required=True,
                label_visibility="collapsed",
                **state.setting("detail", detail),
            )
        if detail == "formula" and card.formula:
            st.latex(card.formula.latex)
            display.prose([card.formula.legend])
        elif detail == "arithmetic":
            if for_arithmetic:
                for_arithmetic(self)
            display.prose(card.arithmetic)
        elif detail == "code":
            st.code("\n\n".join(map(_source, card.code)), wrap_lines=True)
        else:
            display.prose(card.words)


_source = cache(inspect.getsource)
