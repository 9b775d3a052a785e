"""Swap rows and columns, for files that hold one sample in each column."""

import numpy as np
import pyarrow as pa

from .cells import NUMBER
from .grid import Grid, Texts, make_grid
from .vocabulary import ID, key


def swap(grid: Grid, header: list[str], decimal: str | None) -> tuple[Grid, list[str]]:
    """The header becomes the first column, and a first column of names becomes the header."""
    grid = grid.take(np.asarray(grid.kinds.any(axis=1)))
    skipped = int(_has_names(grid, header))
    names = grid.column_text(0).to_pylist() if skipped else [""] * len(grid.lines)
    labels = header[skipped:]

    values = np.full((len(labels), len(names) + 1), np.nan, order="F")
    values[:, 1:] = grid.values[:, skipped:].T
    codes = grid.codes[:, skipped:].T
    rows, columns = np.nonzero(codes)
    places = np.arange(len(labels))
    texts = [
        Texts(places, np.zeros_like(places), pa.array(labels, pa.string())),
        Texts(rows, columns + 1, grid.words.text.take(codes[rows, columns])),
    ]
    return make_grid(values, texts, places + skipped + 1, decimal), [
        "sample" if any(labels) else "",
        *names,
    ]


def _has_names(grid: Grid, header: list[str]) -> bool:
    if 2 * np.count_nonzero(grid.kinds[:, 0] == NUMBER) <= len(grid.lines):
        return True
    steps = np.diff(grid.values[:, 0])
    is_axis = len(steps) > 4 and steps[0] != 0 and np.allclose(steps, steps[0], rtol=0.05)
    return any(header) and bool(not header[0] or is_axis or ID.intersection(key(header[0])))
