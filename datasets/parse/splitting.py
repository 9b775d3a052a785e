"""Text -> a rectangle of cells."""

import contextlib
import csv
import re
from collections.abc import Iterator
from itertools import islice

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv as arrow_csv

from ..errors import DataError
from ..limits import EMPTY, MAX_BYTES, check_cells
from ..records import Positions
from .cells import Cells

PIECE = 2**20  # bytes; Python lets other threads run between pieces
WIDEST = 500  # pyarrow's CSV reader spends more on a column than on a few hundred cells
STRINGS = arrow_csv.ConvertOptions(default_column_type=pa.string(), check_utf8=False)
csv.field_size_limit(MAX_BYTES)


def split(text: bytes, separator: str) -> Cells:
    """By pyarrow's CSV reader if all rows have one length, and otherwise line by line."""
    lines = _count(text, "\n") + (not text.endswith(b"\n"))
    width = text.count(separator.encode(), 0, text.find(b"\n") % (len(text) + 1)) + 1
    spaced = separator == " " or f'{separator} "'.encode() in text[: 2**16]
    if not spaced and 1 < width <= WIDEST and 1.5 * lines * width <= len(text):
        check_cells(lines, width)
        reading = arrow_csv.ReadOptions(
            autogenerate_column_names=True, block_size=4 * PIECE, use_threads=len(text) > 4 * PIECE
        )
        dialect = arrow_csv.ParseOptions(delimiter=separator, ignore_empty_lines=False)
        with contextlib.suppress(pa.ArrowInvalid):
            table = arrow_csv.read_csv(pa.py_buffer(text), reading, dialect, STRINGS)
            if len(table) == lines:
                flat = pa.chunked_array([chunk for column in table for chunk in column.chunks])
                return Cells(flat, np.full(lines, table.num_columns), np.arange(lines) + 1)
    if separator != " ":
        check_cells(_count(text, separator), 1)
    return _rectangle(*_rows(text, separator))


def split_lines(lines: list[str], separator: str) -> Iterator[list[str]]:
    """The rows of these lines. A quoted cell may take up several."""
    if separator == " ":
        lines = [line.replace("\t", " ") for line in lines]
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)
    number, start = re.compile(rf"[{separator}\n] ?[-+]?[.,]?\d[\d.]*\b"), 0
    for row in reader:
        taken, start = lines[start : reader.line_num], reader.line_num
        inside = "".join(cell for cell in row if "\n" in cell) if len(taken) > 1 else ""
        # A cell that holds whole rows of numbers began with a stray quotation mark.
        if inside and len(number.findall(inside)) >= max(2, len(taken) - 1):
            yield from split_lines([line.replace('"', "") for line in taken], separator)
        else:
            yield row


def _count(text: bytes, character: str) -> int:
    data = np.frombuffer(text, np.uint8)
    pieces = (data[start : start + PIECE] for start in range(0, len(data), PIECE))
    return sum(int(np.count_nonzero(piece == ord(character))) for piece in pieces)


def _rows(text: bytes, separator: str) -> tuple[pa.ListArray, Positions]:
    """The rows that are not empty, and their numbers."""
    lines = pc.split_pattern(pa.array([text], pa.string()), "\n").flatten()
    lines = pc.ascii_trim(lines, " \t\r" if separator == " " else "\r")
    header = text[: text.find(b"\n") + 1]
    only_names = text.rfind(b'"') < len(header) and header.count(b'"') % 2 == 0
    if b'"' in text and not only_names:
        reader = split_lines(pc.replace_substring(lines, "\r", " ").to_pylist(), separator)
        batches = iter(lambda: list(islice(reader, 100)), [])
        rows = pa.concat_arrays([pa.array(batch, pa.list_(pa.string())) for batch in batches])
        filled = pc.indices_nonzero(pc.list_value_length(rows))
        rows = rows.take(filled)
    else:
        filled = pc.indices_nonzero(pc.binary_length(lines))
        lines = lines.take(filled)
        spaced = separator == " "
        rows = pc.ascii_split_whitespace(lines) if spaced else pc.split_pattern(lines, separator)
        if b'"' in header:  # Python's reader is slow, so it gets only the line that needs it
            names = split_lines([lines[0].as_py().replace("\r", " ")], separator)
            rows = pa.concat_arrays([pa.array(list(names), rows.type), rows[1:]])
    return rows, filled.to_numpy().astype(np.intp) + 1


def _rectangle(rows: pa.ListArray, lines: Positions) -> Cells:
    if not len(rows):
        raise DataError(EMPTY)
    edges = rows.offsets.to_numpy()
    lengths = np.diff(edges)
    check_cells(len(rows), int(lengths.max()))
    across, size = np.arange(lengths.max(), dtype=np.int32)[:, None], 2**17 // len(rows) + 1
    blocks = (across[start : start + size] for start in range(0, len(across), size))
    places = (pa.array((edges[:-1] + at).ravel(), mask=(at >= lengths).ravel()) for at in blocks)
    text = pa.chunked_array([rows.values.take(each).fill_null("") for each in places])
    return Cells(text, lengths.astype(np.intp), lines)
