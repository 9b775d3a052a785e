"""How one of the teacher's pages leads the room, and takes a vote to its end."""

from collections.abc import Hashable

from ..lesson import outline
from ..markup import slides
from ..model import on_offer
from ..model.settings import Settings
from ..writing.text import listing, plain
from . import following, sharing, staging
from .room import Lead, Phase, Poll, Room, Wording
from .visitor import Visitor


def take_part(room: Room, visitor: Visitor) -> None:
    """For any page of the teacher's, once it is settled."""
    seat, shown = visitor.seat, (visitor.page, visitor.settings)
    # A page that only sits in the background never inherits the class.
    if seat.role == "teacher" and shown != seat.shown and room.vacant:
        room.hand_to(seat.name)
    seat.leading = seat.role == "teacher" and room.leader == seat.name
    seat.restarted &= not (seat.leading and seat.shown not in (None, shown))
    seat.starting &= visitor.settings.stop == 1
    seat.following, seat.poll, seat.shown = False, None, shown
    if seat.leading:
        _lead(room, visitor)
    seat.turn = room.turn
    seat.lead = None if seat.leading else room.lead


def _lead(room: Room, visitor: Visitor) -> None:
    seat = visitor.seat
    if seat.starting:
        seat.starting = False
        room.begin_class()
    if visitor.page == "teach" or staging.wants_file(visitor):
        # The class waits where it is, unless that is a vote of an earlier class.
        if room.lead and room.lead.poll not in (None, *room.polls.values()):
            room.go(None)
        return
    subject = following.subject_of(visitor)
    seat.poll = poll = _poll(room, visitor, subject)
    if poll:  # the room knows how far a vote has come, whichever page led it there
        visitor.presses = max(visitor.presses, _answer_at(visitor)) if poll.revealed else 0
    settings, here = visitor.settings, visitor.view.here
    if private := not visitor.study.origin.public:
        settings, here = settings.with_sample(next(iter(on_offer.titles()))), ()
    settings = following.with_own(settings, Settings(""))
    room.go(Lead(visitor.place, settings, subject, private, poll, here))


def _poll(room: Room, visitor: Visitor, subject: Hashable) -> Poll | None:
    if not following.has_question(visitor) or (card := visitor.card) is None:
        return None
    study, quiz = visitor.study, card.quiz
    poll = room.polls.setdefault(subject, Poll(len(quiz.choices), quiz.right) if quiz else Poll())
    columns = listing([study.names[column] for column in visitor.view.pair])
    poll.wording = Wording(
        outline.title(visitor.page),
        " · ".join([study.origin.title, study.summary, columns]),
        plain(card.question),
        tuple(plain(choice.text) for choice in quiz.choices) if quiz else (),
    )
    return poll


def _answer_at(visitor: Visitor) -> int:
    card = visitor.card
    return slides.answer_at(card, visitor.settings.detail) if card else 0


def has_just_revealed(visitor: Visitor) -> bool:
    poll = visitor.seat.poll
    return bool(poll and poll.revealed and visitor.presses <= _answer_at(visitor))


def advance(room: Room, visitor: Visitor, poll: Poll, phase: Phase) -> None:
    """A press on the button that named this phase. One that is repeated does nothing more."""
    if room.leader == visitor.seat.name and phase == poll.phase + 1:
        room.show(poll, phase)


def takes_press(visitor: Visitor, steps: int) -> bool:
    """Whether a vote uses up this Back or Next. Next never passes a vote: see `advance`.

    Quick presses arrive together, so this cannot go by what the last run has drawn.
    """
    room = sharing.room()
    if not room or room.leader != visitor.seat.name:
        return False
    if staging.wants_file(visitor) or not following.has_question(visitor):
        return False
    poll = room.polls.get(following.subject_of(visitor), Poll())
    if steps > 0:
        return not poll.revealed
    undoing = visitor.settings.present and poll.phase and visitor.presses <= _answer_at(visitor)
    if undoing:
        room.show(poll, Phase(poll.phase - 1))
        visitor.presses = 0
    return bool(undoing)
