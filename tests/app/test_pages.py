"""Every page on every sample, and the way through them."""

import json

import pytest

from datasets import SAMPLES
from tests.support import TABLE_B
from ui.model import outline


@pytest.mark.parametrize("sample", SAMPLES)
def test_next_walks_every_scene_of_every_page(app, sample):
    visit, seen = app(sample=sample), []
    while True:
        seen.append(visit.visitor.place)
        assert "?" in visit.text, "each scene asks a question"
        if visit.visitor.page in outline.STEPS:
            assert SAMPLES[sample].title in visit.text
        if visit.test.button(key="next").disabled:
            break
        visit.press("Next")
    features = visit.visitor.study.columns
    assert seen == [(p, s) for p in outline.CHAPTERS for s in outline.scenes(p, features)]
    assert (("projection", "3d") in seen) == (features > 2)


@pytest.mark.parametrize("page", list(outline.STEPS)[:5])
def test_each_step_opens_with_the_axes_and_offers_formula_arithmetic_and_code(app, page):
    visit = app(page, sample="iris")
    sent = [json.loads(component.proto.json) for component in visit.test.get("bidi_component")]
    traces = next(json.loads(data["figure"])["data"] for data in sent if "figure" in data)
    assert "PC1" in [trace.get("name") for trace in traces]
    assert visit.choose("detail", "formula").test.latex
    assert " = " in visit.choose("detail", "arithmetic").text
    assert visit.choose("detail", "code").test.code[0].value.startswith("def ")


def test_back_returns_to_the_last_scene_of_the_page_before(app):
    assert app("covariance").press("Back").visitor.place == ("standardization", "predict")


def test_the_three_rules_on_wine(app):
    text = app("interpretation", sample="wine").text
    assert "Keep 5 to reach 80% of the variance, 3 if each must beat the average" in text
    assert "3 if each must beat chance" in text


def test_the_k_of_step_6_is_the_k_of_step_5(app):
    visit = app("interpretation", sample="wine").choose("k", 7)
    assert "Keeping PC1 to PC7 keeps 89.3%" in visit.open("projection").text


def test_the_tool_and_a_flipped_sign_reach_other_pages(app):
    visit = app("interpretation", sample="usarrests", scene="tools")
    visit.choose("tool", "princomp").choose("flip", [2])
    assert "Alabama (row 1) 0.9856 1.133" in visit.open("projection").choose("scene", "scores").text
    assert "divide by n = 50" in visit.open("covariance").text


def test_a_wrong_prediction_gets_its_reason_and_the_answer_waits_to_be_asked_for(app):
    visit = app("covariance", sample="blackboard", scene="predict").choose("prediction", 1)
    assert "−4" not in visit.text
    assert "only one side of each rectangle" in visit.press("Reveal").text
    assert "That makes it −4." in visit.text


def test_a_presenters_next_reveals_before_it_moves_on(app):
    visit = app("eigendecomposition", sample="blackboard", scene="predict", present=1)
    assert "It is 3.5" in visit.press("Next").text
    assert visit.press("Next").visitor.place == ("projection", "drop")


def test_choosing_the_other_axis_column_swaps_the_two(app):
    visit = app(sample="iris").choose("x", "sepal width (cm)")
    assert visit.test.selectbox(key="y").value == "sepal length (cm)"


def test_stepping_through_rows_passes_over_those_left_out(app):
    visit = app("interpretation", sample="penguins", scene="lost", row=3)
    assert visit.choose("row-Row", 4).test.number_input(key="row-Row").value == 5
    assert visit.choose("row-Row", 4).test.number_input(key="row-Row").value == 3


def test_playground_points_go_through_the_lesson(app):
    visit = app("playground", preset="groups").press("Use these points")
    assert "Playground points · 24 rows, 2 features" in visit.text
    assert visit.test.selectbox(key="colour").value == "group"
    assert "centred" in visit.open("projection").text


def test_practice_names_a_mistake_then_carries_the_students_sign(app):
    visit = app("practice", problem=1)

    def answer(*typed):
        for box, text in zip(visit.test.text_input, typed, strict=True):
            box.set_value(str(text))
        return visit.press("Check").text

    # Problem 1 is x = 20 12 6 10 17 and y = 5 5 9 17 9.
    answer(13, 9)
    answer(7, -1, -7, -3, 4, -4, -4, 0, 8, 0)
    assert "n − 1" in answer("124/5", "-9,6", 19.2).rpartition("Step 3 of 7")[2]
    answer(31, -12, 24)
    answer(40, 15)
    assert "Step 6 of 7" in answer("-4/5", "0,6")
    assert "Hint." in visit.press("Hint").text
    x, y = visit.visitor.homework.problem.points[visit.visitor.homework.problem.row] - (13, 9)
    score = (-4 * x + 3 * y) / 5
    assert "Step 7 of 7" in answer(score)
    assert "Done." in answer(round(13 - 0.8 * score, 2), round(9 + 0.6 * score, 2))


def test_presenting_works_on_an_upload(app):
    visit = app().upload(TABLE_B).choose("present", True)
    assert "will hold 90.0%" in visit.text
    assert "Receipt" not in visit.text


def test_the_biplots_components_swap_too(app):
    visit = app("interpretation", sample="iris", scene="biplot").choose("against", 1)
    assert visit.test.selectbox(key="pc").value == 2


def test_the_playground_keeps_its_points_during_a_challenge(app):
    visit = app("playground")
    visit.visitor.boards["explore"].points[0] = 9.5, 0.5, 0
    visit.choose("scene", "challenges").choose("scene", "explore")
    assert visit.visitor.boards["explore"].points[0].tolist() == [9.5, 0.5, 0]


def test_a_slide_keeps_the_warning_about_a_tie(app):
    visit = app("playground", preset="round").press("Use these points")
    assert (
        "arbitrary"
        in visit.open("interpretation", sample="playground", scene="meaning", present=1).text
    )
