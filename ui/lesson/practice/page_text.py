"""A practice problem's table, picture and answers so far."""

from collections.abc import Sequence

import numpy as np

from pca_core import analyze, exercises

from ...figures.base import Figure
from ...figures.cloud import cloud
from ...model.drawn_rows import DrawnRows
from ...writing.blocks import Table, Working
from ...writing.language import N_, _
from ...writing.numerals import count
from ..plotting.plots import axes_in
from .questions import Question

RULES = N_(
    "You are going to do a whole PCA of these five rows by hand. The columns x and y share a "
    "unit, so we centre them but do not scale them."
)


def table(problem: exercises.Problem) -> Table:
    rows = [list(map(count, [at, *point])) for at, point in enumerate(problem.points.tolist(), 1)]
    # A problem's number is a name to type in, so it has no separator between thousands.
    caption = _("The data of problem {number}", number=str(problem.number))
    return Table(caption, [_("row"), "x", "y"], rows)


def answers(solved: Sequence[Question]) -> Working:
    return Working(
        [_("✓ {title}: **{answer}**", title=each.title, answer=each.answer) for each in solved]
    )


def picture(problem: exercises.Problem, sign: int | None) -> Figure:
    """The points, and their axes once the student has found PC1 with this sign."""
    points = problem.points.astype(float)
    names = [_("row {number}", number=row + 1) for row in range(len(points))]
    axes = None
    if sign:
        result = analyze(points, scale=False).flip([0] if sign < 0 else [])
        axes = axes_in(result, [0, 1], 2)._replace(centre=result.mean)
    drawn = DrawnRows(np.arange(len(points)), names, [])
    return cloud(_("A scatter plot of the problem's five rows."), points, drawn, ["x", "y"], axes)
