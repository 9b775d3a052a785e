"""Step 5. Drop the dots onto the axes: first for the two columns, and then for all."""

from ...writing.language import N_
from ..scene import Chapter
from . import check, dropping, in_space, scores, singular_values, turn

CHAPTER = Chapter(
    N_("5 · Projection"),
    "pages/5_projection.py",
    [turn.SCENE, scores.SCENE, in_space.SCENE, dropping.SCENE, singular_values.SCENE, check.SCENE],
    unnamed="drop",
)
