"""A line to turn through a cloud. Every angle is worked out beforehand, so turning is free."""

import numpy as np

from pca_core import Array, geometry

from ..writing import palette
from ..writing.language import _
from ..writing.numerals import degrees, number, percent
from . import marks
from .marks import INK, Canvas, Spec, each, says
from .stage import CLOUD, FULL_LINE, KEPT, LOST, Stage, bar_table, kept_and_lost_bar

REGRESSION = palette.GROUPS[3][0]
HANDLE = 1.06
PC1, PC2 = palette.COMPONENTS[:2]


def start_angle(stage: Stage) -> float:
    """Along the x axis, unless that is already close to an eigenvector."""
    near = abs(np.sin(2 * stage.best)) < np.sin(np.radians(20))
    return float(np.radians(40)) if near else 0.0


def dial_angles(stage: Stage) -> tuple[Array, list[int]]:
    """A frame for each degree, and the frames that were nudged exactly onto the eigenvectors."""
    angles = np.radians(np.arange(360.0))
    exact = geometry.quarter_turns(stage.best)
    frames = np.rint(np.degrees(exact)).astype(int) % 360
    angles[frames] = exact
    return angles, frames.tolist()


def on_curve(stage: Stage, angles: Array) -> Array:
    """The share kept against the angle of the line, which repeats after half a turn."""
    shares = stage.shares(geometry.variance_along(stage.matrix, angles))
    return np.column_stack([np.degrees(angles) % 180, shares])


def whole_curve(stage: Stage) -> Array:
    return on_curve(stage, np.radians(np.linspace(0, 179.999, 91)))


def curve_panel(stage: Stage, drawn: list[Spec]) -> Spec:
    across = [(angle, degrees(np.radians(angle))) for angle in (0, 90, 180)]
    up = [(0, "0"), (1, number(stage.total, 3))]
    titles = [_("angle of the line"), _("variance kept")]
    here = marks.dots(each("on curve"), INK, 10)
    return marks.panel(
        "side", [-4, 190], [-0.06, 1.22], [*drawn, here], titles=titles, ticks=[across, up]
    )


def dial(stage: Stage, angles: Array, label: str) -> Spec:
    """A scene's frames and the handle that turns them. It needs a table "angle" of words."""
    start = int(geometry.nearest_angle(angles, start_angle(stage)))
    handle = {"points": HANDLE * geometry.direction(angles), "angles": angles}
    words = {"label": label, "text": each("angle")}
    return {"frames": len(angles), "start": start, "dial": handle | words}


def line_angles(angles: Array) -> list[str]:
    return [_("The line is at {angle}.", angle=degrees(angle % np.pi)) for angle in angles]


def guess_buttons(best: int) -> list[Spec]:
    return [
        {"label": _("Lock my guess"), "pin": True},
        {"label": _("Reveal"), "raise": "revealed", "go": best},
    ]


def best_line(stage: Stage) -> Canvas:
    angles, exact = dial_angles(stage)
    best = exact[0]
    kept = geometry.variance_along(stage.matrix, angles)
    lost = geometry.variance_across(stage.matrix, angles)
    curve, named = on_curve(stage, angles), [degrees(angle % np.pi) for angle in angles]
    regression = geometry.regression_angle(stage.matrix)
    fitted, principal = geometry.rotation(regression), geometry.rotation(stage.best)
    faint = stage.stroke_opacity

    def amounts(values: Array) -> list[dict[str, str]]:
        return [
            {"variance": number(value, beside=stage.total), "share": percent(share)}
            for value, share in zip(values, stage.shares(values), strict=True)
        ]

    drawn = [
        marks.links(CLOUD, each("drop"), LOST, opacity=faint),
        marks.links(
            CLOUD, geometry.regression_map(stage.matrix), REGRESSION, opacity=faint, when="compared"
        ),
        marks.path(FULL_LINE, REGRESSION, map=fitted, dash=True, when="compared"),
        *stage.rows(grouped=False),
        marks.path(FULL_LINE, palette.GUIDE, map=each("turn"), dash=True, pinned=True),
        marks.path(FULL_LINE, PC1, 5, map=principal, opacity=0.7, when="revealed"),
        marks.path(FULL_LINE, INK, 1.5, map=each("turn")),
        marks.dots(CLOUD, KEPT, stage.dot_size - 1, map=each("drop")),
        marks.label([[0.85, 0.13]], "PC1", PC1, map=principal, when="revealed"),
    ]
    answer = (
        _("The cloud is round, so every line keeps half. The choice is arbitrary.")
        if stage.round
        else _(
            "PC1, at {angle}, keeps the most: {share}.",
            angle=named[best],
            share=percent(curve[best, 1]),
        )
    )
    turnable = dial(stage, angles, _("Line"))
    return stage.canvas(
        _("A line to turn through the cloud, with the dots' shadows on it."),
        **turnable,
        acts=[
            {"go": (turnable["start"] + 179) % 360, "seconds": 5},
            {"go": best, "flags": ["revealed"], "seconds": 1.5},
            {"flags": ["compared"]},
        ],
        tables={
            "turn": geometry.rotation(angles),
            "drop": geometry.projector(angles),
            "on curve": curve[:, None],
            "kept bar": bar_table(curve[:, 1]),
            "angle": line_angles(angles),
            "kept": [_("It keeps {variance} ({share}).", **amount) for amount in amounts(kept)],
            "lost": [_("It loses {variance} ({share}).", **amount) for amount in amounts(lost)],
            "guess": [
                _("Your guess, {angle}, keeps {share}.", angle=angle, share=percent(share))
                for angle, share in zip(named, curve[:, 1], strict=True)
            ],
        },
        panels=[
            stage.panel(drawn, around=stage.cloud @ geometry.projector(angles[:180:3])),
            curve_panel(
                stage,
                [
                    marks.dots(each("on curve"), KEPT, 3, trail=True),
                    marks.path(whole_curve(stage), KEPT, when="revealed"),
                ],
            ),
            kept_and_lost_bar(),
        ],
        readout=[
            says(each("angle")),
            says(each("kept"), KEPT),
            says(each("lost"), LOST),
            says(each("guess"), pinned=True),
            says(answer, PC1, when="revealed"),
            says(
                _("The regression line is at {angle}.", angle=degrees(regression)),
                REGRESSION,
                when="compared",
            ),
        ],
        buttons=[
            *guess_buttons(best),
            {"label": _("Compare with regression"), "toggle": "compared"},
        ],
    )
