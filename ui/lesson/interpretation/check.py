"""The question that ends step 6, and what we then know."""

import numpy as np

from ...figures.base import Figure
from ...model.study import Pair, Study, cached_on_study
from ...writing.blocks import Heading
from ...writing.language import N_, _
from ...writing.numerals import weight
from ..card import Card, Choice, Quiz
from ..scene import Scene
from . import meaning


@cached_on_study
def reading_a_weight(study: Study, pair: Pair) -> Card:
    weights, noun = study.result.eigenvectors[:, 0], study.origin.noun
    # A large negative weight makes the better question, if there is one.
    column = int(np.argmin(weights))
    if weights[column] > -np.abs(weights).max() / 2:
        column = int(np.argmax(np.abs(weights)))
    bars = meaning.recipe(study, 0).pictures[0]
    assert isinstance(bars, Figure)
    return Card(
        question="What does one weight tell us about a score?",
        pictures=[bars],
        before=[
            f"The bars show the weights of PC1. Suppose that a new {noun} is higher than an old one in "
            f"{study.name(column)}, and the same in all else. How does its score on PC1 compare?"
        ],
        quiz=Quiz(
            [
                Choice(
                    "It is higher",
                    "That would be true for a positive weight. Look at which way this column's bar "
                    "points.",
                ),
                Choice(
                    "It is the same",
                    "That would be true for a weight of 0. This column has one of the longest bars.",
                ),
                Choice(
                    "It is lower",
                    "That would be true for a negative weight. Look at which way this column's bar "
                    "points.",
                ),
            ],
            right=0 if weights[column] > 0 else 2,
        ),
        finding=(
            f"A score adds up weights times values, and this column's weight is "
            f"{weight(weights[column])}. So a higher value "
            f"{'raises' if weights[column] > 0 else 'lowers'} the score."
        ),
        after=[
            Heading(_("What we now know")),
            _(
                "You can now explain PCA to a friend. It centres the columns, and often scales "
                "them. It measures how they vary together, and finds the directions in which "
                "the rows differ most. Then it keeps the first few, so that many columns fit "
                "into one picture."
            ),
            _(
                "The weights say what a component means, and its share of the variance says how"
                " much it shows. That is the end of the lesson. The scenes that follow are "
                "tools for your own data."
            ),
        ],
        caption="",
    )


SCENE = Scene(
    "predict", N_("Check yourself"), lambda study, view: reading_a_weight(study, view.pair)
)
