"""How a teacher's visitor leads the room, and how a student's follows it."""

from collections.abc import Hashable
from dataclasses import replace

from ..lesson import outline
from ..model import origins
from ..model.settings import Settings
from ..writing.language import N_, _
from ..writing.text import listing, plain
from .room import Lead, Poll, Room
from .visitor import Visitor

OWN_SETTINGS = ("present", "lecture", "stop", "ask", "problem", "varied")
"""Those that following leaves as the student has them."""
PRIVATE = N_(
    "Your teacher is using data that stays on their computer, so please look at the projector. "
    "This page shows the same step on other data."
)


def lead(room: Room, visitor: Visitor) -> None:
    """Take the class to where the teacher is, and pass on the teacher's presses."""
    seat, subject = visitor.seat, _subject(visitor)
    seat.poll = None
    if visitor.page != "teach":
        seat.poll = poll = _poll(room, visitor, subject)
        # A new setting also starts a scene afresh, but only a slide's Back takes an answer back.
        stayed = seat.subject == subject and seat.shown == (visitor.page, visitor.settings)
        back = visitor.settings.present and visitor.presses < seat.presses
        if poll and stayed and (back or visitor.presses > seat.presses):
            room.show(poll, visitor.presses)
        elif poll and min(visitor.presses, poll.presses_to_reveal) != poll.presses:
            visitor.presses = poll.presses  # after Ask again, or on coming back to a question
        private = not visitor.study.origin.public
        settings = visitor.settings
        if private:
            settings = Settings(next(iter(origins.public_titles())), detail=settings.detail)
        room.go(Lead(visitor.place, _with_own(settings, Settings("")), subject, private, poll))
    seat.subject, seat.shown = subject, (visitor.page, visitor.settings)
    seat.presses, seat.turn = visitor.presses, room.turn


def catch_up(room: Room, visitor: Visitor) -> None:
    """Move a follower to where the teacher has gone."""
    seat = visitor.seat
    turn, lead = room.turn, room.lead  # in this order, a change between them is caught next time
    if seat.following and seat.shown not in (None, (visitor.page, visitor.settings)):
        return  # the student has just changed something, and may be wandering off
    moved = lead is not None and seat.following and lead != seat.lead
    seat.turn, seat.lead = turn, lead
    if lead and moved:
        visitor.settings = _with_own(lead.settings, visitor.settings)
        visitor.go(lead.place)
        visitor.change(detail=lead.settings.detail)
        visitor.notices = [_(PRIVATE)] if lead.private and not lead.poll else []
        seat.subject = seat.shown = None


def come_back(visitor: Visitor) -> None:
    seat = visitor.seat
    seat.following, seat.lead, seat.shown = True, None, None


def take_stock(visitor: Visitor) -> None:
    """Once a student's page is settled: do they still follow, and is the class's question on it?"""
    seat, subject = visitor.seat, _subject(visitor)
    lead = seat.lead
    together = lead is not None and lead.subject == subject
    if seat.subject is None:
        seat.following |= together
    elif seat.subject != subject:
        seat.following = False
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


def on_projector_only(visitor: Visitor) -> bool:
    """Whether this student answers a question about data that only the teacher's page has."""
    seat = visitor.seat
    return bool(seat.poll and seat.lead and seat.lead.private)


def _with_own(settings: Settings, own: Settings) -> Settings:
    return replace(settings, **{name: getattr(own, name) for name in OWN_SETTINGS})


def _subject(visitor: Visitor) -> Hashable:
    """What decides a question and its answer. Colours and signs do not."""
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


def _poll(room: Room, visitor: Visitor, subject: Hashable) -> Poll | None:
    if subject not in room.polls and has_question(visitor) and (card := visitor.card):
        study, quiz = visitor.study, card.quiz
        columns = listing([study.names[column] for column in visitor.view.pair])
        data = " · ".join([study.origin.title, study.summary, columns])
        poll = room.polls[subject] = Poll(outline.title(visitor.page), data, plain(card.question))
        if quiz:
            poll.choices = tuple(plain(choice.text) for choice in quiz.choices)
            poll.right = quiz.right
    return room.polls.get(subject)
