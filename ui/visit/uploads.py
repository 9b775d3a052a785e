"""A visitor's file, and how far it has come towards being analysed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import datasets
from datasets.options import COLUMN_LISTS
from datasets.records import Positions

SELECTING = {
    "features": "features",
    "fill_gaps": "fill",
    "log": "log",
    "set_aside": "aside",
    "changes": "changes",
}
"""The keywords of `datasets.load` that choose from a table already read, and their settings."""
SETTINGS = SELECTING | {"colour": "colour"}
OF_THE_WHOLE_FILE = ("sheet", "encoding", "separator", "decimal", "header_row", "skip_hidden")


class Refusal(NamedTuple):
    """A `DataError` without its traceback, which would keep all that was read in memory."""

    text: str
    option: str | None = None
    question: datasets.Question | None = None


class Outcome(NamedTuple):
    """What would be analysed, without the matrix."""

    features: list[str]
    rows: Positions
    receipt: list[datasets.Note]

    @classmethod
    def of(cls, data: datasets.Dataset) -> "Outcome":
        return cls(data.features, data.rows, data.receipt)


@dataclass(frozen=True, eq=False)
class Upload:
    name: str
    content: bytes
    options: dict[str, Any] = field(default_factory=dict)
    """The reader's guesses that the visitor has overruled, and the doubts they have answered."""
    choices: dict[str, Any] = field(default_factory=dict)
    """Settings to begin with."""
    by_hand: Mapping[str, bool] = field(default_factory=dict)
    """The columns that were made features, or left out, before the file was read again."""
    source: datasets.Source | None = None
    refusal: Refusal | None = None
    sheets: tuple[str, ...] = ()
    """Of a workbook that could not be read."""
    asking: bool = False
    """Whether it waits for the visitor to say that this is their table."""
    outcome: Outcome | None = None
    accepted: frozenset[str] = frozenset()
    """The doubts that they have seen."""

    @property
    def stopped(self) -> bool:
        """Whether nothing more happens to it until the visitor acts."""
        return bool(self.refusal or self.outcome)

    def amended(self, keywords: Mapping[str, Any]) -> "Upload":
        """The same file, to be tried again with more of the keywords of `datasets.load`."""
        reading, choices = split(keywords)
        if not reading:
            return replace(self, choices=self.choices | choices, refusal=None, outcome=None)
        if reading.keys() & {"sheet", "transpose", "as_matrix"}:
            # What was true of one table's rows and columns says nothing of the next.
            kept = {} if "sheet" in reading else self.options
            options = {name: kept[name] for name in OF_THE_WHOLE_FILE if name in kept} | reading
            return Upload(self.name, self.content, _given(options), asking=self.asking)
        options = _given(self.options | reading)
        by_hand = self._by_hand(options) if "features" not in choices else {}
        choices = self.choices | {"features": None} | choices
        return Upload(
            self.name,
            self.content,
            options,
            choices,
            by_hand,
            asking=self.asking,
            accepted=self.accepted,
        )

    def _by_hand(self, options: Mapping[str, Any]) -> Mapping[str, bool]:
        """All but the columns about which the new `options` have something to say."""
        if self.source is None or (features := self.choices.get("features")) is None:
            return self.by_hand if self.source is None else {}
        chosen = set(features)
        changed = chosen.symmetric_difference(self.source.default_features)
        for option in COLUMN_LISTS:
            changed -= set(options.get(option, ())) ^ set(self.options.get(option, ()))
        return {name: name in chosen for name in changed}

    def confirmed(self) -> "Upload":
        seen = {question.text for question in self.source.questions} if self.source else set()
        return replace(self, asking=False, outcome=None, accepted=self.accepted | seen)

    def refused(self, error: datasets.DataError) -> "Upload":
        if not (error.option or error.question or self.options or self.source):
            return Upload(self.name, b"", refusal=Refusal(error.text))
        sheets = () if self.source else tuple(datasets.sheet_names(self.content))
        refusal = Refusal(error.text, error.option, error.question)
        asking = self.asking or self.source is not None
        return replace(self, refusal=refusal, sheets=sheets, asking=asking)


def split(keywords: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """Keywords of `datasets.load`, as options for reading and as changes to the settings."""
    reading = {name: value for name, value in keywords.items() if name not in SETTINGS}
    choices = {
        SETTINGS[name]: tuple(value) if isinstance(value, list) else value
        for name, value in keywords.items()
        if name in SETTINGS
    }
    return reading, choices


def _given(options: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}
