"""Step 3. From one column's variance, to two columns' covariance, to the matrix."""

from ...writing.language import N_
from ..scene import Chapter
from . import check, matrix, rectangles, signs, variance

CHAPTER = Chapter(
    N_("3 · Covariance"),
    "pages/3_covariance.py",
    [module.SCENE for module in (variance, rectangles, signs, matrix, check)],
)
