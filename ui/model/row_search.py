"""Finding rows of a study by what a person types or chooses. Rows are counted from 1."""

from typing import NamedTuple

import pandas as pd

from pca_core.sampling import Positions

from ..writing.language import _, current
from ..writing.text import labelled
from .drawn_rows import as_text
from .study import Study, cached_on_study

MOST_GROUPS, MOST_GROUP_COLUMNS = 50, 6


def rows_called(study: Study, typed: str) -> Positions:
    """The analysed rows with this name, or else this number, or else this in their name."""
    wanted, column = " ".join(typed.split()).casefold(), study.data.source.row_name
    numbers = study.data.rows + 1
    by_number = numbers[:0]
    # A row may be typed as the page writes it, which is "第 7 行" in Chinese.
    before, _number, after = _("row {number}").casefold().partition("{number}")
    digits = wanted.removeprefix(before.strip()).removesuffix(after.strip())
    digits = "".join(digits.replace(current().thousands, "").split())
    if digits.isdecimal() and len(digits) < 12:
        by_number = numbers[numbers == int(digits)]
    if column is None:
        return by_number
    names = _written(study, column).str.strip().str.casefold()
    exact = numbers[(names == wanted).to_numpy(bool)]
    if len(exact) or len(by_number):
        return exact if len(exact) else by_number
    return numbers[names.str.contains(wanted, regex=False).to_numpy(bool)]


class RowGroup(NamedTuple):
    title: str
    numbers: Positions


@cached_on_study
def groups(study: Study) -> dict[str, RowGroup]:
    """The analysed rows of each group, under a key of its column and value: "species=Gentoo"."""
    source, word, found = study.data.source, study.origin.word, {}
    columns = dict.fromkeys([study.choices.colour, *source.labels[:MOST_GROUP_COLUMNS]])
    for column in filter(None, columns):
        codes, values = pd.factorize(source.table[column].iloc[study.data.rows])
        if column != source.row_name and len(values) <= MOST_GROUPS:
            for value, code in sorted((b, a) for a, b in enumerate(as_text(pd.Series(values)))):
                title = labelled(word(column), word(value))
                found[f"{column}={value}"] = RowGroup(title, study.data.rows[codes == code] + 1)
    return found


def _written(study: Study, column: str) -> pd.Series:
    """As `Study.cells` writes them, which is slow, and needed only for numbers and samples."""
    cells = study.data.table[column].iloc[study.data.rows]
    if cells.dtype == "str" and not study.origin.ours:
        return cells.fillna("")
    return pd.Series(study.cells(column, study.data.rows), dtype="str")
