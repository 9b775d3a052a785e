"""A table of results at full precision, and the same table rounded as a paper prints it."""

from collections.abc import Callable, Container, Iterable, Sequence
from typing import NamedTuple

from pca_core import Array

from ...model.study import Study
from ...writing.blocks import Table
from ...writing.numerals import aligned, fixed
from ...writing.text import name, pc

LONGEST_NAME = 120
MOST_CELLS = 5_000_000
"""In a sheet with a column for each component. A spreadsheet program is slow to open more."""

Rounding = Callable[[Sequence[float]], list[str]]


def decimals(places: int) -> Rounding:
    return lambda values: [fixed(value, places) for value in values]


def in_any_unit(values: Sequence[float]) -> list[str]:
    """Three decimals, unless the values are too small or too large for that."""
    return decimals(3)(values) if 0.1 <= max(map(abs, values)) < 1e9 else aligned(values)


class Column(NamedTuple):
    heading: str
    values: Array
    rounded: Rounding = decimals(3)


class Sheet(NamedTuple):
    title: str
    """Of its tab in the workbook."""
    caption: str
    """A sentence that makes the table clear without the page around it."""
    corner: str
    names: Sequence[str] | None
    """Of its rows, as plain text. None stands for the analysed rows, and then those set aside."""
    columns: Sequence[Column]
    own_names: bool = False
    """Whether the names are our words, and not the user's."""
    faint: Container[tuple[int, int]] = ()

    @property
    def table(self) -> Table:
        names = [one if self.own_names else name(one, LONGEST_NAME) for one in self.names or ()]
        cells = (column.rounded(column.values.tolist()) for column in self.columns)
        header = [self.corner, *(column.heading for column in self.columns)]
        return Table(self.caption, header, list(zip(names, *cells, strict=True)), faint=self.faint)


def per_component(table: Array) -> list[Column]:
    return [Column(pc(at), values) for at, values in enumerate(table.T)]


def components_in_workbook(study: Study, k: int) -> int:
    """All of them or, of a huge table, as many as fit, which is always more than are kept."""
    return min(study.components, max(k + 1, MOST_CELLS // max(study.rows, study.columns)))


def full_names(study: Study, columns: Iterable[int]) -> list[str]:
    """Unlike `Study.names`, these keep the words that all the features have in common."""
    features = list(map(study.data.features.__getitem__, columns))
    return study.as_analysed(features, list(map(study.origin.word, features)))
