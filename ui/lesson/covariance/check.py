"""The question that ends step 3, and what we then know."""

import numpy as np

from pca_core import arithmetic, geometry

from ...model.study import Pair, Study, cached_on_study
from ...writing.blocks import Heading
from ...writing.language import N_, _
from ...writing.numerals import number
from ..card import Card, Choice, Quiz
from ..plotting import plots, scatter
from ..plotting.two_columns import two_columns
from ..scene import Scene


@cached_on_study
def stretched_covariance(study: Study, pair: Pair) -> Card:
    two = two_columns(study, pair)
    block = two.stage.matrix
    before, after = (
        number(matrix[0, 1], beside=arithmetic.largest_covariance(block))
        for matrix in (block, geometry.in_units(block, np.array([1.0, -2.0])))
    )
    return Card(
        question="What happens to the covariance if we stretch the cloud and turn it upside down?",
        pictures=[scatter.prepared(study, pair).figure(axes=False)],
        before=[
            f"The covariance of these two columns is {before}. Suppose that we multiply every "
            f"deviation in {study.name(pair[1])} by −2."
        ],
        quiz=Quiz(
            [
                Choice(
                    "It stays the same",
                    "Think of the rectangles. Each becomes twice as tall, and gold swaps with violet.",
                ),
                Choice(
                    "It becomes four times as large",
                    "That is what happens to the variance, where both sides of each square are "
                    "stretched. Here only one side of each rectangle is.",
                ),
                Choice(
                    "It doubles and changes its sign",
                    "Each rectangle does just that. But here they cancel exactly, before and after.",
                ),
            ],
            right=0 if before == after else 2,
        ),
        finding=(f"Every product is multiplied by −2, and so is their sum. That makes it {after}."),
        after=[
            Heading(_("What we now know")),
            _(
                "A variance says how much one column spreads. A covariance says whether two "
                "columns rise and fall together, and so which way their cloud leans."
            ),
            _("The covariance matrix holds them all. Step 4 gets the principal axes out of it."),
        ],
        caption=plots.sample_note(study, two.drawn),
    )


SCENE = Scene(
    "predict", N_("Check yourself"), lambda study, view: stretched_covariance(study, view.pair)
)
