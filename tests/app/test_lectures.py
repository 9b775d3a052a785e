"""Lectures: what Forward and Back do, and a teacher's own, kept as a link."""

import html
import re
from urllib.parse import parse_qsl

import pytest

from tests.support import ROOT, text_of
from ui.visit import lectures
from ui.visit.lectures import LECTURES
from ui.writing.blocks import render

MINE = b"secret,other,third,kind\n1,2,4,u\n2,1,1,v\n3,4,9,u\n4,3,2,v\n"


def showing(visit):
    return visit.visitor.place, visit.visitor.settings, visit.visitor.presses


@pytest.mark.parametrize("name", LECTURES)
def test_a_lecture_asks_before_it_tells_and_back_undoes_each_press(app, name):
    visit = app(lecture=name, present=1)
    shown, slides = [], {}
    while True:
        shown.append((showing(visit), visit.text))
        slides.setdefault(visit.visitor.place, []).append((visit.text, visit.visitor.card))
        assert "could not be used" not in visit.text
        if not visit.can_press("next"):
            break
        visit.press("Next")
    assert list(slides) == [stop.place for stop in LECTURES[name].stops]
    for place, ((first, card), *later) in slides.items():
        finding = text_of(render([card.finding]))
        assert text_of(render([card.question])) in first
        if card.waits and "arithmetic" not in str(LECTURES[name].stops[list(slides).index(place)]):
            assert finding not in first, place
            assert finding in later[-1][0], place
    for earlier in reversed(shown[:-1]):
        assert (showing(visit.press("Back")), visit.text) == earlier
    assert not visit.can_press("back")


def test_a_link_to_a_stop_brings_its_page_and_its_sample(app):
    lecture = lectures.packed(["?sample=iris", "covariance?sample=blackboard&scene=rectangles"])
    visit = app(lecture=lecture, stop=2)
    assert visit.visitor.place == ("covariance", "rectangles")
    assert "Blackboard points" in visit.text


def test_a_slide_writes_its_arithmetic_a_line_at_a_time_under_its_formula(app):
    visit = app("covariance", sample="blackboard", detail="arithmetic", present=1)
    assert "<math" in visit.main
    for line in ["3 × 3 = 9", "(9 + 0 + 1 + 9 + 1) / 4", "= 20 / 4", "/ 4 = 5"]:
        assert line not in visit.text
        assert line in visit.press("Next").text
    assert visit.press("Next").visitor.place.scene == "rectangles"


def test_a_teachers_own_lecture_is_kept_as_a_link_that_names_nothing_of_their_file(app):
    visit = app("teach").go("raw_data", "cloud").upload(MINE).go("raw_data", "spreads")
    visit.choose("x", "third").choose("y", "secret").press("Add to my lecture")
    visit.choose_sample("iris").go("projection", "drop").choose("k", 3)
    page = visit.press("Add to my lecture").go("teach", "lectures").main
    query = dict(parse_qsl(re.search(r'\?(lecture=[^"<]+)', html.unescape(page))[1]))
    assert not re.search("secret|third", str(lectures.stops(query["lecture"])))

    later = app().upload(MINE).open("raw_data", **query)
    assert later.visitor.settings.x == "third"
    assert later.visitor.settings.y == "secret"
    while later.can_press("next"):
        later.press("Next")
    assert "Keeping PC1 to PC3 keeps 99.5%" in later.text


@pytest.mark.parametrize("links", [["nowhere?sample=iris"], ["covariance?scene=biplot"]])
def test_a_lecture_with_an_unknown_stop_is_refused(app, links):
    assert "“lecture” could not be used" in app(lecture=lectures.packed(links)).text


def test_the_guide_links_to_every_lecture():
    guide = (ROOT / "docs" / "teaching.md").read_text(encoding="utf-8")
    assert set(re.findall(r"lecture=(\w+)&present=1", guide)) == {"full", "short"}
