"""Where data comes from: a sample, the teacher's file, an upload or the playground."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

import pandas as pd

from datasets import SAMPLES, Source, from_frame
from pca_core import Array

from ..writing import palette
from ..writing.catalogues import ENGLISH, current
from ..writing.language import N_, _
from . import class_file
from .settings import CLASS_FILE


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


def from_file(source: Source, *, public: bool = False) -> Origin:
    """A file, coloured by its best label column if that has few enough groups to tell apart."""
    if source.reading.as_matrix:  # it is first analysed as it was given
        correlations = bool((source.numbers.diagonal() == 1).all())
        return Origin(source.name, source, scale=correlations, public=public)
    colour = next(iter(source.labels), None)
    most = min(len(palette.GROUPS), len(source.table) - 1)  # a name for each row makes no groups
    if colour is not None and source.table[colour].nunique() > most:
        colour = None
    return Origin(source.name, source, colour=colour, public=public)


def from_points(x: Array, y: Array, groups: Sequence[str], scale: bool) -> Origin:
    """The playground's. `groups` is empty if they are all of one."""
    source = from_frame(pd.DataFrame({"x": x, "y": y}), N_("Playground points"))
    colour = N_("group") if groups else None
    if colour:
        source = replace(source, table=source.table.assign(group=list(groups)), labels=[colour])
    return Origin(source.name, source, scale, colour, ours=True)


def public_titles() -> dict[str, str]:
    """The samples on offer; the first is the default."""
    file = class_file.offered()
    first = {CLASS_FILE: _("Class file: {name}", name=file.source.name)} if file else {}
    return first | {key: _(sample.title) for key, sample in SAMPLES.items()}


@cache
def public(key: str) -> Origin:
    file = class_file.offered()
    if key == CLASS_FILE and file:
        return replace(file.origin or from_file(file.source), public=True)
    sample = SAMPLES[key]
    return Origin(
        sample.title,
        sample.read(),
        sample.scale,
        sample.colour,
        sample.reason,
        sample.credit,
        public=True,
        ours=True,
    )
