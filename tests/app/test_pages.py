"""Every page on every sample, and the way through them."""

import pytest

from datasets import SAMPLES
from tests.support import correlated, numbers_csv
from ui.lesson import outline, scenes

ROUTE = """
    why data guess cloud spreads pairs predict  stages shares shapes predict
    variance rectangles signs matrix predict  best-line dot multiply arrow axes predict
    turn scores 3d drop svd predict  how-many meaning biplot lost pictures predict
    worth circle contributions aside scaling tools take-home
    explore challenges  solve sheets  lectures assignment
"""
TWO_COLUMNS = ("ten-points", "five-points", "blackboard")


@pytest.mark.parametrize("sample", SAMPLES)
def test_next_walks_every_scene_of_every_page(app, sample):
    visit, seen, questions = app(sample=sample, scene="why"), [], set()
    while True:
        seen.append(visit.visitor.place.scene)
        (question,) = (e.value for e in visit.test.main.html if 'class="question"' in e.value)
        questions.add(question)
        if not visit.can_press("next"):
            break
        visit.press("Next")
    assert seen == [s for s in ROUTE.split() if s != "3d" or sample not in TWO_COLUMNS]
    assert len(questions) == len(seen), "each scene asks a question of its own"


def test_the_first_screen_turns_the_table_into_a_map_and_offers_three_ways_in(app):
    visit = app()
    assert "camembert cheese 24 20 0 52 300 388" in visit.text
    assert "keeps 90.2% of the variation" in visit.press("Turn the table into a map").text
    assert visit.press("Teach a class").visitor.place == ("teach", "lectures")
    assert app().press("Learn PCA").visitor.place == ("raw_data", "data")


@pytest.mark.parametrize(
    ("page", "scene"),
    [("raw_data", "cloud"), ("covariance", "variance"), ("eigendecomposition", "axes")],
)
def test_the_plots_carry_the_principal_axes(app, page, scene):
    sent = app(page, sample="iris", scene=scene).test.get("bidi_component")
    assert any(b"PC1" in component.proto.bytes for component in sent)


@pytest.mark.parametrize("page", list(outline.STEPS)[1:])
def test_each_step_offers_formula_arithmetic_and_code(app, page):
    visit = app(page, sample="iris")
    assert visit.press("Formula").test.latex
    assert " = " in visit.press("Arithmetic").text
    assert visit.press("Code").test.code[0].value.startswith("def ")


def test_the_tool_and_a_flipped_sign_reach_other_pages(app):
    visit = app("interpretation", sample="usarrests", scene="tools")
    visit.choose("tool", "princomp").choose("flip", [2])
    assert "Alabama (row 1) 0.9856 1.133" in visit.go("projection", "scores").text
    assert "divide by n = 50" in visit.go("covariance", "variance").text


def test_back_returns_to_the_last_scene_of_the_page_before(app):
    assert app("covariance").press("Back").visitor.place == ("standardization", "predict")


def test_the_k_of_step_6_is_the_k_of_step_5(app):
    visit = app("interpretation", sample="wine").choose("k", 7)
    assert "Keeping PC1 to PC7 keeps 89.3%" in visit.open("projection").text


def test_a_presenters_next_reveals_before_it_moves_on(app):
    visit = app("eigendecomposition", sample="blackboard", scene="predict", present=1)
    assert "It keeps 3.5" in visit.press("Next").text
    assert visit.press("Next").visitor.place == ("projection", "turn")


def test_choosing_the_other_axis_column_swaps_the_two(app):
    visit = app(sample="iris").choose("x", "sepal width (cm)")
    assert visit.chosen("y") == "sepal length (cm)"


def test_stepping_through_rows_passes_over_those_left_out(app):
    visit = app("interpretation", sample="penguins", scene="lost", row=3)
    assert visit.choose("row-Row", 4).test.number_input(key="row-Row").value == 5
    assert visit.choose("row-Row", 4).test.number_input(key="row-Row").value == 3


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
        in visit.open("interpretation", sample="playground", scene="meaning", present=1).text
    )


def test_a_page_that_fails_can_still_be_left(app, monkeypatch):
    visit = app("covariance", sample="iris")
    monkeypatch.setitem(scenes.CARDS["covariance"], "variance", lambda *_: 1 / 0)
    assert visit.test.run().exception
    assert visit.press("Next: Covariance").visitor.place.scene == "rectangles"


def test_a_long_list_can_be_searched_and_a_late_choice_from_another_table_is_ignored(app):
    visit = app(sample="iris", scene="cloud").choose("x", "alcohol")
    assert visit.chosen("x") == "sepal length (cm)"
    visit.upload(numbers_csv(correlated(9, 41))).choose("x", "m40")
    assert visit.test.selectbox(key="x").value == visit.visitor.settings.x == "m40"
