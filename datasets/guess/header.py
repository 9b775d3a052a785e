"""Find, in the first rows of a file, the header and the row where the data begin."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from ..records import Floats, Mask, Positions
from .cells import BLANK, MISSING, NUMBER, QUANTITY, WORD, matches
from .spelling import UNIT
from .table import Grid, is_whole, within
from .vocabulary import YEARS, is_heading

COMMENT = r"^(?:#|//|%)(?:\s|$|#|[^\d\s]{2})|^@(?i:relation|attribute|data)"
UNIT_LIKE = re.compile(rf"{UNIT}|[(\[].*[)\]]|\S+/\S+|[%°$€£‰].{{0,4}}")
LONGEST_UNIT = 20


@dataclass(frozen=True)
class Head:
    """What each of the first rows holds in the columns that are mostly numbers."""

    grid: Grid
    width: int  # the usual length of a row of data
    numeric: Mask  # of the columns
    filled: Positions  # cells that are not blank, in any column
    numbers: Positions
    comment: Mask
    solid: Mask  # plainly a row of data
    naming: Mask  # words where the numbers should be


def survey(grid: Grid) -> Head:
    lengths, filled = grid.lengths, (grid.kinds != BLANK).sum(axis=1)
    is_word, is_quantity = grid.kinds == WORD, grid.kinds == QUANTITY
    # "400m" is a name above plain numbers, and a value among others like it.
    among_its_like = 2 * is_quantity.sum(axis=0) > len(grid)
    is_number = (grid.kinds == NUMBER) | (is_quantity & among_its_like)
    for row in np.flatnonzero((is_quantity & ~is_number).any(axis=1))[:10]:
        if not is_heading(grid.cell(row, 0)):  # <0.5 is below the limit of detection
            is_number[row] |= is_quantity[row] & matches(grid.cells(row, slice(None)), "^[<≤]")
    is_word |= is_quantity & ~is_number
    comment = np.isin(grid.kinds[:, 0], [WORD, MISSING])  # a lone # can mark a gap too
    comment[comment] = matches(grid.cells(np.flatnonzero(comment), 0), COMMENT)
    if (comment & (2 * is_number.sum(axis=1) >= filled)).sum() > len(comment) / 2:
        comment[:] = False  # labels such as #ffcc00
    voters = (is_number.sum(axis=1) >= 2) & ~comment
    numeric = is_number[voters].sum(axis=0) > is_word[voters].sum(axis=0)
    numbers, words = (is_number & numeric).sum(axis=1), (is_word & numeric).sum(axis=1)
    typical = np.median(numbers[voters]) if voters.any() else 0
    solid = (2 * numbers > typical) & (numbers > words) & ~comment
    named = ((grid.kinds != BLANK) & numeric).sum(axis=1)
    naming = (words > 0) & (words >= numbers) & (2 * named >= typical) & (filled > 1)
    width = Counter(lengths[solid if solid.any() else filled > 0].tolist()).most_common(1)[0][0]
    return Head(grid, width, numeric, filled, numbers, comment, solid, naming)


def guess_header(head: Head, spaced: bool, swapped: bool) -> int | None:
    """The row of names above the main run of data."""
    if not head.solid.any():
        full = (2 * head.filled > head.filled[~head.comment].max(initial=0)) & ~head.comment
        return int(np.argmax(full))
    # A comment can name the columns, as in "# x y z", but only with one name for each.
    naming = head.naming & ~head.comment
    last_comment = head.comment & ~np.roll(head.comment | naming, -1) & head.naming
    naming |= last_comment & np.isin(head.grid.lengths, [head.width, head.width + spaced])

    first = _first_data_row(head, naming)
    earlier = np.flatnonzero(naming[:first]).tolist()
    if _names_are_numbers(head, first, earlier[-1] if earlier else None):
        return first
    block = earlier[-1:]
    while block and block[0] - 1 in earlier and not _stands_apart(head.grid, block[0]):
        block.insert(0, block[0] - 1)
    if len(block) < 2 or swapped:
        return block[0] if block else None

    def merit(row: int) -> tuple[bool, bool, int, bool]:
        """Of group headings, names and units, the names differ most from one another."""
        fits = abs(head.grid.lengths[row] - head.width) <= 1
        is_data = bool((head.grid.kinds[row, head.numeric] >= QUANTITY).all())
        different = sum(1 for _ in groupby(_on_numbers(head, row)))
        return fits, not is_data, different, is_heading(head.grid.cell(row, 0))

    return max(block, key=merit)


def second_header_rows(head: Head, header: int) -> list[int]:
    """Units, or the long form of each question, under the names. "Bob, absent, ill" is data."""
    rows = []
    for row in range(header + 1, min(header + 4, len(head.grid) - 1)):
        kinds = head.grid.kinds[row]
        if not (kinds[head.numeric] == WORD).any() or (kinds[head.numeric] >= QUANTITY).any():
            break
        words = _on_numbers(head, row)
        labels = np.flatnonzero(~head.numeric & (kinds == WORD))
        units = 2 * sum(bool(UNIT_LIKE.fullmatch(word)) for word in words) >= len(words)
        if len(labels):
            questions = len(set(words)) > 1 and np.mean([len(word) for word in words]) > 12
            label = head.grid.cell(row, labels[0])
            describing = questions or is_heading(label)
        else:
            unlabelled = (head.grid.kinds[head.solid][:, ~head.numeric] == WORD).any()
            describing = unlabelled or len(set(words)) > 1
        if not (units or describing):
            break
        rows.append(row)
    return rows


def column_names(head: Head, header: int, below: list[int], spaced: bool) -> list[str]:
    """The header's cells, with the headings above them and the units below."""
    grid, length = head.grid, head.grid.lengths[header]
    names = _tidy(grid.row(header)[:length])
    if names[0] == "#" and spaced and length > head.width:
        return names[1:]
    names[0] = re.sub(r"^# (?!of )", "", names[0])
    above = header - 1
    if header and head.grid.lengths[above] == length and not head.comment[above]:
        names = _with_headings(names, _tidy(grid.row(above)), head.filled[above] > 1)
    if below and head.grid.lengths[below[0]] == length:
        units = _tidy(grid.row(below[0]))
        if max(map(len, units)) <= LONGEST_UNIT:
            names = [_with_unit(name, unit) for name, unit in zip(names, units, strict=False)]
    return names


def _on_numbers(head: Head, row: int) -> list[str]:
    return list(head.grid.cells(row, head.numeric).drop_null().to_pylist())


def _stands_apart(grid: Grid, row: int) -> bool:
    steps = np.diff(grid.lines)
    return bool(steps[row - 1] > np.median(steps))


def _first_data_row(head: Head, naming: Mask) -> int:
    """The first solid row, passing over a few that stand apart, above the real header."""
    solid, grid = np.flatnonzero(head.solid), head.grid
    for row in np.flatnonzero(naming).tolist():
        before, after = solid[solid < row], solid[solid > row]
        earlier = [grid.row(other) for other in np.flatnonzero(naming[:row])[-3:]]
        if 0 < len(before) < min(21, len(after) / 2) and grid.row(row) not in earlier:
            apart = any(_stands_apart(grid, later) for later in range(before[-1] + 1, row + 1))
            names = not head.numbers[row] and len(set(_on_numbers(head, row))) > 1
            if (apart and names) or (head.filled[before].max() < head.filled[row] and not earlier):
                solid = after
    return int(solid[0])


def _names_are_numbers(head: Head, row: int, words_above: int | None) -> bool:
    """Whether a row of numbers names the columns: years, wavelengths, or 0, 1, 2."""
    grid, below = head.grid, head.solid & (np.arange(len(head.grid)) > row)
    is_number = head.numeric & (grid.kinds[row] == NUMBER)
    names, data = grid.values[row, is_number], grid.values[below][:, is_number]
    if not len(data) or len(names) < 2:
        return False
    corner = grid.cell(row, 0)
    heading = is_heading(corner) and corner not in grid.cells(below, 0).to_pylist()
    if words_above is not None:
        above = grid.cells(words_above, is_number)
        complete = not above.null_count and len(above.unique()) == len(above)
        alien = len(data) > 2 and not ((data > YEARS[0] / 3) & (data < YEARS[1] * 3)).any()
        regular = np.abs(np.diff(names)).max() == 1
        return _are_years(names, data) and (heading or not complete or bool(alien and regular))
    steps = np.diff(names)
    ordered = bool((steps > 0).all() or (steps < 0).all())
    on_numbers = ((grid.kinds[below] == NUMBER).all(axis=0) & (grid.kinds[row] == WORD)).sum()
    if heading or on_numbers > 1 or _are_years(names, data):
        return True
    labelled = (grid.kinds[below, 0] == WORD).all() or (np.diff(grid.values[below, 0]) == 1).all()
    return ordered and bool(
        (labelled and not corner) or (on_numbers and is_whole(names)) or _are_unlike(names, data)
    )


def _are_years(names: Floats, data: Floats) -> bool:
    def share_within(low: float, high: float) -> float:
        return float(((low <= data) & (data <= high)).sum() / max(1, (data == data).sum()))

    if not is_whole(names) or not within(names, *YEARS) or np.ptp(names) == 0:
        return False
    steps = np.abs(np.diff(names))
    if steps.max() <= 10:
        return bool(len(names) > 2 and np.ptp(steps) == 0) or share_within(*YEARS) < 0.9
    return share_within(YEARS[0] / 3, YEARS[1] * 3) < 0.5


def _are_unlike(names: Floats, data: Floats) -> bool:
    """Ordered numbers that the rows below could hardly have, but for a second header."""
    steps, present = np.diff(names), data[~np.isnan(data)]
    if is_whole(names) and np.ptp(steps) == 0:
        from_start = names[0] in (0, 1) and steps[0] == 1
        fractional = (present % 1 != 0).sum() > 0.6 * len(present)
        if fractional and (len(names) > 2 or (from_start and names[0] == 0 and len(data) > 5)):
            return True
        if from_start and len(names) >= 5 and len(data) >= 5:
            return not (np.diff(data, axis=1) > 0).all(axis=1).any()
    low, high = np.fmin.reduce(data[1:], initial=np.nan), np.fmax.reduce(data[1:], initial=np.nan)
    far_off = (names < 2 * low - high) | (names > 2 * high - low)
    return bool(far_off.mean() > 0.8 and len(data) > 3 and len(names) > 2)


def _tidy(cells: list[str]) -> list[str]:
    return [" ".join(cell.replace("\ufeff", "").split()) for cell in cells]


def _with_unit(name: str, unit: str) -> str:
    if unit[:1] + unit[-1:] in ("()", "[]"):
        unit = unit[1:-1]
    if not unit.strip("-:") or unit == name or name.endswith(f"({unit})"):
        return name
    return f"{name} ({unit})" if name else unit


def _with_headings(names: list[str], headings: list[str], several: bool) -> list[str]:
    """A heading above the header stands in for a blank name, and tells repeated names apart."""
    if not several:
        return names
    times, group, result = Counter(names), "", []
    for name, heading in zip(names, headings, strict=False):
        group = heading or group
        repeated = name and group not in ("", name) and times[name] > 1
        result.append(f"{group}: {name}" if repeated else name or heading)
    return result
