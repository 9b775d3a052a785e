"""The scatter plot with the principal axes overlaid."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pca_core import Array

from ..model.drawn_rows import NAMED_IN_A_CROWD, DrawnRows
from ..writing import palette
from ..writing.numerals import percent
from ..writing.text import pc
from .base import Figure, Label, Spec, arrow, dots, line, plane, row_labels


class Axes(NamedTuple):
    """Principal axes in a picture's own coordinates, one per row of each array."""

    centre: Array
    directions: Array
    arrows: Array
    shares: Array
    titles: Sequence[str] = ()
    """Plain text in place of "PC1 64.1%"."""


def cloud(
    description: str,
    points: Array,
    drawn: DrawnRows,
    titles: Sequence[str],
    axes: Axes | None,
    *,
    equal: bool | float = True,
    under: Sequence[Spec] = (),
    over: Sequence[Spec] = (),
    opacity: float | None = None,
    labels: Sequence[Label] = (),
) -> Figure:
    overlay, named = axes_overlay(axes, points, equal) if axes else ([], [])
    traces = [*under, *dots(points, drawn, opacity), *overlay, *over]
    words = [*named, *labels, *row_labels(points, drawn)[: NAMED_IN_A_CROWD if under else None]]
    return Figure(description, traces, plane(titles, equal), words)


def axes_overlay(axes: Axes, points: Array, equal: bool | float) -> tuple[list[Spec], list[Label]]:
    """A dotted line across the cloud, an arrow and a label for each axis."""
    span = np.ptp(points, axis=0)
    if equal:
        stretch = np.array([1.0, equal])
        span = (span * stretch).max() / stretch
    span = np.where(span > 0, span, 1.0)
    low, high = points.min(axis=0) - 0.07 * span, points.max(axis=0) + 0.07 * span

    traces: list[Spec] = []
    labels: list[Label] = []
    for index, direction in enumerate(axes.directions):
        if not direction.any():
            continue  # seen end on, an axis casts no shadow
        colour = palette.component(index)
        ends = [way_out(axes.centre, way, low, high) for way in (direction, -direction)]
        traces.append(line(np.array(ends), colour, 1.2, "dot"))
        if np.linalg.norm(axes.arrows[index] / span) > 0.005:
            tip = axes.centre + axes.arrows[index]
            traces.append(arrow(axes.centre, tip, colour) | {"name": pc(index)})
        ahead, behind = (np.linalg.norm((end - axes.centre) / span) for end in ends)
        if ahead < behind / 3:  # in skewed data, the near end lies on top of the crowd
            ends.reverse()
        title = f"{pc(index)} {percent(axes.shares[index])}"
        title = axes.titles[index] if axes.titles else title
        labels.append(Label(ends[0], title, colour, needed=True, boxed=True))
    return traces, labels


def way_out(start: Array, way: Array, low: Array, high: Array) -> Array:
    """Where a ray leaves a box."""
    moving = way != 0
    walls = np.where(way > 0, high, low)
    return start + way * float(np.min((walls - start)[moving] / way[moving]))
