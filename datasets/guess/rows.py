"""Leave out the rows that are not observations: comments, repeated headers and footnotes."""

import numpy as np

from ..errors import DataError
from ..records import Mask, Positions
from ..wording import _
from .cells import BLANK, MISSING, QUANTITY, WORD, matches
from .header import COMMENT
from .table import Grid, Table, per_row, pick

JUDGED = 200  # rows
LONGEST_FOOTER = 100


def drop_non_data(table: Table) -> Table:
    grid = table.grid
    if len(grid):
        measured = _measured_columns(grid)
        kinds = pick(grid.kinds, measured)
        numbers = per_row(kinds >= QUANTITY)
        naming = np.flatnonzero(2 * per_row(kinds == WORD) > kinds.shape[1])
        repeated = _repeats_of_header(table, naming)
        end = _end_of_table(grid, measured, numbers, naming[~repeated[naming]])
        reasons = {
            _("What stands below the table is not data."): np.arange(len(grid)) >= end,
            _("A repeat of the header is not data."): repeated,
            _("Comments are not data."): _comments(grid, numbers),
        }
        for reason, rows in reasons.items():
            if rows.any():
                table = table.without(np.isin(table.grid.lines, grid.lines[rows]), reason)
    return check_rows(table)


def check_rows(table: Table) -> Table:
    if not len(table.grid):
        text = _("The file has no rows of data under its header. Add some, or check “Header row”.")
        raise DataError(text, "header_row")
    return table


def _measured_columns(grid: Grid) -> Mask:
    """The columns that are numbers for the most part, judged by rows from all over the table."""
    kinds = grid.kinds[grid.sample(JUDGED)]
    kinds = kinds[(kinds >= QUANTITY).sum(axis=1) > 1]
    numbers = (kinds >= QUANTITY).sum(axis=0)
    return np.asarray((numbers > (kinds == WORD).sum(axis=0)) & (4 * numbers > numbers.max()))


def _repeats_of_header(table: Table, naming: Positions) -> Mask:
    grid, header = table.grid, table.header[:JUDGED]
    repeated = np.zeros(len(grid), bool)
    named = [column for column, name in enumerate(header) if name]
    if len(named) > 1 and header[named[-1]].isdecimal():  # such as years
        naming = np.flatnonzero(grid.values[:, named[-1]] == float(header[named[-1]]))
    for row in naming[:JUDGED]:
        cells = grid.cells(row, np.array(named, np.intp)).fill_null("").to_pylist()
        same = [
            header[column].casefold().startswith(" ".join(cell.split()).casefold() or "\0")
            for column, cell in zip(named, cells, strict=True)
        ]
        repeated[row] = sum(same) > max(1, 0.9 * len(same))
    return repeated


def _end_of_table(grid: Grid, measured: Mask, numbers: Positions, naming: Positions) -> int:
    if not numbers.any():
        return len(grid)
    first, end = int(np.argmax(numbers > 0)), len(grid) - int(np.argmax(numbers[::-1] > 0))
    steps = np.diff(grid.lines, prepend=grid.lines[0])
    apart = steps > np.median(steps[1:JUDGED] if len(grid) > 3 else 1)
    # Another table begins where new names follow an empty row, perhaps after a title.
    for row in naming[(first < naming) & (naming < end)][:JUDGED]:
        after_data = row - int(np.argmax(numbers[:row][::-1] > 0))
        cells = grid.cells(row, measured & (grid.kinds[row] == WORD))
        if apart[after_data : row + 1].any() and len(cells.unique()) == len(cells) > 1:
            return int(after_data)
    # A footnote may hold a number, but it stands apart and is far from a full row.
    start = max(first, end - LONGEST_FOOTER)
    full = start + int(np.flatnonzero(2 * numbers[start:end] > numbers[start:end].max())[-1]) + 1
    if full < end and apart[full] and not apart[start + 1 : full].any():
        return full
    # Rows that go on with marks for missing values, or with most labels, are observations.
    kinds = grid.kinds[end:]
    labelled = per_row(kinds != BLANK) > max(2, kinds.shape[1] / 2)
    goes_on = (kinds[:, measured] == MISSING).any(axis=1) | labelled
    return end + int(np.argmin(np.append(goes_on & ~apart[end:], False)))


def _comments(grid: Grid, numbers: Positions) -> Mask:
    comment = grid.kinds[:, 0] == WORD
    # In a column of labels, a # is a comment only on a row without numbers.
    if 2 * np.count_nonzero(comment) > np.count_nonzero(grid.kinds[:, 0]):
        comment &= numbers == 0
    comment |= (grid.kinds[:, 0] == MISSING) & (numbers == 0)
    if comment.any():
        comment[comment] = matches(grid.cells(np.flatnonzero(comment), 0), COMMENT)
    return np.asarray(comment)
