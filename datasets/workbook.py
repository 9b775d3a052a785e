"""An Excel or OpenDocument workbook -> the grid of one sheet."""

import io
import json
import marshal
import subprocess
import sys
import zipfile
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from .body import Body
from .errors import DataError
from .grid import Grid, Texts, make_grid
from .layout import HEAD_ROWS, find_layout
from .limits import MAX_CELLS, check_bytes, check_cells, check_unpacked
from .records import Reading
from .wording import quote, some

ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
PROGRAM = Path(__file__).with_name("sheet_process.py")
UNREADABLE = (
    "The file is no workbook, or one that is damaged, locked or has cells far outside its table: "
    "copy the table into a new workbook, or save it as CSV, and upload that."
)


def is_workbook(content: bytes) -> bool:
    return content.startswith((ZIP, OLD_EXCEL))


def sheet_names(content: bytes) -> list[str]:
    """The sheets of a workbook; none for text or a damaged file."""
    try:
        check_bytes(len(content))
        return _ask(content, None, cells=0)["sheets"] if is_workbook(content) else []
    except DataError:
        return []


def read_workbook(
    content: bytes, sheet: str | None, decimal: str | None, header_row: int | None, transpose: bool
) -> Body:
    grid, sheet, sheets = _read_sheet(content, sheet, decimal)
    first = int(np.argmax(grid.kinds.any(axis=1)))
    head = grid.take(grid.lines <= max(first, header_row or 0) + HEAD_ROWS)
    lengths = np.full(len(head.lines), grid.values.shape[1])
    layout = find_layout(head, lengths, header_row, None, transpose)

    reading = Reading(header_row=layout.header_row, sheet=sheet, sheets=tuple(sheets))
    others = [other for other in sheets if other != sheet]
    origin = f"the sheet {quote(sheet)}" + (f" (and not {some(others)})" if others else "")
    return Body(grid.take(grid.lines > layout.start), layout.names, reading, origin, layout.notes)


def _read_sheet(
    content: bytes, sheet: str | None, decimal: str | None
) -> tuple[Grid, str, list[str]]:
    """The grid and name of `sheet`, by default the first that holds a table; and all names."""
    reply = _ask(content, sheet, MAX_CELLS)
    sheets = reply["sheets"]
    if not sheets:
        raise DataError(UNREADABLE)
    if "sheet" not in reply:
        raise DataError(
            f"The workbook has no sheet {quote(str(sheet))}, only {some(sheets)}: "
            "choose one under “Sheet”.",
            "sheet",
        )
    height, width = reply["shape"]
    check_cells(height * width)
    if not height * width:
        raise DataError(
            f"The sheet {quote(reply['sheet'])} is empty: choose another “Sheet” or file.", "sheet"
        )
    values = np.frombuffer(reply["numbers"]).reshape(height, width).copy(order="F")
    values[np.isinf(values)] = np.nan
    rows, columns = np.divmod(np.frombuffer(reply["places"], np.int64), width)
    texts = Texts(rows, columns, pa.array(reply["texts"], pa.string()))
    return make_grid(values, [texts], np.arange(height) + 1, decimal), reply["sheet"], sheets


def _ask(content: bytes, sheet: str | None, cells: int) -> dict[str, Any]:
    size = _unpacked_size(content)
    check_unpacked(size)
    request = {"sheet": sheet, "cells": cells, "memory": 2**29 + 30 * size}
    try:
        done = subprocess.run(
            [sys.executable, "-P", PROGRAM, json.dumps(request)],
            input=content,
            capture_output=True,
            check=True,
            timeout=20 + size / 2**20,
        )
    except subprocess.SubprocessError as error:
        raise DataError(UNREADABLE) from error
    return dict(marshal.loads(done.stdout))


def _unpacked_size(content: bytes) -> int:
    if not content.startswith(ZIP):
        return len(content)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise DataError(UNREADABLE) from error
