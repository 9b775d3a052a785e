"""A side trip: the mean and the standard deviation, worked out."""

import numpy as np

from pca_core import CONVENTIONS, steps

from ...figures.base import segments
from ...model.study import Pair, Study, cached_on_study
from ...writing import palette
from ...writing.blocks import Block, Table, Working
from ...writing.language import N_, _
from ...writing.numerals import count, factor, number, reading, written_sum
from ...writing.text import sentences
from .. import controls
from ..card import Card, Formula
from ..plotting import plots, scatter
from ..scene import Scene

LISTED_FEATURES = 30


@cached_on_study
def spreads(study: Study, pair: Pair) -> Card:
    result, plot = study.result, scatter.raw(study, pair)
    centre, reach = result.mean[list(pair)], np.diag(result.std[list(pair)])
    cross = segments(centre - reach, centre + reach, palette.NEGATIVE, 4)
    ddof = CONVENTIONS[result.convention].std_ddof
    return Card(
        question=_("Where is the middle, and how far do the dots spread?"),
        pictures=[plot.figure(over=[cross], axes=False)],
        before=[
            _(
                "The middle of a column is its **mean**. Its spread is measured by the **standard "
                "deviation**, which you can think of as a typical distance from the mean."
            ),
            _("The cross lies at the two means. Each of its arms is one standard deviation long."),
        ],
        finding=sentences(*(_summary(study, column) for column in pair)),
        after=[
            _(
                "In a bell-shaped column, about two rows in three lie within one standard "
                "deviation of the mean."
            )
        ],
        caption=plot.caption,
        formula=Formula(
            r"\bar x = \frac{\sum_i x_i}{n} \qquad s = \sqrt{\frac{\sum_i (x_i - \bar x)^2}"
            + ("{n - 1}}" if ddof else "{n}}"),
            sentences(
                _(
                    "Here x̄ is the mean, s is the standard deviation and n is the number of "
                    "rows. The sign Σ tells you to add up over all the rows."
                ),
                _("Step 3 explains why we divide by n − 1.") if ddof else "",
            ),
        ),
        arithmetic=_working(study, pair[0], ddof),
        code=[steps.center, steps.variance],
        more=[_summaries(study)],
    )


def mean_and_std(study: Study, column: int) -> tuple[str, str]:
    std = study.result.std[column]
    return reading(study.result.mean[column], std), number(std)


def _summary(study: Study, column: int) -> str:
    mean, std = mean_and_std(study, column)
    return _(
        "For {column}, the mean is {mean} and the standard deviation is {std}.",
        column=study.name(column),
        mean=mean,
        std=std,
    )


def _working(study: Study, column: int, ddof: int) -> list[Block]:
    spread, (mean, std) = study.result.std[column], mean_and_std(study, column)

    def value(row: int) -> str:
        return reading(study.data.matrix[row, column], spread)

    total = written_sum(lambda row: factor(value(row)), study.rows, most=12)
    squares = written_sum(lambda row: f"({value(row)} − {factor(mean)})²", study.rows, most=5)
    return [
        _("Let us work out both numbers for {column}.", column=study.name(column)),
        Working(
            [
                _("mean = {sum}", sum=f"({total}) / {count(study.rows)}"),
                f"= **{mean}**",
                _("standard deviation = {sum}", sum=f"√(({squares}) / {count(study.rows - ddof)})"),
                f"= √{number(spread**2)} = **{std}**",
            ]
        ),
        _(plots.ROUNDED),
    ]


def _summaries(study: Study) -> Table:
    listed = range(min(study.columns, LISTED_FEATURES))
    caption = (
        _("Here are the same two numbers for every feature.")
        if len(listed) == study.columns
        else _("Here are the same two numbers for the first {count} features.", count=len(listed))
    )
    rows = [[study.name(column), *mean_and_std(study, column)] for column in listed]
    return Table(caption, [_("feature"), _("mean"), _("standard deviation")], rows)


SCENE = Scene(
    "spreads",
    N_("Means and spreads"),
    lambda study, view: spreads(study, view.pair),
    [controls.pair],
    part="trip",
    invitation=N_("How do we measure the middle and the spread?"),
)
