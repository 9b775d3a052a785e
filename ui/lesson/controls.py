"""The controls that stand beside a picture, as descriptions that `control_html` draws.

Each has a `key` that is its own within a scene, and turns what the visitor chose into `Changes`.
It may raise `ValueError` with a sentence instead, which the page then shows.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from ..model.settings import POSSIBLE_N
from ..model.study import Study
from ..model.view import View
from ..writing.digits import percent_sign
from ..writing.language import _
from ..writing.text import pc

Changes = Mapping[str, Any]
"""New values of `Settings`. Under "here" stand choices for `View.local`."""


class Choose(NamedTuple):
    """One of a list. A long list can be searched."""

    key: str
    label: str
    titles: Mapping[Any, str]
    current: Any
    apply: Callable[[Any], Changes]
    placeholder: str = ""
    """Shown while `current` is none of the list."""
    counts: bool = True
    """Whether using it counts as having tried the scene's task."""


class Several(NamedTuple):
    """Any number from a list."""

    key: str
    label: str
    titles: Mapping[Any, str]
    current: Sequence[Any]
    apply: Callable[[list[Any]], Changes]
    placeholder: str = ""


class Slider(NamedTuple):
    key: str
    label: str
    low: float
    high: float
    current: float
    apply: Callable[[Any], Changes]
    step: float = 1
    unit: str = ""


class Number(NamedTuple):
    key: str
    label: str
    low: int
    high: int
    current: int | None
    apply: Callable[[int], Changes]
    cleared: Changes | None = None
    """What emptying the box changes, if it may be empty."""


class Typed(NamedTuple):
    """A line of text."""

    key: str
    label: str
    apply: Callable[[str], Changes]
    placeholder: str = ""


class Switch(NamedTuple):
    key: str
    label: str
    current: bool
    apply: Callable[[bool], Changes]


class Button(NamedTuple):
    key: str
    label: str
    changes: Changes


Control = Choose | Several | Slider | Number | Typed | Switch | Button
Controls = Callable[[Study, View], Sequence[Control]]


def setting(name: str) -> Callable[[Any], Changes]:
    return lambda value: {name: value}


def local(name: str) -> Callable[[Any], Changes]:
    return lambda value: {"here": {name: value}}


def pair(study: Study, view: View) -> list[Control]:
    return _columns(study, view.pair, _in_the_plane()) if study.columns > 2 else []


def _in_the_plane() -> dict[str, str]:
    return {"x": _("Horizontal"), "y": _("Vertical")}


def _columns(study: Study, shown: Sequence[int], labels: Mapping[str, str]) -> list[Control]:
    features = study.data.features
    current = {axis: features[column] for axis, column in zip(labels, shown, strict=True)}
    return [
        Choose(axis, labels[axis], study.titles, name, partial(_assign, current, axis), "", False)
        for axis, name in current.items()
    ]


def _assign(current: Mapping[str, Any], axis: str, new: Any) -> Changes:
    """Taking what another axis has swaps the two."""
    swapped = {other: current[axis] for other in current if current[other] == new}
    return {**current, **swapped, axis: new}


def scaling(study: Study, view: View) -> list[Control]:
    label = _("Scale as well as centre") if study.has_rows else _("Use correlations")
    switch = Switch("scale", label, study.axes.scale, setting("scale"))
    return [] if study.given_as_correlations else [switch]


def matrix_scaling(study: Study, view: View) -> list[Control]:
    """A given matrix has no step 2, so the switch stands on each of its scenes."""
    return [] if study.has_rows else scaling(study, view)


def sample_size(study: Study, view: View) -> list[Control]:
    if study.has_rows:
        return []
    label = _("Sample size, n")
    return [Number("n", label, POSSIBLE_N[0], POSSIBLE_N[-1], study.n, setting("n"), {"n": None})]


def row(study: Study, view: View, shown: int | None = None, label: str = "") -> list[Control]:
    """Rows go by their number in the table. A step onto one that was left out goes on past it."""
    if not study.has_rows:
        return []
    current = int(study.data.rows[view.row if shown is None else shown]) + 1
    rows = np.sort(study.data.rows, stable=True)

    def choose(number: int) -> Changes:
        back = number < current
        after = int(np.searchsorted(rows, number - 1, side="right" if back else "left"))
        return {"row": int(rows[after - back]) + 1}

    return [Number("row", label or _("Row"), int(rows[0]) + 1, int(rows[-1]) + 1, current, choose)]


def kept(study: Study, view: View) -> list[Control]:
    if study.components == 1:
        return []
    return [Slider("k", _("Components to keep, k"), 1, study.components, view.k, setting("k"))]


def threshold(study: Study, view: View) -> list[Control]:
    label = _("Variance threshold")
    return [
        Slider(
            "threshold", label, 50, 100, view.threshold, setting("threshold"), unit=percent_sign()
        )
    ]


def component(study: Study, view: View) -> list[Control]:
    return [Choose("pc", _("Component"), components(study), view.component + 1, setting("pc"))]


def two_components(study: Study, view: View) -> list[Control]:
    current, titles = {"pc": view.component + 1, "against": view.against + 1}, components(study)
    return [
        Choose(name, label, titles, current[name], partial(_assign, current, name))
        for name, label in zip(current, _in_the_plane().values(), strict=True)
    ]


def components(study: Study) -> dict[int, str]:
    """By their numbers, from 1."""
    return {component + 1: pc(component) for component in range(study.components)}
