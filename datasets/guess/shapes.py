"""Tables that do not have one observation in each row, and that PCA would misread."""

from collections.abc import Collection
from itertools import product
from math import inf

import numpy as np
import pandas as pd
import pyarrow.compute as pc

from ..errors import Answer, DataError, Question
from ..records import Floats, Positions
from ..wording import SHOWN, _, joined
from .cells import NUMBER, WORD
from .table import Grid, Table

MARGIN = 3  # rows or columns beside a matrix, such as its means and standard deviations
CORNER = 200  # rows and columns of a large table that are enough to judge it by
MOST_KEYS = 12
MOST_KINDS = 60


def refuse_matrix(grid: Grid) -> None:
    if len(grid) > grid.width + 30 or grid.width > len(grid) + 30:
        return
    is_number = grid.kinds == NUMBER
    lines, columns = (np.flatnonzero(is_number.any(axis=axis)) for axis in (1, 0))
    height, width = len(lines), len(columns)
    corner = np.ix_(lines[: CORNER + MARGIN], columns[: CORNER + MARGIN])
    values = np.where(is_number[corner], grid.values[corner], np.nan)
    for size in range(min(height, width), max(2, height - MARGIN - 1, width - MARGIN - 1), -1):
        for top, left in product(range(height - size + 1), range(width - size + 1)):
            square = values[top : top + size, left : left + size]
            # A small part of a table is symmetric by chance too often.
            telling = size > 3 or square.shape == values.shape or (np.diag(square) == 1).all()
            if telling and _is_matrix(square):
                text = _(
                    "This table is a symmetric or triangular matrix, such as one of correlations "
                    "or distances. PCA of its rows would mean nothing. Upload the measurements "
                    "that it was made from, or else just their covariances or correlations."
                )
                rows = [tuple(grid.row(row, 8)) for row in range(min(len(grid), SHOWN + 1))]
                go_on = Answer(_("No, each row is an observation"), {"as_matrix": False})
                given = Answer(_("Read it as covariances or correlations"), {"as_matrix": True})
                question = Question(text, (go_on, given), rows[0], tuple(rows[1:]))
                raise DataError(text, "as_matrix", question)


def _is_matrix(square: Floats) -> bool:
    square = square[:CORNER, :CORNER]
    above = np.triu_indices(len(square), 1)
    upper, lower = square[above], square.T[above]
    if np.allclose(upper, lower, rtol=1e-3, atol=0):
        return len(np.unique(upper)) > 2 or bool((np.diag(square) == 1).all() and (upper % 1).any())
    # The other half of a triangle is empty, or was filled up with zeros.
    return any(
        (np.isnan(one).all() or (len(one) > 6 and not one.any()))
        and (np.abs(other) > 0).mean() > 0.8
        for one, other in [(upper, lower), (lower, upper)]
    )


def refuse_long_form(table: Table, measured: list[int], doubted: Collection[int]) -> None:
    """Columns of values, where other columns together say what was measured, and of what."""
    grid, options = table.grid, table.options
    if not measured or options.as_numbers:
        return
    rows = np.arange(min(len(grid), 20_000))
    words = np.flatnonzero(~table.numeric & (grid.kinds[rows] == WORD).all(axis=0)).tolist()
    keys = {}
    if len(measured) > 2 and len(words) < 2:
        return
    for column in [*words, *doubted][:MOST_KEYS]:
        codes = pc.dictionary_encode(grid.cells(rows, column), null_encoding="encode").indices
        if 2 <= pc.max(codes).as_py() + 1 <= len(rows) / 2:
            keys[column] = codes.to_numpy()
    naming = [column for column in words if column in keys]
    if len(measured) > 1:
        # Countries differ in size too, but their other key is a year, and rates are alike in all.
        worded = [c for c in naming if not grid.cell(0, c)[0].isdigit()]
        needed = 1 if len(measured) == 2 else len(measured[:MOST_KEYS]) if len(worded) > 1 else inf
        values = grid.values[rows[:, None], measured[:MOST_KEYS]]
        naming = [c for c in worded if _count_mixed(values, keys[c]) >= needed]
    if not naming or len(np.unique(list(keys.values()), axis=1).T) < 0.95 * len(rows):
        return
    problem = _(
        "This table has one measurement in each row. The numbers are in {values}, while {keys} "
        "say what each one is. PCA needs a column for each thing that was measured.",
        values=table.called(measured),
        keys=table.called(keys),
    )
    cure = _(
        "Reshape it from long to wide, and upload that. A pivot table does this in a spreadsheet, "
        "pivot_wider in R, and pivot in pandas."
    )
    text = joined(problem, cure)
    wanted = table.called(doubted if len(measured) == 1 else measured)
    keep = Answer(_("No, analyse it as it is"), options.moving(wanted, "as_numbers"))
    shown = sorted([*keys][:SHOWN] + measured[:2])
    cells = tuple(tuple(grid.cell(row, column) for column in shown) for row in rows[:4])
    question = Question(text, (keep,), tuple(table.called(shown)), cells)
    raise DataError(text, *(("as_numbers", question) if wanted else ()))


def _count_mixed(values: Floats, kinds: Positions) -> int:
    """How many columns change their order of magnitude with the kind of row, as units would."""
    times = np.bincount(kinds)
    if len(times) > MOST_KINDS or times.min() < times.max() / 2:
        return 0
    sizes = pd.DataFrame(np.log10(np.abs(np.where(values == 0, np.nan, values)))).groupby(kinds)
    reach = sizes.median().max() - sizes.median().min()
    return int(((reach > 1) & (reach > 3 * sizes.std().median())).sum())
