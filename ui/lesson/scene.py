"""A scene: one question with its picture, and all that the app needs to know to offer it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from ..model.study import Study
from ..model.view import View
from .card import Card
from .controls import Changes, Controls

Progress = Callable[[float], object]


@dataclass(frozen=True, eq=False)
class Scene:
    name: str
    """In the address."""
    label: str
    """In the outline. Like all text here, it is marked with `N_` and translated when shown."""
    card: Callable[[Study, View], Card] | None = None
    """None for a scene that its page draws with forms."""
    controls: Sequence[Controls] = ()
    for_arithmetic: Sequence[Controls] = ()
    """Those that stand only beside the arithmetic."""
    on_pick: Callable[[Study, View, Any], Changes] | None = None
    """What a click on a chart changes. It gets the `customdata` of the dot or the cell."""
    part: Literal["path", "trip", "tool"] = "path"
    """Next follows the path. A side trip is offered on the last scene of the path before it."""
    invitation: str = ""
    """The question with which a side trip is offered."""
    fewest_columns: int = 2
    needs_rows: bool = True
    """If not, it works for a given matrix too, and takes its numbers from `Study.axes`."""
    downloads: Mapping[str, str] = field(default_factory=dict)
    """The label for each of the files in `exports.files` that it offers."""
    prepare: Callable[[Study, Progress], object] | None = None
    """Slow work ahead of the card. It is given a function to tell how much of it is done."""
    variants: Literal["k", "component", None] = None
    """What the one-file lesson offers a few values of, in place of the controls."""
    guessed: bool = False
    """Whether a class guesses its line."""
    desk_work: bool = False
    """Whether a presentation passes over it."""


class Chapter(NamedTuple):
    """The scenes of one page."""

    title: str
    script: str
    scenes: Sequence[Scene]
    unnamed: str = ""
    """The scene that a link opens when it names none, if that is not the first."""
