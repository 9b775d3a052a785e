"""The playground's points, as one visitor has arranged them."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from pca_core import Analysis, Array, analyze, geometry

SIZE = 10
FEWEST_POINTS, MOST_POINTS = 2, 200
GROUP_NAMES = ("A", "B")


@dataclass
class Board:
    """One visitor's points: x, y and group."""

    identity: str
    """New whenever the points are laid out anew, so that late moves of old ones are ignored."""
    points: Array
    answered: int = 0
    """The number of the last move that `points` reflects."""
    axes: Array = field(default_factory=lambda: np.zeros((2, 0)))
    grouped: bool = field(init=False)
    """It was laid out with two groups. That stays so even if one of them is emptied."""

    def __post_init__(self) -> None:
        self.grouped = bool(self.points[:, 2].any())

    def move(self, report: dict[str, Any]) -> None:
        points = np.array(report["points"], dtype=np.float64).reshape(-1, 3)[:MOST_POINTS]
        if report["id"] == self.identity and len(points) >= FEWEST_POINTS:
            self.points = np.clip(np.nan_to_num(points), 0, [SIZE, SIZE, 1])
            self.answered = int(report["number"])
            self.axes = np.array(report["axes"], dtype=np.float64).reshape(2, -1)

    def analysis(self, scale: bool, convention: str) -> Analysis | None:
        """The PCA, with each axis pointing the way it just did. None if all points coincide."""
        try:
            result = analyze(self.points[:, :2], scale, convention)
        except ValueError:
            return None
        result = result.flip(geometry.opposed(result.eigenvectors, self.axes))
        self.axes = result.eigenvectors
        return result
