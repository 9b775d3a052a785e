"""Varimax: turn the kept components until each column belongs mostly to one of them."""

from typing import NamedTuple

import numpy as np

from .. import checks
from ..analysis import Analysis
from ..arrays import Array
from ..eigen import agreed_signs
from ..given_matrix import AnyAnalysis
from ..rounding import never_zero

MOST_SWEEPS, SETTLED = 1_000, 1e-10


class Rotated(NamedTuple):
    loadings: Array
    """Columns x k. Correlations with the rotated scores, or covariances if only centred."""
    rotation: Array
    """k x k and orthogonal: the loadings before, times this, are the loadings after."""
    scores: Array
    """Rows x k, uncorrelated and each with variance 1. A given matrix has no rows."""

    @property
    def variances(self) -> Array:
        """Each rotated component's sum of squared loadings, descending."""
        return np.asarray(np.sum(self.loadings**2, axis=0))

    @property
    def communalities(self) -> Array:
        """Each column's sum of squared loadings, which no rotation changes."""
        return np.asarray(np.sum(self.loadings**2, axis=1))


def varimax(result: AnyAnalysis, k: int) -> Rotated:
    """The first k components after Kaiser's varimax rotation, with his normalization."""
    checks.components_with_variance(k, result.eigenvalues)
    roots = np.sqrt(result.eigenvalues[:k])
    loadings = result.eigenvectors[:, :k] * roots
    # Every column has the same say, unless all that is shown of it is rounding noise.
    lengths = np.linalg.norm(loadings, axis=1)
    shown = (lengths > 1e-10 * result.spreads) & (result.spreads > 0)
    rotation = _best_rotation(loadings[shown] / lengths[shown, None])
    if result.scale:
        loadings /= never_zero(result.spreads)[:, None]  # not quite 1 under "sklearn"

    sums = np.sum((loadings @ rotation) ** 2, axis=0)
    rotation = rotation[:, np.argsort(-sums, kind="stable")]
    rotation *= agreed_signs(loadings @ rotation)
    scores = result.scores[:, :k] if isinstance(result, Analysis) else np.empty((0, k))
    return Rotated(loadings @ rotation, rotation, scores @ (rotation / roots[:, None]))


def _best_rotation(loadings: Array) -> Array:
    """Turn two axes at a time by their best angle, until no pair needs turning.

    Climbing the criterion's slope, as R does, stays put where it starts at the very worst
    rotation, and two standardized columns always start there.
    """
    columns, k = loadings.shape
    axes = np.hstack([loadings.T, np.eye(k)])  # the rotation is turned along with the loadings
    # As in a tournament, each round pairs all the axes off, and in a sweep each pair meets once.
    seats = k + k % 2
    rounds = []
    for shift in range(seats - 1):
        table = np.append(np.roll(np.arange(seats - 1), shift), seats - 1)
        pairs = np.array([table[: seats // 2], table[::-1][: seats // 2]])
        rounds.append(pairs[:, pairs.max(axis=0) < k])
    for _ in range(MOST_SWEEPS):
        largest = 0.0
        for first, second in rounds:
            plane = axes[first] + 1j * axes[second]
            squares = plane[:, :columns] ** 2
            pull = np.sum(squares**2, axis=1) - squares.sum(axis=1) ** 2 / columns
            angles = np.where(np.abs(pull) > 1e-12 * columns, np.angle(pull) / 4, 0.0)
            plane *= np.exp(-1j * angles)[:, None]
            axes[first], axes[second] = plane.real, plane.imag
            largest = max(largest, np.abs(angles).max(initial=0.0))
        if largest < SETTLED:
            break
    return axes[:, columns:].T
