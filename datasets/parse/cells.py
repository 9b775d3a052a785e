"""What every format is parsed into."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import pyarrow as pa

from ..errors import Question
from ..records import Mask, Note, Part, Positions, Reading


@dataclass(frozen=True)
class Cells:
    """A rectangle of text, one column after another. Short rows end in empty cells."""

    text: pa.ChunkedArray
    lengths: Positions  # how many cells each row had
    lines: Positions  # each row's number, as a spreadsheet shows it
    reading: Reading = field(default_factory=Reading)
    receipt: tuple[Note, ...] = ()
    questions: tuple[Question, ...] = ()
    typed: Mask | None = None  # the cells that the file itself declares to be numbers
    quoted_row_names: bool = False  # as R writes them: "1", before numbers without quotes
    # SPSS and Stata say what a column holds, and what its codes mean.
    declared: Mapping[str, Part] = field(default_factory=dict)
    value_labels: Mapping[str, Mapping[float, str]] = field(default_factory=dict)
