"""One question for each step. The data decides which choice is right."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from pca_core import interpretation, sampling, steps

from ..figures.base import Figure, ring
from ..figures.cloud import cloud
from ..numerals import degrees, number, percent, weight
from ..study import Pair, Study, remembered
from . import plots
from .projection import score_plane


class Choice(NamedTuple):
    text: str
    """Never holds users' text: it becomes the label of a button."""
    reason: str
    """Why not this one, for when it is wrong."""


@dataclass(frozen=True, eq=False)
class Prediction:
    question: str
    picture: Figure
    caption: str
    choices: list[Choice]
    right: int
    answer: str


def _points_alone(study: Study, pair: Pair, raw: bool = False) -> tuple[Figure, str]:
    plot = plots.plot(study, pair, raw=raw)
    return plot.figure(axes=False), plots.sample_note(study, plot.crowd)


def within_one_deviation(study: Study, pair: Pair) -> Prediction:
    share = interpretation.share_within_one_std(study.result, pair[0])
    return Prediction(
        f"How many rows have {study.name(pair[0])} within one standard deviation of its mean?",
        *_points_alone(study, pair, raw=True),
        [
            Choice("Under half", "That takes most rows far out, and few in the middle."),
            Choice(
                "From half to 80%", "That is usual for a bell-shaped or an evenly spread column."
            ),
            Choice("Over 80%", "That takes a tight bunch, and a few far rows to widen the spread."),
        ],
        right=(share >= 0.5) + (share > 0.8),
        answer=f"It is {percent(share)} of the rows. A bell-shaped column gives about 68%.",
    )


def change_of_unit(study: Study, pair: Pair) -> Prediction:
    result = study.result
    column = min(pair, key=lambda column: result.std[column])
    stretch = np.where(np.arange(study.columns) == column, 1000.0, 1.0)
    before, after = (
        interpretation.variance_shares(result, result.scale, factors)[column]
        for factors in (1.0, stretch)
    )
    return Prediction(
        f"Multiply {study.name(column)} by 1,000, as from kilograms to grams. What happens to its "
        f"share of the {study.prepared} data's variance?",
        *_points_alone(study, pair, raw=True),
        [
            Choice("It shrinks", "Larger numbers have larger deviations, never smaller ones."),
            Choice("It stays the same", "Only scaling cancels a unit, and scaling is off."),
            Choice("It grows", "It would without scaling, but its standard deviation grows too."),
        ],
        right=1 + int(np.sign(after - before)),
        answer=(
            f"It stays at {percent(after)}: dividing by the standard deviation cancels the unit."
            if result.scale
            else f"Its variance grows a million times, and its share goes from {percent(before)} "
            f"to {percent(after)}."
        ),
    )


def correlation(study: Study, pair: Pair) -> Prediction:
    r = interpretation.as_correlation(interpretation.covariance_of(study.result, pair))[0, 1]
    rounded = round(float(r), 9)
    return Prediction(
        f"What is the correlation of {study.name(pair[0])} and {study.name(pair[1])}?",
        *_points_alone(study, pair),
        [
            Choice("Below −0.5", "For that, the rectangles that subtract must win by far."),
            Choice("From −0.5 to 0.5", "For that, the cloud must have at most a loose slope."),
            Choice("Above 0.5", "For that, the rectangles that add must win by far."),
        ],
        right=(rounded >= -0.5) + (rounded > 0.5),
        answer=f"It is {weight(r)}: the covariance divided by both standard deviations.",
    )


def first_eigenvalue(study: Study, pair: Pair) -> Prediction:
    widest, first = study.result.variances.max(), study.result.eigenvalues[0]
    gain = first / widest - 1
    return Prediction(
        f"No {study.prepared} column has a variance above {number(widest)}. "
        "And the variance along PC1?",
        *_points_alone(study, pair),
        [
            Choice("It is smaller", "Never: a column is a direction too, and PC1 is the best one."),
            Choice(
                "It is the same, within 1%",
                "Here a slanted direction gathers variance from several correlated columns.",
            ),
            Choice(
                "It is over 1% larger",
                "Here the other columns have too little variance in common with it to add much.",
            ),
        ],
        right=1 + int(gain > 0.01),
        answer=f"It is λ₁ = {number(first)}, which is {number(first / widest)} times as much.",
    )


def covariance_of_scores(study: Study, pair: Pair) -> Prediction:
    result = study.result
    before = interpretation.covariance_of(result, pair)
    scores = result.scores[:, :2] @ np.eye(2)[: study.components]
    after = steps.covariance(scores, result.ddof)[0, 1] / result.eigenvalues[0]
    after = round(float(after), 9)
    plot = plots.plot(study, pair)
    covariance = number(before[0, 1], beside=np.sqrt(np.diag(before)).prod())
    reason = "Then a further turn would gain variance, and PC1 would not have been the best line."
    return Prediction(
        f"These two columns have covariance {covariance}. What is the covariance of the scores "
        "on PC1 and PC2?",
        plot.figure(),
        plot.caption,
        [Choice("Negative", reason), Choice("Zero", ""), Choice("Positive", reason)],
        right=1 + int(np.sign(after)),
        answer=(
            f"It is {number(after)}, for any data. The covariance left after turning is the "
            "sideways part of Cv, and an eigenvector has none."
        ),
    )


def influence(study: Study, pair: Pair) -> Prediction:
    result, shown = study.result, min(2, study.components)
    row = int(sampling.largest(np.abs(result.scores[:, 0] * result.scores[:, shown - 1]), 1)[0])
    turn = interpretation.turn_without_row(study.data.matrix, result, row)
    points, crowd, titles = score_plane(study, (0, shown - 1))
    marked = [ring(result.scores[row, :shown] @ np.eye(2)[:shown])]
    description = "The scores plot, with one row ringed."
    return Prediction(
        f"Leave out the ringed row, {study.row_name(row)}, and redo it all. How far does PC1 turn?",
        cloud(description, points, crowd, titles, None, over=marked),
        plots.sample_note(study, crowd),
        [
            Choice("Under 1°", "That takes many rows, or a PC1 far ahead of the other components."),
            Choice(
                "From 1° to 10°", "That takes a row with some pull, but not enough to take over."
            ),
            Choice("Over 10°", "That takes few rows, an outlier, or a near tie for first place."),
            Choice("It has no definite direction", "That takes an exact tie for first place."),
        ],
        right=3 if turn is None else int(np.digitize(np.degrees(turn), [1, 10])),
        answer=(
            "With the row or without it, no single direction has the most variance."
            if turn is None
            else f"It turns by {degrees(turn)}, for one row in {study.rows:,}."
        ),
    )


QUESTIONS: dict[str, Callable[[Study, Pair], Prediction]] = {
    "raw_data": within_one_deviation,
    "standardization": change_of_unit,
    "covariance": correlation,
    "eigendecomposition": first_eigenvalue,
    "projection": covariance_of_scores,
    "interpretation": influence,
}


@remembered
def prediction(study: Study, step: str, pair: Pair) -> Prediction:
    return QUESTIONS[step](study, pair)
