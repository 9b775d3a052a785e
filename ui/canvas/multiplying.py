"""An arrow to turn, and what the dot product and the covariance matrix make of it."""

import numpy as np

from pca_core import geometry

from ..writing import palette
from ..writing.language import _
from ..writing.numerals import factor, number, vector
from ..writing.text import sentences
from . import marks
from .arrows import CV, V_LENGTH, Arrows, entry
from .marks import INK, Canvas, each, says
from .stage import CLOUD, FULL_LINE, KEPT, LOST, Stage
from .turning import dial, dial_angles

FIRST_V = np.array([0.8, 0.6])


def fits(stage: Stage) -> bool:
    """Whether an arrow of length 1 can be seen at its true size beside the whole cloud."""
    return 0.7 <= stage.radius <= 6


def dot_product(stage: Stage, row: int) -> Canvas:
    angles, first = dial_angles(stage)[0], geometry.line_angle(FIRST_V)
    start = round(np.degrees(first))
    angles[start] = first
    v, point = geometry.direction(angles), stage.points[row]
    spot, places = point / stage.radius, geometry.shadows(point, angles)
    shadows, length = (
        v * places[:, None] / stage.radius,
        1 / stage.radius if fits(stage) else V_LENGTH,
    )
    x, y = (number(value, beside=stage.radius) for value in point)
    drawn = [
        marks.dots(CLOUD, palette.POINT, stage.dot_size, opacity=0.55),
        marks.path(FULL_LINE, palette.GUIDE, 1, map=each("turn"), dash=True),
        marks.path(each("along"), KEPT, 9, square=True, opacity=0.8),
        marks.path(each("fall"), LOST, 2),
        marks.dots([spot], INK, 11),
        marks.path(each("legs"), INK, 1, dash=True),
        marks.arrow([[0, 0], [length, 0]], INK, map=each("turn")),
        marks.label([[0.85 * length, 0.09]], "v", INK, map=each("turn")),
        marks.label([spot * 1.12], vector([x, y]), INK),
    ]
    origin = np.zeros_like(v)
    return stage.canvas(
        _("An arrow v to turn, and one dot with its shadow on the line through v."),
        **dial(stage, angles, _("Arrow")) | {"start": start},
        acts=[{"go": 120, "seconds": 3}],
        tables={
            "turn": geometry.rotation(angles),
            "legs": length * np.stack([origin, v * [1, 0], v], axis=1),
            "along": np.stack([origin, shadows], axis=1),
            "fall": np.stack([np.broadcast_to(spot, v.shape), shadows], axis=1),
            "angle": [f"v = {vector(map(entry, arrow))}" for arrow in v.tolist()],
            "sum": [
                f"{factor(x)} × {factor(entry(a))} + {factor(y)} × {factor(entry(b))} "
                f"= {number(place, beside=stage.radius)}"
                for (a, b), place in zip(v.tolist(), places, strict=True)
            ],
        },
        panels=[stage.panel(drawn, around=np.vstack([stage.cloud, shadows, length * v]))],
        readout=[says(each("angle")), says(each("sum"), KEPT)],
        buttons=[],
    )


def matrix_times_arrow(arrows: Arrows) -> Canvas:
    """The part of Cv along v, beside the shadows whose variance it is."""
    stage, tables = arrows.stage, arrows.tables()
    fall = marks.path(each("sideways"), CV, 1.5, dash=True)
    variances = map(arrows.written, geometry.variance_along(stage.matrix, arrows.angles))
    sums = [
        [line.replace(" × ", "×") for line in row_products(arrows, frame)]
        for frame in range(len(arrows.angles))
    ]
    # One width in every frame, or the readout would wrap anew and shake the picture.
    width = max(len(line) for lines in sums for line in lines)
    return stage.canvas(
        _("An arrow v to turn, the dots' shadows on its line, and the arrow Cv."),
        **arrows.dial(),
        acts=[{"go": (arrows.start + 170) % 360, "seconds": 6}],
        tables={
            **tables,
            "sums": ["\n".join(line.ljust(width) for line in lines) for lines in sums],
            "gives": [
                _("{v} gives Cv = {product}.", v=v, product=vector(map(arrows.written, product)))
                for v, product in zip(tables["angle"], arrows.split.product.tolist(), strict=True)
            ],
            "along is": [
                sentences(along, _("The variance of the shadows is {variance}.", variance=variance))
                for along, variance in zip(tables["along is"], variances, strict=True)
            ],
        },
        panels=[arrows.panel(*stage.shadows(0.65, faint=0.4), fall)],
        readout=[
            arrows.matrix(),
            says(each("sums"), CV, monospace=True),
            says(each("gives"), CV, alone=True),
            says(each("along is"), KEPT),
        ],
        buttons=[],
    )


def row_products(arrows: Arrows, frame: int) -> list[str]:
    """The two numbers of Cv, each written as a row of C times v."""
    a, b = (factor(entry(value)) for value in arrows.v[frame].tolist())
    return [
        f"{factor(arrows.written(left))} × {a} + {factor(arrows.written(right))} × {b} "
        f"= {arrows.written(product)}"
        for (left, right), product in zip(
            arrows.stage.matrix.tolist(), arrows.split.product[frame].tolist(), strict=True
        )
    ]
