"""What a chart and a canvas must agree on, so that they look like one kind of picture."""

from . import palette

GRID = palette.faded(palette.GUIDE, 0.16)
ZERO_LINE = palette.faded(palette.GUIDE, 0.45)


def dot_size(count: int) -> float:
    return 11 if count <= 30 else 7 if count <= 400 else 5


def dot_opacity(count: int) -> float:
    return 1 if count <= 30 else 0.75 if count <= 400 else 0.6
