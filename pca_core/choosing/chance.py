"""Could all the correlations be chance? A test by shuffling, for columns of any distribution."""

import numpy as np

from ..analysis import Analysis
from ..arrays import Array, Positions
from ..fast import sums_of_squares
from ..rounding import TIE
from ..steps import center

ONE_IN = 20
"""The test's level: unrelated columns pass it once in this many times."""
SHUFFLED_CELLS, MOST_BATCHES = 2_000_000, 50
NEGLIGIBLE = 0.001
DRIFT, DRIFT_ROWS = 0.1, 5_000


def beyond_chance(result: Analysis, seed: int = 0) -> bool:
    """Whether the squared correlations add up to more than in 95% of the table's shuffles.

    If the columns are independent, the table is as likely as any of its shuffles to come out on
    top. So the 5% holds for any number of rows and columns, which Bartlett's χ² cannot promise.
    """
    table = result.standardized.T[result.std > 0]
    table /= np.linalg.norm(table, axis=1, keepdims=True)
    observed = _squared_correlations(table)
    if chance_at_most(table, observed) < NEGLIGIBLE:  # most real tables need no shuffle
        return True
    batches = int(np.clip(SHUFFLED_CELLS // (ONE_IN * table.size), 1, MOST_BATCHES))
    random, as_strong = np.random.default_rng(seed), 0
    for _ in range(ONE_IN * batches - 1):  # the table itself counts as one more
        random.permuted(table, axis=1, out=table)
        as_strong += _squared_correlations(table) >= observed * (1 - TIE) - TIE
        if as_strong == batches:
            return False
    return True


def _squared_correlations(table: Array) -> float:
    """Their sum over all pairs. `table` has a centred column of length 1 in each of its rows."""
    products = table @ table.T if len(table) <= table.shape[1] else table.T @ table
    return float(np.vdot(products, products) - len(table)) / 2


def chance_at_most(table: Array, observed: float) -> float:
    """A bound on the share of all shuffles that reach `observed`, by Cantelli's inequality.

    The mean and variance of a shuffled r² are known exactly (Pitman, 1937), and the r of any
    two pairs are independent, so both add up.
    """
    columns, n = table.shape
    pairs = columns * (columns - 1) / 2
    excess = observed - pairs / (n - 1)
    if n < 4 or excess <= TIE:
        return 1.0
    tails = np.sum(np.square(table * table), axis=1) - 3 * (n - 1) / (n * (n + 1))
    both_tails = (tails.sum() ** 2 - tails @ tails) / 2
    variance = pairs * (3 / (n * n - 1) - 1 / (n - 1) ** 2)
    variance += both_tails * n * (n + 1) / ((n - 1) * (n - 2) * (n - 3))
    return float(variance / (variance + excess**2))


def drifts(result: Analysis, order: Positions) -> bool:
    """Whether rows in this order resemble their neighbours, which no test of chance here allows.

    Two unrelated random walks are nearly always "significantly" correlated.
    """
    table = center(result.standardized[order[:DRIFT_ROWS]])[0]
    squares = sums_of_squares(table)
    with_next = np.sum(table[1:] * table[:-1], axis=0)[squares > 0] / squares[squares > 0]
    # It takes two drifting columns to make a false correlation.
    return bool(np.sum(with_next > DRIFT + 2 / np.sqrt(len(table))) >= max(2, len(with_next) / 10))
