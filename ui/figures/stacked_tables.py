"""Small tables of numbers, one under another, that share their columns."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pca_core import Array

from ..writing import palette
from ..writing.numerals import fixed, number
from ..writing.text import for_chart, on_two_lines
from .base import BARE, INK, Figure, Spec, named_axis

TITLE_ROOM = 1.25
"""As a part of a row's height."""
NAME_LENGTH = 15


class Part(NamedTuple):
    title: str
    rows: Sequence[str]
    shades: Array
    """For each cell, from −1 (violet) to 1 (gold)."""
    cells: Sequence[Sequence[str]]
    framed: tuple[int, int] | None = None
    """How many of the first rows and of the first columns get a frame."""


def stacked_tables(description: str, columns: Sequence[str], parts: Sequence[Part]) -> Figure:
    traces: list[Spec] = []
    titles: list[Spec] = []
    frames: list[Spec] = []
    heights: list[float] = []
    top = 0.0
    for part in parts:
        top += TITLE_ROOM
        traces.append(_cells(part, top))
        heights += [top + 0.5 + row for row in range(len(part.rows))]
        titles.append(
            {"text": f"<b>{part.title}</b>", "x": -0.5, "y": top, "showarrow": False}
            | {"xanchor": "left", "yanchor": "bottom", "borderpad": 0, "font": {"size": 13}}
        )
        if part.framed:
            corner = {"x1": part.framed[1] - 0.5, "y1": top + part.framed[0]}
            line = {"color": palette.component(0), "width": 2, "dash": "7px,3px"}  # as in step 3
            frames.append({"type": "rect", "x0": -0.5, "y0": top, "line": line} | corner)
        top += len(part.rows)
    names = [for_chart(name, NAME_LENGTH) for part in parts for name in part.rows]
    font = {"size": 12}
    layout = {
        "xaxis": named_axis(
            [on_two_lines(name, NAME_LENGTH - 3) for name in columns],
            side="top",
            ticks="",
            tickfont=font,
            range=[-0.55, len(columns) - 0.45],
        ),
        "yaxis": named_axis(names, tickvals=heights, ticks="", tickfont=font, range=[top + 0.1, 0]),
        "annotations": titles,
        "shapes": frames,
        "margin": BARE | {"l": 12 + 6 * max(map(len, names)), "t": 36},
    }
    return Figure(description, traces, layout)


def shaded(values: Array, reach: float | None = None) -> Array:
    """By default, the largest value gets the full colour."""
    return values / (reach or float(np.abs(values).max()) or 1.0)


def written(values: Array, sizes: Array | float) -> list[list[str]]:
    """Each cell to about a hundredth of its usual size, which is short enough for a phone."""
    return [
        list(map(_short, row, usual))
        for row, usual in zip(values, np.broadcast_to(sizes, values.shape), strict=True)
    ]


def _short(value: float, size: float) -> str:
    if not 0.01 <= size < 1e5:
        return number(value, 2, beside=1e3 * size)
    if abs(value - round(value)) < 1e-9 * size:
        return fixed(value, 0)
    decimals = max(2 - round(np.log10(size)), 0)
    nearly_one = decimals == 2 and 0.995 <= abs(value) < 0.9995  # must not read as a perfect 1
    return fixed(value, 3 if nearly_one else decimals)


def _cells(part: Part, top: float) -> Spec:
    return {
        "type": "heatmap",
        "z": part.shades,
        "y": top + np.arange(len(part.rows) + 1.0),  # the rows' edges
        "zmin": -1,
        "zmax": 1,
        "colorscale": [
            [0, palette.faded(palette.NEGATIVE, 0.65)],
            [0.499, palette.faded(palette.NEGATIVE, 0.06)],
            [0.5, palette.faded(palette.GUIDE, 0.08)],
            [0.501, palette.faded(palette.POSITIVE, 0.06)],
            [1, palette.faded(palette.POSITIVE, 0.65)],
        ],
        "showscale": False,
        "xgap": 1,
        "ygap": 1,
        "text": [list(row) for row in part.cells],
        "texttemplate": "%{text}",
        "textfont": {"color": INK},  # with no size, Plotly shrinks long numbers to fit
        "hoverinfo": "skip",
    }
