"""The questions that a report answers."""

import html
import re

from ..visit.work import Work

LAB_QUESTIONS = (
    "Read the receipt in step 1. Which rows and columns were left out, and do you agree?",
    "Should these columns be scaled? Argue from their units, then look at “Scaled or not?”.",
    "In step 3, find the most strongly correlated pair, and check one product by hand.",
    "How many components do the three rules keep? Choose k, and say why.",
    "Give PC1 a name, and check it against the rows at either end.",
    "Which row is fitted worst, and how far does PC1 turn without it?",
)
"""A start for a teacher's own. The report holds the evidence for each."""


def to_answer(ask: tuple[str, ...], work: Work) -> list[str]:
    """The link's questions, then any from another link that the student has already answered."""
    answered = [question for question, answer in work.answers.items() if answer.strip()]
    return list(dict.fromkeys([*ask, *answered]))


def as_html(number: int, question: str) -> str:
    """With its number, unless the teacher has given it one."""
    numbered = question if re.match(r"\(?\d+[a-z]?[.)]\s", question) else f"{number}. {question}"
    return f'<p class="asked" dir="auto">{html.escape(numbered)}</p>'
