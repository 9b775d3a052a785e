"""Bytes -> table -> numeric matrix, with a receipt; and the bundled samples."""

from .errors import DataError
from .limits import MAX_BYTES
from .reader import from_frame, load, read
from .records import Dataset, Reading, Source
from .samples import SAMPLES, Sample
from .selection import select
from .text import ENCODINGS
from .workbook import sheet_names

__all__ = [
    "ENCODINGS",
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
