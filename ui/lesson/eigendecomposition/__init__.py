"""Step 4. Find the best line by hand, and see why it is an eigenvector."""

from ...writing.language import N_
from .. import controls
from ..scene import Chapter, Scene
from . import all_axes, check, lines

CHAPTER = Chapter(
    N_("4 · Eigendecomposition"),
    "pages/4_eigendecomposition.py",
    [
        Scene(
            "best-line",
            N_("Find the best line"),
            lambda study, view: lines.best_line(study, view.pair),
            [controls.pair],
            guessed=True,
        ),
        Scene(
            "dot",
            N_("The dot product"),
            lambda study, view: lines.dot(study, view.pair),
            [controls.pair],
        ),
        Scene(
            "multiply",
            N_("Matrix times arrow"),
            lambda study, view: lines.multiply(study, view.pair),
            [controls.pair],
        ),
        Scene(
            "arrow",
            N_("Follow the arrow"),
            lambda study, view: lines.arrow(study, view.pair),
            [controls.pair],
        ),
        Scene(
            "axes",
            N_("All the axes"),
            lambda study, view: all_axes.axes(study, view.pair, view.component),
            [controls.pair],
            for_arithmetic=[controls.component],
        ),
        check.SCENE,
    ],
)
