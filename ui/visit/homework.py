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
    """The student's own sign of PC1, which later questions follow."""
    help: int = 0
    verdict: marking.Verdict | None = None

    @property
    def solution(self) -> exercises.Solution:
        return exercises.Solution(self.problem, self.sign)

    @property
    def answered(self) -> list[str]:
        return list(self.solution.answers)[: self.solved]

    def check(self, question: str, typed: Sequence[str]) -> None:
        if question in self.answered:  # a double click sends the same answer twice
            return
        self.verdict = marking.mark(self.problem, question, typed, self.sign)
        if self.verdict.right:
            self.solved, self.sign, self.help = self.solved + 1, self.verdict.sign, 0

    def ask_for_help(self) -> None:
        self.help = min(self.help + 1, SOLUTION)
