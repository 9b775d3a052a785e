"""A student's way through one practice problem."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pca_core import exercises, marking

HINT, SOLUTION = 1, 2


@dataclass
class Homework:
    number: int
    varied: bool = False
    solved: int = 0
    sign: int = 1
    """The student's own sign of PC1, which later questions follow."""
    help: int = 0
    typed: dict[str, str] = field(default_factory=dict)
    """What stands in the blanks of the open question, by `blank`."""
    verdict: marking.Verdict | None = field(default=None, compare=False)

    @cached_property
    def problem(self) -> exercises.Problem:
        return exercises.problem(self.number, self.varied)

    @property
    def solution(self) -> exercises.Solution:
        return exercises.Solution(self.problem, self.sign)

    @property
    def answered(self) -> list[str]:
        return list(self.solution.answers)[: self.solved]

    @property
    def begun(self) -> bool:
        return bool(self.solved or self.help or any(self.typed.values()))

    def type(self, question: str, position: int, text: str) -> None:
        if question not in self.answered:
            # One character too many is kept, so that the answer still counts as too long.
            self.typed[blank(question, position)] = text[: marking.LONGEST_ANSWER + 1]

    def in_blanks(self, question: str) -> list[str]:
        positions = range(len(self.solution.answers[question]))
        return [self.typed.get(blank(question, position), "") for position in positions]

    def check(self, question: str, typed: Sequence[str] | None = None) -> None:
        """Mark `typed`, or else what stands in the blanks."""
        if question in self.answered:  # a double click sends the same answer twice
            return
        for position, text in enumerate(typed or ()):
            self.type(question, position, text)
        self.verdict = marking.mark(self.problem, question, self.in_blanks(question), self.sign)
        if self.verdict.right:
            self.solved, self.sign, self.help = self.solved + 1, self.verdict.sign, 0
            self.typed = {}

    def ask_for_help(self) -> None:
        self.help = min(self.help + 1, SOLUTION)

    def saved(self) -> dict[str, Any]:
        """Ready for JSON."""
        return {name: getattr(self, name) for name in _SAVED}


_SAVED = ("number", "varied", "solved", "sign", "help", "typed")


def blank(question: str, position: int) -> str:
    return f"{question}-{position}"


def restored(saved: object) -> Homework | None:
    """The reverse of `Homework.saved`; None for anything that it could not have written."""
    match saved:
        case {
            "number": int(number),
            "varied": bool(varied),
            "solved": int(solved),
            "sign": (1 | -1) as sign,
            "help": int(help),
            "typed": dict(typed),
        } if (
            0 <= number <= exercises.LAST_NUMBER
            and solved >= 0
            and 0 <= help <= SOLUTION
            and all(isinstance(text, str) for text in typed.values())
        ):
            return Homework(number, varied, solved, int(sign), help, typed)
    return None
