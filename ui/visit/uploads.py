"""A visitor's file, and how far it has come towards being analysed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import datasets

SELECTING = {"features": "features", "fill_gaps": "fill", "log": "log", "set_aside": "aside"}
"""The keywords of `datasets.load` that choose from a table already read, and their settings."""


@dataclass(frozen=True)
class Refusal:
    """A `DataError` without its traceback, which would keep all that was read in memory."""

    text: str
    option: str | None = None
    question: datasets.Question | None = None


@dataclass(frozen=True, eq=False)
class Upload:
    name: str
    content: bytes
    options: dict[str, Any] = field(default_factory=dict)
    """The reader's guesses that the visitor has overruled."""
    choices: dict[str, Any] = field(default_factory=dict)
    """Settings to begin with, for a file that the default ones cannot analyse."""
    source: datasets.Source | None = None
    refusal: Refusal | None = None
    sheets: tuple[str, ...] = ()
    """Of a workbook that could not be read."""

    def amended(self, keywords: Mapping[str, Any]) -> "Upload":
        """The same file, to be tried again with more of the keywords of `datasets.load`."""
        reading, choices = split(keywords)
        if not reading:
            return replace(self, choices=self.choices | choices, refusal=None)
        # What was true of one sheet says nothing of the next.
        options = reading if "sheet" in reading else self.options | reading
        given = {name: value for name, value in options.items() if value is not None}
        return Upload(self.name, self.content, given, choices)

    def refused(self, error: datasets.DataError) -> "Upload":
        curable = error.option or error.question or self.options or self.source
        if not curable:
            return Upload(self.name, b"", refusal=Refusal(str(error)))
        sheets = () if self.source else tuple(datasets.sheet_names(self.content))
        refusal = Refusal(str(error), error.option, error.question)
        return replace(self, refusal=refusal, sheets=sheets)


def split(keywords: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """Keywords of `datasets.load`, as options for reading and as changes to the settings."""
    reading = {name: value for name, value in keywords.items() if name not in SELECTING}
    choices = {
        SELECTING[name]: tuple(value) if isinstance(value, list) else value
        for name, value in keywords.items()
        if name in SELECTING
    }
    return reading, choices
