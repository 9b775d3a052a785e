"""Settle numbers such as 3,624, which read one way with a decimal point and one with a comma."""

from dataclasses import replace

import numpy as np

from ..errors import Answer
from ..records import Part
from ..wording import _
from .cells import NUMBER, QUANTITY, WORD, matches
from .spelling import COMMA, EITHER, POINT
from .table import SAMPLE, Table

LIST = r"^\d\d?(?:, ?\d\d?){2,}$"


def settle_decimals(table: Table) -> Table:
    """Go by the option, or else by each column's other numbers, or else by the file's."""
    grid, given = table.grid, table.options.decimal
    top = grid.forms[:100] & (POINT | COMMA | EITHER)
    if given != "," and (top == POINT).any() and not (grid.forms & COMMA).any():
        return table  # the common case
    forms = grid.forms & (POINT | COMMA | EITHER)
    if not forms.any():
        return table
    lists = _lists(table)
    mostly_numbers = np.asarray((grid.kinds >= QUANTITY).sum(axis=0) >= len(grid) / 4)
    mostly_numbers[lists] = False
    points, commas = ((forms == form).sum(axis=0) * mostly_numbers for form in (POINT, COMMA))
    mark = None if points.sum() == commas.sum() else "." if points.sum() > commas.sum() else ","
    has_comma = np.where(points == commas, mark == ",", commas > points)
    unsettled = np.flatnonzero((forms & EITHER).any(axis=0) & mostly_numbers & (mark is None))
    if len(unsettled):
        table, mark = _last_resort(table, unsettled[0])
        has_comma[unsettled] = mark == ","
    if given:
        has_comma[:] = given == ","
        other = forms == (POINT if given == "," else COMMA)
        values = np.where(other, np.nan, grid.values)
        grid = replace(grid, kinds=np.where(other, np.uint8(WORD), grid.kinds), values=values)
    elif points.any() and commas.any():
        table = table.noting(_("The file has both decimal points and decimal commas."))
    if (thousands := forms == np.where(has_comma, POINT, COMMA) | EITHER).any():
        grid = replace(grid, values=np.where(thousands, np.round(grid.values * 1000), grid.values))
    reading = replace(table.reading, decimal=given or mark or ".")
    parts = dict.fromkeys(lists, Part.MIXED) | dict(table.parts)
    return replace(table, grid=grid, reading=reading, parts=parts)


def _lists(table: Table) -> list[int]:
    """Columns of ticked boxes, where 1,3 is no number: beside 2,4,5, or beside decimal points."""
    grid, found = table.grid, []
    forms, kinds = grid.forms[:SAMPLE], grid.kinds[:SAMPLE]
    pointed = (forms & (POINT | EITHER) == POINT).any()
    for column in np.flatnonzero(
        (forms & COMMA).any(axis=0) & ((kinds == WORD).any(axis=0) | pointed)
    ):
        text = grid.cells(slice(SAMPLE), column).drop_null()
        if matches(text, LIST).any() or (pointed and matches(text, r"^\d(?:,\d)?$").all()):
            found.append(int(column))
    return found


def _last_resort(table: Table, column: int) -> tuple[Table, str]:
    """The likelier decimal mark where every marked number has three digits after it."""
    grid, separator = table.grid, table.reading.separator
    is_marked = (grid.forms[:, column] & EITHER) > 0
    rows = np.flatnonzero(is_marked)
    mark, other = (",", ".") if grid.forms[rows[0], column] & COMMA else (".", ",")
    top = grid.cells(np.arange(len(grid))[:20, None], np.arange(len(table.names))[:100])
    if (mark, separator) == (".", ",") or matches(top, r"^[-+]?\d+\.\d\d?$").any():  # such as 2.0
        return table, "."
    whole = np.abs(grid.values[~is_marked & (grid.kinds[:, column] == NUMBER), column])
    value, example = grid.values[rows[0], column], grid.cell(rows[0], column)
    # 850 lies near 1,200 if that is a thousand and more; 100 lies near 99.250 if that is not.
    hundreds = ((30 * abs(value) < whole) & (whole < 1000)).any()
    thousands = bool(hundreds or (mark == "," and separator != ";"))
    if mark == "." and not hundreds and separator != ";":
        return table, "."
    answers = [
        Answer(_("{number}", number=value), {"decimal": mark}, _("The mark is a decimal mark.")),
        Answer(_("{number}", number=value * 1000), {"decimal": other}, _("It marks thousands.")),
    ]
    text = _(
        "{cell} in {name} can be read in two ways. Which number is it?",
        cell=example,
        name=table.names[column],
    )
    table = table.asking(text, answers[:: -1 if thousands else 1], rows, [column])
    return table, other if thousands else mark
