"""The Results page, and the ways to and from it."""

import re

import pytest

from datasets import SAMPLES
from tests.support import TABLE_B, correlated, markup_csv, numbers_csv
from ui.lesson import outline


def test_use_my_file_leads_to_the_results_and_the_sides_upload_does_not(app):
    assert app().press("Use my file").upload(TABLE_B).visitor.place == outline.RESULTS
    assert app().upload(TABLE_B).visitor.place == outline.START
    changed_mind = app().press("Use my file").go("covariance", "matrix")
    assert changed_mind.upload(TABLE_B).visitor.page == "covariance"


@pytest.mark.parametrize(
    "content",
    [TABLE_B, b"a,b\n1,2\n2,1\n", markup_csv(), numbers_csv(correlated(8, 300))],
    ids=["small", "two rows", "markup", "wide"],
)
def test_an_upload_on_the_page_gives_its_results(app, content):
    visit = app("results").upload(content)
    assert visit.visitor.place == outline.RESULTS
    assert len(visit.pictures) >= 4
    assert not re.search(r"(?i)\bnan\b", visit.text)
    assert "<img" not in visit.main
    assert all(build() for build in visit.tab.offers.values())


@pytest.mark.parametrize("sample", SAMPLES)
def test_every_sample_has_results_without_the_lessons_tasks(app, sample):
    visit = app("results", sample=sample)
    assert "We carried out a principal component analysis" in visit.text
    assert "Try it" not in visit.text
    fields = re.findall(r'id="(control:.*?)"', visit.main)
    assert len(fields) == len(set(fields))


def test_the_choices_are_at_hand_and_reach_the_address(app):
    visit = app("results", sample="iris").choose("rule", "average")
    assert "We kept one component" in visit.text
    visit.act("control:features", "drop sepal width (cm)").choose("scale").choose("k", 2)
    visit.choose("log", "petal width (cm)").choose("aside-row", "row 3").choose("ellipses")
    expected = {"features": "1,3-4", "log": "4", "aside": "3", "k": "2", "ellipses": "0"}
    assert expected.items() <= visit.query.items()
    assert "3 variables on 149 observations" in visit.text
    visit.act("control:features", "drop sepal length (cm)")
    assert "at least two features" in visit.act("control:features", "drop petal width (cm)").text
    assert visit.visitor.study.columns == 2


def test_the_tools_stand_under_results_and_keep_the_two_components(app):
    visit = app("results", sample="wine", against=3).act("walk", "1")
    assert visit.data["address"].startswith("interpretation?")
    assert re.search(r'<li class="open"><a [^>]*>Results<.*Take it home', visit.markup)
    assert visit.go(*outline.TAKE_HOME).visitor.view.components == (0, 2)
    assert visit.go("interpretation", "biplot").visitor.view.components == (0, 1)
    assert "Take it home" not in visit.markup


def test_a_link_with_questions_says_so_where_it_opens(app):
    visit = app("covariance", sample="iris", ask="Why?\nHow?")
    assert "2 questions from your teacher" in visit.text
    assert "1. Why?" in visit.press("Read and answer").text
    assert "from your teacher" not in visit.go("covariance", "matrix").text
