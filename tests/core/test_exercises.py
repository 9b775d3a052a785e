import hashlib

import numpy as np
import pytest
from numpy.testing import assert_allclose

from pca_core import analyze
from pca_core.exercises import LAST_NUMBER, problem, questions, written


def test_a_number_means_the_same_problem_for_ever(problems):
    """Printed sheets and links depend on it, so this digest must never be updated."""
    text = repr([(each.points.tolist(), each.row) for each in problems])
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "fb49ac34c86d7113"


def test_nearly_all_tables_differ_even_with_their_rows_sorted(problems):
    assert len({str(sorted(each.points.tolist())) for each in problems}) >= 950


def test_tables_are_small_positive_whole_numbers(problems):
    points = np.array([each.points for each in problems])
    assert points.shape[1:] == (5, 2)
    assert set(points.flat) <= set(range(1, 23))


def test_answers_are_simple_and_agree_with_analyze(problems):
    for each in problems:
        sign = (-1) ** each.number
        result = analyze(each.points, scale=False).flip([0] if sign < 0 else [])
        expected = [
            result.mean,
            result.standardized.T.ravel(),
            result.covariance[np.triu_indices(2)],
            result.eigenvalues,
            result.eigenvectors[:, 0],
            result.scores[each.row, :1],
            result.reconstruct(1)[each.row],
        ]
        for question, numbers in zip(questions(each, sign), expected, strict=True):
            assert_allclose(np.array(question.answer, dtype=float), numbers, atol=1e-9)
            assert len(question.blanks) == len(numbers)
            fifths = question.key in ("pc1", "reconstruction")
            assert all((5 if fifths else 1) % value.denominator == 0 for value in question.answer)
            assert all(written(value) in " ".join(question.solution) for value in question.answer)


@pytest.mark.parametrize("number", [-1, LAST_NUMBER + 1, 1.5, "7"])
def test_impossible_numbers(number):
    with pytest.raises(ValueError, match="whole number from 0"):
        problem(number)


def test_the_last_number_has_a_problem():
    assert problem(LAST_NUMBER).number == LAST_NUMBER
