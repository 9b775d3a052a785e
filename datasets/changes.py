"""Each row minus the one before it. A change goes by the number and the name of its later row."""

from typing import NamedTuple

import numpy as np

from .errors import Answer, DataError
from .records import Floats, Mask, Note, Positions, Source
from .timeline import timeline
from .wording import Sentence, _, joined, ngettext

ROUNDING = 8 * np.finfo(np.float64).eps


class Succession(NamedTuple):
    """Which row follows which."""

    order: Positions
    earlier: Positions
    """For each row of the table, the one before it, or itself if there is none."""
    without: Mask
    """The rows that have no change for another reason than a gap."""
    notes: list[Note]

    def at_either_end(self, marked: Mask) -> Mask:
        return marked | marked[self.earlier]

    def among(self, marked: Mask) -> Positions:
        """The marked rows, oldest first."""
        return self.order[marked[self.order]]

    def changes(self, values: Floats, rows: Positions) -> Floats:
        """For every row of the table. Only the analysed `rows` must have finite ones."""
        with np.errstate(over="ignore", invalid="ignore"):
            changes = np.subtract(values, values[self.earlier], order="F")
            analysed = changes[rows]
            lowest, highest = np.fmin.reduce(analysed), np.fmax.reduce(analysed)
            # Equal steps, such as 0.1 each time, differ by the rounding of the values themselves.
            even = highest - lowest <= ROUNDING * np.fmax.reduce(np.abs(values[rows]))
        if np.isinf(analysed).any():
            text = _("Some changes are too large to work out. Use a larger unit.")
            raise DataError(text, "changes")
        changes[np.ix_(rows, even)] = lowest[even]
        changes[np.isinf(changes)] = np.nan
        return changes


def succession(source: Source, gaps: Mask, apart: Mask) -> Succession:
    """A row with no number at all, such as a holiday, is passed over as if it were not there."""
    dated, said = _in_order(source)
    order = dated[apart[dated] | ~gaps[dated].all(axis=1)]
    earlier = np.arange(len(gaps))
    earlier[order[1:]] = order[:-1]
    undated = np.ones(len(gaps), bool)
    undated[dated] = False
    after_aside = apart[earlier] & ~apart
    without = undated | after_aside
    without[order[:1]] = True

    first = _("Row {row} comes first, so it has no change.", row=order[0] + 1 if len(order) else 1)
    notes = [Note(joined(said, first), (Answer(_("Undo"), {"changes": False}),))]
    if len(rows := np.flatnonzero(undated)):
        text = ngettext(
            "Left out row {rows}, whose date could not be read.",
            "Left out rows {rows}, whose dates could not be read.",
            len(rows),
            rows=rows + 1,
        )
        notes.append(Note(text))
    if len(rows := np.flatnonzero(after_aside)):
        text = ngettext(
            "Left out the change up to row {rows}, because it starts from a row that is set aside.",
            "Left out the changes up to rows {rows}, because they start from rows that are set "
            "aside.",
            len(rows),
            rows=rows + 1,
        )
        notes.append(Note(text))
    if gaps[order].any():
        notes.append(Note(_("A gap in a row is also a gap in the change to the next row.")))
    return Succession(order, earlier, without, notes)


def check_changes(usable: Mask, apart: Mask) -> None:
    if np.count_nonzero(usable & ~apart) < 2:
        text = _("PCA needs at least two changes from row to row, and fewer than two are left.")
        raise DataError(text, "set_aside" if apart.any() else "changes")


def _in_order(source: Source) -> tuple[Positions, Sentence]:
    by_date = _("Replaced each row by its change from the row before, in the order of the dates.")
    if source.date_order is not None:
        return source.date_order, by_date
    if (dates := timeline(source)) is None:
        text = _(
            "Replaced each row by its change from the row above it, since no dates were found."
        )
        return np.arange(len(source.numbers)), text
    if len(repeats := dates.repeats):
        one, other = dates.order[repeats[0] : repeats[0] + 2]
        text = _(
            "Rows {one} and {other} both have the date {date} in {name}, so the changes have no "
            "clear order. Give each date one row in the file.",
            one=one + 1,
            other=other + 1,
            date=str(source.table[dates.column].iloc[one]),
            name=dates.column,
        )
        raise DataError(text, "changes")
    return dates.order, joined(by_date, _("The dates are those in {name}.", name=dates.column))
