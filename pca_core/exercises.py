"""Small PCA problems that work out by hand: five rows, centred only, dividing by n - 1."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]
Numbers = tuple[Fraction, ...]

# A number must mean the same table for ever, so these and the order of the draws are fixed.
ROWS = 5
LARGEST_DEVIATION = 8
DIRECTIONS = ((4, 3), (4, -3), (3, 4), (-3, 4))
LENGTH = 5  # of each direction, which is what keeps square roots out of the answers
LAST_NUMBER = 2**32 - 1


@dataclass(frozen=True, eq=False)
class Problem:
    number: int
    points: Integers
    row: int
    """The row, counted from 0, that is scored and reconstructed."""
    direction: tuple[int, int]
    """PC1 in whole numbers, before it is divided by its length."""


@dataclass(frozen=True)
class Question:
    key: str
    title: str
    prompt: str
    blanks: tuple[str, ...]
    answer: Numbers
    hint: str
    solution: list[str]


def problem(number: int) -> Problem:
    """The problem with this number, from 0 to `LAST_NUMBER`."""
    if not isinstance(number, int | np.integer) or not 0 <= number <= LAST_NUMBER:
        raise ValueError(f"A problem's number is a whole number from 0 to {LAST_NUMBER:,}.")
    random = np.random.RandomState(number)  # unlike default_rng, its stream never changes
    direction = DIRECTIONS[random.randint(len(DIRECTIONS))]
    while True:
        deviations = _deviations_along(direction, random)
        points = deviations - deviations.min(axis=0) + random.randint(1, 7, size=2)
        for row in random.permutation(ROWS):
            if _is_telling(points[row], deviations[row], direction):
                points.flags.writeable = False
                return Problem(int(number), points, int(row), direction)


@cache
def _centred_columns() -> tuple[Integers, Integers]:
    """Every column of small whole numbers with mean 0 and a whole variance, and those variances."""
    free = np.indices([2 * LARGEST_DEVIATION + 1] * (ROWS - 1)).reshape(ROWS - 1, -1).T
    free = free - LARGEST_DEVIATION
    columns = np.column_stack([free, -free.sum(axis=1)])
    variances, remainder = np.divmod((columns**2).sum(axis=1), ROWS - 1)
    usable = (remainder == 0) & (np.abs(columns[:, -1]) <= LARGEST_DEVIATION)
    return columns[usable], variances[usable]


def _deviations_along(direction: tuple[int, int], random: np.random.RandomState) -> Integers:
    """Draw x, then a y that makes `direction` the first of two components with whole variances."""
    p, q = direction
    columns, variances = _centred_columns()
    while True:
        drawn = random.randint(len(columns))
        x, a = columns[drawn], variances[drawn]
        # (p, q) is an eigenvector of [[a, b], [b, d]] when (a - d) pq = b (p² - q²). With b = pq
        # it is the one of the larger eigenvalue, a + q², and the smaller is a - p².
        if a <= p * p:
            continue
        candidates = columns[variances == a - p * p + q * q]
        for y in random.permutation(candidates[candidates @ x == p * q * (ROWS - 1)]):
            deviations = np.column_stack([x, y])
            if len(np.unique(deviations, axis=0)) == ROWS:
                return deviations


def _is_telling(point: Integers, deviation: Integers, direction: tuple[int, int]) -> bool:
    """Whether a row has a whole score, which each of the usual slips changes in its own way."""
    p, q = direction
    score = deviation @ (p, q)
    slips = [point @ (p, q), deviation @ (-q, p), deviation @ (p, -q), score * LENGTH]
    sizes = np.abs(np.hstack([0, score, *slips]))
    return bool(score % LENGTH == 0 and len(set(sizes)) == len(sizes))


class Working:
    """Every intermediate result as exact fractions, with the given sign of PC1."""

    def __init__(self, problem: Problem, sign: int = 1) -> None:
        if sign not in (1, -1):
            raise ValueError(f"The sign of PC1 is 1 or -1, not {sign!r}.")
        self.row = problem.row
        self.points = problem.points.astype(object) * Fraction(1)
        self.mean = self.points.sum(axis=0) / ROWS
        self.centred = self.points - self.mean
        self.covariance = self.centred.T @ self.centred / (ROWS - 1)
        p, q = (Fraction(sign * entry, LENGTH) for entry in problem.direction)
        # PC2 is PC1 after a quarter turn. So V is never symmetric: no row passes for a column.
        self.vectors = np.array([[p, -q], [q, p]])
        self.eigenvalues = np.diag(self.vectors.T @ self.covariance @ self.vectors)
        self.pc1, self.pc2 = self.vectors.T
        self.deviation = self.centred[self.row]
        self.score = self.deviation @ self.pc1
        self.reconstruction = self.mean + self.score * self.pc1


def questions(problem: Problem, sign: int = 1) -> list[Question]:
    """The seven steps. No prompt or hint gives away an answer, so they can go on a sheet."""
    working = Working(problem, sign)
    steps = (_means, _centred, _covariance, _eigenvalues, _pc1, _score, _reconstruction)
    return [step(working) for step in steps]


def written(*numbers: Fraction) -> str:
    """One number, or several as a point. Fifths are exact as decimals."""
    text = ", ".join(f"{float(number):g}" for number in numbers).replace("-", "−")
    return text if len(numbers) == 1 else f"({text})"


def _term(number: Fraction) -> str:
    return f"({written(number)})" if number < 0 else written(number)


def _products(first: NDArray[np.object_], second: NDArray[np.object_]) -> str:
    return " + ".join(f"{_term(a)} × {_term(b)}" for a, b in zip(first, second, strict=True))


def _means(w: Working) -> Question:
    return Question(
        "means",
        "Means",
        "Find the mean of each column.",
        ("mean of x", "mean of y"),
        tuple(w.mean),
        "Add up a column, then divide by the number of rows.",
        [
            f"mean of {name} = ({' + '.join(map(written, column))}) / {ROWS} = {written(mean)}"
            for name, column, mean in zip("xy", w.points.T, w.mean, strict=True)
        ],
    )


def _centred(w: Working) -> Question:
    return Question(
        "centred",
        "Centred data",
        "Centre both columns. Do not scale them.",
        tuple(f"{name}{row + 1}" for name in "xy" for row in range(ROWS)),
        tuple(w.centred.T.flat),
        "Take the column's mean from each value. Each centred column adds up to 0.",
        [
            f"{name} − {written(mean)} gives {', '.join(map(written, column))}"
            for name, column, mean in zip("xy", w.centred.T, w.mean, strict=True)
        ],
    )


def _covariance(w: Working) -> Question:
    entries = {"var(x)": (0, 0), "cov(x, y)": (0, 1), "var(y)": (1, 1)}
    return Question(
        "covariance",
        "Covariance matrix",
        "Find the three different entries of the sample covariance matrix C.",
        tuple(entries),
        tuple(w.covariance[entry] for entry in entries.values()),
        "Multiply two centred columns row by row, add the products, and divide by n − 1.",
        [
            f"{name} = ({_products(w.centred[:, i], w.centred[:, j])}) / {ROWS - 1} = "
            f"{written(w.covariance[i, j] * (ROWS - 1))} / {ROWS - 1} = "
            f"{written(w.covariance[i, j])}"
            for name, (i, j) in entries.items()
        ],
    )


def _eigenvalues(w: Working) -> Question:
    (a, b), (_, d) = w.covariance
    first, second = w.eigenvalues
    trace, determinant, root = written(a + d), written(a * d - b * b), written(first - second)
    return Question(
        "eigenvalues",
        "Eigenvalues",
        "Find the eigenvalues of C, the larger first.",
        ("λ1", "λ2"),
        (first, second),
        "Solve λ² − trace × λ + determinant = 0. The trace is the sum of the two variances.",
        [
            f"trace = {written(a)} + {written(d)} = {trace}",
            f"determinant = {written(a)} × {written(d)} − {_term(b)}² = {determinant}",
            f"λ² − {trace}λ + {determinant} = 0",
            f"λ = ({trace} ± √({trace}² − 4 × {determinant})) / 2 = ({trace} ± {root}) / 2",
            f"λ1 = {written(first)} and λ2 = {written(second)}",
        ],
    )


def _pc1(w: Working) -> Question:
    (a, b), first = w.covariance[0], w.eigenvalues[0]
    p, q = w.pc1 * LENGTH
    return Question(
        "pc1",
        "First component",
        "Find PC1 as a vector of length 1. Either sign is right.",
        ("weight of x", "weight of y"),
        tuple(w.pc1),
        "Solve the first row of (C − λ1 I)v = 0 for a direction, then divide it by its length.",
        [
            f"The first row of (C − λ1 I)v = 0 is ({written(a)} − {written(first)})x + "
            f"{_term(b)}y = 0.",
            f"{written(p, q)} solves it, and has length √({_term(p)}² + {_term(q)}²) = {LENGTH}.",
            f"PC1 = {written(p, q)} / {LENGTH} = {written(*w.pc1)}; "
            f"{written(*-w.pc1)} is the same axis.",
            f"PC2 is at a right angle to it: {written(*w.pc2)}. They are the columns of V.",
        ],
    )


def _score(w: Working) -> Question:
    return Question(
        "score",
        "One score",
        f"Find the score of row {w.row + 1} on your PC1.",
        ("score",),
        (w.score,),
        "Multiply each centred value of the row by its weight in PC1, and add.",
        [
            f"Centred, row {w.row + 1} is {written(*w.deviation)}, and PC1 is {written(*w.pc1)}.",
            f"score = {_products(w.deviation, w.pc1)} = {written(w.score)}",
        ],
    )


def _reconstruction(w: Working) -> Question:
    shadow = written(*w.score * w.pc1)
    return Question(
        "reconstruction",
        "One reconstruction",
        f"Rebuild row {w.row + 1} from PC1 alone, in the original units.",
        ("x", "y"),
        tuple(w.reconstruction),
        "Multiply PC1 by the row's score, then add the means back.",
        [
            f"score × PC1 = {_term(w.score)} × {written(*w.pc1)} = {shadow}",
            f"Add the means: {shadow} + {written(*w.mean)} = {written(*w.reconstruction)}",
            f"The row itself is {written(*w.points[w.row])}: the difference lies along PC2.",
        ],
    )
