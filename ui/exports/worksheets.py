"""Practice problems on paper: a sheet for each student, and one key for the class."""

from collections.abc import Sequence
from dataclasses import replace

from pca_core.exercises import Problem, Solution, problem

from ..lesson.practice import page_text
from ..lesson.practice.questions import Question, questions
from ..writing.blocks import Block, Table, render
from ..writing.text import to_html
from .document import document

ON_THE_FRONT = 6
"""The questions on the first of two sides."""
COLUMNS_TO_FILL = ("centred x", "centred y", "their product", "(centred x)²", "(centred y)²")


def sheets(numbers: range, varied: bool = True) -> bytes:
    sides = [side for number in numbers for side in _sides(problem(number, varied))]
    return document("PCA practice sheets", sides, sheet="sheets.css")


def key(numbers: range, varied: bool = True) -> bytes:
    solutions = [Solution(problem(number, varied)) for number in numbers]
    asked = [questions(solution) for solution in solutions]
    header = ["Problem", *(f"{at}.\u00a0{q.title}" for at, q in enumerate(asked[0], 1))]
    rows = [
        [str(solution.problem.number), *(q.answer for q in its)]
        for solution, its in zip(solutions, asked, strict=True)
    ]
    note = (
        "The answers are in the order of the blanks. A student may give both weights of PC1 the "
        "opposite sign. The score then changes sign too, and the rebuilt row stays the same."
        + (" Rounding along the way can move the last digits." if varied else "")
    )
    title = f"Key to {span(numbers)}, {_set(varied)}"
    page = f'<section class="key"><h2>{title}</h2>{render([Table(note, header, rows)])}</section>'
    return document("PCA practice key", [page], sheet="sheets.css")


def span(numbers: range) -> str:
    return f"problems {numbers[0]} to {numbers[-1]}" if numbers[1:] else f"problem {numbers[0]}"


def _set(varied: bool) -> str:
    return "varied set" if varied else "warm-up set"


def _sides(each: Problem) -> list[str]:
    title = f"PCA by hand: problem {each.number}, {_set(each.varied)}"
    data = page_text.table(each)
    grid = replace(
        data,
        caption="The empty columns are for your work on questions 2 and 3.",
        header=[*data.header, *COLUMNS_TO_FILL],
        rows=[[*row, *[""] * len(COLUMNS_TO_FILL)] for row in data.rows],
    )
    front = [_part("given", [f"{page_text.RULES} Please show your working.", grid])]
    back: list[str] = []
    for place, question in enumerate(questions(Solution(each)), start=1):
        side = back if each.varied and place > ON_THE_FRONT else front
        if question.key == "keep" and question.output:
            side.append(_part("output", [question.output.story, question.output.table]))
        side.append(_question(place, question))
    return [_side(title, front), *([_side(f"{title} (page 2)", back)] if back else [])]


def _side(title: str, parts: Sequence[str]) -> str:
    heading = f"<header><h2>{title}</h2>{_blank('Name')}</header>"
    return f'<section class="sheet">{heading}{"".join(parts)}</section>'


def _part(kind: str, content: Sequence[Block]) -> str:
    return f'<div class="{kind}">{render(content)}</div>'


def _question(place: int, question: Question) -> str:
    prompt, blanks = f"**{place}. {question.title}.** {question.prompt}", question.blanks
    if question.key == "centred":
        prompt, blanks = f"{prompt} Write them in the table.", ()
    words = render([prompt, *question.choices])
    answers = f'<p class="blanks">{"".join(map(_blank, blanks))}</p>' if blanks else ""
    return f'<div class="question {question.key}">{words}{answers}</div>'


def _blank(label: str) -> str:
    return f'<span class="blank">{to_html(label)}:</span>'
