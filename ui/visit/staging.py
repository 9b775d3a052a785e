"""Setting the scene for a stop of a lecture, and making a stop of the scene on show."""

import weakref
from dataclasses import replace
from urllib.parse import urlencode

from datasets import Source

from ..lesson import outline
from ..model.settings import GENERAL, UPLOAD, Settings
from ..writing.language import _
from . import address, lectures
from .visitor import Visitor

NOT_OF_A_STOP = ("lecture", "stop", "present", "ask", "lang")
OF_COLUMNS = (*address.COLUMN_NAMES, "features", "log")


def number(visitor: Visitor) -> int:
    """Of the stop on show."""
    settings = visitor.settings
    return min(settings.stop or 1, len(lectures.stops(settings.lecture or "")))


def wants_file(visitor: Visitor) -> bool:
    """Whether the stop on show was made with the teacher's file, which is not here."""
    lecture = visitor.settings.lecture
    if lecture is None or UPLOAD in visitor.private:
        return False
    return lectures.stops(lecture)[number(visitor) - 1].needs_file


def start(visitor: Visitor, lecture: str) -> None:
    visitor.seat.starting = True
    go_to_stop(visitor, lecture, 1)


def go_to_stop(visitor: Visitor, lecture: str, number: int) -> None:
    stop, before = lectures.stops(lecture)[number - 1], visitor.settings
    query, own = stop.query, _own_data(visitor, stop.query.get("sample", ""))
    if query.get("sample") == UPLOAD and own is None:
        query = {name: query[name] for name in query.keys() & set(GENERAL)}
    wanted, unusable = address.read(query, before, own)
    visitor.go(stop.place)
    visitor.settings = replace(
        wanted,
        lecture=lecture,
        stop=number,
        present=before.present,
        ask=before.ask,
        lang=before.lang,
    )
    visitor.staged = _staging(visitor, lecture, number)
    if stop.needs_file and own:
        visitor.settle()
        if unusable or _columns(visitor.settings) != _columns(wanted):
            visitor.notices = [
                _(
                    "This slide was made with another file, so it cannot show the same columns. "
                    "To upload the right file, switch off Present."
                )
            ]


def enter_lecture(visitor: Visitor) -> bool:
    """Go to the stop that a link names, or set it again for a new file. Say whether that moved."""
    lecture = visitor.settings.lecture
    if lecture is None:
        return False
    if visitor.settings.stop is None:
        start(visitor, lecture)
        return True
    at = number(visitor)
    place = lectures.stops(lecture)[at - 1].place
    there = place == visitor.place or place not in outline.places(visitor.study)
    if there and at == visitor.settings.stop and visitor.staged == _staging(visitor, lecture, at):
        return False
    go_to_stop(visitor, lecture, at)
    return True


def after_back(visitor: Visitor) -> None:
    """After the browser's Back. A slide that asked for the file left other data in its address."""
    lecture = visitor.settings.lecture
    needs_file = lecture and lectures.stops(lecture)[number(visitor) - 1].needs_file
    if needs_file and visitor.settings.sample != UPLOAD:
        visitor.staged = None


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


def _staging(visitor: Visitor, lecture: str, number: int) -> object:
    """Changes with the stop and, in a lecture that uses one, with the teacher's file."""
    origin = visitor.private.get(UPLOAD)
    used = any(stop.needs_file for stop in lectures.stops(lecture))
    return lecture, number, weakref.ref(origin) if origin and used else None


def _columns(settings: Settings) -> list[object]:
    return [getattr(settings, name) for name in OF_COLUMNS]


def _own_data(visitor: Visitor, sample: str) -> Source | None:
    origin = visitor.private.get(sample)
    return origin.source if origin else None
