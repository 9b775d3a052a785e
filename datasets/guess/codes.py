"""Codes for a missing value: -999 among positive values, or 99 on a scale of 1 to 5."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ..errors import Answer
from ..records import Floats
from ..wording import _, ngettext
from .table import Table, is_whole, pick
from .vocabulary import NO_ANSWER

NINES = [99.9, 99.99, 777, 888, 998, 999, 999.25, 999.9, 999.99, 9999, 9999.9, 99999, 999999]
USUAL = [sign * code for code in [77, 88, 97, 98, 99, *NINES] for sign in (1, -1)]
NEVER, POSSIBLE, LIKELY, SURE = range(4)


def find_missing_codes(table: Table) -> Table:
    grid, given = table.grid, table.options.missing_codes
    found = sorted(each for column in _suspects(table) for each in _codes(table, column) if each[0])
    odds = {code: verdict for verdict, code, _column in found}  # the best evidence for each
    taken = [code for code in odds if odds[code] >= LIKELY] if given is None else list(given)
    taken = [float(code) for code in taken]
    places = {(code, column) for _verdict, code, column in found}
    # A code also counts where nothing else is near it, and the person's own counts everywhere.
    for code in {*odds, *taken}:
        own = code not in (*odds, *USUAL, -9, -1, 9)
        for column in np.flatnonzero(table.numeric & (grid.values == code).any(axis=0)).tolist():
            values = grid.values[:, column]
            lone_zero = code == 0 and values[~np.isnan(values) & (values != 0)].min(initial=99) > 5
            if own or lone_zero or (values < 0).sum() == (values == code).sum() > 0 > code:
                places.add((code, column))
    for verdict in (LIKELY, POSSIBLE):
        if codes := sorted(code for code in odds if odds[code] == verdict):
            columns = sorted({column for code, column in places if code in codes})
            table = _asking(table, codes, columns, taken, verdict == LIKELY)
    if not (gaps := sorted(place for place in places if place[0] in taken)):
        return table
    values = grid.values.copy(order="F")
    for code, column in gaps:
        values[values[:, column] == code, column] = np.nan
    codes, columns = (sorted(set(each)) for each in zip(*gaps, strict=True))
    text = _(
        "Took {codes} for a missing value in {names}.", codes=codes, names=table.called(columns)
    )
    keep = Answer(_("Keep as numbers"), {"missing_codes": []})
    return replace(table, grid=replace(grid, values=values)).noting(text, keep)


def _asking(
    table: Table, codes: list[float], columns: list[int], taken: list[float], likely: bool
) -> Table:
    text = ngettext(
        "In {names}, {codes} stands apart from the other values. What does it mean?",
        "In {names}, {codes} stand apart from the other values. What do they mean?",
        len(codes),
        names=table.called(columns),
        codes=codes,
    )
    gap, kept = sorted({*taken, *codes}), sorted(set(taken) - set(codes))
    answers = [
        Answer(_("A missing value"), {"missing_codes": gap}, _("Those cells become gaps.")),
        Answer(_("A real value"), {"missing_codes": kept}, _("Those cells are analysed.")),
    ][:: 1 if likely else -1]
    rows = np.flatnonzero(np.isin(table.grid.values[:, columns[:5]], codes).any(axis=1))
    return table.asking(text, answers, np.union1d(rows[:3], [0, 1]), columns)


def _suspects(table: Table) -> list[int]:
    """A code lies beyond the other values, and for most columns a few rows show that none does."""
    numbers = pick(table.grid.values, table.numeric)
    low, high, top = np.fmin.reduce(numbers), np.fmax.reduce(numbers), numbers[:100]
    suspect = table.named([*table.value_labels])[table.numeric]
    odd = (low % 1 == 0) | ((top == low).sum(axis=0) > 2)
    near = np.flatnonzero((low <= 0) & odd | np.isin(low, USUAL) | np.isin(high, [*USUAL, 9]))
    low, high, top = low[near], high[near], top[:, near]
    inner = np.where(np.isin(top, USUAL) | (top == low) | (top == high), np.nan, top)
    above, below = np.fmin.reduce(inner), np.fmax.reduce(inner)
    suspect[near] |= (low < 0) & (np.isin(low, USUAL) | (above >= 0))
    suspect[near] |= (low == 0) & (above > 10) | np.isin(high, [*USUAL, 9]) & ~(below > 0.8 * high)
    return list(np.flatnonzero(table.numeric)[suspect].tolist())


def _codes(table: Table, column: int) -> Iterator[tuple[int, float, int]]:
    values, labels = table.grid.values[:, column], table.value_labels.get(table.names[column], {})
    levels, times = np.unique(values[~np.isnan(values)], return_counts=True)
    # SPSS and Stata label such codes, which stand beyond a break in the scale.
    apart = [c for c in labels if (c < 0 or c > 6) and abs(c) > len(labels)]
    is_code = np.isin(levels, [*USUAL, *apart])
    outer = (levels == levels[:1]) | (levels == levels[-1:])
    for at in np.flatnonzero(is_code | outer | np.isin(levels, [*labels])):
        if (code := float(levels[at])) in labels and NO_ANSWER.search(labels[code].casefold()):
            yield SURE, code, column
        elif code in apart and np.isin(levels, apart).mean() < 0.5:
            yield LIKELY, code, column
        elif is_code[at] or outer[at]:
            others = ~is_code & (levels != code)
            if (count := times[others].sum()) > 1 + (code > 0):
                yield _judge(code, times[at], levels[others], count), code, column


def _judge(code: float, times: int, others: Floats, count: int) -> int:
    """`others` are the column's other values, in order, which fill `count` cells."""
    low, high = others[0], others[-1]
    span, whole = high - low, is_whole(others)
    scale = whole and low >= 0 and high <= 10 and span > 0 and (count >= 8 or high <= 7)
    rating = scale and low == 1 and high <= 7 and span > 1 and count >= 10
    if code in USUAL and code <= -99:
        sure = low > code / 2 and (low - code > 3 * span or (low >= 0 and code <= -999))
        odds = sure, low >= 0, low - code > span and low > code / 2 and times > 1
    elif code in USUAL and code > 100:
        far = max(high, -low) < code / 5
        odds = scale or (far and times > 1), far, high < code / 2 and times > 2
    elif code in USUAL and (scale or code > 0):
        few = whole and low >= 0 and high <= 25 and times > 1 and count >= 10
        odds = (
            rating or (scale and code == 99),
            scale or (low >= 1 and high <= 7 and code == 99),
            few,
        )
    elif code < 0 <= low:  # the only negative value
        apart = code % 1 == 0 and (rating or (np.median(others) >= 10 and count >= 8))
        limit = times > 2 and low > -code / 2 and len(others) > 10  # a lab's way to write <0.5
        odds = False, apart and (code in (-1, -9) or times > 2), limit or (scale and code == -9)
    else:  # 9 on a scale of 1 to 5, or a blood pressure of 0
        zero = code == 0 and low > max(10, span / 4) and 1 < times < count / 2 and len(others) > 10
        nine = code == 9 and rating and len(others) == high
        odds = False, nine and high < 7 and times > 1, zero or nine
    return SURE if odds[0] else LIKELY if odds[1] else POSSIBLE if odds[2] else NEVER
