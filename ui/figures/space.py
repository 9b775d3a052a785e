"""Three columns in 3D, with the principal axes and the plane of the first two."""

from collections.abc import Sequence

import numpy as np

from pca_core import Array

from .. import palette
from ..crowds import Crowd
from ..numerals import percent
from .base import CLEAR, Figure, decoration, dots, line
from .cloud import Axes

REACH = 2.5
"""How many standard deviations the axes and the plane extend."""


def space(points: Array, crowd: Crowd, titles: Sequence[str], axes: Axes) -> Figure:
    traces = dots(points, crowd, shrink=0.5)
    for index, tip in enumerate(REACH * axes.arrows):
        name = f"PC{index + 1}"
        colour = palette.component(index)
        traces.append(
            line(np.array([-tip, tip]), colour, 7)
            | {"name": f"{name} {percent(axes.shares[index])}", "showlegend": True}
            | {"mode": "lines+text", "text": ["", name], "textfont": {"color": colour, "size": 15}}
        )
    if len(axes.arrows) >= 2:
        corners = REACH * np.array([[1, 1], [1, -1], [-1, -1], [-1, 1]]) @ axes.arrows[:2]
        triangles = {"i": [0, 0], "j": [1, 2], "k": [2, 3]}
        traces.append(
            decoration(corners, type="mesh3d", color=palette.GUIDE, opacity=0.25, **triangles)
        )
    walls = {"backgroundcolor": CLEAR, "gridcolor": palette.GUIDE, "zeroline": False, "nticks": 5}
    scene = {
        f"{key}axis": walls | {"title": {"text": title, "font": {"size": 12}}, "showspikes": False}
        for key, title in zip("xyz", titles, strict=True)
    }
    view = {"aspectmode": "data", "camera": {"eye": {"x": 1.0, "y": -1.9, "z": 0.7}}}
    description = "A 3D scatter plot with the principal axes and the plane of PC1 and PC2."
    return Figure(description, traces, {"scene": scene | view})
