"""Whether a row of numbers names the columns: years, wavelengths, or 0, 1, 2."""

import numpy as np

from .cells import BLANK, NUMBER, WORD
from .grid import Grid
from .records import Floats, Mask
from .vocabulary import CLASS, DATE, ID, NAME, SERIAL, YEAR, key

YEARS = (1800, 2100)
HEADINGS = CLASS | DATE | ID | NAME | SERIAL | YEAR


def is_numeric_header(head: Grid, row: int, below: Grid, numeric: Mask, named_above: bool) -> bool:
    """`named_above` says that a row of words could be the header instead."""
    is_number = numeric & (head.kinds[row] == NUMBER)
    names, data = head.values[row, is_number], below.values[:, is_number]
    if not len(data) or len(names) < 2:
        return False
    if _are_years(names, data, named_above):
        return True
    if named_above:
        return False
    words_on_numbers = ((below.kinds == NUMBER).all(axis=0) & (head.kinds[row] == WORD)).sum()
    steps = np.diff(names)
    ordered = (steps > 0).all() or (steps < 0).all()
    if words_on_numbers > 1 or _has_heading_corner(head, row, below, bool(ordered)):
        return True
    return bool(ordered and ((words_on_numbers and _whole(names)) or _are_unlike(names, data)))


def _are_years(names: Floats, data: Floats, named_above: bool) -> bool:
    def share_within(values: Floats, low: float, high: float) -> float:
        return float(((low <= values) & (values <= high)).sum() / max(1, (values == values).sum()))

    if not _whole(names) or share_within(names, *YEARS) < 1 or np.ptp(names) == 0:
        return False
    steps = np.abs(np.diff(names))
    if len(names) > 2 and np.ptp(steps) == 0 and steps[0] <= 10:
        return True
    if named_above and len(names) == 2:
        return False
    if steps.max() <= 10 and not named_above:
        return share_within(data, *YEARS) < 0.9
    return share_within(data, YEARS[0] / 3, YEARS[1] * 3) < 0.5


def _has_heading_corner(head: Grid, row: int, below: Grid, ordered: bool) -> bool:
    """The first cell is blank above row names, or is a word such as "name"."""
    if head.kinds[row, 0] == BLANK:
        labelled = (below.kinds[:, 0] == WORD).all() or (np.diff(below.values[:, 0]) == 1).all()
        return ordered and bool(labelled)
    corner = head.cell_text(row, 0)
    words = key(corner)
    return (
        len(corner) > 1
        and bool(words)
        and HEADINGS.issuperset(words)
        and corner not in below.column_text(0).to_pylist()
    )


def _are_unlike(names: Floats, data: Floats) -> bool:
    """Ordered numbers that the rows below could hardly have among them."""
    steps, present = np.diff(names), data[~np.isnan(data)]
    if _whole(names) and np.ptp(steps) == 0:
        from_start = names[0] in (0, 1) and steps[0] == 1
        fractional = (present % 1 != 0).sum() > 0.6 * len(present)
        if fractional and (len(names) > 2 or (from_start and names[0] == 0 and len(data) > 5)):
            return True
        if from_start and len(names) >= 5 and len(data) >= 5:
            return not (np.diff(data, axis=1) > 0).all(axis=1).any()
    low, high = np.fmin.reduce(data), np.fmax.reduce(data)
    far_off = (names < 2 * low - high) | (names > 2 * high - low)
    return bool(
        far_off.mean() > 0.8 and len(data) > 3 and len(names) >= (3 if _whole(names) else 6)
    )


def _whole(values: Floats) -> bool:
    return bool((values % 1 == 0).all())
