"""The records that the stages hand on: a rectangle of cells, and the table in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..errors import Answer, Question
from ..options import Options
from ..parse.cells import Cells
from ..records import Floats, Mask, Note, Part, Positions, Reading, UnusedRow
from ..wording import SHOWN, Sentence, _, joined, ngettext
from .cells import BLANK, NUMBER, Bytes, interpret, take_text
from .spelling import COMMA, EITHER, POINT

SAMPLE = 2000  # rows by which a column is judged, however long it is
ROW = _("row")
MOST_UNUSED = 100  # rows, and cells of each, that are kept to be shown


@dataclass(frozen=True)
class Grid:
    """What each cell means. The text of cell (r, c) is at `down[r] + across[c]` of `text`."""

    kinds: Bytes
    forms: Bytes
    values: Floats
    lines: Positions
    lengths: Positions
    text: pa.ChunkedArray
    down: Positions
    across: Positions

    def __post_init__(self) -> None:
        for array in self.meanings:
            array.flags.writeable = False

    def __len__(self) -> int:
        return len(self.lines)

    @property
    def meanings(self) -> tuple[Any, ...]:
        return self.kinds, self.forms, self.values

    @property
    def width(self) -> int:
        return len(self.across)

    def take(self, rows: Mask) -> "Grid":
        if rows.all():
            return self
        kinds, forms, values = (pick(array.T, rows).T for array in self.meanings)
        lines, lengths, down = self.lines[rows], self.lengths[rows], self.down[rows]
        return Grid(kinds, forms, values, lines, lengths, self.text, down, self.across)

    def narrowed(self, width: int) -> "Grid":
        kinds, forms, values = (array[:, :width] for array in self.meanings)
        return replace(self, kinds=kinds, forms=forms, values=values, across=self.across[:width])

    def changed(self, columns: Any, **meanings: Any) -> "Grid":
        """With other `kinds`, `forms` or `values` in these columns."""
        copies = {name: getattr(self, name).copy(order="F") for name in meanings}
        for name, copy in copies.items():
            copy[:, columns] = meanings[name]
        return replace(self, **copies)

    def cells(self, rows: Any, columns: Any) -> pa.Array:
        """The text of these cells, null where blank. The indices broadcast as in NumPy."""
        filled = np.ravel(self.kinds[rows, columns] != BLANK)
        places = np.ravel(self.down[rows] + self.across[columns])[filled]
        text = pc.utf8_trim_whitespace(take_text(self.text, places))
        return text if filled.all() else text.take(pa.array(np.cumsum(filled) - 1, mask=~filled))

    def column(self, column: int) -> pa.Array:
        return self.cells(slice(None), column)

    def row(self, row: int, width: int | None = None) -> list[str]:
        return list(self.cells(row, slice(width)).fill_null("").to_pylist())

    def cell(self, row: int, column: int) -> str:
        return self.cells(row, column)[0].as_py() or ""

    def sample(self, size: int = SAMPLE) -> Positions:
        """Rows from all over the table, in their order."""
        return np.arange(len(self)) if len(self) <= size else _sample(len(self), size)


@lru_cache(maxsize=16)
def _sample(rows: int, size: int) -> Positions:
    return np.unique(np.random.default_rng(0).integers(rows, size=size))


def lay_out(cells: Cells) -> Grid:
    height = len(cells.lines)
    meanings = interpret(cells.text)
    if cells.typed is not None:
        meanings.forms[cells.typed] &= ~(POINT | COMMA | EITHER)  # their marks are not in doubt
    kinds, forms, values = (flat.reshape(-1, height).T for flat in list[Any](meanings))
    down, across = np.arange(height), np.arange(kinds.shape[1]) * height
    return Grid(kinds, forms, values, cells.lines, cells.lengths, cells.text, down, across)


@dataclass(frozen=True)
class Table:
    """The rows under the header, and all that is known of them so far."""

    grid: Grid
    header: list[str]  # as written, so perhaps blank or repeated
    options: Options
    reading: Reading
    receipt: tuple[Note, ...] = ()
    questions: tuple[Question, ...] = ()
    unused: tuple[UnusedRow, ...] = ()
    value_labels: Mapping[str, Mapping[float, str]] = field(default_factory=dict)
    names: list[str] = field(default_factory=list)  # all different
    numeric: Mask = field(default_factory=lambda: np.zeros(0, bool))  # the columns of numbers
    parts: Mapping[int, Part] = field(default_factory=dict)
    measured: frozenset[int] = frozenset()  # columns that are known to be measurements

    def noting(self, text: str, *actions: Answer) -> "Table":
        return replace(self, receipt=(*self.receipt, Note(text, actions)))

    def asking(
        self, text: str, answers: Sequence[Answer], rows: Any, columns: Any, /, **more: Any
    ) -> "Table":
        """Add a doubt that shows the first few of these rows and columns."""
        columns, grid = list(columns[: SHOWN + 1]), self.grid
        cells = tuple(
            (str(grid.lines[row]), *(grid.cell(row, column) for column in columns))
            for row in rows[: SHOWN + 1]
        )
        header = (ROW, *self.called(columns))
        question = Question(text, tuple(answers), header, cells, **more)
        return replace(self, questions=(*self.questions, question))

    def without(self, rows: Mask, reason: Sentence) -> "Table":
        """Leave these rows out, unless they were asked for."""
        if not rows.any():
            return self
        rows = rows & ~np.isin(self.grid.lines, self.options.keep_rows)
        if not len(gone := self.grid.take(rows)):
            return self
        unused = [
            UnusedRow(int(line), reason, tuple(gone.row(row, MOST_UNUSED)))
            for row, line in enumerate(gone.lines[:MOST_UNUSED])
        ]
        starts = [next(filter(None, row.cells), "") for row in unused[:SHOWN]]
        text = ngettext(
            "Left out the row that begins with {starts}.",
            "Left out {count} rows, such as those that begin with {starts}.",
            len(gone),
            starts=starts,
        )
        back = Answer(_("Put back"), self.options.moving(gone.lines.tolist(), "keep_rows"))
        table = replace(self, grid=self.grid.take(~rows), unused=(*self.unused, *unused))
        return table.noting(joined(reason, text), *([back] if NUMBER in gone.kinds else []))

    def called(self, columns: Any) -> list[str]:
        return [self.names[column] for column in columns]

    def named(self, names: Sequence[str] | None) -> Mask:
        if not (wanted := set(names or ())):
            return np.zeros(len(self.names), bool)
        return np.array([name in wanted for name in self.names])


def pick(array: Any, columns: Mask) -> Any:
    """These columns of an array: a view if they are neighbours, or else a copy in its order."""
    at = np.flatnonzero(columns)
    if len(at) and at[-1] - at[0] + 1 == len(at):
        return array[:, at[0] : at[-1] + 1]
    return array.T[at].T if array.strides[0] < array.strides[1] else array.take(at, axis=1)


def per_row(cells: Mask) -> Positions:
    """How many are true in each row; as `sum`, but several times as fast on a narrow table."""
    counter = np.uint8 if cells.shape[1] < 256 else np.intp
    return np.asarray(cells.view(np.uint8).sum(axis=1, dtype=counter), np.intp)


def is_whole(values: Floats) -> bool:
    return not (np.floor(values) < values).any()


def within(values: Floats, low: float, high: float) -> bool:
    return not ((values < low) | (values > high)).any()


def last_digit(values: Floats) -> Floats:
    """The place of each number's last digit: 0.01 for 3.75."""
    step = np.fmin(np.abs(values), 1) * 1e-9
    for decimals in range(8, -1, -1):
        step[np.round(values, decimals) == values] = 10.0**-decimals
    return step
