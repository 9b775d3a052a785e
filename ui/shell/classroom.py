"""The class's part of every page. Without `pca-steps --share` there is none."""

import html
from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from ..canvas.blank import blank_dial
from ..lesson import outline
from ..lesson.card import Card
from ..visit import following, sharing
from ..visit.room import Room
from ..visit.visitor import Visitor
from . import buttons

YOUR_GUESS = (
    "Turn the line to your best guess. It goes to the projector when you let go, and you can "
    "change it until your teacher shows the answer."
)
ELSEWHERE = (
    "Your teacher is asking the class this question now, with other data or settings. "
    "Press **Follow the teacher** to answer it."
)
STANDING = '<p id="standing" class="standing" role="status"></p>'
NO_COOKIES = "This browser keeps no cookies, so the class cannot count its answers."


def arrive(visitor: Visitor, query: dict[str, str]) -> bool:
    """Called before the address is followed. Says whether the teacher has led the visitor on."""
    if room := sharing.room():
        seat = visitor.seat
        seat.browser, seat.teaching = room.identify(st.context.cookies)
        if not visitor.page and not query:  # came by the QR code, and not by a link to a scene
            seat.following = _at_the_door()
        if seat.teaching:
            seat.lead = None
        else:
            return following.catch_up(room, visitor)
    return False


def _at_the_door() -> bool:
    url = st.context.url or ""
    return url.rstrip("/").rpartition("/")[2] not in outline.CHAPTERS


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
        "attentive": seat.following or not seat.lead or _has_question(visitor),
        "says": "" if seat.teaching else _says(visitor),
    }


def _has_question(visitor: Visitor) -> bool:
    return visitor.place.scene in ("predict", *following.GUESSED)


def _says(visitor: Visitor) -> str:
    seat = visitor.seat
    if seat.poll and seat.browser in seat.poll.answers:
        return "Answer sent"
    return "Following" if seat.lead and seat.following else ""


def controls(visitor: Visitor) -> str:
    """The class's part of the bar."""
    room, address, seat = sharing.room(), sharing.address(), visitor.seat
    if not room or not address:
        return ""
    invitation = (
        f'<div class="join"><img src="{html.escape(sharing.qr_svg(address))}" '
        f'alt="A QR code of the address"><p>{html.escape(address)}</p></div>'
    )
    shared = buttons.menu("join", "Join", invitation) + STANDING
    if seat.teaching:
        return shared + _teachers_controls(room, visitor)
    if seat.lead and not seat.following:
        come_back = partial(following.come_back, visitor)
        return shared + buttons.named("follow", "Follow the teacher", come_back, "primary")
    return shared


def _teachers_controls(room: Room, visitor: Visitor) -> str:
    poll, reveal, menu = visitor.seat.poll, "", ""
    if poll and not poll.revealed:
        label = "Reveal" if poll.presses + 1 == poll.presses_to_reveal else "Show guesses"
        reveal = buttons.named("reveal", label, partial(visitor.press, 1))
    if poll:
        closing = ' popovertarget="answers-menu"'
        menu += buttons.named("ask-again", "Ask again", partial(room.ask_again, poll), "", closing)
        menu += buttons.named(
            "clear", "Clear this question", partial(room.clear, poll), "", closing
        )
    menu += f'<a href="{sharing.TALLIES_PATH}" download>Download all answers (CSV)</a>'
    return reveal + buttons.menu("answers", "Answers", menu)


def answering(visitor: Visitor) -> Callable[[float], None] | None:
    """What takes this student's answer to the round on show, if there is one to answer."""
    room, seat = sharing.room(), visitor.seat
    if not room or not seat.poll or seat.teaching or seat.poll.revealed:
        return None
    return partial(room.answer, seat.poll, len(seat.poll.rounds), seat.browser)


def guessing(visitor: Visitor) -> dict[str, Any]:
    """Arguments for `display.canvas` that collect or show the class's guesses."""
    poll = visitor.seat.poll
    if poll is None:
        return {"answer_shown": False} if following.held_back(visitor) else {}
    fan = poll.presses >= (1 if visitor.seat.teaching else poll.presses_to_reveal)
    return {
        "on_guess": answering(visitor),
        "guesses": list(poll.answers.values()) if fan else [],
        "answer_shown": poll.revealed,
    }


def card(visitor: Visitor, card: Card) -> Card:
    """The scene's card, less all that would give its answer away while the class is guessing."""
    seat = visitor.seat
    task = YOUR_GUESS if seat.browser else NO_COOKIES
    if following.on_projector_only(visitor):
        return Card(
            "Which line would you draw through the cloud on the projector?",
            [blank_dial()],
            task if following.held_back(visitor) else "The answer is on the projector.",
            before=["Your teacher's data stays on their computer, so there are no points here."],
        )
    if not following.held_back(visitor) or (seat.teaching and visitor.settings.present):
        return card
    if seat.teaching:
        task = "The class is guessing. **Show guesses** draws their lines, and **Reveal** adds PC1."
    elif not seat.poll:
        task = ELSEWHERE
    return Card(card.question, card.pictures, task, card.before, prompt=task, caption=card.caption)
