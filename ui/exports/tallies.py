"""The class's answers as CSV: counts only, so that no line belongs to one student."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from ..visit.room import Poll
from .tables import as_csv

COLUMNS = ["class", "step", "data", "question", "round", "answer", "correct"]


def csv(classes: Sequence[Sequence[Poll]]) -> bytes:
    rows = [
        (number, *row)
        for number, polls in enumerate(classes, 1)
        for poll in polls
        for row in _rows(poll)
    ]
    labels = pd.DataFrame([row[:-1] for row in rows], columns=COLUMNS)
    return as_csv(labels, {"students": np.array([row[-1] for row in rows], dtype=float)})


def _rows(poll: Poll) -> Iterator[tuple[object, ...]]:
    step, data, question, choices = poll.wording
    for number, (answers, tally) in enumerate(zip(poll.rounds, poll.tallies(), strict=False), 1):
        asked = (step, data, question, number)
        if not poll.choices:
            angles = Counter(round(math.degrees(angle)) % 180 for angle in list(answers.values()))
            yield from ((*asked, f"{angle}°", "", angles[angle]) for angle in sorted(angles))
        elif answers:
            for at, (choice, count) in enumerate(zip(choices, tally, strict=True)):
                yield *asked, choice, "yes" if at == poll.right else "no", count
