"""The tables of contributions and cos², sorted by any of their numbers."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from pca_core import Array, interpretation, sampling
from pca_core.sampling import Positions

from ...model.study import Pair, Study, cached_on_study
from ...model.view import View
from ...writing.blocks import Table
from ...writing.language import N_, _
from ...writing.numerals import aligned
from ...writing.text import name, pc, sentences

ALL_LISTED_UP_TO, FIRST_LISTED = 60, 25
FIRST_CONTRIBUTION = 2
"""The heading that a table is sorted by at first. Heading 0 stands over the names."""


@cached_on_study
def of_columns(study: Study, components: Pair, order: int) -> Table:
    """`order` is the number of the heading to sort by, and negative for the smallest first."""
    result, chosen = study.result, list(dict.fromkeys(components))
    parts = {
        N_("{pc} correlation"): interpretation.correlations(result, chosen),
        N_("{pc} contribution (%)"): 100 * interpretation.contributions(result, chosen).columns,
        N_("{pc} cos²"): interpretation.cos2(result, chosen).columns,
    }
    titles = _("**The columns.**"), _("column")
    return _table(*titles, lambda at: [study.names[one] for one in at], chosen, parts, order)


@cached_on_study
def of_rows(study: Study, components: Pair, order: int) -> Table:
    """Rows that are set aside are listed too, and contribute nothing."""
    result, chosen, data = study.result, list(dict.fromkeys(components)), study.data
    parts = {
        N_("{pc} score"): result.scores[:, chosen],
        N_("{pc} contribution (%)"): 100 * interpretation.contributions(result, chosen).rows,
        N_("{pc} cos²"): interpretation.cos2(result, chosen).rows,
    }
    if len(data.aside):
        scores, shown = study.aside_scores[:, chosen], interpretation.cos2_of(result, data.aside)
        for part, more in zip(parts, (scores, 0 * scores, shown[:, chosen]), strict=True):
            parts[part] = np.vstack([parts[part], more])

    def names(at: Positions) -> list[str]:
        called = study.names_in_table(np.concatenate([data.rows, data.aside_rows])[at])
        aside = (at >= study.rows).tolist()
        return [
            _("set aside: {row}", row=one) if out else one
            for one, out in zip(called, aside, strict=True)
        ]

    return _table(_("**The rows.**"), _("row"), names, chosen, parts, order)


def _table(
    caption: str,
    heading: str,
    names: Callable[[Positions], list[str]],
    components: list[int],
    parts: dict[str, Array],
    order: int,
) -> Table:
    header = [heading, *(_(part, pc=pc(component)) for component in components for part in parts)]
    cells = np.stack(list(parts.values()), axis=-1).reshape(-1, len(header) - 1)
    by = abs(order) if abs(order) < len(header) else FIRST_CONTRIBUTION
    keys = np.sign(order) * cells[:, by - 1]
    listed = sampling.largest(keys, len(keys) if len(keys) <= ALL_LISTED_UP_TO else FIRST_LISTED)
    header[by] += " ↓" if order > 0 else " ↑"
    called = [name(one, 60) for one in names(listed)]
    rows = list(zip(called, *map(aligned, cells[listed].T.tolist()), strict=True))
    if len(listed) < len(cells):
        cut = _(
            "These are the first {shown}. The download has all {all}.",
            shown=len(listed),
            all=len(cells),
        )
        caption = sentences(caption, cut)
    return Table(caption, header, rows)


def sortable(study: Study, view: View) -> list[Table]:
    tables = []
    for which, make in {"columns": of_columns, "rows": of_rows}.items():
        order = int(view.local(which, FIRST_CONTRIBUTION))
        table = make(study, (view.component, view.against), order)
        wanted = [-at if at == order else at for at in range(1, len(table.header))]
        tables.append(replace(table, sorts=[None, *((which, new) for new in wanted)]))
    return tables
