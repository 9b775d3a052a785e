"""Step 1. Rows are dots, columns are directions, and there are too many pairs to look at."""

from ...writing.language import N_
from .. import controls
from ..scene import Chapter, Scene
from . import check, table_cards, welcome

CHAPTER = Chapter(
    N_("1 · Raw data"),
    "pages/1_raw_data.py",
    [
        Scene(
            "why",
            N_("Why PCA?"),
            lambda study, view: welcome.why(study),
        ),
        Scene(
            "data",
            N_("The table"),
            lambda study, view: table_cards.data(study, view.row),
            [table_cards.go_to_row],
            desk_work=True,
        ),
        Scene(
            "guess",
            N_("Guess the direction"),
            lambda study, view: table_cards.guess(study, view.pair),
            [controls.pair],
            guessed=True,
        ),
        Scene(
            "cloud",
            N_("The principal axes"),
            lambda study, view: table_cards.cloud(study, view.pair, view.ringed),
            [controls.pair],
            for_arithmetic=[controls.row],
        ),
        Scene(
            "spreads",
            N_("Means and spreads"),
            lambda study, view: table_cards.spreads(study, view.pair),
            [controls.pair],
        ),
        Scene(
            "pairs",
            N_("Every pair"),
            lambda study, view: table_cards.pairs(study),
        ),
        check.SCENE,
    ],
    unnamed="cloud",
)
