"""One question for each step. Its answer is computed from the current data."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from pca_core import arithmetic, geometry, interpretation

from ..figures.base import Figure, line
from ..model.study import Pair, Study, cached_on_study
from ..writing import palette
from ..writing.blocks import Heading
from ..writing.numerals import number, percent, weight
from .card import Card, Choice, Quiz
from .interpretation import meaning
from .plotting import plots, scatter
from .plotting.two_columns import caption, two_columns
from .raw_data.table_cards import mean_and_std
from .recaps import RECAPS


def _asking(
    question: str,
    before: str,
    picture: Figure,
    caption: str,
    choices: list[Choice],
    right: int,
    answer: str,
) -> Card:
    return Card(question, [picture], answer, [before], caption=caption, quiz=Quiz(choices, right))


def _raw_dots(study: Study, pair: Pair) -> tuple[Figure, str]:
    note = plots.sample_note(study, two_columns(study, pair).drawn)
    return scatter.raw(study, pair).figure(axes=False), note


def within_one_deviation(study: Study, pair: Pair) -> Card:
    share, noun = interpretation.share_within_one_std(study.result, pair[0]), study.origin.noun
    right = (share >= 0.5) + (share > 0.8)
    plot, (mean, std) = scatter.raw(study, pair), mean_and_std(study, pair[0])
    heights = plot.points[:, 1].min(), plot.points[:, 1].max()
    upright = np.array([[study.result.mean[pair[0]], height] for height in heights])
    return _asking(
        f"How many {noun}s lie within one standard deviation of the mean?",
        f"Look at {study.name(pair[0])}, which runs across the picture. Its mean is {mean}, where "
        f"the grey line stands, and its standard deviation is {std}.",
        plot.figure([line(upright, palette.GUIDE, 2)], axes=False),
        plots.sample_note(study, plot.drawn),
        [
            Choice(
                "Under half",
                "That happens when most of the dots lie far out on either side, with few near the "
                "mean. Here more of them are close to it.",
            ),
            Choice(
                "From half to 80%",
                "That is a good guess for most columns, but this one has "
                + ("more dots near its mean." if right == 2 else "few dots near its mean."),
            ),
            Choice(
                "Over 80%",
                "A standard deviation is a typical distance, and not the largest one. Here a fair "
                "number of dots lie further out.",
            ),
        ],
        right,
        f"Here it is {round(share * study.rows):,} of the {study.rows:,}, or {percent(share)}. "
        "For a bell-shaped column it is about 68%.",
    )


def change_of_unit(study: Study, pair: Pair) -> Card:
    result = study.result
    column = min(pair, key=lambda column: result.std[column])
    stretch = np.where(np.arange(study.columns) == column, 1000.0, 1.0)
    before, after = (
        interpretation.variance_shares(result, result.scale, factors)[column]
        for factors in (1.0, stretch)
    )
    return _asking(
        "What does a change of unit do to a column's share of the variance?",
        f"Suppose that we write {study.name(column)} in a much smaller unit, so that its numbers "
        "become 1,000 times larger. Then we "
        + ("standardize the data." if result.scale else "centre the data, without scaling it."),
        *_raw_dots(study, pair),
        [
            Choice(
                "Its share shrinks",
                "The unit is smaller, but the numbers are larger, and so are their distances from "
                "the mean.",
            ),
            Choice(
                "Its share stays the same",
                "That would be true if we scaled the columns. Centring alone does not undo a unit.",
            ),
            Choice(
                "Its share grows",
                "That would be true without scaling. But the standard deviation that we divide by "
                "becomes 1,000 times larger too.",
            ),
        ],
        right=1 if result.scale else 2,
        answer=(
            f"It stays at {percent(after)}, because dividing by the standard deviation cancels "
            "the unit."
            if result.scale
            else f"Its variance becomes a million times larger, so its share goes from "
            f"{percent(before)} to {percent(after)}."
        ),
    )


def stretched_covariance(study: Study, pair: Pair) -> Card:
    two = two_columns(study, pair)
    block = two.stage.matrix
    before, after = (
        number(matrix[0, 1], beside=arithmetic.largest_covariance(block))
        for matrix in (block, geometry.in_units(block, np.array([1.0, -2.0])))
    )
    return _asking(
        "What happens to the covariance if we stretch the cloud and turn it upside down?",
        f"The covariance of these two columns is {before}. Suppose that we multiply every "
        f"deviation in {study.name(pair[1])} by −2.",
        scatter.prepared(study, pair).figure(axes=False),
        plots.sample_note(study, two.drawn),
        [
            Choice(
                "It stays the same",
                "Think of the rectangles. Each becomes twice as tall, and gold swaps with violet.",
            ),
            Choice(
                "It becomes four times as large",
                "That is what happens to the variance, where both sides of each square are "
                "stretched. Here only one side of each rectangle is.",
            ),
            Choice(
                "It doubles and changes its sign",
                "Each rectangle does just that. But here they cancel exactly, before and after.",
            ),
        ],
        right=0 if before == after else 2,
        answer=f"Every product is multiplied by −2, and so is their sum. That makes it {after}.",
    )


def halfway_line(study: Study, pair: Pair) -> Card:
    two, plot = two_columns(study, pair), scatter.prepared(study, pair)
    stage, angle = two.stage, two.stage.best + np.pi / 4
    ends = np.outer([-0.6, 0.6], geometry.direction(angle)) * stage.radius
    flat = stage.values[1] == 0
    return _asking(
        "How much variance does a line keep if it lies halfway between PC1 and PC2?",
        f"For these two columns, the variance is {number(stage.values[0])} along PC1 and "
        f"{number(stage.values[1])} along PC2. The grey line lies halfway between them.",
        plot.figure([line(ends, palette.GUIDE, 2.5, "dash")]),
        plot.caption,
        [
            Choice(
                "The sum of the two",
                "The sum is all the variance that there is, and only PC1 can keep all of it here."
                if flat
                else "The sum is all the variance that there is. No line can keep more than PC1.",
            ),
            Choice("The average of the two", ""),
            Choice(
                "Less than either",
                "With two columns, PC2 is the worst line that there is. No other line keeps less.",
            ),
        ],
        right=1,
        answer=(
            f"It keeps {number(float(geometry.variance_along(stage.matrix, angle)))}. As the line "
            "turns from PC1 to PC2, the variance moves smoothly from the first eigenvalue to the "
            "second."
        ),
    )


def covariance_of_scores(study: Study, pair: Pair) -> Card:
    two, plot = two_columns(study, pair), scatter.prepared(study, pair)
    block = two.stage.matrix
    return _asking(
        "What is the covariance of the scores on PC1 and PC2?",
        "These two columns have a covariance of "
        f"{number(block[0, 1], beside=arithmetic.largest_covariance(block))}. Suppose that we turn "
        "the cloud until PC1 lies flat, and work the covariance out again.",
        plot.figure(),
        caption(study, two),
        [
            Choice(
                "It is negative",
                "Then the turned cloud would still slope down, and a line that sloped with it "
                "would keep more variance than PC1. No line does.",
            ),
            Choice("It is zero", ""),
            Choice(
                "It is positive",
                "Then the turned cloud would still slope up, so we would not have finished "
                "turning. A covariance depends on the axes, and we have changed them.",
            ),
        ],
        right=1,
        answer=(
            "It is zero for any data. Once PC1 lies flat, the cloud has no lean left, so no "
            "component overlaps with another in the way that the columns can."
        ),
    )


def reading_a_weight(study: Study, pair: Pair) -> Card:
    weights, noun = study.result.eigenvectors[:, 0], study.origin.noun
    # A large negative weight makes the better question, if there is one.
    column = int(np.argmin(weights))
    if weights[column] > -np.abs(weights).max() / 2:
        column = int(np.argmax(np.abs(weights)))
    bars = meaning.recipe(study, 0).pictures[0]
    assert isinstance(bars, Figure)
    return _asking(
        "What does one weight tell us about a score?",
        f"The bars show the weights of PC1. Suppose that a new {noun} is higher than an old one in "
        f"{study.name(column)}, and the same in all else. How does its score on PC1 compare?",
        bars,
        "",
        [
            Choice(
                "It is higher",
                "That would be true for a positive weight. Look at which way this column's bar "
                "points.",
            ),
            Choice(
                "It is the same",
                "That would be true for a weight of 0. This column has one of the longest bars.",
            ),
            Choice(
                "It is lower",
                "That would be true for a negative weight. Look at which way this column's bar "
                "points.",
            ),
        ],
        right=0 if weights[column] > 0 else 2,
        answer=(
            f"A score adds up weights times values, and this column's weight is "
            f"{weight(weights[column])}. So a higher value "
            f"{'raises' if weights[column] > 0 else 'lowers'} the score."
        ),
    )


QUESTIONS: dict[str, Callable[[Study, Pair], Card]] = {
    "raw_data": within_one_deviation,
    "standardization": change_of_unit,
    "covariance": stretched_covariance,
    "eigendecomposition": halfway_line,
    "projection": covariance_of_scores,
    "interpretation": reading_a_weight,
}


@cached_on_study
def prediction(study: Study, step: str, pair: Pair) -> Card:
    return replace(QUESTIONS[step](study, pair), after=[Heading("What we now know"), *RECAPS[step]])
