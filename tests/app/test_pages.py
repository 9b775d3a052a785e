"""Every page on every sample, and the way through them."""

import html
import re
from dataclasses import replace

import pytest

from datasets import SAMPLES
from tests.support import correlated, numbers_csv
from ui.lesson import outline
from ui.writing.text import plain

RELEASED = {
    "raw_data": "why data guess cloud spreads pairs predict",
    "standardization": "stages shares shapes predict",
    "covariance": "variance rectangles signs matrix predict",
    "eigendecomposition": "best-line dot multiply arrow axes predict",
    "projection": "turn scores 3d drop svd predict",
    "interpretation": "how-many meaning biplot lost pictures predict worth circle contributions "
    "aside scaling tools take-home",
    "playground": "explore challenges",
    "practice": "solve sheets",
    "teach": "lectures assignment",
}


def question(visit):
    (asked,) = re.findall('<h2 class="question">(.*?)</h2>', visit.main)
    return asked


def test_every_released_address_opens_a_scene_of_its_own(app):
    visit, questions = app(), []
    for page, scenes in RELEASED.items():
        for scene in scenes.split():
            assert "could not be used" not in visit.open(page, sample="iris", scene=scene).text
            assert visit.visitor.place.scene == scene
            questions.append(question(visit))
    assert len(set(questions)) == len(questions)


@pytest.mark.parametrize("sample", SAMPLES)
def test_next_walks_the_path_to_its_end_and_each_side_trip_leads_back(app, sample):
    visit, seen, trips = app(sample=sample, scene="why"), [], {}
    while True:
        seen.append(visit.visitor.place)
        offered = re.search('<div class="trips">.*?</div>|$', visit.main)[0]
        trips |= dict.fromkeys(re.findall('data-act="go (.*?)"', offered), seen[-1])
        if not visit.can_press("next"):
            break
        visit.press("Next")
    assert list(dict.fromkeys(page for page, _ in seen)) == list(RELEASED)[:6]
    assert seen[-1] == ("interpretation", "predict")
    assert "standardization/shapes" in trips
    for trip, host in trips.items():
        assert visit.act("go", trip).visitor.place not in seen
        assert visit.tell().press("Back").visitor.place == host
        assert visit.act("go", trip).press("Next").visitor.place in seen


def test_a_student_who_only_presses_next_still_sees_the_first_map(app):
    visit = app()
    assert not visit.pictures
    assert "PC1 (64.1%)" in visit.press("Next").pictures[0]
    assert visit.press("Next").visitor.place == ("raw_data", "data")


def test_a_finding_waits_until_the_student_has_tried_or_asks(app):
    visit = app("interpretation", sample="wine", scene="how-many")
    finding = plain(visit.visitor.card.finding)
    assert finding not in visit.text
    assert finding not in html.unescape(visit.main), "not even for a screen reader"
    assert finding in visit.press("Tell me").text
    visit = app("interpretation", sample="wine", scene="how-many").choose("k", 2)
    assert plain(visit.visitor.card.finding) in visit.text


def test_one_scenes_task_leaves_anothers_picture_alone(app):
    untouched = app("interpretation", sample="wine", scene="biplot").pictures
    visit = app("interpretation", sample="wine", scene="meaning").choose("pc", 2)
    assert visit.go("interpretation", "biplot").pictures == untouched


def test_the_first_screen_turns_the_table_into_a_map_and_offers_three_ways_in(app):
    visit = app()
    assert "camembert cheese 24 20 0 52 300 388" in visit.text
    assert "90.2%" in visit.press("Turn the table into a map").text
    assert visit.press("Teach a class").visitor.place == ("teach", "lectures")
    assert app().press("Learn PCA").visitor.place == ("raw_data", "data")


@pytest.mark.parametrize("page", list(outline.STEPS)[1:])
def test_each_step_offers_formula_arithmetic_and_code(app, page):
    visit = app(page, sample="iris")
    assert "<math" in visit.press("Formula").main
    assert " = " in visit.press("Arithmetic").text
    assert "def " in visit.press("Code").text


def test_the_tool_and_a_flipped_sign_reach_other_pages(app):
    visit = app("interpretation", sample="usarrests", scene="tools")
    visit.choose("tool", "princomp").choose("flip", 2)
    assert "Alabama (row 1) 0.9856 1.133" in visit.go("projection", "scores").tell().text
    assert "/ 50" in visit.go("covariance", "variance").press("Arithmetic").text


def test_back_returns_to_the_last_scene_of_the_page_before(app):
    assert app("covariance").press("Back").visitor.place == ("standardization", "predict")


def test_the_k_of_step_6_is_the_k_of_step_5(app):
    visit = app("interpretation", sample="wine").choose("k", 7)
    assert "89.3%" in visit.open("projection").tell().text


def test_a_presenters_next_reveals_before_it_moves_on(app):
    visit = app("eigendecomposition", sample="blackboard", scene="predict", present=1)
    answer = plain(visit.visitor.card.finding)
    assert answer not in visit.text
    assert answer in visit.press("Next").text
    assert visit.press("Next").visitor.place == ("projection", "turn")


def test_choosing_the_other_axis_column_swaps_the_two(app):
    visit = app(sample="iris").choose("x", "sepal width (cm)")
    assert visit.chosen("y") == "sepal length (cm)"


def test_stepping_through_rows_passes_over_those_left_out(app):
    visit = app("interpretation", sample="penguins", scene="lost", row=3)
    assert visit.choose("row", 4).chosen("row") == "5"
    assert visit.choose("row", 4).chosen("row") == "3"


def test_playground_points_go_through_the_lesson(app):
    visit = app("playground", preset="groups").press("Use these points")
    assert "Playground points · 24 rows, 2 features" in visit.text
    assert visit.visitor.study.choices.colour == "group"
    assert "centred" in visit.open("projection").text


def test_the_biplots_components_swap_too(app):
    visit = app("interpretation", sample="iris", scene="biplot").choose("against", 1)
    assert visit.chosen("pc") == "2"


def test_the_playground_keeps_its_points_during_a_challenge(app):
    visit = app("playground")
    visit.visitor.boards["explore"].points[0] = 9.5, 0.5, 0
    visit.go("playground", "challenges").go("playground", "explore")
    assert visit.visitor.boards["explore"].points[0].tolist() == [9.5, 0.5, 0]


def test_a_slide_keeps_the_warning_about_a_tie(app):
    visit = app("playground", preset="round").press("Use these points")
    assert (
        "arbitrary"
        in visit.open("interpretation", sample="playground", scene="meaning", present=1)
        .press("Next")
        .text
    )


def test_a_page_that_fails_can_still_be_left(app, monkeypatch):
    visit = app("covariance", sample="iris")
    failing = replace(outline.SCENES[visit.visitor.place], card=lambda *_: 1 / 0)
    monkeypatch.setitem(outline.SCENES, visit.visitor.place, failing)
    with pytest.raises(AssertionError):
        visit.act("wake")
    assert visit.test.exception
    assert 'data-act="go covariance/rectangles"' in visit.markup
    assert visit.go("covariance", "rectangles").pictures


def test_a_long_list_can_be_searched_and_a_late_choice_from_another_table_is_ignored(app):
    visit = app(sample="iris", scene="cloud").choose("x", "alcohol")
    assert visit.chosen("x") == "sepal length (cm)"
    visit.upload(numbers_csv(correlated(9, 41))).go("raw_data", "cloud").choose("x", "m40")
    assert visit.chosen("x") == visit.visitor.settings.x == "m40"
    assert "Several entries match" in visit.choose("x", "m").text
    assert "Nothing in this list" in visit.choose("x", "m41").text
