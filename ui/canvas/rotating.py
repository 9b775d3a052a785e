"""A pair of axes to turn among the columns' loadings."""

from collections.abc import Sequence

import numpy as np

from pca_core import Array, geometry, interpretation, sampling
from pca_core.sampling import Positions

from ..writing import palette
from ..writing.language import _
from ..writing.numerals import degrees, fixed, percent
from ..writing.text import shorten
from . import marks
from .marks import INK, Canvas, Spec, each, says
from .stage import CLOUD, FULL_LINE, Stage, bar_table
from .turning import HANDLE

MOST_DOTS, MOST_NAMED = 80, 30
COLOURS = palette.GROUPS[0][0], palette.GROUPS[3][0]
SYMBOLS = "circle", "square"


def drawn_columns(rotated: interpretation.Rotated, pair: tuple[int, int]) -> Positions:
    """Those that load most on the two components, the strongest first."""
    return sampling.largest(np.linalg.norm(rotated.loadings[:, pair], axis=1), MOST_DOTS)


def axes_to_turn(
    rotated: interpretation.Rotated,
    pair: tuple[int, int],
    names: Sequence[str],
    axis_names: Sequence[str],
    titles: list[str],
) -> Canvas:
    turning, columns = interpretation.turned_back(rotated, pair), drawn_columns(rotated, pair)
    matrix = turning.points.T @ turning.points
    stage = Stage(turning.points[columns], matrix, np.eye(2), titles)
    angles = np.radians(np.arange(360.0))
    exact = geometry.quarter_turns(turning.best)
    frames = np.rint(np.degrees(exact)).astype(int) % 360
    angles[frames[frames > 0]] = exact[frames > 0]  # the first frame stays unrotated
    best = int(frames[0])

    ours = np.isin(rotated.homes[columns], pair)
    along = [np.abs(geometry.shadows(stage.points, angles + turn)) for turn in (0, np.pi / 2)]
    nearer = along[0] >= along[1]
    both = float(rotated.shares[list(pair)].sum())
    first = geometry.share_along(matrix, angles).clip(0, 1)
    simplicity = interpretation.simplicity(turning, angles)
    top = max(float(simplicity.max()), 0.01)
    curve = np.column_stack([np.degrees(angles) % 90, simplicity / top])

    tables = {
        "on curve": curve[:, None],
        "first bar": bar_table(first),
        "angle": [_("The axes are turned by {angle}.", angle=degrees(angle)) for angle in angles],
        "simplicity": [_("The simplicity is {value}.", value=fixed(one, 3)) for one in simplicity],
    }
    drawn: list[Spec] = [
        marks.dots(CLOUD, palette.POINT, 6, members=np.flatnonzero(~ours), opacity=0.5)
    ]
    for at, (near, shares) in enumerate(((nearer, first), (~nearer, 1 - first))):
        turned, colour, members = angles + at * np.pi / 2, COLOURS[at], each(f"near {at}")
        tables |= {
            f"turn {at}": geometry.rotation(turned),
            f"drop {at}": geometry.projector(turned),
            f"near {at}": [np.flatnonzero(frame & ours).tolist() for frame in near.T],
            f"holds {at}": [
                _("{axis} holds {share}.", axis=axis_names[at], share=percent(both * share))
                for share in shares
            ],
        }
        drawn += [
            marks.path(FULL_LINE, colour, 2.5, map=each(f"turn {at}")),
            marks.links(CLOUD, each(f"drop {at}"), colour, members=members),
            marks.dots(CLOUD, colour, 9, members=members, symbol=SYMBOLS[at]),
            marks.label([[0.95, 0.12]], axis_names[at], colour, map=each(f"turn {at}")),
        ]
    named = np.flatnonzero(ours)[:MOST_NAMED]
    drawn.append(
        marks.names(CLOUD, [shorten(names[at], 18) for at in columns[named]], members=named)
    )
    handle = {"points": HANDLE * geometry.direction(angles), "angles": angles}
    return stage.canvas(
        _(
            "The columns' loadings as dots, with the axes {first} and {second} to turn among them.",
            first=axis_names[0],
            second=axis_names[1],
        ),
        frames=len(angles),
        start=0,
        dial=handle | {"label": _("Axes"), "text": each("angle")},
        acts=[{"go": best, "flags": ["revealed"], "seconds": 2.5}],
        tables=tables,
        panels=[stage.panel(drawn), _curve_panel(curve, top), _shares_bar()],
        readout=[
            says(each("simplicity")),
            says(each("holds 0"), COLOURS[0]),
            says(each("holds 1"), COLOURS[1]),
            says(_("Together they always hold {share}.", share=percent(both)), plain=True),
        ],
        buttons=[
            {"label": _("Let varimax turn them"), "raise": "revealed", "go": best, "seconds": 1.2},
            {"label": _("Turn back"), "go": 0},
        ],
    )


def _curve_panel(curve: Array, top: float) -> Spec:
    """The simplicity against the angle. It repeats after a quarter of a turn."""
    quarter = curve[:90][np.argsort(curve[:90, 0])]
    drawn = [
        marks.dots(each("on curve"), palette.GUIDE, 3, trail=True),
        marks.path(quarter, palette.GUIDE, when="revealed"),
        marks.dots(each("on curve"), INK, 10),
    ]
    across = [(angle, degrees(np.radians(angle))) for angle in (0, 45, 90)]
    return marks.panel(
        *("side", [-3, 96], [-0.06, 1.15], drawn),
        titles=[_("angle of the axes"), _("simplicity")],
        ticks=[across, [(0, "0"), (1, fixed(top, 2))]],
    )


def _shares_bar() -> Spec:
    whole = marks.path([[0, 0], [1, 0]], COLOURS[1], 14, square=True)
    first = marks.path(each("first bar"), COLOURS[0], 14, square=True)
    return marks.panel("bar", [0, 1], [-1, 1], [whole, first])
