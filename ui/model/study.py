"""One data set with its PCA: what every scene is about."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar, cast

import numpy as np

from datasets import Dataset
from pca_core import Analysis, Array, interpretation, sampling
from pca_core.sampling import Positions

from ..writing import language, text
from .drawn_rows import DrawnRows, Grouping, as_text, group
from .origins import Origin

Pair = tuple[int, int]
# Dots on the screen at once. A browser's time to draw a chart grows with each.
ALL_DOTS_UP_TO, SAMPLED_DOTS = 2_000, 600
ALL_ROWS_UP_TO, FEWEST_SAMPLED = 400, 250
MOST_CACHED, MOST_SHARED = 64, 256
"""Cards and other results kept on one visitor's study, and on one that a whole class looks at."""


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

    @property
    def selection(self) -> tuple[tuple[str, ...] | None, bool, tuple[str, ...], tuple[int, ...]]:
        """Those that decide the matrix, in the order in which `datasets.select` takes them."""
        return self.features, self.fill, self.log, self.aside


@dataclass(frozen=True, eq=False)
class Study:
    origin: Origin
    choices: Choices
    data: Dataset
    result: Analysis
    memory: dict[Hashable, Any] = field(default_factory=dict)

    @property
    def rows(self) -> int:
        return len(self.data.matrix)

    @property
    def columns(self) -> int:
        return len(self.data.features)

    @property
    def components(self) -> int:
        return len(self.result.eigenvalues)

    @property
    def prepared(self) -> str:
        """What step 2 did to the columns, in a word."""
        return "standardized" if self.result.scale else "centred"

    @property
    def summary(self) -> str:
        total = len(self.data.table)
        rows = f"{self.rows:,} of {total:,} rows" if self.rows < total else f"{total:,} rows"
        aside, logged = len(self.data.aside), len(self.data.logged)
        return (
            rows
            + f" ({aside:,} set aside)" * bool(aside)
            + f", {text.counted(self.columns, 'feature')}"
            + f" ({logged:,} as log₁₀)" * bool(logged)
        )

    def name(self, column: int) -> str:
        """A feature's name, ready for a sentence."""
        return text.name(self.names[column])

    def row_names(self, rows: Sequence[int] | Positions) -> list[str]:
        """The row's number in the table, after its name if it has one. Not yet made safe."""
        return self.names_in_table(self.data.rows[np.asarray(rows, dtype=np.intp)])

    def names_in_table(self, places: Positions) -> list[str]:
        """`row_names` by position in the whole table, so for rows that are not analysed too."""
        column = self.data.source.row_name
        if column is None:
            return [f"row {place + 1}" for place in places.tolist()]
        names = as_text(self.data.table[column].iloc[places])
        return [f"{name} (row {at + 1})" for name, at in zip(names, places.tolist(), strict=True)]

    def short_names(self, places: Positions) -> list[str]:
        """The name alone, by position in the table; none at all if the rows have no names."""
        column = self.data.source.row_name
        return [] if column is None else as_text(self.data.table[column].iloc[places])

    def row_labels(self, rows: Sequence[int] | Positions) -> list[str]:
        """The same, ready for a sentence."""
        return [text.name(name) for name in self.row_names(rows)]

    def row_name(self, row: int) -> str:
        return self.row_labels([row])[0]

    def drawn_rows(self, *shown: Array, panels: int = 1) -> DrawnRows:
        """The rows to draw: all, or a sample that keeps the extremes of the `shown` columns."""
        if self.rows <= max(ALL_DOTS_UP_TO // panels, ALL_ROWS_UP_TO):
            rows = np.arange(self.rows)
        else:
            keep = np.concatenate([self._score_extremes, *map(sampling.extremes, shown)])
            rows = sampling.sample_rows(
                self.rows, max(SAMPLED_DOTS // panels, FEWEST_SAMPLED), keep
            )
        groups = [] if self.grouping is None else self.grouping.among(rows)
        names = [text.for_chart(name, 60) for name in self.row_names(rows)]
        places = self.data.rows[rows]
        labels = [text.shorten(name, 22) for name in self.short_names(places)]
        return DrawnRows(rows, names, groups, labels, places + 1)

    def prominent(self, count: int) -> list[int]:
        """The columns that weigh most in the first two components, in the table's order."""
        strength = interpretation.weight_in_plane(self.result)
        return sorted(sampling.largest(strength, count).tolist())

    @cached_property
    def names(self) -> list[str]:
        """The features' names, as sentences and charts use them. Not yet made safe."""
        features, logged = self.data.features, self.data.logged
        return [
            f"log₁₀({'1 + ' * logged[feature]}{name})" if feature in logged else name
            for feature, name in zip(features, text.distinguishing(features), strict=True)
        ]

    @cached_property
    def titles(self) -> dict[str, str]:
        """`names`, by feature."""
        return dict(zip(self.data.features, self.names, strict=True))

    @cached_property
    def aside_standardized(self) -> Array:
        """The rows that are set aside, after step 2 with the other rows' means and spreads."""
        return (self.data.aside - self.result.mean) / self.result.unit

    @cached_property
    def aside_scores(self) -> Array:
        if not len(self.data.aside):
            return np.empty((0, self.components))
        return self.result.project(self.data.aside)

    @cached_property
    def positions(self) -> dict[str, int]:
        return {feature: position for position, feature in enumerate(self.data.features)}

    @cached_property
    def _score_extremes(self) -> Positions:
        return sampling.extremes(self.result.scores[:, :2])

    @cached_property
    def grouping(self) -> Grouping | None:
        if self.choices.colour is None:
            return None
        # The rows set aside count too, or setting a group aside would recolour the others.
        every = np.concatenate([self.data.rows, self.data.aside_rows])
        order = np.argsort(every)
        found = group(self.data.table[self.choices.colour], every[order])
        return found._replace(codes=found.codes[order < self.rows])

    def with_scaling(self, scale: bool) -> Analysis:
        """For comparisons. With the other scaling, it has vectors and scores of two components."""
        return self.result if scale == self.result.scale else self._scaled_the_other_way

    @cached_property
    def _scaled_the_other_way(self) -> Analysis:
        return interpretation.with_other_scaling(self.data.matrix, self.result)


Arguments = ParamSpec("Arguments")
Made = TypeVar("Made")


def cached_on_study(
    make: Callable[Concatenate[Study, Arguments], Made],
) -> Callable[Concatenate[Study, Arguments], Made]:
    """Keep a function's recent results on the study, so that they go when the study goes."""

    @wraps(make)
    def recall(study: Study, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Made:
        key = (make, language.current(), args, tuple(kwargs.items()))
        made = study.memory.get(key)
        if made is None:
            made = make(study, *args, **kwargs)
            room = MOST_SHARED if study.origin.public else MOST_CACHED
            # Visitors share public studies across threads: copy the keys, and allow a lost race.
            for stalest in list(study.memory)[:-room]:
                study.memory.pop(stalest, None)
        # To the back of the queue, so that what everybody asks for outlasts one visitor's whims.
        study.memory.pop(key, None)
        study.memory[key] = made
        return cast(Made, made)

    return recall
