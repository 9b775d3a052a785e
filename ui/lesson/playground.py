"""What the playground says: things to try, and sentences that follow the points."""

from typing import NamedTuple

import numpy as np

from pca_core import Analysis, geometry, interpretation
from pca_core.challenges import CHALLENGES

from ..canvas.marks import Canvas, Spec, says
from ..canvas.playground import playground
from ..model.board import FEWEST_POINTS, Board
from ..writing import palette
from ..writing.challenges import message
from ..writing.language import N_, _, speaking
from ..writing.numerals import degrees
from ..writing.text import sentences

CANCELLED = 0.0005
"""A covariance under this shows as 0.000."""


class Start(NamedTuple):
    title: str
    task: str
    """About the cloud as it starts, so that it stays true wherever the points go."""


STARTS = {
    "positive": Start(
        N_("Positive covariance"),
        N_(
            "This cloud starts out rising. Each point makes a rectangle with the mean. Can you "
            "drag a few points so that PC1 falls?"
        ),
    ),
    "negative": Start(
        N_("Negative covariance"),
        N_(
            "This cloud starts out falling. Each point makes a rectangle with the mean. Can you "
            "drag a few points so that PC1 rises?"
        ),
    ),
    "none": Start(
        N_("No covariance"),
        N_(
            "At the start, the rectangles cancel. Lift a point in the middle, and then one at the "
            "end. Which of them turns PC1 more?"
        ),
    ),
    "outlier": Start(
        N_("One outlier"),
        N_(
            "One point starts far from the rest. Distances are squared, so it pulls very hard on "
            "PC1. Drag it to the others, and watch PC1 swing round."
        ),
    ),
    "round": Start(
        N_("A round cloud"),
        N_(
            "This cloud starts perfectly round, with no direction better than another. Nudge one "
            "point, and see how far the axes swing."
        ),
    ),
    "curve": Start(
        N_("A curve"),
        N_(
            "These points start on a curve, where one number could say how far along each one is. "
            "But PCA has only straight axes, and cannot unbend a curve."
        ),
    ),
    "groups": Start(
        N_("Two groups"),
        N_(
            "At the start, these groups differ only along PC2. If you kept PC1 alone, you would "
            "lose what tells them apart. Can you move them so that PC1 separates them?"
        ),
    ),
}
STANDARDIZED = N_(
    "Once both columns are standardized, the axes lie at 45° in z-scores, unless the covariance "
    "is 0. Here they are drawn over the raw points, so they may not look square to each other."
)
HOW = N_(
    "Click an empty spot to add a point, and double-click a point to remove it. On a keyboard, "
    "Tab to a point and press the arrow keys or Delete."
)


def answer(move: Spec) -> Canvas:
    """The drawing for a move, from the move alone: it carries back the drawing's `context`."""
    board = Board(str(move["id"]), np.zeros((FEWEST_POINTS, 3)))
    board.grouped = bool(move["grouped"])
    board.move(move)
    with speaking(move["lang"]):
        return drawing(board, bool(move["scale"]), move["convention"], move["challenge"])


def drawing(board: Board, scale: bool, convention: str, challenge: str | None) -> Canvas:
    result = board.analysis(scale, convention)
    if challenge:
        progress = CHALLENGES[challenge].check(board.points[:, :2], board.points[:, 2].astype(int))
        verdict = message(challenge, progress)
        done = says(sentences(_("✓ Done."), verdict), palette.COMPONENTS[2])
        words = done if progress.done else says(verdict, plain=True)
    else:
        words = says(_reading(result), plain=True)
    return playground(
        board, result, [words], scale=scale, convention=convention, challenge=challenge
    )


def _reading(result: Analysis | None) -> str:
    if result is None:
        return _("All the points are in one place, so nothing varies. Drag one of them away.")
    if interpretation.tied(result, 0):
        return _(
            "The cloud spreads equally in every direction. No line is better than another, so "
            "the axes are arbitrary."
        )
    covariance = result.covariance[0, 1]
    if abs(covariance) < CANCELLED:
        balance = _("Neither colour outweighs the other, so the covariance is about 0.")
    elif covariance > 0:
        balance = _("The gold rectangles, which add, outweigh the violet, so PC1 rises.")
    else:
        balance = _("The violet rectangles, which subtract, outweigh the gold, so PC1 falls.")
    angle = degrees(geometry.line_angle(result.eigenvectors[:, 0]))
    if result.scale:
        return sentences(balance, _("In z-scores, PC1 lies at {angle}.", angle=angle))
    return sentences(balance, _("PC1 lies at {angle}.", angle=angle))
