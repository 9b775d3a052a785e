"""A question for the person who knows the table, and the one exception of this package."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Answer:
    """A button. Its `options` are keywords of `load`, to be laid over those given before."""

    label: str
    options: Mapping[str, Any]
    effect: str = ""  # what choosing it does to the analysis


@dataclass(frozen=True)
class Question:
    """The likelier answer comes first. `header` and `cells` show the cells in doubt."""

    text: str
    answers: tuple[Answer, ...]
    header: tuple[str, ...]
    cells: tuple[tuple[str, ...], ...]
    order: tuple[str, ...] = ()  # of answers in words: the proposed order, lowest first
    columns: tuple[str, ...] = ()  # those that the answer makes features, or not

    def answered(self, given: Mapping[str, Any]) -> Answer | None:
        """The answer that these keywords of `load` already give."""
        for answer in self.answers:
            if all(given.get(name) == value for name, value in answer.options.items()):
                return answer
        return None


class DataError(Exception):
    """A file or an option that cannot be used. The text gives the cause and the cure.

    `option` names the keyword of `load` that would settle the matter, if there is one.
    """

    def __init__(
        self, message: str, option: str | None = None, question: Question | None = None
    ) -> None:
        super().__init__(message)
        self.text = message  # unlike str(error), it can still be translated
        self.option = option
        self.question = question

    @property
    def suggests_matrix(self) -> bool:
        """Whether the table is most likely a covariance or correlation matrix."""
        return bool(self.question and self.question.answers[0].options.get("as_matrix"))
