"""Equal eigenvalues, which leave the directions of their components arbitrary."""

import numpy as np

from ..arrays import Array
from ..given_matrix import AnyAnalysis
from ..rounding import TIE


def tied(result: AnyAnalysis, component: int) -> bool:
    """Whether another eigenvalue equals this one, which leaves its direction arbitrary."""
    values = result.eigenvalues
    if values[component] == 0 and len(values) < len(result.std):
        return True  # tied with the empty directions that wide data does not list
    return ties(values, component)


def ties(values: Array, component: int) -> bool:
    """Whether another of these eigenvalues equals this one, to within rounding."""
    return bool(np.sum(np.abs(values - values[component]) <= TIE * values[component]) > 1)
