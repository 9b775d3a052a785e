"""For your lab: who makes a component, and who is shown well by it."""

import numpy as np

from pca_core import Array, interpretation, sampling

from ...figures.bars import Series, column_bars
from ...figures.base import Figure
from ...model.study import Study, cached_on_study
from ...model.view import View
from ...writing import palette
from ...writing.blocks import Block, Working
from ...writing.numerals import factor, number, percent, weight
from .. import controls
from ..card import Card, Formula
from ..plotting import plots

MOST_BARS = 6


@cached_on_study
def who_makes(study: Study, component: int, row: int | None) -> Card:
    """The arithmetic is that of `row`, by default the one that contributes most."""
    result, title = study.result, f"PC{component + 1}"
    made = interpretation.contributions(result, [component])
    rows, columns = made.rows[:, 0], made.columns[:, 0]
    top, heaviest = int(np.argmax(rows)), int(np.argmax(columns))
    if result.eigenvalues[component]:
        finding = (
            f"No column gives more to {title} than {study.name(heaviest)}, with "
            f"{percent(columns[heaviest])}, and no row more than {study.row_name(top)}, with "
            f"{percent(rows[top])}. Equal shares would be {percent(1 / study.columns)} and "
            f"{percent(1 / study.rows)}."
        )
    else:
        finding = f"{title} has no variance, so every score is 0 and no row stands out."
    return Card(
        question=f"Who makes {title}?",
        pictures=[_bars(study, component, columns, rows)],
        before=[
            "A **contribution** is the share of a component that one column, or one row, supplies. "
            "Name a component after the columns that give most, and be careful if a single row "
            "makes much of it.",
            "The reverse question is how much of a row or column the component shows. That share "
            "is called **cos²**, and it runs from 0 to 1.",
        ],
        task="Sort the tables below by pressing a heading.",
        finding=finding,
        caveat=plots.tie_note(result, [component]),
        caption="The largest contributions. All columns add up to 100%, and so do all rows.",
        formula=Formula(
            r"\begin{array}{lcc} & \text{contribution} & \cos^2 \\[2pt]"
            r" \text{column} & v^2 & r^2 \\[2pt]"
            r" \text{row} & t^2 / \sum t^2 & t^2 / d^2 \end{array}",
            "v is the column's weight and r its correlation with the scores. t is the row's score, "
            "the sum runs over all rows, and d is the row's distance from the mean after step 2.",
        ),
        arithmetic=_arithmetic(study, component, heaviest, top if row is None else row),
        code=[interpretation.contributions, interpretation.cos2],
    )


def top_row(study: Study, component: int) -> int:
    return int(np.argmax(np.abs(study.result.scores[:, component])))


def _bars(study: Study, component: int, columns: Array, rows: Array) -> Figure:
    """The columns' bars, then a blank line, then the rows'."""
    top_columns, top_rows = (sampling.largest(one, MOST_BARS) for one in (columns, rows))
    called = study.short_names(study.data.rows[top_rows]) or study.row_names(top_rows)
    names = [*(study.names[column] for column in top_columns), "", *called]
    shares = np.concatenate([columns[top_columns], [0], rows[top_rows]])
    part = np.sign(np.arange(len(shares)) - len(top_columns))
    series = [
        Series(
            label,
            np.where(part == side, shares, 0.0),
            [percent(share) * bool(at == side) for share, at in zip(shares, part, strict=True)],
            colour,
        )
        for label, side, colour in (
            ("columns", -1, palette.component(component)),
            ("rows", 1, palette.POINT),
        )
    ]
    description = "Bars of the largest contributions of columns and of rows."
    title = f"contribution to PC{component + 1}"
    return column_bars(description, names, title, *series, side_by_side=False)


def _arithmetic(study: Study, component: int, column: int, row: int) -> list[Block]:
    result = study.result
    if not result.eigenvalues[component]:
        return []
    made = interpretation.contributions(result, [component])
    shown = interpretation.cos2(result, [component])
    scores, spread = result.scores[:, component], result.eigenvalues[component] ** 0.5
    score = factor(number(scores[row], beside=spread))
    distance = number(float(np.linalg.norm(result.standardized[row])), beside=spread)
    own = factor(weight(result.eigenvectors[column, component]))
    link = factor(weight(interpretation.correlations(result, [component])[column, 0]))
    return [
        f"For {study.row_name(row)}, we divide its squared score by the sum of them all, and then "
        "by its squared distance from the mean.",
        Working(
            [
                f"contribution = {score}² / {number(float(scores @ scores))}",
                f"= **{percent(made.rows[row, 0])}**",
                *(
                    ["cos² = **0**, as this row lies at the mean"]
                    if distance == "0"
                    else [f"cos² = {score}² / {distance}²", f"= **{weight(shown.rows[row, 0])}**"]
                ),
            ]
        ),
        f"For {study.name(column)}, we square its weight and its correlation with the scores.",
        Working(
            [
                f"contribution = {own}² = **{percent(made.columns[column, 0])}**",
                f"cos² = {link}² = **{weight(shown.columns[column, 0])}**",
            ]
        ),
        plots.ROUNDED,
    ]


def row_on_show(study: Study, view: View) -> list[controls.Control]:
    return controls.row(
        study, view, top_row(study, view.component) if view.chosen_row is None else None
    )
