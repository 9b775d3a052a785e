"""Cells -> table: a name for each column, and the rows under the names."""

from collections import Counter
from dataclasses import replace

import numpy as np

from ..errors import Answer, DataError
from ..limits import EMPTY, check_components
from ..options import Options
from ..parse.cells import Cells
from ..wording import _
from .cells import is_number, matches
from .header import COMMENT, Head, column_names, guess_header, second_header_rows, survey
from .ragged import fit_names, fit_rows, join_labels
from .shapes import refuse_matrix
from .table import Grid, Table, lay_out

HEAD_ROWS = 200
HEAD_CELLS = 50_000  # of a very wide table, a few rows say enough
NOT_DATA = 50  # rows and columns that may yet turn out to be footnotes or IDs


def find_table(cells: Cells, options: Options) -> Table:
    grid, spaced = lay_out(cells), cells.reading.separator == " "
    grid = grid.take(np.asarray(grid.kinds.any(axis=1)))
    if not len(grid):
        raise DataError(EMPTY)
    if options.as_matrix is not False:
        refuse_matrix(grid)
    grid = join_labels(grid) if spaced else grid
    given = cells.reading.header_row or options.header_row
    head = survey(_head_rows(grid, given))
    check_components(len(grid) - NOT_DATA, int(head.numeric.sum()) - NOT_DATA)
    table = Table(grid, [], options, cells.reading, cells.receipt, cells.questions)
    table = replace(table, value_labels=cells.value_labels)

    if given is None:
        header = guess_header(head, spaced, bool(options.transpose))
    else:
        header = int(np.searchsorted(head.grid.lines, given)) if given else None
    table = _without_header(table, head) if header is None else _under_header(table, head, header)
    table = fit_names(fit_rows(table, cells.quoted_row_names))
    table = with_names(table, table.header)
    declared = {at: cells.declared[n] for at, n in enumerate(table.names) if n in cells.declared}
    return replace(table, parts=declared)


def with_names(table: Table, header: list[str]) -> Table:
    names, repeated = unique(header)
    table = replace(table, header=header, names=names)
    text = _("Numbered the columns that share a name: {names}.", names=repeated)
    return table.noting(text) if repeated else table


def unique(names: list[str]) -> tuple[list[str], list[str]]:
    """Number the unnamed columns and the repeats. Also returns the names that were repeated."""
    names = [name or f"column {index}" for index, name in enumerate(names, 1)]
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
    return result, [name for name, times in seen.items() if times > 1]


def _head_rows(grid: Grid, header_row: int | None) -> Grid:
    """The rows in which to look for the header: from the last few opening comments on."""
    first = 0
    if header_row:
        first = int(np.searchsorted(grid.lines, header_row))
        if header_row not in grid.lines[first : first + 1]:
            text = _(
                "Line {line} of the file is empty. Choose another “Header row”.", line=header_row
            )
            raise DataError(text, "header_row")
    elif grid.cell(0, 0).startswith(("#", "%", "/", "@", "!")):
        first = int(np.argmin(matches(grid.column(0), f"{COMMENT}|^!")))
    first, rows = max(0, first - 2), np.zeros(len(grid), bool)
    cells = np.cumsum(grid.lengths[first : first + HEAD_ROWS])
    rows[first : first + min(HEAD_ROWS, max(8, int(np.searchsorted(cells, HEAD_CELLS)) + 6))] = True
    return grid.take(rows)


def _without_header(table: Table, head: Head) -> Table:
    is_data = head.solid | ((2 * head.filled > head.width) & (head.numbers > 0) & ~head.comment)
    if table.options.header_row is None:
        table = _without_titles(table, head.grid.lines[np.argmax(is_data)])
    table = replace(table, header=[""] * head.width)
    return table.noting(_("Found no header, so the columns are numbered."))


def _under_header(table: Table, head: Head, header: int) -> Table:
    below = [] if table.options.transpose else second_header_rows(head, header)
    names = column_names(head, header, below, table.reading.separator == " ")
    line = int(head.grid.lines[header])
    table = _without_titles(table, line)
    grid = table.grid.take(table.grid.lines != line)
    table = replace(table, grid=grid, header=names, reading=replace(table.reading, header_row=line))
    if head.solid[header]:
        numbers = [*filter(is_number, names)] or names
        text = _("Took the numbers {names} for the names of columns.", names=numbers)
        table = table.noting(text, Answer(_("Read them as data"), {"header_row": 0}))
    second = np.isin(grid.lines, head.grid.lines[below])
    return table.without(second, _("Units and second headers are not data."))


def _without_titles(table: Table, line: int) -> Table:
    return table.without(table.grid.lines < line, _("What stands above the table is not data."))
