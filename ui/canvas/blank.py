"""A line to turn with no cloud behind it, for a guess about points that are on the projector."""

import numpy as np

from pca_core import geometry

from ..writing.language import _
from . import marks
from .marks import INK, Canvas, each, says
from .stage import EDGE, FULL_LINE
from .turning import line_angles


def blank_dial() -> Canvas:
    angles, reach = np.radians(np.arange(360.0)), [-EDGE, EDGE]
    line = marks.path(FULL_LINE, INK, 1.5, map=each("turn"))
    return marks.canvas(
        _("A line to turn, on an empty plot."),
        id="blank",
        frames=len(angles),
        dial={
            "label": _("Line"),
            "points": geometry.direction(angles),
            "angles": angles,
            "text": each("angle"),
        },
        tables={
            "turn": geometry.rotation(angles),
            "angle": line_angles(angles),
        },
        panels=[marks.panel("main", reach, reach, [line], equal=True, titles=["", ""])],
        readout=[says(each("angle"))],
        buttons=[{"label": _("Send my guess"), "pin": True}],
    )
