"""What the reader hands out: a parsed file, and the part of it that is analysed."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Positions = NDArray[np.intp]
Mask = NDArray[np.bool_]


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


@dataclass(frozen=True, eq=False)
class Source:
    """A parsed file, and the part that each column plays by default."""

    name: str
    table: pd.DataFrame
    notes: list[str]
    reading: Reading
    numeric: list[str]  # every column that can be a feature
    numbers: Floats  # rows x numeric, NaN in the gaps; shares its memory with `table`
    default_features: list[str]
    left_out: dict[str, str]  # why each other column is no feature
    labels: list[str]  # columns to colour by, best first
    row_name: str | None


@dataclass(frozen=True, eq=False)
class Dataset:
    """The finite matrix that is analysed, and the receipt for how it came about."""

    source: Source
    features: list[str]
    matrix: Floats
    rows: Positions  # where in `table` each row of `matrix` is
    notes: list[str]

    @property
    def table(self) -> pd.DataFrame:
        return self.source.table
