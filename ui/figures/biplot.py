"""Columns as arrows in the plane of two components: over the rows, or in a circle of their own."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pca_core import Array, geometry

from ..writing import palette
from ..writing.language import _
from ..writing.text import shorten
from .base import Figure, Label, Spec, arrow, decoration, line, plane, ring

ANALYSED, NOT_ANALYSED = palette.LATER_COMPONENTS, palette.NEGATIVE


class Arrows(NamedTuple):
    traces: list[Spec]
    labels: list[Label]


def arrows(tips: Array, names: Sequence[str], dashed: bool = False) -> Arrows:
    """From the origin, each with its name. `names` are plain text."""
    colour = NOT_ANALYSED if dashed else ANALYSED
    look = line(tips, colour, 2, "dash" if dashed else "solid")["line"]
    return Arrows(
        [arrow(np.zeros(2), tip, colour, 2) | {"line": look} for tip in tips if tip.any()],
        [
            Label(tip, shorten(name, 24), colour, needed=True, boxed=True)
            for tip, name in zip(tips, names, strict=True)
        ],
    )


def reading(dot: Array, foot: Array) -> list[Spec]:
    """A ringed dot, with the way to its shadow on an arrow's line."""
    return [line(np.array([np.zeros(2), foot, dot]), palette.GUIDE, 1.5, "dot"), ring(dot)]


def circle(titles: Sequence[str], solid: Arrows, dashed: Arrows, others: Array) -> Figure:
    """`others` are the tips of the columns that there is no room to draw as arrows."""
    rim = line(geometry.ellipse(np.eye(2)), palette.GUIDE, 1.5)
    faint = {"size": 4, "color": palette.faded(palette.POINT, 0.35)}
    traces = [rim, decoration(others, mode="markers", marker=faint), *solid.traces, *dashed.traces]
    description = _("A correlation circle, with the columns as arrows.")
    return Figure(description, traces, plane(titles), [*dashed.labels, *solid.labels])
