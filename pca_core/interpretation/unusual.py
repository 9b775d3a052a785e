"""Unusual rows: far along the map of k components (Hotelling's T²), or far off it (Q)."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import beta, checks
from ..analysis import Analysis
from ..arrays import Array
from ..rounding import TIE, never_zero
from .rows import squared_errors


class UnusualRows(NamedTuple):
    t2: Array
    """Each row's kept scores, as z-scores, squared and added up."""
    q: Array
    """Each row's squared distance from its reconstruction."""
    t2_limit: float
    q_limit: float

    @property
    def far_along(self) -> NDArray[np.bool_]:
        return passes(self.t2, self.t2_limit)

    @property
    def far_off(self) -> NDArray[np.bool_]:
        return passes(self.q, self.q_limit)

    @property
    def excess(self) -> Array:
        """Rows x 2: T² and Q as multiples of their limits."""
        limits = never_zero(np.array([self.t2_limit, self.q_limit]))
        return np.asarray(np.column_stack([self.t2, self.q]) / limits)


def passes(values: Array, limit: float) -> NDArray[np.bool_]:
    """By more than rounding."""
    return values > limit * (1 + TIE)


def unusual_rows(result: Analysis, k: int, level: float = 0.95) -> UnusualRows:
    """T² and Q of the analysed rows, each with the limit that `level` of normal rows stay under."""
    checks.components_with_variance(k, result.eigenvalues)
    checks.level(level)
    kept = result.scores[:, :k] / np.sqrt(result.eigenvalues[:k])
    limits = (
        _limit(result, variances, level) for variances in (np.ones(k), result.eigenvalues[k:])
    )
    return UnusualRows(np.einsum("ij,ij->i", kept, kept), squared_errors(result, k), *limits)


def _limit(result: Analysis, variances: Array, level: float) -> float:
    """For the sum of a row's squared scores on components that have these variances.

    Each row helped to fit the components, so the F and χ² limits for new rows do not apply. With
    equal variances the sum is exactly a multiple of a beta variable (Tracy, Young and Mason,
    1992). With unequal ones we take the shifted multiple that has the same first three moments.
    """
    n = len(result.scores)
    # The rows span n - 1 directions. Those that are not among these components weigh 0.
    weights = np.pad(variances, (0, n - 1 - len(variances)))
    mean, limit = weights.mean(), weights.max()
    if limit > mean * (1 + TIE):
        z = weights / mean - 1
        spread = np.sqrt(np.mean(z * z))
        skew = np.mean(z * z * z) / spread**3
        # Weights of just two sizes, with this share of large ones, have the same skew.
        large = (1 - skew / np.hypot(skew, 2)) / 2
        share = beta.quantile(level, (n - 1) * large / 2, (n - 1) * (1 - large) / 2)
        limit = mean * (1 + spread * (share - large) / np.sqrt(large * (1 - large)))
    return float((n - result.ddof) * (n - 1) / n * limit)


class ColumnsBehind(NamedTuple):
    """One signed number for each column. Their squares add up to the row's T², and to its Q."""

    t2: Array
    q: Array

    @property
    def shares(self) -> Array:
        """Columns x 2: each column's share of the row's T², and of its Q."""
        squares = np.column_stack(self) ** 2
        return np.asarray(squares / never_zero(squares.sum(axis=0)))


def columns_behind(result: Analysis, k: int, row: int) -> ColumnsBehind:
    """Which columns make a row unusual. A positive number means that the row is high there."""
    checks.components_with_variance(k, result.eigenvalues)
    scores, vectors = result.scores[row], result.eigenvectors
    kept = scores[:k] / np.sqrt(result.eigenvalues[:k])
    return ColumnsBehind(vectors[:, :k] @ kept, vectors[:, k:] @ scores[k:])
