"""The playground's picture, built afresh from the points at every move."""

from collections.abc import Sequence

import numpy as np

from pca_core import Analysis, Array, geometry

from ..model.board import FEWEST_POINTS, MOST_POINTS, SIZE, Board
from ..writing import palette
from ..writing.numerals import eigenvalue_name, percent
from . import marks
from .marks import INK, Canvas, Spec, says
from .rectangles import signed_rectangles

MOVE_PATH = "playground/move"
TICKS = [(value, str(value)) for value in range(0, SIZE + 1, 2)]


def playground(
    board: Board, result: Analysis | None, words: Sequence[Spec], **context: object
) -> Canvas:
    """`words` end the readout. Every move carries `context` back."""
    points, groups = board.points[:, :2], board.points[:, 2].astype(int)
    looks = [palette.GROUPS[0][0], palette.GROUPS[1][0]] if groups.any() else [palette.POINT]
    reach = [-0.4, SIZE + 0.4]
    drawn = _geometry(points, result) if result else []
    return marks.canvas(
        "Points to drag, with their mean, rectangles, ellipse and axes, and the scores plot.",
        id=board.identity,
        handles={
            "label": "Point",
            "points": board.points.tolist(),
            "answered": board.answered,
            "ask": MOVE_PATH,
            "context": {"id": board.identity, "axes": board.axes, **context},
            "colours": looks,
            "bounds": [0, SIZE],
            "count": [FEWEST_POINTS, MOST_POINTS],
        },
        panels=[
            marks.panel(
                "main", reach, reach, drawn, equal=True, titles=["x", "y"], ticks=[TICKS, TICKS]
            ),
            _scores(result, groups, looks),
        ],
        readout=[*(_numbers(result) if result else []), *words],
        buttons=[
            {"label": "Add a point", "add": [SIZE / 2, SIZE / 2]},
            {"label": "Remove one", "remove": True},
        ],
    )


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
            marks.label([mean + arrow + 0.75 * way], f"PC{component + 1}", colour),
        ]
    return [*drawn, marks.dots([mean], INK, 8)]


def _scores(result: Analysis | None, groups: np.ndarray, looks: list[str]) -> Spec:
    drawn: list[Spec] = []
    wide, high = (3.0, 1.9) if result and result.scale else (4.8, 3.0)
    if result:
        scores = geometry.in_plane(result.scores)
        wide, high = np.maximum([wide, high], 1.1 * np.abs(scores).max(axis=0))
        drawn = [
            marks.path([[-99, 0], [99, 0]], palette.component(0), 1),
            marks.path([[0, -99], [0, 99]], palette.component(1), 1),
            *(
                marks.dots(scores[groups == group], colour, 6, symbol=palette.GROUPS[group][1])
                for group, colour in enumerate(looks)
            ),
        ]
    titles = ["PC1 score", "PC2 score"]
    return marks.panel("side", [-wide, wide], [-high, high], drawn, equal=True, titles=titles)


def _numbers(result: Analysis) -> list[Spec]:
    """Fixed decimals, so that the digits hold still while they change."""
    values = np.append(result.eigenvalues, 0.0)[:2]  # two points have only one
    return [
        says("The mean is ({:.2f}, {:.2f}).".format(*result.mean)),
        marks.matrix([f"{cell:z6.3f}".replace("-", "−") for cell in result.covariance.flat]),
        *(
            says(
                f"{eigenvalue_name(component)} = {value:.3f} ({percent(value / values.sum())})",
                palette.component(component),
            )
            for component, value in enumerate(values)
        ),
    ]
