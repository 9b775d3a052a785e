"""Swap rows and columns, for files that hold one sample in each column."""

from dataclasses import replace

import numpy as np
import pyarrow as pa

from .body import Body
from .cells import NUMBER
from .grid import Grid, Texts, make_grid
from .ragged import misfit_notes
from .rows import count_annotations
from .vocabulary import ID, key


def swap(body: Body, decimal: str | None) -> Body:
    """The header becomes the first column, and a first column of names becomes the header."""
    grid, header = body.grid.take(np.asarray(body.grid.kinds.any(axis=1))), body.header
    if not len(grid.lines):
        return body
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
    notes = [*body.notes, *misfit_notes(body.misfits, grid.lines)]
    return replace(
        body,
        grid=make_grid(values, texts, places + skipped + 1, decimal),
        header=["sample" if any(labels) else "", *names],
        reading=replace(body.reading, transpose=True),
        notes=[*notes, "Swapped rows and columns; from here on, a row is a column of the file."],
        misfits={},
        annotations=count_annotations(grid),
    )


def _has_names(grid: Grid, header: list[str]) -> bool:
    if 2 * np.count_nonzero(grid.kinds[:, 0] == NUMBER) <= len(grid.lines):
        return True
    steps = np.diff(grid.values[:, 0])
    is_axis = len(steps) > 4 and steps[0] != 0 and np.allclose(steps, steps[0], rtol=0.05)
    return any(header) and bool(not header[0] or is_axis or ID.intersection(key(header[0])))
