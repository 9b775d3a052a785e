"""For your lab: who makes a component, and who is shown well by it."""

from dataclasses import replace

import numpy as np

from pca_core import Array, interpretation, sampling

from ...figures.bars import Series, column_bars
from ...figures.base import Figure
from ...model.study import Study, cached_on_study
from ...model.view import View
from ...writing import palette
from ...writing.blocks import Block, Working
from ...writing.language import N_, _
from ...writing.numerals import factor, number, percent, weight
from ...writing.text import pc
from .. import controls
from ..card import Card, Formula
from ..plotting import plots
from ..scene import Scene
from . import contribution_tables

MOST_BARS = 6


@cached_on_study
def who_makes(study: Study, component: int, row: int | None) -> Card:
    """The arithmetic is that of `row`, by default the one that contributes most."""
    result = study.result
    made = interpretation.contributions(result, [component])
    rows, columns = made.rows[:, 0], made.columns[:, 0]
    top, heaviest = int(np.argmax(rows)), int(np.argmax(columns))
    if result.eigenvalues[component]:
        finding = _(
            "No column gives more to {pc} than {column}, with {of_column}, and no row more than "
            "{row}, with {of_row}. Equal shares would be {per_column} for a column and {per_row} "
            "for a row.",
            pc=pc(component),
            column=study.name(heaviest),
            of_column=percent(columns[heaviest]),
            row=study.row_name(top),
            of_row=percent(rows[top]),
            per_column=percent(1 / study.columns),
            per_row=percent(1 / study.rows),
        )
    else:
        finding = _(
            "{pc} has no variance that we can tell from rounding, so we count every score as 0.",
            pc=pc(component),
        )
    return Card(
        question=_("Which columns and rows make {pc}?", pc=pc(component)),
        pictures=[_bars(study, component, columns, rows)],
        before=[
            _(
                "A **contribution** is the share of a component that one column, or one row, "
                "supplies. Name a component after the columns that give most, and be careful if a "
                "single row makes much of it."
            ),
            _(
                "We can also ask how much of a row or a column the component shows. That share is "
                "called **cos²**, and it runs from 0 to 1."
            ),
        ],
        finding=finding,
        caveat=plots.tie_note(result, [component]),
        after=[_("The tables below have both. Press a heading to sort by it.")],
        caption=_(
            "These are the largest contributions. Those of all the columns add up to 100%, and so "
            "do those of all the rows."
        ),
        formula=Formula(
            r"\begin{gathered} c_j = v_j^2 \qquad (\cos^2)_j = r_j^2 \\"
            r" c_i = \frac{t_i^2}{\sum t^2} \qquad (\cos^2)_i = \frac{t_i^2}{d_i^2} \end{gathered}",
            _(
                "c is the contribution. Column j has the weight v, and the correlation r with the "
                "scores. Row i has the score t, and the distance d from the mean after step 2. The "
                "sum runs over all rows."
            ),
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
            [percent(share) if at == side else "" for share, at in zip(shares, part, strict=True)],
            colour,
        )
        for label, side, colour in (
            (_("columns"), -1, palette.component(component)),
            (_("rows"), 1, palette.POINT),
        )
    ]
    description = _("Bars of the largest contributions of columns and of rows.")
    title = _("contribution to {pc}", pc=pc(component))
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
    r = factor(weight(interpretation.correlations(result, [component])[column, 0]))
    word = _("contribution")
    return [
        _(
            "For {row}, we divide its squared score by the sum of all the squared scores. For "
            "cos², we divide it by the row's squared distance from the mean.",
            row=study.row_name(row),
        ),
        Working(
            [
                f"{word} = {score}² / {number(float(scores @ scores))}",
                f"= **{percent(made.rows[row, 0])}**",
                *(
                    [_("cos² = **0**, because this row lies at the mean")]
                    if distance == "0"
                    else [f"cos² = {score}² / {distance}²", f"= **{weight(shown.rows[row, 0])}**"]
                ),
            ]
        ),
        _(
            "For {column}, we square its weight and its correlation with the scores.",
            column=study.name(column),
        ),
        Working(
            [
                f"{word} = {own}² = **{percent(made.columns[column, 0])}**",
                f"cos² = {r}² = **{weight(shown.columns[column, 0])}**",
            ]
        ),
        _(plots.ROUNDED),
    ]


def row_on_show(study: Study, view: View) -> list[controls.Control]:
    return controls.row(
        study, view, top_row(study, view.component) if view.chosen_row is None else None
    )


def _with_tables(study: Study, view: View) -> Card:
    card = who_makes(study, view.component, view.chosen_row)
    return replace(card, more=contribution_tables.sortable(study, view))


SCENE = Scene(
    "contributions",
    N_("Who makes a component?"),
    _with_tables,
    [controls.component],
    for_arithmetic=[row_on_show],
    downloads={
        "pca-rows.csv": N_("Rows: contributions, cos²"),
        "pca-columns.csv": N_("Columns: contributions, cos²"),
    },
    variants="component",
    part="tool",
)
