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
from .derived import find_derived
from .order import by_words
from .table import SAMPLE, Table, is_whole, within

EDGE = 40  # in a wide table, IDs, groups and totals stand among the first or the last columns
FEW_LEVELS = 10
MOST_CLASSES = 50
SERIAL_DATES = (36526, 49310)  # the days of 2000 to 2034, as a spreadsheet counts them
UNNAMED = re.compile(r"|Unnamed: \d+(?:\.\d+)?|\.\.\.\d+")  # as pandas and readr fill a blank
Sign = Enum("Sign", "CERTAIN FEW MATCHING RISING LABELLING CALENDAR DERIVED MIXED CLOCK ASIDE")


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
            at = table, column, values
            if suspicion := _by_form(*at) or _may_be_dates(*at) or _may_be_ids(*at):
                found[column] = suspicion
            else:
                levels[column] = np.unique(values, return_counts=True)
    if judged[:1] == [0] and 0 not in found and (axis := _is_axis(table)):
        found[0] = axis
    # What many columns do is their nature: a time series rises, and rankings are ranks.
    uses = Counter(each.sign for each in found.values())
    found = {c: each for c, each in found.items() if each.likely or uses[each.sign] < 3}
    found |= dict(_codes(table, levels, len(columns)))
    for column, each in found.items():
        if each.sign is not Sign.CERTAIN and known.AMOUNT & {*known.key(table.header[column])}:
            found[column] = each._replace(likely=False)
    kept = [c for c in judged if c not in found or not found[c].likely]
    for column, is_sum in find_derived(grid, kept).items():
        words = known.TOTAL if is_sum else known.AVERAGE
        named = not words.isdisjoint(known.key(table.header[column]))
        found[column] = Suspicion(
            Part.TOTAL, Sign.CERTAIN if named and is_sum else Sign.DERIVED, named
        )
    return _beside_ratings(levels, [c for c in judged if c not in found]) | found


def _beside_ratings(
    levels: dict[int, tuple[Floats, Positions]], columns: list[int]
) -> dict[int, Suspicion]:
    """A questionnaire's export has other numbers too, such as the time taken and the place."""
    short = [c for c in columns if c in levels and within(levels[c][0], 1, FEW_LEVELS)]
    others = [c for c in columns if c not in levels or not within(levels[c][0], -12, 12)]
    if len(short) < max(5, 2 * len(others)):
        return {}
    return dict.fromkeys(others, Suspicion(Part.UNWANTED, Sign.ASIDE, likely=False))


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
    if (
        matches(text, r"^0\d\d+$").any()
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
    if len(words) == 1 and words[0] in known.CALENDAR and low >= 1 and high <= 31:
        return Suspicion(Part.DATES, Sign.CALENDAR)
    if within(values, *SERIAL_DATES) and high - low < 0.1 * low and (values % 10).any():
        named = not known.DATE.isdisjoint(words)
        return Suspicion(Part.DATES, Sign.CALENDAR, bool(named or (steps >= 0).all()))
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
    # Codes from an official list come nearly in order.
    listed = different and count > 30 and (steps > 0).mean() > 0.85
    if runs or rising or (listed and steps.min() > (low - high) / 2):
        leading = rising and column == 0 and count > 9
        return Suspicion(Part.IDENTIFIER, Sign.RISING, bool(alike or counting or leading))
    # A rank tells how many rows are ahead, with ties or without.
    ranks = levels > 9 and low <= 1 and (np.sort(values).searchsorted(values) + low == values).all()
    others = np.nan_to_num(np.abs(top[:200, 1:EDGE])).max(initial=1000)
    huge = column == 0 and different and count >= 20 and np.median(values) > 50 * others
    if alike or ranks or huge:
        likely = (huge and not name) or (alike and column == 0 and levels == count > 30)
        return Suspicion(Part.IDENTIFIER, Sign.LABELLING, bool(likely))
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
    """A first column in even steps, or rising from 0, says when or where the rest was measured."""
    steps = np.diff(table.grid.values[:SAMPLE, 0])
    if UNNAMED.fullmatch(table.header[0]) and table.reading.header_row and (steps > 0).all():
        return Suspicion(Part.IDENTIFIER, Sign.CERTAIN)  # R's row names
    even = len(steps) > 4 and steps[0] and np.allclose(steps, steps[0], 0.1, 0)
    from_zero = len(steps) > 8 and table.grid.values[0, 0] == 0 and (steps > 0).all()
    return Suspicion(Part.IDENTIFIER, Sign.RISING) if even or from_zero else None


def _codes(
    table: Table, levels: dict[int, tuple[Floats, Positions]], width: int
) -> Iterator[tuple[int, Suspicion]]:
    """A few repeated whole numbers, unless many columns share them, as ratings and counts do."""
    few = {c: codes for c, (codes, times) in levels.items() if len(codes) <= FEW_LEVELS + 1}
    tops, several = Counter(codes[-1] for codes in few.values()), float(np.clip(width / 2, 3, 5))
    scales = {top for top, uses in tops.items() if uses >= several}
    mostly_zero = sum(codes[times.argmax()] == 0 for codes, times in levels.values())
    counts = mostly_zero > max(4, 0.6 * min(width, 2 * EDGE))
    shared = Counter(tuple(labels.values()) for labels in table.value_labels.values())
    two_valued, many = [c for c, codes in few.items() if len(codes) == 2], []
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
        if rows < (1.2 if named else 2.4) * len(codes):
            continue
        slack = 0 if rows > 100 or len(codes) < 3 else 2  # in a small class, nobody may choose 5
        rating = any(abs(top - codes[-1]) <= slack for top in scales) or len(few) == width
        rating &= len(codes) > 2 or codes[-1] in scales or not scales
        edge = column in (0, table.grid.width - 1)
        small = column in few and codes[0] >= -1 and codes[-1] <= 12
        small &= edge or codes[0] <= 2 or len(codes) < 5  # marks from 5 to 10 are no codes
        small |= len(codes) < min(5, rows / 8) or (
            times.min() > 2 and _runs(table, column) == len(codes)
        )
        outer = column in (min(levels), max(levels)) and times.min() > times.mean() / 2 > 5
        dense = np.ptp(codes) < 2 * len(codes)
        if named and len(codes) <= MOST_CLASSES and (dense or np.ptp(np.diff(codes)) == 0):
            yield column, Suspicion(Part.CLASS_CODE, Sign.FEW)
        elif _matches_text(table, column):
            yield column, Suspicion(Part.CLASS_CODE, Sign.MATCHING, bool(dense))
        elif small and not rating and (outer or not counts):
            # The classes 1, 2, 3, one after another. A handful of 0s and 1s falls so by chance.
            consecutive = codes[0] <= 1 and (np.ptp(codes) < len(codes) or len(codes) == 2)
            in_order = consecutive and rows >= 10 and _runs(table, column) == len(codes)
            outcome = edge and two_valued == [column]
            either = rows >= 30 and (outcome or codes.tolist() == [1, 2])
            yield column, Suspicion(Part.CLASS_CODE, Sign.FEW, bool(in_order or either))
        elif column not in few and _are_many_codes(codes, times):
            many.append(column)
    if len(many) < 3:
        yield from ((column, Suspicion(Part.CLASS_CODE, Sign.FEW, False)) for column in many)


def _are_many_codes(codes: Floats, times: Positions) -> bool:
    """Sites 1 to 15 are about equally common, and official codes leave odd holes between them."""
    if len(codes) > MOST_CLASSES or codes[0] < 0 or times.mean() < 3:
        return False
    if codes[0] <= 1 and np.ptp(codes) < len(codes):
        return bool(times.var() < 2 * times.mean())  # by chance alone, the two would be equal
    uneven = np.gcd.reduce(np.diff(codes).astype(int)) == 1 and np.ptp(codes) > 3 * len(codes)
    return bool(uneven and times.min() > 1 and times.mean() >= 8)


def _runs(table: Table, column: int) -> int:
    values = table.grid.values[table.grid.sample(), column]
    return int(np.count_nonzero(np.diff(values[~np.isnan(values)]))) + 1


def _matches_text(table: Table, column: int) -> bool:
    grid, rows = table.grid, table.grid.sample()
    rows = rows[~np.isnan(grid.values[rows, column])]
    levels, codes = np.unique(grid.values[rows, column], return_inverse=True)
    for other in np.flatnonzero(~table.numeric & (grid.kinds[0] == WORD))[:10]:
        text = pc.dictionary_encode(grid.cells(rows, other), null_encoding="encode")
        pairs = text.indices.to_numpy() * len(levels) + codes
        if len(text.dictionary) == len(levels) == len(np.unique(pairs)) and len(rows) > 7:
            return True
    return False
