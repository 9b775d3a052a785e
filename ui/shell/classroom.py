"""The class's part of every page. Without `pca-steps --share` there is none."""

import html
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import streamlit as st

from pca_core import geometry

from ..canvas.blank import blank_dial
from ..canvas.stage import FULL_LINE
from ..lesson.card import Card, Choice, Quiz
from ..markup import frame_html
from ..markup.showing import Showing, Vote
from ..markup.tags import box, tag
from ..visit import following, sharing
from ..visit.following import held_back as held_back
from ..visit.room import Poll, Room
from ..visit.visitor import Visitor
from ..writing.language import N_, _
from . import buttons

ELSEWHERE = N_(
    "Your teacher is asking the class this question now, with other data or settings. "
    "Press [[Follow the teacher]] to answer it."
)
NO_COOKIES = N_("This browser keeps no cookies, so the class cannot count its answers.")


def enter(visitor: Visitor, at_the_door: bool) -> None:
    """For a page that was just loaded. Those who come by the QR code follow the teacher."""
    if sharing.room() and at_the_door and not visitor.page:
        visitor.seat.following = True


def catch_up(visitor: Visitor) -> None:
    if room := sharing.room():
        seat = visitor.seat
        seat.browser, seat.teaching = room.identify(st.context.cookies)
        if seat.teaching:
            seat.lead = None
        else:
            following.catch_up(room, visitor)


def take_part(visitor: Visitor) -> dict[str, Any] | None:
    """Called before anything is drawn. Returns what tells `class.js` whether news is new."""
    room, seat = sharing.room(), visitor.seat
    if not room:
        return None
    if seat.teaching:
        following.lead(room, visitor)
    else:
        following.take_stock(visitor)
    poll = seat.poll
    return {
        "path": sharing.NEWS_PATH,
        "turn": seat.turn,
        "teaching": seat.teaching,
        "asking": poll is not None,
        # The fan of guesses is the one picture that has to be drawn again for each answer.
        "received": room.received if poll and not poll.choices and poll.presses == 1 else None,
        "attentive": seat.following or not seat.lead or following.has_question(visitor),
        "says": _says(visitor),
    }


def _says(visitor: Visitor) -> str:
    """For the teacher, `class.js` fills in the counts."""
    seat = visitor.seat
    if seat.teaching:
        return _("{answered} answered, {here} here") if seat.poll else _("{here} here")
    if seat.poll and seat.browser in seat.poll.answers:
        return _("Answer sent")
    return _("Following") if seat.lead and seat.following else ""


def controls(visitor: Visitor) -> str:
    """The class's part of the bar."""
    room, address, seat = sharing.room(), sharing.address(), visitor.seat
    if not room or not address:
        return ""
    code = tag("img", src=sharing.qr_svg(address), alt=_("A QR code of the address"))
    invitation = box("join", code + tag("p", html.escape(address)))
    shared = frame_html.menu("join", _("Join"), invitation)
    shared += tag("p", id="standing", kind="standing", role="status", data_own=True)
    if seat.teaching:
        return shared + _teachers_controls(room, visitor)
    if seat.lead and not seat.following:
        come_back = partial(following.come_back, visitor)
        return shared + buttons.named("follow", _("Follow the teacher"), come_back, "primary")
    return shared


def _teachers_controls(room: Room, visitor: Visitor) -> str:
    poll, reveal, menu = visitor.seat.poll, "", ""
    if poll and not poll.revealed:
        label = _("Reveal") if poll.presses + 1 == poll.presses_to_reveal else _("Show guesses")
        reveal = buttons.named("reveal", label, partial(visitor.press, 1))
    if poll:
        for name, label, act in (
            ("ask-again", _("Ask again"), room.ask_again),
            ("clear", _("Clear this question"), room.clear),
        ):
            menu += buttons.named(name, label, partial(act, poll), popovertarget="answers-menu")
    menu += tag("a", _("Download all answers (CSV)"), href=sharing.TALLIES_PATH, download=True)
    return reveal + frame_html.menu("answers", _("Answers"), menu)


def answering(visitor: Visitor) -> Callable[[float], None] | None:
    """What takes this student's answer to the round on show, if there is one to answer."""
    room, seat = sharing.room(), visitor.seat
    if not room or not seat.poll or seat.teaching or seat.poll.revealed:
        return None
    return partial(room.answer, seat.poll, seat.round, seat.browser)


def pick(visitor: Visitor, choice: int) -> None:
    """A press on one of a quiz's answers, alone or in a class."""
    poll, card = visitor.seat.poll, visitor.card
    if poll and (send := answering(visitor)) and choice in range(len(poll.choices)):
        send(choice)
    elif not poll and card and card.quiz and choice in range(len(card.quiz.choices)):
        visitor.picked = choice


def guesses(visitor: Visitor) -> dict[str, Any]:
    """What a canvas shows of the class. Where `answerShown` is given, it overrules Reveal."""
    seat, poll = visitor.seat, visitor.seat.poll
    if poll is None or poll.choices:
        return {"answerShown": False} if held_back(visitor) else {}
    shown = poll.presses >= (1 if seat.teaching else poll.presses_to_reveal)
    angles = np.array(list(poll.answers.values()) if shown else [], dtype=float)
    fan = FULL_LINE @ geometry.rotation(angles).swapaxes(-1, -2)
    return {
        "guesses": fan.round(3).tolist(),
        "guess": poll.answers.get(seat.browser),
        "answerShown": poll.revealed,
    }


def adapt(visitor: Visitor, card: Card, showing: Showing) -> tuple[Card, Showing]:
    """The scene with the class's vote, and without all that would give its answer away."""
    seat, poll, waiting = visitor.seat, visitor.seat.poll, held_back(visitor)
    if poll and following.on_projector_only(visitor):
        card = _from_the_projector(poll)
    elif not (poll or waiting):
        return card, showing
    if card.quiz:
        own = poll.answers.get(seat.browser) if poll else None
        picked = None if own is None else int(own)
        return card, showing._replace(told=not waiting, picked=picked, vote=_vote(visitor))
    if not waiting:
        return card, showing._replace(told=True)
    if seat.teaching and showing.medium == "slide":
        return card, showing
    task = _task(visitor)
    bare = replace(card, task=task, prompt=task, formula=None, arithmetic=(), code=())
    return bare, showing._replace(told=False, vote=Vote(open=False))


def _vote(visitor: Visitor) -> Vote:
    seat, poll = visitor.seat, visitor.seat.poll
    if poll is None:
        return Vote(False, note=_(ELSEWHERE))
    if seat.teaching:
        return Vote(False, poll.tallies())
    note = _("You can change your answer until your teacher reveals the right one.")
    if len(poll.rounds) > 1:
        note = _("Your teacher is asking again. What do you think now?")
    return Vote(bool(seat.browser), poll.tallies(), note if seat.browser else _(NO_COOKIES))


def _task(visitor: Visitor) -> str:
    seat = visitor.seat
    if seat.teaching:
        return _(
            "The class is guessing. [[Show guesses]] draws their lines, and [[Reveal]] adds PC1."
        )
    if not seat.poll:
        return _(ELSEWHERE)
    if not seat.browser:
        return _(NO_COOKIES)
    return _(
        "Turn the line to your best guess. It goes to the projector when you let go, and you can "
        "change it until your teacher shows the answer."
    )


def _from_the_projector(poll: Poll) -> Card:
    """Even the choices can tell of the teacher's data, so a student gets only their letters."""
    there = _("The answer is on the projector.")
    if poll.right is None:
        return Card(
            _("Which line would you draw through the cloud on the projector?"),
            [blank_dial()],
            there,
            [_("Your teacher's data stays on their computer, so there are no points here.")],
        )
    return Card(
        _("What is your answer to the question on the projector?"),
        [],
        there,
        [_("Your teacher's data stays on their computer, so the question is not shown here.")],
        quiz=Quiz([Choice("", "")] * len(poll.choices), poll.right),
    )
