"""Give each column its part, and put the doubtful ones to the person who knows."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pca_core import constant_columns

from ..errors import Answer
from ..records import Part
from ..wording import Sentence, _, joined, ngettext
from .cells import matches
from .shapes import refuse_long_form
from .spelling import SIGNED
from .suspects import Sign, Suspicion, find_suspects
from .table import Table, per_row, pick

ASKED_SINGLY = 3  # more columns than this are asked about together
COSTLY = 0.1  # of the rows
BY_CELLS = {Part.MIXED: Sign.MIXED, Part.UNITS: Sign.MIXED, Part.DATES: Sign.CLOCK}


def find_parts(table: Table) -> Table:
    grid, options = table.grid, table.options
    columns, numbers = np.flatnonzero(table.numeric), pick(grid.values, table.numeric)
    gappy = columns[np.isnan(numbers.min(axis=0))]
    sparse = gappy[2 * np.isnan(grid.values[:, gappy]).sum(axis=0) > len(grid)].tolist()
    constant = dict.fromkeys(columns[constant_columns(numbers)].tolist(), Part.CONSTANT)
    parts = dict.fromkeys(sparse, Part.SPARSE) | constant | _long_ids(table) | dict(table.parts)
    undecided = [column for column in columns.tolist() if column not in parts]
    suspects = find_suspects(table, [c for c in undecided if c not in table.measured])
    measured = [column for column in undecided if column not in suspects]
    refuse_long_form(table, measured, suspects)

    doubts = {c: each for c, each in suspects.items() if each.sign is not Sign.CERTAIN}
    if len(measured) + sum(not each.likely for each in doubts.values()) < 2:
        # A pattern in the values is weak evidence: it must not leave too few features.
        doubts = {column: each._replace(likely=False) for column, each in doubts.items()}
    parts |= {column: each.part for column, each in (suspects | doubts).items() if each.likely}
    doubts = doubts if len(measured) + len(doubts) > 2 else {}  # or there is nothing to choose
    for column, part in table.parts.items():
        written = part is not Part.DATES or (grid.forms[:, column] & SIGNED).any()  # not declared
        if part in BY_CELLS and written and np.isnan(grid.values[:, column]).mean() <= 0.5:
            doubts[column] = Suspicion(part, BY_CELLS[part])

    def given(names: Sequence[str] | None) -> list[int]:
        return list(np.flatnonzero(table.named(names) & table.numeric).tolist())

    parts |= {
        c: suspects[c].part if c in suspects else Part.UNWANTED for c in given(options.leave_out)
    }
    parts |= dict.fromkeys(given(options.labels), Part.CLASS_CODE)
    parts |= dict.fromkeys(given(options.dates), Part.DATES)
    features = set(given(options.as_numbers)).difference(constant)
    table = replace(table, parts={c: part for c, part in parts.items() if c not in features})
    return _ask_about_gaps(_ask_about_columns(table, doubts), gappy.tolist())


def _long_ids(table: Table) -> dict[int, Part]:
    """More digits than a measurement can have, or than a float can tell apart."""
    huge = np.flatnonzero(table.numeric & (table.grid.values[0] >= 1e15))[:100].tolist()
    cells = {column: table.grid.cells(slice(200), column).drop_null() for column in huge}
    digits = (c for c, text in cells.items() if matches(text, r"^\d+$").all())
    return {c: Part.IDENTIFIER for c in digits if not matches(cells[c], "000$").all()}


def _ask_about_columns(table: Table, doubts: dict[int, Suspicion]) -> Table:
    options, groups = table.options, defaultdict(list)
    for column, each in sorted(doubts.items()):
        groups[each, column if len(doubts) <= ASKED_SINGLY else None].append(column)
    decided = {*options.as_numbers, *options.labels, *options.leave_out, *(options.dates or ())}
    for (each, _column), columns in groups.items():
        names = table.called(columns)
        names = [name for name in names if name not in decided] or names
        count, is_code = len(names), each.part is Part.CLASS_CODE
        analyse = Answer(
            ngettext("A measurement", "Measurements", count),
            options.moving(names, "as_numbers"),
            ngettext("It shapes the components.", "They shape the components.", count),
        )
        group = Answer(
            ngettext("A code for groups", "Codes for groups", count),
            options.moving(names, "labels"),
            ngettext("It only colours the points.", "They only colour the points.", count),
        )
        leave = Answer(
            ngettext("Not a measurement", "Not measurements", count),
            options.moving(names, "leave_out"),
            ngettext("It is not analysed.", "They are not analysed.", count),
        )
        if each.sign is Sign.ASIDE:
            label = _("Leave out {names}", names=names)
            leave = replace(leave, label=label, effect=_("Only the ratings are analysed."))
        if each.part is Part.TOTAL:
            analyse = replace(analyse, label=_("Analyse it all the same"))
            leave = replace(leave, label=_("Leave it out"), effect=_("Nothing counts twice."))
        answers = [group if is_code else leave, analyse][:: 1 if each.likely else -1]
        rows = np.sort(np.unique(table.grid.values[:200, columns[0]], return_index=True)[1])
        asked = table.asking(_text(each.sign, names), answers, rows, columns, columns=tuple(names))
        if names[0] not in decided or asked.questions[-1].answered(options.given):
            table = asked
    return table


def _text(sign: Sign, names: list[str]) -> Sentence:
    observed = {
        Sign.FEW: _("There are only a few different whole numbers in {names}.", names=names),
        Sign.MATCHING: _("The numbers in {names} match a column of text one to one.", names=names),
        Sign.RISING: _("The numbers in {names} go in order, as row numbers do.", names=names),
        Sign.LABELLING: _("The numbers in {names} look like IDs or ranks.", names=names),
        Sign.CALENDAR: _("The numbers in {names} may be years, months or dates.", names=names),
        Sign.DERIVED: _("The numbers in {names} are sums or means of other columns.", names=names),
        Sign.MIXED: _("There are lists, words or odd units in {names}.", names=names),
        Sign.ASIDE: _("Most columns are ratings, but not {names}.", names=names),
        Sign.CLOCK: _("The times in {names} may be times of day, not durations.", names=names),
    }[sign]
    return joined(observed, ngettext("What is this column?", "What are these columns?", len(names)))


def _ask_about_gaps(table: Table, gappy: list[int]) -> Table:
    """Where gaps cost over a tenth of the rows, offer to leave out the columns that cause it."""
    grid, options = table.grid, table.options
    unused = {column for column, part in table.parts.items() if part is not Part.UNWANTED}
    wanted = int(table.numeric.sum() - table.numeric[[*unused]].sum())
    gaps = np.isnan(grid.values[:, (gappy := [c for c in gappy if c not in unused])])
    gaps = gaps[per_row(gaps) < wanted]  # a row with no number is no loss
    if (lost := int(gaps.any(axis=1).sum())) <= COSTLY * len(gaps):
        return table
    counts = gaps.sum(axis=0)
    order = np.argsort(counts, kind="stable")
    costs = np.append(0, np.logical_or.accumulate(gaps[:, order], axis=1).sum(axis=0))
    harmless = min((costs[1:] <= COSTLY * len(gaps)).sum(), (counts <= lost / 4).sum())
    worst = [gappy[at] for at in order[harmless:][::-1]]
    names = table.called(worst)
    back = {key: kept for key, kept in options.moving(names, None).items() if key == "leave_out"}
    filling = _("Each gap gets its column's mean, which understates the spread.")
    answers = [
        Answer(_("Leave those rows out"), {"fill_gaps": False} | back, _remain(len(gaps) - lost)),
        Answer(_("Fill the gaps"), {"fill_gaps": True} | back, filling),
    ]
    if wanted - len(worst) >= 2 and counts.max() > COSTLY / 2 * len(gaps):
        label, effect = _("Leave out {names}", names=names), _remain(len(gaps) - costs[harmless])
        answers.insert(1, Answer(label, options.moving(names, "leave_out"), effect))
    text = _(
        "Gaps cost {lost} of {total} rows, and are commonest in {names}. What should be done?",
        names=names,
        lost=lost,
        total=len(gaps),
    )
    rows = np.flatnonzero(np.isnan(grid.values[:, worst[0]]))[:3]
    return table.asking(text, answers, rows, worst[:3], columns=tuple(names))


def _remain(rows: int) -> Sentence:
    return ngettext("{count} row remains.", "{count} rows remain.", rows)
