"""Step 6: what k components lose, row by row."""

import numpy as np

from pca_core import interpretation, sampling, steps

from ...figures.bars import Series, column_bars
from ...figures.base import Figure
from ...figures.tiles import Tile, tiles
from ...model.pixels import Pixels, pixels_of
from ...model.study import Study, cached_on_study
from ...model.view import View
from ...writing import palette
from ...writing.blocks import Table, Working
from ...writing.numerals import degrees, factor, number, percent, reading, weight, written_sum
from ...writing.text import counted
from .. import controls
from ..card import Card, Formula
from ..plotting import plots

MOST_BARS, WORST_ROWS = 8, 5


@cached_on_study
def _worst(study: Study, k: int) -> interpretation.WorstRows:
    return interpretation.worst_rows(study.result, k, WORST_ROWS)


def worst_row(study: Study, k: int) -> int:
    return int(_worst(study, k).rows[0])


@cached_on_study
def reconstruction(study: Study, k: int, row: int | None) -> Card:
    """Of a row, by default the one that is rebuilt worst."""
    result, noun = study.result, study.origin.noun
    row = worst_row(study, k) if row is None else row
    original, rebuilt = study.data.matrix[row], result.reconstruct(k, row)
    misses = np.abs(original - rebuilt) / result.std
    column = int(np.argmax(misses))
    was, now = (reading(values[column], result.std[column]) for values in (original, rebuilt))
    lost = result.explained_variance_ratio[k:].sum()

    if pixels := pixels_of(study):
        picture, caption = _sharpening(study, pixels, k, row), ""
        how = "The pictures show one row, rebuilt from more and more components."
    else:
        picture = _bars(study, k, row, sorted(sampling.largest(misses, MOST_BARS).tolist()))
        how = f"Grey bars are one {noun}'s true values, and gold bars are its reconstruction."
        caption = "Each bar starts at its column's mean and is drawn in standard deviations."
        if (rebuilt < 0)[original >= 0].any():
            caption += " A rebuilt value is only an estimate, so it can fall below zero."
        if study.columns > MOST_BARS:
            caption += f" These are the {MOST_BARS} worst rebuilt of {study.columns:,} columns."
    if misses[column] < 1e-9:
        shown = f"The picture shows {study.row_name(row)}, which is rebuilt exactly."
    else:
        shown = (
            f"The picture shows {study.row_name(row)}. Its worst miss is in {study.name(column)}: "
            f"{now} instead of {was}."
        )
    if lost:
        worst = worst_row(study, k)
        finding = (
            f"Keeping {counted(k, 'component')} loses {percent(lost)} of the variance. No {noun} "
            f"is rebuilt worse than {study.row_name(worst)}. {influence(study, worst)[1]}"
        )
    else:
        finding = (
            f"With {counted(k, 'component')} nothing is lost: every {noun} is rebuilt exactly."
        )
    return Card(
        question="What do we lose by keeping only a few?",
        pictures=[picture],
        before=[
            f"A summary suits some {noun}s better than others. To see what one loses, we rebuild "
            f"it from the scores that we kept. {how}"
        ],
        task="Raise k, and watch the loss shrink. Then look at another row.",
        finding=finding,
        after=[shown],
        onward="Components are easiest to see when each row is a picture.",
        caption=caption,
        formula=Formula(
            r"\hat x = \bar x + " + "s" * result.scale + r"\,(t_1 v_1 + \dots + t_k v_k)",
            "t are the row's scores, v are the column's weights, and x̄ is its mean."
            + " s is its standard deviation." * result.scale,
        ),
        arithmetic=[
            f"We rebuild {study.name(column)} for {study.row_name(row)}: scores times weights, "
            "and then step 2 undone.",
            Working([*_rebuilding(study, k, row, column), f"= **{now}**"]),
            plots.ROUNDED,
        ],
        code=[steps.reconstruct, interpretation.squared_errors, interpretation.turn_without_row],
        more=[_worst_rows(study, k)] if lost else [],
    )


@cached_on_study
def influence(study: Study, row: int) -> tuple[float | None, str]:
    """How far PC1 turns without a row, and that in words."""
    turn = interpretation.turn_without_row(study.data.matrix, study.result, row)
    if interpretation.tied(study.result, 0):
        return turn, "PC1 ties with another direction already, so no turn can be measured."
    if turn is None:
        return turn, "Without this row, no single direction has the most variance."
    amount = "less than 0.1°" if np.degrees(turn) < 0.05 else degrees(turn)
    if study.result.scale and study.columns == 2:
        if amount == "90°":
            return turn, (
                "Without this row the correlation changes sign, so PC1 turns by 90°, from one "
                "diagonal to the other."
            )
        if np.degrees(turn) < 0.05:
            return turn, (
                "Without this row PC1 does not turn, because two standardized columns hold it on "
                "a diagonal."
            )
    return turn, f"If we leave this row out and redo every step, PC1 turns by {amount}."


def _bars(study: Study, k: int, row: int, columns: list[int]) -> Figure:
    result = study.result
    series = [
        Series(
            label,
            ((values - result.mean) / result.std)[columns],
            [reading(values[column], result.std[column]) for column in columns],
            colour,
        )
        for label, values, colour in (
            ("true value", study.data.matrix[row], palette.POINT),
            (f"rebuilt with k = {k:,}", result.reconstruct(k, row), palette.POSITIVE),
        )
    ]
    names = [study.names[column] for column in columns]
    description = "Bars of one row's values beside their reconstruction."
    return column_bars(description, names, "below or above the column's mean", *series)


def _sharpening(study: Study, pixels: Pixels, k: int, row: int) -> Figure:
    counts = sorted({min(count, study.components) for count in (1, 2, 4, 8, 16, 32, k)})
    rebuilt = [
        Tile(
            f"<b>k = {count}</b>" if count == k else f"k = {count}",
            pixels.picture(study.result.reconstruct(count, row)),
        )
        for count in counts
    ]
    original = Tile("original", pixels.picture(study.data.matrix[row]))
    return tiles("One picture, rebuilt from more and more components.", [*rebuilt, original])


def _rebuilding(study: Study, k: int, row: int, column: int) -> list[str]:
    result = study.result
    scores, weights = result.scores[row], result.eigenvectors[column]

    def term(at: int) -> str:
        score = number(scores[at], beside=result.eigenvalues[at] ** 0.5)
        return f"{factor(score)} × {factor(weight(weights[at]))}"

    mixed = steps.reconstruct(scores[None], weights[None], k)[0, 0]
    total = number(mixed, beside=result.spreads[column])
    stretch = f"{number(result.std[column])} × " * result.scale
    mean = reading(result.mean[column], result.std[column])
    return [written_sum(term, k, most=4), f"= {total}", f"{mean} + {stretch}{factor(total)}"]


def _worst_rows(study: Study, k: int) -> Table:
    worst = _worst(study, k)
    rows = [
        [label, number(distance, beside=worst.distances[0]), percent(share)]
        for label, distance, share in zip(
            study.row_labels(worst.rows), worst.distances, worst.shares, strict=True
        )
    ]
    caption = (
        f"The rows that lie furthest from their reconstruction, in {study.prepared} values. To "
        "see the analysis without one, go to “Set rows aside”."
    )
    return Table(caption, ["row", "distance", "share of all that is lost"], rows)


def row_on_show(study: Study, view: View) -> list[controls.Control]:
    return controls.row(study, view, worst_row(study, view.k) if view.chosen_row is None else None)
