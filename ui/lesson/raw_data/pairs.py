"""A side trip: there are too many pairs of columns to look at."""

import math

import numpy as np

from pca_core import sampling

from ...figures.pairs import scatter_matrix
from ...model.study import Study, cached_on_study
from ...writing.language import N_, _
from ...writing.text import sentences
from ..card import Card
from ..plotting import plots
from ..scene import Scene

PAIRED_FEATURES = 4


@cached_on_study
def pairs(study: Study) -> Card:
    # The columns that weigh most in PC1 are the ones that overlap most.
    weights = np.abs(study.result.eigenvectors[:, 0])
    columns = sorted(sampling.largest(weights, PAIRED_FEATURES).tolist())
    drawn = plots.drawn_rows_for(study, tuple(columns), panels=math.comb(len(columns), 2))
    points, many = study.data.matrix[drawn.rows[:, None], columns], study.columns > 2
    sizes = {"shown": len(columns), "features": study.columns, "pairs": math.comb(study.columns, 2)}
    chosen = _("You see the pairs of {shown} of the {features} features.", **sizes)
    return Card(
        question=_("Why not just look at every pair of columns?"),
        pictures=[scatter_matrix(points, drawn, [study.names[column] for column in columns])],
        before=[
            _(
                "This grid has one small scatter plot for each pair of columns. Their number "
                "grows quickly: ten columns make 45 pairs, and a hundred make 4,950."
            )
        ],
        finding=(
            _(
                "Our {features} features make {pairs} pairs, and no single plot shows a whole row.",
                **sizes,
            )
            if many
            else _("Two features make only one pair, so here a single picture shows everything.")
        ),
        after=[
            _(
                "When a cloud is narrow and sloping, its two columns say much the same: if you "
                "know one, you can guess the other. PCA uses such overlap to say nearly as much "
                "with fewer columns."
            )
        ],
        caption=sentences(
            chosen if len(columns) < study.columns else "", plots.sample_note(study, drawn)
        ),
    )


SCENE = Scene(
    "pairs",
    N_("Every pair"),
    lambda study, view: pairs(study),
    part="trip",
    invitation=N_("Why not just look at every pair of columns?"),
)
