"""A scene while the class votes on it: what is shown, what is held back, and how it ends."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from pca_core import geometry

from ..canvas.blank import after_the_vote, blank_dial, without_answer
from ..canvas.marks import Canvas
from ..canvas.stage import FULL_LINE
from ..lesson.card import Card, Choice, Picture, Quiz
from ..markup import frame_html
from ..markup.showing import Showing, Vote
from ..markup.tags import button, tag
from ..visit import following, leading, sharing, walking
from ..visit.room import Phase, Poll
from ..visit.visitor import Visitor
from ..writing.language import _
from ..writing.text import sentences
from . import state


def answering(visitor: Visitor) -> Callable[[float], None] | None:
    """What takes this student's answer to the round on show, if there is one to answer."""
    room, seat = sharing.room(), visitor.seat
    if not room or not seat.poll or seat.poll.revealed:
        return None
    can = seat.role == "student" and seat.browser
    return partial(room.answer, seat.poll, seat.round, seat.browser) if can else None


def pick(visitor: Visitor, choice: int) -> None:
    """A press on one of a quiz's answers, alone or in a class."""
    poll, card = visitor.seat.poll, visitor.card
    if poll and (send := answering(visitor)) and choice in range(poll.choices):
        send(choice)
    elif not poll and card and card.quiz and choice in range(len(card.quiz.choices)):
        visitor.picked = choice


def forward(visitor: Visitor) -> str:
    """The teacher's Next during a vote. It takes two presses, each of which `pacing.js` guards."""
    room, seat, poll = sharing.room(), visitor.seat, visitor.seat.poll
    if not (room and seat.leading and poll):
        return ""
    wait = tag("p", _("Wait a second, and then press once."), id="too-quick", role="status")
    if poll.revealed:
        onward = frame_html.next_button(walking.heading_for(visitor, 1))
        return wait + onward if leading.has_just_revealed(visitor) else ""
    phase = Phase(poll.phase + 1)
    first = _("Call for last answers") if poll.choices else _("Show guesses")
    state.callback(f"phase-{phase}", partial(leading.advance, room, visitor, poll, phase))
    label = _("Reveal") if phase == Phase.REVEALED else first
    return wait + button(label, f"phase-{phase}", "primary", id="next")


def guesses(visitor: Visitor) -> dict[str, Any]:
    """What a canvas shows of the class. Where `answerShown` is given, it overrules Reveal."""
    seat, poll = visitor.seat, visitor.seat.poll
    if poll is None or poll.choices:
        return {"answerShown": False} if following.held_back(visitor) else {}
    shown = poll.phase >= (Phase.CLOSING if seat.leading else Phase.REVEALED)
    angles = np.array(list(poll.answers.values()) if shown else [], dtype=float)
    fan = FULL_LINE @ geometry.rotation(angles).swapaxes(-1, -2)
    return {
        "guesses": fan.round(3).tolist(),
        "guess": poll.answers.get(seat.browser),
        "answerShown": poll.revealed,
    }


def adapt(visitor: Visitor, card: Card, showing: Showing) -> tuple[Card, Showing]:
    """The scene with the class's vote, and without all that would give its answer away."""
    seat, poll, waiting = visitor.seat, visitor.seat.poll, following.held_back(visitor)
    if poll and following.on_projector_only(visitor):
        card = _from_the_projector(poll)
    elif not (poll or waiting):
        return card, showing
    own = poll.answers.get(seat.browser) if poll and card.quiz else None
    showing = showing._replace(told=not waiting, picked=None if own is None else int(own))
    tallies = poll.tallies() if poll else ()
    if waiting:
        vote = Vote(answering(visitor) is not None, tallies, _what_to_do(visitor, card))
        return _bare(card, vote), showing._replace(presses=0, vote=vote)
    if card.quiz:
        return card, showing._replace(vote=Vote(False, tallies))
    return replace(card, pictures=_canvases(card, after_the_vote), before=(), task=""), showing


def _bare(card: Card, vote: Vote) -> Card:
    """Only what is named here is kept, so nothing that a card gains later can spoil a vote."""
    pictures = _canvases(card, partial(without_answer, can_answer=vote.open))
    if card.quiz:
        return Card(card.question, pictures, "", card.before, quiz=card.quiz)
    prompt = sentences(card.prompt, vote.note)
    return Card(card.question, pictures, "", [card.prompt], task=vote.note, prompt=prompt)


def _canvases(card: Card, change: Callable[[Canvas], Canvas]) -> list[Picture]:
    return [change(each) if isinstance(each, Canvas) else each for each in card.pictures]


def _what_to_do(visitor: Visitor, card: Card) -> str:
    seat, poll = visitor.seat, visitor.seat.poll
    if poll is None:
        if seat.role != "student":
            return _("The class is answering this question now, so its answer is held back.")
        return _(
            "Your teacher is asking the class this question now, with other data or settings. "
            "Press [[Follow the teacher]] to answer it."
        )
    if not seat.leading and not seat.browser:
        return ""  # the notice above says why
    if poll.phase == Phase.CLOSING:
        return _("**Last answers, please.** The vote is about to end.")
    again = _("We are voting again. What do you think now?") if len(poll.rounds) > 1 else ""
    if seat.leading and card.quiz:
        return again or _("Please answer on your phone.")
    if seat.leading:
        return again or _("On your phone, turn the line to your best guess.")
    if card.quiz:
        return again or _("You can change your answer until the vote ends.")
    return again or _("Turn the line to your best guess. You can change it until the vote ends.")


def _from_the_projector(poll: Poll) -> Card:
    """Even the choices can tell of the teacher's data, so a student gets only their letters."""
    there = _("The answer is on the projector.")
    if poll.right is None:
        return Card(
            _("Which line would you draw through the cloud on the projector?"),
            [blank_dial()],
            there,
            prompt=_("Your teacher's data stays on their computer, so there are no points here."),
        )
    return Card(
        _("What is your answer to the question on the projector?"),
        [],
        there,
        [_("Your teacher's data stays on their computer, so the question is not shown here.")],
        quiz=Quiz([Choice("", "")] * poll.choices, poll.right),
    )
