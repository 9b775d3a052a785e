"""What a published lesson gives away of its data: no more than it needs, and all of it listed."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd

from datasets import Source
from pca_core.sampling import Positions

from ..model.study import Study
from ..writing.blocks import Table
from ..writing.text import counted, listing, name, shorten

HIDDEN = "(hidden)"
MANY_ROWS, LONGEST_NAME = 500, 30
"""Thousands of long names would take a file past 4 MB."""
MENTION = re.compile(r"\brow ([1-9][0-9]{0,8})\b")


@dataclass(frozen=True, eq=False)
class Published(Study):
    """A study that notes each row that a card draws or mentions, since all are named here."""

    shown: set[int] = field(default_factory=set)
    """Positions in the file's table."""
    hidden: int = 0
    """How many columns have had their cells taken out."""

    def names_in_table(self, places: Positions) -> list[str]:
        self.shown.update(places.tolist())
        return super().names_in_table(places)

    def short_names(self, places: Positions) -> list[str]:
        self.shown.update(places.tolist())
        return super().short_names(places)

    def note_mentions(self, texts: Iterable[str]) -> None:
        """A card may draw a study of its own making, such as the one before rows were set aside."""
        numbers = {int(number) for text in texts for number in MENTION.findall(text)}
        self.shown.update(number - 1 for number in numbers if number <= len(self.data.table))

    def note_tables(self, blocks: Iterable[object]) -> None:
        """A stretch of the table as it was read gives its rows by number alone."""
        for table in blocks:
            if isinstance(table, Table) and table.header[0] == "row":
                numbers = (row[0].replace(",", "") for row in table.rows)
                self.shown.update(int(number) - 1 for number in numbers if number.isdecimal())


def published(study: Study) -> Published:
    """A fresh study, without the cells of the columns that the lesson has no use for."""
    source, colour = study.data.source, study.choices.colour
    used = {*study.data.features, source.row_name, colour}
    # A sample with a credit is public already.
    unused = [] if study.origin.credit else [c for c in source.table.columns if c not in used]
    source = _reduced(source, unused)
    origin = replace(study.origin, source=source, public=False)
    # A long sum is written out with its first three terms and its last.
    in_sums = {*study.data.rows[:3].tolist(), int(study.data.rows[-1])}
    return Published(origin, study.choices, shown=in_sums, hidden=len(unused))


def _reduced(source: Source, columns: list[str]) -> Source:
    """With these columns' cells hidden, and with short names if there are many."""
    blank = pd.Categorical.from_codes(np.zeros(len(source.table), np.int8), pd.Index([HIDDEN]))
    hidden = pd.DataFrame(dict.fromkeys(columns, blank), source.table.index, copy=False)
    table = pd.concat([source.table.drop(columns=columns), hidden], axis=1)[source.table.columns]
    if source.row_name and len(table) > MANY_ROWS and table[source.row_name].dtype == "str":
        names = table[source.row_name]
        long = names[names.str.len() > LONGEST_NAME]
        table.loc[long.index, source.row_name] = [shorten(text, LONGEST_NAME) for text in long]
    labels = [label for label in source.labels if label not in hidden]
    return replace(source, table=table, labels=labels)


def of_each_row(study: Study) -> str:
    """What can be read from the file about a row that is in it."""
    parts = ["its values in the analysed columns"]
    if naming := study.data.source.row_name:
        parts.append(f"its name from {name(naming)}")
    if study.choices.colour and study.choices.colour != naming:
        parts.append(f"its group from {name(study.choices.colour)}")
    return listing(parts)


def statement(study: Published) -> list[str]:
    """For when every card has been made."""
    total, count = len(study.data.table), len(study.shown)
    which = f"all {total:,} rows" if count == total else f"{count:,} of the {total:,} rows"
    details = of_each_row(study)
    if study.origin.credit:
        details = "any of its values"
    return [
        f"This file contains **{which}** of {name(study.origin.title, 80)}. For each of them, "
        f"anyone who has the file may be able to read or work out {details}.",
        "It also contains the names of the columns, summaries of all the analysed rows (such as "
        "means, histograms, correlations and weights), and the receipt of how the data was read, "
        "which may quote a few cells.",
        f"The cells of {counted(study.hidden, 'other column')} are not in it, and show as {HIDDEN}."
        if study.hidden
        else "",
    ]
