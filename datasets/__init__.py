"""Bytes -> table -> numeric matrix, with a receipt; and the bundled samples."""

from .errors import Answer, DataError, Question
from .guess.cells import PLAIN_NUMBER, is_number
from .limits import MAX_BYTES, MAX_COMPONENTS
from .options import ENCODINGS, SEPARATORS
from .parse.binary import sheet_names
from .reader import from_frame, load, read
from .records import Dataset, Note, Part, Reading, Source
from .samples import SAMPLES, Sample
from .selection import select
from .timeline import Timeline, timeline
from .wording import Language, Sentence

__all__ = [
    "ENCODINGS",
    "MAX_BYTES",
    "MAX_COMPONENTS",
    "PLAIN_NUMBER",
    "SAMPLES",
    "SEPARATORS",
    "Answer",
    "DataError",
    "Dataset",
    "Language",
    "Note",
    "Part",
    "Question",
    "Reading",
    "Sample",
    "Sentence",
    "Source",
    "Timeline",
    "from_frame",
    "is_number",
    "load",
    "read",
    "select",
    "sheet_names",
    "timeline",
]
