"""Step 2. Centring slides the cloud; scaling stretches it, and decides which columns count."""

from ...writing.language import N_
from ..scene import Chapter
from . import check, logarithms, shares, stages

CHAPTER = Chapter(
    N_("2 · Standardization"),
    "pages/2_standardization.py",
    [module.SCENE for module in (stages, shares, logarithms, check)],
)
