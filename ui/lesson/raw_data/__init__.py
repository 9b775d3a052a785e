"""Step 1. Rows are dots, and a cloud of dots has a direction in which it spreads most."""

from ...writing.language import N_
from ..scene import Chapter
from . import check, cloud, guess, pairs, spreads, table, welcome

CHAPTER = Chapter(
    N_("1 · Raw data"),
    "pages/1_raw_data.py",
    [module.SCENE for module in (welcome, table, guess, cloud, spreads, pairs, check)],
    unnamed="cloud",
)
