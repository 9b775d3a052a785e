"""A visitor's file, and how far it has come towards being analysed."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

import datasets


@dataclass(frozen=True, eq=False)
class Upload:
    name: str
    content: bytes
    options: dict[str, Any] = field(default_factory=dict)
    """The reader's guesses that the visitor has overruled."""
    features: tuple[str, ...] | None = None
    fill: bool = False
    source: datasets.Source | None = None
    error: str = ""
    fixable: bool = False
    """Whether some option could cure the error."""
    sheets: tuple[str, ...] = ()
    """Of a workbook that could not be read."""

    def reread(self, **overruled: Any) -> "Upload":
        options = self.options | overruled
        if "sheet" in overruled:
            options = overruled  # what was true of one sheet says nothing of the next
        return Upload(self.name, self.content, options)

    def reselect(self, **choice: Any) -> "Upload":
        return replace(self, error="", **choice)

    def read(self, progress: Callable[[float, str], None]) -> datasets.Source:
        return self.source or datasets.read(
            self.content, self.name, progress=progress, **self.options
        )

    def failed(self, error: datasets.DataError) -> "Upload":
        fixable = error.option is not None or bool(self.options) or self.source is not None
        sheets = datasets.sheet_names(self.content) if fixable and not self.source else []
        return replace(self, error=str(error), fixable=fixable, sheets=tuple(sheets))
