"""The question that ends step 2, and what we then know."""

import numpy as np

from pca_core import interpretation

from ...model.study import Pair, Study, cached_on_study
from ...writing.blocks import Heading
from ...writing.language import N_, _
from ...writing.numerals import percent
from ..card import Card, Choice, Quiz
from ..plotting import plots, scatter
from ..plotting.two_columns import two_columns
from ..scene import Scene


@cached_on_study
def change_of_unit(study: Study, pair: Pair) -> Card:
    result = study.result
    column = min(pair, key=lambda column: result.std[column])
    stretch = np.where(np.arange(study.columns) == column, 1000.0, 1.0)
    before, after = (
        interpretation.variance_shares(result, result.scale, factors)[column]
        for factors in (1.0, stretch)
    )
    return Card(
        question="What does a change of unit do to a column's share of the variance?",
        pictures=[scatter.raw(study, pair).figure(axes=False)],
        before=[
            f"Suppose that we write {study.name(column)} in a much smaller unit, so that its numbers "
            "become 1,000 times larger. Then we "
            + ("standardize the data." if result.scale else "centre the data, without scaling it.")
        ],
        quiz=Quiz(
            [
                Choice(
                    "Its share shrinks",
                    "The unit is smaller, but the numbers are larger, and so are their distances from "
                    "the mean.",
                ),
                Choice(
                    "Its share stays the same",
                    "That would be true if we scaled the columns. Centring alone does not undo a unit.",
                ),
                Choice(
                    "Its share grows",
                    "That would be true without scaling. But the standard deviation that we divide by "
                    "becomes 1,000 times larger too.",
                ),
            ],
            right=1 if result.scale else 2,
        ),
        finding=(
            f"It stays at {percent(after)}, because dividing by the standard deviation cancels "
            "the unit."
            if result.scale
            else f"Its variance becomes a million times larger, so its share goes from "
            f"{percent(before)} to {percent(after)}."
        ),
        after=[
            Heading(_("What we now know")),
            _(
                "Centring moves the middle of the cloud to zero. Scaling gives every column the"
                " same spread, so that its unit no longer matters."
            ),
            _("Now that the columns can be compared, step 3 measures how they vary together."),
        ],
        caption=plots.sample_note(study, two_columns(study, pair).drawn),
    )


SCENE = Scene("predict", N_("Check yourself"), lambda study, view: change_of_unit(study, view.pair))
