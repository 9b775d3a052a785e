"""One part of the results. The page, the workbook, the LaTeX and the report all draw on these."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...model.study import Study
from ...model.view import View
from ..card import Card
from ..controls import Controls
from .sheet import Sheet


class Shown(NamedTuple):
    """What a section puts on the page and in the report."""

    card: Card
    """Its question is the section's title. It has no task, and none of the lesson's prose."""
    tables: Sequence[Sheet] = ()
    file_name: str = ""
    """For its figure, without the ending."""


def _nothing(study: Study, view: View) -> tuple[()]:
    return ()


@dataclass(frozen=True, eq=False)
class Section:
    name: str
    explained: str
    """The scene that teaches it, as "page/scene"."""
    show: Callable[[Study, View], Shown]
    """It runs before the first paint, so it must be quick."""
    sheets: Callable[[Study, View], Sequence[Sheet]] = _nothing
    """For the workbook, where nothing is left out for want of room."""
    methods: Callable[[Study, View], Sequence[str]] = _nothing
    """Its sentences in the methods paragraph."""
    controls: Sequence[Controls] = ()
    """Their keys must differ from those of every other section."""
    applies: Callable[[Study, View], bool] = lambda study, view: True
    """Whether this analysis has what the section needs."""
    needs_rows: bool = True
    """If not, it works for a given matrix too."""
