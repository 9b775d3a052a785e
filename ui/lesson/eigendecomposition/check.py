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
    stage, angle = two.stage, two.stage.best + np.pi / 4
    ends = np.outer([-0.6, 0.6], geometry.direction(angle)) * stage.radius
    flat = stage.values[1] == 0
    return Card(
        question="How much variance does a line keep if it lies halfway between PC1 and PC2?",
        pictures=[plot.figure([line(ends, palette.GUIDE, 2.5, "dash")])],
        before=[
            f"For these two columns, the variance is {number(stage.values[0])} along PC1 and "
            f"{number(stage.values[1])} along PC2. The grey line lies halfway between them."
        ],
        quiz=Quiz(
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
        ),
        finding=(
            f"It keeps {number(float(geometry.variance_along(stage.matrix, angle)))}. As the line "
            "turns from PC1 to PC2, the variance moves smoothly from the first eigenvalue to the "
            "second."
        ),
        after=[
            Heading(_("What we now know")),
            _(
                "PC1 is the line that keeps the most variance. It is an eigenvector of the "
                "covariance matrix, and its eigenvalue is the variance along it."
            ),
            _(
                "Each later component keeps the most of what is left, at right angles to those "
                "before it. Step 5 places the rows on these new axes."
            ),
        ],
        caption=plot.caption,
    )


SCENE = Scene("predict", N_("Check yourself"), lambda study, view: halfway_line(study, view.pair))
