"""How closely rows come back from their first scores."""

import numpy as np

from ..analysis import Analysis
from ..arrays import Array
from ..rounding import EPSILON, never_zero

NEGLIGIBLE = 1e-7
"""As a part of a column's usual distance from its median."""
ENOUGH_ROWS, ROWS_AT_ONCE = 1_000, 5_000


def error_on(result: Analysis, rows: Array, k: int) -> float:
    """The mean distance of any rows from their reconstructions, in the original units."""
    rebuilt = result.project(rows)[:, :k] @ result.eigenvectors[:, :k].T
    return float(np.linalg.norm(rebuilt * result.unit + result.mean - rows, axis=1).mean())


def true_misses(data: Array, result: Analysis, k: int) -> Array:
    """Each row's largest miss when it is rebuilt from k components, or 0 if it has none.

    A loss of 0 does not settle this: beside one huge row, the others' variance is lost in rounding.
    So misses are counted in usual distances from the median, which a huge row cannot inflate.
    """
    usual, misses = _usual_distances(data, result), np.empty(len(data))
    for start in range(0, len(data), ROWS_AT_ONCE):
        rows = np.arange(start, min(start + ROWS_AT_ONCE, len(data)))
        errors = np.abs(result.reconstruct(k, rows) - data[rows]) - 64 * EPSILON * abs(data[rows])
        misses[rows] = (errors / usual).max(axis=1)
    return np.where(misses > NEGLIGIBLE, misses, 0.0)


def _usual_distances(data: Array, result: Analysis) -> Array:
    some = np.sort(data[:: len(data) // ENOUGH_ROWS + 1], axis=0)
    distances = np.sort(np.abs(some - some[(len(some) - 1) // 2]), axis=0)
    # The middle one of those that are not 0, since a column may be mostly one value.
    middle = (np.sum(distances == 0, axis=0) + len(some) - 1) // 2
    usual = distances[middle, np.arange(data.shape[1])]
    return np.where(usual > 0, usual, never_zero(result.std))
