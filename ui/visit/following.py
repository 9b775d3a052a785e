"""How a student's visitor follows the room."""

from collections.abc import Hashable
from dataclasses import replace

from ..lesson import outline
from ..model.settings import Settings
from ..writing.language import N_, _
from .room import Lead, Room
from .visitor import Visitor

OWN_SETTINGS = ("present", "lecture", "stop", "ask", "lang")
"""Those that following leaves as the student has them."""
PRIVATE = N_(
    "Your teacher is using data that stays on their computer, so please look at the projector. "
    "This page shows the same step on other data."
)


def catch_up(room: Room, visitor: Visitor) -> None:
    """Move a follower to where the teacher has gone."""
    seat = visitor.seat
    turn, lead = room.turn, room.lead  # in this order, a change between them is caught next time
    if seat.following and seat.shown not in (None, (visitor.page, visitor.settings)):
        return  # the student has just changed something, and may be wandering off
    moved = lead is not None and seat.following and lead != seat.lead
    seat.turn, seat.lead = turn, lead
    if lead and moved:
        _follow(visitor, lead)


def _follow(visitor: Visitor, lead: Lead) -> None:
    seat, own = visitor.seat, visitor.settings
    settings = with_own(lead.settings, own)
    problem, varied = seat.own_problem or (own.problem, own.varied)
    if lead.place.page == "practice":
        seat.own_problem = problem, varied
    else:  # their number may be their homework
        seat.own_problem, settings = None, replace(settings, problem=problem, varied=varied)
    visitor.settings = settings
    visitor.go(lead.place)
    visitor.change(
        dict(lead.here), detail=settings.detail, pc=settings.pc, against=settings.against
    )
    visitor.notices = [_(PRIVATE)] if lead.private and not lead.poll else []
    seat.subject = seat.shown = None


def come_back(visitor: Visitor) -> None:
    seat = visitor.seat
    seat.following, seat.lead, seat.shown, seat.skipped = True, None, None, None


def take_stock(visitor: Visitor) -> None:
    """Once a student's page is settled: do they still follow, and is the class's question on it?"""
    seat, subject = visitor.seat, subject_of(visitor)
    lead = seat.lead
    together = lead is not None and lead.subject == subject
    if seat.subject is None:
        seat.following |= together
    elif seat.subject != subject:
        seat.following = bool(together and lead and lead.poll)  # they have come back to vote
    together |= bool(lead and lead.private and seat.following)
    seat.poll = lead.poll if lead and together else None
    seat.round = len(seat.poll.rounds) if seat.poll else 0
    seat.subject, seat.shown = subject, (visitor.page, visitor.settings)


def held_back(visitor: Visitor) -> bool:
    """Whether the class is still thinking about this scene, on this data or on any other."""
    lead = visitor.seat.lead
    if visitor.seat.poll:
        return not visitor.seat.poll.revealed
    return bool(lead and lead.poll and lead.place == visitor.place and not lead.poll.revealed)


def is_voting(visitor: Visitor) -> bool:
    """Whether this student's page offers nothing but the question. Other scenes hold its answer."""
    seat, poll = visitor.seat, visitor.seat.poll
    return bool(poll and seat.role == "student" and not poll.revealed and poll is not seat.skipped)


def on_projector_only(visitor: Visitor) -> bool:
    """Whether this student answers a question about data that only the teacher's page has."""
    seat = visitor.seat
    return bool(seat.poll and seat.lead and seat.lead.private)


def with_own(settings: Settings, own: Settings) -> Settings:
    return replace(settings, **{name: getattr(own, name) for name in OWN_SETTINGS})


def subject_of(visitor: Visitor) -> Hashable:
    """What decides a question and its answer. Colours, signs and the language do not."""
    study = visitor.study
    choices = study.choices._replace(colour=None, flip=frozenset())
    # Every upload goes by the same name, so its numbers have to tell it from the last.
    numbers = () if study.origin.public else (study.result.mean, study.result.eigenvalues)
    pair = visitor.view.pair
    return visitor.place, visitor.settings.sample, choices, pair, *(n.tobytes() for n in numbers)


def has_question(visitor: Visitor) -> bool:
    """Whether a class can answer the scene on show."""
    card = visitor.card
    return card is not None and (card.quiz is not None or outline.SCENES[visitor.place].guessed)
