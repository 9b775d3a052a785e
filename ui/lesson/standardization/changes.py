"""Steps 1 and 2 when the changes from row to row are analysed, in place of the values."""

import numpy as np

from pca_core import Array

from ...figures.curves import over_time
from ...model import dated_rows
from ...model.study import Study, cached_on_study
from ...model.view import View
from ...writing import palette, text
from ...writing.blocks import Block, Table, Working
from ...writing.language import _, ngettext
from ...writing.numerals import aligned, count, factor, number
from ..card import Card, Formula
from ..controls import Control, Switch, setting
from ..plotting import tracks

TABLE_ROWS, TABLE_COLUMNS = 12, 40


def switch(study: Study, view: View) -> list[Control]:
    on = study.choices.changes
    if not on and dated_rows.dates(study) is None:
        return []
    return [Switch("changes", _("Changes from row to row"), on, setting("changes"))]


def what_is_analysed(study: Study) -> str:
    return text.sentences(
        ngettext(
            "We will work with {count} **change from row to row**, in {features} features.",
            "We will work with {count} **changes from row to row**, in {features} features.",
            study.rows,
            features=study.columns,
        ),
        _(
            "From here on, a row means its values minus those of the row before it, and Δ in a "
            "column's name reminds you of that."
        ),
    )


def table(study: Study, row: int) -> Table:
    """The stretch of the changes that holds a row."""
    start = row - row % TABLE_ROWS
    part = study.data.matrix[start : start + TABLE_ROWS, :TABLE_COLUMNS]
    places, naming = study.data.rows[start : start + TABLE_ROWS], study.data.source.row_name
    header, columns = [_("row")], [[count(place + 1) for place in places.tolist()]]
    if naming:
        header.append(text.name(study.origin.word(naming), 30))
        columns.append([text.name(name, 30) for name in study.short_names(places)])
    header += [text.name(name, 30) for name in study.names[:TABLE_COLUMNS]]
    columns += [aligned(values) for values in part.T.tolist()]
    caption = _(
        "These are changes {first} to {last} of {count}. Each has the number of its later row.",
        first=start + 1,
        last=start + len(part),
        count=study.rows,
    )
    return Table(caption, header, list(zip(*columns, strict=True)))


@cached_on_study
def card(study: Study) -> Card:
    data = study.data
    values = data.source.numbers[:, data.source.numeric.index(data.features[0])]
    column = text.name(study.origin.word(data.features[0]), 30)
    panels = [
        tracks.track(study, _("as measured"), values[data.rows], palette.POINT),
        tracks.track(
            study, text.for_chart(study.names[0], 20), data.matrix[:, 0], palette.POSITIVE
        ),
    ]
    description = _("Two line charts of one column: its values, and under them its changes.")
    logged = _(
        "The logarithms are taken first. A change in a logarithm measures growth in proportion, "
        "and for a price it is called a **log return**."
    )
    return Card(
        question=_("What if we analyse the changes?"),
        pictures=[over_time(description, panels, dated_rows.course(study) is not None, True)],
        before=[
            _(
                "Columns that drift over time can look correlated even if they have nothing to do "
                "with each other. Their changes show whether they really move together."
            )
        ],
        finding=what_is_analysed(study),
        after=[logged if data.logged else ""],
        caption=text.sentences(
            _("The values of {column}, and under them its changes.", column=column),
            tracks.thinning_note(study),
        ),
        formula=Formula(
            r"\Delta x_i = x_i - x_{i-1}",
            _(
                "x is one column, after its logarithm if it has one, and i counts the rows from "
                "the earliest. The first row has no row before it, so it has no change."
            ),
        ),
        arithmetic=_arithmetic(study, values, column),
    )


def _arithmetic(study: Study, values: Array, column: str) -> list[Block]:
    data = study.data
    ends = np.column_stack([data.rows, data.earlier(data.rows)])
    row = int(np.argmin(np.isnan(values[ends]).any(axis=1)))  # the first that was not filled in
    later, earlier = (number(value, 10) for value in values[ends[row]])
    if (added := data.logged.get(data.features[0])) is not None:
        later, earlier = (f"log₁₀({'1 + ' * added}{value})" for value in (later, earlier))
    end, start = map(text.name, study.names_in_table(ends[row]))
    return [
        _(
            "Here is the change in {column} from {start} to {end}.",
            column=column,
            start=start,
            end=end,
        ),
        Working([f"{later} − {factor(earlier)} = **{number(data.matrix[row, 0])}**"]),
    ]
