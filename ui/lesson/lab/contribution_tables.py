"""The tables of contributions and cos², sorted by any of their numbers."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from pca_core import Array, interpretation, sampling
from pca_core.sampling import Positions

from ...model.study import Pair, Study, cached_on_study
from ...model.view import View
from ...writing.blocks import Table
from ...writing.numerals import aligned
from ...writing.text import name
from ..card import Card
from . import contributions

ALL_LISTED_UP_TO, FIRST_LISTED = 60, 25
FIRST_CONTRIBUTION = 2
"""The heading that a table is sorted by at first. Heading 0 stands over the names."""


@cached_on_study
def of_columns(study: Study, components: Pair, order: int) -> Table:
    """`order` is the number of the heading to sort by, and negative for the smallest first."""
    result, chosen = study.result, list(dict.fromkeys(components))
    parts = {
        "correlation": interpretation.correlations(result, chosen),
        "contribution (%)": 100 * interpretation.contributions(result, chosen).columns,
        "cos²": interpretation.cos2(result, chosen).columns,
    }
    return _table("column", lambda at: [study.names[one] for one in at], chosen, parts, order)


@cached_on_study
def of_rows(study: Study, components: Pair, order: int) -> Table:
    """Rows that are set aside are listed too, and contribute nothing."""
    result, chosen, data = study.result, list(dict.fromkeys(components)), study.data
    parts = {
        "score": result.scores[:, chosen],
        "contribution (%)": 100 * interpretation.contributions(result, chosen).rows,
        "cos²": interpretation.cos2(result, chosen).rows,
    }
    if len(data.aside):
        scores, shown = study.aside_scores[:, chosen], interpretation.cos2_of(result, data.aside)
        for part, more in zip(parts, (scores, 0 * scores, shown[:, chosen]), strict=True):
            parts[part] = np.vstack([parts[part], more])

    def names(at: Positions) -> list[str]:
        called = study.names_in_table(np.concatenate([data.rows, data.aside_rows])[at])
        aside = (at >= study.rows).tolist()
        return ["set aside: " * out + one for one, out in zip(called, aside, strict=True)]

    return _table("row", names, chosen, parts, order)


def _table(
    noun: str,
    names: Callable[[Positions], list[str]],
    components: list[int],
    parts: dict[str, Array],
    order: int,
) -> Table:
    header = [noun, *(f"PC{component + 1} {part}" for component in components for part in parts)]
    cells = np.stack(list(parts.values()), axis=-1).reshape(-1, len(header) - 1)
    by = abs(order) if abs(order) < len(header) else FIRST_CONTRIBUTION
    keys = np.sign(order) * cells[:, by - 1]
    listed = sampling.largest(keys, len(keys) if len(keys) <= ALL_LISTED_UP_TO else FIRST_LISTED)
    header[by] += " ↓" if order > 0 else " ↑"
    called = [name(one, 60) for one in names(listed)]
    rows = list(zip(called, *map(aligned, cells[listed].T.tolist()), strict=True))
    caption = f"**The {noun}s.**"
    if len(listed) < len(cells):
        caption += f" These are the first {len(listed)}. The download has all {len(cells):,}."
    return Table(caption, header, rows)


@cached_on_study
def with_tables(study: Study, view: View) -> Card:
    card = contributions.who_makes(study, view.component, view.chosen_row)
    tables = []
    for which, make in {"columns": of_columns, "rows": of_rows}.items():
        order = int(view.local(which, FIRST_CONTRIBUTION))
        table = make(study, (view.component, view.against), order)
        wanted = [-at if at == order else at for at in range(1, len(table.header))]
        tables.append(replace(table, sorts=[None, *((which, new) for new in wanted)]))
    return replace(card, more=[*card.more, *tables])
