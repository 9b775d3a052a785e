"""A teacher's own table, less all that a published lesson can do without.

The lesson is then made from what is left, so no scene can show what was taken out.
"""

from collections.abc import Collection
from dataclasses import replace

import numpy as np
import pandas as pd

from datasets import Reading, Source, timeline
from datasets.options import Options

from ..model.origins import Origin
from ..model.study import Study
from ..writing.language import _
from ..writing.text import shorten

MANY_ROWS, LONGEST_NAME = 500, 30
"""Thousands of long names would add megabytes to the file."""


def reduced(study: Study, names: bool) -> Study:
    """With `names`, the rows, the groups and the file keep theirs. Otherwise no cell's text stays.

    Groups are numbered too, because nothing tells eight species from eight pupils with five tests
    each.
    """
    source, colour = study.origin.source, study.choices.colour
    if study.origin.credit:  # a sample, which is public already
        return Study(replace(study.origin, public=False), study.choices)
    row_name = source.row_name if names else None
    if colour == source.row_name and not names:
        colour = None
    features = study.choices.features or source.default_features
    shown = {*features, row_name, colour}
    measured = set(study.data.supplementary()[0]) - shown
    table = _table(source.table, shown, measured)
    if colour and not names and colour not in features:
        table[colour] = _numbered(table[colour])
    if row_name and len(table) > MANY_ROWS and table[row_name].dtype == "str":
        long = table[row_name][table[row_name].str.len() > LONGEST_NAME]
        table.loc[long.index, row_name] = [shorten(text, LONGEST_NAME) for text in long]
    title = study.origin.title if names else _("Our table")
    dates = timeline(source) if study.choices.changes else None
    # Field by field, since the others quote the file.
    left = Source(
        name=title,
        table=table,
        receipt=[],
        reading=Reading(),
        numeric=source.numeric,
        numbers=source.numbers,
        default_features=source.default_features,
        parts=source.parts,
        labels=[colour] if colour else [],
        row_name=row_name,
        lines=source.lines,
        below_limit=source.below_limit,
        options=Options(day_first=source.options.day_first),
        date_order=dates.order if dates else None,
    )
    origin = Origin(title, left, study.origin.scale, colour)
    return Study(origin, study.choices._replace(colour=colour))


def _table(whole: pd.DataFrame, shown: Collection[str | None], measured: set[str]) -> pd.DataFrame:
    """The `measured` columns keep only their names, which the correlation circle needs."""
    blank = pd.Categorical.from_codes(np.zeros(len(whole), np.int8), pd.Index([_("(hidden)")]))
    hidden = pd.DataFrame(dict.fromkeys(measured, blank), whole.index, copy=False)
    table = pd.concat([whole[[name for name in whole if name in shown]], hidden], axis=1)
    return table[[name for name in whole if name in table]]


def _numbered(groups: pd.Series) -> pd.Series:
    """In the order in which they first occur, which says nothing of their names. Gaps stay."""
    codes, values = pd.factorize(groups)
    labels = [_("group {number}", number=at + 1) for at in range(len(values))]
    return pd.Series(pd.Categorical.from_codes(codes, pd.Index(labels)), groups.index)
