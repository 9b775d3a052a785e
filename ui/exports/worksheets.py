"""Practice problems on paper: a sheet for each student, and one key for the class."""

from collections.abc import Sequence
from dataclasses import replace

from pca_core.exercises import Problem, Solution, problem

from ..lesson.practice import page_text
from ..lesson.practice.questions import Question, questions
from ..writing.blocks import Block, Table, render
from ..writing.language import _, pgettext
from ..writing.text import sentences, to_html
from .document import document

ON_THE_FRONT = 6
"""The questions on the first of two sides."""


def sheets(numbers: range, varied: bool = True) -> bytes:
    sides = [side for number in numbers for side in _sides(problem(number, varied))]
    return document(_("PCA practice sheets"), sides, "common/prose.css", "files/sheets.css")


def key(numbers: range, varied: bool = True) -> bytes:
    asked = {number: questions(Solution(problem(number, varied))) for number in numbers}
    titles = (f"{at}.\u00a0{each.title}" for at, each in enumerate(asked[numbers[0]], 1))
    rows = [[str(number), *(each.answer for each in asked[number])] for number in numbers]
    note = sentences(
        _(
            "The answers are in the order of the blanks. A student may give both weights of PC1 "
            "the opposite sign. The score then changes sign too, and the rebuilt row stays the "
            "same."
        ),
        _("Rounding along the way can move the last digits.") if varied else "",
    )
    title = _("Key to the varied set") if varied else _("Key to the warm-up set")
    table = render([Table(note, [_("Problem"), *titles], rows)])
    page = f'<section class="key"><h2>{to_html(title)}</h2>{table}</section>'
    return document(_("PCA practice key"), [page], "common/prose.css", "files/sheets.css")


def _sides(each: Problem) -> list[str]:
    number = str(each.number)
    if each.varied:
        title = _("PCA by hand: problem {number}, varied set", number=number)
    else:
        title = _("PCA by hand: problem {number}, warm-up set", number=number)
    data = page_text.table(each)
    to_fill = (
        _("centred x"),
        _("centred y"),
        _("their product"),
        _("(centred x)²"),
        _("(centred y)²"),
    )
    grid = replace(
        data,
        caption=_("The empty columns are for your work on questions 2 and 3."),
        header=[*data.header, *to_fill],
        rows=[[*row, *[""] * len(to_fill)] for row in data.rows],
    )
    front = [_part("given", [sentences(_(page_text.RULES), _("Please show your working.")), grid])]
    back: list[str] = []
    for place, question in enumerate(questions(Solution(each)), start=1):
        side = back if each.varied and place > ON_THE_FRONT else front
        if question.key == "keep" and question.output:
            side.append(_part("output", [question.output.story, question.output.table]))
        side.append(_question(place, question))
    overleaf = [_side(_("{title} (page 2)", title=title), back)] if back else []
    return [_side(title, front), *overleaf]


def _side(title: str, parts: Sequence[str]) -> str:
    name = _blank(pgettext("of the student", "Name"))
    heading = f"<header><h2>{to_html(title)}</h2>{name}</header>"
    return f'<section class="sheet">{heading}{"".join(parts)}</section>'


def _part(kind: str, content: Sequence[Block]) -> str:
    return f'<div class="{kind}">{render(content)}</div>'


def _question(place: int, question: Question) -> str:
    prompt, blanks = f"**{place}. {question.title}.** {question.prompt}", question.blanks
    if question.key == "centred":
        prompt, blanks = sentences(prompt, _("Write them in the table.")), ()
    words = render([prompt, *question.choices])
    answers = f'<p class="blanks">{"".join(map(_blank, blanks))}</p>' if blanks else ""
    return f'<div class="question {question.key}">{words}{answers}</div>'


def _blank(label: str) -> str:
    return f'<span class="blank">{to_html(_("{label}:", label=label))}</span>'
