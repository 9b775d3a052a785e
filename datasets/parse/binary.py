"""A workbook, or a file of SPSS or Stata -> cells. `worker.py` does the reading."""

import io
import json
import marshal
import re
import subprocess
import sys
import zipfile
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from ..errors import Answer, DataError
from ..limits import MAX_CELLS, check_bytes, check_cells, check_unpacked
from ..options import Options
from ..records import Note, Part, Reading
from ..wording import _, joined
from .cells import Cells

SIGNATURES = {
    "workbook": rb"PK\x03\x04|\xd0\xcf\x11\xe0",
    "SPSS": rb"\$FL[23]",
    "Stata": rb"<stata_dta>|[\x68-\x73][\x01\x02]\x01",
}
WORKER = Path(__file__).with_name("worker.py")
UNREADABLE = _(
    "This file could not be opened. It may be an archive, or be damaged or locked, or have cells "
    "far outside its table. Save the table as CSV, or in a new workbook, and upload that."
)


def kind_of(content: bytes) -> str | None:
    return next((kind for kind, start in SIGNATURES.items() if re.match(start, content)), None)


def sheet_names(content: bytes) -> list[str]:
    """The sheets of a workbook; none for any other file, or a damaged one."""
    try:
        check_bytes(len(content))
        return _ask(content, None, cells=0)["sheets"] if kind_of(content) == "workbook" else []
    except DataError:
        return []


def read_binary(content: bytes, options: Options) -> Cells:
    reply = _ask(content, options.sheet, MAX_CELLS)
    if "shape" not in reply:
        text = _(
            "The workbook has no sheet {sheet}, only {sheets}. Choose one under “Sheet”.",
            sheet=str(options.sheet),
            sheets=reply["sheets"],
        )
        raise DataError(text, "sheet")
    height, width = reply["shape"]
    check_cells(height, width)
    if not height * width:
        text = _("The sheet {sheet} is empty. Choose another.", sheet=reply.get("sheet", ""))
        raise DataError(text, "sheet")
    cells = Cells(
        pa.chunked_array([pa.array(reply["text"], pa.string())]),
        np.full(height, width),
        np.arange(height) + 1,
        typed=np.frombuffer(reply["typed"], bool),
    )
    if "sheet" in reply:
        return _as_sheet(cells, reply, options.skip_hidden)
    notes = [_("Took the values that the file declares to be missing for gaps.")]
    if described := [_("{name} is {what}", name=n, what=w) for n, w in reply["descriptions"]]:
        notes.append(_("The file describes its columns: {described}.", described=described))
    return replace(
        cells,
        reading=Reading(header_row=1),
        receipt=tuple(map(Note, notes)),
        declared={name: Part[part] for name, part in reply["declared"].items()},
        value_labels=reply["value_labels"],
    )


def _as_sheet(cells: Cells, reply: dict[str, Any], skip_hidden: bool) -> Cells:
    sheet, sheets, (height, width) = reply["sheet"], reply["sheets"], reply["shape"]
    notes = [Note(_("Read the sheet {sheet}.", sheet=sheet))]
    if others := [other for other in sheets if other != sheet]:
        notes = [Note(_("Read the sheet {sheet}, and not {others}.", sheet=sheet, others=others))]
    if not reply["looks"]:
        text = _("The sheet's formats could not be read, so a cell shown as 12% counts as 0.12.")
        notes.append(Note(text))
    rows, columns = reply.get("hidden_rows", []), reply.get("hidden_columns", [])
    hidden = [f"{row + 1}:{row + 1}" for row in rows] + [f"{c}:{c}" for c in map(_letters, columns)]
    text = _("The sheet hides the cells {ranges}.", ranges=hidden)
    if hidden and not skip_hidden:
        leave = Answer(_("Leave the hidden cells out"), {"skip_hidden": True})
        notes.append(Note(joined(text, _("They were read like the others.")), (leave,)))
    elif hidden:
        back = Answer(_("Put back"), {"skip_hidden": False})
        notes.append(Note(joined(text, _("They were left out.")), (back,)))
        shown, kept = np.delete(np.arange(width), columns), np.delete(np.arange(height), rows)
        places = (shown[:, None] * height + kept).ravel()
        typed = np.frombuffer(reply["typed"], bool)[places]
        cells = Cells(
            cells.text.take(places), np.full(len(kept), len(shown)), kept + 1, typed=typed
        )
    return replace(cells, reading=Reading(sheet=sheet, sheets=tuple(sheets)), receipt=tuple(notes))


def _letters(column: int) -> str:
    """0 is A, and 26 is AA."""
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _ask(content: bytes, sheet: str | None, cells: int) -> dict[str, Any]:
    size = _unpacked_size(content)
    check_unpacked(size)
    request = {"kind": kind_of(content), "sheet": sheet, "cells": cells, "size": size}
    try:
        done = subprocess.run(
            [sys.executable, "-P", WORKER, json.dumps(request)],
            input=content,
            capture_output=True,
            check=True,
            timeout=20 + size / 2**20,
        )
    except subprocess.SubprocessError as error:
        raise DataError(UNREADABLE) from error
    return dict(marshal.loads(done.stdout))


def _unpacked_size(content: bytes) -> int:
    if not content.startswith(b"PK"):
        return len(content)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise DataError(UNREADABLE) from error
