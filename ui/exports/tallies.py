"""The class's answers as CSV: counts only, so that no line belongs to one student."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from ..visit.room import Poll
from .tables import as_csv

COLUMNS = ["step", "data", "question", "round", "answer", "correct"]


def csv(polls: Sequence[Poll]) -> bytes:
    rows = [row for poll in polls for row in _rows(poll)]
    labels = pd.DataFrame([row[:-1] for row in rows], columns=COLUMNS)
    return as_csv(labels, {"students": np.array([row[-1] for row in rows], dtype=float)})


def _rows(poll: Poll) -> Iterator[tuple[object, ...]]:
    for number, (answers, tally) in enumerate(zip(poll.rounds, poll.tallies(), strict=False), 1):
        asked = (poll.step, poll.data, poll.question, number)
        if not poll.choices:
            angles = Counter(round(math.degrees(angle)) % 180 for angle in list(answers.values()))
            yield from ((*asked, f"{angle}°", "", angles[angle]) for angle in sorted(angles))
        elif answers:
            for at, (choice, count) in enumerate(zip(poll.choices, tally, strict=True)):
                yield *asked, choice, "yes" if at == poll.right else "no", count
