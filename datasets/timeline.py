"""The column that dates a table's rows. It is read in full only when someone asks for it."""

from dataclasses import replace
from itertools import islice
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from .errors import Answer, Question
from .moments import TRIED_ROWS, Dating, Moments, datings
from .records import Part, Positions, Source
from .wording import SHOWN, _

MOST_TRIED = 12
DAY_OR_MONTH_FIRST = r"\s*(\d\d?)[-/] ?(\d\d?)[-/]"


class Timeline(NamedTuple):
    column: str
    moments: Moments
    """For each row of the table; NaT where it has no date."""
    order: Positions
    """The rows that have one, oldest first."""

    @property
    def repeats(self) -> Positions:
        """The places in `order` whose date the next row has too."""
        return np.flatnonzero(np.diff(self.moments[self.order]).astype(np.int64) == 0)


def timeline(source: Source) -> Timeline | None:
    """Of several columns of dates, the first of those that tell the most rows apart."""
    found = []
    for column in (*_columns(source, Part.DATES), *_columns(source, Part.TEXT)):
        if ways := _datings(source, column):
            chosen = (way for way in ways if way.day_first == source.options.day_first)
            moments = next(chosen, ways[0]).moments
            dated = np.flatnonzero(~np.isnat(moments))
            found.append(Timeline(column, moments, dated[np.argsort(moments[dated], stable=True)]))
    return max(found, key=lambda one: len(one.order) - len(one.repeats), default=None)


def ask_about_dates(source: Source) -> Source:
    """Add a doubt if a column of dates reads as well with the day first as with the month."""
    for column in _columns(source, Part.DATES):
        if _may_be_swapped(source, column) and len(ways := _datings(source, column)) == 2:
            return replace(source, questions=(*source.questions, _question(source, column, ways)))
    return source


def _columns(source: Source, part: Part) -> list[str]:
    names = islice((name for name, its in source.parts.items() if its is part), MOST_TRIED)
    return [name for name in names if name in source.table]


def _datings(source: Source, column: str) -> list[Dating]:
    cells = pa.chunked_array(pa.array(source.table[column].astype("str"))).combine_chunks()
    return datings(cells.cast(pa.string()), numbers=source.parts[column] is Part.DATES)


def _may_be_swapped(source: Source, column: str) -> bool:
    """A look at a few rows, which spares nearly every upload the reading of its dates."""
    cells = source.table[column]
    few = cells.iloc[:: len(cells) // TRIED_ROWS + 1].astype("str")
    numbers = few.str.extract(f"^{DAY_OR_MONTH_FIRST}").dropna().to_numpy(int)
    return bool(few.isna().all() or (len(numbers) and numbers.max() <= 12))


def _question(source: Source, column: str, ways: list[Dating]) -> Question:
    answers = {
        True: Answer(_("The day"), {"day_first": True}, _("So 03/04 is the third of April.")),
        False: Answer(_("The month"), {"day_first": False}, _("So 03/04 is the fourth of March.")),
    }
    one, other = (way.moments for way in ways)
    rows = np.flatnonzero((one != other) & ~np.isnat(one))[:SHOWN]
    return Question(
        _("Which comes first in the dates in {name}, the day or the month?", name=column),
        tuple(answers[bool(way.day_first)] for way in ways),
        (_("row"), column),
        tuple((str(row + 1), str(source.table[column].iloc[row])) for row in rows),
    )
