"""The rows that lie far along the map or far off it, for their scene and for the results."""

import numpy as np

from pca_core import interpretation, sampling
from pca_core.interpretation import UnusualRows

from ...figures.base import Figure, Label
from ...figures.unusual import t2_against_q
from ...model.study import Study, cached_on_study
from ...writing import text
from ...writing.blocks import Table
from ...writing.language import _, ngettext
from ...writing.numerals import number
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


def figure(study: Study, k: int, ringed: int | None = None) -> tuple[Figure, str]:
    """With its caption."""
    rows = measured(study, k)
    points, chosen = np.column_stack([rows.t2, rows.q]), [] if ringed is None else [ringed]
    drawn = study.drawn_rows(points, also=[*chosen, *furthest(study, k)])
    named = list(dict.fromkeys([*chosen, *beyond(study, k)[:MOST_NAMED]]))
    places = study.data.rows[named]
    names = study.short_names(places) or study.names_in_table(places)
    labels = [
        Label(points[row], text.shorten(name, 22), needed=row == ringed)
        for row, name in zip(named, names, strict=True)
    ]
    limits = rows.t2_limit, rows.q_limit
    spot = None if ringed is None else points[ringed]
    picture = t2_against_q(points[drawn.rows], drawn, limits, labels, spot)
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
            "The limit of T² is passed by {count} row.",
            "The limit of T² is passed by {count} rows.",
            along,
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
                "The limit of Q is passed by {count} row.",
                "The limit of Q is passed by {count} rows.",
                off,
            )
        )
    else:
        found.append(_("No row passes the limit of Q."))
    if along or off:
        found.append(
            _(
                "Even in normal data, about 1 row in 20 passes each limit. So such a row deserves "
                "a look, but it need not be wrong."
            )
        )
    return text.sentences(*found)


def caveat(study: Study, k: int) -> str:
    return plots.tie_at_the_cut(study.result, measured_count(study, k))


def table(study: Study, k: int) -> Table | None:
    rows, listed = measured(study, k), beyond(study, k)
    if not listed:
        return None
    passing = np.column_stack([rows.far_along, rows.far_off])
    count, excess = int(passing.any(axis=1).sum()), rows.excess

    def cells(row: int) -> list[str]:
        values = number(rows.t2[row], 4, rows.t2_limit), number(rows.q[row], 4, rows.q_limit)
        behind = interpretation.columns_behind(study.result, measured_count(study, k), row)
        column = int(behind.shares[:, excess[row].argmax()].argmax())
        marked = (
            f"**{one}**" if far else one for one, far in zip(values, passing[row], strict=True)
        )
        return [study.row_name(row), *marked, study.name(column)]

    caption = (
        _("The rows that pass a limit. A bold number is beyond it.")
        if count == len(listed)
        else _(
            "Of the {count} rows that pass a limit, these {shown} pass it by most. A bold number "
            "is beyond it.",
            count=count,
            shown=len(listed),
        )
    )
    header = [_("row"), "T²", "Q", _("column that adds most")]
    return Table(caption, header, [cells(row) for row in listed])
