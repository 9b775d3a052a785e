"""Each row's T² and Q with their limits, for whoever asks for them."""

import numpy as np

from ...model.study import Study, cached_on_study
from ...model.view import View
from ...writing.language import _, ngettext
from ...writing.numerals import aligned, number
from ...writing.text import sentences
from ..card import Card
from ..lab import far_rows
from .section import Section, Shown
from .sheet import Column, Sheet


@cached_on_study
def _show(study: Study, k: int, names: bool) -> Shown:
    figure, notes = far_rows.figure(study, k, names=names)
    rows, listed = far_rows.measured(study, k), far_rows.beyond(study, k)
    what = _("Each row's Hotelling's T² against its squared residual Q.")
    card = Card(
        _("Unusual rows"),
        [figure],
        far_rows.finding(study, k),
        caveat=far_rows.caveat(study, k),
        caption=sentences(what, notes),
    )
    if not listed:
        return Shown(card, [], "unusual-rows")
    columns = [
        Column("T²", rows.t2[listed], lambda values: far_rows.written(values, rows.t2_limit)),
        Column("Q", rows.q[listed], lambda values: far_rows.written(values, rows.q_limit)),
    ]
    sheet = Sheet(
        card.question, far_rows.caption(study, k), _("Row"), study.row_names(listed), columns
    )
    return Shown(card, [sheet], "unusual-rows")


def _sheets(study: Study, view: View) -> list[Sheet]:
    rows, aside = far_rows.measured(study, view.k), np.full(len(study.data.aside), np.nan)
    each = [Column(name, np.append(one, aside)) for name, one in (("T²", rows.t2), ("Q", rows.q))]
    limits = [Column(_("95% limit"), np.array([rows.t2_limit, rows.q_limit]), aligned)]
    return [
        Sheet(_("Unusual rows"), _("Each analysed row's T² and Q."), "", None, each),
        Sheet(_("Limits"), _("The limits of T² and Q."), _("Measure"), ["T²", "Q"], limits, True),
    ]


def _methods(study: Study, view: View) -> list[str]:
    rows = far_rows.measured(study, view.k)
    count = int(np.sum(rows.far_along | rows.far_off))
    return [
        ngettext(
            "Rows were screened with Hotelling's T² and the squared residual Q on {count} "
            "component, against 95% limits from beta distributions ({t2} and {q}).",
            "Rows were screened with Hotelling's T² and the squared residual Q on {count} "
            "components, against 95% limits from beta distributions ({t2} and {q}).",
            far_rows.measured_count(study, view.k),
            t2=number(rows.t2_limit),
            q=number(rows.q_limit),
        ),
        ngettext(
            "A limit was passed by {count} row, which stayed in the analysis.",
            "A limit was passed by {count} rows, which stayed in the analysis.",
            count,
        )
        if count
        else _("No analysed row passed a limit."),
    ]


SECTION = Section(
    "unusual",
    "interpretation/unusual",
    lambda study, view: _show(study, view.k, view.names),
    sheets=_sheets,
    methods=_methods,
    applies=lambda study, view: view.unusual,
)
