"""Turning v to where Cv points, again and again, until it is an eigenvector."""

import numpy as np

from pca_core import geometry
from pca_core.sampling import Positions

from ..writing.language import _
from ..writing.text import pc
from . import marks
from .arrows import Arrows
from .marks import Canvas, Spec, each, says
from .stage import KEPT, LOST
from .turning import PC1, PC2, curve_panel, on_curve, whole_curve

MOST_ACTS = 4
TANGENT_DEGREES = 22


def follow_the_arrow(arrows: Arrows) -> Canvas:
    stage, angles, sideways = arrows.stage, arrows.angles, arrows.split.sideways
    following, curve = _following(arrows), on_curve(stage, angles)
    stops = _stops(arrows.start, following)
    rise = geometry.share_slope(stage.matrix, angles) * np.radians(TANGENT_DEGREES)
    tangent = np.column_stack([np.full(len(angles), TANGENT_DEGREES), rise])
    peak, trough = np.clip(curve[arrows.exact[:2]], [22, 0], [158, 1]) + np.array([0, 0.14])
    extremes = [marks.label([peak], "PC1", PC1), marks.label([trough], "PC2", PC2)]
    side: list[Spec] = [marks.path(whole_curve(stage), KEPT), marks.path(each("tangent"), LOST, 3)]
    return stage.canvas(
        _("An arrow v to turn, and the arrow Cv split into a part along v and a sideways part."),
        **arrows.dial(),
        finish=list(range(len(angles))) if stage.round else arrows.exact[::2],
        # An act for each of the first multiplications, and one for all the rest.
        acts=[{"go": stop, "seconds": 1} for stop in stops[:-1][: MOST_ACTS - 1] + stops[-1:]],
        tables={
            **arrows.tables(),
            "on curve": curve[:, None],
            "tangent": np.stack([curve - tangent, curve + tangent], axis=1),
            "following": following,
            "last": _last(following),
            "sideways is": [
                _("The sideways part is {length}.", length=arrows.written(abs(part)))
                for part in sideways
            ],
            "verdict": [_verdict(arrows, frame) for frame in range(len(angles))],
        },
        panels=[
            arrows.panel(*stage.shadows(0.5, faint=0.25), marks.arrow(each("sideways"), LOST, 4)),
            curve_panel(stage, side if stage.round else side + extremes),
        ],
        readout=[
            arrows.matrix(),
            says(each("angle")),
            says(each("along is"), KEPT),
            says(each("sideways is"), LOST),
            says(each("verdict"), plain=True),
        ],
        buttons=[
            {"label": _("Follow the arrow"), "go": each("following")},
            {"label": _("To the end"), "go": each("last"), "seconds": 1.5},
            {"label": _("Restart"), "go": arrows.start},
        ],
    )


def _following(arrows: Arrows) -> Positions:
    """For each frame, the frame in which v points as its Cv does."""
    angles, frames = arrows.angles, np.arange(len(arrows.angles))
    if arrows.stage.round:
        return frames
    nearest = geometry.nearest_angle(angles, geometry.follow_arrow(arrows.stage.matrix, angles))
    # A step of under half a degree would never leave its frame.
    nudged = frames + np.sign(arrows.split.sideways).astype(int)
    following = np.where(nearest == frames, nudged, nearest) % len(angles)
    following[arrows.exact] = arrows.exact
    return following


def _last(following: Positions) -> Positions:
    """For each frame, the one in which following the arrow ends."""
    last = following
    for _doubling in range(len(following).bit_length()):
        last = last[last]
    return last


def _stops(frame: int, following: Positions) -> list[int]:
    stops = [frame]
    while following[stops[-1]] not in stops:
        stops.append(int(following[stops[-1]]))
    return stops[1:]


def _verdict(arrows: Arrows, frame: int) -> str:
    if arrows.stage.round:
        return _("The cloud is round, so C only stretches v, wherever it points.")
    if frame in arrows.exact:
        return _(
            "Nothing is sideways, so C only stretches v. This is {component}.",
            component=pc(arrows.exact.index(frame) % 2),
        )
    if arrows.split.sideways[frame] > 0:
        return _("To keep more variance, turn v anticlockwise.")
    return _("To keep more variance, turn v clockwise.")
