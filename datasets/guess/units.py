"""Keep each column to one quantity: one currency, one unit, one scale."""

from collections import defaultdict
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..errors import Answer
from ..records import Floats, Part, Positions
from ..wording import Sentence, _
from .cells import NUMBER, QUANTITY, WORD, Bytes, matches, spellings
from .spelling import CLOCK, FLAG, LETTERS, LIMIT, SIGNED, is_money
from .table import SAMPLE, Table, within

TAILED = r"^(?P<number>0|[1-9]\d*(?:[.,]\d+)?|0[.,]\d+) ?(?P<tail>/ ?[1-9]\d?0?0?|±.*| \D+)$"


def read_tails(table: Table) -> Table:
    """7 / 10 is 7 if all marks are out of 10. So may be 7 ± 2, or 7 with an unknown unit."""
    grid, parts = table.grid, dict(table.parts)
    worded, top = (
        np.flatnonzero((grid.kinds[:5] == WORD).any(axis=0))[:200],
        np.arange(len(grid))[:5],
    )
    found = matches(grid.cells(top, worded[:, None]), TAILED).reshape(len(worded), len(top))
    for column in worded[found.mean(axis=1) > 0.5].tolist():
        number, tail = pc.extract_regex(grid.column(column), TAILED).flatten()
        values = np.array(pc.replace_substring(number, ",", ".").cast(pa.float64()))
        tails = pc.replace_substring_regex(tail.drop_null(), r"±.*| ", "").unique().to_pylist()
        if len(tails) == 1:
            marks = tails[0].startswith("/") and np.nanquantile(values, 0.9) <= int(tails[0][1:])
            parts |= {} if marks else {column: Part.UNITS}
            kinds = np.where(np.isnan(values), grid.kinds[:, column], NUMBER)
            grid = grid.changed(column, kinds=kinds, values=np.fmax(values, grid.values[:, column]))
    return replace(table, grid=grid, parts=parts)


def settle_units(table: Table) -> Table:
    """Turn each QUANTITY into a number or a word."""
    grid = table.grid
    if not len(signed := np.flatnonzero((grid.forms & SIGNED).any(axis=0))):
        return table
    kinds, values = grid.kinds[:, signed], grid.values[:, signed]
    at, rows = np.nonzero((grid.forms[:, signed] & SIGNED).T)
    ways, which = spellings(grid.cells(rows, signed[at]))
    names = sorted({"", *(way.unit for way in ways if way)} - {LIMIT})
    units = np.array([names.index(w.unit) if w and w.unit in names else 0 for w in ways])[which]
    forced, done = table.named(table.options.as_numbers), defaultdict(list)
    edges = np.searchsorted(at, np.arange(len(signed) + 1))
    for index, column in enumerate(signed.tolist()):
        own, kind, value = slice(*edges[index : index + 2]), kinds[:, index], values[:, index]
        cells = {names[u]: rows[own][units[own] == u] for u in np.unique(units[own]) if u}
        if 2 * (kind >= QUANTITY).sum() < (kind >= WORD).sum():
            continue  # a column of labels
        _read_magnitudes(cells, kind, value)
        unit = _keep_one_unit(cells, kind, value, forced[column])
        if unit == CLOCK and matches(grid.cells(cells[unit][:SAMPLE], column), r":[6-9]\d").any():
            unit = None  # goals, such as 34:72, since no minute has that many seconds
        if unit is None or (unit == CLOCK and _is_time_of_day(table, column)):
            part = Part.DATES if unit else Part.UNITS
            table = replace(table, parts={**table.parts, column: part})
        elif unit == "%":
            table = _settle_fractions(table, column, cells[unit], value)
        if len(shown := rows[own][kind[rows[own]] == NUMBER]) and column not in table.parts:
            done[unit == CLOCK].append((column, shown[0], value[shown[0]]))
    kinds[kinds == QUANTITY] = WORD
    values[kinds != NUMBER] = np.nan
    table = replace(table, grid=grid.changed(signed, kinds=kinds, values=values))
    for times, found in done.items():
        examples = [_as_read(table, *each) for each in found[:5]] + found[5:]
        text = _("Read plain numbers without their signs and units: {examples}.", examples=examples)
        table = table.noting(_("Read times as seconds: {all}.", all=examples) if times else text)
    return table


def _as_read(table: Table, column: int, row: int, value: float) -> Sentence:
    cell, name = table.grid.cell(row, column), table.names[column]
    return _("{cell} in {name} is {value}", cell=cell, name=name, value=value)


def _read_magnitudes(cells: dict[str, Positions], kinds: Bytes, values: Floats) -> None:
    """k, M and B are sizes where several of them, or large plain numbers, share a column."""
    with_m = "m" if "k" in cells else ""  # otherwise metres
    letters = {unit: cells.pop(unit) for unit in f"kKMB{with_m}" if unit in cells}
    rows = np.concatenate([np.arange(0), *letters.values()])
    telling = (
        len(letters) > 1 or "k" in letters or ("K" not in letters and (values[rows] % 1).any())
    )
    if (telling and len(rows) > 1) or values[kinds == NUMBER].max(initial=0) >= 1000:
        for unit, rows in letters.items():
            kinds[rows], values[rows] = NUMBER, values[rows] * LETTERS[unit.lower()]


def _keep_one_unit(
    cells: dict[str, Positions], kinds: Bytes, values: Floats, forced: bool
) -> str | None:
    """The column's unit, or None if it has several. `cells` holds the rows of each."""
    if cells.keys() <= {FLAG, "%"}:
        cells.pop(FLAG, None)  # beside a currency, the p of "50 p" may be pence
    if not cells:
        return ""
    unit = max(cells, key=lambda unit: len(cells[unit]))
    rows, is_bare = cells[unit], kinds == NUMBER
    is_bare[rows] = False
    written, bare = np.abs(values[rows]), np.abs(values[is_bare & (values != 0)])
    few, many = (written, bare) if len(written) < len(bare) else (bare, written)
    fits = is_money(unit) or unit in "%‰°" or within(few, many.min() / 2, 2 * many.max())
    if len(cells) == 1 and not fits and len(rows) <= max(1, len(bare) / 4):
        return ""  # a few strays, which become gaps
    if (mixed := len(cells) > 1 or not fits) and forced:
        kinds[kinds >= QUANTITY] = WORD
    kinds[rows] = NUMBER
    return None if mixed else unit


def _settle_fractions(table: Table, column: int, percents: Positions, values: Floats) -> Table:
    """Beside 12%, a plain 0.14 may be 14% or 0.14%."""
    rows = np.setdiff1d(np.flatnonzero(np.abs(values) > 0), percents)
    typical = np.median(np.abs(values[percents]))
    if not len(rows) or np.median(np.abs(values[rows])) > min(1, typical / 10):
        return table
    example = values[rows[0]]
    if table.options.fractions is not False:
        values[rows] *= 100
    text = _(
        "Only some cells of {name} have a percent sign. What does {number} mean there?",
        name=table.names[column],
        number=example,
    )
    answers = [
        Answer(_("{number}%", number=100 * example), {"fractions": True}),
        Answer(_("{number}%", number=example), {"fractions": False}),
    ]
    return table.asking(text, answers, sorted([*percents[:2], *rows[:2]]), [column])


def _is_time_of_day(table: Table, column: int) -> bool:
    """09:15 may be a time of day, but 4:31.5 and 0:45:10 say how long something took."""
    text = table.grid.cells(slice(SAMPLE), column).drop_null()
    on_a_clock = matches(text, r"^([01]?\d|2[0-4]):\d\d(:\d\d)?$").all()
    return bool(on_a_clock and matches(text, r"^(0?[89]|1\d|2\d):").mean() > 0.3)
