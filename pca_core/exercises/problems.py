"""A numbered problem, and every number in its solution."""

import math
from dataclasses import dataclass

import numpy as np

from .. import geometry, steps
from ..arrays import Array
from . import tables
from .printouts import Printout, printout

LAST_NUMBER = 2**32 - 1


@dataclass(frozen=True, eq=False)
class Problem:
    number: int
    points: tables.Integers
    row: int
    """The row, counted from 0, that is scored and reconstructed."""
    direction: tables.Direction
    """PC1 in whole numbers, before it is divided by its length."""
    printout: Printout | None
    """An output to read. The warm-up has none."""

    def __post_init__(self) -> None:
        self.points.flags.writeable = False

    @property
    def varied(self) -> bool:
        return self.printout is not None


def problem(number: int, varied: bool = False) -> Problem:
    """The problem with this number, from the warm-up set or from the varied one."""
    if not isinstance(number, int | np.integer) or not 0 <= number <= LAST_NUMBER:
        raise ValueError(f"A problem's number is a whole number from 0 to {LAST_NUMBER:,}.")
    random = np.random.RandomState(number)
    if varied:
        return Problem(int(number), *tables.varied(int(number), random), printout(random))
    return Problem(int(number), *tables.warm_up(random), None)


class Solution:
    """Every result on the way, with the given sign of PC1."""

    def __init__(self, problem: Problem, sign: int = 1) -> None:
        if sign not in (1, -1):
            raise ValueError(f"The sign of PC1 is 1 or -1, not {sign!r}.")
        self.problem, self.row = problem, problem.row
        self.points = problem.points.astype(np.float64)
        self.centred, self.mean = steps.center(self.points)
        self.sums = self.centred.T @ self.centred
        self.covariance = steps.covariance(self.centred)
        self.quadratic = geometry.characteristic(self.covariance)
        self.gap = math.sqrt(self.quadratic.discriminant)
        self.eigenvalues = (self.quadratic.trace + np.array([self.gap, -self.gap])) / 2
        self.share = 100 * float(self.eigenvalues[0]) / self.quadratic.trace

        self.direction = sign * np.array(problem.direction, dtype=np.float64)
        self.length = math.hypot(*problem.direction)
        p, q = self.pc1 = self.direction / self.length
        # PC2 is PC1 after a quarter turn. So V is never symmetric: no row passes for a column.
        self.pc2 = np.array([-q, p])
        self.deviation = self.centred[self.row]
        self.score = float(self.deviation @ self.pc1)
        self.shadow = self.score * self.pc1
        self.reconstruction = self.mean + self.shadow

        z, _, self.std = steps.standardize(self.points)
        self.z_scores = z[self.row]

    @property
    def share_decimals(self) -> int:
        """How many decimals to ask for: one, unless λ₂/λ₁ would then pass for the share."""
        ratio = 100 * float(self.eigenvalues[1] / self.eigenvalues[0])
        return 1 if abs(ratio - self.share) > 0.1 else 2

    @property
    def answers(self) -> dict[str, Array]:
        """The numbers that each question asks for, by its name, in the order of asking."""
        output = self.problem.printout
        by_hand = {
            "means": self.mean,
            "centred": self.centred.T.ravel(),
            "covariance": self.covariance[np.triu_indices(2)],
            "eigenvalues": self.eigenvalues,
            **({"share": np.array([self.share])} if output else {}),
            "pc1": self.pc1,
            "score": np.array([self.score]),
            "reconstruction": self.reconstruction,
        }
        if output is None:
            return by_hand
        return by_hand | {
            "standardized": self.z_scores,
            "keep": np.array([output.enough, output.above_one], dtype=np.float64),
            "meaning": np.array([output.meaning], dtype=np.float64),
        }
