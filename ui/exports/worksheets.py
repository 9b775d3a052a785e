"""Practice problems on paper: a sheet for each number, or its key."""

from pca_core import exercises

from ..lesson import practice
from ..writing.blocks import Block, Heading, Working, render
from .document import document


def sheets(numbers: range) -> bytes:
    return document("PCA practice sheets", [_page(number, key=False) for number in numbers])


def keys(numbers: range) -> bytes:
    return document("PCA practice key", [_page(number, key=True) for number in numbers])


def _page(number: int, key: bool) -> str:
    problem = exercises.problem(number)
    content: list[Block] = [
        practice.EITHER_SIGN if key else practice.RULES,
        practice.table(problem),
    ]
    for step, question in enumerate(exercises.questions(problem), start=1):
        content.append(Heading(f"{step}. {question.title}"))
        if key:
            content.append(Working(question.solution))
        else:
            blanks = "\u2003".join(
                f"{blank}:\u00a0______".replace(" ", "\u00a0") for blank in question.blanks
            )
            content += [question.prompt, blanks]
    title = f"Key to problem {number}" if key else f"PCA by hand: problem {number}"
    return f'<section class="sheet"><h2>{title}</h2>{render(content)}</section>'
