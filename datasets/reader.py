"""Read a plain CSV file."""

import io
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from .errors import DataError
from .records import Dataset, Reading, Source
from .selection import select


def load(
    content: bytes,
    name: str,
    *,
    separator: str | None = None,
    decimal: str | None = None,
    header_row: int | None = None,
    sheet: str | None = None,
    transpose: bool = False,
    features: Sequence[str] | None = None,
    fill_gaps: bool = False,
) -> Dataset:
    return select(read(content, name, separator=separator, decimal=decimal), features, fill_gaps)


def read(
    content: bytes,
    name: str,
    *,
    separator: str | None = None,
    decimal: str | None = None,
    header_row: int | None = None,
    sheet: str | None = None,
    transpose: bool = False,
    progress: Callable[[float, str], None] | None = None,
) -> Source:
    reading = Reading(separator or ",", decimal or ".", 1)
    try:
        table = pd.read_csv(io.BytesIO(content), sep=reading.separator, decimal=reading.decimal)
    except ValueError as error:
        raise DataError("The file is not a table: save it as CSV.") from error
    source = from_frame(table.select_dtypes("number"), name)
    features = [column for column in source.numeric if column != "digit"]
    labels = [column for column in table.columns if column not in features]
    return replace(
        source,
        table=table,
        reading=reading,
        default_features=features,
        labels=labels,
        left_out=dict.fromkeys(labels, "text"),
        row_name=next((label for label in labels if table[label].is_unique), None),
    )


def from_frame(frame: pd.DataFrame, name: str) -> Source:
    names = [str(column) for column in frame.columns]
    numbers = frame.to_numpy(np.float64)
    return Source(name, frame, [], Reading(), names, numbers, names, {}, [], None)


def sheet_names(content: bytes) -> list[str]:
    return []
