"""Step 5. Drop the points onto the axes, and read off the scores."""

from ...writing.language import N_
from .. import controls
from ..scene import Chapter, Scene
from . import check, dropping, singular_values

CHAPTER = Chapter(
    N_("5 · Projection"),
    "pages/5_projection.py",
    [
        Scene(
            "turn",
            N_("Turn, drop, return"),
            lambda study, view: dropping.turn(study, view.pair),
            [controls.pair],
        ),
        Scene(
            "scores",
            N_("Scores"),
            lambda study, view: dropping.scores(study, view.k, view.ringed),
            for_arithmetic=[controls.row],
            downloads={"pca-scores.csv": N_("Download the scores")},
        ),
        Scene(
            "3d",
            N_("In 3D"),
            lambda study, view: dropping.in_space(study, view.triple),
            [controls.triple],
            fewest_columns=3,
        ),
        Scene(
            "drop",
            N_("Keep a few"),
            lambda study, view: dropping.drop(study, view.pair, view.k, view.ringed),
            [controls.pair, controls.kept],
            for_arithmetic=[controls.row],
            variants="k",
        ),
        Scene(
            "svd",
            N_("The same by SVD"),
            lambda study, view: singular_values.by_svd(study, view.k),
            [controls.kept],
            variants="k",
        ),
        check.SCENE,
    ],
    unnamed="drop",
)
