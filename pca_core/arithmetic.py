"""Single numbers out of an analysis, as a worked example on the blackboard needs them."""

from typing import NamedTuple

import numpy as np

from .analysis import Analysis
from .arrays import Array
from .given_matrix import AnyAnalysis
from .interpretation import covariance_row
from .rounding import never_zero


def z_scores(result: Analysis, values: Array) -> Array:
    """A row in original units, as standard deviations from the mean, whatever the scaling."""
    return (values - result.mean) / never_zero(result.std)


def misses(result: Analysis, original: Array, rebuilt: Array) -> Array:
    """How far each rebuilt value lies from the original, in its column's standard deviations."""
    return np.abs(original - rebuilt) / never_zero(result.std)


def deviation_product(result: Analysis, row: int, pair: tuple[int, int]) -> float:
    """One row's two deviations multiplied: the signed area of its rectangle."""
    return float(result.standardized[row, list(pair)].prod())


def shares_of_variance(result: Analysis, column: int) -> Array:
    """The share of a column's variance that each row supplies with its squared deviation."""
    squares = np.square(result.standardized[:, column] / result.spreads[column])
    return np.asarray(squares / squares.sum())


def largest_covariance(block: Array) -> float:
    """The covariance that two columns would have if they lay on a rising line."""
    return float(np.sqrt(np.diag(block)).prod())


class EigenEquation(NamedTuple):
    """One entry of C v = λ v."""

    row: Array
    """The row of C that is multiplied by v."""
    left: float
    right: float
    cell_sizes: Array
    """The most that each cell of the row could be, against which rounding noise is told."""
    size: float
    """The same for either side."""


def eigen_equation(result: AnyAnalysis, component: int, column: int) -> EigenEquation:
    v, value = result.eigenvectors[:, component], result.eigenvalues[component]
    row, sizes = covariance_row(result, column), result.spreads[column] * result.spreads
    left, right = float(row @ v), float(value * v[column])
    return EigenEquation(row, left, right, sizes, float(sizes @ np.abs(v)))
