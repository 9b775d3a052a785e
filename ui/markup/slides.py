"""A card as a slide, which a presenter builds up with one press at a time.

The presses first write the lines of arithmetic, if the slide shows them, and then play the picture.
"""

import orjson

from ..canvas.marks import Canvas
from ..lesson.card import Card
from ..writing.blocks import Block, Remark, Working
from . import unworked

MOST_LINES = 7
"""As many as a slide has room for."""


def presses(card: Card, detail: str) -> int:
    """How many presses it takes to show all of a slide."""
    acts = [picture.acts for picture in card.pictures if isinstance(picture, Canvas)]
    built = len(_lines(card, detail)) + max(acts, default=0)
    return max(built, int(card.waits and card.depth(detail) == "words"))


def answer_at(card: Card, detail: str) -> int:
    """The press at which a slide stands when a class's vote has just been revealed."""
    if _lines(card, detail):
        return 0  # the arithmetic comes afterwards
    for picture in card.pictures:
        acts = orjson.loads(picture.json)["acts"] if isinstance(picture, Canvas) else ()
        for number, each in enumerate(acts, 1):
            if "revealed" in each.get("flags", ()):
                return number
    return presses(card, detail)


def act(card: Card, detail: str, pressed: int) -> int:
    """How far the picture has been played."""
    return max(pressed - len(_lines(card, detail)), 0)


def so_far(card: Card, detail: str, pressed: int) -> Card:
    """The card without the results of the lines that are still to be written."""
    lines = _lines(card, detail)
    if pressed >= len(lines):
        return card
    return unworked.hidden(card, [_opening(card), *lines[:pressed]], lines[pressed:])


def words(card: Card, detail: str, pressed: int) -> list[Block]:
    caveat = card.caveat and Remark("caveat", card.caveat)
    if lines := _lines(card, detail):
        return [_opening(card), Working(lines[:pressed]) if pressed else "", caveat]
    if card.finding and pressed >= presses(card, detail):
        return [card.finding, caveat]
    return [card.prompt or card.task] if card.prompt or card.task else list(card.before[:1])


def _opening(card: Card) -> str:
    return card.arithmetic[0] if isinstance(card.arithmetic[0], str) else ""


def _lines(card: Card, detail: str) -> list[str]:
    """The first piece of arithmetic on the card."""
    workings = (block for block in card.arithmetic if isinstance(block, Working))
    first = next(workings, None) if detail == "arithmetic" else None
    return list(first.lines[:MOST_LINES]) if first else []
