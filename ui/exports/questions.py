"""The questions that a report answers."""

import html
import re

from ..visit.work import Work
from ..writing.language import _


def for_any_data() -> tuple[str, ...]:
    """A start for a teacher's own questions. The report holds the evidence for each."""
    return (
        _("In step 1, open “The table”. Which rows and columns were left out, and do you agree?"),
        _("Should these columns be scaled? Argue from their units, then look at “Scaled or not?”."),
        _("In step 3, find the most strongly correlated pair, and check one product by hand."),
        _("How many components do the three rules keep? Choose k, and say why."),
        _("Give PC1 a name, and check it against the rows at either end."),
        _("Which row is fitted worst, and how far does PC1 turn without it?"),
    )


def to_answer(ask: tuple[str, ...], work: Work) -> list[str]:
    """The link's questions, then any from another link that the student has already answered."""
    answered = [question for question, answer in work.answers.items() if answer.strip()]
    return list(dict.fromkeys([*ask, *answered]))


def as_html(number: int, question: str) -> str:
    """With its number, unless the teacher has given it one."""
    numbered = question if re.match(r"\(?\d+[a-z]?[.)]\s", question) else f"{number}. {question}"
    return f'<p class="asked" dir="auto">{html.escape(numbered)}</p>'
