"""Rows with more or fewer cells than the table has columns."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from .records import Mask, Positions
from .splitting import NUMBER_LIKE, ROWS
from .wording import file_rows

LONGEST_LABEL = 20  # words
SHORT = "Found too few cells in {}, and took the last ones to be empty."
DOUBLED = "Read doubled tabs as one in {}, which then had the right number of cells."
JOINED = "Joined neighbouring words in {}, which then had the right number of cells."
LONG = "Left out {} for having more cells than the table has columns."
MULTILINE = "Read several lines between quotation marks as one cell in {}; they may be rows."


Misfits = dict[str, list[int]]  # for each of the sentences above, the rows that it is about


def misfit_notes(misfits: Misfits, kept_lines: Positions) -> list[str]:
    """Rows that a later stage left out, such as footnotes, have been reported there."""
    notes = []
    for fault, lines in misfits.items():
        found = np.array(lines, np.intp)
        if lines and fault != LONG:
            found = found[np.isin(found, kept_lines)]
        if len(found):
            notes.append(fault.format(file_rows(found)))
    return notes


def lengths_of(rows: pa.ListArray) -> Positions:
    return np.asarray(rows.value_lengths().to_numpy(), np.intp)


def rectangle(rows: pa.ListArray, width: int) -> tuple[pa.Array, Mask]:
    """The cells that are not empty, row by row, and a map of where they are."""
    lengths, text = lengths_of(rows), rows.flatten()
    filled = pc.binary_length(text).to_numpy() > 0
    where = np.arange(width) < lengths[:, None]
    if filled.all():
        return text, where
    where[where.copy()] = filled
    return text.filter(filled), where


def fit(rows: pa.ListArray, width: int, separator: str) -> tuple[pa.ListArray, Misfits]:
    """Bring long rows down to `width` cells. One that cannot be mended is emptied."""
    lengths = lengths_of(rows)
    misfits: Misfits = {SHORT: np.flatnonzero((lengths > 1) & (lengths < width)).tolist()}
    if separator != " ":
        misfits[MULTILINE] = _rows_with_row_inside(rows, separator, width)
    long = np.flatnonzero(lengths > width)
    if not len(long):
        return rows, misfits
    mended = []
    for row, cells in zip(long.tolist(), rows.take(long).to_pylist(), strict=True):
        shortened, fault = _mend(cells, width, separator)
        mended.append(shortened)
        if fault:
            misfits.setdefault(fault, []).append(row)
    order = np.arange(len(rows))
    order[long] = len(rows) + np.arange(len(long))
    return pa.concat_arrays([rows, pa.array(mended, ROWS)]).take(order), misfits


def join_labels(rows: pa.ListArray, numbers: Positions) -> pa.ListArray | None:
    """Between spaces, labels of several words make rows with equally many `numbers` differ.

    Returns the rows with those words joined, or None if there is nothing to join.
    """
    lengths, is_data = lengths_of(rows), numbers > 1
    if not is_data.any():
        return None
    width = int(lengths[numbers == np.bincount(numbers[is_data]).argmax()].min())
    long = np.flatnonzero(is_data & (lengths > width))
    if not len(long):
        return None
    cells = rows.to_pylist()
    for row in long:
        cells[row] = _mend(cells[row], width, " ")[0] or cells[row]
    return pa.array(cells, ROWS)


def _rows_with_row_inside(rows: pa.ListArray, separator: str, width: int) -> list[int]:
    """Two stray quotation marks make one cell of all the rows between them."""
    cells = rows.flatten()
    if b"\n" not in cells.buffers()[2].to_pybytes():
        return []
    broken = pc.match_substring(cells, "\n")
    swallowing = pc.greater_equal(pc.count_substring(cells.filter(broken), separator), width - 1)
    return list(pc.list_parent_indices(rows).filter(broken).filter(swallowing).to_pylist())


def _mend(cells: list[str], width: int, separator: str) -> tuple[list[str], str | None]:
    if not "".join(cells[width:]).strip():
        return cells[:width], None
    filled = [cell for cell in cells if cell.strip()]
    if separator == "\t" and len(filled) == width:
        return filled, DOUBLED
    # A label such as New York, or "Korea, South" without its quotes, falls into several cells.
    extra = len(cells) - width
    run = 0
    for index, cell in enumerate(cells if separator in ", " and extra < LONGEST_LABEL else []):
        run = run + 1 if cell.strip() and not NUMBER_LIKE.fullmatch(cell) else 0
        if run > extra:
            label = separator.join(cells[index - extra : index + 1])
            return [*cells[: index - extra], label, *cells[index + 1 :]], JOINED
    return [], LONG
