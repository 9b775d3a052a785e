"""What the reader hands out: a parsed file, and the part of it that is analysed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from pca_core import constant_columns

from .errors import Answer, Question
from .options import Options

Floats = NDArray[np.float64]
Positions = NDArray[np.intp]
Mask = NDArray[np.bool_]


class Part(Enum):
    """Why a column is not a feature."""

    TEXT = auto()
    MIXED = auto()
    UNITS = auto()
    EMPTY = auto()
    IDENTIFIER = auto()
    CLASS_CODE = auto()
    DATES = auto()
    TOTAL = auto()
    CONSTANT = auto()
    SPARSE = auto()
    UNWANTED = auto()


@dataclass(frozen=True)
class Note:
    """A sentence of the receipt, with the buttons that undo what it reports."""

    text: str
    actions: tuple[Answer, ...] = ()


class UnusedRow(NamedTuple):
    """A row of the file that is not a row of the table, such as a title or a total."""

    line: int
    reason: str
    cells: tuple[str, ...]  # the first few


@dataclass(frozen=True)
class Reading:
    """The options that a file was read with, whether given or guessed."""

    separator: str | None = None
    decimal: str = "."
    header_row: int = 0
    sheet: str | None = None
    sheets: tuple[str, ...] = ()
    transpose: bool = False
    encoding: str | None = None
    as_matrix: bool = False  # of covariances or correlations, so the table has no observations


@dataclass(frozen=True, eq=False)
class Source:
    """A parsed file, and the part that each column plays by default."""

    name: str
    table: pd.DataFrame
    receipt: list[Note]
    reading: Reading
    numeric: list[str]  # every column that can be a feature
    numbers: Floats  # rows x numeric, NaN in the gaps; shares its memory with `table`
    default_features: list[str]
    parts: dict[str, Part]  # of each other column
    labels: list[str]  # columns to colour by, best first
    row_name: str | None
    lines: Positions  # where each row stands in the file
    options: Options = field(default_factory=Options)  # as they were given
    questions: tuple[Question, ...] = ()  # the doubts, and those that `options` have answered
    unused_rows: tuple[UnusedRow, ...] = ()
    # What the file says in cells that became gaps, by position and column; the first thousand.
    unused_cells: Mapping[tuple[int, str], str] = field(default_factory=dict)
    below_limit: Mapping[str, Positions] = field(default_factory=dict)  # gaps never to be filled
    date_order: Positions | None = None  # the rows, oldest first, if the dates were taken away

    @property
    def notes(self) -> list[str]:
        return [note.text for note in self.receipt]

    @property
    def doubts(self) -> list[Question]:
        return [each for each in self.questions if not each.answered(self.options.given)]

    @property
    def nbytes(self) -> int:
        """Roughly how much memory this takes."""
        numeric = set(self.numeric)
        texts = [name for name in self.parts if name not in numeric]
        step = len(texts) // 100 + 1  # of very many columns, some stand for all
        others = step * sum(self.table[name].nbytes for name in texts[::step])
        return self.numbers.nbytes + others + 100 * self.table.shape[1]


@dataclass(frozen=True, eq=False)
class Dataset:
    """The finite matrix that is analysed, and the receipt for how it came about."""

    source: Source
    features: list[str]
    matrix: Floats
    rows: Positions  # where in `table` each row of `matrix` is
    receipt: list[Note]
    aside: Floats  # the rows that are set aside, prepared like `matrix`
    aside_rows: Positions
    logged: dict[str, int]  # what was added to a feature, 0 or 1, before taking its log10
    made_constant: list[str]  # chosen, but no features: they vary only in the rows set aside
    given: Mapping[str, Any]  # the keywords of `load`
    order: Positions | None = None  # for changes: the rows of `table` as they follow one another

    def earlier(self, places: Positions) -> Positions:
        """The rows of `table` from which the changes up to these rows start."""
        order = np.arange(len(self.table)) if self.order is None else self.order
        return order[_index_of(places, order) - 1]

    def index_of(self, places: Positions) -> Positions:
        """Where these analysed rows of `table` are in `matrix`."""
        return _index_of(places, self.rows)

    def in_order(self, places: Positions) -> Positions:
        """What sorts these rows of `table` as `matrix` is: by the file, or for changes by date."""
        return np.argsort(places if self.order is None else _index_of(places, self.order))

    @property
    def table(self) -> pd.DataFrame:
        return self.source.table

    @property
    def notes(self) -> list[str]:
        return [note.text for note in self.receipt]

    @property
    def doubts(self) -> list[Question]:
        """What the reader could not know. It went by the first answer to each."""
        by_hand = self.given["features"] is not None
        questions = (each for each in self.source.questions if not (by_hand and each.columns))
        return [each for each in questions if not each.answered(self.given)]

    def supplementary(self) -> tuple[list[str], Floats]:
        """The measurements that are not features, on the analysed rows, with NaN in the gaps."""
        source, features = self.source, set(self.features)
        measured = (None, Part.TOTAL, Part.SPARSE, Part.UNWANTED)
        columns = [
            column
            for column, name in enumerate(source.numeric)
            if name not in features and source.parts.get(name) in measured
        ]
        values = source.numbers.T[columns].T[self.rows]
        varying = np.delete(np.arange(len(columns)), constant_columns(values))
        return [source.numeric[columns[at]] for at in varying], values[:, varying]


def _index_of(places: Positions, among: Positions) -> Positions:
    order = np.argsort(among, stable=True)
    return order[np.searchsorted(among, places, sorter=order)]
