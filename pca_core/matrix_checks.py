"""Could this be a covariance matrix, once we allow for the rounding of its printed digits?"""

from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from . import checks
from .arrays import Array
from .rounding import never_zero

FEWEST_DECIMALS, FEWEST_DIGITS, MOST_DIGITS = 2, 3, 7
"""A shorter number, such as 2 or 0.9, is taken to be meant exactly to at least so many places."""
MOST_ROOM = 0.05
"""What rounding may be blamed for in a correlation, however small the variances are."""
MOST_NAMED = 6

Cause = Literal["shape", "gap", "variance", "no variance", "asymmetric", "too large", "impossible"]


class MatrixError(ValueError):
    """Beside its sentence it has the facts, so that a page can say them with the columns' names."""

    def __init__(self, message: str, cause: Cause = "shape", *columns: int) -> None:
        super().__init__(message)
        self.cause, self.columns = cause, tuple(map(int, columns))


def covariance_matrix(matrix: ArrayLike) -> Array:
    """A copy that is exactly symmetric."""
    given = _square(matrix)
    _check_variances(given)
    std = never_zero(np.sqrt(np.diag(given)))
    unit = np.outer(std, std)
    room = np.minimum(_half_of_last_digit(given) / unit, MOST_ROOM)
    if (np.diag(given) == 1).all():
        np.fill_diagonal(room, 0)  # a correlation matrix's ones are exact

    # Two programs, or two typists, can round one number in opposite directions.
    apart = np.abs(given - given.T) / unit > 1.001 * (room + room.T)
    if apart.any():
        row, column = np.argwhere(apart)[0]
        raise MatrixError(
            f"The matrix is not symmetric: {_entry(row, column)} is {given[row, column]:.10g}, "
            f"but {_entry(column, row)} is {given[column, row]:.10g}.",
            "asymmetric",
            row,
            column,
        )
    symmetric: Array = (given + given.T) / 2
    _check_pairs(symmetric, unit, room)
    _check_mixes(symmetric / unit, room)
    return symmetric


def _entry(row: int, column: int) -> str:
    return f"the entry in row {row + 1}, column {column + 1}"


def _square(matrix: ArrayLike) -> Array:
    given = checks.numbers(matrix)
    if given.ndim != 2 or not 0 < len(given) == given.shape[1]:
        raise MatrixError(f"The matrix must be square, but its shape is {given.shape}.", "shape")
    if not np.isfinite(given).all():
        row, column = np.argwhere(~np.isfinite(given))[0]
        raise MatrixError(
            f"The matrix must be whole, but {_entry(row, column)} is missing or infinite.",
            "gap",
            row,
            column,
        )
    return given


def _check_variances(given: Array) -> None:
    variances = np.diag(given)
    low, high = checks.SMALLEST_SPREAD**2, checks.LARGEST_SPREAD**2
    for at in np.flatnonzero((variances != 0) & ((variances < low) | (variances > high))).tolist():
        rule = "cannot be negative" if variances[at] < 0 else f"must lie from {low:g} to {high:g}"
        message = f"A variance {rule}, but {_entry(at, at)} is {variances[at]:.10g}."
        raise MatrixError(message, "variance", at, at)
    if not variances.any():
        raise MatrixError(
            "The diagonal holds only zeros, so there is no variance to analyse. A correlation "
            "matrix has ones there.",
            "no variance",
        )


def _half_of_last_digit(given: Array) -> Array:
    """How far printing, to some decimals or significant digits, can have moved each entry."""
    sizes = 10 ** np.floor(np.log10(np.maximum(np.abs(given), 1e-290)))

    def all_whole(table: Array, times: float) -> bool:
        return all(np.allclose(row * times, np.round(row * times), 1e-13, 0) for row in table)

    places = range(FEWEST_DECIMALS, MOST_DIGITS + 1)
    by_decimals = next((10.0**-n for n in places if all_whole(given, 10.0**n)), 0.0)
    leading, digits = given / sizes, range(FEWEST_DIGITS, MOST_DIGITS)
    count = next((n for n in digits if all_whole(leading, 10.0 ** (n - 1))), MOST_DIGITS)
    return np.asarray(np.maximum(by_decimals, sizes * 10.0 ** (1 - count)) / 2)


def _check_pairs(matrix: Array, unit: Array, room: Array) -> None:
    variances = np.diag(matrix)
    most = np.sqrt(variances * (1 + np.diag(room)))
    beyond = np.abs(matrix) > np.outer(most, most) * (1 + 1e-12) + room * unit
    if beyond.any():
        row, column = np.argwhere(beyond)[0]
        limit = np.sqrt(variances[row]) * np.sqrt(variances[column])
        raise MatrixError(
            f"No data has this matrix: {_entry(row, column)} is {matrix[row, column]:.10g}, but "
            f"it must lie within ±{limit:.4g}, the product of the two standard deviations.",
            "too large",
            row,
            column,
        )


def _check_mixes(correlations: Array, room: Array) -> None:
    if np.linalg.eigvalsh(correlations)[0] >= 0:
        return
    mix = _negative_mix(correlations, room)
    if mix is None:
        return
    heaviest = np.argsort(-np.abs(mix), kind="stable")
    for count in range(3, min(len(mix), MOST_NAMED) + 1):
        few = np.sort(heaviest[:count])
        if _negative_mix(correlations[np.ix_(few, few)], room[np.ix_(few, few)]) is not None:
            named = f"{', '.join(str(at + 1) for at in few[:-1])} and {few[-1] + 1}"
            raise MatrixError(
                f"No data has this matrix: the entries between columns {named} contradict each "
                "other, so that a mix of those columns would have a negative variance.",
                "impossible",
                *few,
            )
    raise MatrixError(
        "No data has this matrix: it has a negative eigenvalue, which would be a negative "
        "variance. Look for a mistyped entry, or for entries that come from different rows.",
        "impossible",
    )


def _negative_mix(correlations: Array, room: Array) -> Array | None:
    """Weights v whose variance v · Cv stays negative, whichever way each entry was rounded."""
    values, vectors = np.linalg.eigh(correlations)
    sizes = np.abs(vectors[:, values < 0])
    best_case = values[values < 0] + np.sum(sizes * (room @ sizes), axis=0)
    return vectors[:, np.argmin(best_case)] if (best_case < -1e-9).any() else None
