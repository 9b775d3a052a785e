"""For your lab: Hotelling's T² against the squared residual Q, and the columns behind a row."""

import numpy as np

from pca_core import interpretation, sampling

from ...figures.bars import Series, column_bars
from ...figures.base import Figure, titled
from ...figures.unusual import COLOURS
from ...model.study import Study, cached_on_study
from ...model.view import View
from ...writing import text
from ...writing.blocks import Block, Working
from ...writing.language import N_, _
from ...writing.numerals import factor, number, percent, reading, written_sum
from .. import controls
from ..card import Card, Formula
from ..plotting import plots
from ..scene import Scene
from . import far_rows

MOST_BARS = 6
T2, Q = 0, 1


@cached_on_study
def unusual(study: Study, k: int, row: int) -> Card:
    picture, caption = far_rows.figure(study, k, row)
    bars, reason = _behind(study, k, row)
    table = far_rows.table(study, k)
    return Card(
        question=_("Which rows are unusual, and why?"),
        pictures=[picture, bars],
        before=[
            _(
                "The kept components make a map. A row with a large **T²** lies far along it: it "
                "follows the usual pattern, but to an extreme. A row with a large **Q** lies far "
                "off it: it breaks the pattern."
            )
        ],
        how=_("Click a dot to see the columns behind it."),
        finding=far_rows.finding(study, k),
        caveat=far_rows.caveat(study, k),
        after=[reason],
        caption=caption,
        formula=Formula(
            r"T^2 = \sum_{j \le k} \frac{t_j^2}{\lambda_j} \qquad Q = \sum_{j > k} t_j^2",
            _(
                "t are the row's scores, and λ are the eigenvalues. So Hotelling's T² adds up the "
                "squared z-scores on the kept components, and Q is the squared distance from the "
                "row to its reconstruction."
            ),
        ),
        arithmetic=_by_hand(study, k, row),
        code=[interpretation.unusual_rows, interpretation.columns_behind],
        more=[
            table or "",
            _(
                "Each limit is the value that 95% of the rows stay under, if the data has a normal "
                "distribution. Both come from beta distributions, because these rows also helped "
                "to find the components. Programs that use F or χ² give other limits, above all "
                "for few rows. Set a row aside only for a reason that you can give in your report."
            ),
        ],
    )


def _behind(study: Study, k: int, row: int) -> tuple[Figure, str]:
    """Bars and words for the measure on which the row is further out; both, if it passes both."""
    rows, count = far_rows.measured(study, k), far_rows.measured_count(study, k)
    shares = interpretation.columns_behind(study.result, count, row).shares
    main = int(rows.excess[row].argmax())
    shown = [T2, Q] if rows.far_along[row] and rows.far_off[row] else [main]
    columns = sampling.largest(shares[:, shown].max(axis=1), MOST_BARS)
    titles = _("share of its T²"), _("share of its Q")
    series = [
        Series(
            titles[at], shares[columns, at], list(map(percent, shares[columns, at])), COLOURS[at]
        )
        for at in shown
    ]
    name = text.for_chart(study.row_names([row])[0], 36)
    bars = column_bars(
        _("Bars of the columns that add most to the ringed row's T² or Q."),
        [study.names[column] for column in columns],
        name if len(shown) > 1 else titles[main],
        *series,
    )
    if len(shown) == 1:
        layout = bars.layout | titled(name) | {"margin": bars.layout["margin"] | {"t": 46}}
        bars = Figure(bars.description, bars.traces, layout)
    if rows.excess[row, main] < 1e-12:
        return bars, _("{row} lies at the mean of every column.", row=study.row_name(row))
    return bars, _reason(study, count, row, int(shares[:, main].argmax()), main)


def _reason(study: Study, k: int, row: int, column: int, measure: int) -> str:
    result, value = study.result, study.data.matrix[row, column]
    other = result.mean[column] if measure == T2 else result.reconstruct(k, row)[column]
    spread = 10 * min(result.std[column], 10 * abs(value - other) or np.inf)
    places = {
        "row": study.row_name(row),
        "column": study.name(column),
        "value": reading(value, spread),
        "other": reading(other, spread),
    }
    if measure == T2:
        return _(
            "For {row}, no column adds more to T² than {column}. Its value is {value}, where the "
            "mean is {other}.",
            **places,
        )
    return _(
        "For {row}, no column adds more to Q than {column}. Its value is {value}, where the map "
        "expects {other}.",
        **places,
    )


def _by_hand(study: Study, k: int, row: int) -> list[Block]:
    rows, count = far_rows.measured(study, k), far_rows.measured_count(study, k)
    scores, values = study.result.scores[row], study.result.eigenvalues
    others = int(np.count_nonzero(values)) - count

    def square(at: int) -> str:
        return f"{factor(number(scores[at], 4, values[at] ** 0.5))}²"

    t2 = written_sum(lambda at: f"{square(at)} / {factor(number(values[at]))}", count, most=4)
    found: list[Block] = [
        _(
            "For the T² of {row}, we divide each kept score's square by its eigenvalue.",
            row=study.row_name(row),
        ),
        Working([t2, f"= **{number(rows.t2[row], 4, rows.t2_limit)}**"]),
    ]
    if others:
        q = written_sum(lambda at: square(count + at), others, most=4)
        found += [
            _("For Q, we add up the squares of its other scores."),
            Working([q, f"= **{number(rows.q[row], 4, rows.q_limit)}**"]),
        ]
    return [*found, _(plots.ROUNDED)]


def _row(study: Study, view: View) -> int:
    return far_rows.furthest(study, view.k)[0] if view.chosen_row is None else view.chosen_row


def _choosing(study: Study, view: View) -> list[controls.Control]:
    row, aside = _row(study, view), study.choices.aside
    without = {"aside": tuple(sorted({*aside, int(study.data.rows[row]) + 1})), "row": None}
    found = [
        *controls.row(study, view, row),
        controls.Button("aside-this", _("Set this row aside"), without),
    ]
    if aside:
        found.append(controls.Button("aside-none", _("Bring all back"), {"aside": ()}))
    label = _("Add the plot to my results")
    return [*found, controls.Switch("unusual", label, view.unusual, controls.setting("unusual"))]


SCENE = Scene(
    "unusual",
    N_("Unusual rows"),
    lambda study, view: unusual(study, view.k, _row(study, view)),
    [controls.kept, _choosing],
    on_pick=lambda study, view, number: {"row": int(number)},
    part="tool",
    variants="k",
)
