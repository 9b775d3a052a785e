"""Who makes a component (contributions), and who is shown well by it (cos²)."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from .. import checks
from ..analysis import Analysis
from ..arrays import Array, Positions
from ..fast import sums_of_squares
from ..given_matrix import AnyAnalysis
from ..rounding import EPSILON, never_zero


class Shares(NamedTuple):
    """Two tables of shares from 0 to 1, each with one column per component.

    For a given matrix, the table of the rows is empty.
    """

    rows: Array
    columns: Array


def contributions(result: AnyAnalysis, components: ArrayLike | None = None) -> Shares:
    """The share of each component that each row, and each column, supplies. Each adds up to 1.

    A row's is its squared score over the sum of them all. A column's is its squared weight.
    """
    chosen = _chosen(components)
    columns = result.eigenvectors[:, chosen] ** 2
    if not isinstance(result, Analysis):
        return Shares(columns[:0], columns)
    squares = result.scores[:, chosen] ** 2
    squares[:, result.eigenvalues[chosen] == 0] = 1.0  # all scores are 0, so all rows are alike
    return Shares(squares / squares.sum(axis=0), columns)


def cos2(result: AnyAnalysis, components: ArrayLike | None = None) -> Shares:
    """The share of each row, and of each column, that each component shows.

    A row's is its squared score over its squared distance from the mean. A column's is its
    squared correlation with the scores. A row at the mean and a constant column have 0.
    """
    chosen = _chosen(components)
    shown = result.eigenvectors[:, chosen] ** 2 * result.eigenvalues[chosen]
    columns = np.minimum(shown / never_zero(result.variances)[:, None], 1.0)
    if not isinstance(result, Analysis):
        return Shares(columns[:0], columns)
    rows = _share_of_distance(result, result.standardized, result.scores[:, chosen])
    return Shares(rows, columns)


def cos2_of(result: Analysis, new_rows: ArrayLike) -> Array:
    """cos² of one row or several that were not analysed, given in the original units."""
    rows = checks.new_rows(new_rows, len(result.mean))
    return _share_of_distance(result, (rows - result.mean) / result.unit, result.project(rows))


def _share_of_distance(result: Analysis, standardized: Array, scores: Array) -> Array:
    squared = sums_of_squares(np.atleast_2d(standardized).T).reshape(*scores.shape[:-1], 1)
    # A row that misses the mean by mere rounding has no direction either.
    size = (np.abs(result.mean) + result.std)[result.std > 0] / result.unit[result.std > 0]
    at_the_mean = squared <= np.sum((16 * EPSILON * size) ** 2)
    return np.asarray(np.minimum(scores**2 / np.where(at_the_mean, np.inf, squared), 1.0))


def _chosen(components: ArrayLike | None) -> slice | Positions:
    return slice(None) if components is None else np.asarray(components, dtype=np.intp)
