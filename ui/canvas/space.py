"""The rows in the space of the first three components, with the sheet of the first two."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from pca_core import Array, geometry

from ..model.drawn_rows import DrawnRows, thinned
from ..writing import palette
from ..writing.language import _
from ..writing.numerals import degrees
from ..writing.text import pc
from . import marks, stage
from .marks import Canvas, Spec, each, says

SPINS, TILTS = np.arange(360), np.arange(91)
"""In degrees. A tilt of 0 shows the sheet from its edge, and one of 90 from above."""
SLANT, EDGE, ABOVE = 25 * len(SPINS) + 335, 0, 90 * len(SPINS)
"""Frames."""
LEAST_HEIGHT = 0.68
CORNERS = np.array([[1, 1], [1, -1], [-1, -1], [-1, 1], [1, 1]])


def space(scores: Array, weights: Array, drawn: DrawnRows, names: Sequence[str]) -> Canvas:
    """The named columns' `weights` give their axes. Both tables have up to three components."""
    axes = np.eye(3)[: scores.shape[1]]
    points = scores @ axes
    reaches = 1.08 * np.abs(scores).max(axis=0)[:, None] * axes
    flat = len(axes) > 1
    sheet = CORNERS @ reaches[:2] if flat else reaches
    radius = geometry.radius(np.vstack([points, sheet, reaches]))
    cloud = points / radius
    # Room for the three views with a button. Turned on end, a long cloud may leave the picture.
    height = max(
        LEAST_HEIGHT, np.linalg.norm(np.vstack([points, sheet])[:, 1:], axis=1).max() / radius
    )
    columns = height * weights @ axes

    *dots, row_names = stage.rows(cloud, drawn.labels, drawn.groups)
    under = cloud[:, 2] < -1e-9
    shown = [
        *(marks.path([-way, way], palette.GUIDE, 1, opacity=0.7) for way in columns),
        *(_among(mark, under) for mark in dots),
        *([marks.sheet(sheet / radius, palette.GUIDE, opacity=0.3)] if flat else []),
        *([_strokes(cloud)] if flat else []),
        *(_among(mark, ~under) for mark in dots),
    ]
    for index, (way, reach) in enumerate(zip(axes, reaches / radius, strict=True)):
        colour, end = palette.component(index), max(0.85 * height * way, reach, key=np.linalg.norm)
        shown += [
            marks.path([-end, end], colour, 1, dash=True),
            marks.path([-reach, reach], colour, 3),
            marks.label([end], pc(index), colour),
        ]
    shown += [marks.label([way], name, marks.INK) for way, name in zip(columns, names, strict=True)]
    camera = {"spin": each("spin", along=0), "tilt": each("tilt", along=1)}
    return marks.canvas(
        _("A cloud in three dimensions to turn, with its axes and the sheet of PC1 and PC2."),
        id="space",
        shared={"cloud": cloud},
        frames=len(SPINS) * len(TILTS),
        orbit=[len(SPINS), len(TILTS)],
        start=SLANT,
        acts=[{"go": frame, "seconds": 2} for frame in (EDGE, ABOVE)],
        tables={
            "spin": geometry.spin(np.radians(SPINS)),
            "tilt": geometry.tilt(np.radians(TILTS)),
            "view": [_view(tilt) for tilt in TILTS.tolist()],
        },
        panels=[
            marks.panel(
                "main", [-1, 1], [-height, height], [*shown, row_names], equal=True, **camera
            ),
        ],
        readout=[says(each("view", along=1))] if flat else [],
        buttons=[
            {"label": label, "go": frame, "seconds": 1.2}
            for label, frame in ((_("At an angle"), SLANT), (_("Edge"), EDGE), (_("Above"), ABOVE))
        ],
    )


def _among(dots: Spec, chosen: NDArray[np.bool_]) -> Spec:
    members = dots.get("members", np.arange(len(chosen)))
    return dots | {"members": members[chosen[members]]}


def _strokes(cloud: Array) -> Spec:
    """From the dots straight to the sheet."""
    opacity = 0.9 if len(cloud) <= 60 else 0.4
    return marks.links(thinned(cloud), np.diag([1, 1, 0]), stage.LOST, opacity=opacity)


def _view(tilt: int) -> str:
    if tilt == 0:
        return _("From the edge, you see how far the dots lie from the sheet.")
    if tilt == 90:
        return _("From above, you see the map.")
    return _("You are looking down at an angle of {angle}.", angle=degrees(np.radians(tilt)))
