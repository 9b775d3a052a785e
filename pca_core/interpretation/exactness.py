"""Whether rows come back exactly. A loss of 0 does not prove it.

Beside one huge row, the other rows' variance is lost in rounding, and reads as 0.
"""

import numpy as np

from ..analysis import Analysis
from ..arrays import Array
from ..rounding import EPSILON, never_zero

NEGLIGIBLE = 1e-7
"""As a part of a column's usual distance from its median."""
ENOUGH_ROWS, ROWS_AT_ONCE = 1_000, 5_000


def true_misses(data: Array, result: Analysis, k: int) -> Array:
    """Each row's largest miss when it is rebuilt from k components, or 0 if it has none.

    Misses are counted in usual distances from the median, which a huge row cannot inflate.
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
