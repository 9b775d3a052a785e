"""Tables with one sample in each column, as spectra and gene expression often are."""

import re
from dataclasses import replace
from typing import Any

import numpy as np
import pyarrow as pa

from ..errors import Answer, Question
from ..records import Floats, Part
from ..wording import Sentence, _
from .cells import BLANK, NUMBER, WORD, interpret, is_number
from .layout import with_names
from .summaries import find_summaries
from .table import Grid, Table, is_whole, within
from .vocabulary import ID, YEARS, key

JUDGED = 200  # rows
SPECTRUM = re.compile(r"(?i)wave|\bnm\b|cm.?[-⁻]|m/z|\bppm\b|raman|λ|lambda|onde|onda|welle|波")
FEWEST_ANNOTATED = 10
FEW_ROWS = 6


def orient(table: Table) -> Table:
    """Ask whether the samples stand in columns, and swap them with the rows if they do."""
    grid, swap, text = table.grid, table.options.transpose, _doubt(table)
    if text:
        rows, columns = [grid.cell(row, 0) for row in range(2)], table.names[1:3]
        answers = [
            Answer(_("Each row"), {"transpose": False}, _samples(rows)),
            Answer(_("Each column"), {"transpose": True}, _samples(columns)),
        ]
        spectra = bool(_is_axis(grid) and SPECTRUM.search(table.header[0]))
        likely = spectra or len(grid) == 2  # two samples would make no cloud
        top = tuple(tuple(grid.row(row, 5)) for row in range(min(3, len(grid))))
        question = Question(text, tuple(answers[:: -1 if likely else 1]), (*table.names[:5],), top)
        table = replace(table, questions=(*table.questions, question))
        swap = likely if swap is None else swap
    if swap and len(grid) and grid.width > 1:
        return _swapped(table)
    describing = np.arange(len(grid)) < _count_annotations(grid)
    return table.without(describing, _("Rows that describe the columns are not measurements."))


def _samples(names: list[str]) -> Sentence:
    return _("Then {names} are samples.", names=names)


def _doubt(table: Table) -> Sentence | None:
    grid = table.grid
    if len(grid) < 2 or grid.width < 3:
        return None
    if _is_axis(grid) and _of_one_kind(grid.values[grid.sample(JUDGED), 1:JUDGED]):
        return _(
            "{name} goes in even steps, like an axis, and the other columns are all of one kind. "
            "Is each row a sample, or each column?",
            name=table.names[0],
        )
    labelled = (grid.kinds[:JUDGED, 0] == WORD).all()
    if labelled and (_count_annotations(grid) or _are_profiles(grid, table.header)):
        return _(
            "The columns are so alike that they may be samples. Is each row a sample, or each "
            "column?"
        )
    if labelled and _is_typed_in_lines(grid, table.header):
        return _("The table has only a few long rows. Is each row a sample, or each column?")
    return None


def _is_typed_in_lines(grid: Grid, header: list[str]) -> bool:
    """As on a blackboard: x and then its values, y and then its values, under no real names."""
    if not len(grid) < min(FEW_ROWS, grid.width - 1) or (grid.kinds[:, 1:] == WORD).any():
        return False
    counted = [re.sub(r"\D", "", name) for name in header[1:4]] == ["1", "2", "3"]
    return counted or not any(header)


def _is_axis(grid: Grid) -> bool:
    """Even steps that are neither row numbers nor years."""
    axis = grid.values[:JUDGED, 0]
    axis = axis[~np.isnan(axis)]
    if len(axis) < max(5, 0.8 * min(len(grid), JUDGED)):
        return False
    steps = np.diff(axis)
    counting = is_whole(axis) and (within(axis, *YEARS) or (steps[0] == 1 and axis[0] < 150))
    return bool(steps[0] and not counting and np.allclose(steps, np.median(steps), 0.25, 0))


def _of_one_kind(values: Floats) -> bool:
    values = values[:, (~np.isnan(values)).mean(axis=0) > 0.8]
    if values.shape[1] < 2:
        return False
    low, high = np.fmin.reduce(values), np.fmax.reduce(values)
    spread = np.median(high - low)
    alike = (high - low < 5 * spread) & (high - low > spread / 5)
    return bool((alike & (np.abs(low - np.median(low)) < 2 * spread)).mean() > 0.9)


def _are_profiles(grid: Grid, header: list[str]) -> bool:
    """Columns that nearly repeat one another, under very many named rows or rows of all sizes."""
    rows = grid.sample(JUDGED)
    values = grid.values[rows, 1:50]
    values = values[:, np.isnan(values).mean(axis=0) < 0.3]
    values = values[~np.isnan(values).any(axis=1)]
    if min(values.shape) < 3 or len(grid.cells(rows, 0).unique()) < len(rows):
        return False
    sizes, alike = np.median(np.abs(values), axis=1), np.corrcoef(values.T).mean()
    uneven = sizes.max() > 5 * sizes.min() and not any(map(is_number, header[1:50]))
    enough = 0.5 if grid.width > 2 * len(grid) else 0.8  # few tables are so much wider than long
    return bool((uneven or len(grid) >= 500) and alike > enough and _of_one_kind(values))


def _count_annotations(grid: Grid) -> int:
    """Rows at the top that describe the samples leave blank the labels that all others have."""
    kinds, values = grid.kinds[:JUDGED], grid.values[:JUDGED]
    for column in range(1, min(5, grid.width - FEWEST_ANNOTATED) if len(grid) else 0):
        rows = int(np.argmax(kinds[:, column] != BLANK))
        if 0 < rows < len(kinds) / 2 and (kinds[rows:, column] == WORD).all():
            codes, measured = values[:rows, column + 1 :], values[rows:, column + 1 :]
            if (codes % 1 > 0).mean() < 0.25 and (measured % 1 > 0).mean() > 0.75:
                return rows
    return 0


def _swapped(table: Table) -> Table:
    """The header becomes the first column, and a first column of names becomes the header."""
    grid, header = table.grid, table.header
    parts = dict.fromkeys(range(1, _count_annotations(grid) + 1), Part.CLASS_CODE)
    has_names = 2 * np.count_nonzero(grid.kinds[:, 0] == NUMBER) <= len(grid) or (
        any(header) and (not header[0] or _is_axis(grid) or not ID.isdisjoint(key(header[0])))
    )
    columns = np.arange(int(has_names), len(header))
    numeric = np.asarray((grid.kinds == NUMBER).mean(axis=0) > 0.5)
    numeric[0] &= not has_names
    parts |= dict.fromkeys((np.flatnonzero(find_summaries(grid, numeric)) + 1).tolist(), Part.TOTAL)
    names = grid.column(0).fill_null("").to_pylist() if has_names else [""] * len(grid)
    labels = pa.array(header[int(has_names) :], pa.string())
    text = [labels, grid.cells(np.arange(len(grid))[:, None], columns).fill_null("")]
    pairs = zip(list[Any](interpret(pa.chunked_array([labels]))), grid.meanings, strict=True)
    kinds, forms, values = (np.vstack([first, rest[:, columns]]).T for first, rest in pairs)
    # The new rows are numbered on from the file's last line, so that no number means two rows.
    lines, lengths = grid.lines[-1] + 1 + columns, np.full(len(columns), len(grid) + 1)
    down, across = np.arange(len(columns)), np.arange(len(grid) + 1) * len(columns)
    swapped = Grid(kinds, forms, values, lines, lengths, pa.chunked_array(text), down, across)
    reading = replace(table.reading, transpose=True)
    table = replace(table, grid=swapped, parts=parts, reading=reading, unused=())
    if (kinds[:, 0] == NUMBER).all():
        table = replace(table, parts=parts | {0: Part.IDENTIFIER})
    table = table.noting(_("Swapped rows and columns, so each row is a column of the file."))
    return with_names(table, ["sample" if any(header) else "", *names])
