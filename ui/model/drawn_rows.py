"""The rows that a picture draws, with their names and colour groups."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from pca_core import Array
from pca_core.sampling import Positions, largest

from ..writing import palette
from ..writing.language import N_, _, current, ngettext

BLANK = N_("(blank)")
MOST_NAMED, MOST_SHAPES = 60, 200
NAMED_IN_A_CROWD = 12
"""A crowd of rows, or of shapes drawn among them."""


class Group(NamedTuple):
    label: str
    members: Positions
    """Positions within the crowd."""


class DrawnRows(NamedTuple):
    rows: Positions
    names: list[str]
    """Safe for a chart."""
    groups: list[Group]
    labels: Sequence[str] = ()
    """Short names to write beside the dots, as plain text; none if the rows have no names."""
    numbers: Positions | None = None
    """Each row's number in the table, from 1, which a click on its dot reports."""


class Grouping(NamedTuple):
    values: list[str]
    """Those with a colour of their own. A gap is the empty text."""
    others: int
    """How many more values share the last colour."""
    codes: Positions

    @property
    def labels(self) -> list[str]:
        rest = [ngettext("{count} other", "{count} others", self.others)] if self.others else []
        return [*(value or _(BLANK) for value in self.values), *rest]

    def among(self, rows: Positions) -> list[Group]:
        codes = self.codes[rows]
        return [Group(label, np.flatnonzero(codes == at)) for at, label in enumerate(self.labels)]


def outermost(points: Array) -> list[int]:
    """The rows worth naming, those furthest from the middle of the picture first."""
    span = np.ptp(points, axis=0)
    offsets = (points - np.median(points, axis=0)) / np.where(span > 0, span, 1.0)
    count = MOST_NAMED if len(points) <= MOST_NAMED else NAMED_IN_A_CROWD
    return list(np.argsort(-np.linalg.norm(offsets, axis=1), kind="stable")[:count].tolist())


def thinned(points: Array) -> Array:
    """The rows that get a shape besides their dot. More would be a blur, and slow to draw."""
    return points[np.linspace(0, len(points) - 1, min(len(points), MOST_SHAPES), dtype=int)]


def group(column: pd.Series, rows: Positions, word: Callable[[str], str] = str) -> Grouping:
    """One group per value; if colours run out, the rarest values share the last one."""
    codes, values = pd.factorize(column.iloc[rows], use_na_sentinel=False)
    room = len(palette.GROUPS)
    kept = largest(np.bincount(codes).astype(float), room if len(values) <= room else room - 1)
    named = sorted(zip(as_text(pd.Series(values[kept]), ""), kept, strict=True), key=_natural)
    place = np.full(len(values), len(kept))
    place[[code for value, code in named]] = np.arange(len(kept))
    # In the order of the table's own words, so that a group has one colour in every language.
    return Grouping([word(value) for value, code in named], len(values) - len(kept), place[codes])


def _natural(entry: tuple[str, int]) -> tuple[bool, str]:
    label = entry[0]
    return not label, label.zfill(20) if label.isdigit() else label.casefold()


def as_text(
    cells: pd.Series, blank: str | None = None, word: Callable[[str], str] = str
) -> list[str]:
    """Cells as a person would write them: 3 rather than 3.0. `word` is `Origin.word`."""
    blank = _(BLANK) if blank is None else blank
    decimal = current().decimal

    def written(cell: object) -> str:
        return f"{cell:.15g}".replace(".", decimal) if isinstance(cell, float) else word(str(cell))

    return [
        blank if gap else written(cell)
        for cell, gap in zip(cells.tolist(), cells.isna().tolist(), strict=True)
    ]
