"""A line to lay through the raw cloud by eye, before the lesson shows the principal axes."""

from pca_core import Array, geometry

from ..writing import palette
from ..writing.language import _
from ..writing.numerals import degrees, percent
from . import marks
from .marks import INK, Canvas, each, says
from .stage import FULL_LINE, Stage
from .stretching import ticks_around
from .turning import PC1, dial, dial_angles, guess_buttons, line_angles


def guess_the_direction(stage: Stage, mean: Array, unit: float) -> Canvas:
    """`unit` says how many of the columns' own units one unit of the stage is."""
    angles, exact = dial_angles(stage)
    best, principal = exact[0], geometry.rotation(stage.best)
    drawn = [
        marks.path(FULL_LINE, palette.GUIDE, map=each("turn"), dash=True, pinned=True),
        marks.path(FULL_LINE, PC1, 5, map=principal, opacity=0.7, when="revealed"),
        marks.path(FULL_LINE, INK, 1.5, map=each("turn")),
        *stage.shadows(0.6, faint=0.5),
        *stage.rows(grouped=False),
    ]
    ticks = [ticks_around(middle, unit * stage.radius) for middle in mean]
    shares = list(map(percent, stage.shares(geometry.variance_along(stage.matrix, angles))))
    answer = (
        _("Every line keeps half of the variation.")
        if stage.round
        else _(
            "The best line, at {angle}, keeps {share}.",
            angle=degrees(stage.best),
            share=shares[best],
        )
    )
    turnable = dial(stage, angles, _("Line"))
    return stage.canvas(
        _("A line to turn through the cloud of dots."),
        **turnable,
        acts=[
            {"go": (turnable["start"] + 179) % 360, "seconds": 5},
            {"go": best, "flags": ["revealed"], "seconds": 1.5},
        ],
        tables={
            "turn": geometry.rotation(angles),
            "drop": geometry.projector(angles),
            "angle": line_angles(angles),
            "guess": [_("Your guess keeps {share} of the variation.", share=s) for s in shares],
        },
        panels=[stage.panel(drawn, around=stage.cloud) | {"ticks": ticks}],
        readout=[says(each("guess"), pinned=True), says(answer, PC1, when="revealed")],
        buttons=guess_buttons(best),
    )
