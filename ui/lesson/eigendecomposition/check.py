"""The question that ends step 4, and what we then know."""

import numpy as np

from pca_core import geometry

from ...figures.base import line
from ...model.study import Pair, Study, cached_on_study
from ...writing import palette
from ...writing.blocks import Heading
from ...writing.language import N_, _
from ...writing.numerals import number
from ..card import Card, Choice, Quiz
from ..plotting import scatter
from ..plotting.two_columns import two_columns
from ..scene import Scene


@cached_on_study
def halfway_line(study: Study, pair: Pair) -> Card:
    two, plot = two_columns(study, pair), scatter.prepared(study, pair)
    stage = two.stage
    angle = stage.best + np.pi / 4
    ends = np.outer([-0.8, 0.8], geometry.direction(angle)) * stage.radius
    first, second = map(number, stage.values)
    choices = [
        Choice(
            _("The sum of the eigenvalues"),
            _("The sum is all the variance that there is. This line misses some of it."),
        ),
        Choice(_("The average of the eigenvalues"), ""),
        Choice(
            _("Less than either eigenvalue"),
            _("With two columns, PC2 is the worst line that there is. No other line keeps less."),
        ),
    ]
    return Card(
        question=_("How much variance does a line keep if it lies halfway between PC1 and PC2?"),
        pictures=[plot.figure([line(ends, palette.NEGATIVE, 3, "dash")])],
        before=[
            _(
                "PC1 and PC2 are the eigenvectors of C. The variances that they keep are their "
                "eigenvalues, {first} and {second}. The violet line lies halfway between PC1 and "
                "PC2.",
                first=first,
                second=second,
            )
        ],
        quiz=Quiz(choices, right=1),
        finding=_(
            "It keeps {variance}. As a line turns from PC1 to PC2, its variance moves smoothly "
            "from one eigenvalue to the other.",
            variance=number(float(geometry.variance_along(stage.matrix, angle))),
        ),
        caveat=scatter.round_cloud(two),
        after=[
            Heading(_("What we now know")),
            _(
                "The principal axes are the eigenvectors of C, and the eigenvalues are the "
                "variances along them. Step 5 places the rows on these axes."
            ),
        ],
        caption=plot.caption,
    )


SCENE = Scene("predict", N_("Check yourself"), lambda study, view: halfway_line(study, view.pair))
