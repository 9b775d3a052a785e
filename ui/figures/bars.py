"""Bar charts over columns, and over components."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pca_core import Array

from ..writing import digits, palette
from ..writing.language import _
from ..writing.numerals import whole_percent
from ..writing.text import for_chart
from .base import CLEAR, LEGEND, Figure, Spec, axis, line, named_axis

MOST_COMPONENTS = 30


class Series(NamedTuple):
    name: str
    values: Array
    labels: Sequence[str]
    colour: str


def column_bars(
    description: str, names: Sequence[str], title: str, *series: Series, side_by_side: bool = True
) -> Figure:
    """One horizontal bar per column and series."""
    lanes = len(series) if side_by_side else 1
    values = np.concatenate([one.values for one in series])
    low, high = min(values.min(), 0.0), max(values.max(), 0.0)
    bars: list[Spec] = [
        {
            "type": "bar",
            "orientation": "h",
            "name": one.name,
            "offsetgroup": str(lane % lanes),
            "x": one.values,
            "y": np.arange(len(names)),
            "text": list(one.labels),
            "textposition": "none",
            "marker": {"color": one.colour},
            "hovertemplate": "%{text}<extra>%{fullData.name}</extra>",
            "showlegend": len(series) > 1,
        }
        for lane, one in enumerate(series)
    ]
    # Every number stands to the right of its bar, where a margin in pixels has room at any width.
    numbers = [
        bar
        | {"x": np.maximum(bar["x"], 0.0), "marker": {"color": CLEAR}, "showlegend": False}
        | {"textposition": "outside", "constraintext": "none", "cliponaxis": False}
        | {"hoverinfo": "skip", "hovertemplate": ""}
        for bar in bars
    ]
    room = 0.03 * (high - low) or 1.0
    longest = max(len(label) for one in series for label in one.labels)
    layout = {
        "xaxis": axis(
            title,
            range=[low - room * (low < 0), high + room],
            showticklabels=False,
            showgrid=False,
            fixedrange=True,
        ),
        "yaxis": named_axis(
            [for_chart(name, 26) for name in names], autorange="reversed", ticklabelstandoff=6
        ),
        "bargap": 0.6 if len(names) * lanes < 7 else 0.3,
        "barmode": "group" if side_by_side else "overlay",
        "margin": {
            "l": name_room(names, 26),
            "r": 8 + 8 * longest,
            "t": 46 if len(series) > 1 else 14,
            "b": 36,
        },
    }
    return Figure(description, bars + numbers, layout)


def name_room(names: Sequence[str], limit: int) -> int:
    """Pixels for a margin that holds these names. Finding too few, Plotly draws all twice."""
    return 20 + 7 * min(max(map(len, names)), limit)


def scree(
    eigenvalues: Array,
    k: int,
    average: float,
    ceiling: Array | None,
    kept: Array,
    threshold: float,
    chance: str,
) -> Figure:
    """The eigenvalues as bars, above the share of the variance that is `kept` up to each."""
    values = eigenvalues[:MOST_COMPONENTS]
    count = len(values)
    numbers = np.arange(1.0, count + 1)

    def level(height: float, colour: str, dash: str) -> Spec:
        return line(np.array([[0.5, height], [count + 0.5, height]]), colour, 2, dash)

    running = line(np.column_stack([numbers, kept[:count]]), palette.POINT, 2) | {
        "mode": "lines+markers",
        "marker": {"size": [12 if i + 1 == k else 6 for i in range(count)], "opacity": 1},
        "hoverinfo": "all",
        "hovertext": [digits.written(share, ".1%") for share in kept[:count]],
        "hovertemplate": _("up to PC{number}: {share}", number="%{x}", share="%{hovertext}")
        + "<extra></extra>",
    }
    wanted = _("{share} kept", share=whole_percent(threshold))
    listed, below = {"showlegend": True}, {"yaxis": "y2"}
    traces = [
        _eigenvalue_bars(values, k),
        level(average, palette.POSITIVE, "dash") | {"name": _("average")} | listed,
        *_chance(ceiling, count, chance),
        level(threshold, palette.GUIDE, "dot") | {"name": wanted} | listed | below,
        running | below,
    ]
    ticks = {"dtick": 1} if count <= 15 else {}
    halves = [0, 0.5, 1]
    layout = {
        "xaxis": axis(_("component"), showgrid=False, zeroline=False, anchor="y2", **ticks),
        "yaxis": axis(_("variance (eigenvalue)"), rangemode="tozero", domain=[0.38, 1]),
        "yaxis2": axis(
            _("kept so far"),
            range=[0, 1.1],
            domain=[0, 0.3],
            tickvals=halves,
            ticktext=[*map(whole_percent, halves)],
        ),
    }
    description = _("A scree plot: a bar for each eigenvalue, above a curve of the variance kept.")
    return Figure(description, traces, layout)


def scree_for_a_paper(
    eigenvalues: Array, k: int, average: float, ceiling: Array | None, chance: str
) -> Figure:
    """One panel, whose parts differ in shade and stroke, so that it can be printed in grey."""
    values = eigenvalues[:MOST_COMPONENTS]
    count, listed = len(values), {"showlegend": True}
    level = np.array([[0.5, average], [count + 0.5, average]])
    traces = [
        _eigenvalue_bars(values, k),
        line(level, palette.LATER_COMPONENTS, 1.5, "dash") | {"name": _("average")} | listed,
        *_chance(ceiling, count, chance),
    ]
    layout = {
        "xaxis": axis(_("Component"), showgrid=False, dtick=1 if count <= 15 else 5),
        "yaxis": axis(_("Eigenvalue"), rangemode="tozero"),
        "legend": LEGEND | {"itemsizing": "trace"},
    }
    return Figure(_("A scree plot, with a bar for each eigenvalue."), traces, layout)


def _eigenvalue_bars(values: Array, k: int) -> Spec:
    places = range(len(values))
    colours = [palette.faded(palette.component(i), 1 if i < k else 0.35) for i in places]
    return {
        "type": "bar",
        "x": np.arange(1.0, len(values) + 1),
        "y": values,
        "marker": {"color": colours},
        "showlegend": False,
        "hovertemplate": "PC%{x}: %{y:.4~g}<extra></extra>",
    }


def _chance(ceiling: Array | None, count: int, name: str) -> list[Spec]:
    if ceiling is None:
        return []
    points = np.column_stack([np.arange(1.0, count + 1), ceiling[:count]])
    look = {"name": name, "mode": "lines+markers", "showlegend": True}
    return [line(points, palette.NEGATIVE, 2) | look]
