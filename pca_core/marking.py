"""Read what a student typed, and name the mistake where it is a known one."""

import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .arrays import Array
from .exercises import Problem, Solution, mistakes

LONGEST_ANSWER = 40

_DECIMAL = r"(?:\d+\.?\d*|\.\d+)"
_TERM = rf"(?:(?:{_DECIMAL} ?)?√ ?\d+|{_DECIMAL})"
_NUMBER = re.compile(
    rf"(?P<sign>[+-]?) ?(?:(?P<whole>\d+) (?=\d+ ?/ ?\d+$))?"
    rf"(?P<top>{_TERM})(?: ?/ ?(?P<minus>-?)(?P<bottom>{_TERM}))?",
    re.ASCII,
)
_PLAIN = str.maketrans("−–—‐⁄∕,", "----//.")


@dataclass(frozen=True)
class Verdict:
    right: bool
    mistake: str | None
    """The name of a known mistake; None if the answer is right or simply off."""
    blanks: tuple[int, ...]
    """The positions of the blanks that are unreadable or wrong."""
    sign: int
    """The student's sign of PC1, for the questions that follow."""


def parse(text: str) -> float | None:
    """The value of "3", "−0,6", "4/5", "1 3/5", "1⅗" or "2/√5"; None for anything else."""
    if len(text) > LONGEST_ANSWER or re.search("[⁰¹²³⁴-⁹₀-₉]", text):  # 3² must not become 32
        return None
    spaced = re.sub("(?=[¼-¾⅐-⅞])", " ", text)
    plain = " ".join(unicodedata.normalize("NFKC", spaced).translate(_PLAIN).split())
    found = _NUMBER.fullmatch(re.sub(r"(?:√|sqrt) ?\((\d+)\)", r"√\1", plain.lower()))
    if not found or not (bottom := _term(found["bottom"] or "1")):
        return None
    size = int(found["whole"] or 0) + _term(found["top"]) / bottom
    return -size if (found["sign"] == "-") != bool(found["minus"]) else size


def _term(text: str) -> float:
    factor, _, under_root = text.partition("√")
    return float(factor or 1) * math.sqrt(int(under_root or 1))


def mark(problem: Problem, question: str, typed: Sequence[str], sign: int = 1) -> Verdict:
    """Judge one of `Solution.answers`. `typed` has one text for each of its numbers."""
    solution = Solution(problem, sign)
    answer, room = solution.answers[question], tolerance(solution, question)
    if len(typed) != len(answer):
        raise ValueError(f"This question has {len(answer)} blanks, not {len(typed)}.")
    parsed = [_per_cent(text) if question == "share" else _number(text) for text in typed]
    if unreadable := tuple(at for at, number in enumerate(parsed) if number is None):
        return Verdict(False, "unreadable", unreadable, sign)

    values, last_place = np.array(parsed, dtype=np.float64).T
    if question == "pc1" and values @ answer < 0:  # either sign is right
        answer, typed_sign = -answer, -sign
    else:
        typed_sign = sign
    rounding = last_place / 2 + 1e-9
    if question == "share" and last_place[0] == 1:  # a whole percentage, such as 86%
        room = float(rounding[0])

    def mistake_within(reach: float | Array) -> str | None:
        known = mistakes.known(solution, question, values)
        return next((name for name, to in known if (np.abs(values - to) <= reach).all()), None)

    off = np.abs(values - answer) > room
    if off.any():
        rounded = "rounded_too_much" if _merely_rounded(values[off], answer[off]) else None
        return Verdict(False, mistake_within(room) or rounded, _positions(off), sign)
    # A mistake may lie within the room too. Then the digits that were typed decide.
    off = np.abs(values - answer) > rounding
    if off.any() and question != "pc1" and (mistake := mistake_within(rounding.clip(max=room))):
        return Verdict(False, mistake, _positions(off), sign)
    return Verdict(True, None, (), typed_sign)


def _positions(flags: NDArray[np.bool_]) -> tuple[int, ...]:
    return tuple(np.flatnonzero(flags).tolist())


def tolerance(solution: Solution, question: str) -> float:
    """Room for rounding, and for what a PC1 with two decimals does to the answers after it."""
    slip = 0.005 if solution.problem.varied else 0.0  # the warm-up's weights are exact
    in_score = slip * float(np.abs(solution.deviation).sum())
    carried = {
        "score": in_score,
        "reconstruction": in_score + slip * abs(solution.score),
        "share": 0.09,
    }
    return 0.01 + 1e-9 + carried.get(question, 0.0)


def _number(text: str) -> tuple[float, float] | None:
    """A value, and the size of its last place: 0.01 for "0.86", and 0 for an exact "6/7"."""
    if (value := parse(text)) is None:
        return None
    decimal = re.fullmatch(r"\W*?\d*(?:[.,](\d*))?", text.strip())
    return value, 1 / 10 ** len(decimal[1] or "") if decimal else 0.0


def _per_cent(text: str) -> tuple[float, float] | None:
    """85.7, 85.7%, 0.857 and 6/7 all mean the same share."""
    number = _number(text.strip().removesuffix("%"))
    if number is None or number[0] > 1 or "%" in text:
        return number
    return 100 * number[0], 100 * number[1]


def _merely_rounded(values: Array, answer: Array) -> bool:
    return bool((np.isclose(values, answer.round()) | np.isclose(values, answer.round(1))).all())
