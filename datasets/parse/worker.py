"""A program that reads a binary file on standard input, and writes its cells as text.

The libraries for these formats abort when a damaged file asks for more memory than there is.
So they run in a process of their own, with a cap on its memory. Nothing is written to disk.
"""

import contextlib
import datetime
import io
import json
import marshal
import os
import re
import sys
from collections import Counter
from importlib import import_module
from pathlib import Path
from typing import Any

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

Reply = dict[str, Any]
# The display formats of SPSS (capitals) and Stata (%), by what they say of a column.
DURATION = re.compile(r"[DM]?TIME|%-?t[cC](?:HH|Hh|hH|hh|MM|mm)[HhMmSs:.]*$")
DECLARED = {
    "TEXT": re.compile(r"A(?:HEX)?\d|%[-~]?\d+s"),
    "DATES": re.compile(r"[AEJS]?DATE|YMDHMS|QYR|MOYR|WKYR|MONTH|WKDAY|%-?[td]"),
}
# The moment from which a format counts, and its step.
CLOCKS = {
    r"[AEJS]?DATE|YMDHMS|QYR|MOYR|WKYR": ("1582-10-14", "s"),
    r"%-?t[cC]": ("1960", "ms"),
    r"%-?t?d": ("1960", "D"),
    r"%-?tm": ("1960", "M"),
}


def main() -> None:
    request = json.loads(sys.argv[1])
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # each of NumPy's threads would reserve memory
    _cap_memory(2**30 + 60 * request["size"])
    content = sys.stdin.buffer.read()
    read = _read_workbook if request["kind"] == "workbook" else _read_statistics
    sys.stdout.buffer.write(marshal.dumps(read(content, request)))


def _cap_memory(size: int) -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a dump would put the data on disk
        with contextlib.suppress(ValueError, OSError):  # macOS takes no such limit
            resource.setrlimit(resource.RLIMIT_AS, (size, size))


def _read_statistics(content: bytes, request: Reply) -> Reply:
    import pyreadstat

    read = pyreadstat.read_sav if request["kind"] == "SPSS" else pyreadstat.read_dta
    # The library's own dates wrap a duration at 24 hours, and fail on a single odd value.
    columns, about = read(
        io.BytesIO(content), output_format="dict", disable_datetime_conversion=True
    )
    declared, cells = {}, []
    for name, values in columns.items():
        shown = about.original_variable_types.get(name) or ""
        cells += [name, *_as_declared(list(values), shown)]
        for part, pattern in DECLARED.items():
            if pattern.match(shown) and not DURATION.match(shown):
                declared[name] = part
    return _as_text(cells) | {
        "shape": (len(cells) // len(columns), len(columns)),
        "declared": declared,
        "value_labels": {
            name: {code: label for code, label in labels.items() if not isinstance(code, str)}
            for name, labels in about.variable_value_labels.items()
        },
        "descriptions": [pair for pair in about.column_names_to_labels.items() if pair[1]],
    }


def _as_declared(values: list[Any], shown: str) -> list[Any]:
    """Durations in seconds, and dates as text. A date beyond any calendar stays a number."""
    import numpy as np

    if DURATION.match(shown):
        return [value and value / (1000 if shown[0] == "%" else 1) for value in values]
    for pattern, (start, step) in CLOCKS.items():
        if re.match(pattern, shown):
            zero = np.datetime64(start).astype(f"datetime64[{step}]")
            return [
                re.sub(r"T00:00:00(\.0+)?$", "", str(zero + int(value)))
                if value is not None and abs(value) < 1e15
                else value
                for value in values
            ]
    return values


def _read_workbook(content: bytes, request: Reply) -> Reply:
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    names = [sheet.name for sheet in sheets]
    visible = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    if not request["cells"] or request["sheet"] not in (None, *names):
        return {"sheets": names}
    wanted = [request["sheet"]] if request["sheet"] else visible or names
    sheet = _first_with_table(book, wanted)
    height, width = (sheet.end[0] + 1, sheet.end[1] + 1) if sheet.end else (0, 0)
    reply = {"sheets": names, "sheet": sheet.name, "shape": (height, width)}
    if not 0 < height * width <= request["cells"]:
        return reply

    rows: list[list[Any]] = sheet.to_python(skip_empty_area=False)
    sys.path.append(str(Path(__file__).parent))  # a script cannot import its neighbour otherwise
    looks_of = import_module("sheet_looks").looks_of
    try:
        looks = looks_of(content, sheet, height, width)
    except Exception:  # the values are sound, whatever is wrong with the formats
        return reply | _as_text(_by_column(rows)) | {"looks": False}
    # A currency matters only beside another, and an unknown one would make words of numbers.
    styles = Counter(column for column, _ in {(c, s) for (_, c), s in looks.formats.items()})
    for (row, column), shown in looks.formats.items():
        cell = rows[row][column] if row < height and column < width else None
        if type(cell) in (int, float) and (shown[0] in "%0$€£¥" or styles[column] > 1):
            rows[row][column] = _as_shown(cell, shown)
    for (top, left), (bottom, right) in looks.merged:
        # A title that has its row to itself labels no column.
        if top < height and left < width and sum(cell != "" for cell in rows[top]) > 1:
            for cells in rows[top : bottom + 1]:
                cells[left : right + 1] = [rows[top][left]] * len(cells[left : right + 1])
    return (reply | _as_text(_by_column(rows))) | {
        "looks": True,
        "hidden_rows": [row for row in looks.hidden_rows if any(c != "" for c in rows[row])],
        "hidden_columns": [at for at in looks.hidden_columns if any(r[at] != "" for r in rows)],
    }


def _first_with_table(book: CalamineWorkbook, names: list[str]) -> CalamineSheet:
    """Pass over cover sheets and empty ones."""
    tried = []
    for name in names:
        sheet = book.get_sheet_by_name(name)
        rows = sheet.to_python(nrows=100)
        numeric_rows = sum(sum(map(_looks_numeric, row[:100])) >= 2 for row in rows)
        if numeric_rows >= 4:
            return sheet
        tried.append((numeric_rows, len(rows), sheet))
    return max(tried, key=lambda entry: entry[:2])[2]


def _looks_numeric(cell: object) -> bool:
    if isinstance(cell, str):
        return cell.replace(",", "").replace(".", "").strip("-%$€ ").isdigit()
    return type(cell) in (int, float)


class _Shown(str):
    """A number in the form that its format gives it."""


def _as_shown(number: Any, shown: str) -> _Shown:
    """`shown` is a percent sign, a currency, or the zeros that pad a code."""
    if shown == "%":
        return _Shown(f"{number * 100:.15g}%")
    if shown.startswith("0"):
        return _Shown(_text(number).zfill(len(shown)))
    return _Shown(f"{_text(number)} {shown}")


def _by_column(rows: list[list[Any]]) -> list[Any]:
    return [cell for column in zip(*rows, strict=True) for cell in column]


def _as_text(cells: list[Any]) -> Reply:
    typed = bytes(type(cell) in (float, int, _Shown) for cell in cells)
    return {"text": list(map(_text, cells)), "typed": typed}


def _text(cell: Any) -> str:
    if type(cell) is float:
        return repr(cell).removesuffix(".0") if cell == cell else ""
    if isinstance(cell, datetime.timedelta):
        minutes, seconds = divmod(round(cell.total_seconds(), 3), 60)
        return f"{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:06.3f}"
    return "" if cell is None else str(cell).upper() if isinstance(cell, bool) else str(cell)


if __name__ == "__main__":
    main()
