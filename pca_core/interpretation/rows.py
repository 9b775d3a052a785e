"""The rows: where a group lies, what each row loses, and how hard it pulls on PC1."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from .. import checks
from ..analysis import Analysis
from ..arrays import Array, Positions
from ..geometry import angle_between, ellipse
from ..leading import first_axis
from ..rounding import TIE
from ..sampling import largest
from ..steps import center, covariance, standardize
from .columns import as_correlation
from .tying import tied, ties


def group_ellipse(points_2d: ArrayLike, share: float = 0.95) -> tuple[Array, Array | None]:
    """A group's centre, and the outline that holds `share` of its rows if they are normal.

    It shows where the rows lie, not how sure the centre is. Under three rows there is no outline.
    """
    points = checks.new_rows(points_2d, 2).reshape(-1, 2)
    if not len(points):
        raise ValueError("A group needs at least one row.")
    if not 0 < share < 1:
        raise ValueError(f"The share must lie between 0 and 1, not {share}.")
    deviations, centre = center(points)
    if len(points) < 3:
        return centre, None
    reach = np.sqrt(-2 * np.log(1 - share))  # the root of χ²'s quantile, on 2 degrees of freedom
    return centre, centre + reach * ellipse(covariance(deviations))


class Reading(NamedTuple):
    values: Array
    """What the biplot says of each row's entry in `standardized`."""
    wrong_side: int
    """How many rows it puts on the wrong side of the column's mean."""


def read_biplot(result: Analysis, column: int, components: ArrayLike) -> Reading:
    """Read a column off a biplot: each row's scores times the column's weights, added up."""
    chosen = np.unique(np.asarray(components, dtype=np.intp))
    values = result.scores[:, chosen] @ result.eigenvectors[column, chosen]
    wrong = values * result.standardized[:, column] < -TIE * result.variances[column]
    return Reading(values, int(wrong.sum()))


def squared_errors(result: Analysis, k: int) -> Array:
    """Each row's squared distance from its reconstruction: the squares of its dropped scores."""
    dropped = result.scores[:, k:]
    return np.asarray(np.einsum("ij,ij->i", dropped, dropped))


class WorstRows(NamedTuple):
    rows: Positions
    distances: Array
    shares: Array
    """Each row's part of all that is lost."""


def worst_rows(result: Analysis, k: int, count: int) -> WorstRows:
    """The rows that lie furthest from their reconstruction from k components, worst first."""
    errors = squared_errors(result, k)
    rows = largest(errors, count)
    return WorstRows(rows, np.sqrt(errors[rows]), errors[rows] / (errors.sum() or 1.0))


def turn_without_row(data: Array, result: Analysis, row: int) -> float | None:
    """The angle through which PC1 turns when one row is left out and all steps are redone.

    None where there is no such angle, because PC1 has no definite direction before or after.
    """
    if tied(result, 0):
        return None
    values, axis = _first_axis_without(data, result, row)
    if values[0] == 0 or ties(values, 0):
        return None
    return angle_between(result.eigenvectors[:, 0], axis / np.linalg.norm(axis))


def _first_axis_without(data: Array, result: Analysis, row: int) -> tuple[Array, Array]:
    """`first_axis` of the other rows, up to a factor in the eigenvalues and in the axis."""
    rows, columns = data.shape
    if columns <= rows:
        # Taking the row's products out of the sums spares a pass over all the other rows.
        z = result.standardized[row]
        left = result.covariance - np.outer(z, z * rows / (rows - 1) / (rows - result.ddof))
        if (np.diag(left) >= result.variances / 100).all():  # else the subtraction loses digits
            return first_axis(as_correlation(left) if result.scale else left)
    others = standardize(np.delete(data, row, axis=0), result.scale, ddof=0)[0]
    if columns <= rows:
        return first_axis(covariance(others, ddof=0))
    values, mix = first_axis(others @ others.T)  # as in `eigendecompose_wide`
    return values, mix @ others
