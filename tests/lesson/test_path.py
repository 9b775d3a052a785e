"""The main path as a whole: its length, its end, its pictures, and the lectures that follow it."""

import re

import pytest

from tests.support import sample_study, text_of
from ui.figures.base import Figure
from ui.lesson import outline
from ui.model.settings import Settings
from ui.model.view import view_of
from ui.visit.lectures import LECTURES
from ui.writing import blocks

MOST_SCENES, MOST_WORDS = 25, 3_500


def cards(sample):
    study = sample_study(sample)
    view = view_of(Settings(sample), study)
    return {place: outline.card(place, study, view) for place in outline.path(study)}


def words(card):
    choices = [choice.text for choice in card.quiz.choices] if card.quiz else []
    asked = [card.question, *card.before, card.task, *choices, card.caption]
    told = [card.finding, card.caveat, *card.after, card.onward]
    return text_of(blocks.render(asked + told)).split()


def test_the_path_is_short_enough_for_one_sitting():
    path = cards("foods")
    assert len(path) <= MOST_SCENES
    assert sum(len(words(card)) for card in path.values()) <= MOST_WORDS


def test_the_path_ends_with_a_question_and_offers_ways_to_go_on():
    *_, before, (place, card) = cards("foods").items()
    assert (before[0], place) == (("interpretation", "uses"), ("interpretation", "predict"))
    assert outline.neighbour(place, 1, sample_study("foods")) is None
    goals = {way.goal for way in card.ways} - {"upload"}
    assert goals
    assert goals <= set(map(str, outline.SCENES))


@pytest.mark.parametrize("sample", ["foods", "blackboard", "penguins"])
def test_each_step_has_a_plotly_scatter_plot_with_the_principal_axes(sample):
    found = {
        place.page
        for place, card in cards(sample).items()
        for picture in card.pictures
        if isinstance(picture, Figure)
        and {"PC1", "PC2"} <= {t.get("name") for t in picture.traces if t["type"] == "scatter"}
    }
    assert found == set(outline.STEPS)


def test_every_side_trip_is_offered_from_the_path():
    study = sample_study("foods")
    offered = [trip for place in outline.path(study) for trip in outline.trips(place, study)]
    assert offered == [place for place, scene in outline.SCENES.items() if scene.part == "trip"]
    assert all(outline.SCENES[trip].invitation for trip in offered)


@pytest.mark.parametrize(("name", "minutes"), [("full", 50), ("short", 15)])
def test_a_lecture_follows_the_path_on_one_table_within_its_time(name, minutes):
    stops = LECTURES[name].stops
    (sample,) = {stop.query["sample"] for stop in stops}
    places = [stop.place for stop in stops]
    assert places == [place for place in outline.path(sample_study(sample)) if place in places]
    starts = [stop.minute for stop in stops]
    assert starts == sorted(set(starts))
    assert starts[-1] < minutes


@pytest.mark.parametrize("sample", ["foods", "digits"])
def test_a_student_who_opens_no_finding_is_told_what_each_term_means(sample):
    defined = ""
    for card in cards(sample).values():
        seen = [*card.before, *([] if card.waits and not card.opening else [card.finding])]
        defined += " ".join(re.findall(r"\*\*.+?\*\*", " ".join(map(str, seen))))
    needed = "variation variance covariance correlation eigenvector eigenvalue score reconstruction"
    assert [term for term in needed.split() if f"**{term}**" not in defined] == []
