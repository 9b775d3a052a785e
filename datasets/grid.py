"""A rectangle of cells, held so that every stage can work on whole arrays."""

from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from .cells import Kinds, Words, interpret
from .records import Floats, Mask, Positions

Item = TypeVar("Item", bound=np.generic)


@dataclass(frozen=True)
class Texts:
    """The cells that have not been converted to numbers yet, and where they are."""

    rows: Positions
    columns: Positions
    text: pa.Array


@dataclass(frozen=True)
class Grid:
    values: Floats  # NaN where a cell holds no number
    kinds: Kinds
    codes: NDArray[np.int32]  # each cell's place in `words`; 0 where it has no text
    words: Words
    lines: Positions  # each row's number in the file, from 1

    def take(self, kept: Mask) -> "Grid":
        """The rows that are marked; a view where they are adjacent."""
        return replace(
            self,
            values=take_rows(self.values, kept),
            kinds=take_rows(self.kinds, kept),
            codes=take_rows(self.codes, kept),
            lines=self.lines[kept],
        )

    def row_text(self, row: int) -> list[str]:
        return list(self._text(self.codes[row], self.values[row]).to_pylist())

    def column_text(self, column: int) -> pa.Array:
        return self._text(self.codes[:, column], self.values[:, column])

    def cell_text(self, row: int, column: int) -> str:
        return str(self.words.text[self.codes[row, column]].as_py())

    def _text(self, codes: NDArray[np.int32], values: Floats) -> pa.Array:
        text = self.words.text.take(codes)
        converted = (codes == 0) & ~np.isnan(values)
        if not converted.any():
            return text
        spelled = pa.array([f"{value:.15g}" for value in values[converted]])
        return pc.replace_with_mask(text, pa.array(converted), spelled)


def make_grid(values: Floats, texts: list[Texts], lines: Positions, decimal: str | None) -> Grid:
    """Join the numbers that are already converted, and the texts."""
    # Labels repeat, and each different one needs reading only once.
    encoded = [part.text.dictionary_encode() for part in texts]
    words = interpret(pa.concat_arrays([pa.array([""]), *(e.dictionary for e in encoded)]), decimal)
    kinds = np.equal(values, values, order="F").view(np.uint8)  # NUMBER, or BLANK at a NaN
    codes = np.zeros(values.shape, np.int32, order="F")
    numbers = words.numbers
    start = 1
    for part, text in zip(texts, encoded, strict=True):
        where, found = (part.rows, part.columns), text.indices.to_numpy() + start
        codes[where], kinds[where], values[where] = found, words.kind[found], numbers[found]
        start += len(text.dictionary)
    return Grid(values, kinds, codes, words, lines)


def take_rows(array: NDArray[Item], kept: Mask) -> NDArray[Item]:
    """`array[kept]` with contiguous columns; a view where the rows are adjacent."""
    rows = np.flatnonzero(kept)
    if len(rows) and rows[-1] - rows[0] + 1 == len(rows):
        return array[rows[0] : rows[-1] + 1]
    return np.compress(kept, array.T, axis=1).T


def take_columns(array: NDArray[Item], kept: Mask) -> NDArray[Item]:
    """`array[:, kept]` with contiguous columns; a view where they are adjacent."""
    columns = np.flatnonzero(kept)
    if len(columns) and columns[-1] - columns[0] + 1 == len(columns):
        return array[:, columns[0] : columns[-1] + 1]
    return array.T[columns].T
