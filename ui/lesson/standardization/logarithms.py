"""Step 2: each column's shape, and what a logarithm does to it."""

from typing import NamedTuple

import numpy as np

from pca_core import Array, interpretation, sampling

from ...figures.histograms import Histogram, histograms
from ...model.study import Study, cached_on_study
from ...writing import text
from ...writing.blocks import Block, Table, Working
from ...writing.numerals import number, reading
from ..card import Card, Formula

STRONG = 1.0
"""The usual rule of thumb for skewness."""
MOST_DRAWN, MOST_LISTED, MOST_NAMED = 9, 40, 3


class Skews(NamedTuple):
    measured: Array
    now: Array
    logged: list[int]
    """The columns in which the two can differ."""


@cached_on_study
def shapes(study: Study) -> Card:
    skews, names = _skews(study), text.distinguishing(study.data.features)
    drawn = _most_telling(skews, MOST_DRAWN)
    before = [_histogram(_measured(study, column), skews.measured[column]) for column in drawn]
    after = [
        _histogram(study.data.matrix[:, column], skews.now[column])
        if column in skews.logged
        else None
        for column in drawn
    ]
    cut = len(drawn) < study.columns
    return Card(
        question="Does any column have a long tail?",
        pictures=[histograms([names[column] for column in drawn], before, after)],
        before=[
            "Scaling evens out the spreads, but it cannot change a column's shape. In a **skewed** "
            "column, a few values lie far out on one side, and those few rows can decide the "
            "result.",
            "A **logarithm** pulls a long right tail in: it turns 10, 100 and 1,000 into 1, 2 "
            "and 3.",
        ],
        task="Take the logarithm of a column with a long right tail. Then undo it, unless you "
        "want all the later steps to use it.",
        finding=_what_changed(skews, names) if skews.logged else _tails(study, skews, names),
        caveat=_zeros(study, skews, names),
        onward="With the columns ready, we can ask how they move together.",
        caption="Taller bars hold more rows. The middle number is the skew: it is 0 for a "
        "symmetric column, and gold marks one beyond ±1."
        + f" These are {len(drawn)} of {study.columns:,} columns, chosen for their skew."
        * cut,
        formula=Formula(
            r"\text{skew} = \frac{z_1^3 + \dots + z_n^3}{n}",
            "z are the column's z-scores, with a standard deviation that divides by n. Cubing "
            "keeps their signs and lets the far values count most, so a long right tail makes the "
            "skew positive.",
        ),
        arithmetic=_arithmetic(study, skews, names),
        code=[interpretation.skewness],
        more=[_table(study, skews, names)] if cut else [],
    )


def _skews(study: Study) -> Skews:
    now = interpretation.skewness(study.data.matrix)
    logged = sorted(study.positions[feature] for feature in study.data.logged)
    measured = now.copy()
    for column in logged:
        values = _measured(study, column)
        measured[column] = interpretation.skewness(np.column_stack([values, values]))[0]
    return Skews(measured, now, logged)


def _measured(study: Study, column: int) -> Array:
    """The column before any logarithm."""
    feature = study.data.features[column]
    if feature not in study.data.logged:
        return study.data.matrix[:, column]
    values: Array = study.data.table[feature].to_numpy(np.float64)[study.data.rows]
    return values[~np.isnan(values)]


def _most_telling(skews: Skews, count: int) -> list[int]:
    """Columns with a logarithm first, and then the most skewed; in the table's order."""
    interest = np.abs(skews.measured)
    interest[skews.logged] += interest.max()
    return sorted(sampling.largest(interest, count).tolist())


def _histogram(values: Array, skew: float) -> Histogram:
    low, high = float(values.min()), float(values.max())
    bins = int(np.clip(2 * np.sqrt(len(values)), 8, 30))
    counts = np.histogram((values - low) / (high - low), bins, (0, 1))[0]
    digits = 3 if number(low, 3) != number(high, 3) else 12
    ends = number(low, digits), number(high, digits)
    return Histogram(counts.astype(float), ends, _written(skew), abs(skew) > STRONG)


def _written(skew: float) -> str:
    return f"{round(skew, 2) + 0:.2f}".replace("-", "−")


def _some(columns: list[int], names: list[str]) -> str:
    room = MOST_NAMED + (len(columns) == MOST_NAMED + 1)  # never "and 1 more"
    named = [text.name(names[column], 30) for column in columns[:room]]
    rest = len(columns) - len(named)
    return text.listing([*named, f"{rest:,} more"] if rest else named)


def _skewed(skews: Array) -> list[int]:
    """Those with a strong positive skew, the strongest first."""
    return [int(column) for column in np.argsort(-skews) if skews[column] > STRONG]


def _tails(study: Study, skews: Skews, names: list[str]) -> str:
    right, left = _skewed(skews.now), _skewed(-skews.now)
    sentences = []
    if right:
        sentences.append(f"There is a long right tail in {_some(right, names)}.")
        negative = int((study.data.matrix.min(axis=0)[right] < 0).sum())
        if negative:
            where = "there" if negative == len(right) else f"in {negative:,} of these"
            sentences.append(f"Some values {where} are negative, and those have no logarithm.")
    if left:
        sentences.append(
            f"In {_some(left, names)} the long tail is on the left, where a logarithm cannot help."
        )
    return " ".join(sentences) or "No column is strongly skewed, so we can leave them as they are."


def _what_changed(skews: Skews, names: list[str]) -> str:
    column = max(skews.logged, key=lambda column: skews.measured[column])
    before, after = skews.measured[column], skews.now[column]
    sentence = (
        f"With the logarithm, the skew of {text.name(names[column], 30)} goes from "
        f"{_written(before)} to {_written(after)}."
    )
    worse = [c for c in skews.logged if abs(skews.now[c]) > max(abs(skews.measured[c]), STRONG)]
    if worse:
        return f"{sentence} It makes {_some(worse, names)} more skewed than before."
    if left_over := _skewed(skews.now):
        return f"{sentence} A long right tail remains in {_some(left_over, names)}."
    return f"{sentence} No long right tail remains."


def _zeros(study: Study, skews: Skews, names: list[str]) -> str:
    shifted = [column for column in skews.logged if study.data.logged[study.data.features[column]]]
    if not shifted:
        return ""
    return f"Zero has no logarithm, so for {_some(shifted, names)} we take log₁₀(1\u00a0+\u00a0x)."


def _arithmetic(study: Study, skews: Skews, names: list[str]) -> list[Block]:
    if not skews.logged:
        return [
            "The logarithm log₁₀ counts how many tens are multiplied together.",
            Working(
                [
                    "100 = 10 × 10, so log₁₀(100) = **2**",
                    "1,000 = 10 × 10 × 10, so log₁₀(1,000) = **3**",
                ]
            ),
            "So ten times as much is always one step further, however large the values are.",
        ]
    column = skews.logged[0]
    measured, logged = _measured(study, column), study.data.matrix[:, column]
    added = "1 + " * study.data.logged[study.data.features[column]]
    spread = float(np.ptp(measured))
    return [
        f"Here are the smallest and the largest value of {text.name(names[column])}.",
        Working(
            [
                f"log₁₀({added}{reading(end(measured), spread)}) = **{number(end(logged))}**"
                for end in (np.min, np.max)
            ]
        ),
    ]


def _table(study: Study, skews: Skews, names: list[str]) -> Table:
    columns = _most_telling(skews, MOST_LISTED)
    which = "each column" if len(columns) == study.columns else f"{len(columns)} of the columns"
    return Table(
        f"The skew of {which}.",
        ["feature", "as measured", *["after the logarithm"] * bool(skews.logged)],
        [
            [text.name(names[column]), _written(skews.measured[column])]
            + [_written(skews.now[column]) if column in skews.logged else ""] * bool(skews.logged)
            for column in columns
        ],
    )
