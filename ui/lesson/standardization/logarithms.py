"""Step 2: each column's shape, and what a logarithm does to it."""

from typing import NamedTuple

import numpy as np

from pca_core import Array, interpretation, sampling

from ...figures.histograms import Histogram, histograms
from ...model.study import Study, cached_on_study
from ...writing import text
from ...writing.blocks import Block, Table, Working
from ...writing.language import N_, _, ngettext
from ...writing.numerals import fixed, number, reading
from .. import lab_controls
from ..card import Card, Formula
from ..scene import Scene
from . import changes

STRONG = 1.0
"""The usual rule of thumb for skewness."""
MOST_DRAWN, MOST_LISTED = 9, 40


class Skews(NamedTuple):
    measured: Array
    now: Array
    logged: list[int]
    """The columns in which the two can differ."""


@cached_on_study
def shapes(study: Study) -> Card:
    skews, names = (
        _skews(study),
        text.distinguishing([*map(study.origin.word, study.data.features)]),
    )
    drawn = _most_telling(skews, MOST_DRAWN)
    before = [_histogram(_measured(study, column), skews.measured[column]) for column in drawn]
    after = [
        _histogram(study.data.matrix[:, column], skews.now[column])
        if column in skews.logged
        else None
        for column in drawn
    ]
    cut, skewed = len(drawn) < study.columns, _skewed(study, skews)
    key = _(
        "Taller bars hold more rows. The middle number is the skew, which is 0 for a symmetric "
        "column. Gold marks a skew beyond ±1."
    )
    which = _(
        "These are {shown} of {all} columns, chosen for their skew.",
        shown=len(drawn),
        all=study.columns,
    )
    return Card(
        question=_("Is any column skewed?"),
        pictures=[histograms([names[column] for column in drawn], before, after)],
        before=[
            _(
                "Scaling makes the spreads equal, but it cannot change a column's shape. In a "
                "**skewed** column, a few values lie far out on one side, and those few rows can "
                "decide the result."
            ),
            _(
                "A **logarithm** brings very large values closer to the rest: it turns 10, 100 and "
                "1,000 into 1, 2 and 3."
            ),
        ],
        task=_("Find a column with a few values far to the right, and take its logarithm.")
        if skewed.right and not skews.logged
        else "",
        finding=_what_changed(skews, skewed, names) if skews.logged else _tails(skewed, names),
        caveat=_zeros(study, skews, names),
        after=[_("All the later steps now use these logarithms, unless you press [[Undo]].")]
        if skews.logged
        else [],
        caption=text.sentences(key, which if cut else ""),
        formula=Formula(
            r"g = \frac{z_1^3 + \dots + z_n^3}{n}",
            _(
                "g is the skew. z are the column's z-scores, with a standard deviation that "
                "divides by n. Cubing keeps their signs and lets the far values count most, so far "
                "values on the right make the skew positive."
            ),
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
    """The column as it would be analysed without a logarithm, so with its mean in any gap."""
    feature = study.data.features[column]
    if feature not in study.data.logged:
        return study.data.matrix[:, column]
    values: Array = study.data.table[feature].to_numpy(np.float64)[study.data.rows]
    return np.where(np.isnan(values), np.nanmean(values), values)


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
    return Histogram(counts.astype(float), ends, fixed(skew, 2), abs(skew) > STRONG)


def _some(columns: list[int], names: list[str]) -> str:
    return text.some([names[column] for column in columns])


class Skewed(NamedTuple):
    """The strongly skewed columns of each kind, the strongest first."""

    right: list[int]
    negative: list[int]
    """Skewed to the right too, but with values that have no logarithm."""
    left: list[int]
    few_levels: list[int]


def _skewed(study: Study, skews: Skews) -> Skewed:
    order = np.argsort(-np.abs(skews.now), kind="stable")
    strong = order[np.abs(skews.now[order]) > STRONG]
    # From the table, since a gap that was filled with the mean would count as a level.
    table = study.data.table[[study.data.features[column] for column in strong]]
    values = table.to_numpy(np.float64)[study.data.rows]
    few = interpretation.few_levels(values)
    right = (skews.now[strong] > 0) & ~few
    negative = right & (np.nanmin(values, axis=0) < 0)
    kinds = right & ~negative, negative, ~right & ~few, few
    return Skewed(*(strong[kind].tolist() for kind in kinds))


def _tails(skewed: Skewed, names: list[str]) -> str:
    right, negative, left, few = skewed
    found = []
    if right:
        found.append(
            ngettext(
                "The column {columns} is strongly skewed to the right, so a logarithm may help.",
                "The columns {columns} are strongly skewed to the right, so a logarithm may help.",
                len(right),
                columns=_some(right, names),
            )
        )
    if negative:
        found.append(
            ngettext(
                "The column {columns} is skewed to the right, but has negative values, which have "
                "no logarithm.",
                "The columns {columns} are skewed to the right, but have negative values, which "
                "have no logarithm.",
                len(negative),
                columns=_some(negative, names),
            )
        )
    if left:
        found.append(
            ngettext(
                "The column {columns} is skewed to the left, where a logarithm cannot help.",
                "The columns {columns} are skewed to the left, where a logarithm cannot help.",
                len(left),
                columns=_some(left, names),
            )
        )
    said = text.sentences(*found, _few_levels(few, names))
    return said or _("No column is strongly skewed, so we can leave them as they are.")


def _few_levels(columns: list[int], names: list[str]) -> str:
    if not columns:
        return ""
    return ngettext(
        "The column {columns} takes only a few different values. Its skew means that some of them "
        "are rare, which a logarithm cannot change.",
        "The columns {columns} take only a few different values. Their skew means that some values "
        "are rare, which a logarithm cannot change.",
        len(columns),
        columns=_some(columns, names),
    )


def _what_changed(skews: Skews, skewed: Skewed, names: list[str]) -> str:
    column = max(skews.logged, key=lambda column: skews.measured[column])
    change = _(
        "With the logarithm, the skew of {column} goes from {before} to {after}.",
        column=text.name(names[column], 30),
        before=fixed(skews.measured[column], 2),
        after=fixed(skews.now[column], 2),
    )
    sizes = np.abs([skews.measured, skews.now]).round(2)
    remaining = skewed.right + skewed.negative + skewed.left
    if worse := [at for at in remaining if sizes[1, at] > sizes[0, at]]:
        rest = _("It makes {columns} more skewed than before.", columns=_some(worse, names))
    elif remaining:
        rest = _("A strong skew remains in {columns}.", columns=_some(remaining, names))
    else:
        rest = _few_levels(skewed.few_levels, names) or _("No column is strongly skewed now.")
    return text.sentences(change, rest)


def _zeros(study: Study, skews: Skews, names: list[str]) -> str:
    shifted = [column for column in skews.logged if study.data.logged[study.data.features[column]]]
    if not shifted:
        return ""
    return _(
        "Zero has no logarithm, so for {columns} we take log₁₀(1\u00a0+\u00a0x).",
        columns=_some(shifted, names),
    )


def _arithmetic(study: Study, skews: Skews, names: list[str]) -> list[Block]:
    if not skews.logged:
        return [
            _("The logarithm log₁₀ counts how many tens are multiplied together."),
            Working(
                [
                    _("100 = 10 × 10, so log₁₀(100) = **2**"),
                    _("1,000 = 10 × 10 × 10, so log₁₀(1,000) = **3**"),
                ]
            ),
            _("So ten times as much is always one step further, however large the values are."),
        ]
    column = skews.logged[0]
    measured, logged = _measured(study, column), study.data.matrix[:, column]
    added = "1 + " if study.data.logged[study.data.features[column]] else ""
    spread = float(np.ptp(measured))
    return [
        _(
            "Here are the smallest and the largest value of {column}.",
            column=text.name(names[column]),
        ),
        Working(
            [
                f"log₁₀({added}{reading(end(measured), spread)}) = **{number(end(logged))}**"
                for end in (np.min, np.max)
            ]
        ),
    ]


def _table(study: Study, skews: Skews, names: list[str]) -> Table:
    columns = _most_telling(skews, MOST_LISTED)
    header = [_("feature"), _("as measured")]
    rows = [[text.name(names[column]), fixed(skews.measured[column], 2)] for column in columns]
    if skews.logged:
        header.append(_("after the logarithm"))
        for row, column in zip(rows, columns, strict=True):
            row.append(fixed(skews.now[column], 2) if column in skews.logged else "")
    if len(columns) == study.columns:
        return Table(_("The skew of each column."), header, rows)
    return Table(_("The skew of {shown} of the columns.", shown=len(columns)), header, rows)


SCENE = Scene(
    "shapes",
    N_("Shapes and logarithms"),
    lambda study, view: changes.card(study) if study.choices.changes else shapes(study),
    [lab_controls.logarithms, changes.switch],
    part="trip",
    invitation=N_("What if a few values are far larger than the rest?"),
)
