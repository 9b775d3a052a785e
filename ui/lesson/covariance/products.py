"""Step 3: how columns vary, alone and together."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from pca_core import Array, arithmetic, interpretation, steps

from ...canvas.rectangles import small_cloud
from ...figures import products
from ...figures.base import Figure, Spec, ring, segments
from ...model.drawn_rows import thinned
from ...model.study import Pair, Study, cached_on_study
from ...writing import palette
from ...writing.blocks import Block, Working
from ...writing.numerals import factor, number, signed, weight, written_sum
from ..card import Card, Formula
from ..plotting import plots, scatter
from ..plotting.two_columns import two_columns

MOST_HEATMAP_COLUMNS = 14
WEAK = 0.1

Deviations = Callable[[int], Array]
"""A row's two deviations."""


@cached_on_study
def variance(study: Study, pair: Pair, row: int | None) -> Card:
    two, plot = two_columns(study, pair), scatter.prepared(study, pair)
    ends, few = thinned(plot.points), study.rows <= 60
    sticks = segments(
        ends * [0, 1], ends, palette.faded(palette.GUIDE, 0.9 if few else 0.35), 2.5 if few else 1
    )
    if two.scaled and study.result.convention == "sklearn":
        note = " It is not quite 1, because scikit-learn scales with n but divides by n − 1 here."
    else:
        note = " Standardizing has made it 1 for every column." * two.scaled
    with_itself = np.full((2, 2), two.stage.matrix[0, 0])
    return Card(
        question="How much does one column vary?",
        pictures=[plot.figure([sticks], _ring(lambda at: two.deviations(study, at), row))],
        before=[
            "Step 2 moved the middle of the cloud to zero. Now we want to describe its shape in "
            "numbers, beginning with its width.",
            "Each grey stick is a **deviation**: it shows how far a dot lies to the left or right "
            "of the mean. We square the deviations, so that the two sides cannot cancel. Then we "
            f"add them up and divide by {plots.divisor(study)[1]}.",
        ],
        finding=(
            f"That gives the **variance**. For {two.prepared} {study.name(pair[0])}, it is "
            f"{number(two.stage.matrix[0, 0])}.{note}"
        ),
        after=[_why_that_divisor(study)],
        onward="Variances tell us how wide and how tall the cloud is, but not which way it leans.",
        caption=plot.caption + plot.thinning_note("sticks"),
        formula=Formula(
            rf"\operatorname{{var}}(x) = \frac{{\sum_i (x_i - \bar x)^2}}{{{_divisor(study)}}}",
            LEGEND,
        ),
        arithmetic=_working(
            study, "variance", lambda at: two.deviations(study, at)[[0, 0]], with_itself, row or 0
        ),
        code=[steps.variance],
    )


@cached_on_study
def rectangles(study: Study, pair: Pair, row: int | None) -> Card:
    two, plot = two_columns(study, pair), scatter.prepared(study, pair)

    def deviations(at: int) -> Array:
        return two.deviations(study, at)

    return Card(
        question="Do two columns rise and fall together?",
        pictures=[_rectangles(plot, _ring(deviations, row), axes=True)],
        before=[
            "To find the direction of a cloud, PCA has to know which way it leans. So we multiply "
            "each dot's two deviations, which gives the area of its rectangle.",
            "A gold rectangle adds, because its dot is above both means or below both. A violet "
            "one subtracts, because its dot is high in one column and low in the other. The "
            f"total, divided by {plots.divisor(study)[0]:,}, is the **covariance**.",
        ],
        task="Compare the gold area with the violet area.",
        finding=_verdict(study, pair, two.stage.matrix),
        after=[_correlation(two.stage.matrix)],
        onward="Next we see how the sign of the covariance goes with the lean.",
        caption=plot.caption + plot.thinning_note("rectangles"),
        formula=Formula(
            r"\operatorname{cov}(x, y) = \frac{\sum_i (x_i - \bar x)(y_i - \bar y)}"
            f"{{{_divisor(study)}}}",
            f"{LEGEND} If y is the same column as x, every rectangle is a square, and we get the "
            "variance again.",
        ),
        arithmetic=_working(study, "covariance", deviations, two.stage.matrix, row or 0),
        code=[steps.covariance],
    )


@cached_on_study
def signs(study: Study, pair: Pair) -> Card:
    plot, ddof = scatter.prepared(study, pair, panels=3), study.result.ddof
    stage = two_columns(study, pair, 3).stage
    deviations, sampled = steps.center(plot.points)[0], ""
    if len(deviations) < study.rows:
        # The sample keeps the extremes, which would give z-scores a covariance above 1.
        spreads = np.sqrt(np.diag(stage.matrix))
        deviations = interpretation.with_spreads(deviations, spreads, ddof)
        sampled = f" We used {len(deviations):,} of the rows, rescaled to the variances of all."
    pictures, values = [], []
    cases = ("Small with small", "Shuffled", "Small with large")
    for case, points in zip(cases, interpretation.rising_shuffled_falling(deviations), strict=True):
        values.append(_written(steps.covariance(points, ddof)))
        title = f"{case}: {values[-1]}"
        pictures.append(small_cloud(title, points, stage.titles, bool(plot.equal)))
    rising, shuffled, falling = values
    return Card(
        question="What do positive, near-zero and negative covariance look like?",
        pictures=pictures,
        before=[
            "All three pictures use the same values of our two columns, but pair them up in "
            "different ways. So the variances are the same in each, and only the lean changes.",
        ],
        finding=(
            f"The cloud that rises has a positive covariance ({rising}), and the one that falls "
            f"has a negative one ({falling}). "
            + (
                "With these few different values, no shuffle came any nearer to 0."
                if shuffled in (rising, falling)
                else f"In the shuffled cloud, the rectangles cancel more fully ({shuffled})."
            )
        ),
        onward="This is why PCA needs the covariance. Next we collect it for every pair.",
        caption=f"We shuffled fifty times, and show the covariance nearest to 0.{sampled}"
        + plot.thinning_note("rectangles"),
    )


@cached_on_study
def matrix(study: Study, cell: Pair, row: int | None) -> Card:
    result = study.result
    columns = sorted({*study.prominent(MOST_HEATMAP_COLUMNS), *cell})
    names = [study.names[column] for column in columns]
    part = interpretation.covariance_of(result, columns)
    block, plot = interpretation.covariance_of(result, cell), scatter.shadows(study, cell)

    def deviations(at: int) -> Array:
        return result.standardized[at, list(cell)]

    some = f"The table shows {len(columns)} of the {study.columns:,} features. "
    return Card(
        question="How do all the pairs fit into one table?",
        pictures=[
            products.heatmap(part, names, columns, cell),
            _rectangles(plot, _ring(deviations, row), axes=False),
        ],
        before=[
            "The **covariance matrix**, C, is a table with one cell for every pair of features. "
            "On its diagonal each feature meets itself, so those cells hold the variances. "
            + _kind_of_matrix(study),
        ],
        task="Click a cell to see its rectangles. Then click its mirror image across the diagonal.",
        finding=_verdict(study, cell, block),
        onward="This one table holds all that PCA needs in order to find its axes.",
        caption=some * (len(columns) < study.columns)
        + plots.sample_note(study, plot.drawn)
        + plot.thinning_note("rectangles"),
        formula=Formula(
            rf"C = \frac{{Z^\mathsf{{T}} Z}}{{{_divisor(study)}}}",
            f"Z is the {study.prepared} data. Zᵀ Z is short for “multiply every column by every "
            "column, row by row, and add up”. Since a × b = b × a, the table is its own mirror "
            "image, or **symmetric**.",
        ),
        arithmetic=_working(study, "cell", deviations, block, row or 0),
        code=[steps.covariance],
    )


def _kind_of_matrix(study: Study) -> str:
    if not study.result.scale:
        return "If we had scaled the columns, every cell would be a correlation."
    if study.result.convention == "sklearn":
        return "It is n / (n − 1) times the correlation matrix, as scikit-learn mixes two divisors."
    return "Here we use the z-scores of all features, so it is also the **correlation matrix**."


def _rectangles(plot: scatter.Plot, over: list[Spec], axes: bool) -> Figure:
    # Here colour means the sign of a rectangle, so the points give theirs up.
    plot = replace(
        plot, drawn=plot.drawn._replace(groups=[], labels=plot.drawn.labels if axes else ())
    )
    opacity = min(1, max(60 / len(plot.points), 0.2))
    figure = plot.figure(products.rectangles(plot.points), over, axes=axes, opacity=opacity)
    return replace(figure, layout=figure.layout | {"barmode": "overlay"})


def _verdict(study: Study, cell: Pair, block: Array) -> str:
    first, second = map(study.name, cell)
    if cell[0] == cell[1]:
        return f"The covariance of {first} with itself is its variance, {number(block[0, 0])}."
    r = interpretation.as_correlation(block)[0, 1]
    if abs(r) < WEAK:
        meaning = "The rectangles nearly cancel, so there is little or no straight-line link."
    elif r > 0:
        meaning = "Gold wins, so where one is high, the other tends to be high too."
    else:
        meaning = "Violet wins, so where one is high, the other tends to be low."
    return f"The covariance of {first} and {second} is {_written(block)}. {meaning}"


def _correlation(block: Array) -> str:
    return (
        "Divided by both standard deviations, it becomes the **correlation**, which always lies "
        f"between −1 and 1. Here that is {weight(interpretation.as_correlation(block)[0, 1])}."
    )


def _written(block: Array) -> str:
    return signed(block[0, 1], 4, beside=arithmetic.largest_covariance(block))


def _working(
    study: Study, what: str, deviations: Deviations, block: Array, row: int
) -> list[Block]:
    spreads, usual = np.sqrt(np.diag(block)), arithmetic.largest_covariance(block)
    divisor = plots.divisor(study)[0]

    def sides(at: int) -> str:
        both = zip(deviations(at), spreads, strict=True)
        return " × ".join(factor(number(side, beside=spread)) for side, spread in both)

    def area(at: int) -> str:
        return number(deviations(at).prod(), beside=usual)

    return [
        "We multiply the deviations row by row, add up the products, and divide.",
        Working(
            [
                f"{study.row_name(row)}: {sides(row)} = {area(row)}",
                f"{what} = ({written_sum(lambda at: factor(area(at)), study.rows, 12)})"
                f" / {divisor:,}",
                f"= {number(block[0, 1] * divisor, 6, usual * divisor)} / {divisor:,}",
                f"= **{_written(block).removeprefix('+')}**",
            ]
        ),
        plots.ROUNDED,
    ]


def _ring(deviations: Deviations, row: int | None) -> list[Spec]:
    return [] if row is None else [ring(deviations(row))]


def _divisor(study: Study) -> str:
    return "n - 1" if study.result.ddof else "n"


def _why_that_divisor(study: Study) -> str:
    if not study.result.ddof:
        return "Dividing by n, the number of rows, gives the plain average of the squares."
    return (
        "Why n − 1, and not the number of rows, n? We took the mean from these same rows, so they "
        "lie a little closer to it than new rows would. The smaller divisor makes up for that."
    )


LEGEND = "A bar over a letter marks a mean, which is 0 after step 2, and n is the number of rows."
