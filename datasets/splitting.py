"""Lines of text -> rows of cells, and the separator that does it best."""

import csv
import io
import re
from collections import Counter

import pyarrow as pa
import pyarrow.compute as pc

from .limits import MAX_CELLS, check_cells

SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas", " ": "spaces"}
ROWS = pa.list_(pa.string())
SPACED_CELL = re.compile(r'"((?:[^"]|"")*)"(?!\S)|([^ \t]+)')
NUMBER_LIKE = re.compile(r"""\s*[-+−–($€£¥]{0,3}\s?[.,]?\d[\d.,'’\s]*+(?:[eE][-+]?\d+)?\D{0,4}""")
COMMA_BY_DIGIT = re.compile(r"\d,|,\d")
NUMBER_WITH_COMMA = re.compile(r"[-+−]?\d[\d.\s]*+,\d+(?:[eE][-+]?\d+)?%?")


def split(piece: bytes, separator: str) -> pa.ListArray:
    """One list of cells for each row. Quoted cells may hold separators and line breaks."""
    if len(piece) > MAX_CELLS:
        check_cells(piece.count(separator.encode()))
    if b"\r" in piece:
        piece = piece.replace(b"\r\n", b"\n").replace(b"\r", b" ")
    text = piece.decode(errors="replace").removesuffix("\n")
    if '"' in text:
        return pa.array(_split_quoted(text, separator), ROWS)
    lines = pc.split_pattern(pa.array([text], pa.string()), "\n").flatten()
    if separator == " ":
        return pc.ascii_split_whitespace(pc.ascii_trim_whitespace(lines))
    return pc.split_pattern(lines, separator)


def guess_separator(head: bytes) -> str:
    """The separator that uncovers rows of numbers; of several, the one least found in prose."""
    present = [separator for separator in SEPARATORS if separator.encode() in head]
    if len(present) < 2:
        return present[0] if present else ","
    lines = [line for line in head.splitlines() if line.strip()]
    sample = b"\n".join(lines[:20] + lines[20:][-40:])
    tables = {key: pc.list_slice(split(sample, key), 0, 100).to_pylist() for key in present}
    for fewest in (2, 1, 0):
        scores = {key: _numeric_rows(rows, key, fewest) for key, rows in tables.items()}
        if best := max(scores.values()):
            fit = [separator for separator in present if 2 * scores[separator] > best]
            if fit == [",", " "] and _commas_are_decimal(tables[" "]):
                return " "
            # The true separator splits the header as it splits the data.
            return max(fit, key=lambda key: key != " " and _rows_alike(tables[key]))
    return present[0]


def _numeric_rows(rows: list[list[str]], separator: str, fewest: int) -> int:
    numeric = [
        row
        for row in rows
        if len(row) > 1 and sum(bool(NUMBER_LIKE.fullmatch(cell)) for cell in row) >= fewest
    ]
    # Any prose has spaces, so they count only in rows of one length.
    return _rows_alike(numeric) if separator == " " else len(numeric)


def _rows_alike(rows: list[list[str]]) -> int:
    return max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)


def _commas_are_decimal(rows: list[list[str]]) -> bool:
    cells = [cell for row in rows for cell in row if COMMA_BY_DIGIT.search(cell)]
    return sum(bool(NUMBER_WITH_COMMA.fullmatch(cell)) for cell in cells) > 0.8 * len(cells)


def _split_quoted(text: str, separator: str) -> list[list[str]]:
    if separator == " ":
        return [
            [quoted.replace('""', '"') or bare for quoted, bare in SPACED_CELL.findall(line)]
            for line in text.split("\n")
        ]
    try:
        lines = io.StringIO(text + "\n")
        return list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:  # a stray quotation mark must not swallow the rows after it
        return [_split_line(line, separator) for line in text.split("\n")]


def _split_line(line: str, separator: str) -> list[str]:
    if line.count('"') % 2 or len(line) > csv.field_size_limit():
        return [cell.strip('"') for cell in line.split(separator)]
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
