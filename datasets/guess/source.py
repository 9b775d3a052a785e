"""Table -> Source: the frame that is shown, and the columns that name and colour the rows."""

import re
from dataclasses import replace
from itertools import groupby

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from ..errors import Question
from ..records import Floats, Part, Positions, Source
from ..wording import _, ngettext
from .cells import NUMBER, WORD, matches
from .spelling import BELOW, SIGNED
from .table import ROW, Table, is_whole, pick
from .vocabulary import CLASS, key

DATE = re.compile(
    r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\d\d?:\d\d|\d{4}[-/ ]?[QM]\d|\d{4}-\d\d$"
    r"|\d\d?[- ][^\d\s]{3,9}[- ]\d{2,4}|[^\d\s]{3,9} \d\d?, \d{4}"
)
FEW_GROUPS = 12
COUNTED_ROWS = 5000
MOST_LABELS = 1000  # further columns of text are kept, but not looked at one by one
MOST_UNUSED_CELLS = 1000
Column = pd.api.extensions.ExtensionArray


def build_source(table: Table, name: str) -> Source:
    grid, names, parts = table.grid, table.names, dict(table.parts)
    numbers = pick(grid.values, table.numeric)
    numbers.flags.writeable = False
    present = table.numeric | grid.kinds.any(axis=0) | (np.array(table.header, object) != "")
    text = np.flatnonzero(present & ~table.numeric).tolist()

    shown: dict[int, Column] = {}  # the columns that are not shown as floats
    for column in text[:MOST_LABELS]:
        cells = grid.column(column)
        shown[column] = pd.array(cells, dtype="str")
        top = cells.drop_null()[:20].to_pylist()
        dated = sum(bool(DATE.match(cell)) for cell in top) > 0.8 * len(top)
        parts.setdefault(column, Part.DATES if dated else Part.TEXT if top else Part.EMPTY)
    for column, part in parts.items():
        if table.numeric[column] and part in (Part.IDENTIFIER, Part.CLASS_CODE, Part.DATES):
            shown[column] = _as_written(table, column)
    parts |= dict.fromkeys(text[MOST_LABELS:], Part.TEXT)

    numeric = np.flatnonzero(table.numeric).tolist()
    gappy = np.flatnonzero(table.numeric)[np.isnan(numbers.min(axis=0))]
    table, unused_cells = _unused_cells(table, gappy)
    limited = {c: np.isnan(grid.values[:, c]) & (grid.forms[:, c] == BELOW) for c in gappy}
    labels, row_name = _labels(replace(table, parts=parts), shown)
    return Source(
        name=name,
        table=_frame(table, numbers, shown, np.flatnonzero(present).tolist()),
        receipt=list(table.receipt),
        reading=table.reading,
        numeric=table.called(numeric),
        numbers=numbers,
        default_features=[names[column] for column in numeric if column not in parts],
        parts={names[column]: part for column, part in parts.items()},
        labels=labels,
        row_name=row_name,
        lines=grid.lines,
        options=table.options,
        questions=tuple(_renumbered(question, grid.lines) for question in table.questions),
        unused_rows=tuple(sorted(table.unused)),
        unused_cells=unused_cells,
        below_limit={names[c]: np.flatnonzero(rows) for c, rows in limited.items() if rows.any()},
    )


def _renumbered(question: Question, lines: Positions) -> Question:
    """Rows are numbered as in the table. One that is left out has no number."""

    def number(line: str) -> str:
        row = int(np.searchsorted(lines, int(line)))
        return str(row + 1) if int(line) in lines[row : row + 1] else ""

    if not question.header or question.header[0] is not ROW:
        return question
    return replace(question, cells=tuple((number(row[0]), *row[1:]) for row in question.cells))


def _unused_cells(table: Table, gappy: Positions) -> tuple[Table, dict[tuple[int, str], str]]:
    grid = table.grid
    kinds = grid.kinds[:, gappy]
    rows, at = np.nonzero(np.isnan(grid.values[:, gappy]) & (kinds >= WORD))
    words = kinds[rows, at] == WORD
    rows, columns = rows[:MOST_UNUSED_CELLS], gappy[at[:MOST_UNUSED_CELLS]]
    places = zip(rows.tolist(), table.called(columns), strict=True)
    cells = dict(zip(places, grid.cells(rows, columns).to_pylist(), strict=True))
    if words.any():
        strays = [
            _("{cell} (row {row}, {name})", cell=cell, row=row + 1, name=name)
            for ((row, name), cell), is_word in zip(cells.items(), words, strict=False)
            if is_word
        ]
        text = ngettext(
            "Took a word among numbers for a gap: {cells}.",
            "Took {count} words among numbers for gaps, such as {cells}.",
            int(words.sum()),
            cells=strays[:3],
        )
        table = table.noting(text)
    short = np.flatnonzero(grid.lengths <= gappy.max(initial=-1))
    if len(short := short[(grid.kinds[short] == NUMBER).sum(axis=1) > 1]):
        text = ngettext(
            "Row {rows} has too few cells, so its last ones are gaps.",
            "Rows {rows} have too few cells, so their last ones are gaps.",
            len(short),
            rows=short + 1,
        )
        table = table.noting(text)
    return table, cells


def _as_written(table: Table, column: int) -> Column:
    """So that class 1 is not shown as 1.0, nor 007 as 7, and a long ID keeps every digit."""
    values, labels = table.grid.values[:, column], table.value_labels.get(table.names[column])
    if labels:
        words = [None if np.isnan(code) else labels.get(code, f"{code:g}") for code in values]
        return pd.array(words, dtype="str")
    padded = matches(table.grid.cells(slice(COUNTED_ROWS), column), r"^0\d").any()
    dressed = padded or (table.grid.forms[:, column] & SIGNED).any()
    if dressed or not is_whole(values) or (np.abs(values) >= 1e15).any():
        return pd.array(table.grid.column(column), dtype="str")
    return pd.arrays.IntegerArray(np.nan_to_num(values).astype(np.int64), np.isnan(values))


def _frame(
    table: Table, numbers: Floats, shown: dict[int, Column], present: list[int]
) -> pd.DataFrame:
    """Each run of neighbouring numbers is a view of `numbers`, with no work for each column."""
    place, runs = np.cumsum(table.numeric) - 1, []
    for kind, group in groupby(present, lambda c: "shown" if c in shown else table.numeric[c]):
        columns = list(group)
        if kind == "shown":
            runs.append(pd.DataFrame({column: shown[column] for column in columns}, copy=False))
        elif kind:
            runs.append(
                pd.DataFrame(numbers[:, place[columns[0]] : place[columns[-1]] + 1], copy=False)
            )
        else:
            cells = table.grid.cells(np.arange(len(numbers))[:, None], np.array(columns))
            runs.append(
                pd.DataFrame(np.array(cells, object).reshape(len(numbers), -1), dtype=object)
            )
    frame = pd.concat(runs, axis=1, ignore_index=True) if len(runs) > 1 else runs[0]
    frame.columns = pd.Index(pa.array(table.called(present), pa.string()), dtype="str")
    return frame


def _labels(table: Table, shown: dict[int, Column]) -> tuple[list[str], str | None]:
    """The columns to colour by, best first; and the column that best names a row."""
    colours, row_names, options = [], [], table.options
    for column, array in shown.items():
        part, name, top = table.parts[column], table.names[column], array[:COUNTED_ROWS]
        levels = pc.count_distinct(pa.array(top)).as_py()
        if levels <= FEW_GROUPS:
            levels = pc.count_distinct(pa.array(array)).as_py()
        few, chosen = levels <= FEW_GROUPS and levels < len(array), name in options.labels
        fitting = part is not Part.UNITS and (few or part not in (Part.IDENTIFIER, Part.DATES))
        if chosen or (levels > 1 and fitting and name not in options.leave_out):
            grouping = part is Part.CLASS_CODE or not CLASS.isdisjoint(key(name))
            colours.append((not few, not chosen, not grouping, 0 if few else levels, column, name))
        if levels > 0.9 * len(top) and part not in (Part.CLASS_CODE, Part.UNITS):
            row_names.append((part is not Part.TEXT, column, name))
    if options.row_name is not None:
        row_names = [(False, 0, name) for name in table.names if name == options.row_name]
    return [entry[-1] for entry in sorted(colours)], min(row_names)[-1] if row_names else None
