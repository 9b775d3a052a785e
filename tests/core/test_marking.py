from fractions import Fraction

import numpy as np
import pytest

from pca_core.exercises import problem, questions
from pca_core.marking import mark, parse


def student_answers(each, sign):
    """What a student gets at each step, rightly (None) and by each mistake, in plain NumPy."""
    points = each.points
    mean = points.mean(axis=0)
    centred = points - mean
    matrix, upper = np.cov(points.T), np.triu_indices(2)
    (small, large), vectors = np.linalg.eigh(matrix)
    pc1 = vectors[:, 1] * np.sign(vectors[np.abs(vectors[:, 1]).argmax(), 1]) * sign
    pc2 = vectors[:, 0]
    first_row = pc1 * [1, -1]  # of a V that is not symmetric
    deviation = centred[each.row]
    score = deviation @ pc1
    return {
        ("means", None): mean,
        ("means", "not_divided"): points.sum(axis=0),
        ("means", "divided_by_n_minus_1"): points.sum(axis=0) / 4,
        ("centred", None): centred.T,
        ("centred", "forgot_to_centre"): points.T,
        ("centred", "subtracted_backwards"): -centred.T,
        ("covariance", None): matrix[upper],
        ("covariance", "divided_by_n"): np.cov(points.T, ddof=0)[upper],
        ("covariance", "not_divided"): (centred.T @ centred)[upper],
        ("covariance", "forgot_to_centre"): (points.T @ points / 4)[upper],
        ("eigenvalues", None): [large, small],
        ("eigenvalues", "smaller_eigenvalue"): [small, large],
        ("eigenvalues", "divided_by_n"): np.linalg.eigvalsh(np.cov(points.T, ddof=0))[::-1],
        ("eigenvalues", "read_the_diagonal"): np.diag(matrix),
        ("pc1", None): pc1,
        ("pc1", "not_normalized"): pc1 / pc1[1],
        ("pc1", "smaller_eigenvalue"): pc2,
        ("pc1", "row_for_column"): first_row,
        ("pc1", "swapped_weights"): pc1[::-1],
        ("score", None): score,
        ("score", "other_sign"): -score,
        ("score", "forgot_to_centre"): points[each.row] @ pc1,
        ("score", "not_normalized"): deviation @ (5 * pc1),
        ("score", "smaller_eigenvalue"): deviation @ pc2,
        ("score", "row_for_column"): deviation @ first_row,
        ("reconstruction", None): mean + score * pc1,
        ("reconstruction", "forgot_the_mean"): score * pc1,
        ("reconstruction", "kept_both"): points[each.row],
        ("reconstruction", "other_sign"): mean - score * pc1,
        ("reconstruction", "not_normalized"): mean + score * 5 * pc1,
        ("reconstruction", "smaller_eigenvalue"): mean + (deviation @ pc2) * pc2,
        ("reconstruction", "row_for_column"): mean + score * first_row,
    }


def test_right_answers_pass_and_each_mistake_is_named(problems):
    for each in problems:
        sign = (-1) ** each.number
        for (key, mistake), numbers in student_answers(each, sign).items():
            verdict = mark(each, key, [f"{value:.2f}" for value in np.ravel(numbers)], sign)
            assert (verdict.right, verdict.mistake) == (not mistake, mistake), (each.number, key)


@pytest.mark.parametrize("before", [1, -1])
@pytest.mark.parametrize("chosen", [1, -1])
def test_the_students_sign_is_carried_onward(before, chosen):
    each, sign = problem(7), before
    for question in questions(each, chosen):
        verdict = mark(each, question.key, [str(value) for value in question.answer], sign)
        assert verdict.right
        sign = verdict.sign
    assert sign == chosen


@pytest.mark.parametrize(
    ("value", "texts"),
    [
        ("3", ["3", " +3 ", "3.", "3,0", "6/2", "３"]),
        ("-3/5", ["-0.6", "−0,6", "–.6", "- 3 / 5", "3/-5", "-1.5/2.5", "−⅗"]),
        ("-8/5", ["-1 3/5", "−1\u00a03⁄5", "-1⅗"]),
    ],
)
def test_ways_to_write_a_number(value, texts):
    assert {parse(text) for text in texts} == {Fraction(value)}


@pytest.mark.parametrize(
    "text",
    [
        *["", " ", "-", ".", "1/0", "1/0,0", "1e999999999", "nan", "inf", "1 2", "1,2,3", "1_0"],
        *["3²", "--1", "1/2/3", "1 1.5/2", "1 1/-2", "2**9", "print(1)", "\x00", "\ud800"],
        pytest.param("9" * 1_000_000, id="huge"),
    ],
    ids=ascii,
)
def test_anything_else_is_unreadable(text):
    verdict = mark(problem(1), "means", ["1", text], sign=-1)
    assert (verdict.right, verdict.mistake, verdict.sign) == (False, None, -1)
    assert "unreadable: mean of y." in verdict.message


@pytest.mark.parametrize(("error", "right"), [(0.004, True), (-0.01, True), (0.1, False)])
def test_rounding_is_forgiven_and_a_wrong_blank_is_named(error, right):
    each = problem(1)
    x, y = each.points.mean(axis=0)
    verdict = mark(each, "means", [str(x), f"{y + error:.3f}"])
    assert verdict.right == right
    assert verdict.message == ("Right." if right else "Partly right. Look again at mean of y.")


def test_rounding_to_whole_numbers_is_too_coarse():
    each = problem(1)
    typed = [f"{value:.0f}" for value in student_answers(each, 1)["reconstruction", None]]
    assert "keep one decimal place" in mark(each, "reconstruction", typed).message


def test_a_zero_vector_is_no_direction():
    verdict = mark(problem(1), "pc1", ["0", "0"])
    assert (verdict.right, verdict.mistake) == (False, None)


def test_the_wrong_number_of_blanks_is_refused():
    with pytest.raises(ValueError, match="2 blanks"):
        mark(problem(1), "means", ["1"])
