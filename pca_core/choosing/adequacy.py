"""Two checks that the columns are linked enough for PCA. Both look at correlations alone."""

import math
from typing import NamedTuple

import numpy as np

from .. import checks
from ..analysis import Analysis
from ..arrays import Array
from ..given_matrix import AnyAnalysis
from ..interpretation import as_correlation


class Kmo(float):
    """The overall measure, as a number. It also carries each column's own, in `columns`."""

    columns: Array

    @property
    def overall(self) -> float:
        return float(self)


def kmo(result: AnyAnalysis) -> Kmo:
    """The Kaiser-Meyer-Olkin measure: near 1 where many columns share the same links.

    It sets the squared correlations against the squared partial correlations, which are what
    is left of each link once all the other columns are accounted for.
    """
    rows = len(result.scores) if isinstance(result, Analysis) else None
    matrix, _ = _correlations(result, "KMO", rows)
    partial = as_correlation(np.asarray(np.linalg.inv(matrix), dtype=np.float64))
    others = ~np.eye(len(matrix), dtype=bool)
    # Without any links both sums are 0. A speck added to each gives 0.5, as weak links do.
    plain, left = (np.sum(part**2, axis=0, where=others) + 1e-24 for part in (matrix, partial))
    measure = Kmo(plain.sum() / (plain.sum() + left.sum()))
    measure.columns = plain / (plain + left)
    return measure


class Bartlett(NamedTuple):
    chi2: float
    df: int
    p: float
    """The textbook's approximation. It needs normal columns, and many more rows than columns."""


def bartlett(result: AnyAnalysis, rows: int | None = None) -> Bartlett:
    """Bartlett's test of sphericity, as textbooks give it. For a verdict, see `beyond_chance`.

    `rows` is for a given matrix: the number of rows that it was worked out from.
    """
    if isinstance(result, Analysis):
        if rows not in (None, len(result.scores)):
            raise ValueError(f"This analysis has {len(result.scores):,} rows, not {rows}.")
        rows = len(result.scores)
    if rows is None:
        raise ValueError("Bartlett's test needs the number of rows that the matrix came from.")
    checks.row_count(rows)
    _, eigenvalues = _correlations(result, "Bartlett's test", rows)
    columns = len(eigenvalues)
    log_determinant = float(np.log(eigenvalues).sum())
    chi2 = max(0.0, -(rows - 1 - (2 * columns + 5) / 6) * log_determinant)
    df = columns * (columns - 1) // 2
    return Bartlett(chi2, df, chi2_tail(chi2, df))


def chi2_tail(chi2: float, df: int) -> float:
    """The chance that χ² on `df` degrees of freedom is at least this large.

    With x = χ² / 2 it is the sum of exp(-x) xᵏ / k! for k = df / 2 - 1, df / 2 - 2, ... down
    to 0. For an odd `df` the sum ends at k = 1/2, and the normal distribution's tails are added.
    """
    if chi2 <= 0:
        return 1.0
    x = chi2 / 2
    powers = np.arange(df % 2 / 2, df / 2)
    powers = powers[np.abs(powers - x) < 40 * math.sqrt(x) + 750]  # the others add nothing
    terms = (math.exp(k * math.log(x) - x - math.lgamma(k + 1)) for k in powers.tolist())
    return min(1.0, math.fsum(terms) + df % 2 * math.erfc(math.sqrt(x)))


def strongest_correlations(result: AnyAnalysis) -> Array:
    """The size of each column's strongest correlation with another column."""
    sizes = np.abs(as_correlation(result.covariance))
    np.fill_diagonal(sizes, 0)
    return np.asarray(sizes.max(axis=0))


def has_dependent_column(data: Array) -> bool:
    """Whether a column is, to about four digits, a constant plus multiples of the others.

    One huge row makes every correlation round to ±1, so the matrix cannot tell. An equation that
    holds in each row still holds when each row is shrunk to one size, and then none drowns another.
    """
    deviations = data - np.median(data, axis=0)
    usual = [np.median(size[size > 0]) if size.any() else 1.0 for size in np.abs(deviations.T)]
    rows = np.column_stack([deviations / usual, np.ones(len(data))])
    rows /= np.abs(rows).max(axis=1, keepdims=True)
    eigenvalues = np.linalg.eigvalsh(as_correlation(rows.T @ rows))
    return bool(eigenvalues[0] <= 1e-9 * eigenvalues[-1])


def _correlations(result: AnyAnalysis, check: str, rows: int | None) -> tuple[Array, Array]:
    """The correlation matrix and its eigenvalues, if the matrix has an inverse."""
    columns = len(result.std)
    if columns < 2:
        raise ValueError(f"{check} needs at least 2 columns.")
    if rows is not None and rows <= columns:
        raise ValueError(
            f"{check} needs more rows than columns, but there are {rows:,} rows and "
            f"{columns:,} columns."
        )
    if not result.std.all():
        raise ValueError(f"{check} needs correlations, and a constant column has none.")
    matrix = as_correlation(result.covariance)
    eigenvalues = np.linalg.eigvalsh(matrix)
    if eigenvalues[0] <= 1e-12 * eigenvalues[-1]:
        raise ValueError(
            f"{check} cannot be worked out, because the correlation matrix is singular to within "
            "rounding. Either a column follows from the others, or a huge row drowns the rest."
        )
    return matrix, np.asarray(eigenvalues)
