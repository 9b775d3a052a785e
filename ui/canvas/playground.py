"""The playground's picture, built afresh from the points at every move."""

from collections.abc import Sequence

import numpy as np

from pca_core import Analysis, Array, geometry

from ..model.board import FEWEST_POINTS, GROUP_NAMES, MOST_POINTS, SIZE, Board
from ..writing import digits, palette
from ..writing.language import _, current
from ..writing.numerals import eigenvalue_name, fixed, percent, series, vector
from ..writing.text import pc
from . import marks
from .marks import INK, Canvas, Spec, says
from .rectangles import signed_rectangles

MOVE_PATH = "playground/move"


def playground(
    board: Board, result: Analysis | None, words: Sequence[Spec], **context: object
) -> Canvas:
    """`words` end the readout. Every move carries `context` back."""
    points, groups = board.points[:, :2], board.points[:, 2].astype(int)
    looks = palette.GROUPS[:2] if board.grouped else [(palette.POINT, "circle")]
    reach = [-0.4, SIZE + 0.4]
    ticks = [(value, digits.count(value)) for value in range(0, SIZE + 1, 2)]
    drawn = _geometry(points, result) if result else []
    if board.grouped:  # the handles are the dots, so these only make the legend
        for name, (colour, symbol) in zip(GROUP_NAMES, looks, strict=True):
            drawn.append(
                marks.dots([], colour, 1, symbol=symbol, name=_("group {name}", name=name))
            )
    carried = {"id": board.identity, "axes": board.axes, "grouped": board.grouped}
    carried["lang"] = current().code
    return marks.canvas(
        _("Points to drag, with their mean, rectangles, ellipse and axes, and the scores plot."),
        id=board.identity,
        handles={
            "label": _("Point {number}"),  # the browser fills in these places
            "place": series(["{x}", "{y}"]),
            "decimal": digits.separators()[0],
            "points": board.points.tolist(),
            "answered": board.answered,
            "ask": MOVE_PATH,
            "context": carried | context,
            "colours": [colour for colour, _symbol in looks],
            "bounds": [0, SIZE],
            "count": [FEWEST_POINTS, GROUP_NAMES, MOST_POINTS],
        },
        panels=[
            marks.panel(
                "main", reach, reach, drawn, equal=True, titles=["x", "y"], ticks=[ticks, ticks]
            ),
            _scores(result, groups, looks),
        ],
        readout=[*(_numbers(result) if result else []), *words],
        buttons=[*_adding(board.grouped), {"label": _("Remove one"), "remove": True}],
    )


def _adding(grouped: bool) -> list[Spec]:
    labels = [_("Add to {group}", group=name) for name in GROUP_NAMES]
    return [
        {"label": label, "add": [SIZE / 2, SIZE / 2, group]}
        for group, label in enumerate(labels if grouped else [_("Add a point")])
    ]


def _geometry(points: Array, result: Analysis) -> list[Spec]:
    mean, unit = result.mean, result.unit
    drawn = [
        *signed_rectangles(points, mean),
        marks.path(mean + geometry.ellipse(result.covariance, 48) * unit, palette.GUIDE, 1.5),
    ]
    arrows, directions = geometry.axis_arrows(result).T * unit, result.eigenvectors.T * unit
    for component, (arrow, way) in enumerate(zip(arrows, directions, strict=True)):
        colour, way = palette.component(component), way / np.linalg.norm(way)
        drawn += [
            marks.path([mean - 15 * way, mean + 15 * way], colour, 1, dash=True),
            marks.arrow([mean, mean + arrow], colour, 3.5),
            marks.label([mean + arrow + 0.75 * way], pc(component), colour),
        ]
    return [*drawn, marks.dots([mean], INK, 8)]


def _scores(result: Analysis | None, groups: np.ndarray, looks: Sequence[tuple[str, str]]) -> Spec:
    drawn: list[Spec] = []
    wide, high = (3.0, 1.9) if result and result.scale else (4.8, 3.0)
    if result:
        scores = geometry.in_plane(result.scores)
        wide, high = np.maximum([wide, high], 1.1 * np.abs(scores).max(axis=0))
        drawn = [
            marks.path([[-99, 0], [99, 0]], palette.component(0), 1),
            marks.path([[0, -99], [0, 99]], palette.component(1), 1),
            *(
                marks.dots(scores[groups == group], colour, 6, symbol=symbol)
                for group, (colour, symbol) in enumerate(looks)
            ),
        ]
    titles = [_("PC1 score"), _("PC2 score")]
    return marks.panel("side", [-wide, wide], [-high, high], drawn, equal=True, titles=titles)


def _numbers(result: Analysis) -> list[Spec]:
    """Fixed decimals, so that the digits hold still while they change."""
    values = np.append(result.eigenvalues, 0.0)[:2]  # two points have only one
    shares = np.append(result.explained_variance_ratio, 0.0)[:2]
    return [
        says(_("The mean is {point}.", point=vector(fixed(mean, 2) for mean in result.mean))),
        marks.matrix([fixed(cell, 3).rjust(6) for cell in result.covariance.flat]),
        *(
            says(
                f"{eigenvalue_name(component)} = {fixed(value, 3)} ({percent(share)})",
                palette.component(component),
            )
            for component, (value, share) in enumerate(zip(values, shares, strict=True))
        ),
    ]
