"""Hotelling's T² against the squared residual Q, with the limit of each."""

from collections.abc import Sequence

import numpy as np

from pca_core import Array

from ..model.drawn_rows import DrawnRows
from ..writing import palette
from ..writing.language import _
from .base import Figure, Label, dots, line, plane, ring

COLOURS = palette.POSITIVE, palette.NEGATIVE
"""Of T², which measures what is kept, and of Q, which measures what is lost."""


def t2_against_q(
    points: Array,
    drawn: DrawnRows,
    limits: tuple[float, float],
    labels: Sequence[Label],
    ringed: Array | None,
) -> Figure:
    """A limit of 0 is not drawn."""
    far = 1.12 * np.maximum(points.max(axis=0), limits)
    far[far == 0] = 1
    near = -0.04 * far
    ends = (
        np.array([[limits[0], near[1]], [limits[0], far[1]]]),
        np.array([[near[0], limits[1]], [far[0], limits[1]]]),
    )
    traces = [line(ends[at], COLOURS[at], 2, "dash") for at in (0, 1) if limits[at]]
    traces += [*dots(points, drawn), *([] if ringed is None else [ring(ringed)])]
    layout = plane([_("T²: along the map"), _("Q: off the map")], equal=False)
    for at, name in enumerate(("xaxis", "yaxis")):
        layout[name]["range"] = [near[at], far[at]]
    description = _("Each row's T² against its Q, with a dashed limit for each.")
    return Figure(description, traces, layout, labels)
