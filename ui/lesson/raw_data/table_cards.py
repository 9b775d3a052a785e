"""Step 1: look at the data."""

import math

import numpy as np

from pca_core import CONVENTIONS, sampling, steps

from ...canvas.guessing import guess_the_direction
from ...figures.base import ring, segments
from ...figures.pairs import scatter_matrix
from ...model.drawn_rows import as_text
from ...model.study import Pair, Study, cached_on_study
from ...model.view import View
from ...writing import palette
from ...writing.blocks import Table, Working
from ...writing.language import _
from ...writing.numerals import factor, number, percent, reading, written_sum
from ...writing.text import counted, name
from .. import controls
from ..card import Card, Formula
from ..plotting import plots, scatter
from ..plotting.two_columns import two_columns

TABLE_ROWS, TABLE_COLUMNS = 12, 40
LISTED_FEATURES, PAIRED_FEATURES = 30, 4


@cached_on_study
def table(study: Study, row: int) -> Table:
    """The stretch of the table that holds a row."""
    whole, place = study.data.table, int(study.data.rows[row])
    start = place - place % TABLE_ROWS
    part = whole.iloc[start : start + TABLE_ROWS, :TABLE_COLUMNS]
    columns = [as_text(part[column], blank="") for column in part.columns]
    rows = [
        [str(start + offset + 1), *(name(cell, 30) for cell in cells)]
        for offset, cells in enumerate(zip(*columns, strict=True))
    ]
    about = [study.origin.reason]
    if len(part) < len(whole):
        about.append(f"These are rows {start + 1:,} to {start + len(part):,} of {len(whole):,}.")
    if whole.shape[1] > TABLE_COLUMNS:
        about.append(f"You see the first {TABLE_COLUMNS} of {whole.shape[1]:,} columns.")
    header = ["row", *(name(column, 30) for column in part.columns)]
    return Table(" ".join(about).strip() or "This is the table as it was read.", header, rows)


@cached_on_study
def data(study: Study, row: int) -> Card:
    noun, (rows, columns) = study.origin.noun, study.data.table.shape
    thing = "one thing that was measured" if noun == "row" else f"one {noun}"
    others = (
        "The other columns can name or colour the dots in a picture, but they play no part in "
        "the calculation."
    )
    return Card(
        question="What does PCA start from?",
        pictures=[table(study, row)],
        before=[
            f"PCA starts from a table. Each row is {thing}, and is called an **observation**. "
            "Each column of numbers that we analyse is called a **feature**."
        ],
        task="Scroll down to check how the table was read, or to choose other features.",
        finding=(
            f"We will work with {study.rows:,} "
            + (f"of the {rows:,} " if study.rows < rows else "")
            + f"observations and with {study.columns:,} features."
        ),
        after=[others if columns > study.columns else ""],
        onward=(
            "Patterns are easier to see in a picture than in a table, so we will draw two of the "
            "features next."
        ),
        formula=Formula(
            r"X = \begin{pmatrix} x_{11} & \cdots & x_{1p} \\ \vdots & & \vdots \\"
            r" x_{n1} & \cdots & x_{np} \end{pmatrix}",
            "A table of numbers is also called a **matrix**. Ours is X, and it has "
            f"n = {study.rows:,} rows and p = {study.columns:,} columns.",
        ),
    )


@cached_on_study
def guess(study: Study, pair: Pair) -> Card:
    two, noun = two_columns(study, pair), study.origin.noun
    unit = study.result.unit[two.columns]
    names = [study.names[column] for column in pair]
    return Card(
        question="Which way does this cloud of dots stretch?",
        pictures=[guess_the_direction(two.stage, study.result.mean[two.columns], unit, names)],
        before=[
            f"Each dot is one {noun}. We go across by its {study.name(pair[0])} and up by its "
            f"{study.name(pair[1])}. Together the dots form a **cloud**.",
            f"Suppose that you could keep only one number for each {noun}. You might lay a ruler "
            "through the cloud and note how far along it each dot lies. Which way would you lay "
            "it, so that the dots stay as far apart as they can?",
        ],
        task="Drag the line to where you would lay the ruler. Lock your guess, then press Reveal.",
        prompt="Lay a ruler through the cloud so that the dots spread out along it. Which way?",
        finding=(
            "A ruler along the length of the cloud keeps the dots furthest apart. Finding that "
            "direction is the heart of PCA."
        ),
        caveat=scatter.round_cloud(two),
        onward="Your eye can do this for two columns. PCA can do it for thousands.",
        caption=plots.sample_note(study, two.drawn),
    )


@cached_on_study
def cloud(study: Study, pair: Pair, row: int | None) -> Card:
    two, plot = two_columns(study, pair), scatter.raw(study, pair)
    values = study.data.matrix[row or 0, list(pair)]
    x, y = (f"{value:.15g}" for value in values)
    return Card(
        question="What does PCA find in a cloud?",
        pictures=[plot.figure(over=[] if row is None else [ring(values)])],
        before=[
            "PCA draws new axes through the middle of the cloud. They are called the **principal "
            "axes**, or **principal components**. The first, PC1, points the way in which the "
            "dots spread most. The second, PC2, stands at a right angle to it and takes the rest.",
        ],
        task="Choose other columns, and watch the axes follow the cloud." * (study.columns > 2),
        finding=(
            f"For these two columns, PC1 holds {percent(two.shares[0])} of the variation, and PC2 "
            f"holds {percent(two.shares[1])}. The more PC1 holds, the less we lose by keeping "
            "only PC1."
        ),
        caveat=scatter.round_cloud(two),
        onward=(
            "The next steps show how PCA works these arrows out. First we need to say exactly "
            "what “the middle” and “spread” mean."
        ),
        caption=plot.caption,
        arithmetic=[
            f"The dot with a ring round it is {study.row_name(row or 0)}. Two of its cells say "
            "where it sits:",
            Working([f"across: {study.name(pair[0])} = {x}", f"up: {study.name(pair[1])} = {y}"]),
        ],
    )


@cached_on_study
def spreads(study: Study, pair: Pair) -> Card:
    result, plot = study.result, scatter.raw(study, pair)
    centre, reach = result.mean[list(pair)], np.diag(result.std[list(pair)])
    cross = segments(centre - reach, centre + reach, palette.NEGATIVE, 4)
    column, ddof = pair[0], CONVENTIONS[result.convention].std_ddof
    (mean, std), (other_mean, other_std) = (mean_and_std(study, c) for c in pair)

    def value(row: int) -> str:
        return reading(study.data.matrix[row, column], result.std[column])

    total = written_sum(lambda row: factor(value(row)), study.rows, most=12)
    squares = written_sum(lambda row: f"({value(row)} − {factor(mean)})²", study.rows, most=5)
    variance = number(result.std[column] ** 2)
    return Card(
        question="Where is the middle, and how far do the dots spread?",
        pictures=[plot.figure(over=[cross], axes=False)],
        before=[
            "The middle of a column is its **mean**. Its spread is measured by the **standard "
            "deviation**, which you can think of as a typical distance from the mean.",
            "The cross sits at the two means. Each of its arms is one standard deviation long.",
        ],
        finding=(
            f"For {study.name(pair[0])}, the mean is {mean} and the standard deviation is {std}. "
            f"For {study.name(pair[1])}, they are {other_mean} and {other_std}."
        ),
        onward="So far we have looked at one pair of columns. Could we simply look at every pair?",
        caption=plots.sample_note(study, two_columns(study, pair).drawn),
        formula=Formula(
            r"\bar x = \frac{\sum_i x_i}{n} \qquad s = \sqrt{\frac{\sum_i (x_i - \bar x)^2}"
            + ("{n - 1}}" if ddof else "{n}}"),
            "Here x̄ is the mean, s is the standard deviation and n is the number of rows. The "
            "sign Σ tells you to add up over all the rows."
            + " Step 3 explains why we divide by n − 1."
            * ddof,
        ),
        arithmetic=[
            f"Let us work out both numbers for {study.name(column)}.",
            Working(
                [
                    f"mean = ({total}) / {study.rows:,}",
                    f"= **{mean}**",
                    f"variance = ({squares}) / {study.rows - ddof:,}",
                    f"= {variance}",
                    f"standard deviation = √{variance} = **{std}**",
                ]
            ),
            plots.ROUNDED,
        ],
        code=[steps.center, steps.variance],
        more=[_summaries(study)],
    )


def mean_and_std(study: Study, column: int) -> tuple[str, str]:
    std = study.result.std[column]
    return reading(study.result.mean[column], std), number(std)


def _summaries(study: Study) -> Table:
    listed = range(min(study.columns, LISTED_FEATURES))
    which = "every feature" if len(listed) == study.columns else f"the first {len(listed)} features"
    rows = [[study.name(column), *mean_and_std(study, column)] for column in listed]
    header = ["feature", "mean", "standard deviation"]
    return Table(f"Here are the same two numbers for {which}.", header, rows)


@cached_on_study
def pairs(study: Study) -> Card:
    # The columns that weigh most in PC1 are the ones that overlap most.
    weights = np.abs(study.result.eigenvectors[:, 0])
    columns = sorted(sampling.largest(weights, PAIRED_FEATURES).tolist())
    drawn = plots.drawn_rows_for(study, tuple(columns), panels=math.comb(len(columns), 2))
    points = study.data.matrix[drawn.rows[:, None], columns]
    count = math.comb(study.columns, 2)
    chosen = f"You see the pairs of {len(columns)} of the {study.columns:,} features. "
    return Card(
        question="Why not just look at every pair of columns?",
        pictures=[scatter_matrix(points, drawn, [study.names[c] for c in columns])],
        before=[
            "This grid has one small scatter plot for each pair of columns. It gets out of hand "
            "quickly: ten columns make 45 pairs, and a hundred make 4,950."
        ],
        task="Find the plot whose dots come closest to a sloping line." * (count > 1),
        finding=(
            "With two features there is only one pair, so here a single picture shows everything."
            if count == 1
            else f"Our {study.columns:,} features make {counted(count, 'pair')}, and each plot "
            "leaves the other features out."
        ),
        after=[
            "When a cloud is narrow and sloping, its two columns tell much the same story: if "
            "you know one, you can guess the other."
        ],
        onward="PCA uses such overlap to say nearly as much with fewer columns.",
        caption=chosen * (len(columns) < study.columns) + plots.sample_note(study, drawn),
    )


def go_to_row(study: Study, view: View) -> list[controls.Control]:
    long = len(study.data.table) > TABLE_ROWS
    return controls.row(study, view, label=_("Go to row")) if long else []
