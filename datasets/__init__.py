"""Bytes -> table -> numeric matrix, with a receipt; and the bundled samples."""

from .errors import DataError
from .limits import MAX_BYTES
from .reader import from_frame, load, read, sheet_names
from .records import Dataset, Reading, Source
from .samples import SAMPLES, Sample
from .selection import select

__all__ = [
    "MAX_BYTES",
    "SAMPLES",
    "DataError",
    "Dataset",
    "Reading",
    "Sample",
    "Source",
    "from_frame",
    "load",
    "read",
    "select",
    "sheet_names",
]
