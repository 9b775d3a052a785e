"""The rows that lie far along the map or far off it, for their scene and for the results."""

from collections.abc import Sequence

import numpy as np

from pca_core import Array, interpretation, sampling
from pca_core.interpretation import UnusualRows
from pca_core.interpretation.unusual import passes

from ...figures.base import Figure, Label, footnoted
from ...figures.unusual import t2_against_q
from ...model.study import Study, cached_on_study
from ...writing import text
from ...writing.blocks import Table
from ...writing.language import _, ngettext
from ...writing.numerals import number, percent
from ..plotting import plots

MOST_LISTED, MOST_NAMED = 10, 6


def measured_count(study: Study, k: int) -> int:
    """A component without variance has no z-scores."""
    return min(k, int(np.count_nonzero(study.result.eigenvalues)))


@cached_on_study
def measured(study: Study, k: int) -> UnusualRows:
    return interpretation.unusual_rows(study.result, measured_count(study, k))


@cached_on_study
def furthest(study: Study, k: int) -> list[int]:
    """The rows that come nearest to a limit or pass it by most, in that order."""
    return list(sampling.largest(measured(study, k).excess.max(axis=1), MOST_LISTED).tolist())


def beyond(study: Study, k: int) -> list[int]:
    """Those of `furthest` that pass a limit."""
    rows = measured(study, k)
    passing = rows.far_along | rows.far_off
    return [row for row in furthest(study, k) if passing[row]]


def figure(
    study: Study, k: int, ringed: int | None = None, names: bool = True
) -> tuple[Figure, str]:
    """With its caption."""
    rows = measured(study, k)
    points, chosen = np.column_stack([rows.t2, rows.q]), [] if ringed is None else [ringed]
    drawn = study.drawn_rows(points, also=[*chosen, *furthest(study, k)])
    named = list(dict.fromkeys([*chosen, *beyond(study, k)[: MOST_NAMED if names else 0]]))
    places = study.data.rows[named]
    short = study.short_names(places) or study.names_in_table(places)
    labels = [
        Label(points[row], text.shorten(name, 22), needed=row == ringed)
        for row, name in zip(named, short, strict=True)
    ]
    limits = rows.t2_limit, rows.q_limit
    spot = None if ringed is None else points[ringed]
    picture = t2_against_q(points[drawn.rows], drawn, limits, labels, spot)
    if len(drawn.rows) < study.rows:  # saved on its own, the figure must still say so
        picture = footnoted(
            picture, _("{shown} of {all} rows", shown=len(drawn.rows), all=study.rows)
        )
    return picture, text.sentences(_limits(rows), plots.sample_note(study, drawn))


def _limits(rows: UnusualRows) -> str:
    if not rows.q_limit:
        return _("The dashed line is the 95% limit of T², at {t2}.", t2=number(rows.t2_limit))
    return _(
        "The dashed lines are the 95% limits: {t2} for T², and {q} for Q.",
        t2=number(rows.t2_limit),
        q=number(rows.q_limit),
    )


def finding(study: Study, k: int) -> str:
    rows = measured(study, k)
    along, off = int(rows.far_along.sum()), int(rows.far_off.sum())
    if measured_count(study, k) == study.rows - 1:
        return _(
            "With so many components for so few rows, every row has the same T², and a Q of 0. "
            "So no row can stand out."
        )
    found = [
        ngettext(
            "The limit of T² is passed by {count} row ({share}).",
            "The limit of T² is passed by {count} rows ({share}).",
            along,
            share=percent(along / study.rows),
        )
        if along
        else _("No row passes the limit of T².")
    ]
    if not rows.q_limit:
        found.append(
            _("Q is 0 for every row, as the other components have no variance to measure.")
        )
    elif off:
        found.append(
            ngettext(
                "The limit of Q is passed by {count} row ({share}).",
                "The limit of Q is passed by {count} rows ({share}).",
                off,
                share=percent(off / study.rows),
            )
        )
    else:
        found.append(_("No row passes the limit of Q."))
    if along or off:
        found.append(
            _(
                "Even in normal data, about 5% of the rows pass each limit. So such a row deserves "
                "a look, but it need not be wrong."
            )
        )
    return text.sentences(*found)


def caveat(study: Study, k: int) -> str:
    return plots.tie_at_the_cut(study.result, measured_count(study, k))


def written(values: Sequence[float], limit: float) -> list[str]:
    """Bold beyond the limit."""
    said = (number(value, 4, limit) for value in values)
    passing = passes(np.array(values), limit)
    return [f"**{one}**" if far else one for one, far in zip(said, passing, strict=True)]


def caption(study: Study, k: int) -> str:
    rows, shown = measured(study, k), len(beyond(study, k))
    limits = _(
        "The limits are {t2} for T² and {q} for Q.",
        t2=number(rows.t2_limit),
        q=number(rows.q_limit),
    )
    if (count := int(np.sum(rows.far_along | rows.far_off))) == shown:
        return text.sentences(_("The rows that pass a limit. A bold number is beyond it."), limits)
    most = _(
        "Of the {count} rows that pass a limit, these {shown} pass it by most. A bold number is "
        "beyond it.",
        count=count,
        shown=shown,
    )
    return text.sentences(most, limits)


def table(study: Study, k: int) -> Table | None:
    rows, listed = measured(study, k), beyond(study, k)
    if not listed:
        return None

    def main_column(row: int, excess: Array) -> str:
        behind = interpretation.columns_behind(study.result, measured_count(study, k), row)
        return study.name(int(behind.shares[:, excess.argmax()].argmax()))

    cells = zip(
        study.row_labels(listed),
        written(rows.t2[listed].tolist(), rows.t2_limit),
        written(rows.q[listed].tolist(), rows.q_limit),
        map(main_column, listed, rows.excess[listed]),
        strict=True,
    )
    return Table(caption(study, k), [_("row"), "T²", "Q", _("column that adds most")], list(cells))
