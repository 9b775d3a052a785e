"""One scene's content, in no particular layout."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..figures.base import Figure
from ..scenes.marks import Scene
from ..writing.blocks import Block, Table
from ..writing.text import plain

Picture = Figure | Scene | Table


@dataclass(frozen=True, eq=False)
class Formula:
    latex: str
    legend: str
    """What each symbol stands for. Users' names go here or nowhere, never into the LaTeX."""


@dataclass(frozen=True, eq=False)
class Card:
    question: str
    pictures: Sequence[Picture]
    finding: str
    """The answer for this data. A slide shows it alone, and it is the pictures' alternative."""
    before: Sequence[Block] = ()
    after: Sequence[Block] = ()
    """The words that come before and after the finding."""
    caveat: str = ""
    """What the finding would mislead without, such as a tie. It goes wherever the finding goes."""
    caption: str = ""
    formula: Formula | None = None
    arithmetic: Sequence[Block] = ()
    code: Sequence[Callable[..., object]] = ()
    more: Sequence[Block] = ()
    """Tables and notes that go below."""

    @property
    def words(self) -> list[Block]:
        return [*self.before, self.finding, self.caveat, *self.after]

    def alternative(self, picture: Figure | Scene) -> str:
        return plain(f"{picture.description} {self.finding} {self.caveat}").strip()
