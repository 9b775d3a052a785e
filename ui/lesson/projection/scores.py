"""The same five steps on all the columns, which arrive at the map of the first screen."""

import numpy as np

from pca_core import geometry, interpretation, steps

from ...figures.base import Figure, ring
from ...figures.stacked_tables import Part, shaded, stacked_tables, written
from ...model.study import Pair, Study, cached_on_study
from ...writing.blocks import Block, Table, Working
from ...writing.language import N_, _
from ...writing.numerals import factor, number, reading, weight, written_sum
from ...writing.text import labelled, pc, sentences
from .. import controls
from ..card import Card, Formula, Opening
from ..plotting import plots
from ..plotting.components import kept_and_lost
from ..plotting.score_map import own_axes, score_map
from ..plotting.two_columns import two_columns
from ..scene import Scene

SHOWN_ROWS, SHOWN_COLUMNS = 2, 6
LISTED_ROWS, LISTED_COMPONENTS = 20, 8


@cached_on_study
def scores(study: Study, pair: Pair, k: int, row: int | None) -> Card:
    result, shown = study.result, min(2, study.components)
    over = [] if row is None else [ring(geometry.in_plane(result.scores[row]))]
    figure, about = score_map(study, axes=own_axes(study), over=over)
    if study.columns > 2:
        question = _("What if we use all {count} columns?", count=study.columns)
        same = _(
            "We take the same steps, only with larger tables. The dashed frames mark what you "
            "worked with: our two columns and their matrix."
        )
        finding = _(
            "This is the map from the first screen. **From now on, PC1 means the best line through "
            "all {count} columns.** Its variance is {value}, while the PC1 of our two columns had "
            "{before}.",
            count=study.columns,
            value=number(result.eigenvalues[0]),
            before=number(two_columns(study, pair).stage.values[0]),
        )
    else:
        question = _("How do the steps lead to the map?")
        same = _("Here are the steps that you took. A table with more columns needs no others.")
        finding = _(
            "This is the map from the first screen. With only two columns, it is the same cloud, "
            "turned or mirrored so that PC1 is horizontal."
        )
    return Card(
        question=question,
        pictures=[figure],
        opening=Opening(
            _four_steps(study, pair), _("Step 5: project the rows"), _("Show steps 1 to 4 again")
        ),
        before=[
            same,
            _(
                "An eigenvector has one number for each column, called a **weight**. To get a "
                "row's score, we multiply its values from step 2 by the weights, and add up."
            ),
        ],
        prompt=_("Steps 1 to 4 are done. What will the rows look like on the new axes?"),
        finding=finding,
        caveat=plots.tie_note(result, range(2)),
        after=[
            _(
                "Each dot stands at its row's scores. For example, {row} has a score of {score} "
                "on PC1. The map keeps {share} of the total variance.",
                row=study.row_name(row or 0),
                score=_score(study, row or 0, 0),
                share=kept_and_lost(study, shown)[0],
            )
        ],
        caption=about,
        formula=score_formula(),
        arithmetic=dot_products(study, max(k, shown), row or 0),
        code=[steps.standardize, steps.covariance, steps.eigendecompose, steps.project],
        more=[_scores(study, max(k, shown), row)],
    )


def _four_steps(study: Study, pair: Pair) -> Figure:
    """The first rows of the table and of its z-scores, the matrix, and two eigenvectors."""
    result, others = study.result, [c for c in study.prominent(SHOWN_COLUMNS) if c not in pair]
    columns = [*pair, *others][:SHOWN_COLUMNS]
    rows, names = first_rows(study, SHOWN_ROWS), [study.names[column] for column in columns]
    raw, z = (table[: len(rows), columns] for table in (study.data.matrix, result.standardized))
    matrix = interpretation.covariance_of(result, columns)
    vectors = result.eigenvectors[columns, :2].T
    ours, corner = ((len(rows), 2), (2, 2)) if study.columns > 2 else (None, None)
    spreads, stds = result.spreads[columns], result.std[columns]
    if study.columns > len(columns):
        first = _("1 · The table ({shown} of {all} columns)", shown=len(columns), all=study.columns)
    else:
        first = _("1 · The table (first rows)") if study.rows > len(rows) else _("1 · The table")
    parts = [
        Part(first, rows, 0 * raw, [list(map(reading, row, stds)) for row in raw], ours),
        Part(
            _("2 · The z-scores") if result.scale else _("2 · The centred values"),
            *(rows, shaded(z), written(z, spreads), ours),
        ),
        Part(
            _("3 · The covariance matrix"),
            *(names, shaded(matrix), written(matrix, np.outer(spreads, spreads)), corner),
        ),
        Part(
            _("4 · The first eigenvectors") if study.components > 2 else _("4 · The eigenvectors"),
            [f"{pc(at)}, λ={number(result.eigenvalues[at], 3)}" for at in range(len(vectors))],
            vectors,
            written(vectors, 1),
        ),
    ]
    description = _(
        "Four tables, one under another: the data, its values after step 2, their covariance "
        "matrix and its eigenvectors."
    )
    return stacked_tables(description, names, parts)


def first_rows(study: Study, count: int) -> list[str]:
    places = study.data.rows[:count]
    return study.short_names(places) or study.names_in_table(places)


def score_formula() -> Formula:
    return Formula(
        r"\begin{gathered} t = z \cdot v = z_1 v_1 + \dots + z_p v_p \\[4pt]"
        r" T = Z\,V_k \end{gathered}",
        _(
            "Here t is a score, z is one row after step 2, and v is an eigenvector. Vₖ has the "
            "first k eigenvectors as its columns, so the table T holds the scores of all the rows "
            "at once."
        ),
    )


def dot_products(study: Study, k: int, row: int) -> list[Block]:
    result = study.result

    def lines(component: int) -> list[str]:
        def term(at: int) -> str:
            z = number(result.standardized[row, at], 3, beside=result.spreads[at])
            return f"{factor(z)}\u00a0×\u00a0{factor(weight(result.eigenvectors[at, component]))}"

        total = written_sum(term, study.columns, most=6)
        return [labelled(pc(component), total), f"= **{_score(study, row, component)}**"]

    return [
        _(
            "For {row}, we multiply each value from step 2 by its weight, and add up.",
            row=study.row_name(row),
        ),
        Working([line for component in range(min(k, 2)) for line in lines(component)]),
        _(plots.ROUNDED),
    ]


def _score(study: Study, row: int, component: int) -> str:
    spread = np.sqrt(study.result.eigenvalues[component])
    return number(study.result.scores[row, component], beside=spread)


def _scores(study: Study, k: int, row: int | None) -> Table:
    start = (row or 0) // LISTED_ROWS * LISTED_ROWS
    listed, shown = range(start, min(start + LISTED_ROWS, study.rows)), min(k, LISTED_COMPONENTS)
    rows = [
        [label, *(_score(study, at, component) for component in range(shown))]
        for at, label in zip(listed, study.row_labels(listed), strict=True)
    ]
    about = [_("These are the scores.")]
    if len(listed) < study.rows:
        about.append(_("You see {shown} of the {all} rows.", shown=len(listed), all=study.rows))
    if shown < k:
        about.append(_("You see {shown} of the {all} components.", shown=shown, all=k))
    header = [_("row"), *map(pc, range(shown))]
    return Table(sentences(*about), header, rows, marked=None if row is None else row - start)


SCENE = Scene(
    "scores",
    N_("All the columns"),
    lambda study, view: scores(study, view.pair, view.k, view.ringed),
    for_arithmetic=[controls.row],
    downloads={"pca-scores.csv": N_("Download the scores")},
)
