"""Varimax: turn the kept components until each column belongs mostly to one of them."""

from typing import NamedTuple

import numpy as np

from .. import checks
from ..analysis import Analysis
from ..arrays import Array, Positions
from ..eigen import agreed_signs
from ..geometry import direction
from ..given_matrix import AnyAnalysis
from ..rounding import never_zero
from ..steps import eigendecompose

MOST_SWEEPS, SETTLED = 1_000, 1e-10


class Rotated(NamedTuple):
    loadings: Array
    """Columns x k. Correlations with the rotated scores, or covariances if only centred."""
    rotation: Array
    """k x k and orthogonal: the loadings before, times this, are the loadings after."""
    scores: Array
    """Rows x k, uncorrelated and each with variance 1. A given matrix has no rows."""
    spreads: Array
    """Each column's standard deviation, in the units of its loadings."""

    @property
    def correlations(self) -> Array:
        """The loadings without their units."""
        return np.asarray(self.loadings / never_zero(self.spreads)[:, None])

    @property
    def shown(self) -> Array:
        """The communalities without their units: the share of each column that is shown."""
        return np.asarray(np.sum(self.correlations**2, axis=1))

    @property
    def shares(self) -> Array:
        """Each rotated component's share of the total variance."""
        return np.asarray(self.variances / np.sum(self.spreads**2))

    @property
    def homes(self) -> Positions:
        """For each column, the component on which it loads most."""
        return np.asarray(np.abs(self.loadings).argmax(axis=1))

    @property
    def order(self) -> Positions:
        """The columns as a paper lists them: home by home, and the strongest of each first."""
        return np.lexsort((-np.abs(self.correlations).max(axis=1), self.homes))

    def undone(self) -> "Rotated":
        """The same components before the rotation."""
        back = self.rotation.T
        return Rotated(self.loadings @ back, np.eye(len(back)), self.scores @ back, self.spreads)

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
    loadings = result.eigenvectors[:, :k] * np.sqrt(result.eigenvalues[:k])
    # Every column has the same say, unless all that is shown of it is rounding noise.
    lengths = np.linalg.norm(loadings, axis=1)
    shown = (lengths > 1e-10 * result.spreads) & (result.spreads > 0)
    rotation = _best_rotation(loadings[shown] / lengths[shown, None])
    if result.scale:
        loadings /= never_zero(result.spreads)[:, None]  # not quite 1 under "sklearn"

    # Of two that hold the same, the one with the earlier column is first, whatever the rounding.
    squares = (loadings @ rotation) ** 2
    squares /= squares.sum()
    order = np.lexsort((squares.round(9).argmax(axis=0), -squares.sum(axis=0).round(9)))
    rotation = rotation[:, order]
    rotation *= agreed_signs(loadings @ rotation)
    scores = result.scores[:, :k] if isinstance(result, Analysis) else np.empty((0, k))
    spreads = np.sign(result.spreads) if result.scale else result.spreads
    return Rotated(loadings @ rotation, rotation, rotated_scores(result, rotation, scores), spreads)


class Turning(NamedTuple):
    """Two rotated components, turned back in their plane until the first has the most variance."""

    points: Array
    """Each column's two loadings there. With k = 2, these are its loadings on PC1 and PC2."""
    lengths: Array
    """The length of all its k loadings."""
    best: float
    """The angle at which the first of the two rotated components lies."""


def turned_back(rotated: Rotated, pair: tuple[int, int]) -> Turning:
    loadings = rotated.loadings[:, pair]
    whole = len(rotated.rotation) == 2
    axes = rotated.rotation[:, pair].T if whole else eigendecompose(loadings.T @ loadings)[1]
    lengths = np.sqrt(rotated.communalities)
    lengths[lengths <= 1e-10 * rotated.spreads] = np.inf  # as in `varimax`, these have no say
    return Turning(loadings @ axes, lengths, float(np.arctan2(axes[0, 1], axes[0, 0])))


def simplicity(turning: Turning, angles: Array) -> Array:
    """What varimax makes largest: the variance of the squared loadings, added over both axes."""
    heard = np.isfinite(turning.lengths)
    points = turning.points[heard] / turning.lengths[heard, None]  # each column has the same say
    first, second = points @ direction(angles).T, points @ direction(angles + np.pi / 2).T
    return np.asarray(np.var(first**2, axis=0) + np.var(second**2, axis=0))


def rotated_scores(result: AnyAnalysis, rotation: Array, scores: Array) -> Array:
    """Any rows' scores after a rotation: first made z-scores, and then turned."""
    k = len(rotation)
    return np.asarray(scores[:, :k] @ (rotation / np.sqrt(result.eigenvalues[:k, None])))


def pairings(k: int) -> list[Positions]:
    """As in a tournament, each round pairs all the axes off, and each pair meets in one round."""
    seats, rounds = k + k % 2, []
    for shift in range(seats - 1):
        table = np.append(np.roll(np.arange(seats - 1), shift), seats - 1)
        pairs = np.array([table[: seats // 2], table[::-1][: seats // 2]])
        rounds.append(pairs[:, pairs.max(axis=0) < k])
    return rounds


def _best_rotation(loadings: Array) -> Array:
    """Turn two axes at a time by their best angle, until no pair needs turning.

    Climbing the criterion's slope, as R does, stays put where it starts at the very worst
    rotation, and two standardized columns always start there.
    """
    columns, k = loadings.shape
    axes = np.hstack([loadings.T, np.eye(k)])  # the rotation is turned along with the loadings
    rounds = pairings(k)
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
