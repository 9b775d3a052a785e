"""The signed rectangles whose areas add up to a covariance, for canvases and charts alike."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from pca_core import Array

from ..model.drawn_rows import thinned
from ..writing import palette
from ..writing.language import _
from . import marks
from .marks import Canvas, Spec, says
from .stage import dot_size

MARGIN = 0.1


def signed_rectangles(points: Array, mean: ArrayLike = (0, 0)) -> list[Spec]:
    """Two marks: the rectangles from the mean to each point that add, and those that subtract."""
    points = thinned(points)
    signs = np.sign(points - np.asarray(mean)).prod(axis=1)
    look = {"kind": "rectangles", "origin": mean, "opacity": min(0.25, 1.1 / len(points) ** 0.7)}
    return [
        look | {"points": points[signs > 0], "colour": palette.POSITIVE},
        look | {"points": points[signs < 0], "colour": palette.NEGATIVE},
    ]


def small_cloud(title: str, points: Array, titles: Sequence[str], equal: bool) -> Canvas:
    """Centred points with their rectangles, to stand in a row with others.

    With `equal`, the axes share one scale.
    """
    reach = np.abs(points).max(axis=0)
    reach = np.full(2, reach.max()) if equal or not reach.all() else reach
    placed = points / reach
    x, y = np.transpose([placed.min(axis=0) - MARGIN, placed.max(axis=0) + MARGIN])
    drawn = [*signed_rectangles(placed), marks.dots(placed, palette.POINT, dot_size(len(points)))]
    ticks = [marks.ticks(far) for far in reach]
    return marks.canvas(
        _("The values of the two columns, paired in a new way. {title}.", title=title),
        id=title,
        panels=[marks.panel("small", x, y, drawn, equal=equal, titles=titles, ticks=ticks)],
        readout=[says(title)],
    )
