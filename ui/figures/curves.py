"""Weights along ordered columns, and values along time."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pca_core import Array

from ..writing import palette
from ..writing.language import _
from ..writing.text import for_chart, pc
from .base import LEGEND, Figure, Spec, axis, coordinates, named_axis

MOST_TICKS, TICKS_OF_MANY, MOST_MARKED = 14, 7, 40
DASHES = ("solid", "dash", "dot", "dashdot", "longdash", "longdashdot")
"""Printed in grey, the components' colours are much alike."""
DAY = 86_400_000
DATE_TICKS = [  # in digits, since Plotly knows the months' names only in English
    {"dtickrange": [None, 59_999], "value": "%H:%M:%S\n%Y-%m-%d"},
    {"dtickrange": [60_000, DAY - 1], "value": "%H:%M\n%Y-%m-%d"},
    {"dtickrange": [DAY, 27 * DAY], "value": "%Y-%m-%d"},
    {"dtickrange": [27 * DAY, "M11"], "value": "%Y-%m"},
    {"dtickrange": ["M12", None], "value": "%Y"},
]


class Track(NamedTuple):
    """One panel of a chart over time. Its words must be safe for a chart."""

    title: str
    times: Array
    values: Array
    names: list[str]
    colour: str


def weight_curves(names: Sequence[str], weights: dict[int, Array], title: str) -> Figure:
    """A curve for each of these components."""
    places, labels = np.arange(len(names)), [for_chart(name, 40) for name in names]
    traces = [
        coordinates(np.column_stack([places, values]))
        | {
            "mode": "lines+markers" if len(names) <= MOST_MARKED else "lines",
            "name": pc(component),
            "showlegend": len(weights) > 1,
            "line": {"color": palette.component(component), "width": 2.5, "dash": dash},
            "hovertext": labels,
            "hovertemplate": "%{hovertext}<br>%{y:.3f}<extra>%{fullData.name}</extra>",
        }
        for (component, values), dash in zip(weights.items(), DASHES, strict=False)
    ]
    ticks = places[:: 1 if len(names) <= MOST_TICKS else len(names) // TICKS_OF_MANY + 1].tolist()
    layout = {
        "xaxis": named_axis([for_chart(names[at], 14) for at in ticks], tickvals=ticks),
        "yaxis": axis(title, rangemode="tozero", zerolinewidth=2),
        "legend": LEGEND | {"itemwidth": 60},  # long enough to show the dashes
    }
    return Figure(_("A line chart of the weights, in the order of the columns."), traces, layout)


def over_time(description: str, tracks: Sequence[Track], dated: bool, joined: bool) -> Figure:
    """Panels one under another, which share the axis of time."""
    traces: list[Spec] = []
    across = (
        axis(type="date", tickformatstops=DATE_TICKS)
        if dated
        else axis(_("changes, counted from the first"))
    )
    layout = {"xaxis": across | {"anchor": f"y{len(tracks)}", "nticks": 7, "zeroline": False}}
    for at, track in enumerate(tracks):
        suffix, top = str(at + 1) if at else "", 1 - at / len(tracks)
        layout[f"yaxis{suffix}"] = axis(track.title, domain=[top - 0.9 / len(tracks), top])
        traces.append(
            coordinates(np.column_stack([track.times, track.values]))
            | {
                "yaxis": f"y{suffix}",
                "mode": "lines" if joined else "markers",
                "showlegend": False,
                "line": {"color": track.colour, "width": 1.5},
                "marker": {"color": track.colour, "size": 5},
                "hovertext": track.names,
                "hovertemplate": "%{hovertext}<br>%{y:.4~g}<extra></extra>",
            }
        )
    return Figure(description, traces, layout)
