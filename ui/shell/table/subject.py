"""The table that the screen is about: a file that is not yet in use, or else the data on show."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import datasets

from ...lesson.controls import Control
from ...markup import control_html
from ...model import class_file
from ...model.settings import CLASS_FILE, UPLOAD
from ...visit import uploads
from ...visit.saved.saving import keywords
from ...visit.uploads import Outcome, Upload
from ...visit.visitor import Visitor
from ...writing.reading import said
from .. import buttons, state


@dataclass(frozen=True)
class Subject:
    visitor: Visitor
    file: Upload | None
    """None if it cannot be read again, as a sample cannot."""
    source: datasets.Source | None
    outcome: Outcome | None
    choices: Mapping[str, Any]
    word: Callable[[str], str] = str
    """See `Origin.word`."""

    @property
    def features(self) -> list[str]:
        """As they were chosen, even if they cannot be analysed."""
        chosen = self.choices.get("features")
        return list(
            self.source.default_features if chosen is None and self.source else chosen or ()
        )

    def amend(self, keywords: Mapping[str, Any]) -> None:
        """`keywords` are those of `datasets.load`, and "colour"."""
        reading, choices = uploads.split(keywords)
        if self.file and (reading or self.file is self.visitor.attempt):
            self.visitor.attempt = self.file.amended(keywords)
        else:
            self.visitor.change(**choices)

    def allows(self, keywords: Mapping[str, Any]) -> bool:
        return bool(self.file or not uploads.split(keywords)[0])

    def button(
        self, name: str, label: str, keywords: Mapping[str, Any], kind: str = "small"
    ) -> str:
        act = partial(self.amend, keywords)
        return (
            buttons.named(name, said(label, word=self.word), act, kind)
            if self.allows(keywords)
            else ""
        )

    def control(self, control: Control, act: Callable[[Any], object] | None = None) -> str:
        """One whose changes are keywords, unless `act` is to have them."""

        def apply(text: str) -> None:
            try:
                changes = control_html.changes(control, text)
            except ValueError as error:
                self.visitor.notices = [str(error)]
            else:
                (act or self.amend)(changes)

        state.action(f"control:{control.key}", apply)
        return control_html.control_html(control)


def waiting(visitor: Visitor, attempt: Upload) -> Subject:
    return Subject(visitor, attempt, attempt.source, attempt.outcome, attempt.choices)


def in_use(visitor: Visitor) -> Subject:
    data, settings = visitor.study.data, visitor.settings
    file = visitor.upload if settings.sample == UPLOAD else None
    offered = class_file.offered()
    # Reading the class file another way makes it an upload, which must not replace a real one.
    if settings.sample == CLASS_FILE and offered:
        free = visitor.upload is None or visitor.upload.content is offered.content
        again = Upload(data.source.name, offered.content, keywords(data.source), source=data.source)
        file = again if free else None
    choices = {
        name: getattr(settings, name) for name in ("features", "fill", "log", "changes", "colour")
    }
    file = file and replace(file.confirmed(), choices=choices)
    return Subject(visitor, file, data.source, Outcome.of(data), choices, visitor.study.origin.word)
