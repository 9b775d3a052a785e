"""Find a square or a triangle of numbers among cells, however its lines are indented."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..records import Floats, Positions
from .cells import BLANK, MISSING, NUMBER, QUANTITY, WORD, matches
from .table import Grid

# Names of what papers print beside a matrix.
MARGIN = re.compile(
    r"(?i)m|n|means?|s\.?d\.?|std\.?( dev\w*\.?)?|standard deviations?|variances?|α|alpha|sig\..*"
)
CAPTION = re.compile(r"(?i)(table|exhibit|notes?|source)\b|\W*[np] ?[=<]")
DASH = "^[-−–—]$"
# The number before a name, and what SPSS prints after it.
AROUND_A_NAME = re.compile(r"^\(?\d+[.)]\s+|\s+(Pearson Correlation|Correlation Coefficient)$")
NO_NAME = re.compile(r"\[\d*,\d*\]|\(?\d[.)]?|\(?\d\d[.)]?")  # R's [1,], or a mere number


class Shape(Enum):
    WHOLE = auto()
    HOLLOW = auto()  # whole, but for its diagonal
    LOWER = auto()
    UPPER = auto()


class Line(NamedTuple):
    number: int  # in the file
    words: list[str]
    values: Floats
    written: list[str]  # the first of `values`, or all of them near the top
    dashes: Positions  # how many lone ones stand just before each of `values`


@dataclass(frozen=True)
class Found:
    every: list[Line]
    left_out: tuple[str, ...] = ()

    @cached_property
    def lines(self) -> list[Line]:
        """Those with numbers."""
        return [line for line in self.every if len(line.values)]

    @property
    def above(self) -> list[list[str]]:
        first = self.lines[0].number
        return [line.words for line in self.every if line.words and line.number < first]

    @property
    def below(self) -> list[list[str]]:
        last = self.lines[-1].number
        return [line.words for line in self.every if line.words and line.number > last]

    @property
    def counts(self) -> list[int]:
        return [len(line.values) for line in self.lines]

    @property
    def values(self) -> Floats:
        return np.concatenate([line.values for line in self.lines])

    @property
    def could_be_correlations(self) -> bool:
        return bool((np.abs(self.values) <= 1).all())

    @cached_property
    def shape(self) -> Shape | None:
        counts, size = self.counts, len(self.lines)
        if size > 1 and counts == [size] * size:
            return Shape.WHOLE
        if size and counts == list(range(1, size + 1)):
            return Shape.LOWER if size > 1 or self.could_be_correlations else None
        if size and counts == list(range(size, 0, -1)):
            return Shape.UPPER
        hollow = size and counts == [size - 1] * size and self.could_be_correlations
        return Shape.HOLLOW if hollow else None

    @property
    def labels(self) -> list[str]:
        """A name for each line, or none at all."""
        return as_names([" ".join(line.words) for line in self.lines])


def as_names(words: list[str]) -> list[str]:
    names = [AROUND_A_NAME.sub("", word) for word in words]
    return names if all(names) and not all(map(NO_NAME.fullmatch, names)) else []


def find(grid: Grid) -> Found:
    """The likeliest reading. Its `shape` is None if there is none that fits."""
    plain = Found(_lines(grid))
    fitting = [each for each in _readings(plain) if each.shape]
    if not fitting:
        plain = _without_captions(plain)
        readings = _readings(plain)
        fitting = [each for each in (*readings, *map(_without_margins, readings)) if each.shape]
    # A line 1 2 3 above correlations numbers them, even though it could be a row of covariances.
    numbered = (each for each in fitting if each.could_be_correlations and len(each.lines) > 1)
    return next(numbered, fitting[0] if fitting else plain)


def with_loose_minuses(found: Found) -> Found:
    """In "− .6", as copied from a book, the dash is a sign, unless it holds an entry's place."""
    rows = np.arange(len(found.lines))
    # An upper triangle's lines may begin with dashes for the diagonal, the other half, or both.
    leading = np.array([line.dashes[0] for line in found.lines])
    ways = [rows + 1, rows, np.ones_like(rows)] if found.shape is Shape.UPPER else []
    indents = next((way for way in ways if np.isin(leading - way, (0, 1)).all()), 0 * rows)
    signed = {}
    for row, line in enumerate(found.lines):
        places = np.arange(len(line.values))
        holding = places == row if found.shape is Shape.HOLLOW else (places == 0) * indents[row]
        signs = np.where(line.dashes > holding, -1, 1)
        signed[line.number] = line._replace(values=line.values * signs)
    return Found([signed.get(line.number, line) for line in found.every], found.left_out)


def _lines(grid: Grid) -> list[Line]:
    """Blanks and dashes are passed over. A line's entries are its longest run of numbers."""
    filled = [np.flatnonzero(kinds >= WORD) for kinds in grid.kinds]
    rows = [row for row, cells in enumerate(filled) if NUMBER in grid.kinds[row, cells]]
    # As in "1. Height": there may be one line of numbers above, to head the columns.
    numbered = len(rows) > 1 and all(
        grid.kinds[row, filled[row][:2]].tolist() == [NUMBER, WORD] for row in rows[1:]
    )
    lines = []
    for row, cells in enumerate(filled):
        kinds = grid.kinds[row, cells]
        if numbered and kinds[:2].tolist() == [NUMBER, WORD]:
            cells, kinds = cells[1:], kinds[1:]
        runs = np.cumsum(kinds <= QUANTITY)
        sizes = np.bincount(runs[kinds == NUMBER], minlength=1)
        entries = (kinds == NUMBER) & (runs == len(sizes) - 1 - np.argmax(sizes[::-1]))
        words = grid.cells(row, cells[~entries]).to_pylist()
        written = grid.cells(row, cells[entries][: None if row in rows[:3] else 1]).to_pylist()
        dashes = np.zeros(grid.width, np.intp)
        if len(marks := np.flatnonzero(grid.kinds[row, :-1] == MISSING)):
            for at in marks[matches(grid.cells(row, marks), DASH)]:
                dashes[at + 1] = dashes[at] + 1
        if (grid.kinds[row] != BLANK).any():
            values = grid.values[row, cells[entries]]
            lines.append(Line(int(grid.lines[row]), words, values, written, dashes[cells[entries]]))
    return lines


def _readings(found: Found) -> list[Found]:
    """Rows and columns may be named by numbers that rise, such as years."""
    readings = [found]
    if found.lines and _rising(found.lines[0].values):
        readings.append(_named(found, found.lines[:1], len(found.lines[0].values)))
    for each in readings[:]:
        if _rising(np.array([line.values[0] for line in each.lines])):
            readings.append(_named(each, each.lines, 1))
    return [each for each in readings if each.lines]


def _rising(values: Floats) -> bool:
    return len(values) > 1 and bool((np.diff(values) > 0).all())


def _named(found: Found, lines: list[Line], count: int) -> Found:
    """With the first `count` numbers of these lines as words."""
    changed = {
        number: Line(
            number, words + written[:count], values[count:], written[count:], dashes[count:]
        )
        for number, words, values, written, dashes in lines
    }
    return Found([changed.get(line.number, line) for line in found.every])


def _without_captions(found: Found) -> Found:
    return Found([line for line in found.every if not CAPTION.match(" ".join(line.words))])


def _without_margins(found: Found) -> Found:
    """Without the means and standard deviations that stand at either end of the lines, or below."""
    named = [name for line in found.lines if MARGIN.fullmatch(name := " ".join(line.words))]
    header, cut = max(found.above, key=len, default=[]), slice(None)
    if margins := [word for word in header if MARGIN.fullmatch(word)]:
        cut = slice(-len(margins)) if header[-1] in margins else slice(len(margins), None)
    lines = [
        line._replace(
            words=[word for word in line.words if word not in margins],
            values=line.values[cut],
            dashes=line.dashes[cut],
        )
        for line in found.every
        if " ".join(line.words) not in named
    ]
    return Found(lines, tuple(dict.fromkeys([*named, *margins])))
