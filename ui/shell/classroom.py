"""The class's part of the frame. Without `pca-steps --share` there is none."""

import html
from functools import partial
from typing import Any

import streamlit as st

from ..markup import frame_html
from ..markup.tags import box, tag
from ..visit import following, leading, sharing
from ..visit.room import Phase, Room
from ..visit.visitor import Visitor
from ..writing.language import _
from . import buttons


def enter(visitor: Visitor, hello: dict[str, Any], at_the_door: bool) -> None:
    """For a page that was just loaded. Those who come by the QR code follow the teacher."""
    if room := sharing.room():
        seat, saved = visitor.seat, hello.get("saved") or {}
        # After a restart, only the browser knows that it was following.
        seat.following |= (at_the_door or saved.get("following") is True) and not visitor.page
        seat.framed = bool(hello.get("framed"))
        seat.restarted |= saved.get("taught") not in (None, room.name)
        if seat.role == "teacher":
            seat.shown = None


def taught_in(visitor: Visitor) -> str | None:
    """The browser keeps this for `enter`, as a restarted app knows nothing of the page."""
    room, seat = sharing.room(), visitor.seat
    if not room or seat.role == "student":
        return None
    return "" if seat.restarted else room.name


def catch_up(visitor: Visitor) -> None:
    if room := sharing.room():
        seat = visitor.seat
        seat.browser, seat.role = room.identify(st.context.cookies)
        if seat.role == "student":
            following.catch_up(room, visitor)


def take_part(visitor: Visitor) -> dict[str, Any] | None:
    """Called before anything is drawn. Returns what tells `class.js` whether news is new."""
    room, seat = sharing.room(), visitor.seat
    if not room:
        return None
    if student := seat.role == "student":
        seat.leading = False
        following.take_stock(visitor)
    else:
        leading.take_part(room, visitor)
    poll = seat.poll
    # The fan of guesses is the one picture that has to be drawn again for each answer.
    fan = seat.leading and poll and not poll.choices and poll.phase == Phase.CLOSING
    return {
        "path": f"{sharing.NEWS_PATH}?seat={seat.name}",
        "turn": seat.turn,
        "counting": seat.leading,
        "received": room.received if fan else None,
        "attentive": (
            not student or seat.following or not seat.lead or following.has_question(visitor)
        ),
        "says": _says(visitor),
    }


def _says(visitor: Visitor) -> str:
    """On the leading page, `class.js` fills in the counts."""
    seat = visitor.seat
    if seat.leading and seat.poll:
        return _("You lead: {answered} answered, {here} here")
    if seat.leading:
        return _("You lead: {here} here")
    if seat.role != "student":
        return _("Not leading")
    if seat.poll and seat.browser in seat.poll.answers:
        return _("Answer sent")
    if following.is_voting(visitor) and seat.browser:
        return _("No answer yet")
    return _("Following") if seat.lead and seat.following else ""


# The bar


def controls(visitor: Visitor) -> str:
    room, address, seat = sharing.room(), sharing.address(), visitor.seat
    if not room or not address:
        return ""
    standing = tag("p", id="standing", kind="standing", role="status", data_own=True)
    if following.is_voting(visitor):
        skip = partial(setattr, seat, "skipped", seat.poll)
        return standing + buttons.named("skip", _("Leave this question"), skip, "link")
    code = tag("img", src=sharing.qr_svg(address), alt=_("A QR code of the address"))
    invitation = box("join", code + tag("p", html.escape(address)))
    shared = frame_html.menu("join", _("Join"), invitation) + standing
    if seat.role == "teacher":
        return shared + _answers_menu(room, visitor)
    if seat.role == "student" and seat.lead and not seat.following:
        come_back = partial(following.come_back, visitor)
        return shared + buttons.named("follow", _("Follow the teacher"), come_back, "primary")
    return shared


def _answers_menu(room: Room, visitor: Visitor) -> str:
    seat, menu = visitor.seat, ""
    item = partial(buttons.named, popovertarget="answers-menu")
    if seat.poll:
        menu += item("ask-again", _("Ask again"), partial(room.ask_again, seat.poll))
        menu += item("clear", _("Clear this question"), partial(room.clear, seat.poll))
    if seat.leading:
        menu += item("new-class", _("Start a new class"), room.begin_class)
    menu += tag("a", _("Download all answers (CSV)"), href=sharing.TALLIES_PATH, download=True)
    return frame_html.menu("answers", _("Answers"), menu)


# The top of the page


def notice(visitor: Visitor) -> str:
    """The one thing that this page most needs to say about the class, if there is one."""
    room, seat = sharing.room(), visitor.seat
    if not room:
        return ""
    if seat.role == "teacher":
        return _for_the_teacher(room, visitor)
    if seat.role == "former teacher":
        restarted = _(
            "The app was restarted, so you no longer lead the class. Open the new teacher's link, "
            "which is printed in the window where you started the app. Then reload this page."
        )
        return _notice(restarted, tag("a", _("Join as a student"), href=sharing.STUDENT_PATH))
    if seat.browser or not seat.lead:
        return ""
    if seat.framed:  # inside another site, a browser withholds our cookie
        new_tab = tag(
            "a", _("Open in a new tab"), href="./", target="_blank", kind="plain primary new-tab"
        )
        return _notice(_("To vote with your class, open the app in a tab of its own."), new_tab)
    return _notice(_("To vote with your class, allow cookies for this site and reload the page."))


def _for_the_teacher(room: Room, visitor: Visitor) -> str:
    seat = visitor.seat

    def lead() -> None:
        seat.restarted = False
        room.hand_to(seat.name)

    take = "" if seat.leading else buttons.named("lead", _("Lead from this page"), lead, "small")
    if seat.restarted:
        return _notice(_("The app was restarted, so the earlier answers are gone."), take)
    if not seat.leading:
        return _notice(_("Another of your pages has the lead, so nobody follows this one."), take)
    if visitor.settings.stop != 1 or visitor.presses:
        return ""
    if any(poll is not seat.poll for poll in room.answered):
        begin = buttons.named("begin-class", _("Start a new class"), room.begin_class, "small")
        return _notice(_("This class has already answered some questions."), begin)
    if len(room.classes) > 1 and not room.answered:
        resume = buttons.named("resume", _("Go on with the last class"), room.resume_class, "small")
        begun = _("A new class has begun. You can still download the earlier answers.")
        return _notice(begun, resume)
    return ""


def _notice(sentence: str, control: str = "") -> str:
    return tag("p", f"{html.escape(sentence)} {control}", kind="notice", role="status")
