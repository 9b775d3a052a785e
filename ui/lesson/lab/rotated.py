"""The rotated components in numbers and words, for their scene and for the results."""

import numpy as np

from pca_core import interpretation
from pca_core.interpretation import Rotated
from pca_core.sampling import Positions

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
    return min(k, MOST_ROTATED, int(np.count_nonzero(study.axes.eigenvalues)))


def rotated(study: Study, k: int) -> Rotated:
    return _rotated(study, rotated_count(study, k))


@cached_on_study
def _rotated(study: Study, k: int) -> Rotated:
    return interpretation.varimax(study.axes, k)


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
    return text.sentences(fewer, plots.tie_at_the_cut(study.axes, count))


def listed(turned: Rotated) -> Positions:
    """The columns in their sorted order. Of many, only the strongest on each component."""
    order = turned.order
    if len(order) <= MOST_LISTED:
        return order
    homes = turned.homes[order]
    ranks = np.arange(len(order)) - np.searchsorted(homes, homes)
    return np.asarray(order[ranks < MOST_LISTED // len(turned.rotation)])


def written(study: Study, turned: Rotated, columns: Positions) -> list[list[str]]:
    """These columns' loadings, with the clear ones bold."""

    def cell(column: int, loading: float, clear: bool) -> str:
        said = fixed(loading, 3) if study.axes.scale else number(loading, 4, spreads[column])
        return f"**{said}**" if clear else said

    spreads, clear = turned.spreads, np.abs(turned.correlations) >= CLEAR
    return [
        [cell(column, *both) for both in zip(turned.loadings[column], clear[column], strict=True)]
        for column in columns.tolist()
    ]


def small(turned: Rotated, columns: Positions) -> frozenset[tuple[int, int]]:
    """The cells of `written` that are not clear."""
    cells = np.argwhere(np.abs(turned.correlations[columns]) < CLEAR)
    return frozenset((row, at) for row, at in cells.tolist())


def what_loadings_are(study: Study) -> str:
    if study.axes.scale:
        return _(
            "The loadings after varimax are each column's correlations with the rotated scores."
        )
    return _("The loadings after varimax are each column's covariances with the rotated scores.")


def caption(study: Study, shown: int) -> str:
    some = _(
        "The table lists {shown} of the {count} columns: those that load most on each component.",
        shown=shown,
        count=study.columns,
    )
    how = _(
        "A loading is clear, and bold, if the correlation reaches ±{size}. The communality is the "
        "share of the column's variance that these components show. Rotation never changes it.",
        size=number(CLEAR),
    )
    return text.sentences(what_loadings_are(study), how, some if shown < study.columns else "")


def loadings_table(study: Study, k: int) -> Table:
    turned = rotated(study, k)
    columns, shown = listed(turned), turned.shown
    rows = [
        [study.name(column), *cells, fixed(shown[column], 3)]
        for column, cells in zip(columns.tolist(), written(study, turned, columns), strict=True)
    ]
    rows += [
        [_("sum of squares"), *(number(value, 4) for value in turned.variances), ""],
        [_("share of variance"), *map(percent, turned.shares), ""],
    ]
    header = [_("column"), *map(rc, range(len(turned.rotation))), _("communality")]
    return Table(caption(study, len(columns)), header, rows, faint=small(turned, columns))
