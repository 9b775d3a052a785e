"""Covariance as a sum of signed areas."""

from pca_core import Array, interpretation, steps

from ...model.study import Pair, Study, cached_on_study
from ...writing.language import N_, _
from ...writing.numerals import number
from ...writing.text import sentences
from .. import controls
from ..card import Card, Formula
from ..plotting import plots, scatter
from ..plotting.two_columns import two_columns
from ..scene import Scene
from . import products

WEAK = 0.2
"""A correlation below this leaves no slope that the eye can trust."""


@cached_on_study
def rectangles(study: Study, pair: Pair, row: int | None) -> Card:
    block, plot = two_columns(study, pair).stage.matrix, scatter.prepared(study, pair)
    return Card(
        question=_("Do two columns rise and fall together?"),
        pictures=[products.with_rectangles(plot, products.ring_round(study, pair, row), axes=True)],
        before=[
            _(
                "Each dot has two deviations, one in each column. If we multiply them, we get "
                "the area of its rectangle."
            ),
            _(
                "A gold rectangle adds, because its dot is above both means or below both. A "
                "violet one subtracts, because its dot is high in one column and low in the "
                "other. The total, divided by {divisor}, is the **covariance**.",
                divisor=plots.divisor(study),
            ),
            _correlation(study),
        ],
        task=_("Is there more gold or more violet? Guess the sign of the covariance."),
        prompt=_(
            "Multiply each dot's two deviations. Gold areas add, and violet areas subtract. Is "
            "the total positive or negative?"
        ),
        finding=sentences(
            _("The covariance is {covariance}.", covariance=products.covariance(block)),
            _verdict(block),
        ),
        after=[
            _(
                "Here r is {r}. It would be 1 for dots on a rising line, and −1 for dots on a "
                "falling line.",
                r=number(interpretation.as_correlation(block)[0, 1], beside=1),
            )
        ],
        onward=_("Next we put these numbers into one table."),
        caption=plot.thinned_caption,
        formula=Formula(
            r"\operatorname{cov}(x, y) = \frac{\sum_i (x_i - \bar x)(y_i - \bar y)}"
            f"{{{plots.divisor_symbol(study)}}}",
            sentences(
                _(products.LEGEND),
                _(
                    "If y is the same column as x, every rectangle is a square, and we get the "
                    "variance again."
                ),
            ),
        ),
        arithmetic=products.working(study, pair, row or 0),
        code=[steps.covariance],
    )


def _verdict(block: Array) -> str:
    r = interpretation.as_correlation(block)[0, 1]
    if abs(r) < WEAK:
        return _("These two columns have little or no straight-line link.")
    if r > 0:
        return _("There is more gold, so on the whole the cloud slopes up.")
    return _("There is more violet, so on the whole the cloud slopes down.")


def _correlation(study: Study) -> str:
    if study.result.scale and study.result.convention != "sklearn":
        return _("For z-scores, the covariance is also called the **correlation**, r.")
    return _(
        "If we divide it by the square roots of both variances, we get the **correlation**, r."
    )


SCENE = Scene(
    "rectangles",
    N_("Covariance"),
    lambda study, view: rectangles(study, view.pair, view.ringed),
    [controls.pair],
    for_arithmetic=[controls.row],
)
