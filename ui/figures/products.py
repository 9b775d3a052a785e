"""Covariance as pictures: signed rectangles, and the matrix as a heatmap."""

from collections.abc import Callable, Sequence

import numpy as np

from pca_core import Array

from ..model.rectangles import by_sign
from ..writing import palette
from ..writing.language import _
from ..writing.look import GRID
from ..writing.numerals import fixed, number
from ..writing.text import for_chart, on_two_lines
from .base import BARE, INK, PLAIN_TICKS, Figure, Spec, named_axis

FEW_COLUMNS = 4


def rectangles(deviations: Array) -> list[Spec]:
    """For each point, the rectangle between it and the mean, coloured by the sign of its area."""
    traces: list[Spec] = []
    for name, corners, colour, opacity in by_sign(deviations):
        x, y = corners.T
        # The page draws the mark in `meta` (see crowds.js), and a saved picture the bars.
        mark = {"kind": "rectangles", "colour": colour, "opacity": opacity}
        bars = {"type": "bar", "x": x / 2, "y": y, "width": np.abs(x), "offset": -np.abs(x) / 2}
        edge = {"color": palette.faded(colour, min(1, 3.5 * opacity)), "width": 1}
        look = {"color": palette.faded(colour, opacity), "line": edge}
        unlisted = {"legendgroup": colour, "showlegend": False, "hoverinfo": "skip"}
        entry = {"type": "scatter", "x": [None], "y": [None], "mode": "markers", "name": name}
        key = {"symbol": "square", "size": 12, "color": colour}
        traces.append(bars | unlisted | {"marker": look, "meta": mark})
        traces.append(entry | {"legendgroup": colour, "showlegend": True, "marker": key})
    return traces


def heatmap(
    matrix: Array, names: Sequence[str], columns: Sequence[int], picked: tuple[int, int]
) -> Figure:
    """`columns` says which feature each row and column is; a click reports two of them."""
    size, reach = len(names), float(np.abs(matrix).max())
    spread = np.sqrt(np.diag(matrix))
    labels = [for_chart(name) for name in names]

    def each_cell(make: Callable[[int, int], object]) -> list[list[object]]:
        return [[make(across, down) for across in range(size)] for down in range(size)]

    def written(across: int, down: int) -> str:
        value, beside = matrix[across, down], spread[across] * spread[down]
        nearly_one = across != down and 0.995 <= abs(value) < 0.9995
        if size > FEW_COLUMNS and 0.5 < reach < 10 and not nearly_one:
            return fixed(value, 2)
        return number(value, 3, beside=beside)

    def named(across: int, down: int) -> str:
        return _("{first}<br>with {second}", first=labels[down], second=labels[across])

    cells = {
        "type": "heatmap",
        "meta": "cells",  # figure.js swaps the numbers for a colour bar where they do not fit
        "z": matrix,
        "zmin": -reach,
        "zmax": reach,
        "colorscale": [
            [0, palette.faded(palette.NEGATIVE, 0.65)],
            [0.5, palette.faded(palette.NEGATIVE, 0.03)],
            [0.5, palette.faded(palette.POSITIVE, 0.03)],
            [1, palette.faded(palette.POSITIVE, 0.65)],
        ],
        "colorbar": {"thickness": 10, "outlinewidth": 0, **PLAIN_TICKS},
        "showscale": False,
        "text": each_cell(written),
        "texttemplate": "%{text}",
        "textfont": {"color": INK},
        "hovertext": each_cell(named),
        "hovertemplate": "%{hovertext}<br>%{text}<extra></extra>",
        "customdata": each_cell(lambda across, down: [columns[across], columns[down]]),
    }
    across, down = (columns.index(column) for column in picked)
    frame = {"x0": across - 0.5, "x1": across + 0.5, "y0": down - 0.5, "y1": down + 0.5}
    ticks = [for_chart(name, 20 if size <= FEW_COLUMNS else 16) for name in names]
    # Room for the names; finding too little, Plotly draws all twice.
    room = 18 + 6.2 * max(map(len, ticks))
    font = {"size": 13 if size <= 8 else 11}
    edges = "".join(f"M{at + 0.5},-1V{size}M-1,{at + 0.5}H{size}" for at in range(size - 1))
    layout = {
        "xaxis": named_axis(ticks, range=[-0.5, size - 0.5], tickfont=font, tickangle=-45),
        "meta": [on_two_lines(name, 11) for name in names],  # for where they fit without a slant
        "yaxis": named_axis(ticks, range=[size - 0.5, -0.5], tickfont=font),
        "shapes": [
            {"type": "path", "path": edges, "line": {"color": GRID, "width": 1}},
            frame | {"type": "rect", "line": {"color": palette.LATER_COMPONENTS, "width": 3}},
        ],
        "margin": BARE | {"l": room, "b": 14 + 0.72 * room},
    }
    return Figure(_("A heatmap of the covariance matrix."), [cells], layout)
