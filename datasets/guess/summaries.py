"""Rows that are not observations although they hold numbers: totals, statistics, second headers.

A label such as "Total" only says where to look. The arithmetic decides, or else the person does.
"""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from ..errors import Answer
from ..records import Floats, Mask, Positions
from ..wording import Sentence, _, ngettext
from .cells import WORD, matches
from .table import SAMPLE, Grid, Table, last_digit, pick
from .vocabulary import AVERAGE, TOTAL, key

FEWEST = 4  # with fewer other rows, one can be their sum or lie far from them by chance
MOST_SUBTOTALS = 20_000
MOST_STATISTICS = 12
SUBTOTAL = r"(?i)total|\bsum|summe|gesamt|ergebnis|\bmean\b|average|итого|[合总小][计計]"
STATISTICS = _("The last rows look like statistics of the others. What are they?")
# Of the first row, and of the last.
UNLIKE = (
    _("The first row is unlike the rest, as a header or the points possible are. What is it?"),
    _("The last row is unlike the rest. What is it?"),
)


def drop_summaries(table: Table) -> Table:
    summary, labels = _totals(table.grid, table.numeric)
    grid, options, doubts = table.grid, table.options, []
    numbers, sample = pick(grid.values, table.numeric)[:, :200], grid.sample()
    closing = _statistics(numbers, summary)
    if summary[closing].any():
        summary[closing] = True
    elif closing:
        doubts.append((closing, STATISTICS, True))
    settled = summary.copy()
    settled[closing] = True
    for rows, likely in _aggregates(numbers, settled, labels):
        doubts.append((rows, _may_sum_up(grid, rows), likely))
        settled[rows] = True
    for row in (0, len(grid) - 1):
        others = numbers[sample[(sample != row) & ~settled[sample]]]
        if len(others) >= FEWEST and not settled[row]:
            doubts += [([row], *each) for each in _unlike(numbers[row], others, row)]
    unwanted = np.isin(grid.lines, options.skip_rows)
    for rows, text, likely in doubts:
        lines = grid.lines[rows].tolist()
        answers = [
            Answer(_("Not data"), options.moving(lines, "skip_rows"), _("Left out.")),
            Answer(_("Data"), options.moving(lines, "keep_rows"), _("Analysed like the others.")),
        ][:: 1 if likely else -1]
        if rows == [0] and not table.reading.header_row:
            answers.append(Answer(_("The names of the columns"), {"header_row": lines[0]}))
        shown = np.union1d(rows, np.arange(3) + max(0, rows[0] - 2))
        table = table.asking(text, answers, shown, np.union1d(0, np.flatnonzero(table.numeric)))
        unwanted[rows] |= likely
    table = table.without(unwanted, _("Some rows are not observations."))
    reason = _("A total or an average of other rows would distort the components.")
    return table.without(np.isin(table.grid.lines, grid.lines[summary]), reason)


def find_summaries(grid: Grid, numeric: Mask) -> Mask:
    summary = _totals(grid, numeric)[0]
    summary[_statistics(pick(grid.values, numeric)[:, :200], summary)] = True
    return summary


def _totals(grid: Grid, numeric: Mask) -> tuple[Mask, dict[int, frozenset[str]]]:
    """The rows that the arithmetic confirms, and the words of all that are labelled so."""
    numbers, summary = pick(grid.values, numeric)[:, :200], np.zeros(len(grid), bool)
    if len(numbers) < 3 or numbers.shape[1] < 2:
        return summary, {}
    labels, start = _labels(grid), 0
    marked = sorted(labels)
    # Subtotals close their groups, or open them. A careless grand total includes them.
    for row, following in zip(marked, [*marked[1:], len(numbers)], strict=False):
        sides = [numbers[start:row], numbers[row + 1 : following]]
        if row >= len(numbers) - MOST_STATISTICS:
            sides += [numbers[:row][~summary[:row]], numbers[:row]]
        elif row == 0:
            sides += [np.delete(numbers, marked, axis=0)]
        if any(_sums_up(numbers[row], side, labels[row]) for side in sides if len(side)):
            summary[row], start = True, row + 1
    return summary, labels


def _statistics(numbers: Floats, summary: Mask) -> list[int]:
    """The last rows, if there are several and each is a statistic of the rows above."""
    numbers, first = numbers[:, :20], max(FEWEST, len(numbers) - MOST_STATISTICS)
    top, last = numbers[: min(first, SAMPLE)], numbers[first:]
    # In a long table, they are only looked for around a total, a mean or the maxima.
    hints = summary[first:] | _mostly(np.abs(last - _mean(top)) < 0.15 * _deviation(top), last)
    hints |= _mostly(last >= np.fmax.reduce(top), last)
    for end in range(first, len(numbers) - 1):
        if summary[:end].all() or not (first < 20 or hints[end - first :][:4].any()):
            continue
        rows, data = numbers[end:], numbers[:end][~summary[:end]]
        count, mean, spread = (~np.isnan(data)).sum(axis=0), _mean(data), _deviation(data)
        low, high = np.fmin.reduce(data), np.fmax.reduce(data)
        sample, median = (
            spread * np.sqrt(count / (count - 1)),
            np.nanmedian(np.where(count, data, 0), 0),
        )
        spreads = [spread, sample, spread**2, sample**2, sample / np.sqrt(count), high - low]
        expected = np.array([count, count * mean, mean, median, low, high, *spreads])
        # On a short scale, any row could pass for a statistic.
        agree = _close(rows[:, None], expected, 0) & (high - low > 10 * last_digit(rows).min(0))
        known = summary[end:] | _mostly(agree, rows[:, None]).any(axis=1)
        if known.all() and (summary[end:].any() or (rows[0] != rows[1]).mean() > 0.75):
            return list(range(end, len(numbers)))
    return []


def _aggregates(
    numbers: Floats, settled: Mask, labels: dict[int, frozenset[str]]
) -> Iterator[tuple[list[int], bool]]:
    """Rows such as "World", wherever they stand, and whether they are likelier not to be data."""
    rows = np.flatnonzero(~settled)
    if len(rows) <= FEWEST or numbers.shape[1] < 2:
        return
    uses = Counter(labels.values())
    found = {r: False for r, words in labels.items() if len(words) < 3 and uses[words] == 1}
    # Only a column whose largest value dwarfs its usual one can hold a sum.
    sizes = np.sort(np.nan_to_num(np.abs(numbers[rows[:200]])), axis=0)
    usual = sizes[: len(sizes) * 3 // 4].mean(axis=0)
    rest, sums = rows, np.fmax.reduce(numbers) > len(rows) * usual / 3
    while sums.any() and len(rest) > max(FEWEST, len(rows) - MOST_STATISTICS):
        if not (total := _sum(numbers, rest, sums)):
            break
        found[int(rest[total[0]])] = total[1]
        rest = np.delete(rest, total[0])
    rest = rest if len(rest) <= SAMPLE else np.r_[rest[: SAMPLE // 2], rest[-SAMPLE // 2 :]]
    data = numbers[rest]
    from_mean = np.nan_to_num(np.abs(data - _mean(data)) / _deviation(data), nan=1)
    at = int(from_mean.sum(axis=1).argmin())
    others, at_end = np.delete(data, at, axis=0), at in (0, len(data) - 1)
    if len(others) >= FEWEST and _is_mean(data[at], others, 1 if at_end else len(data)):
        exact = np.isclose(data[at], _mean(others), 0.005, 0).all()
        found[int(rest[at])] = bool(exact and (at_end or data.shape[1] > 2))
    for likely in (True, False):
        if these := sorted(row for row in found if found[row] == likely and not settled[row]):
            yield these, likely


def _sum(numbers: Floats, rows: Positions, columns: Mask) -> tuple[int, bool] | None:
    """A row that is about as large as all others together, and whether it is exactly their sum."""
    values = np.nan_to_num(pick(numbers, columns)[rows])
    top, row, addends = values.max(axis=0), values.argmax(axis=0), (values > 0).sum(axis=0) - 1
    rest = values.sum(axis=0) - top
    exact = _close(top, rest, 1e-3) & (addends > 1)
    # A sum may cover rows that the table lacks, or stand beside other sums, such as continents.
    full = (addends > 0.8 * len(values)) & (values.min(axis=0) >= 0)
    near = full & (addends > 15) & (0.9 * rest < top) & (top < 1.25 * rest)
    large = full & (addends > 20) & (0.4 * rest < top)
    for at in np.unique(row[exact | large | near]).tolist():
        own, width = row == at, np.count_nonzero(~np.isnan(numbers[rows[at]]))
        telling = exact & own & (addends >= FEWEST) & (top >= 100 * width * last_digit(top))
        if (exact & own).sum() >= max(2, 0.75 * width) or (telling & _close(top, rest, 0)).any():
            return at, True
        if (near & own).sum() > width / 8 or (large & own).sum() >= max(2, 0.75 * width):
            return at, False
    return None


def _may_sum_up(grid: Grid, rows: list[int]) -> Sentence:
    return ngettext(
        "The row that begins with {starts} may sum up other rows. What is it?",
        "The rows that begin with {starts} may sum up other rows. What are they?",
        len(rows),
        starts=[next(filter(None, grid.row(row, 200)), "") for row in rows],
    )


def _unlike(row: Floats, others: Floats, at: int) -> list[tuple[Sentence, bool]]:
    """What to ask about the first or the last row, and whether it is likelier not to be data."""
    row, others = row[~np.isnan(row)], others[:, ~np.isnan(row)]
    low, high = np.fmin.reduce(others), np.fmax.reduce(others)
    beyond = np.fmax(row - high, low - row) / (high - low)
    # The points possible are round numbers that nobody has passed.
    round_top = at == 0 and _mostly(row >= high, row) and not (row % 5).any()
    full = round_top and ((row > high).any() or np.ptp(row) > 0)
    if full or _mostly(beyond > (1 if len(others) > 10 else 3), row):
        header = at == 0 and (beyond > 20).all() and np.ptp(np.sign(np.diff(row))) == 0
        return [(UNLIKE[at > 0], bool(len(row) > 2 and (header or (full and (row >= high).all()))))]
    return []


def _labels(grid: Grid) -> dict[int, frozenset[str]]:
    """The words of the labels that suggest a total or an average, by row."""
    found, is_word = {}, grid.kinds[:, :5] == WORD
    for column in np.flatnonzero(is_word.any(axis=0))[::-1]:
        rows = np.flatnonzero(is_word[:, column])
        text = grid.cells(rows, column)
        inner = matches(text, SUBTOTAL)
        inner &= inner.sum() <= min(MOST_SUBTOTALS, len(grid) / 2)
        wanted = inner | (rows == 0) | (rows >= len(grid) - MOST_STATISTICS)
        for row, label in zip(rows[wanted].tolist(), text.filter(wanted).to_pylist(), strict=True):
            if (words := frozenset(key(label[:60]))) & (TOTAL | AVERAGE):
                found[row] = words
    return found


def _sums_up(row: Floats, others: Floats, words: frozenset[str]) -> bool:
    sums = _close(row, np.nansum(others, axis=0), 1e-3) & (row != 0)
    if len(others) == 1:
        return bool(words & TOTAL and sums.all())
    # A total row has rates in the columns that cannot be added, so one telling sum will do.
    if words & TOTAL and (sums.sum() > 1 or (np.abs(row) >= 30 * last_digit(row))[sums].any()):
        return True
    telling = bool(words & AVERAGE - {"media"}) or _is_mean(row, others)
    return telling and bool(_mostly(sums | _close(row, _mean(others), 1e-3), row))


def _is_mean(row: Floats, others: Floats, tries: int = 1) -> bool:
    """Among similar values, or on a short scale, a row may well lie at the mean by chance."""
    means = _close(row, _mean(others), 1e-3)
    chances = ((last_digit(row) + 2e-3 * np.abs(row)) / (2.5 * _deviation(others)))[means]
    return bool(_mostly(means, row) and tries * np.prod(chances[chances < 0.2]) < 0.01)


def _mostly(agree: Mask, row: Floats) -> Mask:
    return np.asarray(agree.sum(axis=-1) >= np.fmax(2, 0.75 * (~np.isnan(row)).sum(axis=-1)))


def _close(row: Floats, expected: Floats, tolerance: float) -> Mask:
    """Equal but for rounding."""
    margin = 0.501 * last_digit(row) + tolerance * np.abs(expected)
    return np.asarray(np.abs(row - expected) <= margin)


def _mean(rows: Floats) -> Floats:
    """NumPy's nanmean would warn of an empty column."""
    return np.asarray(np.nansum(rows, axis=0) / np.count_nonzero(~np.isnan(rows), axis=0))


def _deviation(rows: Floats) -> Floats:
    return np.sqrt(_mean((rows - _mean(rows)) ** 2))
