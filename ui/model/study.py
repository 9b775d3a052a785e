"""One data set with its PCA: what every scene is about."""

import weakref
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

import numpy as np

import datasets
from pca_core import (
    Analysis,
    AnyAnalysis,
    Array,
    analyze,
    analyze_matrix,
    geometry,
    interpretation,
    sampling,
)
from pca_core.sampling import Positions

from ..writing import language, text
from ..writing.language import N_, _, ngettext
from . import memory
from .drawn_rows import DrawnRows, Grouping, as_text, group
from .origins import Origin

Pair = tuple[int, int]
# Dots on the screen at once. A browser's time to draw a chart grows with each.
ALL_DOTS_UP_TO, SAMPLED_DOTS = 2_000, 600
ALL_ROWS_UP_TO, FEWEST_SAMPLED = 400, 250
DRAWING, SHUFFLING, ANALYSING = "drawing", "shuffling", "analysing"
"""Queues for work that takes as much memory as the table. Each may wait only for those after it."""
LARGE_TABLE = 500_000
"""Numbers. A whole class at work on such a table at once would take more room than its results."""

REFUSALS_OF_THE_CORE = (
    N_("Some values are too large to square; express them in a larger unit."),
    N_("Some values are too small to square; express them in a smaller unit."),
    N_("Every column is constant, so there is no variance to analyse."),
)
"""Those that a table can still meet once the reader has taken it."""


class Choices(NamedTuple):
    """The settings that decide a study."""

    features: tuple[str, ...] | None
    fill: bool
    scale: bool
    convention: str
    flip: frozenset[int]
    colour: str | None
    log: tuple[str, ...] = ()
    aside: tuple[int, ...] = ()
    """Rows of the table, counted from 1."""
    n: int | None = None
    changes: bool = False

    @property
    def selection(
        self,
    ) -> tuple[tuple[str, ...] | None, bool, tuple[str, ...], tuple[int, ...], bool]:
        """Those that decide the matrix, in the order in which `datasets.select` takes them."""
        return self.features, self.fill, self.log, self.aside, self.changes


class Shelves(NamedTuple):
    """Where a study's results lie. Each is shared by all studies that agree in what decides it."""

    matrix: memory.Shelf
    axes: memory.Shelf
    """Also decided by the scaling and the convention."""
    signs: memory.Shelf
    """Also by the flips."""
    own: memory.Shelf
    """Also by the colour, and by a given matrix's n."""


@dataclass(frozen=True, eq=False)
class Study(memory.Handle):
    """It holds no numbers itself. What was let go to make room is worked out again when needed."""

    origin: Origin
    choices: Choices

    @cached_property
    def shelves(self) -> Shelves:
        choices = self.choices
        rest = choices.colour, choices.n
        ways = choices.selection, (choices.scale, choices.convention), choices.flip, rest
        return Shelves(*(memory.shelf(self.origin, *ways[:count]) for count in (1, 2, 3, 4)))

    @property
    def data(self) -> datasets.Dataset:
        memory.work_with(self._numbers)
        return self.shelves.matrix.recall("data", self._select, ANALYSING)

    @property
    def has_rows(self) -> bool:
        """False if the data is a covariance or correlation matrix."""
        return not self.origin.source.reading.as_matrix

    @property
    def given_as_correlations(self) -> bool:
        return not self.has_rows and bool((self.axes.std == 1).all())

    @property
    def result(self) -> Analysis:
        """For what needs rows. All else takes `axes`, and so works for a given matrix too."""
        if not isinstance(result := self.axes, Analysis):
            raise TypeError("A given matrix has no rows.")
        return result

    @property
    def axes(self) -> AnyAnalysis:
        if not self.choices.flip:
            return self.unflipped
        memory.work_with(self._numbers)
        return self.shelves.signs.recall("result", self._flip, ANALYSING)

    @property
    def unflipped(self) -> AnyAnalysis:
        memory.work_with(self._numbers)
        return self.shelves.axes.recall("result", self._analyse, ANALYSING)

    @cached_property
    def _numbers(self) -> tuple[weakref.ref[memory.Shelf], ...]:
        return tuple(map(weakref.ref, self.shelves[:3]))

    def _select(self) -> datasets.Dataset:
        memory.make_room(self.origin.source.numbers.nbytes)
        return datasets.select(self.origin.source, *self.choices.selection)

    def _analyse(self) -> AnyAnalysis:
        matrix = self.data.matrix
        memory.make_room(2 * matrix.nbytes)
        try:
            if not self.has_rows:
                return analyze_matrix(matrix, self.choices.scale)
            return analyze(matrix, self.choices.scale, self.choices.convention)
        except ValueError as error:
            raise datasets.DataError(_(str(error))) from None

    def _flip(self) -> AnyAnalysis:
        result = self.unflipped
        existing = [at for at in self.choices.flip if at < len(result.eigenvalues)]
        return result.flip(existing) if existing else result

    @property
    def rows(self) -> int:
        return len(self.data.matrix) if self.has_rows else 0

    @property
    def n(self) -> int | None:
        """The number of observations. Of a given matrix, only the visitor can know it."""
        return self.rows or self.choices.n

    @property
    def columns(self) -> int:
        return len(self.data.features)

    @property
    def components(self) -> int:
        return len(self.axes.eigenvalues)

    @property
    def summary(self) -> str:
        """Such as "333 of 344 rows, 4 features"."""
        if not self.has_rows:
            return _("a matrix of {count} features", count=self.columns)
        total, aside, logged = len(self.data.table), len(self.data.aside), len(self.data.logged)
        if self.choices.changes and aside:
            rows = ngettext(
                "{count} change ({aside} set aside)",
                "{count} changes ({aside} set aside)",
                self.rows,
                aside=aside,
            )
        elif self.choices.changes:
            rows = ngettext("{count} change", "{count} changes", self.rows)
        elif aside:
            rows = ngettext(
                "{used} of {count} row ({aside} set aside)",
                "{used} of {count} rows ({aside} set aside)",
                total,
                used=self.rows,
                aside=aside,
            )
        elif self.rows < total:
            rows = ngettext(
                "{used} of {count} row", "{used} of {count} rows", total, used=self.rows
            )
        else:
            rows = ngettext("{count} row", "{count} rows", total)
        if logged:
            features = ngettext(
                "{count} feature ({logged} as log₁₀)",
                "{count} features ({logged} as log₁₀)",
                self.columns,
                logged=logged,
            )
        else:
            features = ngettext("{count} feature", "{count} features", self.columns)
        return _("{rows}, {features}", rows=rows, features=features)

    def name(self, column: int) -> str:
        """A feature's name, ready for a sentence."""
        return text.name(self.names[column])

    def row_names(self, rows: Sequence[int] | Positions) -> list[str]:
        """The row's number in the table, after its name if it has one. Not yet made safe."""
        return self.names_in_table(self.data.rows[np.asarray(rows, dtype=np.intp)])

    def names_in_table(self, places: Positions) -> list[str]:
        """`row_names` by position in the whole table, so for rows that are not analysed too."""
        column = self.data.source.row_name
        numbers = map(str, (places + 1).tolist())  # without a separator, as in a spreadsheet
        if column is None:
            numbered = _("row {number}")
            return [numbered.format(number=number) for number in numbers]
        names, named = self.cells(column, places), _("{name} (row {number})")
        return [named.format(name=name, number=at) for name, at in zip(names, numbers, strict=True)]

    def short_names(self, places: Positions) -> list[str]:
        """The name alone, by position in the table; none at all if the rows have no names."""
        column = self.data.source.row_name
        return [] if column is None else self.cells(column, places)

    def cells(self, column: str, places: Positions) -> list[str]:
        """As the visitor reads them, by position in the table."""
        return as_text(self.data.table[column].iloc[places], word=self.origin.word)

    def row_labels(self, rows: Sequence[int] | Positions) -> list[str]:
        """The same, ready for a sentence."""
        return [text.name(name) for name in self.row_names(rows)]

    def row_name(self, row: int) -> str:
        return self.row_labels([row])[0]

    def drawn_rows(self, *shown: Array, panels: int = 1, also: Sequence[int] = ()) -> DrawnRows:
        """The rows to draw: all, or a sample that keeps the extremes of the `shown` columns."""
        if self.rows <= max(ALL_DOTS_UP_TO // panels, ALL_ROWS_UP_TO):
            rows = np.arange(self.rows)
        else:
            wanted = np.asarray(also, dtype=np.intp)
            keep = np.concatenate([self._score_extremes, wanted, *map(sampling.extremes, shown)])
            rows = sampling.sample_rows(
                self.rows, max(SAMPLED_DOTS // panels, FEWEST_SAMPLED), keep
            )
        return self.drawn(rows)

    def drawn(self, rows: Positions) -> DrawnRows:
        """These rows, with their names and groups."""
        groups = [] if self.grouping is None else self.grouping.among(rows)
        names = [text.for_chart(name, 60) for name in self.row_names(rows)]
        places = self.data.rows[rows]
        labels = [text.shorten(name, 22) for name in self.short_names(places)]
        return DrawnRows(rows, names, groups, labels, places + 1)

    def prominent(self, count: int) -> list[int]:
        """The columns that weigh most in the first two components, in the table's order."""
        strength = interpretation.weight_in_plane(self.axes)
        return sorted(sampling.largest(strength, count).tolist())

    @property
    def names(self) -> list[str]:
        """The features' names, as sentences and charts use them. Not yet made safe."""
        return self.shelves.matrix.recall(("names", language.current()), self._names)

    def _names(self) -> list[str]:
        features = self.data.features
        return self.as_analysed(features, text.distinguishing([*map(self.origin.word, features)]))

    def as_analysed(self, features: Sequence[str], names: Sequence[str]) -> list[str]:
        """These `names` of features, with the signs of their logarithms and changes."""
        logged, change = self.data.logged, "Δ\u00a0" if self.choices.changes else ""
        return [
            change + (f"log₁₀({'1 + ' * logged[feature]}{name})" if feature in logged else name)
            for feature, name in zip(features, names, strict=True)
        ]

    @property
    def titles(self) -> dict[str, str]:
        """`names`, by feature."""
        return self.shelves.matrix.recall(
            ("titles", language.current()),
            lambda: dict(zip(self.data.features, self.names, strict=True)),
        )

    @property
    def positions(self) -> dict[str, int]:
        return self.shelves.matrix.recall(
            "positions", lambda: {feature: at for at, feature in enumerate(self.data.features)}
        )

    @property
    def aside_standardized(self) -> Array:
        """The rows that are set aside, after step 2 with the other rows' means and spreads."""
        return self.shelves.axes.recall(
            "aside", lambda: (self.data.aside - self.result.mean) / self.result.unit
        )

    @property
    def aside_scores(self) -> Array:
        if not len(self.data.aside):
            return np.empty((0, self.components))
        return self.shelves.signs.recall("aside", lambda: self.result.project(self.data.aside))

    @property
    def _score_extremes(self) -> Positions:
        return self.shelves.signs.recall(
            "extremes", lambda: sampling.extremes(self.result.scores[:, :2])
        )

    @property
    def colour_title(self) -> str:
        """The name of the column that colours the dots. Not yet made safe."""
        return self.origin.word(self.choices.colour or "")

    @property
    def grouping(self) -> Grouping | None:
        colour = self.choices.colour
        if colour is None:
            return None
        key = "grouping", colour, language.current()
        return self.shelves.matrix.recall(key, lambda: self._group(colour))

    def _group(self, colour: str) -> Grouping:
        # The rows set aside count too, or setting a group aside would recolour the others.
        every = np.concatenate([self.data.rows, self.data.aside_rows])
        order = np.argsort(every)
        found = group(self.data.table[colour], every[order], self.origin.word)
        return found._replace(codes=found.codes[np.argsort(order)[: self.rows]])

    def with_scaling(self, scale: bool) -> Analysis:
        """For comparisons. With the other scaling, it has vectors and scores of two components."""
        if scale == self.result.scale:
            return self.result
        return self.shelves.signs.recall("other scaling", self._scale_the_other_way, ANALYSING)

    def axes_with_scaling(self, scale: bool) -> AnyAnalysis:
        """The same for either kind of study."""
        if self.has_rows:
            return self.with_scaling(scale)
        if scale == self.axes.scale:
            return self.axes
        return self.shelves.signs.recall("other scaling", self._scale_the_matrix, ANALYSING)

    def _scale_the_matrix(self) -> AnyAnalysis:
        other = analyze_matrix(self.data.matrix, not self.axes.scale)
        return other.flip(geometry.opposed(other.eigenvectors, self.axes.eigenvectors))

    def _scale_the_other_way(self) -> Analysis:
        memory.make_room(2 * self.data.matrix.nbytes)
        return interpretation.with_other_scaling(self.data.matrix, self.result)


Arguments = ParamSpec("Arguments")
Made = TypeVar("Made")


def cached_on_study(
    make: Callable[Concatenate[Study, Arguments], Made],
) -> Callable[Concatenate[Study, Arguments], Made]:
    """Keep a function's results while there is room. Those on private data go with the study.

    A result must not refer to the study, or it would outlast its upload until Python's collector
    finds the two.
    """

    @wraps(make)
    def recall(study: Study, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Made:
        key = (make, language.current(), args, tuple(kwargs.items()))
        queue = DRAWING if study.origin.source.numbers.size > LARGE_TABLE else None
        return study.shelves.own.recall(key, lambda: make(study, *args, **kwargs), queue)

    return recall
