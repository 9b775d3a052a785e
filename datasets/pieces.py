"""Convert the body of a text file piece by piece, on all cores.

Columns that begin with plain numbers are converted straight away. An odd value later on costs
only its own piece the quick way.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.csv

from .cells import matches, plain_pattern, to_floats
from .grid import Texts
from .ragged import Misfits, fit, rectangle
from .records import Floats, Mask
from .splitting import split

PIECE_BYTES = 2**20
# Beyond this, Arrow's CSV reader spends more on its columns than on their cells.
WIDEST_FOR_ARROW = 250
COMMON_GAPS = ["", "NA", "N/A", "n/a", "#N/A", "null", "NULL", "?", ".", "..", "...", "-", ":"]


@dataclass(frozen=True)
class Plan:
    separator: str
    plain: Mask  # the columns that are expected to hold plain numbers
    decimal: str | None  # None while only whole numbers have been seen


@dataclass(frozen=True)
class Converted:
    rows: int
    texts: list[Texts]
    misfits: Misfits


def end_of_row(text: bytes, start: int, position: int) -> int:
    """The first line end from `position` on that is outside quotation marks."""
    end = first = text.find(b"\n", position) + 1 or len(text)
    quotes = count_byte(text, '"', start, end) if text.find(b'"', start, end) >= 0 else 0
    while quotes % 2 and end < min(len(text), first + 2**16):
        start, end = end, text.find(b"\n", end) + 1 or len(text)
        quotes += text.count(b'"', start, end)
    return first if quotes % 2 else end


def cut(text: bytes, start: int) -> Iterator[tuple[memoryview, int]]:
    """Pieces of whole rows, each with its number of lines."""
    while start < len(text):
        end = end_of_row(text, start, start + PIECE_BYTES)
        yield memoryview(text)[start:end], count_byte(text, "\n", start, end - 1) + 1
        start = end


def count_byte(text: bytes, character: str, start: int, end: int) -> int:
    # Several times quicker than bytes.count.
    return int(np.count_nonzero(np.frombuffer(text, np.uint8)[start:end] == ord(character)))


def convert(piece: memoryview, plan: Plan, out: Floats) -> Converted:
    """Write the plain numbers of a piece into `out`, and hand back the other cells."""
    if plan.separator != " " and len(plan.plain) <= WIDEST_FOR_ARROW:
        table = _read_regular(piece, plan)
        if table is not None and len(table) == len(out):
            return _convert_table(table, plan, out)
    return convert_rows(split(bytes(piece), plan.separator), plan, out)


def convert_rows(rows: pa.ListArray, plan: Plan, out: Floats) -> Converted:
    rows, misfits = fit(rows, len(plan.plain), plan.separator)
    text, filled = rectangle(rows, len(plan.plain))
    done = (filled & plan.plain)[filled]
    numbers, valid = _plain_numbers(text if done.all() else text.filter(done), plan.decimal)
    if valid is not None:
        done[done.copy()] = valid
    converted = np.zeros_like(filled)
    converted[filled] = done
    block = np.full(out.shape, np.nan)
    block[: len(rows)][converted] = numbers
    out[:] = block
    places = np.divmod(np.flatnonzero(filled ^ converted), len(plan.plain))
    return Converted(len(rows), [Texts(*places, text.filter(~done))], misfits)


def _plain_numbers(text: pa.Array, decimal: str | None) -> tuple[Floats, Mask | None]:
    """The plain numbers among the texts and, unless that is all of them, which they are."""
    if decimal == ".":
        with suppress(pa.ArrowInvalid):
            return to_floats(text, decimal), None
    plain = matches(text, plain_pattern(decimal))
    return to_floats(text.filter(plain), decimal), plain


def _read_regular(piece: memoryview, plan: Plan) -> pa.Table | None:
    """None if a row has another length, or an odd value lies in a plain column."""
    number = pa.float64() if plan.decimal else pa.int64()
    types = {str(index): number if plain else pa.string() for index, plain in enumerate(plan.plain)}
    try:
        return pyarrow.csv.read_csv(
            pa.py_buffer(piece),
            pyarrow.csv.ReadOptions(
                column_names=list(types), use_threads=False, block_size=len(piece) + 1
            ),
            pyarrow.csv.ParseOptions(delimiter=plan.separator, ignore_empty_lines=False),
            pyarrow.csv.ConvertOptions(
                column_types=types, null_values=COMMON_GAPS, decimal_point=plan.decimal or "."
            ),
        )
    except pa.ArrowInvalid:
        return None


def _convert_table(table: pa.Table, plan: Plan, out: Floats) -> Converted:
    texts, rows = [], np.arange(len(table))
    for index, column in enumerate(table.columns):
        if plan.plain[index]:
            out[:, index] = column.to_numpy()
        else:
            out[:, index] = np.nan
            texts.append(Texts(rows, np.broadcast_to(index, len(rows)), column.combine_chunks()))
    np.copyto(out, np.nan, where=np.isinf(out))
    return Converted(len(table), texts, {})
