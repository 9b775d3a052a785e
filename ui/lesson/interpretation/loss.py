"""Step 6: what k components lose, row by row."""

import numpy as np

from pca_core import Array, interpretation, sampling, steps

from ...figures.bars import Series, column_bars
from ...figures.base import Figure
from ...figures.tiles import Tile, tiles
from ...model.pixels import Pixels, pixels_of
from ...model.study import Study, cached_on_study
from ...model.view import View
from ...writing import palette
from ...writing.blocks import Block, Table, Working
from ...writing.language import N_, _, ngettext
from ...writing.numerals import degrees, factor, number, percent, reading, weight, written_sum
from ...writing.text import sentences
from .. import controls
from ..card import Card, Formula
from ..plotting import plots
from ..plotting.components import kept_and_lost, rebuilt_exactly, true_misses
from ..scene import Scene

MOST_BARS, WORST_ROWS = 8, 5


@cached_on_study
def _worst(study: Study, k: int) -> interpretation.WorstRows:
    return interpretation.worst_rows(study.result, k, WORST_ROWS)


def worst_row(study: Study, k: int) -> int:
    if study.result.eigenvalues[k:].any():
        return int(_worst(study, k).rows[0])
    return int(np.argmax(true_misses(study, k)))


def first_row(study: Study) -> int:
    """The row that the map shows worst. It stays on show while k changes, so as to compare."""
    return worst_row(study, 2 if study.components > 2 else 1)


@cached_on_study
def reconstruction(study: Study, k: int, row: int | None) -> Card:
    result = study.result
    row = first_row(study) if row is None else row
    original, rebuilt = study.data.matrix[row], result.reconstruct(k, row)
    misses = np.abs(original - rebuilt) / result.std
    column = int(np.argmax(misses))
    was, now = (_value(study, values, column) for values in (original, rebuilt))
    exact = was == now and not true_misses(study, k)[row]
    if was == now and not exact:  # the miss lies in later digits
        miss_size = abs(original[column] - rebuilt[column])
        was, now = (reading(values[column], 100 * miss_size) for values in (original, rebuilt))
    measurable = bool(result.eigenvalues[k:].any())

    if pixels := pixels_of(study):
        picture, notes = _sharpening(study, pixels, k, row), []
        how = _("The pictures show one row, rebuilt from more and more components.")
    else:
        picture = _bars(study, k, row, sorted(sampling.largest(misses, MOST_BARS).tolist()))
        how = _("Grey bars are one row's true values, and gold bars are its reconstruction.")
        notes = [_("Each bar starts at its column's mean, and is drawn in standard deviations.")]
        if (rebuilt < -1e-9 * result.std)[original >= 0].any():
            notes.append(_("A rebuilt value is only an estimate, so it can fall below zero."))
        if study.columns > MOST_BARS:
            notes.append(_("These are the {count} columns with the worst misses.", count=MOST_BARS))
    if exact:
        miss = _("The row in the picture is rebuilt exactly.")
    else:
        miss = _(
            "For the row in the picture, the worst miss is in {column}: {now} instead of {was}.",
            column=study.name(column),
            now=now,
            was=was,
        )
    return Card(
        question=_("What do we lose by keeping only a few components?"),
        pictures=[picture],
        before=[
            _(
                "A summary fits some rows better than others. To see how well it fits one row, we "
                "rebuild that row from its first k scores. The result is its **reconstruction**."
            ),
            how,
        ],
        task=_("Change k. How close is the rebuilt row to the true one?")
        if study.components > 1
        else "",
        prompt=_("How close is the rebuilt row to the true one?"),
        finding=_finding(study, k),
        after=[] if rebuilt_exactly(study, k) else [miss],
        onward=_("You can now read a PCA. When should you use one?"),
        caption=sentences(_("The picture shows {row}.", row=study.row_name(row)), *notes),
        formula=rebuilding_formula(study),
        arithmetic=[
            _(
                "We rebuild {column} for {row}. We multiply scores by weights, and then undo "
                "step 2.",
                column=study.name(column),
                row=study.row_name(row),
            ),
            Working([*_rebuilding(study, k, row, column), f"= **{now}**"]),
            _(plots.ROUNDED),
        ],
        code=[steps.reconstruct, interpretation.squared_errors, interpretation.turn_without_row],
        more=_worst_rows(study, k) if measurable else [],
    )


def _finding(study: Study, k: int) -> str:
    if rebuilt_exactly(study, k):
        return ngettext(
            "With {count} component nothing is lost: every row is rebuilt exactly.",
            "With {count} components nothing is lost: every row is rebuilt exactly.",
            k,
        )
    worst = study.row_name(worst_row(study, k))
    if not study.result.eigenvalues[k:].any():
        return _(
            "The variance that is lost is too small a share to measure, but {row} is not rebuilt "
            "exactly. This happens when a few values are far larger than all the others.",
            row=worst,
        )
    return sentences(
        ngettext(
            "Keeping {count} component loses {share} of the variance.",
            "Keeping {count} components loses {share} of the variance.",
            k,
            share=kept_and_lost(study, k)[1],
        ),
        _("No row is rebuilt worse than {row}.", row=worst),
    )


def rebuilding_formula(study: Study) -> Formula:
    legend = _("Here t are the row's scores, v are the column's weights, and x̄ is its mean.")
    if not study.result.scale:
        return Formula(r"\hat x = \bar x + (t_1 v_1 + \dots + t_k v_k)", legend)
    return Formula(
        r"\hat x = \bar x + s\,(t_1 v_1 + \dots + t_k v_k)",
        sentences(legend, _("Multiplying by its standard deviation s undoes the scaling.")),
    )


@cached_on_study
def influence(study: Study, row: int) -> tuple[float | None, str]:
    """How far PC1 turns without a row, and that in words."""
    turn = interpretation.turn_without_row(study.data.matrix, study.result, row)
    if interpretation.tied(study.result, 0):
        return turn, _("PC1 ties with another direction already, so no turn can be measured.")
    if turn is None:
        return turn, _("Without this row, no single direction has the most variance.")
    angle, diagonal = np.degrees(turn), study.result.scale and study.columns == 2
    if diagonal and angle > 89.95:
        return turn, _(
            "Without this row the correlation changes sign, so PC1 turns by 90°, from one "
            "diagonal to the other."
        )
    if diagonal and angle < 0.05:
        return turn, _(
            "Without this row PC1 does not turn, because two standardized columns hold it on a "
            "diagonal."
        )
    if angle < 0.05:
        return turn, _("If we leave this row out and redo every step, PC1 turns by less than 0.1°.")
    return turn, _(
        "If we leave this row out and redo every step, PC1 turns by {angle}.", angle=degrees(turn)
    )


def _value(study: Study, row: Array, column: int) -> str:
    """With one digit fewer than a mean gets, since a rebuilt value is only an estimate."""
    return reading(row[column], 10 * study.result.std[column])


def _bars(study: Study, k: int, row: int, columns: list[int]) -> Figure:
    result = study.result
    series = [
        Series(
            label,
            ((values - result.mean) / result.std)[columns],
            [_value(study, values, column) for column in columns],
            colour,
        )
        for label, values, colour in (
            (_("true value"), study.data.matrix[row], palette.POINT),
            (_("rebuilt with k = {k}", k=k), result.reconstruct(k, row), palette.POSITIVE),
        )
    ]
    names = [study.names[column] for column in columns]
    description = _("Bars of one row's values beside their reconstruction.")
    return column_bars(description, names, _("below or above the column's mean"), *series)


def _sharpening(study: Study, pixels: Pixels, k: int, row: int) -> Figure:
    counts = sorted({min(count, study.components) for count in (1, 2, 4, 8, 16, 32, k)})
    rebuilt = [
        Tile(
            f"<b>k = {count}</b>" if count == k else f"k = {count}",
            pixels.picture(study.result.reconstruct(count, row)),
        )
        for count in counts
    ]
    original = Tile(_("original"), pixels.picture(study.data.matrix[row]))
    return tiles(_("One picture, rebuilt from more and more components."), [*rebuilt, original])


def _rebuilding(study: Study, k: int, row: int, column: int) -> list[str]:
    result = study.result
    scores, weights = result.scores[row], result.eigenvectors[column]

    def term(at: int) -> str:
        score = number(scores[at], beside=result.eigenvalues[at] ** 0.5)
        return f"{factor(score)} × {factor(weight(weights[at]))}"

    mixed = steps.reconstruct(scores[None], weights[None], k)[0, 0]
    total = number(mixed, beside=result.spreads[column])
    stretch = f"{number(result.std[column])} × " if result.scale else ""
    mean = reading(result.mean[column], result.std[column])
    return [written_sum(term, k, most=4), f"= {total}", f"{mean} + {stretch}{factor(total)}"]


def _worst_rows(study: Study, k: int) -> list[Block]:
    worst = _worst(study, k)
    rows = [
        [label, number(distance, beside=worst.distances[0]), percent(share)]
        for label, distance, share in zip(
            study.row_labels(worst.rows), worst.distances, worst.shares, strict=True
        )
    ]
    caption = _(
        "These rows lie furthest from their reconstruction, measured in the values from step 2. "
        "To see the analysis without one, go to “Set rows aside”."
    )
    first = int(worst.rows[0])
    return [
        Table(caption, [_("row"), _("distance"), _("share of all that is lost")], rows),
        sentences(
            _("How much does {row} pull on PC1?", row=study.row_name(first)),
            influence(study, first)[1],
        ),
    ]


def row_on_show(study: Study, view: View) -> list[controls.Control]:
    return controls.row(study, view, first_row(study) if view.chosen_row is None else None)


SCENE = Scene(
    "lost",
    N_("What is lost?"),
    lambda study, view: reconstruction(study, view.k, view.chosen_row),
    [controls.kept, row_on_show],
    variants="k",
)
