"""Read what a student typed, and name the mistake where it is a known one."""

import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

import numpy as np

from .exercises import LENGTH, ROWS, Numbers, Problem, Question, Working, questions, written

TOLERANCE = Fraction(1, 100)
"""Room for rounding. Every right answer is exact to one decimal place."""
LONGEST_ANSWER = 40

_DECIMAL = r"(?:\d+\.?\d*|\.\d+)"
_NUMBER = re.compile(
    rf"(?P<sign>[+-]?) ?(?:(?P<whole>\d+) (?=\d+ ?/ ?\d+$))?"
    rf"(?P<top>{_DECIMAL})(?: ?/ ?(?P<bottom>-?{_DECIMAL}))?",
    re.ASCII,
)
_PLAIN = str.maketrans("−–—‐⁄∕,", "----//.")


@dataclass(frozen=True)
class Verdict:
    right: bool
    mistake: str | None
    """The name of a known mistake; None if the answer is right, unreadable or simply off."""
    message: str
    sign: int
    """The student's sign of PC1, for the steps that follow."""


def parse(text: str) -> Fraction | None:
    """The value of "3", "−0,6", "4/5", "1 3/5" or "1⅗"; None for anything else."""
    if len(text) > LONGEST_ANSWER or re.search("[⁰¹²³⁴-⁹₀-₉]", text):  # 3² must not become 32
        return None
    spaced = re.sub("(?=[¼-¾⅐-⅞])", " ", text)
    plain = " ".join(unicodedata.normalize("NFKC", spaced).translate(_PLAIN).split())
    found = _NUMBER.fullmatch(plain)
    if not found or not (bottom := Fraction(found["bottom"] or 1)):
        return None
    size = int(found["whole"] or 0) + Fraction(found["top"]) / bottom
    return -size if found["sign"] == "-" else size


def mark(problem: Problem, key: str, typed: Sequence[str], sign: int = 1) -> Verdict:
    """Judge one step. `typed` has one text for each of the question's blanks."""
    working, by_key = _solved(problem, sign)
    question = by_key[key]
    if len(typed) != len(question.blanks):
        raise ValueError(f"This step has {len(question.blanks)} blanks, not {len(typed)}.")
    parsed = [parse(text) for text in typed]
    values = tuple(value for value in parsed if value is not None)
    if len(values) < len(parsed):
        blanks = _named(question, (value is None for value in parsed))
        advice = "type a number such as 3, −0.6 or 4/5"
        return Verdict(False, None, f"Empty or unreadable: {blanks}. Please {advice}.", sign)
    if _near(values, question.answer):
        return Verdict(True, None, "Right.", sign)
    if key == "pc1" and _near(values, (-weight for weight in question.answer)):
        return Verdict(True, None, "Right. The next steps use your sign of PC1.", -sign)
    for mistake, answer, message in _slips(working, key, values):
        if _near(values, answer):
            return Verdict(False, mistake, message, sign)
    return Verdict(False, None, _whats_off(question, values), sign)


@lru_cache(maxsize=64)
def _solved(problem: Problem, sign: int) -> tuple[Working, dict[str, Question]]:
    return Working(problem, sign), {question.key: question for question in questions(problem, sign)}


def _near(values: Iterable[Fraction], wanted: Iterable[Fraction]) -> bool:
    return all(abs(a - b) <= TOLERANCE for a, b in zip(values, wanted, strict=True))


def _named(question: Question, chosen: Iterable[bool]) -> str:
    return "; ".join(blank for blank, keep in zip(question.blanks, chosen, strict=True) if keep)


def _whats_off(question: Question, values: Numbers) -> str:
    off = [abs(a - b) > TOLERANCE for a, b in zip(values, question.answer, strict=True)]
    if question.key == "pc1":  # with two right answers, no single blank is to blame
        return "Not yet: multiplying this vector by C should give λ1 times the vector."
    if all(a in (b, round(b)) for a, b in zip(values, question.answer, strict=True)):
        return f"Nearly: keep one decimal place in {_named(question, off)}."
    return f"{'Not yet' if all(off) else 'Partly right'}. Look again at {_named(question, off)}."


Slip = tuple[str, Iterable[Fraction], str]
"""A mistake's name, the answer that it leads to, and what to tell the student."""

_BY_N = f"It looks as if you divided by n = {ROWS}. The sample covariance divides by n − 1."
_UNCENTRED = "It looks as if you used the original values. Subtract the means first."
_TOO_LONG = "The direction is right, but PC1 must have length 1: divide it by its length."
_SMALLER = "That comes from the smaller eigenvalue. PC1 is the eigenvector of the larger one."
_ROW = (
    "It looks as if you read a row of V, where PC1 is the first column; "
    "or one weight has the wrong sign."
)


def _slips(w: Working, key: str, values: Numbers) -> list[Slip]:
    if key == "pc1":
        return _direction_slips(w, values)
    return {
        "means": _mean_slips,
        "centred": _centring_slips,
        "covariance": _covariance_slips,
        "eigenvalues": _eigenvalue_slips,
        "score": _score_slips,
        "reconstruction": _reconstruction_slips,
    }[key](w)


def _mean_slips(w: Working) -> list[Slip]:
    totals = w.mean * ROWS
    return [
        ("not_divided", totals, "Those are the totals. Now divide by the number of rows."),
        ("divided_by_n_minus_1", totals / (ROWS - 1), "A mean divides by n, not by n − 1."),
    ]


def _centring_slips(w: Working) -> list[Slip]:
    return [
        ("forgot_to_centre", w.points.T.flat, _UNCENTRED),
        ("subtracted_backwards", -w.centred.T.flatten(), "Nearly: it is value minus mean."),
    ]


def _covariance_slips(w: Working) -> list[Slip]:
    upper = np.triu_indices(2)
    sums, raw = w.covariance[upper] * (ROWS - 1), (w.points.T @ w.points)[upper]
    return [
        ("divided_by_n", sums / ROWS, _BY_N),
        ("not_divided", sums, "Those are the sums of products. Now divide by n − 1."),
        ("forgot_to_centre", raw / (ROWS - 1), _UNCENTRED),
        ("forgot_to_centre", raw / ROWS, _UNCENTRED),
    ]


def _eigenvalue_slips(w: Working) -> list[Slip]:
    variances = np.diag(w.covariance)
    diagonal = "Those are the variances of x and y. The eigenvalues depend on the covariance too."
    return [
        ("smaller_eigenvalue", w.eigenvalues[::-1], "Both are right, but λ1 is the larger one."),
        ("divided_by_n", w.eigenvalues * (ROWS - 1) / ROWS, _BY_N),
        ("read_the_diagonal", variances, diagonal),
        ("read_the_diagonal", variances[::-1], diagonal),
    ]


def _direction_slips(w: Working, values: Numbers) -> list[Slip]:
    """The slips whose line the typed vector lies on, whatever its length and sign."""
    x, y = values
    lines = [
        ("not_normalized", w.pc1, _TOO_LONG),
        ("smaller_eigenvalue", w.pc2, _SMALLER),
        ("row_for_column", w.vectors[0], _ROW),
        ("swapped_weights", w.pc1[::-1], "The two weights are the wrong way round."),
    ]
    return [
        (mistake, values, message)
        for mistake, (p, q), message in lines
        if abs(x * q - y * p) < TOLERANCE * math.hypot(x, y)
    ]


def _score_slips(w: Working) -> list[Slip]:
    sizes = [
        (
            "other_sign",
            w.score,
            f"The size is right, but your PC1 is {written(*w.pc1)}: check the sign.",
        ),
        ("forgot_to_centre", w.points[w.row] @ w.pc1, _UNCENTRED),
        ("not_normalized", w.score * LENGTH, _TOO_LONG),
        ("smaller_eigenvalue", w.deviation @ w.pc2, _SMALLER),
        ("row_for_column", w.deviation @ w.vectors[0], _ROW),
    ]
    return [(mistake, [sign * size], text) for mistake, size, text in sizes for sign in (1, -1)]


def _reconstruction_slips(w: Working) -> list[Slip]:
    shadow = w.score * w.pc1
    return [
        ("forgot_the_mean", shadow, "That is the centred point. Now add the means back."),
        ("kept_both", w.points[w.row], "That is the row itself. PC1 alone gives its shadow."),
        ("other_sign", w.mean - shadow, "Use the same sign of PC1 as you did for the score."),
        ("not_normalized", w.mean + shadow * LENGTH, _TOO_LONG),
        ("not_normalized", w.mean + shadow * LENGTH**2, _TOO_LONG),
        ("smaller_eigenvalue", w.mean + (w.deviation @ w.pc2) * w.pc2, _SMALLER),
        ("row_for_column", w.mean + w.score * w.vectors[0], _ROW),
    ]
