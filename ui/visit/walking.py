"""What Back and Next do: build a slide up or take it down, and then move to another scene."""

from ..lesson import outline
from ..markup import slides
from . import following, leading, lectures, staging
from .visitor import Visitor


def heading_for(visitor: Visitor, steps: int) -> str | None:
    """The title of the place ahead; "" if the press stays on this scene; None at either end."""
    if visitor.settings.present and 0 <= visitor.presses + steps <= _presses(visitor):
        return ""
    if steps > 0 and _still_opening(visitor):
        return ""
    if visitor.settings.lecture:
        stops, number = lectures.stops(visitor.settings.lecture), staging.number(visitor) + steps
        return outline.label(stops[number - 1].place) if 1 <= number <= len(stops) else None
    place = _neighbour(visitor, steps)
    return outline.heading(place, visitor.place) if place else None


def walk(visitor: Visitor, steps: int) -> None:
    if following.is_voting(visitor) or leading.takes_press(visitor, steps):
        return
    heading = heading_for(visitor, steps)
    if heading is None:
        return
    if not heading:
        if visitor.settings.present:
            visitor.press(steps)
        else:
            visitor.told.add(visitor.place)
        return
    if visitor.settings.lecture:
        staging.go_to_stop(visitor, visitor.settings.lecture, staging.number(visitor) + steps)
    elif place := _neighbour(visitor, steps):
        visitor.go(place)
    if steps < 0 and visitor.settings.present:  # back to the slide as it was left
        visitor.settle()
        visitor.press(_presses(visitor))


def _still_opening(visitor: Visitor) -> bool:
    if visitor.settings.present or visitor.place in visitor.told or staging.wants_file(visitor):
        return False
    return (card := visitor.card) is not None and card.opening is not None


def _neighbour(visitor: Visitor, steps: int) -> outline.Place | None:
    return outline.neighbour(visitor.place, steps, visitor.study, visitor.settings.present)


def _presses(visitor: Visitor) -> int:
    card = None if staging.wants_file(visitor) else visitor.card
    return slides.presses(card, visitor.settings.detail) if card else 0
