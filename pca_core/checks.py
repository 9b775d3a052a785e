"""Refusals: each says what is wrong with an input, as a ValueError."""

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Array
from .conventions import CONVENTIONS, Convention
from .rounding import constant_columns

# Squares of spreads beyond this range leave what a float64 can hold.
SMALLEST_SPREAD, LARGEST_SPREAD = 1e-140, 1e140


def numbers(data: ArrayLike) -> Array:
    if np.ma.is_masked(data):
        raise ValueError("The data has masked (missing) values; drop or fill them first.")
    try:
        array = np.asarray(data)
        if array.dtype.kind in "cmM":
            raise TypeError(f"found {array.dtype}")
        return array.astype(np.float64, copy=False)
    except (TypeError, ValueError, OverflowError) as error:
        raise ValueError(f"The data must be real numbers in rows of one length: {error}") from error


def table(data: ArrayLike) -> Array:
    matrix = numbers(data)
    if matrix.ndim != 2:
        raise ValueError(f"The data must have rows and columns, but its shape is {matrix.shape}.")
    if len(matrix) < 2:
        raise ValueError(f"PCA needs at least 2 rows, but the data has {len(matrix)}.")
    if matrix.shape[1] == 0:
        raise ValueError("The data has no columns.")
    return matrix


def convention(name: str) -> Convention:
    if name not in CONVENTIONS:
        raise ValueError(f"Unknown convention {name!r}; choose from {', '.join(CONVENTIONS)}.")
    return CONVENTIONS[name]


def spreads(matrix: Array, std: Array) -> None:
    """Judge the data by its standard deviations, where any NaN or infinity shows at no cost."""
    if not (std <= LARGEST_SPREAD).all():
        finite(matrix)
        raise ValueError("Some values are too large to square; express them in a larger unit.")
    narrow = np.flatnonzero(std < SMALLEST_SPREAD)
    if len(narrow) == 0:
        return
    if len(constant_columns(matrix[:, narrow])) < len(narrow):
        raise ValueError("Some values are too small to square; express them in a smaller unit.")
    if len(narrow) == len(std):
        raise ValueError("Every column is constant, so there is no variance to analyse.")


def finite(matrix: Array) -> None:
    gaps = np.argwhere(~np.isfinite(matrix))
    if len(gaps):
        row, column = gaps[0]
        raise ValueError(
            f"The data has a missing or infinite value at row {row}, column {column} "
            "(counted from 0); drop or fill such rows first."
        )


def new_rows(rows: ArrayLike, columns: int) -> Array:
    array = numbers(rows)
    if array.ndim not in (1, 2) or array.shape[-1] != columns:
        raise ValueError(f"Each new row needs {columns} values, but the shape is {array.shape}.")
    finite(np.atleast_2d(array))
    return array


def other_columns(columns: ArrayLike, rows: int) -> Array:
    """One column or several beside the analysed table. They may have gaps."""
    array = numbers(columns)
    if array.ndim not in (1, 2) or len(array) != rows:
        raise ValueError(f"Each column needs {rows} values, but the shape is {array.shape}.")
    return array if array.ndim == 2 else array[:, None]


def component_count(k: int, available: int) -> None:
    if not isinstance(k, int | np.integer) or not 0 <= k <= available:
        raise ValueError(f"k must be a whole number from 0 to {available}, not {k!r}.")


def components_with_variance(k: int, eigenvalues: Array) -> None:
    available = np.count_nonzero(eigenvalues)
    if not isinstance(k, int | np.integer) or not 1 <= k <= available:
        raise ValueError(
            f"k must be a whole number from 1 to {available}, the number of components with any "
            f"variance, not {k!r}."
        )


def row_count(rows: int) -> None:
    if not isinstance(rows, int | np.integer) or rows < 2:
        raise ValueError(f"The number of rows must be a whole number from 2 up, not {rows!r}.")


def level(share: float) -> None:
    if not 0 < share < 1:
        raise ValueError(f"The level must lie between 0 and 1, not {share}.")
