"""How much one column varies."""

import numpy as np

from pca_core import arithmetic, steps

from ...figures.base import segments
from ...model.drawn_rows import thinned
from ...model.study import Pair, Study, cached_on_study
from ...model.view import View
from ...writing import palette
from ...writing.language import N_, _
from ...writing.numerals import number, percent
from ...writing.text import sentences
from .. import controls
from ..card import Card, Formula
from ..plotting import plots, scatter
from ..plotting.two_columns import two_columns
from ..scene import Scene
from . import products


@cached_on_study
def variance(study: Study, pair: Pair, row: int | None, picked: int | None = None) -> Card:
    plot = scatter.prepared(study, pair)
    ends, few = thinned(plot.points), study.rows <= 60
    deviations = segments(
        ends * [0, 1], ends, palette.faded(palette.GUIDE, 0.9 if few else 0.35), 2.5 if few else 1
    )
    ring = products.ring_round(study, pair, picked if row is None else row)
    return Card(
        question=_("How is the variance of a column calculated?"),
        pictures=[plot.figure([deviations], ring, axes=False)],
        before=[
            _(
                "This is the cloud that step 2 made. Each grey line is a **deviation**: it shows "
                "how far a dot lies to the left or right of the mean."
            ),
            sentences(
                _("We square the deviations, so that left and right cannot cancel."),
                _dividing(study),
            ),
        ],
        task=_(
            "Click the dot that adds most to the variance of {column}.", column=study.name(pair[0])
        ),
        prompt=_(
            "Square each grey deviation, add the squares, and divide by {divisor}. Which dot "
            "adds most?",
            divisor=plots.divisor(study),
        ),
        finding=sentences(_who_adds_most(study, pair[0], picked), _result(study, pair)),
        after=[_why_that_divisor(study)],
        onward=_("Variances say how wide and tall the cloud is, but not which way it slopes."),
        caption=plot.thinned_caption,
        formula=Formula(
            r"\operatorname{var}(x) = \frac{\sum_i (x_i - \bar x)^2}"
            f"{{{plots.divisor_symbol(study)}}}",
            _(products.LEGEND),
        ),
        arithmetic=products.working(study, (pair[0], pair[0]), row or 0),
        code=[steps.variance],
    )


def _dividing(study: Study) -> str:
    if study.result.ddof:
        return _(
            "To get the **variance**, we add the squares and divide by {divisor}, which is one "
            "less than the number of rows.",
            divisor=plots.divisor(study),
        )
    return _(
        "To get the **variance**, we add the squares and divide by {divisor}, the number of rows.",
        divisor=plots.divisor(study),
    )


def _who_adds_most(study: Study, column: int, picked: int | None) -> str:
    shares = arithmetic.shares_of_variance(study.result, column)
    right = picked is not None and np.isclose(shares[picked], shares.max(), rtol=1e-9, atol=0)
    furthest = picked if picked is not None and right else int(shares.argmax())
    most = _(
        "The longest line adds most: {row} supplies {share} of the total.",
        row=study.row_name(furthest),
        share=percent(shares[furthest]),
    )
    if picked is None:
        return most
    yours = _("Your dot supplies {share}.", share=percent(shares[picked]))
    return sentences(_("That is right.") if right else yours, most)


def _picked(study: Study, view: View) -> int | None:
    """The row whose dot was clicked. A click reports its number in the table."""
    found = np.flatnonzero(study.data.rows + 1 == view.local("picked"))
    return int(found[0]) if len(found) else None


def _result(study: Study, pair: Pair) -> str:
    value = number(two_columns(study, pair).stage.matrix[0, 0])
    if not study.result.scale:
        return _("The variance is {variance}.", variance=value)
    if study.result.convention == "sklearn":
        return _(
            "The variance is {variance}. It is not exactly 1, because scikit-learn divides by n "
            "when it scales, and by n − 1 here.",
            variance=value,
        )
    return _("The variance is {variance}, as it always is for z-scores.", variance=value)


def _why_that_divisor(study: Study) -> str:
    if not study.result.ddof:
        return _("So the variance is the average of the squares.")
    return _(
        "Why one less? These rows lie a little closer to their own mean than new rows would, and "
        "the smaller divisor makes up for that."
    )


SCENE = Scene(
    "variance",
    N_("Variance"),
    lambda study, view: variance(study, view.pair, view.ringed, _picked(study, view)),
    [controls.pair],
    for_arithmetic=[controls.row],
    on_pick=lambda study, view, number: {"here": {"picked": int(number)}},
)
