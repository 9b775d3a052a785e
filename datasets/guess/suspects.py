"""Columns of numbers that may not be measurements. Values raise a doubt; a name picks a side."""

import re
from collections import Counter
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

import numpy as np
import pyarrow.compute as pc

from ..records import Floats, Part, Positions
from . import vocabulary as known
from .cells import WORD, matches
from .order import by_words
from .table import SAMPLE, Table, is_whole, last_digit, within

EDGE = 40  # in a wide table, IDs, groups and totals stand among the first or the last columns
FEW_LEVELS = 10
MOST_CLASSES = 50
SERIAL_DATES = (36526, 49310)  # the days of 2000 to 2034, as a spreadsheet counts them
UNNAMED = re.compile(r"|Unnamed: \d+(?:\.\d+)?|\.\.\.\d+")  # as pandas and readr fill a blank
Sign = Enum("Sign", "CERTAIN FEW MATCHING RISING LABELLING CALENDAR DERIVED MIXED CLOCK")


class Suspicion(NamedTuple):
    part: Part
    sign: Sign
    likely: bool = True  # that the column is no feature


def find_suspects(table: Table, columns: list[int]) -> dict[int, Suspicion]:
    """Of a long table, the first rows show the order and a sample shows the values."""
    grid, rows = table.grid, table.grid.sample()
    judged = columns if len(columns) <= 10 * EDGE else columns[:EDGE] + columns[-EDGE:]
    fractional = (grid.values[rows[:200, None], judged] % 1 > 0).any(axis=0)
    found: dict[int, Suspicion] = {}
    levels = {}
    for column in np.array(judged, np.intp)[~fractional].tolist():
        values = grid.values[rows, column]
        if len(values := values[~np.isnan(values)]) and is_whole(values):
            tests = (_by_form, _may_be_dates, _may_be_ids)
            if suspicion := next(
                filter(None, (test(table, column, values) for test in tests)), None
            ):
                found[column] = suspicion
            else:
                levels[column] = np.unique(values, return_counts=True)
    if judged[:1] == [0] and 0 not in found and (axis := _is_axis(table)):
        found[0] = axis
    found |= dict(_codes(table, levels, len(columns)))
    for column, each in found.items():
        if each.sign is not Sign.CERTAIN and known.AMOUNT.intersection(
            known.key(table.header[column])
        ):
            found[column] = each._replace(likely=False)
    return found | dict(_derived(table, [column for column in judged if column not in found]))


def _by_form(table: Table, column: int, values: Floats) -> Suspicion | None:
    """What is certain: dates such as 20240131, and IDs such as 007 or R's row names."""
    name, text = table.header[column], table.grid.cells(slice(200), column).drop_null()
    words, different = known.key(name), len(np.unique(values)) >= 0.9 * len(values)
    days = within(values // 100 % 100, 1, 12) and within(values % 100, 1, 31)
    years = len(words) == 1 and words[0] in known.YEAR and within(values, *known.YEARS)
    if years or (days and within(values, 19000101, 21001231)):
        return Suspicion(Part.DATES, Sign.CERTAIN)
    unnamed = column == 0 and UNNAMED.fullmatch(name)
    counting = len(values) > 4 and (np.diff(table.grid.values[:SAMPLE, column]) == 1).all()
    from_start = counting and column == 0 and table.grid.values[0, 0] in (0, 1)
    long = matches(text, r"^\d{16,}$").any() and not matches(text, "000$").all()
    if (
        long
        or matches(text, r"^0\d\d+$").any()
        or (different and (words[-1:] == ["id"] or (unnamed and table.reading.header_row)))
        or (counting and _is_named_like_id(name))
        or (from_start and len(values) > (5 if unnamed else 30))
    ):
        return Suspicion(Part.IDENTIFIER, Sign.CERTAIN)
    return None


def _may_be_dates(table: Table, column: int, values: Floats) -> Suspicion | None:
    words, low, high = known.key(table.header[column]), values.min(), values.max()
    steps = np.diff(table.grid.values[:SAMPLE, column])
    if low >= 1900 and high <= 2035 and (len(values) > 7 or (steps > 0).all()):
        return Suspicion(Part.DATES, Sign.CALENDAR, bool((np.abs(steps) == 1).all()))
    calendar = len(words) == 1 and words[0] in known.CALENDAR and low >= 1 and high <= 31
    if calendar or (low >= 10_000 and known.DATE.intersection(words[:1] + words[-1:])):
        return Suspicion(Part.DATES, Sign.CALENDAR)
    if within(values, *SERIAL_DATES) and high - low < 0.1 * low and (values % 10).any():
        return Suspicion(Part.DATES, Sign.CALENDAR, bool((steps >= 0).all()))
    return None


def _may_be_ids(table: Table, column: int, values: Floats) -> Suspicion | None:
    name, top = table.header[column], table.grid.values[:SAMPLE]
    count, levels, low, high = len(values), len(np.unique(values)), values.min(), values.max()
    if low < 0 or count < 4:
        return None
    steps = np.diff(top[~np.isnan(top[:, column]), column])
    rising, counting = count > 5 and (steps > 0).all(), count > 9 and (steps == 1).all()
    different, dense = levels >= 0.9 * count, high - low < 1.2 * levels
    # Time stamps and student numbers are long, and all begin alike.
    alike = low >= 10_000 and high - low < 0.1 * low and (values % 10).any()
    if _is_named_like_id(name) and (levels > 2 or low >= 1000):
        strong = not known.ID.isdisjoint(known.key(name)) or known.key(name)[-1] in known.CODE
        strong |= name.lower().rstrip(".").endswith(("nr", "nummer"))
        fitting = rising or dense or (different and low >= 50)
        if strong or fitting or different:
            return Suspicion(Part.IDENTIFIER, Sign.LABELLING, bool(strong or fitting))
    runs = levels > FEW_LEVELS and (np.isin(steps, (0, 1)).all() or (steps == 1).mean() > 0.8)
    # In a time series, many measurements only rise.
    growing = (np.diff(top[:200, :EDGE], axis=0) > 0).all(axis=0).sum() > 2
    if runs or counting or (rising and not growing):
        return Suspicion(Part.IDENTIFIER, Sign.RISING, bool(alike or counting))
    ranks = levels == count > 9 and low <= 1 and high - low == count - 1
    others = np.nan_to_num(np.abs(top[:200, 1:EDGE])).max(initial=1000)
    huge = column == 0 and different and count >= 20 and np.median(values) > 50 * others
    if alike or ranks or huge:
        return Suspicion(Part.IDENTIFIER, Sign.LABELLING, bool(huge and not name))
    return None


def _is_named_like_id(name: str) -> bool:
    words = known.key(re.sub(r"(?i)(?<=\w)(?:id|nr|nummer)\W*$", r" \g<0>", name))
    if not 0 < len(words) < 4 or "of" in words or name.lower() in ("n", "no"):
        return False
    return (known.SERIAL | known.ID).issuperset(words) or (
        known.key(name)[-1] in known.ID | known.CODE
        or words[-1] in ("no", "nr", "nummer")
        or words[0] in known.ID
    )


def _is_axis(table: Table) -> Suspicion | None:
    """A first column in even steps says when or where the others were measured."""
    steps = np.diff(table.grid.values[:SAMPLE, 0])
    if UNNAMED.fullmatch(table.header[0]) and table.reading.header_row and (steps > 0).all():
        return Suspicion(Part.IDENTIFIER, Sign.CERTAIN)  # R's row names
    even = len(steps) > 4 and steps[0] and np.allclose(steps, steps[0], 0.1, 0)
    return Suspicion(Part.IDENTIFIER, Sign.RISING) if even else None


def _codes(
    table: Table, levels: dict[int, tuple[Floats, Positions]], width: int
) -> Iterator[tuple[int, Suspicion]]:
    """A few repeated whole numbers, unless many columns share them, as ratings and counts do."""
    few = {c: codes for c, (codes, times) in levels.items() if len(codes) <= FEW_LEVELS + 1}
    tops, several = Counter(codes[-1] for codes in few.values()), float(np.clip(width / 2, 3, 5))
    scales = {top for top, uses in tops.items() if uses >= several}
    counts = sum(codes[0] == 0 for codes, _ in levels.values()) > max(4, 0.6 * min(width, 2 * EDGE))
    shared = Counter(tuple(labels.values()) for labels in table.value_labels.values())
    for column, (codes, times) in levels.items():
        words, rows = known.key(table.header[column]), times.sum()
        named = len(words) < 3 and bool(words) and words[-1] in known.CLASS
        if labels := table.value_labels.get(table.names[column]):
            said = [labels[code] for code in codes.tolist() if code in labels]
            if shared[tuple(labels.values())] > 1 or (len(said) > 2 and by_words(said)):
                continue
            if len(said) == len(codes):
                yield column, Suspicion(Part.CLASS_CODE, Sign.CERTAIN)
                continue
        if len(codes) > MOST_CLASSES or rows < (1.2 if named else 2.4) * len(codes):
            continue
        slack = 0 if rows > 100 or len(codes) < 3 else 2  # in a small class, nobody may choose 5
        rating = any(abs(top - codes[-1]) <= slack for top in scales) or len(few) == width
        rating &= len(codes) > 2 or codes[-1] in scales or not scales
        small = column in few and codes[0] >= -1 and codes[-1] <= 12
        outer = column in (min(levels), max(levels)) and times.min() > times.mean() / 2 > 5
        if named and (np.ptp(codes) < 2 * len(codes) or np.ptp(np.diff(codes)) == 0):
            yield column, Suspicion(Part.CLASS_CODE, Sign.FEW)
        elif _matches_text(table, column, len(codes)):
            yield column, Suspicion(Part.CLASS_CODE, Sign.MATCHING)
        elif small and not rating and (outer or not counts):
            yield column, Suspicion(Part.CLASS_CODE, Sign.FEW, _in_runs(table, column, codes))


def _in_runs(table: Table, column: int, codes: Floats) -> bool:
    """The classes 1, 2, 3, one after another. A handful of 0s and 1s falls so by chance."""
    values = table.grid.values[table.grid.sample(), column]
    runs = int(np.count_nonzero(np.diff(values[~np.isnan(values)]))) + 1
    consecutive = codes[0] <= 1 and (np.ptp(codes) == len(codes) - 1 or len(codes) == 2)
    return bool(consecutive and runs == len(codes) and len(values) >= max(10, 3 * runs))


def _matches_text(table: Table, column: int, levels: int) -> bool:
    grid, rows = table.grid, table.grid.sample(300)
    rows = rows[~np.isnan(grid.values[rows, column])]
    codes = np.unique(grid.values[rows, column], return_inverse=True)[1]
    for other in (
        np.flatnonzero(~table.numeric & (grid.kinds[0] == WORD))[:10] if len(rows) > 7 else ()
    ):
        text = pc.dictionary_encode(grid.cells(rows, other), null_encoding="encode")
        pairs = np.unique(text.indices.to_numpy() * levels + codes)
        if len(pairs) == len(text.dictionary) == codes.max() + 1:
            return True
    return False


def _derived(table: Table, columns: list[int]) -> Iterator[tuple[int, Suspicion]]:
    """Columns that are the sum or the mean of a run of others."""
    numbers = table.grid.values[np.ix_(table.grid.sample(100), np.array(columns, np.intp))]
    numbers = numbers[~np.isnan(numbers).any(axis=1)]
    if len(numbers) < 3 or (width := len(columns)) < 3:
        return
    cuts = np.unique(np.clip(np.r_[: EDGE // 2, width - EDGE // 2 : width + 1], 0, width))
    start, end, at = (each.ravel() for each in np.meshgrid(cuts, cuts, cuts[cuts < width]))
    possible = (end - start > 1) & ((at < start) | (at >= end))
    sums = np.cumsum(np.c_[np.zeros(len(numbers)), numbers], axis=1)
    # Rounding excuses little beside the column's own spread, or any smooth curve would pass.
    margin = np.fmin(0.51 * last_digit(numbers[:20]).min(axis=0), 0.2 * numbers.std(axis=0))
    for words, divisor in [(known.TOTAL, np.ones_like(at)), (known.AVERAGE, end - start)]:
        left = np.flatnonzero(possible)
        for row, total in zip(numbers, sums, strict=True):
            error = (total[end[left]] - total[start[left]]) / divisor[left] - row[at[left]]
            left = left[np.abs(error) <= margin[at[left]] + 1e-4 * np.abs(row[at[left]])]
            if not len(left):
                break
        for index in np.unique(at[left]).tolist():
            run = left[at[left] == index][0]
            addends = numbers[:, start[run] : end[run]]
            named = not words.isdisjoint(known.key(table.header[columns[index]]))
            if named or np.median(np.ptp(addends, axis=1)) > 4 * margin[index]:
                sign = Sign.CERTAIN if named and words is known.TOTAL else Sign.DERIVED
                yield columns[index], Suspicion(Part.TOTAL, sign, named)
