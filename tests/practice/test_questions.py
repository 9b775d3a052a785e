import re

import pytest

from pca_core import marking
from pca_core.exercises import Solution, mistakes, problem
from tests.support import text_of
from ui.exports import worksheets
from ui.lesson.practice import feedback
from ui.lesson.practice.questions import questions


@pytest.mark.parametrize("varied", [False, True])
def test_every_question_has_its_blanks_its_working_and_a_sentence_for_each_mistake(varied):
    for number in [*range(1, 21), 75]:
        solution = Solution(problem(number, varied), sign=(-1) ** number)
        asked = questions(solution)
        assert [question.key for question in asked] == list(solution.answers)
        for question in asked:
            key, working = question.key, " ".join(question.solution)
            for name, _ in mistakes.known(solution, key, solution.pc1):
                said = feedback.advice(question, marking.Verdict(False, name, (0,), 1))
                assert "{" not in said
            if not question.choices:
                shown = re.findall(r"−?[\d.]+", question.answer)
                assert marking.mark(solution.problem, key, shown, (-1) ** number).right
                assert len(shown) == len(question.blanks)
                assert all(each.removesuffix(".0") in working for each in shown)


def test_sheets_are_varied_by_default_and_hold_no_answers():
    page = worksheets.sheets(range(2, 4)).decode()
    text = text_of(page)
    assert page.count('class="sheet"') == text.count("Name:") == 4
    assert "1 26 25 2 16 25 3 22 21 4 20 21 5 11 13" in text
    assert not re.search(r"0\.781|7\.96|25\.22|86\.0", text)
    assert worksheets.sheets(range(2, 4), varied=False).count(b'class="sheet"') == 2


def test_the_key_has_one_row_for_each_problem():
    page = worksheets.key(range(1, 31)).decode()
    rows = re.findall("<tr>.*?</tr>", page)
    assert len(rows) == 31
    assert text_of(rows[2]) == (
        "2 19, 21 x = (7, −3, 3, 1, −8); y = (4, 4, 0, 0, −8) 33, 20, 24 49, 8 86.0% "
        "(0.781, 0.625) 7.96 "
        "(25.22, 25.98) (1.22, 0.82) 2, 1 B"
    )


def test_the_share_is_asked_for_with_the_decimals_that_tell_it_from_a_mistake():
    share = questions(Solution(problem(75, varied=True)))[4]  # 34/55, where 21/34 is 61.76%
    assert "two decimal places" in share.prompt
    assert share.answer == "61.82%"
