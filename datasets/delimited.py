"""A text file -> a grid: guess from its head, then convert all of it once."""

import os
import re
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pyarrow as pa

from .body import Body
from .cells import NUMBER, WORD, matches, plain_pattern
from .columns import LEADING_ZERO
from .grid import Grid, Texts, make_grid
from .layout import HEAD_ROWS, find_layout
from .limits import check_cells, check_columns, check_components
from .pieces import Plan, convert, convert_rows, cut, end_of_row
from .ragged import LONG, Misfits, join_labels, lengths_of, rectangle
from .records import Positions, Reading
from .splitting import SEPARATORS, guess_separator, split
from .text import encoding_name, to_utf8

HEAD_BYTES = 2**16
OPENING_COMMENTS = re.compile(rb"(?:[#!%].{0,500}\n){1,2000}")
NOT_DATA = 50  # rows and columns that may yet turn out to be footnotes or IDs
THREADS = min(4, os.cpu_count() or 1)
GUESSED_ENCODING = "The encoding is a guess: if letters look wrong, choose another “Encoding”."
SEPARATOR_LINE = re.compile(rb'"?sep=([,;|\t ])"?[,;\t]*\r?\n', re.IGNORECASE)


def read_delimited(
    content: bytes,
    encoding: str | None,
    separator: str | None,
    decimal: str | None,
    header_row: int | None,
    transpose: bool,
    progress: Callable[[float], None],
) -> Body:
    guessed = encoding is None
    text, encoding = to_utf8(content, encoding)
    head_end = _end_of_head(text, HEAD_ROWS + (header_row or 0))
    head_text = text[:head_end]
    if declared := SEPARATOR_LINE.match(head_text):
        separator = separator or declared[1].decode()
        head_text = b"\n" + head_text[declared.end() :]  # it still counts as a row
    separator = separator or guess_separator(head_text)

    rows = split(head_text, separator)
    head, lengths = _head_grid(rows), lengths_of(rows)
    if separator == " " and (joined := join_labels(rows, (head.kinds == NUMBER).sum(axis=1))):
        head, lengths = _head_grid(joined), lengths_of(joined)
    layout = find_layout(head, lengths, header_row, separator, transpose)
    plan = _plan(head.take(head.lines > layout.start), len(layout.names), separator, decimal)
    pieces = list(cut(text, head_end))
    first_rows = rows.take(np.arange(layout.start, len(rows)))
    grid, misfits = _read_body(first_rows, layout.start + 1, pieces, plan, decimal, progress)
    reading = Reading(separator, header_row=layout.header_row, encoding=encoding)
    origin = f"{encoding_name(encoding)} text, separated by {SEPARATORS[separator]}"
    notes = [GUESSED_ENCODING] * (guessed and not encoding.startswith(("ascii", "utf")))
    return Body(grid, layout.names, reading, origin, notes + layout.notes, misfits, plan.decimal)


def _end_of_head(text: bytes, lines: int) -> int:
    """The head is any opening comments and so many lines; of a wide table, only a few."""
    start = end = comments.end() if (comments := OPENING_COMMENTS.match(text)) else 0
    spare = 4 + lines - HEAD_ROWS
    for _ in range(lines):
        end = text.find(b"\n", end) + 1 or len(text)
        spare -= end > start + HEAD_BYTES
        if end == len(text) or spare < 0:
            break
    return end_of_row(text, 0, end - 1)


def _head_grid(rows: pa.ListArray) -> Grid:
    width = max(1, int(lengths_of(rows).max()))
    check_columns(width)
    check_cells(len(rows) * width)
    text, filled = rectangle(rows, width)
    texts = Texts(*np.divmod(np.flatnonzero(filled), width), text)
    values = np.full(filled.shape, np.nan, order="F")
    return make_grid(values, [texts], np.arange(len(rows)) + 1, None)


def _plan(head: Grid, width: int, separator: str, decimal: str | None) -> Plan:
    """Find the columns whose numbers can be converted without seeing the rest of the file."""
    words, codes, kinds = head.words, head.codes[:, :width], head.kinds[:, :width]
    if decimal is None:
        points, commas = (
            np.count_nonzero((np.isnan(other) & (words.kind == NUMBER))[codes])
            for other in (words.as_comma, words.as_point)
        )
        decimal = "," if commas > points else "." if points or separator == "," else None
    odd = words.kind == NUMBER
    odd &= ~matches(words.text, plain_pattern(decimal)) | matches(words.text, LEADING_ZERO)
    plain = np.zeros(width, bool)
    plain[: codes.shape[1]] = (kinds == NUMBER).any(0) & ~(odd[codes] | (kinds == WORD)).any(0)
    return Plan(separator, plain, decimal)


def _read_body(
    first_rows: pa.ListArray,
    first_line: int,
    pieces: list[tuple[memoryview, int]],
    plan: Plan,
    decimal: str | None,
    progress: Callable[[float], None],
) -> tuple[Grid, Misfits]:
    bounds: Positions = np.cumsum([0, len(first_rows), *(lines for _, lines in pieces)])
    check_cells(int(bounds[-1]) * len(plan.plain))
    check_components(int(bounds[-1]) - NOT_DATA, int(plan.plain.sum()) - NOT_DATA)
    values = np.empty((bounds[-1], len(plan.plain)), order="F")
    outs = np.split(values, bounds[1:-1])

    results = [convert_rows(first_rows, plan, outs[0])]
    with ThreadPoolExecutor(THREADS) as pool:
        each = pool.map if len(pieces) > 1 else map  # a small file is not worth a thread
        for result in each(lambda piece, out: convert(piece[0], plan, out), pieces, outs[1:]):
            results.append(result)
            progress(len(results) / len(outs))

    # A cell with line breaks leaves lines over at the end of its piece.
    is_row = np.zeros(len(values), bool)
    misfits: Misfits = defaultdict(list)
    texts, line = [], first_line
    for offset, result in zip(bounds.tolist(), results, strict=False):
        is_row[offset : offset + result.rows] = True
        texts += [replace(part, rows=part.rows + offset) for part in result.texts]
        for fault, rows in result.misfits.items():
            misfits[fault] += [line + row for row in rows]
        line += result.rows
    grid = make_grid(values, texts, np.cumsum(is_row) + first_line - 1, decimal)
    if misfits[LONG]:
        is_row &= ~np.isin(grid.lines, misfits[LONG])
    return grid.take(is_row), misfits
