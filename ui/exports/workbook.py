"""All the results at full precision in one workbook, after a tab that says what they are."""

import pandas as pd
import pyarrow as pa

from ..lesson import results
from ..lesson.results.sheet import Sheet
from ..model.study import Study
from ..model.view import View
from ..writing.language import _
from ..writing.reading import said
from ..writing.text import plain
from . import xlsx
from .results import Results

NAME = "pca-results.xlsx"


def workbook(rows: Results) -> bytes:
    study, view = rows.study, rows.view
    sheets = [sheet for one in results.sections(study, view) for sheet in one.sheets(study, view)]
    return xlsx.write([_about(study, view, sheets), *(_tab(sheet, rows) for sheet in sheets)])


def _about(study: Study, view: View, sheets: list[Sheet]) -> xlsx.Tab:
    lines = [
        (_("Data"), study.origin.title),
        *([(_("Source"), _(study.origin.credit))] if study.origin.credit else []),
        (_("Methods"), plain(results.methods(study, view))),
        *((sheet.title, plain(sheet.caption)) for sheet in sheets),
        *(
            (_("How the table was read"), said(note, word=study.origin.word))
            for note in study.data.notes
        ),
    ]
    columns = [pa.array(column) for column in zip(*lines, strict=True)]
    return xlsx.Tab(_("About"), pa.table(columns, names=[_("Subject"), _("Description")]), True)


def _tab(sheet: Sheet, rows: Results) -> xlsx.Tab:
    values = [column.values for column in sheet.columns]
    if sheet.names is None:
        headings = [str(heading) for heading in rows.labels.columns]
        labels = [_label(column) for heading, column in rows.labels.items()]
        analysed = len(rows.data.rows)
        values = [rows.together(one[:analysed], one[analysed:]) for one in values]
    else:
        headings, labels = [sheet.corner], [pa.array(sheet.names, pa.string())]
    headings += [plain(column.heading) for column in sheet.columns]
    return xlsx.Tab(sheet.title, pa.table([*labels, *map(pa.array, values)], names=headings))


def _label(column: pd.Series) -> pa.Array:
    """A spreadsheet keeps 15 digits of a number, so a longer identifier goes in as text."""
    if column.dtype.kind == "f" or (column.dtype.kind in "iu" and column.abs().max() < 10**15):
        return pa.array(column)
    return pa.array(column.astype("str")).cast(pa.string())
