"""The reader's questions, each with its cells, its answers, and the one that is in force."""

import html
from collections.abc import Sequence
from functools import partial
from typing import Any

from datasets import Answer, Question

from ...lesson.controls import Typed
from ...markup.tags import box, state, tag
from ...writing import blocks, text
from ...writing.language import _
from ...writing.reading import said
from .. import buttons
from .. import state as session
from .subject import Subject


def markup(subject: Subject) -> str:
    if not (subject.source and subject.file):
        return ""
    given = subject.source.options.given | {"fill_gaps": bool(subject.choices.get("fill"))}
    asked = (
        question_html(subject, at, each, each.answered(given) or each.answers[0], said(each.text))
        for at, each in enumerate(subject.source.questions)
    )
    return box("doubts", "".join(asked))


def question_html(
    subject: Subject, number: int, question: Question, chosen: Answer | None, words: str = ""
) -> str:
    def offer(at: int, answer: Answer) -> str:
        name, effect = f"answer-{number}-{at}", html.escape(said(answer.effect))
        session.callback(name, partial(subject.amend, answer.options))
        content = tag("b", html.escape(said(answer.label))) + (effect and f" <span>{effect}</span>")
        pressed = state(answer is chosen) if chosen else None
        return tag("button", content, kind="plain", id=name, data_act=name, aria_pressed=pressed)

    answers = "".join(offer(*pair) for pair in enumerate(question.answers))
    asked = (words and tag("p", html.escape(words))) + box("answers", answers)
    evidence = _order(subject, number, question) if question.order else _cells(question)
    content = box("asked-about", asked) + evidence
    return tag("div", content, kind="doubt", role="group", aria_label=said(question.text))


def _cells(question: Question) -> str:
    rows = [[text.name(cell or "–", 24) for cell in row] for row in question.cells[:4] if row]
    header = [text.name(said(name), 24) for name in question.header]
    return blocks.render([blocks.Table(_("The cells in doubt"), header, rows)]) if rows else ""


def _order(subject: Subject, number: int, question: Question) -> str:
    """A scale of answers in words, whose steps can be moved, removed and added."""
    order = list(question.order)
    scales = max((answer.options["answers"] for answer in question.answers), key=len)

    def using(steps: Sequence[str]) -> dict[str, Any]:
        return {"answers": [list(steps) if scale == order else scale for scale in scales]}

    def adding(typed: str) -> dict[str, Any]:
        known = typed.strip().casefold() in map(str.casefold, order)
        return using(order if known else [*order, typed.strip()])

    def step(at: int, word: str) -> str:
        rest = order[:at] + order[at + 1 :]
        up = partial(subject.amend, using([*rest[: at - 1], word, *rest[at - 1 :]]))
        drop = partial(subject.amend, using(rest)) if len(rest) > 1 else None
        moving, dropping = _("Move {word} up", word=word), _("Take {word} for a gap", word=word)
        return tag(
            "li",
            buttons.named(f"up-{number}-{at}", "↑", up if at else None, "small", aria_label=moving)
            + buttons.named(
                f"drop-{number}-{at}", "×", drop, "small", aria_label=dropping, title=dropping
            )
            + tag("bdi", html.escape(text.shorten(word, 50))),
        )

    steps = "".join(step(*pair) for pair in enumerate(order))
    add = subject.control(Typed(f"step-{number}", _("Add a step that nobody chose"), adding))
    return box(
        "order", tag("ol", steps, aria_label=_("From lowest to highest")) + box("settings", add)
    )
