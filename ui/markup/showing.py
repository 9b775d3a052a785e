"""Where a card is shown, and how far the reader has come with it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple


class Vote(NamedTuple):
    """A class's part in a quiz."""

    open: bool
    """Whether this reader can answer now."""
    tallies: Sequence[Sequence[int]] = ()
    """For each round, how many picked each choice."""
    note: str = ""


class Showing(NamedTuple):
    medium: Literal["page", "slide", "paper"] = "page"
    detail: str = "words"
    told: bool = False
    """Whether the reader has tried the card's task, or asked for its finding."""
    presses: int = 0
    """Of a clicker, on a slide."""
    picked: int | None = None
    vote: Vote | None = None
