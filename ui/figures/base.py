"""What all figures share. They are plain Plotly dictionaries, which cost nothing to build."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import orjson

from pca_core import Array

from ..model.drawn_rows import DrawnRows, Group, outermost
from ..writing import digits, palette
from ..writing.language import _
from ..writing.look import GRID, ZERO_LINE, dot_opacity, dot_size
from ..writing.text import for_chart

Spec = dict[str, Any]
CLEAR = "rgba(0,0,0,0)"
BARE = dict.fromkeys("lrtb", 8)
INK = "#22262c"  # plotly_adapter.js swaps exactly this colour for the theme's own
FONT_SIZE = 14
"""All sizes are for type of this many pixels. The browser grows them with the page's type."""
PLAIN_TICKS = {"exponentformat": "e", "minexponent": 7, "separatethousands": True}
LEGEND = {"orientation": "h", "x": 0, "y": 1.01, "yanchor": "bottom"}
ROW_UNDER_POINTER = "%{hovertext}<br>(%{x:.6~g}, %{y:.6~g})<extra>%{fullData.name}</extra>"


class Label(NamedTuple):
    """Words beside a point. The browser finds them a place that covers no dot and no label."""

    point: Array
    text: str
    """Plain text, not `for_chart`."""
    colour: str | None = None
    needed: bool = False
    """It always shows. The others show in their order, for as long as there is room."""
    boxed: bool = False


@dataclass(frozen=True, eq=False)
class Figure:
    description: str
    """What kind of picture this is, as a sentence, for someone who cannot see it."""
    traces: list[Spec]
    layout: Spec
    labels: Sequence[Label] = ()

    @cached_property
    def json(self) -> str:
        """What `chart.js` draws, written once for all who see this figure."""
        spec = self.spec()
        spec["data"] = [_packed(trace) for trace in self.traces]
        spec["labels"] = [label._asdict() for label in self.labels]
        spec["words"] = _toolbar()
        return orjson.dumps(spec, default=lambda array: array.tolist()).decode()

    def spec(self) -> Spec:
        # A template of our own replaces Plotly's default, which importing Streamlit changes.
        # figure.js adds the page's typeface, and the sizes that a canvas has.
        look = {
            "font": {"color": INK},
            "legend": {"itemsizing": "constant"},
            "title": {"font": {"size": FONT_SIZE + 1, "weight": 600}},
        }
        crowned = "title" in self.layout or any(trace.get("showlegend") for trace in self.traces)
        top = (3 if crowned else 1) * FONT_SIZE
        shared = {
            "template": {"layout": look},
            "paper_bgcolor": CLEAR,
            "plot_bgcolor": CLEAR,
            # Room enough for ticks, titles and legend; finding too little, Plotly draws all twice.
            "margin": {"l": 4.3 * FONT_SIZE, "r": 8, "t": top, "b": 3.7 * FONT_SIZE},
            "legend": LEGEND,
            "hovermode": "closest",
            "dragmode": False,  # so that a finger on a chart scrolls the page
            "separators": "".join(digits.separators()),
        }
        return {"data": self.traces, "layout": shared | self.layout}


def _toolbar() -> dict[str, str]:
    return {
        "zoom": _("Zoom"),
        "pan": _("Move the view"),
        "reset": _("Reset axes"),
        "save": _("Save as a picture"),
        "fullscreen": _("Fullscreen"),
    }


def _packed(trace: Spec) -> Spec:
    """Arrays in plotly.js's binary form."""
    packed = dict(trace)
    for key, value in trace.items():
        if isinstance(value, np.ndarray):
            data = b64encode(value.astype("<f8").tobytes()).decode()
            packed[key] = {"dtype": "f8", "bdata": data, "shape": ",".join(map(str, value.shape))}
    return packed


def axis(title: str = "", **more: Any) -> Spec:
    """`title` must be safe for a chart."""
    return {
        "title": {"text": title, "standoff": 6} if title else {},  # or Plotly keeps a line free
        "automargin": True,
        "gridcolor": GRID,
        "zerolinecolor": ZERO_LINE,
        "tickangle": 0,  # or Plotly measures each tick, to see whether to turn them
        "ticklabeloverflow": "allow",
        **PLAIN_TICKS,
        **more,
    }


def named_axis(labels: Sequence[str], **more: Any) -> Spec:
    """An axis with chart-safe labels at 0, 1, 2, ...: short names may repeat, positions cannot."""
    ticks = {"tickvals": list(range(len(labels))), "ticktext": list(labels)}
    return axis(showgrid=False, zeroline=False, fixedrange=True, tickangle=None) | ticks | more


def plane(titles: Sequence[str], equal: bool | float = True) -> Spec:
    """Two axes; with `equal`, on one scale, so that right angles look right.

    A number says how many times longer a unit of y is drawn than a unit of x.
    """
    scale = {"scaleanchor": "x", "scaleratio": float(equal)} if equal else {}
    # Room for a last tick at the edge would move that tick, and Plotly could redraw ten times.
    across = axis(titles[0], automargin="bottom", ticklabeloverflow="hide past div")
    return {"xaxis": across, "yaxis": axis(titles[1], **scale)}


def titled(title: str) -> Spec:
    return {"title": {"text": title, "x": 0.55, "y": 0.95}}


def footnoted(figure: Figure, note: str) -> Figure:
    """With a few chart-safe words in the lower right corner of its panel."""
    corner = {"x": 1, "y": 0, "xref": "paper", "yref": "paper", "showarrow": False}
    annotation = corner | {"text": note, "font": {"size": 0.85 * FONT_SIZE}}
    return replace(figure, layout=figure.layout | {"annotations": [annotation]})


def coordinates(points: Array) -> Spec:
    return {"type": "scatter", "x": points[:, 0], "y": points[:, 1]}


def dots(
    points: Array, drawn: DrawnRows, opacity: float | None = None, shrink: float = 1
) -> list[Spec]:
    """The rows as markers, one trace per colour group, each naming its row on hover."""
    count = len(points)
    groups = drawn.groups or [Group("", np.arange(count))]
    looks = palette.GROUPS if drawn.groups else [(palette.POINT, "circle")]
    return [
        coordinates(points[group.members])
        | {
            "mode": "markers",
            "name": for_chart(group.label, 24),
            "showlegend": bool(drawn.groups),
            "marker": {
                "color": colour,
                "symbol": symbol,
                "size": shrink * dot_size(count),
                "opacity": opacity or dot_opacity(count),
            },
            "hovertext": [drawn.names[member] for member in group.members.tolist()],
            "hovertemplate": ROW_UNDER_POINTER.replace(", ", digits.between()),
        }
        | ({} if drawn.numbers is None else {"customdata": drawn.numbers[group.members]})
        for group, (colour, symbol) in zip(groups, looks, strict=False)
    ]


def row_labels(points: Array, drawn: DrawnRows) -> list[Label]:
    """The rows' names, if they have any, outermost first."""
    return [Label(points[row], drawn.labels[row]) for row in outermost(points) if drawn.labels]


def hollow(points: Array, names: Sequence[str]) -> Spec:
    """Rows that were set aside, as empty circles. `names` must be safe for a chart."""
    marker = {"symbol": "circle-open", "size": 11, "color": palette.GUIDE, "line": {"width": 2}}
    return coordinates(points) | {
        "mode": "markers",
        "name": _("set aside"),
        "showlegend": True,
        "marker": marker,
        "hovertext": list(names),
        "hovertemplate": "%{hovertext}<extra>%{fullData.name}</extra>",
    }


def decoration(points: Array, **style: Any) -> Spec:
    """A trace that is neither in the legend nor under the pointer."""
    return coordinates(points) | {"showlegend": False, "hoverinfo": "skip", **style}


def line(points: Array, colour: str, width: float = 1.5, dash: str = "solid") -> Spec:
    return decoration(points, mode="lines", line={"color": colour, "width": width, "dash": dash})


def segments(starts: Array, ends: Array, colour: str, width: float = 1) -> Spec:
    """Many separate strokes in one trace."""
    breaks = np.full_like(starts, np.nan)
    points = np.stack([starts, ends, breaks], axis=1).reshape(-1, 2)
    return line(points, colour, width) | {"meta": "strokes"}  # see crowds.js


def arrow(start: Array, end: Array, colour: str, width: float = 3.5) -> Spec:
    head = {"symbol": "arrow", "angleref": "previous", "size": [0, 4 * width + 2], "color": colour}
    return line(np.array([start, end]), colour, width) | {
        "mode": "lines+markers",
        "marker": head | {"opacity": 1, "line": {"width": 0}},
    }


def ring(point: Array) -> Spec:
    """A circle round the row whose arithmetic is on show."""
    marker = {"symbol": "circle-open", "size": 20, "color": palette.GUIDE, "line": {"width": 2.5}}
    return decoration(point[None], mode="markers", marker=marker)
