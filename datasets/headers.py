"""The names of the columns."""

from collections import Counter

import numpy as np

from .cells import BLANK, NUMBER, WORD
from .errors import DataError
from .grid import Grid
from .records import Mask, Positions
from .wording import file_rows, some

YEARS = (1800, 2100)
LONGEST_UNIT = 20


def is_numeric_header(head: Grid, row: int, below: Grid, numeric: Mask, named_above: bool) -> bool:
    """Whether a row of numbers names the columns: years, wavelengths, or 0, 1, 2."""
    is_number = numeric & (head.kinds[row] == NUMBER)
    names, data = head.values[row, is_number], below.values[:, is_number]
    if not len(data) or len(names) < 2:
        return False
    steps, present = np.diff(names), data[~np.isnan(data)]
    whole, ordered = (names % 1 == 0).all(), (steps > 0).all() or (steps < 0).all()
    if whole and ((YEARS[0] <= names) & (names <= YEARS[1])).all() and len(set(names)) > 1:
        # Under names, a row of years is data if the same columns stay near them.
        return bool(
            np.sum((YEARS[0] / 2 < present) & (present < YEARS[1] * 2)) < len(present) / 2
            or (not named_above and len(names) > 2 and ordered and np.ptp(steps) == 0)
        )
    if named_above:
        return False
    always_filled = (below.kinds != BLANK).all(axis=0)
    always_number = (below.kinds == NUMBER).all(axis=0)
    empty_corner = head.kinds[row, 0] == BLANK and always_filled[0]
    word_on_numbers = (always_number & (head.kinds[row] == WORD)).sum()
    if word_on_numbers > 1 or (ordered and whole and (empty_corner or word_on_numbers)):
        return True
    low, high = np.fmin.reduce(data), np.fmax.reduce(data)
    far_off = ((names < 2 * low - high) | (names > 2 * high - low)).mean() > 0.8
    counts_up = whole and np.ptp(steps) == 0
    unlike_data = (far_off and len(data) > 3) or (counts_up and (present % 1 != 0).mean() > 0.6)
    return bool(ordered and unlike_data and len(names) >= (3 if counts_up else 6)) or bool(
        names.tolist() == [0, 1] and len(data) > 5 and (present % 1 != 0).mean() > 0.9
    )


def header_names(
    head: Grid,
    header: int,
    above: list[int],
    below: list[int],
    lengths: Positions,
    width: int,
    body: Grid,
    separator: str | None,
) -> tuple[list[str], list[str]]:
    """One name for each column, from the header and the rows around it; and notes."""
    names = _tidy(head.row_text(header)[: lengths[header]])
    if names[0].startswith("#") and len(names) > 1:
        lone_mark = names[0] == "#" and separator == " " and len(names) > width
        names = names[1:] if lone_mark else [names[0].removeprefix("# "), *names[1:]]
    if above and lengths[above[-1]] == lengths[header]:
        names = _with_headings(names, _tidy(head.row_text(above[-1])))
    names, notes = _align(names, width, body, separator, header)
    if below:
        units = _tidy(head.row_text(below[0]))
        if max(map(len, units)) <= LONGEST_UNIT and lengths[below[0]] == len(names):
            names = [_with_unit(name, unit) for name, unit in zip(names, units, strict=False)]
        found = file_rows([row + 1 for row in below])
        notes.append(f"Took {found} for units or a second header, not for data.")
    return names, notes


def unique(names: list[str]) -> tuple[list[str], list[str]]:
    """Number the unnamed columns and the repeats; and a note about the repeats."""
    names = [name or f"column {index + 1}" for index, name in enumerate(names)]
    taken = set(names)
    if len(taken) == len(names):
        return names, []
    seen: Counter[str] = Counter()
    result = []
    for name in names:
        seen[name] += 1
        while seen[name] > 1 and f"{name} ({seen[name]})" in taken:
            seen[name] += 1
        result.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    repeated = [name for name, times in seen.items() if times > 1]
    return result, [f"Numbered the columns that share a name: {some(repeated)}."]


def _align(
    names: list[str], width: int, body: Grid, separator: str | None, header: int
) -> tuple[list[str], list[str]]:
    """Match the names to rows of `width` cells."""
    if not len(body.lines):
        return names, []
    while len(names) > width and not names[-1]:
        names = names[:-1]
    if len(names) > width and separator == "\t" and sum(map(bool, names)) == width:
        return [name for name in names if name], []
    if len(names) > width and separator == " ":
        return [""] * width, ["The names do not match the columns, so these are numbered."]
    used = int(np.flatnonzero((body.kinds[:, :width] != BLANK).any(axis=0))[-1]) + 1
    if used > len(names) + 1 and separator == ",":
        raise DataError(
            f"Row {header + 1} names {len(names)} columns but the rows below have {used} cells, "
            "perhaps from commas inside numbers: save the file with semicolons, or set "
            "“Header row”.",
            "header_row",
        )
    if used == len(names) + 1 and _can_name_rows(body):
        names = ["", *names]  # R writes no name above its row names
    return names + [""] * (width - len(names)), []


def _can_name_rows(body: Grid) -> bool:
    first = body.column_text(0)
    return len(first.unique()) == len(first) and not (body.values[:, 0] % 1 > 0).any()


def _tidy(cells: list[str]) -> list[str]:
    return [" ".join(cell.replace("\ufeff", "").split()) for cell in cells]


def _with_unit(name: str, unit: str) -> str:
    if unit[:1] + unit[-1:] in ("()", "[]"):
        unit = unit[1:-1]
    if not unit.strip("-:") or unit == name:
        return name
    return f"{name} ({unit})" if name else unit


def _with_headings(names: list[str], headings: list[str]) -> list[str]:
    """A heading above the header stands in for a blank name, and tells repeated names apart."""
    times, group, result = Counter(names), "", []
    for name, heading in zip(names, headings, strict=False):
        group = heading or group
        result.append(f"{group}: {name}" if name and group and times[name] > 1 else name or heading)
    return result
