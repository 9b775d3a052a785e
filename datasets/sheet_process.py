"""A program that reads a workbook on standard input and writes one sheet's cells.

The workbook library lays a sheet out in full, and aborts when a damaged or far-flung cell asks
for more memory than there is. So it runs in a process of its own, with a cap on its memory.
"""

import contextlib
import io
import json
import marshal
import math
import sys
from array import array
from typing import Any

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum


def main() -> None:
    request = json.loads(sys.argv[1])
    _cap_memory(request["memory"])
    book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    reply: dict[str, Any] = {"sheets": [sheet.name for sheet in sheets]}
    visible = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    wanted = (visible or reply["sheets"]) if request["sheet"] is None else [request["sheet"]]
    wanted = [name for name in wanted if name in reply["sheets"]]
    if request["cells"] and wanted:
        sheet = _first_with_table(book, wanted)
        height, width = (sheet.end[0] + 1, sheet.width) if sheet.end else (0, 0)
        reply |= {"sheet": sheet.name, "shape": (height, width)}
        if height * width <= request["cells"]:
            reply |= _cells(sheet, height)
    sys.stdout.buffer.write(marshal.dumps(reply))


def _cap_memory(size: int) -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a dump would put the data on disk
        with contextlib.suppress(ValueError, OSError):  # macOS takes no such limit
            resource.setrlimit(resource.RLIMIT_AS, (size, size))


def _first_with_table(book: CalamineWorkbook, names: list[str]) -> CalamineSheet:
    """Pass over cover sheets and empty ones."""
    best, most = None, (-1, -1)
    for name in names:
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        rows = sheet.to_python(nrows=100)
        numeric_rows = sum(sum(map(_looks_numeric, row[:100])) >= 2 for row in rows)
        if numeric_rows >= 4:
            return sheet
        if (numeric_rows, len(rows)) > most:
            best, most = sheet, (numeric_rows, len(rows))
    assert best is not None
    return best


def _looks_numeric(cell: object) -> bool:
    if isinstance(cell, str):
        return cell.replace(",", "").replace(".", "").strip("-%$€ ").isdigit()
    return type(cell) in (int, float)


def _cells(sheet: CalamineSheet, height: int) -> dict[str, Any]:
    """Numbers row by row, with NaN in place of the texts; and the texts with their places."""
    numbers = array("d", [math.nan]) * ((height - sheet.height) * sheet.width)
    places, texts = array("q"), []
    for row in sheet.to_python():
        for cell in row:
            if type(cell) is float or type(cell) is int:
                numbers.append(cell)
                continue
            if cell != "":
                places.append(len(numbers))
                texts.append(str(cell).upper() if isinstance(cell, bool) else str(cell))
            numbers.append(math.nan)
    return {"numbers": numbers.tobytes(), "places": places.tobytes(), "texts": texts}


if __name__ == "__main__":
    main()
