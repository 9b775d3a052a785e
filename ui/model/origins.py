"""Where data comes from: a sample, the teacher's file, an upload or the playground."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import pandas as pd

from datasets import Source, from_frame
from pca_core import Array

from ..writing import palette
from ..writing.catalogues import ENGLISH, current
from ..writing.language import N_, _


@dataclass(frozen=True, eq=False)
class Origin:
    name: str
    source: Source
    scale: bool = True
    colour: str | None = None
    reason: str = ""
    credit: str = ""
    public: bool = False
    """Whether every visitor may see it, and so share the work done on it."""
    ours: bool = False
    """Whether its words are the app's own. They are translated only when they are shown, so that
    links, results and a class's answers are the same in every language."""

    @property
    def title(self) -> str:
        return _(self.name) if self.ours else self.name

    def word(self, text: str) -> str:
        """A column's name or a cell, as the visitor reads it."""
        if not self.ours or current() is ENGLISH:
            return text
        words, number = numbered(text)
        return _(words, number=number) if number else _(words)


def numbered(text: str) -> tuple[str, str]:
    """Names such as "pixel 3-4" need one translation for all: "pixel {number}"."""
    found = re.fullmatch(r"(.+ )(\d[\d-]*)", text)
    return (found[1] + "{number}", found[2]) if found else (text, "")


def from_file(source: Source) -> Origin:
    """A file, coloured by its best label column if that has few enough groups to tell apart."""
    if source.reading.as_matrix:  # it is first analysed as it was given
        correlations = bool((source.numbers.diagonal() == 1).all())
        return Origin(source.name, source, scale=correlations)
    colour = next(iter(source.labels), None)
    most = min(len(palette.GROUPS), len(source.table) - 1)  # a name for each row makes no groups
    if colour is not None and source.table[colour].nunique() > most:
        colour = None
    return Origin(source.name, source, colour=colour)


def from_points(x: Array, y: Array, groups: Sequence[str], scale: bool) -> Origin:
    """The playground's. `groups` is empty if they are all of one."""
    source = from_frame(pd.DataFrame({"x": x, "y": y}), N_("Playground points"))
    colour = N_("group") if groups else None
    if colour:
        source = replace(source, table=source.table.assign(group=list(groups)), labels=[colour])
    return Origin(source.name, source, scale, colour, ours=True)
