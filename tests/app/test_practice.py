import re

import numpy as np
import pytest

from pca_core import challenges
from pca_core.exercises import problem
from ui.writing.challenges import message


def boxes(visit):
    return [box for box in visit.test.text_input if box.key.startswith("answer-")]


def answer(visit, *typed):
    for box, text in zip(boxes(visit), typed, strict=True):
        box.set_value(str(text))
    return visit.press("Check").text


def test_the_warm_up_names_a_mistake_then_carries_the_students_sign(app):
    # Its rows are x = 20 12 6 10 17 and y = 5 5 9 17 9.
    visit = app("practice", problem=1)
    answer(visit, 13, 9)
    answer(visit, 7, -1, -7, -3, 4, -4, -4, 0, 8, 0)
    assert "divided by n = 5 for cov(x, y)." in answer(visit, 31, "-9,6", 24)
    answer(visit, 31, -12, 24)
    answer(visit, 40, 15)
    assert "Question 6 of 7" in answer(visit, "-4/5", "0,6")
    assert "Hint." in visit.press("Hint").text
    assert "PC1 is (−0.8, 0.6)" in visit.press("Show the worked solution").text
    x, y = problem(1).points[problem(1).row] - (13, 9)
    score = (-4 * x + 3 * y) / 5
    assert "Question 7 of 7" in answer(visit, score)
    assert "Well done" in answer(visit, round(13 - 0.8 * score, 2), round(9 + 0.6 * score, 2))


def test_a_varied_problem_from_start_to_end(app):
    # Its rows are x = 26 16 22 20 11 and y = 25 25 21 21 13, and it asks about row 1.
    visit = app("practice", problem=2, varied=1)
    steps = [(19, 21), (7, -3, 3, 1, -8, 4, 4, 0, 0, -8), (33, 20, 24), (49, 8)]
    steps += [("86.0%",), ("5/√41", 0.625), (7.97,), (25.22, 25.98), (1.22, 0.82), (2, 1)]
    for place, typed in enumerate(steps, start=2):
        assert f"Question {place} of 11" in answer(visit, *typed)
    assert "beds −0.43 −0.37" in visit.text
    assert "choose one" in visit.press("Check").text
    radio = next(radio for radio in visit.test.radio if radio.key.startswith("answer-"))
    assert radio.options[1] == (
        "B. Above average in dinner and breakfast, but below average in beds and bathroom"
    )
    for choice, reply in ((2, "large negative score"), (1, "Well done")):
        visit.test.radio(radio.key).set_value(choice)
        assert reply in visit.press("Check").text
    assert "Question 1 of 7" in visit.choose("varied", False).text


@pytest.mark.parametrize("key", challenges.CHALLENGES)
def test_a_challenge_has_a_sentence_wherever_the_points_go(key):
    challenge, random = challenges.CHALLENGES[key], np.random.default_rng(0)
    said = set()
    for _ in range(200):
        points = challenge.points * random.choice([0, 1, 1, 1])
        moved = random.choice(len(points), random.integers(4))
        points[moved] = random.uniform(0, 10, (len(moved), 2))
        kept = slice(random.choice([5, 7, 99, 99]))
        groups = None if challenge.groups is None else challenge.groups[kept]
        progress = challenge.check(points[kept], groups)
        said.add(re.sub(r"[\d.]", "", message(key, progress)))
    assert len(said) >= 3
    assert re.search("holds 51%|by 51°|Only PC2", message(key, challenges.Progress("done", 51)))


def test_a_hint_keeps_what_is_typed_and_so_do_another_problem_and_a_restart(app):
    visit = app("practice", problem=1)
    answer(visit, 13, 9)
    boxes(visit)[0].set_value("7")
    visit.press("Hint").act("drafts", {boxes(visit)[1].key: "-"})
    assert "Question 1 of 7" in visit.choose("problem", 2).text
    visit.choose("problem", 1)
    restarted = app("practice")
    restarted.secret, restarted.saved = "f" * 32, visit.data["saved"]
    for each in (visit, restarted.open("practice", problem=1)):
        assert "Hint." in each.text
        assert [box.value for box in boxes(each)[:3]] == ["7", "-", ""]


def test_the_teacher_chooses_the_numbers_to_print(app):
    visit = app("practice", scene="sheets").choose("first_sheet", 41)
    assert "problems 41 to 70" in visit.text
    assert "get problem 41." in visit.choose("sheet_count", 1).text
