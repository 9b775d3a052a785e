"""What Back and Next do: build a slide up or take it down, and then move to another scene."""

from dataclasses import replace
from urllib.parse import urlencode

from datasets import Source

from ..lesson import outline
from ..markup import slides
from ..writing.language import _
from . import address, lectures
from .visitor import Visitor

NOT_OF_A_STOP = ("lecture", "stop", "present", "ask")


def heading_for(visitor: Visitor, steps: int) -> str | None:
    """The title of the place ahead; "" if the press stays on this scene; None at either end."""
    if visitor.settings.present and 0 <= visitor.presses + steps <= _presses(visitor):
        return ""
    if steps > 0 and _still_opening(visitor):
        return ""
    if visitor.settings.lecture:
        stops, number = lectures.stops(visitor.settings.lecture), _stop(visitor) + steps
        return outline.label(stops[number - 1].place) if 1 <= number <= len(stops) else None
    place = _neighbour(visitor, steps)
    return outline.heading(place, visitor.place) if place else None


def walk(visitor: Visitor, steps: int) -> None:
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
        go_to_stop(visitor, visitor.settings.lecture, _stop(visitor) + steps)
    elif place := _neighbour(visitor, steps):
        visitor.go(place)
    if steps < 0 and visitor.settings.present:  # back to the slide as it was left
        visitor.settle()
        visitor.press(_presses(visitor))


def _still_opening(visitor: Visitor) -> bool:
    if visitor.settings.present or visitor.place in visitor.told:
        return False
    return (card := visitor.card) is not None and card.opening is not None


def go_to_stop(visitor: Visitor, lecture: str, number: int) -> None:
    stop, before = lectures.stops(lecture)[number - 1], visitor.settings
    own = _own_data(visitor, stop.query.get("sample", ""))
    settings = address.read(stop.query, before, own)[0]
    visitor.go(stop.place)
    visitor.settings = replace(
        settings, lecture=lecture, stop=number, present=before.present, ask=before.ask
    )


def enter_lecture(visitor: Visitor) -> bool:
    """A link may name just a lecture and a stop. Go there, and say whether that was a move."""
    lecture = visitor.settings.lecture
    if lecture is None:
        return False
    number = _stop(visitor)
    place = lectures.stops(lecture)[number - 1].place
    there = place == visitor.place or place not in outline.places(visitor.study)
    if there and number == visitor.settings.stop:
        return False
    go_to_stop(visitor, lecture, number)
    return True


def as_stop(visitor: Visitor) -> str:
    """The scene on show, with its settings."""
    query = address.write(visitor.settings, _own_data(visitor, visitor.settings.sample))
    kept = {name: value for name, value in query.items() if name not in NOT_OF_A_STOP}
    return f"{visitor.page}?{urlencode(kept)}"


def add_stop(visitor: Visitor) -> None:
    stops = [*visitor.work.lecture, as_stop(visitor)]
    try:
        lectures.packed(stops)
    except ValueError:
        visitor.notices = [
            _("This lecture is too long to fit in a link. Start a second lecture for the rest.")
        ]
    else:
        visitor.work.lecture = stops


def _stop(visitor: Visitor) -> int:
    settings = visitor.settings
    return min(settings.stop or 1, len(lectures.stops(settings.lecture or "")))


def _neighbour(visitor: Visitor, steps: int) -> outline.Place | None:
    return outline.neighbour(visitor.place, steps, visitor.study, visitor.settings.present)


def _own_data(visitor: Visitor, sample: str) -> Source | None:
    origin = visitor.private.get(sample)
    return origin.source if origin else None


def _presses(visitor: Visitor) -> int:
    card = visitor.card
    return slides.presses(card, visitor.settings.detail) if card else 0
