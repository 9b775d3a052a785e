"""What a published lesson gives away of its data, in sentences for the teacher and the readers."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from datasets import Sentence
from pca_core.sampling import Positions

from ..model.study import ALL_DOTS_UP_TO, Study
from ..writing.blocks import Table
from ..writing.language import _, ngettext
from ..writing.reading import said
from ..writing.text import name, sentences, some
from . import withholding


@dataclass(frozen=True, eq=False)
class Published(Study):
    """A study that notes each row that a card draws or mentions, since all are named here."""

    named: bool = False
    """Whether the teacher asked for the names of the rows and groups."""
    shown: set[int] = field(default_factory=set)
    """Positions in the file's table."""

    def names_in_table(self, places: Positions) -> list[str]:
        self._note(places)
        return super().names_in_table(places)

    def short_names(self, places: Positions) -> list[str]:
        self._note(places)
        return super().short_names(places)

    def _note(self, places: Positions) -> None:
        self.shown.update(places.tolist())
        if self.data.order is not None:  # a row and its change give away the row before
            self.shown.update(
                self.data.earlier(np.intersect1d(places, self.data.order[1:])).tolist()
            )

    def note_tables(self, blocks: Iterable[object]) -> None:
        """A stretch of the table as it was read gives its rows by number alone."""
        for table in blocks:
            if isinstance(table, Table) and table.header[0] == _("row"):
                numbers = (re.sub(r"[\s,.]", "", row[0]) for row in table.rows)
                self.shown.update(int(number) - 1 for number in numbers if number.isdecimal())


def published(study: Study, names: bool) -> Published:
    reduced = withholding.reduced(study, names)
    # A long sum is written out with its first three terms and its last.
    in_sums = {*study.data.rows[:3].tolist(), int(study.data.rows[-1])}
    return Published(reduced.origin, reduced.choices, names, in_sums)


def receipt(whole: Study, study: Published) -> list[str]:
    """How the table was read. It quotes no cell, since the cell may be one that was withheld."""
    if whole.origin.credit:
        return [said(note, word=whole.origin.word) for note in whole.data.notes]
    notes, columns = [*whole.origin.source.notes, *study.data.notes], {*study.data.table}
    # Only a Sentence knows which of its words come from the file.
    return [said(note, only=columns) for note in notes if isinstance(note, Sentence)]


def forecast(whole: Study, names: bool) -> list[str]:
    """`statement`, before the file is made and its rows can be counted."""
    study, total = published(whole, names), len(whole.data.table)
    if total <= ALL_DOTS_UP_TO:
        rows = _("The file will contain the rows of your table.")
    else:
        rows = _("The file will contain a sample of your rows, and its last page lists which.")
    return [*_paragraphs(rows, whole, study), caution(study)]


def caution(study: Published) -> str:
    """For the teacher alone, since in the file it would tell the readers how."""
    if study.named or study.origin.credit:
        return ""
    return _("The rows keep their order, so someone who has your list could still match them.")


def statement(whole: Study, study: Published) -> list[str]:
    """For when every card has been made."""
    total, count = len(study.data.table), len(study.shown)
    if count == total:
        rows = ngettext(
            "This file contains **the {count} row** of the table.",
            "This file contains **all {count} rows** of the table.",
            total,
        )
    else:
        rows = ngettext(
            "This file contains **{some} of the {count} row** of the table.",
            "This file contains **{some} of the {count} rows** of the table.",
            total,
            some=count,
        )
    if whole.origin.credit:
        return [sentences(rows, _("The data is public."))]
    return _paragraphs(rows, whole, study)


def _paragraphs(rows: str, whole: Study, study: Published) -> list[str]:
    values = _(
        "Anyone who has the file can read or work out their values in {columns}.",
        columns=some(study.data.features),
    )
    dropped = whole.data.table.shape[1] - study.data.table.shape[1]
    others = ngettext(
        "{count} other column is left out completely.",
        "{count} other columns are left out completely.",
        dropped,
    )
    measured = [each for each in study.data.supplementary()[0] if each != study.choices.colour]
    correlated = _(
        "Of {columns} it holds only the heading and the correlations with the components.",
        columns=some(measured),
    )
    summaries = _(
        "It also holds summaries of all the analysed rows, such as means and histograms, and says "
        "how the table was read."
    )
    return [
        sentences(rows, values),
        _who(study),
        sentences(summaries, correlated if measured else "", others if dropped else ""),
    ]


def _who(study: Published) -> str:
    row_name, colour = study.data.source.row_name, study.choices.colour
    if row_name:
        rows = _("**Each row has its name** from {column}.", column=name(row_name))
    else:
        rows = _("**The rows have numbers and no names.**")
    if not colour or colour == row_name:
        groups = ""
    elif study.named:
        groups = _("Each row shows its group from {column} by name.", column=name(colour))
    else:
        groups = _("The groups from {column} are numbered too.", column=name(colour))
    title = _("The title is {title}.", title=name(study.origin.title, 80)) if study.named else ""
    return sentences(rows, groups, title)
