"""Two simple rules for how many components to keep."""

import numpy as np

from ..arrays import Array
from ..given_matrix import AnyAnalysis
from ..rounding import TIE


def cumulative_share(result: AnyAnalysis) -> Array:
    """The share of the variance in the first 1, 2, 3, ... components."""
    running = np.cumsum(result.eigenvalues)
    return running / float(running[-1])


def by_threshold(result: AnyAnalysis, share: float = 0.8) -> int:
    """The fewest components that hold at least `share` of the variance."""
    if not 0 < share <= 1:
        raise ValueError(f"The share must be above 0 and at most 1, not {share}.")
    if share == 1:
        return int(np.count_nonzero(result.eigenvalues))
    return int(np.argmax(cumulative_share(result) >= share - 1e-12)) + 1


def average_eigenvalue(result: AnyAnalysis) -> float:
    """The variance of an average column. For a correlation matrix it is 1."""
    return float(result.eigenvalues.sum() / np.count_nonzero(result.std))


def above_average(result: AnyAnalysis) -> int:
    """How many components hold more variance than an average column (Kaiser's rule)."""
    return int(np.sum(result.eigenvalues > average_eigenvalue(result) * (1 + TIE)))
