"""What a page script works with: the scene on show, and the layout of its card."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import streamlit as st

from ..canvas.marks import Canvas
from ..figures.base import Figure
from ..lesson import scenes, slides, source
from ..lesson.card import Card
from ..model.settings import DETAILS
from ..model.study import Study
from ..model.view import View, view_of
from ..visit.visitor import Visitor
from ..writing.blocks import Table
from ..writing.text import to_html
from . import buttons, classroom, display, state

Control = Callable[["Page"], object]
OnPick = Callable[[Any], None] | None


def begin() -> "Page":
    """The first call of every page."""
    visitor = state.visitor()
    return Page(visitor, visitor.study, view_of(visitor.settings, visitor.study))


@dataclass(frozen=True)
class Page:
    visitor: Visitor
    study: Study
    view: View

    @property
    def scene(self) -> str:
        return self.visitor.place.scene

    @property
    def presenting(self) -> bool:
        return self.visitor.settings.present

    def ask(self, question: str) -> None:
        st.html(f'<h2 class="question">{to_html(question)}</h2>')

    def show(
        self,
        *controls: Control,
        card: Card | None = None,
        for_arithmetic: Control | None = None,
        on_pick: OnPick = None,
    ) -> None:
        """The scene's card. One picture stands beside the words; several stand above them."""
        card = card or scenes.card(self.visitor.place, self.study, self.view)
        if card is None:
            raise LookupError(f"{self.visitor.place} has no card.")
        card = classroom.card(self.visitor, card)
        self.ask(card.question)
        details = [detail for detail in DETAILS if getattr(card, detail)]
        detail = self.visitor.settings.detail
        detail = detail if detail in details else "words"

        if len(card.pictures) > 1:
            for position, column in enumerate(st.columns(len(card.pictures))):
                with column:
                    self._picture(card, detail, position, "strip", on_pick)
            if self.presenting:
                words, panel = st.columns([5, 3], gap="medium")
                below = panel
            else:
                words = panel = below = st.container(key="beneath")
        else:
            moving = isinstance(card.pictures[0], Canvas)
            widths = (5, 6) if detail == "code" else (2, 1) if moving else (3, 2)
            if moving and self.presenting and detail == "words":
                widths = (3, 1)
            below, words = st.container(key="beside").columns(widths, gap="medium")
            panel = words
            with below:
                self._picture(card, detail, 0, "picture", on_pick)

        if self.presenting:
            with words:
                self._slide(card, detail)
        deeper = len(details) > 1 and not self.presenting
        if controls or deeper:
            with panel.container(horizontal=True, vertical_alignment="bottom", key="controls"):
                for control in controls:
                    control(self)
                if deeper:
                    _depth(self.visitor, details, detail)
        if not self.presenting:
            with words:
                self._words(card, detail, for_arithmetic)
        if card.caption.strip() and not (self.presenting and detail != "words"):
            with panel if self.presenting else below:  # a slide has room to spare only there
                display.prose([card.caption], "caption")
        if card.more and not self.presenting:
            display.prose(card.more, "more")

    def _picture(self, card: Card, detail: str, position: int, kind: str, on_pick: OnPick) -> None:
        picture = card.pictures[position]
        if isinstance(picture, Table):
            display.prose([picture], "as-picture")
        elif isinstance(picture, Figure):
            display.figure(picture, card.alternative(picture), f"{kind}-{position}", on_pick)
        elif kind == "strip":
            display.canvas(picture, card.alternative(picture), key=f"canvas-{position}")
        else:
            act = slides.act(card, detail, self.visitor.presses) if self.presenting else 0
            together = classroom.guessing(self.visitor)
            display.canvas(picture, card.alternative(picture), act=act, **together)

    def _slide(self, card: Card, detail: str) -> None:
        if detail == "code":
            _code(card)
            return
        if detail != "words" and card.formula:
            st.latex(card.formula.latex)
        display.prose(slides.words(card, detail, self.visitor.presses), f"slide {detail}")

    def _words(self, card: Card, detail: str, for_arithmetic: Control | None) -> None:
        if detail == "formula" and card.formula:
            st.latex(card.formula.latex)
            display.prose([card.formula.legend])
        elif detail == "arithmetic":
            if for_arithmetic:
                for_arithmetic(self)
            display.prose(card.arithmetic)
        elif detail == "code":
            _code(card)
            if helpers := source.helpers(tuple(card.code)):
                st.expander("The helpers that it calls").code(
                    source.source(helpers), wrap_lines=True
                )
        else:
            display.prose(card.words, "words")


def _depth(visitor: Visitor, details: Sequence[str], shown: str) -> None:
    """Plain buttons, since nearly every scene has them and a widget is slow to draw."""
    choices = "".join(
        buttons.named(
            f"detail-{detail}",
            DETAILS[detail],
            partial(visitor.change, detail=detail),
            marks=f' aria-pressed="{str(detail == shown).lower()}"',
        )
        for detail in details
    )
    st.html(f'<div class="depth" role="group" aria-label="Depth">{choices}</div>', width="content")


def _code(card: Card) -> None:
    st.code(source.source(tuple(card.code)), wrap_lines=True)
