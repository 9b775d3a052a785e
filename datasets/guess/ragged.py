"""Rows that do not fit the header. No name may land on another column's values."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, islice

import numpy as np
import pyarrow as pa

from ..errors import Answer, DataError, Question
from ..parse.cells import Cells
from ..parse.text import NUMBER_LIKE
from ..records import Positions
from ..wording import SHOWN, _, ngettext
from .cells import BLANK, NUMBER, take_text
from .table import Grid, Table, lay_out, per_row
from .vocabulary import is_heading

LONGEST_LABEL = 20  # words
JUDGED = 200  # rows
THOUSANDS = re.compile(r"\s*[-+]?[$£€]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?\s*")
CHOICES = {
    "thousands": _("The commas in numbers such as 1,200 separate thousands"),
    "first": _("The first column has no name"),
    "last": _("The cells without a name are at the end"),
    "skip": _("Leave those rows out"),
}


def join_labels(grid: Grid) -> Grid:
    """Between spaces, labels of several words make rows with equally many numbers differ."""
    numbers = per_row(grid.kinds == NUMBER)
    if not (numbers > 1).any():
        return grid
    width = int(grid.lengths[numbers == np.bincount(numbers[numbers > 1]).argmax()].min())
    long = np.flatnonzero((numbers > 1) & (grid.lengths > width))
    return _rewritten(grid, long, [_mend(row, width, " ") for row in _texts(grid, long)])


def fit_rows(table: Table, quoted_row_names: bool) -> Table:
    """Mend the rows that are too long, or name more columns, or leave the rows out, or ask."""
    grid, names, separator = table.grid, table.header, table.reading.separator
    width = _width_without_spill(grid, names) if separator == "," and len(grid) else len(names)
    long, choice = _long_rows(grid, width), table.options.long_rows
    every = len(long) > 0.9 * len(grid) and np.ptp(grid.lengths[long[:JUDGED]]) == 0
    if not every and any(_mend(row, width, separator) for row in _texts(grid, long[:JUDGED])):
        grid = _rewritten(grid, long, [_mend(row, width, separator) for row in _texts(grid, long)])
        table = table.noting(_("Joined split labels or doubled tabs, to fit the table's columns."))
        long = _long_rows(grid, width)
    if len(long) and choice is None:
        sample = _texts(grid, long[:JUDGED])
        grouped = separator == "," and all(_groupings(row, width) for row in sample)
        if every and _has_row_names(grid, long[:JUDGED], names, quoted_row_names, grouped):
            choice = "first"
        elif (grouped or len(long) > max(1, len(grid) / 10)) and any(names):
            fitting = {"thousands": grouped, "first": every, "last": True, "skip": not every}
            raise _question(len(long), sample, names[:width], [c for c in CHOICES if fitting[c]])
    if len(long) and choice in ("first", "last"):
        extra = [""] * (int(grid.lengths[long].max()) - len(names))
        names = extra + names if choice == "first" else names + extra
        return replace(table, grid=grid, header=names)
    if choice == "thousands":
        ways = [_groupings(row, width) for row in _texts(grid, long)]
        grid = _rewritten(grid, long, [way[0] if len(way) == 1 else None for way in ways])
        long = _long_rows(grid, width)
    reason = _("A row with more cells than the table has columns cannot be trusted.")
    return replace(table, grid=grid).without(np.isin(np.arange(len(grid)), long), reason)


def fit_names(table: Table) -> Table:
    """Ask about a header that has more names than any row has cells."""
    grid, names, separator = table.grid, table.header, table.reading.separator
    data = per_row(grid.kinds == NUMBER) > 1
    width = int(grid.lengths[data].max()) if data.any() else len(names)
    if separator == "\t" and sum(map(bool, names)) == width < len(names):
        names = [name for name in names if name]
    elif any(names[width:]):
        ways = _ways_to_name(names, width, str(separator))
        answers = [Answer(label, {"names": way}) for label, way in ways]
        text = _(
            "The header has {names} names, but the rows have only {cells} cells. Which is right?",
            names=len(names),
            cells=width,
        )
        shown = tuple(tuple(grid.row(row, 30)) for row in np.flatnonzero(data)[:SHOWN])
        question = Question(text, tuple(answers), tuple(names[:30]), shown)
        if table.options.names is None or question.answered(table.options.given):
            table = replace(table, questions=(*table.questions, question))
        names = ways[0][1]
    if (given := table.options.names) is not None:
        names = [*given, *[""] * (min(width, len(names)) - len(given))][: grid.width]
    return replace(table, grid=grid.narrowed(len(names)), header=names)


def _ways_to_name(names: list[str], width: int, separator: str) -> list[tuple[str, list[str]]]:
    """A name that was cut in two has an open bracket, or goes on in another style."""

    def join(at: int) -> tuple[str, list[str]]:
        name = f"{separator} ".join(names[at : at + extra + 1]).replace("  ", " ")
        return _("{name} is one name", name=name), [*names[:at], name, *names[at + extra + 1 :]]

    def hint(at: int) -> tuple[bool, bool]:
        unclosed = names[at].count("(") > names[at].count(")")
        return unclosed, names[at][:1].isupper() and names[at + 1][:1].islower()

    extra = len(names) - width
    places = sorted(range(min(width, JUDGED)), key=lambda at: (hint(at), at > 0), reverse=True)
    joins = [join(at) for at in places[:3]]
    empty = (_("There is nothing under {names}", names=names[width:]), names)
    if separator == " ":
        return [(_("Number the columns"), [""] * width), *joins[:2], empty]
    return [joins[0], empty, *joins[1:]] if any(hint(places[0])) else [empty, *joins]


def _texts(grid: Grid, rows: Positions) -> list[list[str]]:
    places = (grid.down[rows, None] + grid.across).ravel()
    text, width = take_text(grid.text, places).to_pylist(), grid.width
    return [text[at * width : at * width + size] for at, size in enumerate(grid.lengths[rows])]


def _rewritten(grid: Grid, rows: Positions, texts: Sequence[list[str] | None]) -> Grid:
    """With new cells in those of `rows` that have some in `texts`."""
    rows, new = rows[[row is not None for row in texts]], [row for row in texts if row]
    if not new:
        return grid
    added = pa.array([cell for row in new for cell in row + [""] * (grid.width - len(row))])
    places, lengths = grid.down[:, None] + grid.across, grid.lengths.copy()
    places[rows] = len(grid.text) + np.arange(len(added)).reshape(len(new), -1)
    lengths[rows] = [len(row) for row in new]
    text = pa.chunked_array([*grid.text.chunks, added]).take(places.T.ravel())
    return lay_out(Cells(text, lengths, grid.lines))


def _mend(cells: list[str], width: int, separator: str | None) -> list[str] | None:
    filled = [cell for cell in cells if cell.strip()]
    if separator == "\t" and len(filled) == width:
        return filled
    # A label such as New York, or "Korea, South" without its quotes, falls into several cells.
    extra, run = len(cells) - width, 0
    if separator in (",", " ") and 0 < extra < LONGEST_LABEL:
        for index, cell in enumerate(cells):
            run = run + 1 if cell.strip() and not NUMBER_LIKE.fullmatch(cell) else 0
            if run > extra:
                label = str(separator).join(cells[index - extra : index + 1])
                return [*cells[: index - extra], label, *cells[index + 1 :]]
    return None


def _long_rows(grid: Grid, width: int) -> Positions:
    """The rows with a number, and with something beyond the last column."""
    long = np.flatnonzero((grid.kinds[:, width:] != BLANK).any(axis=1))
    if not len(long) or NUMBER not in grid.kinds:
        return long
    return np.asarray(long[grid.kinds[long].max(axis=1) == NUMBER])


def _width_without_spill(grid: Grid, names: list[str]) -> int:
    """A last column that is unnamed or mostly absent may hold only what 1,200 pushed into it."""
    named = max((at for at, name in enumerate(names, 1) if name), default=len(names))
    width = min(named, int(np.median(grid.lengths[grid.sample()])))
    long = _long_rows(grid, width) if 1 < width < len(names) else np.arange(0)
    if not 0 < len(long) <= 0.9 * len(grid):
        return len(names)
    spilled = all(_groupings(row, width) for row in _texts(grid, long[:JUDGED]))
    return width if spilled else len(names)


def _groupings(cells: list[str], width: int) -> list[list[str]]:
    """Up to two ways to reach `width` cells by taking commas for thousands separators."""
    while len(cells) > width and not cells[-1].strip():
        cells = cells[:-1]
    joints = [at for at in range(1, len(cells)) if re.match(r"\d{3}(?!\d)", cells[at])]
    ways = []
    for chosen in islice(combinations(joints, len(cells) - width), 500):
        groups: list[list[str]] = []
        for at, cell in enumerate(cells):
            groups += [] if at in chosen else [[]]
            groups[-1].append(cell)
        if all(len(group) == 1 or THOUSANDS.fullmatch(",".join(group)) for group in groups):
            ways.append(["".join(group) for group in groups])
    return ways[:2]


def _has_row_names(
    grid: Grid, rows: Positions, names: list[str], quoted: bool, grouped: bool
) -> bool:
    """R writes no name above its row names, which all differ."""
    if grid.lengths[rows[0]] != len(names) + 1 or len(grid.cells(rows, 0).unique()) < len(rows):
        return False
    numbers, steps = (grid.kinds[rows, :2] == NUMBER).all(axis=0), np.diff(grid.values[rows, 0])
    even = len(steps) > 1 and steps[0] > 0 and np.allclose(steps, steps[0])
    explained = grouped or (is_heading(names[0]) and numbers[1])
    return quoted or bool(not explained and (even or not numbers[0]))


def _question(count: int, sample: list[list[str]], names: list[str], ways: list[str]) -> DataError:
    text = ngettext(
        "One row has more cells than the header has names. If that comes from commas inside "
        "numbers, save the file with semicolons. How should it be read?",
        "{count} rows have more cells than the header has names. If that comes from commas inside "
        "numbers, save the file with semicolons. How should they be read?",
        count,
    )
    width = min(max(map(len, sample[:SHOWN])), 30)
    header, *shown = (tuple((row + [""] * width)[:width]) for row in [names, *sample[:SHOWN]])
    answers = tuple(Answer(CHOICES[way], {"long_rows": way}) for way in ways)
    return DataError(text, "long_rows", Question(text, answers, header, tuple(shown)))
