"""Scores against a column that was not analysed."""

from collections.abc import Sequence

import numpy as np

from pca_core import Array
from pca_core.sampling import Positions

from ..model.drawn_rows import DrawnRows
from ..writing.language import _
from ..writing.text import for_chart
from .bars import name_room
from .base import INK, Figure, axis, decoration, dots, named_axis, plane

GOLDEN = 0.6180339887


def against_numbers(points: Array, drawn: DrawnRows, titles: Sequence[str]) -> Figure:
    description = _("A scatter plot of a column that was not analysed against the scores.")
    return Figure(description, dots(points, drawn), plane(titles, equal=False))


def by_group(
    scores: Array,
    lanes: Positions,
    drawn: DrawnRows,
    names: Sequence[str],
    means: Array,
    title: str,
) -> Figure:
    """A lane for each group. Within it the dots are spread up and down, so as to hide fewer."""
    spread = 0.5 * (np.arange(len(scores)) * GOLDEN % 1 - 0.5)
    rows = dots(np.column_stack([scores, lanes + spread]), drawn._replace(groups=[]))
    rows[0]["hovertemplate"] = "%{hovertext}<br>%{x:.6~g}<extra></extra>"
    stroke = {"symbol": "line-ns", "size": 30, "line": {"color": INK, "width": 3}}
    centres = decoration(np.column_stack([means, range(len(names))]), mode="markers", marker=stroke)
    layout = {
        "xaxis": axis(title),
        "yaxis": named_axis(
            [for_chart(name, 22) for name in names], range=[len(names) - 0.5, -0.5]
        ),
        "margin": {"l": name_room(names, 22), "r": 8, "t": 14, "b": 52},
    }
    return Figure(_("The scores of each group, with its mean."), [*rows, centres], layout)
