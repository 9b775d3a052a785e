"""The sentences that say what `select` left out or changed, and why."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from .errors import Answer
from .records import Mask, Note, Part, Positions, Source
from .wording import Sentence, _, joined, ngettext

NEVER_FEATURES = (Part.TEXT, Part.EMPTY, Part.CONSTANT)
MOVING_ROWS = {"header_row", "long_rows", "skip_hidden", "transpose", "keep_rows", "skip_rows"}
MOVING_COLUMNS = {"header_row", "skip_hidden", "transpose", "answers"}


def of_reading(source: Source, features: Sequence[str] | None, aside: list[int]) -> list[Note]:
    """A button that reads the file anew must not leave a choice pointing at other cells."""

    def adapted(action: Answer) -> Answer:
        options = dict(action.options)
        if aside and "keep_rows" in options:
            added = np.setdiff1d(options["keep_rows"], source.lines)
            lines = source.lines[np.subtract(aside, 1)]
            options["set_aside"] = (np.searchsorted(added, lines) + aside).tolist()
        elif aside and options.keys() & MOVING_ROWS:
            options["set_aside"] = []
        if features is not None and options.keys() & MOVING_COLUMNS:
            options["features"] = None
        return Answer(action.label, options)

    return [Note(note.text, tuple(map(adapted, note.actions))) for note in source.receipt]


def what_they_hold(part: Part, names: list[str]) -> Sentence:
    return {
        Part.TEXT: _("There is text in {names}.", names=names),
        Part.MIXED: _("There is a mix of text and numbers in {names}.", names=names),
        Part.UNITS: _("There are numbers in different units in {names}.", names=names),
        Part.EMPTY: _("There is nothing in {names}.", names=names),
        Part.IDENTIFIER: _("There are row numbers or IDs in {names}.", names=names),
        Part.CLASS_CODE: _("There are class codes in {names}.", names=names),
        Part.DATES: _("There are dates or times in {names}.", names=names),
        Part.TOTAL: _("There are totals or averages of other columns in {names}.", names=names),
        Part.CONSTANT: _("There is the same value in every row of {names}.", names=names),
        Part.SPARSE: _("There are more gaps than numbers in {names}.", names=names),
        Part.UNWANTED: _("You did not choose {names}.", names=names),
    }[part]


def of_columns(source: Source, names: list[str], by_hand: bool) -> list[Note]:
    """What became of each column that is not a feature."""
    if len(names) == source.table.shape[1]:
        return []
    chosen, labels, groups = set(names), set(source.labels), defaultdict(list)
    for name in source.table.columns.tolist():
        if name not in chosen:
            job = "name" if name == source.row_name else "group" if name in labels else None
            groups[job, source.parts.get(name, Part.UNWANTED)].append(name)
    notes = []
    for (job, part), columns in groups.items():
        count = len(columns)
        fate = {
            "name": _("That column names the rows."),
            "group": ngettext("It can colour the points.", "They can colour the points.", count),
            None: ngettext("That column is left out.", "Those columns are left out.", count),
        }[job]
        options = source.options.moving(columns, "as_numbers")
        options |= {"features": names + columns} if by_hand else {}
        add = Answer(ngettext("Analyse it", "Analyse them", count), options)
        addable = part in (Part.MIXED, Part.UNITS) or columns[0] in source.numeric
        actions = (add,) if addable and part not in NEVER_FEATURES else ()
        notes.append(Note(joined(what_they_hold(part, columns), fate), actions))
    return notes


def of_gaps(gaps: Mask, usable: Mask, names: list[str], filling: bool) -> list[Note]:
    def worst(rows: Mask) -> list[str]:
        counts = gaps[rows].sum(axis=0)
        return [names[at] for at in np.argsort(-counts, kind="stable")[: np.count_nonzero(counts)]]

    notes = []
    if dropped := int(np.count_nonzero(~usable)):
        text = ngettext(
            "Left out {count} of {total} rows for gaps in {names}: row {rows}.",
            "Left out {count} of {total} rows for gaps in {names}: rows {rows}.",
            dropped,
            total=len(usable),
            names=worst(~usable),
            rows=np.flatnonzero(~usable) + 1,
        )
        fill = Answer(_("Fill the gaps with the column's mean"), {"fill_gaps": True})
        notes.append(Note(text, () if filling or gaps[~usable].all() else (fill,)))
    if filling and (filled := int(gaps[usable].sum())):
        text = ngettext(
            "Filled {count} gap with the column's mean, in {names}.",
            "Filled {count} gaps with the column's mean, in {names}.",
            filled,
            names=worst(usable),
        )
        notes.append(Note(text, (Answer(_("Leave those rows out"), {"fill_gaps": False}),)))
    return notes


def of_constants(constant: list[str], by_setting_aside: list[str]) -> list[Note]:
    notes = []
    if names := [name for name in constant if name not in by_setting_aside]:
        notes += [_("Left out {names} for the same value in every analysed row.", names=names)]
    if names := by_setting_aside:
        notes += [_("Left out {names}, in which only the rows set aside differ.", names=names)]
    return [Note(text) for text in notes]


def of_logarithms(logged: dict[str, int]) -> list[Note]:
    notes = []
    for added in sorted(set(logged.values())):
        names = [name for name in logged if logged[name] == added]
        plain = _("Replaced each value x of {names} by log₁₀(x).", names=names)
        shifted = _(
            "Replaced each value x of {names} by log₁₀(1 + x), because 0 has no logarithm.",
            names=names,
        )
        undo = Answer(_("Undo"), {"log": [name for name in logged if logged[name] != added]})
        notes.append(Note(shifted if added else plain, (undo,)))
    return notes


def of_rows_set_aside(source: Source, rows: Positions, unplaced: Positions) -> list[Note]:
    def named(rows: Positions) -> list[object]:
        if not (column := source.row_name):
            return list(rows + 1)
        names = source.table[column].iloc[rows]
        pairs = zip(rows + 1, map(str, names), strict=True)
        return [_("{row} ({name})", row=row, name=name) for row, name in pairs]

    if not len(rows):
        return []
    text = ngettext(
        "Set aside row {rows}, which does not shape the components.",
        "Set aside rows {rows}, which do not shape the components.",
        len(rows),
        rows=named(rows),
    )
    if len(unplaced):
        lost = ngettext(
            "Row {rows} cannot be drawn, because it has a value with no logarithm.",
            "Rows {rows} cannot be drawn, because they have values with no logarithm.",
            len(unplaced),
            rows=unplaced + 1,
        )
        text = joined(text, lost)
    return [Note(text, (Answer(_("Put back"), {"set_aside": []}),))]
