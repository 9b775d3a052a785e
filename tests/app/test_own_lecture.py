"""A teacher's own lecture on another day, when the app no longer has their file."""

import html
import re
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest

from tests.support import correlated, csv

MINE = csv(["height", "weight", "reach", "stride"], correlated(12, 4).tolist())


@pytest.fixture
def link(app):
    """Its first slide is on Iris, and its second on two columns of the teacher's file."""
    visit = app("teach").go("covariance", "rectangles").choose_sample("iris")
    visit.press("Add to my lecture").upload(MINE).go("covariance", "rectangles")
    visit.visitor.change(x="stride", y="weight")
    visit.act("wake").press("Add to my lecture").go("teach", "lectures")
    address = html.unescape(re.search(r'value="([^"]*lecture=[^"]*)"', visit.main)[1])
    return dict(parse_qsl(urlsplit(address).query))


def second_slide(visit):
    while visit.query["stop"] != "2":
        visit.press("Next")
    return visit


def columns(visit):
    return [visit.visitor.study.names[column] for column in visit.visitor.view.pair]


def test_the_slide_that_needs_the_file_asks_for_it_and_then_shows_its_own_columns(app, link):
    visit = second_slide(app(**link))
    assert "data-upload" in visit.main
    assert not visit.pictures
    assert "foods" not in visit.text
    assert columns(visit.upload(MINE)) == ["stride", "weight"]
    assert visit.pictures
    assert (visit.query["stop"], visit.query["present"]) == ("2", "1")


def test_back_to_the_request_for_the_file_shows_the_file_and_no_sample(app, link):
    visit = second_slide(app(**link))
    asking = f"/covariance?{urlencode(visit.query)}"
    assert columns(visit.upload(MINE).act("address", asking)) == ["stride", "weight"]


def test_the_lecture_goes_on_after_a_question_about_the_file(app, link):
    with_gaps = MINE.rstrip() + b"\n1,2,,3\n2,,1,4\n,3,2,1\n"
    visit = second_slide(app(**link)).upload(with_gaps)
    assert columns(visit.press("Yes, analyse it")) == ["stride", "weight"]
    assert (visit.query["stop"], visit.query["present"]) == ("2", "1")


def test_an_early_upload_leaves_a_slide_on_a_sample_as_it_is(app, link):
    visit = app(**link).upload(MINE)
    assert visit.query["sample"] == "iris"
    assert columns(second_slide(visit)) == ["stride", "weight"]


def test_a_file_that_lacks_the_slides_columns_is_pointed_out(app, link):
    visit = second_slide(app(**link)).upload(csv(["a", "b"], correlated(12, 2).tolist()))
    assert "made with another file" in visit.text


def test_the_teachers_page_opens_during_a_lecture(app):
    visit = app(lecture="full", stop=4, present=1).open("teach")
    assert "Ready to give" in visit.text
    assert "present" not in visit.query
