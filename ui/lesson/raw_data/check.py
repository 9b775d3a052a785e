"""The question that ends step 1, and what we then know."""

import numpy as np

from pca_core import interpretation

from ...figures.base import line
from ...model.study import Pair, Study, cached_on_study
from ...writing import palette
from ...writing.blocks import Heading
from ...writing.language import N_, _
from ...writing.numerals import percent
from ..card import Card, Choice, Quiz
from ..plotting import plots, scatter
from ..raw_data.table_cards import mean_and_std
from ..scene import Scene


@cached_on_study
def within_one_deviation(study: Study, pair: Pair) -> Card:
    share, noun = interpretation.share_within_one_std(study.result, pair[0]), study.origin.noun
    right = (share >= 0.5) + (share > 0.8)
    plot, (mean, std) = scatter.raw(study, pair), mean_and_std(study, pair[0])
    heights = plot.points[:, 1].min(), plot.points[:, 1].max()
    upright = np.array([[study.result.mean[pair[0]], height] for height in heights])
    return Card(
        question=f"How many {noun}s lie within one standard deviation of the mean?",
        pictures=[plot.figure([line(upright, palette.GUIDE, 2)], axes=False)],
        before=[
            f"Look at {study.name(pair[0])}, which runs across the picture. Its mean is {mean}, where "
            f"the grey line stands, and its standard deviation is {std}."
        ],
        quiz=Quiz(
            [
                Choice(
                    "Under half",
                    "That happens when most of the dots lie far out on either side, with few near the "
                    "mean. Here more of them are close to it.",
                ),
                Choice(
                    "From half to 80%",
                    "That is a good guess for most columns, but this one has "
                    + ("more dots near its mean." if right == 2 else "few dots near its mean."),
                ),
                Choice(
                    "Over 80%",
                    "A standard deviation is a typical distance, and not the largest one. Here a fair "
                    "number of dots lie further out.",
                ),
            ],
            right=right,
        ),
        finding=(
            f"Here it is {round(share * study.rows):,} of the {study.rows:,}, or {percent(share)}. "
            "For a bell-shaped column it is about 68%."
        ),
        after=[
            Heading(_("What we now know")),
            _(
                "Each row of the table is a dot, and the dots form a cloud. The mean says where"
                " a column's middle is, and the standard deviation says how far it spreads."
            ),
            _(
                "PCA looks for the directions in which the cloud spreads most. Before it can "
                "compare the columns, step 2 has to bring them to the same scale."
            ),
        ],
        caption=plots.sample_note(study, plot.drawn),
    )


SCENE = Scene(
    "predict", N_("Check yourself"), lambda study, view: within_one_deviation(study, view.pair)
)
