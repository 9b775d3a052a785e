"""Step 2: centre the columns, and perhaps scale them."""

import numpy as np

from pca_core import interpretation, sampling, steps

from ...canvas.stretching import MOST_LOPSIDED, centre_and_scale
from ...figures.bars import Series, column_bars
from ...model.study import Pair, Study, cached_on_study
from ...writing import palette
from ...writing.blocks import Working
from ...writing.numerals import factor, number, percent, reading, written_sum
from ..card import Card, Formula
from ..plotting import plots
from ..plotting.two_columns import two_columns
from ..raw_data.table_cards import mean_and_std

MOST_BARS = 8


@cached_on_study
def stages(study: Study, pair: Pair, row: int) -> Card:
    result, two = study.result, two_columns(study, pair)
    mean, std = result.mean[two.columns], result.std[two.columns]
    names = [study.names[column] for column in pair]
    unit = result.unit[two.columns]
    lopsided = std.max() > MOST_LOPSIDED * std.min()
    return Card(
        question="How can we compare columns that have different units?",
        pictures=[centre_and_scale(two.stage, mean, std, unit, names)],
        before=[
            "In step 1, each column had its own middle and spread. Now we even those out.",
            "To **centre** a column, subtract its mean. To **scale** it, divide by its standard "
            "deviation. Doing both is called **standardizing**, and the new values are "
            "**z-scores**. A z-score of 2 lies two standard deviations above the mean.",
        ],
        task="Press Centre, and then Scale. Watch the cloud, and the numbers on the axes.",
        prompt="First we subtract each mean. Then we divide by each standard deviation.",
        finding=(
            "Centring slides the cloud and keeps its shape. Scaling stretches or shrinks it "
            "until both "
            "columns have a standard deviation of 1."
        ),
        onward="Scaling can also turn the dashed line, PC1. Next we see why that matters.",
        caption=(
            "Before scaling, the two axes have different scales, or the cloud would look flat. "
            * bool(lopsided)
            + plots.sample_note(study, two.drawn)
        ),
        formula=Formula(
            r"z = \frac{x - \bar x}{s}" if result.scale else r"z = x - \bar x",
            "Here x is one cell, and x̄ is the mean of its column. "
            + ("The column's standard deviation is s. " if result.scale else "Scaling is off. ")
            + "The table of all the new values is called Z.",
        ),
        arithmetic=[
            f"Let us prepare two cells of {study.row_name(row)}.",
            Working([line for column in pair for line in _one_cell(study, row, column)]),
            plots.ROUNDED,
        ],
        code=[steps.standardize, steps.center],
    )


def _one_cell(study: Study, row: int, column: int) -> list[str]:
    result, (mean, std) = study.result, mean_and_std(study, column)
    difference = f"{reading(study.data.matrix[row, column], result.std[column])} − {factor(mean)}"
    z = number(result.standardized[row, column], beside=result.spreads[column])
    working = f"({difference}) / {std}" if result.scale else difference
    return [f"{study.name(column)}: {working}", f"= **{z}**"]


@cached_on_study
def shares(study: Study) -> Card:
    result = study.result
    centred, scaled = (interpretation.variance_shares(result, scale) for scale in (False, True))
    columns = sampling.largest(centred, MOST_BARS)
    widest = int(columns[0])
    series = [
        Series(
            label + (" (in use)" if in_use else ""),
            values[columns],
            [percent(share) for share in values[columns]],
            palette.faded(colour, 1 if in_use else 0.45),
        )
        for label, values, colour, in_use in (
            ("centred only", centred, palette.POSITIVE, not result.scale),
            ("standardized", scaled, palette.NEGATIVE, result.scale),
        )
    ]
    names = [study.names[column] for column in columns]
    description = "Bars of each column's share of the total variance, centred and standardized."
    variances = np.square(result.std)
    total = written_sum(lambda column: number(variances[column]), study.columns)
    first = [percent(study.with_scaling(on).explained_variance_ratio[0]) for on in (False, True)]
    effect = (
        f"PC1 holds {first[0]} either way here, so scaling makes little difference to that share."
        if first[0] == first[1]
        else f"PC1 holds {first[0]} without scaling and {first[1]} with it. A larger share is not "
        "a better result, if it only comes from a column's unit."
    )
    return Card(
        question="Does it matter whether we scale?",
        pictures=[column_bars(description, names, "share of the total variance", *series)],
        before=[
            "PCA measures spread by the **variance**, which is the standard deviation squared. "
            "The larger a column's share of the total variance, the more it influences PCA. "
            "A column can "
            "have large numbers just because its unit is small.",
        ],
        task="Compare the two bars of each column.",
        finding=(
            f"If we only centre, {study.name(widest)} has {percent(centred[widest])} of the "
            f"variance. If we scale too, every column has {percent(scaled[widest])}."
        ),
        after=[
            "So scale when the columns have different units. If they share a unit, centring can "
            "be enough.",
        ],
        onward="Scaling evens out the spreads, but it does not change a column's shape.",
        caption=f"These are the {MOST_BARS} widest of {study.columns:,} columns. "
        * (study.columns > MOST_BARS)
        + effect,
        formula=Formula(
            r"\text{share}_j = \frac{s_j^2}{s_1^2 + \dots + s_p^2}",
            "Each s is the standard deviation of one of the p columns. After scaling, every s is "
            "1, so every share is 1/p.",
        ),
        arithmetic=[
            f"Let us work out the two bars of {study.name(widest)}.",
            Working(
                [
                    f"centred only: {number(variances[widest])} / ({total})",
                    f"= **{percent(centred[widest])}**",
                    f"standardized: 1 / {study.columns:,}",
                    f"= **{percent(scaled[widest])}**",
                ]
            ),
        ],
        code=[interpretation.variance_shares],
    )
