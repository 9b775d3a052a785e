"""A slide with arithmetic prints no result before the press that works it out."""

import json
import re

from tests.support import sample_study, text_of
from ui.lesson import outline
from ui.lesson.outline import Place
from ui.markup import slides
from ui.markup.card_html import card_html
from ui.markup.gallery import Gallery
from ui.markup.showing import Showing
from ui.model.settings import Settings
from ui.model.view import view_of


def card_of(sample, place):
    study = sample_study(sample)
    return outline.card(place, study, view_of(Settings(sample, detail="arithmetic"), study))


def slide(card, presses):
    """Its words, and the first of its pictures."""
    gallery = Gallery()
    markup = card_html(card, Showing("slide", "arithmetic", presses=presses), gallery)
    return text_of(markup), json.loads(gallery.texts[0])


def readout(drawing):
    texts = (line["text"] for line in drawing["readout"] if "when" not in line)
    start = drawing["start"]
    return "\n".join(
        t if isinstance(t, str) else drawing["tables"][t["each"]][start] for t in texts
    )


def test_the_readout_gives_cv_one_row_at_a_time_and_keeps_the_matrix():
    # C is [[5, 2], [2, 2]] and v is (0.28, 0.96), so Cv is (3.32, 2.48).
    card = card_of("blackboard", Place("eigendecomposition", "multiply"))
    shown = [readout(slide(card, presses)[1]) for presses in range(3)]
    assert [("3.32" in text, "2.48" in text) for text in shown] == [
        (False, False),
        (True, False),
        (True, True),
    ]
    assert re.search(r"C = \D+5\s+2\D+2\s+2", shown[0])
    assert "5×0.28+2×0.96=?" in shown[0].replace(" ", "")


def test_a_chart_and_its_caption_keep_the_result_back_too():
    card = card_of("blackboard", Place("covariance", "matrix"))
    cells = [slide(card, presses)[1]["data"][0]["text"] for presses in (0, 9)]
    assert [[cell[0] for cell in row] for row in cells[0]] == [["5", "?"], ["?", "?"]]
    assert "?" not in str(cells[1])
    card = card_of("foods", Place("interpretation", "how-many"))
    assert "90.2%" not in slide(card, 0)[0]


def test_every_slide_with_arithmetic_can_be_drawn_at_every_press():
    for place in outline.path(sample_study("foods")):
        card = card_of("foods", place)
        if card.arithmetic:
            last = slides.presses(card, "arithmetic")
            drawn = [slide(card, presses)[1] for presses in range(last + 1)]
            assert drawn[-1] == json.loads(card.pictures[0].json)
