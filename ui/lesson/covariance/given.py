"""The matrix, where it was given and there are no rows behind it to show."""

import numpy as np

from pca_core import analyze_matrix, interpretation

from ...figures.base import Figure
from ...model.study import Pair, Study, cached_on_study
from ...writing.blocks import Block, Working
from ...writing.language import _
from ...writing.numerals import number, percent, weight
from ...writing.text import sentences
from ..card import Card, Formula
from ..plotting import plots


def given(study: Study, heatmap: Figure, cell: Pair, caption: str) -> Card:
    return Card(
        question=_("What does the matrix say about the columns?"),
        pictures=[heatmap],
        before=[
            sentences(
                _("We start at step 3, because you already have the matrix, which we call C."),
                _kind(study),
            )
        ],
        finding=_strongest(study),
        after=[_scaling(study)],
        onward=_("This table is all that PCA needs in order to find its axes."),
        how=_("Click a cell to follow it under [[Arithmetic]]."),
        caption=caption,
        formula=Formula(
            r"r_{ij} = \frac{c_{ij}}{\sqrt{c_{ii}}\,\sqrt{c_{jj}}}",
            _(
                "A correlation r is a covariance c divided by the two standard deviations. Those "
                "are the square roots of the variances on the diagonal."
            ),
        ),
        arithmetic=_to_correlation(study, cell),
        code=[analyze_matrix],
    )


def _kind(study: Study) -> str:
    if study.axes.scale or study.given_as_correlations:
        return _(
            "It is a **correlation matrix**. Each cell lies between −1 and 1, and says how closely "
            "two columns follow a straight line. On the diagonal, each column meets itself."
        )
    return _(
        "It is a **covariance matrix**. The diagonal holds each column's variance. Any other cell "
        "is positive if two columns rise together, and negative if one falls as the other rises."
    )


@cached_on_study
def _strongest(study: Study) -> str:
    pair = interpretation.strongest_pair(study.axes)
    r = interpretation.as_correlation(interpretation.covariance_of(study.axes, pair))[0, 1]
    if r == 0:
        return _("No two columns are correlated, so each column is already a principal axis.")
    names = {"first": study.name(pair[0]), "second": study.name(pair[1]), "r": weight(r)}
    if study.columns == 2:
        return _("The correlation of {first} and {second} is {r}.", **names)
    return _("No correlation is stronger than that of {first} and {second}, {r}.", **names)


def _scaling(study: Study) -> str:
    if study.given_as_correlations:
        return _("Correlations are already standardized, so every column counts the same.")
    if study.axes.scale:
        return _(
            "We have turned your covariances into correlations, so every column counts the same. "
            "Use the switch to go back to them."
        )
    shares = interpretation.variance_shares(study.axes, scale=False)
    return _(
        "{column} has {share} of the total variance, and a column counts by its variance. If the "
        "units differ, use the switch to turn the covariances into correlations.",
        column=study.name(int(np.argmax(shares))),
        share=percent(shares.max()),
    )


def _to_correlation(study: Study, cell: Pair) -> list[Block]:
    block = study.data.matrix[np.ix_(cell, cell)]
    first, second, both = (number(value, 6) for value in (*np.diag(block), block[0, 1]))
    r = interpretation.as_correlation(block)[0, 1]
    return [
        _(
            "The correlation of {first} and {second} comes from three cells of the given matrix.",
            first=study.name(cell[0]),
            second=study.name(cell[1]),
        ),
        Working([f"r = {both} / (√{first} × √{second})", f"= **{weight(r)}**"]),
        _(plots.ROUNDED),
    ]
