"""What the scenes on two of the current columns share."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from pca_core import Array, geometry, interpretation, steps

from ..model.drawn_rows import NAMED_IN_A_CROWD, Group, outermost
from ..writing import palette
from ..writing.language import _
from ..writing.look import dot_opacity, dot_size
from ..writing.text import shorten
from . import marks
from .marks import Canvas, Spec, each

EDGE, MARGIN, LEAST_REACH = 1.15, 0.14, 0.35
TRACE = 1e-12
FULL_LINE = np.array([[-4.0, 0.0], [4.0, 0.0]])
CLOUD = {"shared": "cloud"}
KEPT, LOST = palette.POSITIVE, palette.NEGATIVE


@dataclass(frozen=True, eq=False)
class Stage:
    """A two-column PCA: the centred rows to draw, and the covariance matrix of all rows."""

    points: Array
    matrix: Array
    like: Array
    """Axes whose signs this PCA's follow, so that it agrees with the other pages."""
    titles: list[str]
    labels: Sequence[str] = ()
    """The rows' names, as plain text."""
    groups: Sequence[Group] = ()
    reach: float | None = None
    """The radius of the picture, if that is not the distance to the furthest point."""

    @cached_property
    def _eigenpairs(self) -> tuple[Array, Array]:
        values, vectors = steps.eigendecompose(self.matrix)
        return values, geometry.aligned(vectors, self.like)

    @property
    def values(self) -> Array:
        return self._eigenpairs[0]

    @property
    def vectors(self) -> Array:
        return self._eigenpairs[1]

    @cached_property
    def total(self) -> float:
        return geometry.total_variance(self.matrix)

    @property
    def best(self) -> float:
        return geometry.line_angle(self.vectors[:, 0])

    @property
    def round(self) -> bool:
        return interpretation.ties(self.values, 0)

    def shares(self, variances: Array) -> Array:
        """Of the total. Only dots on a line give all or nothing, however thin the cloud is."""
        on_a_line = abs(interpretation.as_correlation(self.matrix)[0, 1]) > 1 - TRACE
        shares = variances / self.total
        return shares.round(12) if on_a_line else shares.clip(TRACE, 1 - TRACE)

    @cached_property
    def radius(self) -> float:
        return self.reach or geometry.radius(self.points)

    @property
    def cloud(self) -> Array:
        """The points in the panel's units, which marks know as `CLOUD`."""
        return self.points / self.radius

    @property
    def dot_size(self) -> float:
        return dot_size(len(self.points))

    @property
    def stroke_opacity(self) -> float:
        return 0.9 if len(self.points) <= 60 else 0.3

    def rows(self, grouped: bool = True, **more: Any) -> list[Spec]:
        return rows(self.points, self.labels, self.groups if grouped else (), **more)

    def shadows(self, size: float, colour: str = palette.GUIDE, faint: float = 1) -> list[Spec]:
        """Each dot's way to the line, and its shadow there. They need a table "drop"."""
        return [
            marks.links(CLOUD, each("drop"), colour, opacity=faint * self.stroke_opacity),
            marks.dots(CLOUD, KEPT, max(size * self.dot_size, 4), map=each("drop")),
        ]

    def panel(self, drawn: list[Spec], titles: Any = None, around: Array | None = None) -> Spec:
        """The main panel, in units of its `radius`.

        It shows the whole circle of that radius, or else just the points `around`, and so larger.
        """
        ticks = marks.ticks(self.radius)
        low, high = np.full(2, -EDGE), np.full(2, EDGE)
        if around is not None:
            low = np.minimum(around.reshape(-1, 2).min(axis=0) - MARGIN, -LEAST_REACH)
            high = np.maximum(around.reshape(-1, 2).max(axis=0) + MARGIN, LEAST_REACH)
        return marks.panel(
            *("main", [low[0], high[0]], [low[1], high[1]], drawn),
            equal=True,
            titles=titles or self.titles,
            ticks=[ticks, ticks],
        )

    def canvas(self, description: str, **spec: Any) -> Canvas:
        cloud = self.cloud
        identity = hashlib.sha256(description.encode() + cloud.tobytes()).hexdigest()[:12]
        return marks.canvas(description, id=identity, shared={"cloud": cloud}, **spec)


def prepared_title(name: str, scaled: bool) -> str:
    """The title of a column's axis after step 2."""
    return _("{name}, z-score", name=name) if scaled else _("{name}, centred", name=name)


def rows(points: Array, labels: Sequence[str], groups: Sequence[Group], **more: Any) -> list[Spec]:
    """The dots, in their groups' colours, and last their names. `more` may hold a `map`."""
    size, look = dot_size(len(points)), {"opacity": dot_opacity(len(points))} | more
    dots = [
        marks.dots(CLOUD, colour, size, members=members, symbol=symbol, **look)
        | {"name": shorten(name, 20)}
        for (name, members), (colour, symbol) in zip(groups, palette.GROUPS, strict=False)
    ] or [marks.dots(CLOUD, palette.POINT, size, **look)]
    named = outermost(points)[:NAMED_IN_A_CROWD] if labels else []
    return [*dots, marks.names(CLOUD, [labels[row] for row in named], members=named, **more)]


def kept_and_lost_bar() -> Spec:
    """One bar, divided where the scene's table "kept bar" ends."""
    whole = marks.path([[0, 0], [1, 0]], LOST, 14, square=True)
    return marks.panel(
        "bar", [0, 1], [-1, 1], [whole, marks.path(each("kept bar"), KEPT, 14, square=True)]
    )


def bar_table(shares: Array) -> Array:
    return np.multiply.outer(shares, [[0.0, 0.0], [1.0, 0.0]])
