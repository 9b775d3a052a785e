"""Signed rectangles on a canvas, and a small, still picture of a cloud with them."""

from collections.abc import Sequence

import numpy as np

from pca_core import Array

from ..model.rectangles import by_sign
from ..writing import palette
from ..writing.language import _
from ..writing.look import dot_opacity, dot_size
from . import marks
from .marks import Canvas, Spec, says

MARGIN = 0.1


def signed_rectangles(points: Array, mean: Array) -> list[Spec]:
    """Two marks: the rectangles from the mean to each point that add, and those that subtract."""
    return [
        {"kind": "rectangles", "points": corners + mean, "origin": mean}
        | {"colour": colour, "opacity": opacity}
        for _name, corners, colour, opacity in by_sign(points - mean)
    ]


def small_cloud(title: str, points: Array, titles: Sequence[str], equal: bool) -> Canvas:
    """Centred points with their rectangles, to stand in a row with others.

    With `equal`, the axes share one scale.
    """
    reach = np.abs(points).max(axis=0)
    reach = np.full(2, reach.max()) if equal or not reach.all() else reach
    placed = points / reach
    x, y = np.transpose([placed.min(axis=0) - MARGIN, placed.max(axis=0) + MARGIN])
    count = len(points)
    dots = marks.dots(placed, palette.POINT, dot_size(count), opacity=dot_opacity(count))
    drawn = [*signed_rectangles(placed, np.zeros(2)), dots]
    ticks = [marks.ticks(far) for far in reach]
    return marks.canvas(
        _("The values of the two columns, paired in a new way. {title}.", title=title),
        id=title,
        panels=[marks.panel("small", x, y, drawn, equal=equal, titles=titles, ticks=ticks)],
        readout=[says(title)],
    )
