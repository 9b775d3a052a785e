"""The box above the page for a file that is not loaded: a question, or a refusal and its cure."""

import html
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from datasets import Answer, Question

from ..visit.uploads import Refusal, Upload
from ..visit.visitor import Visitor
from ..writing import blocks, text
from . import buttons, file_options
from .page import Page

PREFIX = "refused-"


def draw(page: Page) -> bool:
    """Says whether it has taken the place of the page's own scene."""
    visitor, attempt = page.visitor, page.visitor.attempt
    if attempt is None or attempt.refusal is None:
        return False

    def amend(keywords: Mapping[str, Any]) -> None:
        visitor.attempt = attempt.amended(keywords)

    refusal, name = attempt.refusal, html.escape(text.shorten(attempt.name, 60))
    dismiss = buttons.named(
        "dismiss", "Dismiss", partial(setattr, visitor, "attempt", None), "link"
    )
    if question := refusal.question:
        answers = "".join(
            buttons.named(f"answer-{at}", answer.label, partial(amend, answer.options))
            for at, answer in enumerate(question.answers)
        )
        with st.container(key="asking"):
            st.html(
                f'<p role="alert"><b>A question about <bdi>{name}</bdi>.</b> '
                f"{html.escape(question.text)}</p>{_cells(question)}"
                f"{_order(visitor, attempt, refusal, question)}"
                f'<p class="answers">{answers}{dismiss}</p>'
            )
        return True
    with st.container(key="refusal"):
        st.html(
            f'<p role="alert"><b><bdi>{name}</bdi> was not loaded.</b> '
            f"{html.escape(refusal.text)} {dismiss}</p>"
        )
        if attempt.content:
            _cure(attempt, refusal.option, amend)
    return True


def _cure(attempt: Upload, option: str | None, amend: file_options.Amend) -> None:
    if attempt.source and option in ("features", "fill_gaps"):
        file_options.features(attempt.source, attempt.choices.get("features"), amend, PREFIX)
        if option == "fill_gaps" or attempt.choices.get("fill"):
            file_options.fill(attempt.choices.get("fill", False), amend, PREFIX)
        wanted = ["sheet", *attempt.options]
    elif option in ("decimal", "encoding"):
        wanted = [option, *attempt.options]
    else:  # any wrong guess about the layout could be the cause
        wanted = list(file_options.READING)
    file_options.reading(attempt, amend, wanted, PREFIX)


def _cells(question: Question) -> str:
    rows = [[text.name(cell, 40) for cell in row] for row in question.cells if row]
    header = [text.name(name, 40) for name in question.header]
    return blocks.render([blocks.Table("From the file:", header, rows)]) if rows else ""


def _order(visitor: Visitor, attempt: Upload, refusal: Refusal, question: Question) -> str:
    """Answers in words, with a button to move each one up."""

    def move_up(position: int) -> None:
        order = list(question.order)
        order.insert(position - 1, order.pop(position))
        changed = replace(refusal, question=_reordered(question, tuple(order)))
        visitor.attempt = replace(attempt, refusal=changed)

    items = "".join(
        f"<li><bdi>{html.escape(text.shorten(word, 60))}</bdi> "
        + (buttons.named(f"up-{at}", "Move up", partial(move_up, at), "link") if at else "")
        + "</li>"
        for at, word in enumerate(question.order)
    )
    return f'<ol class="order" aria-label="From lowest to highest">{items}</ol>' if items else ""


def _reordered(question: Question, order: tuple[str, ...]) -> Question:
    """The question's own words name the order that it proposed, so they go too."""
    use = Answer("Use this order", {"answers": list(order)})
    others = [answer for answer in question.answers if not answer.options.get("answers")]
    asked = "Is this the order of the answers, from lowest to highest?"
    return replace(question, text=asked, order=order, answers=(use, *others))
