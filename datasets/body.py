"""What both kinds of file come down to: the rows under the header."""

from dataclasses import dataclass, field

from .grid import Grid
from .ragged import Misfits
from .records import Reading


@dataclass(frozen=True)
class Body:
    grid: Grid
    header: list[str]  # a name for each column, blank where the file gives none
    reading: Reading
    origin: str  # ends the sentence "Read 10 rows from"
    notes: list[str]
    misfits: Misfits = field(default_factory=dict)
    converted_with: str | None = None  # the decimal mark of the numbers that kept no text
    annotations: int = 0  # how many columns after the first only describe the rows
