"""The stages of reading, in order: bytes -> grid -> observations -> Source."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from .columns import cell_notes, numeric_columns, strip_units
from .decimals import MARKS, settle_decimals
from .delimited import read_delimited
from .errors import DataError
from .grid import Grid
from .headers import unique
from .layout import HEAD_ROWS, Layout, find_layout
from .limits import check_bytes
from .ragged import Misfits, misfit_notes
from .records import Dataset, Reading, Source
from .rows import count_annotations, drop_non_data
from .selection import select
from .source import build_source
from .splitting import SEPARATORS
from .swapping import swap
from .text import to_utf8
from .totals import drop_totals
from .wording import count, quote, some
from .workbook import is_workbook, read_sheet

Progress = Callable[[float, str], None]


def load(
    content: bytes,
    name: str,
    *,
    separator: str | None = None,
    decimal: str | None = None,
    header_row: int | None = None,
    sheet: str | None = None,
    transpose: bool = False,
    features: Sequence[str] | None = None,
    fill_gaps: bool = False,
) -> Dataset:
    """Read a file and select its features. An option that is None is guessed."""
    source = read(
        content,
        name,
        separator=separator,
        decimal=decimal,
        header_row=header_row,
        sheet=sheet,
        transpose=transpose,
    )
    return select(source, features, fill_gaps)


# Values near the largest float overflow in the checks for sums and steps, which then just fail.
@np.errstate(over="ignore", invalid="ignore")
def read(
    content: bytes,
    name: str,
    *,
    separator: str | None = None,
    decimal: str | None = None,
    header_row: int | None = None,
    sheet: str | None = None,
    transpose: bool = False,
    progress: Progress | None = None,
) -> Source:
    """Parse a text file or a workbook. Its content decides which, not its name.

    `header_row` counts from 1, and 0 means that there is none. `progress` is called on the
    caller's thread with the share that is done and a few words.
    """
    _check_input(content, separator, decimal, header_row)
    report = progress or (lambda share, stage: None)
    report(0, "Reading the file")
    misfits: Misfits = {}
    if is_workbook(content):
        grid, sheet, sheets = read_sheet(content, sheet, decimal)
        grid, layout = _below_header(grid, header_row, transpose)
        reading, converted_with = Reading(sheet=sheet, sheets=tuple(sheets)), None
        others = [other for other in sheets if other != sheet]
        origin = f"the sheet {quote(sheet)}" + (f" (and not {some(others)})" if others else "")
    else:
        text, encoding = to_utf8(content)
        grid, layout, plan, misfits = read_delimited(
            text,
            separator,
            decimal,
            header_row,
            transpose,
            lambda share: report(0.8 * share, "Reading the rows"),
        )
        reading, converted_with = Reading(plan.separator), plan.decimal
        origin = f"{encoding.upper()} text, separated by {SEPARATORS[plan.separator]}"

    report(0.8, "Looking at the columns")
    header, notes = layout.names, list(layout.notes)
    annotations = 0
    if transpose and grid.kinds.any():
        annotations = count_annotations(grid)
        grid, header = swap(grid, header, decimal)
        notes.append("Swapped rows and columns; from here on, a row is a column of the file.")
    names = unique(header)[0]
    grid, left_out = drop_non_data(grid, header)
    notes += left_out + misfit_notes(misfits, grid.lines) + strip_units(grid, names, decimal)
    if not len(grid.lines):
        raise DataError(
            "The file has no rows of data under its header: add some, or check “Header row”.",
            "header_row",
        )
    numeric = numeric_columns(grid)
    mark, assumed = settle_decimals(grid, numeric, names, reading.separator, converted_with)
    grid, totals = drop_totals(grid, numeric)
    if totals:  # their labels may have stood in a column of numbers
        numeric &= (~np.isnan(grid.values)).any(axis=0)

    mark = decimal or mark
    reading = replace(reading, decimal=mark, header_row=layout.header_row, transpose=transpose)
    opening = f"Read {count(len(grid.lines), 'row')} from {origin}"
    opening += "." if reading.sheets else f", with a decimal {MARKS[mark]}."
    notes = [opening, *notes, *totals, *assumed, *cell_notes(grid, numeric, names)]
    source = build_source(name, grid, header, numeric, annotations, reading, notes)
    report(1, "Done")
    return source


def from_frame(frame: pd.DataFrame, name: str) -> Source:
    """A source in which every column is a feature, with no guessing."""
    names = unique([str(column) for column in frame.columns])[0]
    try:
        numbers = np.array(frame.to_numpy(np.float64, na_value=np.nan), order="F")
    except (TypeError, ValueError) as error:
        raise DataError("The table holds something other than numbers: remove it.") from error
    numbers[np.isinf(numbers)] = np.nan
    numbers.flags.writeable = False
    table = pd.DataFrame(numbers, columns=names, copy=False)
    return Source(name, table, [], Reading(), names, numbers, list(names), {}, [], None)


def _check_input(
    content: bytes, separator: str | None, decimal: str | None, header_row: int | None
) -> None:
    check_bytes(len(content))
    if not content:
        raise DataError("The file is empty: upload one that holds a table of numbers.")
    if separator not in (None, *SEPARATORS):
        raise DataError(
            "The “Separator” must be a comma, semicolon, tab, bar or space.", "separator"
        )
    if decimal not in (None, *MARKS):
        raise DataError("The “Decimal mark” must be a point or a comma.", "decimal")
    if header_row is not None and not (isinstance(header_row, int) and header_row >= 0):
        raise DataError("The “Header row” must be a row number, or 0 for none.", "header_row")


def _below_header(sheet: Grid, header_row: int | None, transpose: bool) -> tuple[Grid, Layout]:
    first = int(np.argmax(sheet.kinds.any(axis=1)))
    head = sheet.take(sheet.lines <= max(first, header_row or 0) + HEAD_ROWS)
    lengths = np.full(len(head.lines), sheet.values.shape[1])
    layout = find_layout(head, lengths, header_row, None, transpose)
    return sheet.take(sheet.lines > layout.start), layout
