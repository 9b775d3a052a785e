"""Step 3. From one column's variance, to two columns' covariance, to the matrix."""

from ...writing.language import N_
from .. import controls
from ..scene import Chapter, Scene
from . import check, products

CHAPTER = Chapter(
    N_("3 · Covariance"),
    "pages/3_covariance.py",
    [
        Scene(
            "variance",
            N_("Variance"),
            lambda study, view: products.variance(study, view.pair, view.ringed),
            [controls.pair],
            for_arithmetic=[controls.row],
        ),
        Scene(
            "rectangles",
            N_("Covariance"),
            lambda study, view: products.rectangles(study, view.pair, view.ringed),
            [controls.pair],
            for_arithmetic=[controls.row],
        ),
        Scene(
            "signs",
            N_("Three cases"),
            lambda study, view: products.signs(study, view.pair),
            [controls.pair],
        ),
        Scene(
            "matrix",
            N_("The matrix"),
            lambda study, view: products.matrix(study, view.cell, view.ringed),
            [controls.pair],
            for_arithmetic=[controls.row],
            on_pick=lambda study, view, cell: {
                axis: study.data.features[int(at)] for axis, at in zip("xy", cell, strict=True)
            },
        ),
        check.SCENE,
    ],
)
