"""The part that a column plays, as radio buttons in its heading."""

import html
from typing import Any
from urllib.parse import quote, unquote

from datasets import Part, Source

from ...markup.tags import box, tag
from ...model.settings import UPLOAD
from ...writing.language import N_, _
from .. import state
from .subject import Subject

PARTS = {"feature": N_("Feature"), "group": N_("Group"), "name": N_("Name"), "out": N_("Left out")}
LISTS = {"feature": "as_numbers", "group": "labels", "name": "leave_out", "out": "leave_out"}


class Parts:
    def __init__(self, subject: Subject, source: Source) -> None:
        self.subject, self.source = subject, source
        self.features, self.numeric = set(subject.features), set(source.numeric)
        state.action("part", self._change)

    def of(self, column: str) -> str:
        if column in self.features:
            return "feature"
        if column == self.source.row_name:
            return "name"
        return "group" if column in self.source.labels else "out"

    def markup(self, column: str) -> str:
        now = self.of(column)
        offered = [part for part in PARTS if part == now or self._may_be(column, part)]
        if len(offered) == 1:
            return box("parts", tag("span", html.escape(_(PARTS[now]))))
        choices = "".join(self._choice(column, part) for part in offered)
        label = _("The part of {column}", column=self.subject.word(column))
        return tag("div", choices, kind="parts", role="radiogroup", aria_label=label)

    def _choice(self, column: str, part: str) -> str:
        radio = tag(
            "input",
            type="radio",
            name=f"part-{self.source.table.columns.get_loc(column)}",
            value=f"{part} {quote(column)}",
            checked=part == self.of(column),
            data_field="part",
        )
        return tag("label", radio + html.escape(_(PARTS[part])))

    def _may_be(self, column: str, part: str) -> bool:
        if self.source.reading.as_matrix:
            return column in self.numeric and part in ("feature", "out")
        held, rereadable = self.source.parts.get(column), self.subject.file is not None
        if part == "feature":
            forced = rereadable and held in (Part.MIXED, Part.UNITS)
            return forced or (column in self.numeric and held is not Part.CONSTANT)
        unchosen = "group" if column in self.source.labels else "out"
        return rereadable or (column in self.features and part == unchosen)

    def _change(self, reported: str) -> None:
        part, column = unquote(reported).split(" ", 1)
        if part in PARTS and column in self.source.table and part != self.of(column):
            self.subject.amend(self._keywords(column, part))

    def _keywords(self, column: str, part: str) -> dict[str, Any]:
        """Choosing among the numbers needs no new reading, and keeps a class on its own file."""
        source, subject = self.source, self.subject
        own = subject.visitor.attempt or subject.visitor.settings.sample == UPLOAD
        doubted = any(column in question.columns for question in source.questions)
        unchosen = (
            "group" if column in source.labels else "name" if column == source.row_name else "out"
        )
        if column in self.numeric and part in ("feature", unchosen) and not (own and doubted):
            chosen = self.features | {column} if part == "feature" else self.features - {column}
            ordered = [name for name in source.numeric if name in chosen]
            return {"features": None if ordered == source.default_features else ordered}
        keywords = source.options.moving([column], LISTS[part])
        if part == "name" or column == source.row_name:
            keywords["row_name"] = column if part == "name" else ""
        return keywords | ({"colour": column} if part == "group" else {})
