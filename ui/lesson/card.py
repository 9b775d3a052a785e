"""One scene's content, in no particular layout."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from ..canvas.marks import Canvas
from ..figures.base import Figure
from ..writing.blocks import Block, Table
from ..writing.text import plain, sentences

Picture = Figure | Canvas | Table
UPLOAD_A_FILE = "upload"


@dataclass(frozen=True, eq=False)
class Formula:
    latex: str
    legend: str
    """What each symbol stands for. Users' names go here or nowhere, never into the LaTeX."""
    proof: Sequence["Formula"] = ()
    """Further lines, each with its own words. A slide leaves them out."""


class Choice(NamedTuple):
    text: str
    reason: str
    """Why not this one, for when it is wrong."""


class Quiz(NamedTuple):
    """Answers to choose from. The card's finding explains the right one."""

    choices: Sequence[Choice]
    right: int


class Opening(NamedTuple):
    """What stands in the pictures' place until the finding is shown. Next never skips that."""

    picture: Picture
    forward: str
    back: str
    """The labels of the buttons that lead to the pictures, and back."""


class Way(NamedTuple):
    """A button that leads elsewhere: to "page/scene", or to `UPLOAD_A_FILE`."""

    label: str
    goal: str


@dataclass(frozen=True, eq=False)
class Card:
    """With a task, a quiz or an opening, the finding and all after it wait for the student."""

    question: str
    pictures: Sequence[Picture]
    finding: str
    """What you should now see, on this data. A slide shows it alone."""
    before: Sequence[Block] = ()
    """What we want, and how to read the picture."""
    _: KW_ONLY
    task: str = ""
    """What to do or to look for, before being told."""
    how: str = ""
    """How to work a scene that sets no task. Only the app shows it, since only it has controls."""
    prompt: str = ""
    """What a slide says in place of the finding, until its picture has been played."""
    caveat: str = ""
    """What the finding would mislead without, such as a tie. It goes wherever the finding goes."""
    after: Sequence[Block] = ()
    onward: str = ""
    """Why this leads to the next scene."""
    caption: str = ""
    formula: Formula | None = None
    arithmetic: Sequence[Block] = ()
    code: Sequence[Callable[..., object]] = ()
    more: Sequence[Block] = ()
    """Tables and notes that go below."""
    quiz: Quiz | None = None
    opening: Opening | None = None
    ways: Sequence[Way] = ()

    @property
    def waits(self) -> bool:
        return bool((self.task and self.finding) or self.quiz or self.opening)

    def depth(self, asked: str) -> str:
        """The one of `settings.DETAILS` to show: that asked for, if this card has it."""
        return asked if getattr(self, asked, None) else "words"

    def alternative(self, picture: Figure | Canvas, told: bool = True) -> str:
        """For someone who cannot see the picture."""
        said = (self.finding, self.caveat) if told else ()
        return plain(sentences(picture.description, *said))
