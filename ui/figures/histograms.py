"""One small histogram for each column, one below the other."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pca_core import Array

from ..writing import palette
from ..writing.language import _
from ..writing.text import on_two_lines
from .bars import name_room
from .base import Figure, Spec, decoration, line, named_axis

HEIGHT, GAP = 0.6, 0.12
"""Of the tallest bar, where each column has a height of 1; and between before and after."""


class Histogram(NamedTuple):
    counts: Array
    ends: tuple[str, str]
    """The smallest and the largest value."""
    skew: str
    marked: bool


def histograms(
    names: Sequence[str], before: Sequence[Histogram], after: Sequence[Histogram | None]
) -> Figure:
    """Where a column has an `after`, it stands to the right."""
    both = any(after)
    traces: list[Spec] = []
    spots: list[tuple[float, float]] = []
    words: list[str] = []
    sides: list[str] = []
    for left, side in ((0.0, before), (1 + GAP, after)):
        for row, one in enumerate(side):
            if one is None:
                continue
            base = row + HEIGHT / 2
            traces.append(_bars(one, left, base))
            spots += [(left + part, base + 0.04) for part in (0, 0.5, 1)]
            # A phone has no room for the word twice.
            note = one.skew if both else _("skew {skew}", skew=one.skew)
            words += [one.ends[0], f"<b>{note}</b>" if one.marked else note, one.ends[1]]
            sides += ["bottom right", "bottom center", "bottom left"]
    written = {"text": words, "textposition": sides, "textfont": {"size": 12}, "cliponaxis": False}
    traces.append(decoration(np.array(spots), mode="text", **written))
    titles = [_("as measured"), _("after the logarithm")]
    headings = {"tickvals": [0.5, 1.5 + GAP], "ticktext": titles}
    layout = {
        "xaxis": named_axis([], side="top", range=[-0.02, 2.02 + GAP if both else 1.02])
        | (headings if both else {}),
        "yaxis": named_axis(
            [on_two_lines(name, 16) for name in names], range=[max(len(names), 3) - 0.3, -0.4]
        ),
        "margin": {"l": name_room(names, 16), "r": 8, "t": 28 if both else 8, "b": 8},
    }
    return Figure(_("A histogram of each column."), traces, layout)


def _bars(histogram: Histogram, left: float, base: float) -> Spec:
    """One outline for all the bars, which is quicker to draw than each bar on its own."""
    counts = histogram.counts
    # A single far row must not vanish beside thousands of others.
    heights = np.where(counts > 0, np.maximum(counts / counts.max(), 0.04), 0.0)
    x = np.repeat(np.linspace(left, left + 1, len(counts) + 1), 2)
    y = base - HEIGHT * np.concatenate([[0], np.repeat(heights, 2), [0]])
    colour = palette.POSITIVE if histogram.marked else palette.POINT
    filled = {"fill": "toself", "fillcolor": palette.faded(colour, 0.7)}
    return line(np.column_stack([x, y]), colour, 1) | filled
