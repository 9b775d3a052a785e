"""The address holds the page, the scene, the sample and the settings."""

import re

import pytest

import datasets
from tests.support import TABLE_B
from ui.model import class_file
from ui.model.settings import Settings
from ui.visit import address


def test_every_setting_survives_the_address():
    features = ("alcohol", "malic acid", "ash", "hue")
    chosen = Settings(
        *("wine", "biplot", "code", True, "sklearn", 95, False, False, "curve", "hide", True, 17),
        *(True, "short", 2, ("Why?", "How, & when?"), "en"),
        *(False, True, features, "", "ash", "hue", 9, 3, "average", 2, 3, (1, 2, 4)),
        *(("ash",), (3, 17)),
    )
    query = address.write(chosen)
    assert (query["features"], query["flip"]) == ("1-3,11", "1-2,4")
    assert (query["log"], query["aside"]) == ("3", "3,17")
    assert address.read(query, Settings("iris")) == (chosen, [])


def test_a_link_opens_just_so(app):
    text = app("standardization", sample="penguins", scene="shares", scale=0).tell().text
    assert "342 of 344 rows, 4 features · centred" in text
    assert "body mass" in text
    assert "could not be used" not in text


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("lecture", "nonsense"),
        ("stop", "0"),
        ("log", "3"),
        ("aside", "11"),
        ("scene", "nowhere"),
        ("scene", "3d"),
        ("k", "3"),
        ("k", "two"),
        ("x", "gone"),
        ("row", "0"),
        ("flip", "9"),
        ("features", "1"),
        ("features", "1-99999999999"),
        ("scale", "perhaps"),
        ("tool", "spss"),
        ("problem", "-1"),
        ("colour", "x"),
        ("smaple", "iris"),
    ],
)
def test_a_stale_or_mistyped_value_falls_back_with_a_notice(app, name, value):
    visit = app("projection", **{"sample": "ten-points", name: value})
    assert f"“{name}” could not be used" in visit.text
    assert "96.3%" in visit.tell().text
    assert visit.query == {"sample": "ten-points"}
    assert "could not be used" not in visit.press("Next").text


def test_a_mistyped_sample_falls_back_to_the_first(app):
    text = app(sample="pengiuns").text
    assert "“sample” could not be used" in text
    assert "Twelve foods" in text


@pytest.mark.parametrize(
    ("page", "scene"),
    [
        ("raw_data", "cloud"), ("standardization", "stages"), ("covariance", "variance"),
        ("eigendecomposition", "best-line"), ("projection", "drop"), ("interpretation", "how-many"),
    ],
)  # fmt: skip
def test_a_link_without_a_scene_keeps_its_meaning(app, page, scene):
    assert app(page, sample="blackboard").visitor.place == (page, scene)


def test_the_teachers_file_is_the_first_sample(app):
    class_file.offer(class_file.ClassFile(datasets.read(TABLE_B, "class.csv"), TABLE_B))
    try:
        visit = app()
        assert re.search("<option.*?>(.*?)<", visit.data["parts"]["side"])[1] == (
            "Class file: class.csv"
        )
        assert "PC1 (90.0%)" in visit.tell().pictures[0]
    finally:
        class_file.offer(None)


def test_a_report_counts_once_and_only_on_the_scene_where_it_was_made(app):
    visit = app("covariance", sample="iris", scene="variance")
    visit.report(("walk", 1), ("detail", "formula")).run().run()
    assert visit.query == {"sample": "iris", "scene": "rectangles"}
