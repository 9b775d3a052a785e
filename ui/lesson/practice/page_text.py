"""A practice problem's table, picture and answers so far."""

from collections.abc import Sequence

import numpy as np

from pca_core import analyze, exercises

from ...figures.base import Figure
from ...figures.cloud import cloud
from ...model.drawn_rows import DrawnRows
from ...visit.homework import Homework
from ...writing.blocks import Table, Working
from ..plotting.plots import axes_in
from .questions import Question

RULES = (
    "You are going to do a whole PCA of these five rows by hand. The columns x and y share a "
    "unit, so we centre them but do not scale them."
)
NOT_AN_EXAM = (
    "These problems are for practice and not for an exam, because anyone can open the solutions."
)


def table(problem: exercises.Problem) -> Table:
    rows = [[str(at + 1), *map(str, point)] for at, point in enumerate(problem.points)]
    return Table(f"The data of problem {problem.number}", ["row", "x", "y"], rows)


def answers(solved: Sequence[Question]) -> Working:
    return Working([f"✓ {question.title}: **{question.answer}**" for question in solved])


def picture(homework: Homework) -> Figure:
    """The points, and their axes once the student has found PC1."""
    points = homework.problem.points.astype(float)
    drawn = DrawnRows(np.arange(len(points)), [f"row {row + 1}" for row in range(len(points))], [])
    axes = None
    if "pc1" in homework.answered:
        result = analyze(points, scale=False)
        result = result.flip([0] if homework.sign < 0 else [])
        axes = axes_in(result, [0, 1], 2)._replace(centre=result.mean)
    return cloud("A scatter plot of the problem's five rows.", points, drawn, ["x", "y"], axes)
