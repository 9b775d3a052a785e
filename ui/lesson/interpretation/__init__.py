"""Step 6. How many components to keep, what they mean, what is lost, and what PCA is for."""

from ...writing.language import N_
from .. import lab
from ..scene import Chapter
from . import biplot, check, how_many, loss, meaning, pictures, uses

CHAPTER = Chapter(
    N_("6 · Interpretation"),
    "pages/6_interpretation.py",
    [
        how_many.SCENE,
        meaning.SCENE,
        biplot.SCENE,
        loss.SCENE,
        pictures.SCENE,
        uses.SCENE,
        check.SCENE,
        *lab.SCENES,
    ],
)
