"""Centring and scaling as one cloud that slides, and then stretches."""

import math

import numpy as np

from pca_core import Array, geometry, interpretation, steps

from ..writing import palette
from ..writing.language import _
from ..writing.numerals import degrees, number, reading
from . import marks
from .marks import Canvas, each, says
from .stage import Stage, prepared_title
from .turning import PC1

FRAMES_PER_ACT = 40
FURTHEST_START = 0.3
"""How far from the middle of the picture the raw cloud may be drawn."""
LARGEST_REACH = 0.8


def centre_and_scale(stage: Stage, mean: Array, std: Array) -> Canvas:
    """`stage` holds the z-scores. Both axes share a scale in every frame, so angles are true."""
    # How long one standard deviation of each column is in the picture, at the start and the end.
    shape = std / std.max()
    first = shape * LARGEST_REACH / np.abs(stage.points * shape).max()
    last = np.full(2, LARGEST_REACH / np.abs(stage.points).max())
    start = np.clip(mean / std.max() * first.max(), -FURTHEST_START, FURTHEST_START)

    time = np.linspace(0, 2, 2 * FRAMES_PER_ACT + 1)[:, None]
    unmoved, unscaled = np.clip(1 - time, 0, 1), np.clip(2 - time, 0, 1)
    middles, lengths = start * unmoved, first * unscaled + last * (1 - unscaled)
    per_unit = std.max() ** unscaled / lengths.max(axis=1, keepdims=True)
    means, stds = mean * unmoved, lengths * per_unit

    drawn = [
        marks.path(each("x axis"), palette.GUIDE, 1.5),
        marks.path(each("y axis"), palette.GUIDE, 1.5),
        marks.path(each("PC1"), PC1, 2, dash=True),
        *stage.rows(grouped=False, map=each("move")),
        marks.path(
            [[-1, 0], [1, 0], [0, 0], [0, -1], [0, 1]], palette.NEGATIVE, 3, map=each("cross")
        ),
        marks.label(each("PC1 label"), "PC1", PC1),
    ]
    zeros = np.clip(middles - means / per_unit, -9, 9)
    axes = [_first_axis(geometry.in_units(stage.matrix, length)) for length in lengths]
    ways = geometry.direction([angle for angle, words in axes])
    return stage.canvas(
        _("A film in which the cloud slides to zero, and is then stretched to equal spreads."),
        frames=len(time),
        start=0,
        finish=[len(time) - 1],
        acts=[{"go": FRAMES_PER_ACT * act, "seconds": 2} for act in (1, 2)],
        slider={"label": _("Time"), "text": each("act")},
        tables={
            "move": _maps(lengths * stage.radius, middles),
            "cross": _maps(lengths, middles),
            "x axis": zeros[:, None] * (0, 1) + [[-9, 0], [9, 0]],
            "y axis": zeros[:, None] * (1, 0) + [[0, -9], [0, 9]],
            "PC1": np.stack([middles - 9 * ways, middles + 9 * ways], axis=1),
            "PC1 label": (middles - 0.75 * ways)[:, None],
            "ticks": [
                [ticks_around(value, scale, at) for value, at in zip(values, middle, strict=True)]
                for values, scale, middle in zip(means, per_unit[:, 0], middles, strict=True)
            ],
            "titles": [[_title(name, moment) for name in stage.titles] for moment in time[:, 0]],
            "act": [_act(moment) for moment in time[:, 0]],
            "means": [
                _("Means: {x} and {y}.", x=reading(x, std[0]), y=reading(y, std[1]))
                for x, y in means
            ],
            "stds": [
                _("Standard deviations: {x} and {y}.", x=number(x), y=number(y)) for x, y in stds
            ],
            "angle": [words for angle, words in axes],
        },
        panels=[
            marks.panel(
                *("main", [-0.9, 1.15], [-0.85, 1.13], drawn),
                equal=True,
                titles=each("titles"),
                ticks=each("ticks"),
            )
        ],
        readout=[
            says(each("means")),
            says(each("stds"), palette.NEGATIVE),
            says(each("angle"), PC1),
        ],
        buttons=[
            {"label": label, "go": FRAMES_PER_ACT * act, "seconds": 1.5}
            for act, label in enumerate((_("Raw"), _("Centre"), _("Scale")))
        ],
    )


def ticks_around(value: float, per_unit: float, at: float = 0.0) -> list[tuple[float, str]]:
    """Round values for an axis that has `value` at the place `at`."""
    value, per_unit, at = float(value), float(per_unit), float(at)  # NumPy's are slow one by one
    power = 10.0 ** math.floor(math.log10(per_unit / 2))
    step = max(size * power for size in (1, 2, 5) if size * power <= per_unit / 1.99)
    first, last = math.ceil((value - 2.5 * per_unit) / step), (value + 2.5 * per_unit) // step
    rounds = [(first + count) * step for count in range(max(int(last - first), 0) + 1)]
    return [
        (round(at + (tick - value) / per_unit, 3), marks.tick_text(tick, step)) for tick in rounds
    ]


def _maps(stretches: Array, shifts: Array) -> Array:
    return np.concatenate([stretches[:, :, None] * np.eye(2), shifts[:, :, None]], axis=2)


def _first_axis(matrix: Array) -> tuple[float, str]:
    """The angle of PC1, and that in words."""
    values, vectors = steps.eigendecompose(matrix)
    angle = geometry.line_angle(vectors[:, 0])
    if interpretation.ties(values, 0):
        return angle, _("Any line would do as PC1.")
    return angle, _("PC1 is at {angle}.", angle=degrees(angle))


def _title(name: str, time: float) -> str:
    return prepared_title(name, scaled=time == 2) if time in (1, 2) else name


def _act(time: float) -> str:
    if time in (0, 1, 2):
        return (_("The raw data"), _("Centred"), _("Centred and scaled"))[int(time)]
    return _("Centring") if time < 1 else _("Scaling")
