"""The names of the columns."""

import re
from collections import Counter

import numpy as np

from .cells import BLANK
from .errors import DataError
from .grid import Grid
from .records import Positions
from .wording import file_rows, some

COMMENT_MARK = re.compile(r"^# (?!of )")
LONGEST_UNIT = 20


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
        names = names[1:] if lone_mark else [COMMENT_MARK.sub("", names[0]), *names[1:]]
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
    values = body.values[:, 0]
    measured = (values % 1 > 0).any() and not (np.diff(values) > 0).all()
    return len(first.unique()) == len(first) and not measured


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
