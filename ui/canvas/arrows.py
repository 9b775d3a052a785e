"""What the pictures of the arrows v and Cv share: their sizes, their first frame, their marks."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from pca_core import Array, geometry

from ..writing import palette
from ..writing.language import _
from ..writing.numerals import number, vector
from . import marks
from .marks import INK, Spec, each
from .stage import CLOUD, FULL_LINE, KEPT, Stage
from .turning import dial, dial_angles

CV = palette.GROUPS[3][0]
TIDY_ARROWS = ((0.96, 0.28), (0.28, 0.96), (0.8, 0.6), (0.6, 0.8))
"""Of length 1, and easy to multiply by hand."""
DEVIATIONS_SHOWN = 3
"""Dots further out along PC1 are cut off, or one far dot would leave the arrows tiny."""
SMALLEST = 1 / 6
"""Of the picture's radius. Anything less is too small to read."""
V_LENGTH, LONGEST_CV = 0.5, 0.9
"""Where true sizes do not fit."""


@dataclass(frozen=True, eq=False)
class Arrows:
    """An arrow v for each frame, and its Cv."""

    stage: Stage
    true_size: bool
    """Whether the arrows are in the units of the axes. For z-scores they always are."""
    angles: Array
    exact: list[int]
    """The frames of the eigenvectors."""
    start: int

    @cached_property
    def v(self) -> Array:
        return geometry.direction(self.angles)

    @cached_property
    def split(self) -> geometry.Split:
        return geometry.split_product(self.stage.matrix, self.angles)

    @property
    def v_length(self) -> float:
        return 1 / self.stage.radius if self.true_size else V_LENGTH

    @property
    def zoom(self) -> float:
        """What turns Cv into the panel's units."""
        return 1 / self.stage.radius if self.true_size else LONGEST_CV / float(self.stage.values[0])

    @property
    def cuts_off_dots(self) -> bool:
        return bool(np.abs(self.stage.cloud).max() > 1 + 1e-9)

    def dial(self) -> Spec:
        return dial(self.stage, self.angles, _("Arrow")) | {"start": self.start}

    def tables(self) -> Spec:
        product, foot = self.split.product * self.zoom, self.split.foot * self.zoom
        origin, sideways = np.zeros_like(foot), self.split.sideways[:, None]
        side = np.where(sideways < 0, -0.08, 0.08) * geometry.direction(self.angles + np.pi / 2)
        return {
            "turn": geometry.rotation(self.angles),
            "drop": geometry.projector(self.angles),
            "Cv": np.stack([origin, product], axis=1),
            "along": np.stack([origin, foot], axis=1),
            "sideways": np.stack([foot, product], axis=1),
            "v label": (0.7 * self.v_length * self.v - side)[:, None],
            "Cv label": (product + side)[:, None],
            "angle": [f"v = {vector(map(entry, arrow))}" for arrow in self.v.tolist()],
            "along is": [
                _("The part along v is {length}.", length=self.written(length))
                for length in self.split.along
            ],
        }

    def panel(self, *more: Spec) -> Spec:
        """The cloud, `more` marks, and the two arrows on top."""
        stage = self.stage
        drawn = [
            marks.dots(CLOUD, palette.POINT, stage.dot_size, opacity=0.5),
            marks.path(FULL_LINE, palette.GUIDE, 1, map=each("turn"), dash=True),
            marks.path(each("along"), KEPT, 16, square=True, opacity=0.4),
            *more,
            marks.arrow(each("Cv"), CV, 4),
            marks.arrow([[0, 0], [self.v_length, 0]], INK, 3, map=each("turn")),
            marks.label(each("v label"), "v", INK),
            marks.label(each("Cv label"), "Cv", CV),
        ]
        tips = self.zoom * np.vstack([self.split.product, self.split.foot])
        around = np.vstack([stage.cloud.clip(-1, 1), tips, self.v_length * self.v])
        return stage.panel(drawn, around=around)

    def matrix(self) -> Spec:
        return marks.matrix([self.written(cell) for cell in self.stage.matrix.flat])

    def written(self, value: float) -> str:
        """Every readout and all arithmetic round alike."""
        return number(value, beside=self.stage.total)


def arrows_on(stage: Stage) -> Arrows:
    longest = float(stage.values[0])
    cloud = min(stage.radius, DEVIATIONS_SHOWN * longest**0.5)
    reach = max(1, longest, cloud)
    true_size = min(1, longest, cloud) >= SMALLEST * reach
    angles, exact = dial_angles(stage)
    # Well away from both eigenvectors, so that Cv starts with a sideways part to see.
    tidy = [float(np.arctan2(y, x)) for x, y in TIDY_ARROWS]
    first = max(tidy, key=lambda angle: min(abs(np.sin(2 * (angle - stage.best))), 0.7))
    start = round(np.degrees(first))
    angles[start] = first
    return Arrows(
        replace(stage, reach=reach) if true_size else stage, true_size, angles, exact, start
    )


def entry(value: float) -> str:
    """One of the two numbers of v."""
    return number(round(value, 3), 3)
