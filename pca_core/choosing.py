"""Three rules for how many components to keep."""

from typing import NamedTuple

import numpy as np

from .analysis import Analysis
from .steps import Array, variance

ROUNDING = 1e-9
MOST_SHUFFLES, FEWEST_SHUFFLES = 200, 8
SHUFFLED_CELLS = 2_000_000
"""The work that all shuffles together may take, unless the fewest already take more."""
HUGE = 1_000
"""With more components, a shuffle takes seconds and hardly varies, so half the fewest must do."""


def cumulative_share(result: Analysis) -> Array:
    """The share of the variance in the first 1, 2, 3, ... components."""
    running = np.cumsum(result.eigenvalues)
    return running / float(running[-1])


def by_threshold(result: Analysis, share: float = 0.8) -> int:
    """The fewest components that hold at least `share` of the variance."""
    if not 0 < share <= 1:
        raise ValueError(f"The share must be above 0 and at most 1, not {share}.")
    if share == 1:
        return int(np.count_nonzero(result.eigenvalues))
    return int(np.argmax(cumulative_share(result) >= share - 1e-12)) + 1


def average_eigenvalue(result: Analysis) -> float:
    """The variance of an average column. For a correlation matrix it is 1."""
    return float(result.eigenvalues.sum() / np.count_nonzero(result.std))


def above_average(result: Analysis) -> int:
    """How many components hold more variance than an average column (Kaiser's rule)."""
    return int(np.sum(result.eigenvalues > average_eigenvalue(result) * (1 + ROUNDING)))


class Parallel(NamedTuple):
    keep: int
    """How many components, from the first on, stand above the ceiling."""
    ceiling: Array
    """For each component, the shuffles' mean eigenvalue plus three standard deviations."""
    shuffles: int
    rows: int
    """The number of rows that each shuffle used."""


def parallel_analysis(result: Analysis, seed: int = 0) -> Parallel:
    """Compare each eigenvalue with what the same columns give once each is shuffled on its own.

    A shuffle keeps every column's variance and destroys every relation between columns.
    """
    random = np.random.default_rng(seed)
    rows, columns = result.standardized.shape
    used = min(rows, max(500, 2 * columns))
    count = len(result.eigenvalues)
    fewest = FEWEST_SHUFFLES // 2 if count > HUGE else FEWEST_SHUFFLES
    shuffles = int(np.clip(SHUFFLED_CELLS // (used * columns), fewest, MOST_SHUFFLES))
    units = _unit_columns(result.standardized, used, random)
    spread = np.sqrt(result.variances)
    # Chance correlations have variance 1 / (rows - 1), so those of a sample shrink to size.
    shrink = np.sqrt((used - 1) / (rows - 1))

    def eigenvalues_of_a_shuffle() -> Array:
        shuffled = random.permuted(units, axis=1) * spread[:, None]
        if columns > rows:
            return np.linalg.eigvalsh(shuffled.T @ shuffled)
        matrix = shuffled @ shuffled.T * shrink
        np.fill_diagonal(matrix, result.variances)
        return np.linalg.eigvalsh(matrix)

    noise = np.array([eigenvalues_of_a_shuffle()[::-1][:count] for _ in range(shuffles)])
    noise = np.maximum(noise / result.eigenvalues[0], 0.0)  # relative, so squares stay in range
    ceiling = (noise.mean(axis=0) + 3 * noise.std(axis=0, ddof=1)) * result.eigenvalues[0]
    stands_out = result.eigenvalues > ceiling * (1 + ROUNDING)
    return Parallel(int(np.cumprod(stands_out).sum()), ceiling, shuffles, used)


def _unit_columns(data: Array, rows: int, random: np.random.Generator) -> Array:
    """A sample of each column, centred, of length 1, and laid out as a row for fast shuffling."""
    sample = data[random.choice(len(data), rows, replace=False)]
    # A rare value that the sample missed must still have its chance correlations.
    missed = np.flatnonzero(np.ptp(sample, axis=0) == 0)
    sample[0, missed] += 1 + np.abs(sample[0, missed])
    sample -= sample.mean(axis=0)
    return np.ascontiguousarray((sample / np.sqrt(variance(sample, 0) * rows)).T)
