"""The rotated components in numbers and words, for their scene and for the results."""

import numpy as np

from pca_core import interpretation
from pca_core.interpretation import Rotated

from ...model.study import Study, cached_on_study
from ...writing import text
from ...writing.blocks import Table
from ...writing.language import _
from ...writing.numerals import fixed, number, percent
from ..plotting import plots

MOST_ROTATED = 20
"""The time grows with the square of this, and nobody can name more."""
CLEAR = 0.4
"""The correlation from which a loading counts."""
MOST_LISTED = 60


def rotated_count(study: Study, k: int) -> int:
    return min(k, MOST_ROTATED, int(np.count_nonzero(study.result.eigenvalues)))


def rotated(study: Study, k: int) -> Rotated:
    return _rotated(study, rotated_count(study, k))


@cached_on_study
def _rotated(study: Study, k: int) -> Rotated:
    return interpretation.varimax(study.result, k)


def rc(component: int) -> str:
    """The name of a rotated component that is counted from 0."""
    return f"RC{component + 1}"


def finding(study: Study, k: int) -> str:
    after = rotated(study, k)
    before = after.undone()
    if len(after.rotation) == 1:
        return _("One component cannot be rotated. It takes at least two that have some variance.")
    settled = _(
        "Varimax leaves {after} of the {count} columns with just one clear loading, compared with "
        "{before} before.",
        after=_settled(after),
        before=_settled(before),
        count=study.columns,
    )
    kept = _("The components still hold {share} together.", share=percent(after.shares.sum()))
    was, now = percent(before.shares[0]), percent(after.shares[0])
    given_up = _("But the largest now holds only {now}, where PC1 held {was}.", now=now, was=was)
    return text.sentences(settled, kept, given_up if was != now else "")


def _settled(components: Rotated) -> int:
    return int(np.sum(np.sum(np.abs(components.correlations) >= CLEAR, axis=1) == 1))


def caveat(study: Study, k: int) -> str:
    count = rotated_count(study, k)
    if count == k or count == 1:
        fewer = ""
    elif count == MOST_ROTATED:
        fewer = _("We rotate no more than the first {count} components.", count=count)
    else:
        fewer = _("Only the first {count} components have any variance to rotate.", count=count)
    return text.sentences(fewer, plots.tie_at_the_cut(study.result, count))


def loadings_table(study: Study, k: int, most: int = MOST_LISTED) -> Table:
    """Sorted, with the small loadings faint. A long table lists the strongest on each component."""
    turned, scaled = rotated(study, k), study.result.scale
    count, order = len(turned.rotation), turned.order
    if len(order) > most:
        homes = turned.homes[order]
        order = order[np.arange(len(order)) - np.searchsorted(homes, homes) < most // count]
    clear = np.abs(turned.correlations[order]) >= CLEAR
    shown = np.sum(turned.correlations**2, axis=1)

    def cell(column: int, at: int, bold: bool) -> str:
        loading = turned.loadings[column, at]
        written = fixed(loading, 3) if scaled else number(loading, 4, turned.spreads[column])
        return f"**{written}**" if bold else written

    rows = [
        [
            study.name(column),
            *(cell(column, at, bold) for at, bold in enumerate(strong)),
            fixed(shown[column], 3),
        ]
        for column, strong in zip(order.tolist(), clear, strict=True)
    ]
    rows += [
        [_("sum of squares"), *(number(value, 4) for value in turned.variances), ""],
        [_("share of variance"), *map(percent, turned.shares), ""],
    ]
    caption = text.sentences(
        _("The loadings after varimax are each column's correlations with the rotated scores.")
        if scaled
        else _("The loadings after varimax are each column's covariances with the rotated scores."),
        _(
            "A loading is clear, and bold, if the correlation reaches ±{size}. The communality is "
            "the share of the column's variance that these components show. Rotation never "
            "changes it.",
            size=number(CLEAR),
        ),
        _(
            "The table lists {shown} of the {count} columns: those that load most on each "
            "component.",
            shown=len(order),
            count=study.columns,
        )
        if len(order) < study.columns
        else "",
    )
    header = [_("column"), *map(rc, range(count)), _("communality")]
    faint = frozenset(map(tuple, np.argwhere(~clear).tolist()))
    return Table(caption, header, rows, marked=len(order), faint=faint)
