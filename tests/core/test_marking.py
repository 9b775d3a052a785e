from fractions import Fraction

import numpy as np
import pytest

from pca_core.exercises import Solution, mistakes, problem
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
    (a, b), (_, d) = matrix
    length, std = np.hypot(*each.direction), points.std(axis=0, ddof=1)
    unsigned = np.abs(centred).prod(axis=1).sum() / 4
    answers = {
        ("means", None): mean,
        ("means", "not_divided"): points.sum(axis=0),
        ("means", "divided_by_n_minus_1"): points.sum(axis=0) / 4,
        ("centred", None): centred.T,
        ("centred", "forgot_to_centre"): points.T,
        ("centred", "subtracted_backwards"): -centred.T,
        ("centred", "absolute_deviations"): np.abs(centred.T),
        ("covariance", "wrong_sign"): [a, -b, d],
        ("covariance", "standard_deviations"): [std[0], b, std[1]],
        ("covariance", "partly_divided_by_n"): [a, b * 4 / 5, d],
        ("eigenvalues", "negated"): [-small, -large],
        ("eigenvalues", "not_halved"): [2 * large, 2 * small],
        ("covariance", None): matrix[upper],
        ("covariance", "divided_by_n"): np.cov(points.T, ddof=0)[upper],
        ("covariance", "not_divided"): (centred.T @ centred)[upper],
        ("covariance", "forgot_to_centre"): (points.T @ points / 4)[upper],
        ("eigenvalues", None): [large, small],
        ("eigenvalues", "smaller_eigenvalue"): [small, large],
        ("eigenvalues", "divided_by_n"): np.linalg.eigvalsh(np.cov(points.T, ddof=0))[::-1],
        ("eigenvalues", "read_the_diagonal"): np.diag(matrix),
        ("pc1", None): pc1,
        ("pc1", "not_normalized"): pc1 * length,
        ("pc1", "smaller_eigenvalue"): pc2,
        ("pc1", "row_for_column"): first_row,
        ("pc1", "swapped_weights"): pc1[::-1],
        ("score", None): score,
        ("score", "other_sign"): -score,
        ("score", "forgot_to_centre"): points[each.row] @ pc1,
        ("score", "not_normalized"): deviation @ (length * pc1),
        ("score", "smaller_eigenvalue"): deviation @ pc2,
        ("score", "row_for_column"): deviation @ first_row,
        ("reconstruction", None): mean + score * pc1,
        ("reconstruction", "forgot_the_mean"): score * pc1,
        ("reconstruction", "kept_both"): points[each.row],
        ("reconstruction", "other_sign"): mean - score * pc1,
        ("reconstruction", "not_normalized"): mean + score * length * pc1,
        ("reconstruction", "smaller_eigenvalue"): mean + (deviation @ pc2) * pc2,
        ("reconstruction", "row_for_column"): mean + score * first_row,
    }
    if unsigned > abs(b) + 0.1:
        answers["covariance", "absolute_deviations"] = [a, unsigned, d]
    if each.varied:
        answers |= {
            ("share", None): 100 * large / (a + d),
            ("share", "smaller_eigenvalue"): small / (a + d) * 100,
            ("standardized", None): deviation / std,
            ("standardized", "not_divided"): deviation,
            ("standardized", "divided_by_variance"): deviation / [a, d],
            ("standardized", "divided_by_n"): deviation / points.std(axis=0),
        }
    return answers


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
    for (question, mistake), numbers in student_answers(each, chosen).items():
        if mistake:
            continue
        verdict = mark(each, question, [f"{value:.2f}" for value in np.ravel(numbers)], sign)
        assert verdict.right
        sign = verdict.sign
    assert sign == chosen


@pytest.mark.parametrize(
    ("value", "texts"),
    [
        (3, ["3", " +3 ", "3.", "3,0", "6/2", "３"]),
        (-0.6, ["-0.6", "−0,6", "–.6", "- 3 / 5", "3/-5", "-1.5/2.5", "−⅗"]),
        (-1.6, ["-1 3/5", "−1\u00a03⁄5", "-1⅗"]),
        (-0.894427191, ["-2/√5", "−2 / sqrt(5)", "-2√5/5", "2/-√(5)", "-√20/5"]),
    ],
)
def test_ways_to_write_a_number(value, texts):
    assert [parse(text) for text in texts] == pytest.approx([value] * len(texts))


@pytest.mark.parametrize(
    "text",
    [
        *["", " ", "-", ".", "1/0", "1/0,0", "1e999999999", "nan", "inf", "1 2", "1,2,3", "1_0"],
        *[
            "3²",
            "√",
            "√-1",
            "1/√0",
            "--1",
            "1/2/3",
            "1 1.5/2",
            "1 1/-2",
            "2**9",
            "print(1)",
            "\x00",
            "\ud800",
        ],
        pytest.param("9" * 1_000_000, id="huge"),
    ],
    ids=ascii,
)
def test_anything_else_is_unreadable(text):
    verdict = mark(problem(1), "means", ["1", text], sign=-1)
    assert (verdict.right, verdict.mistake, verdict.sign) == (False, "unreadable", -1)
    assert verdict.blanks == (1,)


@pytest.mark.parametrize(("error", "right"), [(0.004, True), (-0.01, True), (0.1, False)])
def test_rounding_is_forgiven_and_a_wrong_blank_is_named(error, right):
    each = problem(1)
    x, y = each.points.mean(axis=0)
    verdict = mark(each, "means", [str(x), f"{y + error:.3f}"])
    assert verdict.right == right
    assert verdict.blanks == (() if right else (1,))


def test_rounding_to_whole_numbers_is_too_coarse():
    each = problem(1)
    typed = [f"{value:.0f}" for value in student_answers(each, 1)["reconstruction", None]]
    assert mark(each, "reconstruction", typed).mistake == "rounded_too_much"


def test_a_zero_vector_is_no_direction():
    verdict = mark(problem(1), "pc1", ["0", "0"])
    assert (verdict.right, verdict.mistake) == (False, None)


def test_the_wrong_number_of_blanks_is_refused():
    with pytest.raises(ValueError, match="2 blanks"):
        mark(problem(1), "means", ["1"])


@pytest.mark.parametrize("decimals", [2, 3])
def test_a_student_who_rounds_at_every_step_is_right(varied, decimals):
    for each in varied:
        mean = each.points.mean(axis=0)
        pc1 = np.round(student_answers(each, 1)["pc1", None], decimals)
        score = np.round((each.points[each.row] - mean) @ pc1, 2)
        steps = {"pc1": pc1, "score": [score], "reconstruction": np.round(mean + score * pc1, 2)}
        for question, numbers in steps.items():
            assert mark(each, question, [str(value) for value in numbers]).right, each.number


def test_ways_to_write_a_share():
    each = problem(1, varied=True)  # its eigenvalues are 28 and 3
    for text in ("90.3", "90,32 %", "0.903", "28/31"):
        assert mark(each, "share", [text]).right
    for text in ("0.903%", "91%", "90.0", "0.900", "9/10"):
        assert not mark(each, "share", [text]).right
    assert mark(each, "share", ["0.9"]).mistake == "rounded_too_much"
    assert mark(each, "share", ["10%"]).mistake == "smaller_eigenvalue"


def test_reading_the_output():
    # The eigenvalues are 2.55, 1.08, 0.60, 0.48 and 0.29, and the share to keep is 80%.
    each = problem(1, varied=True)
    assert mark(each, "keep", ["3", "2"]).right
    assert mark(each, "keep", ["2", "2"]).mistake == "stopped_short"
    assert mark(each, "keep", ["2", "3"]).mistake == "swapped_rules"
    named = [mark(each, "meaning", [choice]).mistake for choice in "0123"]
    assert named == ["other_component", None, "other_component", "read_backwards"]


def shares(each):
    """PC1's share, and what each listed mistake gives in its place, as exact fractions."""
    matrix = np.cov(each.points.T)
    small, large = np.linalg.eigvalsh(matrix).round().astype(int).tolist()
    x, y = np.diag(matrix).round().astype(int).tolist()
    total = small + large
    wrong = [(small, total), (small, large), (large, small), (x, total), (y, total)]
    return Fraction(large, total), [Fraction(*pair) for pair in wrong]


def written_shares(share, decimals):
    """As a percentage with and without its sign, and as a part of 1. A half goes either way."""
    for nudge in (-1e-9, 1e-9):
        per_cent = f"{100 * share + nudge:.{decimals}f}"
        yield from (per_cent, f"{per_cent}%", f"{per_cent} %".replace(".", ","))
        yield f"{share + nudge / 100:.{decimals + 2}f}"


def test_every_form_of_the_right_share_is_accepted(varied):
    for each in varied:
        share, _ = shares(each)
        forms = [text for decimals in range(4) for text in written_shares(share, decimals)]
        for text in (str(share), *forms):
            assert mark(each, "share", [text]).right, (each.number, text)


def test_no_listed_mistake_passes_for_the_share(varied):
    for each in varied:
        asked = Solution(each).share_decimals
        for wrong in shares(each)[1]:
            for text in (str(wrong), *written_shares(wrong, asked), *written_shares(wrong, 3)):
                verdict = mark(each, "share", [text])
                assert (verdict.right, bool(verdict.mistake)) == (False, True), (each.number, text)


def test_a_second_decimal_is_asked_for_only_where_one_would_hide_a_mistake(varied):
    # Its eigenvalues are 34 and 21, and both 34/55 and 21/34 are 61.8%.
    assert [each.number for each in varied[:200] if Solution(each).share_decimals != 1] == [75]


def test_no_listed_mistake_that_changes_an_answer_is_accepted(problems):
    for each in problems:
        solution = Solution(each)
        for question, answer in solution.answers.items():
            for name, wrong in mistakes.known(solution, question, answer):
                if not np.allclose(np.ravel(wrong), answer):
                    typed = [f"{value:.2f}" for value in np.ravel(wrong)]
                    assert not mark(each, question, typed).right, (each.number, question, name)
