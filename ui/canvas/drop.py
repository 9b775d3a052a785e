"""Turn, drop, return: projection as a short film to play or scrub."""

import numpy as np

from pca_core import geometry

from ..writing import palette
from ..writing.language import _
from ..writing.numerals import number
from ..writing.text import pc
from . import marks
from .marks import Canvas, each, says
from .stage import CLOUD, KEPT, LOST, Stage, bar_table, kept_and_lost_bar

FRAMES_PER_ACT = 60


def turn_drop_return(stage: Stage) -> Canvas:
    time = np.linspace(0, 3, 3 * FRAMES_PER_ACT + 1)
    moves = geometry.turn_drop_return(stage.vectors[:, 0], time)
    rigid = geometry.turn_drop_return(stage.vectors[:, 0], time, drop=False)
    lost = geometry.variance_lost(stage.matrix, moves)
    lost[time >= 2] = stage.values[1]  # the same number, without the subtraction's rounding

    drawn = [
        marks.links(CLOUD, each("move"), LOST, map=each("rigid"), opacity=stage.stroke_opacity),
        *stage.rows(grouped=False, map=each("rigid"), opacity=0.3),
    ]
    for component, (axis, other) in enumerate(
        zip(stage.vectors.T, stage.vectors.T[::-1], strict=True)
    ):
        colour = palette.component(component)
        drawn += [
            marks.path([-4 * axis, 4 * axis], colour, map=each("rigid")),
            marks.label(
                [(0.9, 0.45)[component] * axis + 0.09 * other],
                pc(component),
                colour,
                map=each("rigid"),
            ),
        ]
    drawn.append(marks.dots(CLOUD, KEPT, stage.dot_size, map=each("move")))
    around = stage.cloud @ np.concatenate([rigid[::6], moves[::6]]).swapaxes(1, 2)
    return stage.canvas(
        _("A film in which the cloud turns until PC1 lies flat, is flattened, and turns back."),
        frames=len(time),
        start=0,
        acts=[{"go": act * FRAMES_PER_ACT, "seconds": 2} for act in (1, 2, 3)],
        slider={"label": _("Time"), "text": each("act")},
        tables={
            "move": moves,
            "rigid": rigid,
            "kept bar": bar_table(1 - lost / stage.total),
            "act": [_act(moment) for moment in time],
            "titles": [_titles(stage, moment) for moment in time],
            "kept": [
                _("Variance kept: {value}", value=number(stage.total - part)) for part in lost
            ],
            "lost": [
                _("Variance lost: {value}", value=number(part, beside=stage.total)) for part in lost
            ],
        },
        panels=[stage.panel(drawn, each("titles"), around), kept_and_lost_bar()],
        readout=[says(each("act")), says(each("kept"), KEPT), says(each("lost"), LOST)],
        buttons=[{"label": _("Play"), "play": 7}],
    )


def _act(time: float) -> str:
    if time in (0, 3):
        return _("This is the reconstruction.") if time else _("These are the data.")
    acts = (_("First we turn the cloud."), _("Then we drop onto PC1."), _("Last, we turn back."))
    return acts[int(np.ceil(time)) - 1]


def _titles(stage: Stage, time: float) -> list[str]:
    """In mid-turn the picture's axes are neither the columns nor the components."""
    if time in (0, 3):
        return stage.titles
    return [_("along PC1"), _("along PC2")] if 1 <= time <= 2 else ["", ""]
