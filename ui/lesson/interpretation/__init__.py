"""Step 6. How many components to keep, what they mean and what is lost."""

from ...writing.language import N_
from .. import controls, lab
from ..scene import Chapter, Scene
from . import biplot, check, how_many, loss, meaning, pictures

CHAPTER = Chapter(
    N_("6 · Interpretation"),
    "pages/6_interpretation.py",
    [
        Scene(
            "how-many",
            N_("How many?"),
            lambda study, view: how_many.how_many(study, view.k, view.threshold),
            [controls.kept, controls.threshold],
            prepare=how_many.parallel,
        ),
        Scene(
            "meaning",
            N_("Meaning"),
            lambda study, view: meaning.recipe(study, view.component),
            [controls.component],
            variants="component",
        ),
        biplot.SCENE,
        Scene(
            "lost",
            N_("What is lost?"),
            lambda study, view: loss.reconstruction(study, view.k, view.chosen_row),
            [controls.kept, loss.row_on_show],
            variants="k",
        ),
        Scene(
            "pictures",
            N_("Components as pictures"),
            lambda study, view: pictures.components(study, pictures.amounts(study, view)),
            [pictures.mixer],
        ),
        check.SCENE,
        *lab.SCENES,
    ],
)
