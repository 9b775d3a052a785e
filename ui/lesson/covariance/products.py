"""Products of two deviations, drawn as rectangles and added up by hand."""

from dataclasses import replace

import numpy as np

from pca_core import Array, arithmetic, interpretation

from ...figures import products
from ...figures.base import Figure, Spec, ring
from ...model.study import Pair, Study
from ...writing.blocks import Block, Working
from ...writing.language import N_, _
from ...writing.numerals import count, factor, number, written_sum
from ...writing.text import labelled
from ..plotting import plots, scatter

LEGEND = N_("A bar over a letter marks a mean, which is 0 after step 2. There are n rows.")


def with_rectangles(plot: scatter.Plot, over: list[Spec], axes: bool) -> Figure:
    # Here colour means the sign of a rectangle, so the dots give theirs up.
    plot = replace(
        plot, drawn=plot.drawn._replace(groups=[], labels=plot.drawn.labels if axes else ())
    )
    opacity = min(1, max(60 / len(plot.points), 0.2))
    return plot.figure(products.rectangles(plot.points), over, axes=axes, opacity=opacity)


def ring_round(study: Study, cell: Pair, row: int | None) -> list[Spec]:
    return [] if row is None else [ring(study.result.standardized[row, list(cell)])]


def covariance(block: Array) -> str:
    """The covariance in a 2 x 2 matrix, written out."""
    return number(block[0, 1], beside=arithmetic.largest_covariance(block))


def working(study: Study, cell: Pair, row: int) -> list[Block]:
    """The arithmetic of one cell of the covariance matrix."""
    result, divisor = study.result, plots.divisor(study)
    block = interpretation.covariance_of(result, cell)
    spreads, usual = np.sqrt(np.diag(block)), arithmetic.largest_covariance(block)
    sides = zip(result.standardized[row, list(cell)], spreads, strict=True)
    product = " × ".join(factor(number(side, beside=spread)) for side, spread in sides)

    def area(at: int) -> str:
        return number(arithmetic.deviation_product(result, at, cell), beside=usual)

    total = f"({written_sum(lambda at: factor(area(at)), study.rows, 12)}) / {count(divisor)}"
    return [
        _("We multiply the deviations row by row, add up the products, and divide."),
        Working(
            [
                labelled(study.row_name(row), f"{product} = {area(row)}"),
                _("variance = {sum}", sum=total)
                if cell[0] == cell[1]
                else _("covariance = {sum}", sum=total),
                f"= {number(block[0, 1] * divisor, 6, usual * divisor)} / {count(divisor)}",
                f"= **{covariance(block)}**",
            ]
        ),
        _(plots.ROUNDED),
    ]
