"""Step 4. Measure how good a line is, and see why the best one is an eigenvector."""

from ...writing.language import N_
from ..scene import Chapter
from . import all_axes, arrow, best_line, check, dot, multiply

CHAPTER = Chapter(
    N_("4 · Eigendecomposition"),
    "pages/4_eigendecomposition.py",
    [module.SCENE for module in (best_line, multiply, dot, arrow, all_axes, check)],
)
