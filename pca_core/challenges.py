"""Playground tasks that check themselves, on the centre-only PCA of the dragged points."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .analysis import analyze
from .geometry import angle_between
from .interpretation import tied
from .steps import Array

Groups = NDArray[np.int64] | None

FEWEST_POINTS = 6
SAME_PLACE = 0.06  # a point this close to where it was has not been moved
HALF_IN_PERCENT = 52
TURN_IN_DEGREES = 45
MIXED_GAP = 0.3  # between the groups' means, in standard deviations along PC1
CLEAR_GAP = 0.3  # between the groups' nearest points, along PC2


class Progress(NamedTuple):
    done: bool
    message: str


@dataclass(frozen=True, eq=False)
class Challenge:
    title: str
    task: str
    points: Array
    groups: Groups
    goal: Callable[[Array, Groups], Progress]
    """Judges a cloud that is known to have enough points and some spread."""

    def __post_init__(self) -> None:
        # Every visitor starts from these same arrays.
        for array in (self.points, self.groups):
            if array is not None:
                array.flags.writeable = False

    def check(self, points: Array, groups: Groups = None) -> Progress:
        points = np.asarray(points, dtype=np.float64)
        if len(points) < FEWEST_POINTS:
            return Progress(False, f"Keep at least {FEWEST_POINTS} points.")
        if not points.var(axis=0).sum() >= 0.25:
            return Progress(False, "The points are piled up: spread them out.")
        return self.goal(points, groups)


def _holds_half(points: Array, _: Groups) -> Progress:
    percent = round(100 * analyze(points, scale=False).explained_variance_ratio[0])
    if percent > HALF_IN_PERCENT:
        return Progress(False, f"PC1 holds {percent}%. Bring it down to {HALF_IN_PERCENT}%.")
    return Progress(
        True, f"PC1 holds {percent}%. In a round cloud no direction stands out from the others."
    )


def _turned_by_one_point(points: Array, _: Groups) -> Progress:
    in_place = np.linalg.norm(points[:, None] - _FLAT, axis=-1) <= SAME_PLACE
    untouched = np.count_nonzero(in_place.any(axis=0))
    if max(len(points), len(_FLAT)) - untouched > 1:
        return Progress(False, "More than one point has changed. Start again, and move just one.")
    before, after = analyze(_FLAT, scale=False), analyze(points, scale=False)
    if tied(after, 0):
        return Progress(False, "The cloud is round, so PC1 has no direction. Keep going.")
    degrees = round(np.degrees(angle_between(before.eigenvectors[:, 0], after.eigenvectors[:, 0])))
    if degrees < TURN_IN_DEGREES:
        return Progress(False, f"PC1 has turned by {degrees}° of {TURN_IN_DEGREES}°.")
    return Progress(
        True, f"PC1 has turned by {degrees}°. Distances are squared, so one far point outvotes all."
    )


def _hidden_from_pc1(points: Array, groups: Groups) -> Progress:
    members = [np.flatnonzero(np.asarray(groups) == group) for group in (0, 1)]
    if groups is None or len(groups) != len(points) or min(map(len, members)) < 3:
        return Progress(False, "Keep at least 3 points in each of the two groups.")
    result = analyze(points, scale=False)
    first, second = (result.scores[rows] for rows in members)
    apart = abs(first[:, 0].mean() - second[:, 0].mean()) / np.sqrt(result.eigenvalues[0])
    if apart > MIXED_GAP or tied(result, 0):
        return Progress(
            False,
            f"Along PC1 the groups are {apart:.2f} standard deviations apart. "
            f"Bring that below {MIXED_GAP} by stretching the cloud another way.",
        )
    gap = max(first[:, 1].min() - second[:, 1].max(), second[:, 1].min() - first[:, 1].max())
    if gap < CLEAR_GAP:
        return Progress(False, "The groups mix along PC1. Now leave a clear gap along PC2.")
    return Progress(
        True, "Only PC2 tells the groups apart. The most variance need not be what matters most."
    )


def _cloud(x: list[float], y: list[float]) -> Array:
    return np.column_stack([x, y]).astype(np.float64)


_FLAT = _cloud([3, 3.6, 4.2, 4.7, 5.3, 5.8, 6.4, 7], [3, 3.4, 2.6, 3.2, 2.7, 3.4, 2.7, 3.1])

CHALLENGES = {
    "half": Challenge(
        "Just half",
        "Move the points until PC1 holds just half of the variance.",
        _cloud([2, 3, 3.5, 4.5, 5.5, 6.5, 7, 8], [2.5, 4, 3, 5.5, 4.5, 7, 6, 7.5]),
        None,
        _holds_half,
    ),
    "turn": Challenge(
        "One point turns PC1",
        f"Turn PC1 by {TURN_IN_DEGREES} degrees or more by moving just one point.",
        _FLAT,
        None,
        _turned_by_one_point,
    ),
    "hide": Challenge(
        "Hide the groups",
        "Keep the two groups apart, but make them overlap along PC1.",
        _cloud([4, 4.5, 5, 5.5, 6] * 2, [3.6, 3.2, 3.8, 3.3, 3.6, 6.4, 6.8, 6.2, 6.7, 6.4]),
        np.repeat([0, 1], 5),
        _hidden_from_pc1,
    ),
}
