"""Rows and columns that sum up the others. One such row would take over the first component."""

import numpy as np

from .cells import WORD, matches_among
from .grid import Grid, take_columns
from .records import Floats, Mask
from .rows import left_out_note
from .vocabulary import AVERAGE, FILLER, STATISTIC, TOTAL, key
from .wording import file_rows

FEWEST_ADDENDS = 4  # with fewer, a row can equal the sum by chance
MOST_SUBTOTALS = 1000
MOST_STATISTICS = 12
TOTAL_LABEL = (
    r"(?i)^(?:(?:sub|sous|grand)[- ]?)?total\b|\s(?:sub)?total$|summe\b|^gesamt\b|^итого"
    r"|[合总小][计計]"
)


def drop_totals(grid: Grid, numeric: Mask) -> tuple[Grid, list[str]]:
    numbers = take_columns(grid.values, numeric)
    if len(numbers) < 3 or numbers.shape[1] < 2:
        return grid, []
    summary = np.zeros(len(numbers), bool)
    end = _start_of_summary(grid, numbers)
    summary[end:] = True
    summary[0] = _is_total_label(grid, 0, TOTAL) or _is_unlabelled_sum(numbers[0], numbers[1:end])

    doubtful, start = [], int(summary[0])
    for row in _labelled_totals(grid):
        if start <= row < end:
            if row - start > 1 and _equal(numbers[row], np.nansum(numbers[start:row], axis=0)):
                summary[row], start = True, row + 1
            else:
                doubtful.append(grid.lines[row])
    notes = left_out_note(grid, summary, "of totals or averages")
    if doubtful:
        notes.append(f"Kept {file_rows(doubtful)} as data, despite a label that suggests a total.")
    return grid.take(~summary), notes


def is_total_column(words: list[str], numbers: Floats, column: int) -> bool:
    """Named a total, and the sum of two or more columns right before or after it."""
    if TOTAL.isdisjoint(words):
        return False
    rows = numbers[:200][~np.isnan(numbers[:200, column])]
    for side in (rows[:, :column][:, ::-1], rows[:, column + 1 :]):
        sums = np.nancumsum(side[:, :200], axis=1)[:, 1:]
        if len(rows) and np.isclose(sums, rows[:, [column]], rtol=1e-3, atol=0).all(axis=0).any():
            return True
    return False


def _start_of_summary(grid: Grid, numbers: Floats) -> int:
    """Where the closing rows of totals and statistics begin."""
    end = len(numbers)
    while end > max(2, len(numbers) - MOST_STATISTICS) and _is_total_label(
        grid, end - 1, TOTAL | AVERAGE | STATISTIC
    ):
        end -= 1
    # Max may be a student, so the rows start at the first that is sure, or adds up.
    while end < len(numbers) and not (
        _is_total_label(grid, end, TOTAL | AVERAGE) or _is_mean(numbers[end], numbers[:end])
    ):
        end += 1
    last, above = numbers[end - 1], numbers[: end - 1]
    unlabelled = (grid.kinds[0] == WORD).any() and not (grid.kinds[end - 1] == WORD).any()
    apart = grid.lines[end - 1] - grid.lines[end - 2] > grid.lines[1] - grid.lines[0]
    if _is_unlabelled_sum(last, above) or ((unlabelled or apart) and _is_mean(last, above)):
        return end - 1
    return end


def _is_total_label(grid: Grid, row: int, vocabulary: frozenset[str]) -> bool:
    columns = np.flatnonzero(grid.kinds[row] == WORD)
    if not len(columns):
        return False
    label = grid.cell_text(row, columns[0])
    words = [word for word in key(label) if word not in FILLER]
    if vocabulary.isdisjoint(words) or len(words) > 3:
        return False
    if not vocabulary.issuperset(words):  # "Total France" adds up, and "Total fat" does not
        values, above = grid.values[row], grid.values[:row]
        return row > 1 and (_equal(values, np.nansum(above, axis=0)) or _is_mean(values, above))
    # Among "low" and "high", "average" is one more group.
    earlier = grid.words.text.take(grid.codes[:row, columns[0]][:200]).to_pylist()
    return not TOTAL.isdisjoint(words) or label not in earlier


def _labelled_totals(grid: Grid) -> list[int]:
    is_total = matches_among(grid.words.text, grid.words.kind == WORD, TOTAL_LABEL)
    if not is_total.any():
        return []
    rows = np.flatnonzero(is_total[grid.codes].any(axis=1))
    return rows.tolist() if len(rows) <= min(MOST_SUBTOTALS, len(grid.codes) / 2) else []


def _is_unlabelled_sum(row: Floats, others: Floats) -> bool:
    if len(others) < FEWEST_ADDENDS:
        return False
    first = int(np.argmax(~np.isnan(row[1:]))) + 1  # one column rules out nearly every row
    if not np.isclose(row[first], np.nansum(others[:, first]), rtol=1e-3, atol=0):
        return False
    # In a sparse table, a row can match the single other entry of each column.
    several = np.count_nonzero(np.nan_to_num(others), axis=0) > 1
    return bool(several.mean() > 0.5) and _equal(row, np.nansum(others, axis=0))


def _is_mean(row: Floats, others: Floats) -> bool:
    present = np.maximum(np.count_nonzero(~np.isnan(others), axis=0), 1)
    return _equal(row, np.nansum(others, axis=0) / present, tolerance=5e-3)


def _equal(row: Floats, expected: Floats, tolerance: float = 1e-3) -> bool:
    """Whether most numbers of a row are as expected; a column of rates does not add up."""
    telling = ~np.isnan(row) & (expected != 0)
    same = np.isclose(row[telling], expected[telling], rtol=tolerance, atol=0)
    return bool(same.sum() >= max(2, 0.75 * len(same)))
