"""The scatter matrix."""

from collections.abc import Sequence
from itertools import combinations

from pca_core import Array

from ..model.drawn_rows import DrawnRows
from ..writing import palette
from ..writing.language import _
from ..writing.text import on_two_lines
from .base import Figure, Spec, axis, dots

GAP = 0.03


def scatter_matrix(points: Array, drawn: DrawnRows, names: Sequence[str]) -> Figure:
    """Each pair of columns once, as the lower triangle of a grid."""
    side = len(names) - 1
    traces: list[Spec] = []
    layout: Spec = {}
    for panel, (across, up) in enumerate(combinations(range(len(names)), 2), start=1):
        suffix = str(panel) if panel > 1 else ""
        for trace in dots(points[:, [across, up]], drawn, shrink=1 if side == 1 else 0.65):
            in_legend = trace["showlegend"] and panel == 1
            where = {"xaxis": f"x{suffix}", "yaxis": f"y{suffix}"}
            traces.append(trace | where | {"showlegend": in_legend, "legendgroup": trace["name"]})
        for key, column, place, other, outer in (
            ("x", across, across, "y", up == side),
            ("y", up, side - up, "x", across == 0),
        ):
            layout[f"{key}axis{suffix}"] = axis(
                on_two_lines(names[column], 48 // side) if outer else "",
                domain=[place / side, (place + 1) / side - GAP],
                anchor=other + suffix,
                showticklabels=outer,
                zeroline=False,
                showline=True,
                linecolor=palette.GUIDE,
                nticks=4,
            )
    return Figure(_("A grid of scatter plots, one for each pair of columns."), traces, layout)
