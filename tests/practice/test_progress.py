"""A student's way through the problems is part of their work, and goes wherever that goes."""

import json

import pytest

from ui.visit.work import Work

# Problem 1's rows are x = 20 12 6 10 17 and y = 5 5 9 17 9.
UP_TO_PC1 = {
    "means": "13 9",
    "centred": "7 -1 -7 -3 4 -4 -4 0 8 0",
    "covariance": "31 -12 24",
    "eigenvalues": "40 15",
    "pc1": "-0.8 0.6",
}


def after_a_restart(work):
    fresh = Work()
    fresh.restore(json.loads(json.dumps(work.saved())))
    return fresh


@pytest.fixture
def work():
    work = Work()
    homework = work.homework(1, varied=False)
    for question, typed in UP_TO_PC1.items():
        homework.check(question, typed.split())
    homework.ask_for_help()
    homework.type("score", 0, "-3/")
    return work


def test_progress_and_a_half_typed_answer_outlast_other_problems_and_a_restart(work):
    work.homework(1, varied=True).type("means", 1, "2")
    work.homework(2, varied=False)
    for each in (work, after_a_restart(work)):
        homework = each.homework(1, varied=False)
        assert (homework.answered, homework.help) == (list(UP_TO_PC1), 1)
        assert homework.solution.pc1 == pytest.approx([-0.8, 0.6])
        assert homework.in_blanks("score") == ["-3/"]
        assert each.homework(1, varied=True).in_blanks("means") == ["", "2"]


def test_problems_that_were_only_looked_at_take_no_room(work):
    for number in range(2, 50):
        work.homework(number, varied=True)
    assert len(work.practice) == 2
    assert len(work.saved()["practice"]) == 1


@pytest.mark.parametrize(
    "damage",
    [{"number": -1}, {"number": "1"}, {"sign": 0}, {"solved": -1}, {"typed": {"score-0": 3}}],
)
def test_a_damaged_problem_costs_no_other(work, damage):
    saved = work.saved()
    saved["practice"] += [{**saved["practice"][0], "varied": True, **damage}, None]
    fresh = Work()
    fresh.restore(saved)
    assert fresh == work


def test_a_wrong_answer_stays_in_its_blanks():
    homework = Work().homework(1, varied=False)
    homework.check("means", ["13", "8"])
    assert homework.in_blanks("means") == ["13", "8"]


def test_a_second_click_on_a_right_answer_changes_nothing():
    homework = Work().homework(1, varied=False)
    for _ in range(2):
        homework.check("means", ["13", "9"])
    assert (homework.solved, homework.verdict.right, homework.typed) == (1, True, {})
