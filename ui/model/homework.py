"""A student's way through one practice problem."""

from collections.abc import Sequence
from dataclasses import dataclass

from pca_core import exercises, marking

HINT, SOLUTION = 1, 2


@dataclass(eq=False)
class Homework:
    problem: exercises.Problem
    solved: int = 0
    sign: int = 1
    """The student's own sign of PC1, which later steps follow."""
    help: int = 0
    verdict: marking.Verdict | None = None

    @property
    def questions(self) -> list[exercises.Question]:
        return exercises.questions(self.problem, self.sign)

    def check(self, typed: Sequence[str]) -> None:
        question = self.questions[self.solved]
        self.verdict = marking.mark(self.problem, question.key, typed, self.sign)
        if self.verdict.right:
            self.solved, self.sign, self.help = self.solved + 1, self.verdict.sign, 0

    def ask_for_help(self) -> None:
        self.help = min(self.help + 1, SOLUTION)
