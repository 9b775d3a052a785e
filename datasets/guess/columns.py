"""Tell columns of numbers from columns of text. Among numbers, a few words are only gaps."""

from dataclasses import replace

import numpy as np

from ..errors import Answer
from ..records import Mask, Part
from ..wording import _, joined
from .cells import NUMBER, WORD, matches
from .spelling import BELOW
from .table import Table

MOST_STRAYS = 0.1
FEW_WORDS = 3
BELOW_LIMIT = r"(?i)^(?:[<≤]=? ?[^<>]{1,12}|b\.?d\.?l\.?|b?lo[dq])$"


def read_limits(table: Table) -> Table:
    """<0.5 and < LOD say that a value was too small to measure, not that it is unknown."""
    grid = table.grid
    columns = np.flatnonzero((grid.kinds.min(axis=0) < NUMBER) & (grid.kinds.max(axis=0) == NUMBER))
    kinds = grid.kinds[:, columns]
    odd, below = (kinds >= WORD) & (kinds < NUMBER), np.zeros(kinds.shape, bool)
    rows, at = np.nonzero(odd)
    below[rows, at] = matches(grid.cells(rows, columns[at]), BELOW_LIMIT)
    using = below.any(axis=0) & (2 * (odd & ~below).sum(axis=0) < (kinds == NUMBER).sum(axis=0))
    if not using.any():
        return table
    columns, below, kinds = columns[using], below[:, using], kinds[:, using]
    values, rows, names = (
        grid.values[:, columns],
        np.flatnonzero(below.any(1)),
        table.called(columns),
    )
    answers = [
        Answer(_("Half the limit"), {"below_limit": "half"}, _("So <0.5 counts as 0.25.")),
        Answer(_("Nothing"), {"below_limit": "gap"}, _("Their rows are left out.")),
    ][:: 1 if len(rows) > max(1, len(grid) / 10) else -1]
    text = _("Some values of {names} were too small to measure.", names=names)
    table = table.asking(joined(text, _("What should stand in for them?")), answers, rows, columns)
    halving = (table.options.below_limit or answers[0].options["below_limit"]) == "half"
    # Where the file does not state the limit, the smallest measurement stands in for it.
    smallest = np.fmin.reduce(np.where(below | (values <= 0), np.nan, values))
    half = np.where(np.isnan(values), smallest, values) / 2 if halving else np.nan
    forms, values = np.where(below, BELOW, grid.forms[:, columns]), np.where(below, half, values)
    grid = grid.changed(columns, kinds=np.where(below, NUMBER, kinds), forms=forms, values=values)
    done = _("Half the limit stands in for them.") if halving else _("Their rows are left out.")
    return replace(table, grid=grid).noting(joined(text, done))


def find_numeric_columns(table: Table) -> Table:
    grid, forced = table.grid, table.named(table.options.as_numbers)
    numeric: Mask = grid.kinds.max(axis=0) == NUMBER
    odd = np.flatnonzero(numeric & (grid.kinds.min(axis=0) < NUMBER))
    kinds = grid.kinds.T[odd]
    words, numbers = (kinds == WORD).sum(axis=1), (kinds == NUMBER).sum(axis=1)
    accepted = words <= MOST_STRAYS * (numbers + words)
    if len(doubtful := np.flatnonzero(~accepted & (words <= numbers))):
        at, rows = np.nonzero(kinds[doubtful] == WORD)
        codes = grid.cells(rows, odd[doubtful][at]).dictionary_encode().indices.to_numpy()
        pairs = np.unique(at * (len(codes) + 1) + codes)
        accepted[doubtful] = np.bincount(pairs // (len(codes) + 1)) <= FEW_WORDS
    numeric[odd] = accepted | forced[odd]
    mixed = odd[~accepted & (4 * numbers > numbers + words)].tolist()
    for column, part in table.parts.items():
        numeric[column] &= forced[column] or part not in (Part.TEXT, Part.MIXED, Part.UNITS)
    parts = dict.fromkeys(mixed, Part.MIXED) | dict(table.parts)
    return replace(table, numeric=numeric, parts=parts)
