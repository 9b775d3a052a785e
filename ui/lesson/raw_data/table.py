"""The table that everything starts from."""

from ...model.drawn_rows import as_text
from ...model.study import Study, cached_on_study
from ...writing.blocks import Table
from ...writing.language import N_, _
from ...writing.numerals import count
from ...writing.text import name, sentences
from ..card import Card, Formula
from ..scene import Scene
from ..standardization import changes

TABLE_ROWS, TABLE_COLUMNS = 12, 40


@cached_on_study
def table(study: Study, row: int) -> Table:
    """The part of the table that holds a row."""
    if study.choices.changes:
        return changes.table(study, row)
    whole, place = study.data.table, int(study.data.rows[row])
    start = place - place % TABLE_ROWS
    part = whole.iloc[start : start + TABLE_ROWS, :TABLE_COLUMNS]
    columns = [as_text(part[column], "", study.origin.word) for column in part.columns]
    rows = [
        [count(start + offset + 1), *(name(cell, 30) for cell in cells)]
        for offset, cells in enumerate(zip(*columns, strict=True))
    ]
    some_rows = _(
        "These are rows {first} to {last} of {count}.",
        first=start + 1,
        last=start + len(part),
        count=len(whole),
    )
    some_columns = _(
        "These are the first {shown} of {count} columns.", shown=TABLE_COLUMNS, count=whole.shape[1]
    )
    caption = sentences(
        study.origin.reason and _(study.origin.reason),
        some_rows if len(part) < len(whole) else "",
        some_columns if whole.shape[1] > TABLE_COLUMNS else "",
    )
    header = [_("row"), *(name(study.origin.word(column), 30) for column in part.columns)]
    return Table(caption or _("This is the table as it was read."), header, rows)


@cached_on_study
def data(study: Study, row: int) -> Card:
    if not study.has_rows:
        return _given_matrix(study)
    rows, columns = study.data.table.shape
    sizes = {"rows": study.rows, "all": rows, "features": study.columns}
    if study.choices.changes:
        size = changes.what_is_analysed(study)
    elif study.rows < rows:
        size = _(
            "We will work with {rows} of the {all} rows, and with {features} features.", **sizes
        )
    else:
        size = _("We will work with {rows} rows and {features} features.", **sizes)
    others = _("The other columns are not in the calculation.")
    return Card(
        question=_("What does PCA start from?"),
        pictures=[table(study, row)],
        before=[
            _(
                "PCA starts from a table. Each row is one thing that was measured, and is called "
                "an **observation**. Each column of numbers that we analyse is a **feature**."
            )
        ],
        finding=sentences(size, others if columns > study.columns else ""),
        onward=(
            _(
                "We begin with just two features, because we can draw two. Step 5 comes back to "
                "all of them."
            )
            if study.columns > 2
            else _("Patterns are easier to see in a picture, so next we draw the two features.")
        ),
        formula=Formula(
            r"X = \begin{pmatrix} x_{11} & \cdots & x_{1p} \\ \vdots & & \vdots \\"
            r" x_{n1} & \cdots & x_{np} \end{pmatrix}",
            _(
                "A table of numbers is also called a **matrix**. Ours is X, and it has "
                "n = {rows} rows and p = {features} columns.",
                **sizes,
            ),
        ),
    )


def _given_matrix(study: Study) -> Card:
    return Card(
        question=_("What does PCA start from?"),
        pictures=[table(study, 0)],
        finding=_("We will work with a matrix of {count} features.", count=study.columns),
        after=[
            _(
                "PCA usually starts from rows of measurements, and works this matrix out. From "
                "it we can find the components and their meaning, but no scores."
            )
        ],
    )


SCENE = Scene(
    "data",
    N_("The table"),
    lambda study, view: data(study, view.row),
    desk_work=True,
    needs_rows=False,
)
