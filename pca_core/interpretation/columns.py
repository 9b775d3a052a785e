"""The columns: how they vary, alone and together, and how they follow the components."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import checks
from ..analysis import Analysis
from ..arrays import Array
from ..given_matrix import AnyAnalysis
from ..rounding import TIE, never_zero
from ..steps import covariance, standardize


def skewness(matrix: ArrayLike) -> Array:
    """Each column's mean cubed z-score: 0 if it is symmetric, above 0 with a long right tail."""
    table = checks.table(matrix)
    checks.finite(table)
    z = _z_scores(table)
    return np.asarray(np.einsum("ij,ij,ij->j", z, z, z) / len(z))


def few_levels(columns: Array) -> NDArray[np.bool_]:
    """Which columns hold just two values, or steps of a scale of up to seven. Gaps are NaN.

    Such a column can be strongly skewed, but it has no tail that a logarithm could pull in.
    """
    steps = np.diff(np.sort(columns, axis=0), axis=0)
    rises = steps > 0
    span = np.sum(steps, axis=0, where=rises)
    smallest = np.min(steps, axis=0, where=rises, initial=np.inf)
    return np.asarray((rises.sum(axis=0) <= 1) | (span <= 6.5 * smallest))


def variance_shares(result: AnyAnalysis, scale: bool, stretch: ArrayLike = 1.0) -> Array:
    """Each column's share of the total variance, when scaled or when only centred.

    `stretch` first multiplies the columns, as a change of unit would.
    """
    std = result.std * np.asarray(stretch)
    variances: Array = (std > 0).astype(np.float64) if scale else std**2
    return variances / float(variances.sum())


def covariance_of(result: AnyAnalysis, columns: ArrayLike) -> Array:
    """Some rows and columns of the covariance matrix, without building the rest."""
    chosen = np.asarray(columns)
    if not isinstance(result, Analysis):
        return np.asarray(result.covariance[np.ix_(chosen, chosen)])
    return covariance(result.standardized[:, chosen], result.ddof)


def covariance_row(result: AnyAnalysis, column: int) -> Array:
    """One column's covariance with every column, without building the rest of the matrix."""
    if not isinstance(result, Analysis):
        return np.asarray(result.covariance[column])
    data = result.standardized
    return data.T @ data[:, column] / (len(data) - result.ddof)


def as_correlation(matrix: Array) -> Array:
    """A covariance matrix with the units divided out. A constant column correlates with nothing."""
    spread = never_zero(np.sqrt(np.diag(matrix)))
    return np.clip(matrix / spread / spread[:, None], -1, 1)


def strongest_pair(result: AnyAnalysis) -> tuple[int, int]:
    """The two columns whose correlation is furthest from 0; among ties, the first such pair.

    It looks at every pair, a block of them at a time, so that a wide table needs no full matrix.
    """
    spreads, columns = never_zero(result.spreads), len(result.std)
    if columns < 2:
        raise ValueError("A pair needs at least 2 columns.")
    best, pair, step = -1.0, (0, 1), max(1_000_000 // columns, 1)
    for start in range(0, columns - 1, step):
        block = slice(start, start + step)
        if isinstance(result, Analysis) and columns > len(data := result.standardized):
            part = data[:, block].T @ data[:, start:] / (len(data) - result.ddof)
        else:
            part = result.covariance[block, start:]
        sizes = np.abs(part) / spreads[start:] / spreads[block, None]
        sizes[np.tril_indices(len(sizes))] = -1  # each pair once, and no column with itself
        if sizes.max() > best + TIE:
            best = float(sizes.max())
            first, second = divmod(int(np.argmax(sizes >= best - TIE)), sizes.shape[1])
            pair = start + first, start + second
    return pair


def correlations(result: AnyAnalysis, components: ArrayLike) -> Array:
    """The correlation of each column (rows) with the scores of each given component (columns).

    Factor analysis calls these "loadings"; other tools give that name to the weights.
    """
    chosen = np.asarray(components)
    spread = np.sqrt(np.where(result.variances > 0, result.variances, np.inf))
    arrows = result.eigenvectors[:, chosen] * np.sqrt(result.eigenvalues[chosen])
    return np.asarray(np.clip(arrows / spread[:, None], -1, 1))


def communalities(result: AnyAnalysis, k: int) -> Array:
    """The share of each column's variance that the first k components hold."""
    return np.asarray(np.minimum(np.sum(correlations(result, np.arange(k)) ** 2, axis=1), 1.0))


def supplementary_correlations(
    result: Analysis, columns: ArrayLike, components: ArrayLike
) -> Array:
    """`correlations` for columns that were not analysed, given for the same rows.

    Each column is judged on the rows where it has a number. Where either side is constant on
    those rows, the correlation is 0.
    """
    table = checks.other_columns(columns, len(result.scores))
    return correlations_where_known(table, result.scores[:, np.asarray(components)])


def correlations_where_known(table: Array, scores: Array) -> Array:
    found = np.zeros((table.shape[1], scores.shape[1]))
    for position, column in enumerate(table.T):
        known = np.isfinite(column)
        if known.sum() > 1:
            z = _z_scores(np.column_stack([column[known], scores[known]]))
            found[position] = z[:, 0] @ z[:, 1:] / len(z)
    return np.clip(found, -1, 1)


def supplementary_arrows(result: Analysis, columns: ArrayLike, components: ArrayLike) -> Array:
    """Where those columns' arrows end in a correlation circle: without gaps, at the correlations.

    On only some of the rows the components are correlated, and the squared correlations can add
    up to more than 1. So an arrow keeps their direction, and its squared length is the share of
    the column's variance that the components explain together on those rows.
    """
    table = checks.other_columns(columns, len(result.scores))
    scores = result.scores[:, np.asarray(components)]
    tips = supplementary_correlations(result, table, components)
    for tip, column in zip(tips, table.T, strict=True):
        known = np.isfinite(column)
        if tip.any() and not known.all():
            z = _z_scores(np.column_stack([column[known], scores[known]]))
            fitted = z[:, 1:] @ np.linalg.lstsq(z[:, 1:], z[:, 0])[0]
            tip *= np.linalg.norm(fitted) / np.linalg.norm(z[:, 0]) / np.linalg.norm(tip)
    return tips


def cosines(arrows: Array) -> Array:
    """The cosine of the angle between each two arrows. It is 0 beside an arrow of no length."""
    return as_correlation(arrows @ arrows.T)


def weight_in_plane(result: AnyAnalysis) -> Array:
    """How much each column weighs in PC1 and PC2 together: the length of its two weights."""
    return np.asarray(np.linalg.norm(result.eigenvectors[:, :2], axis=1))


def _z_scores(table: Array) -> Array:
    # Shrunk first, exactly, by a power of two: these columns may be too large or small to square.
    _, exponents = np.frexp(np.maximum(table.max(axis=0), -table.min(axis=0)))
    return standardize(np.ldexp(table, -exponents), ddof=0)[0]
