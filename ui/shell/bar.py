"""The bar at the foot of every page: Back and Next, the glossary, and presenting."""

from functools import partial

from ..markup import frame_html
from ..markup.tags import state
from ..visit import following, walking
from ..visit.visitor import Visitor
from ..writing.language import _
from . import buttons, classroom, lecturing, voting


def markup(visitor: Visitor) -> str:
    if following.is_voting(visitor):
        return classroom.controls(visitor)
    return (
        frame_html.back_button(_can_go_back(visitor))
        + frame_html.glossary_menu()
        + _present(visitor)
        + lecturing.control(visitor)
        + classroom.controls(visitor)
        + (voting.forward(visitor) or frame_html.next_button(walking.heading_for(visitor, 1)))
    )


def _can_go_back(visitor: Visitor) -> bool:
    seat = visitor.seat
    undoing = seat.leading and visitor.settings.present and seat.poll and seat.poll.phase
    return bool(undoing) or walking.heading_for(visitor, -1) is not None


def _present(visitor: Visitor) -> str:
    on = visitor.settings.present
    switch = partial(visitor.change, present=not on)
    return buttons.named(
        "present", _("Present"), switch, "quiet", role="switch", aria_checked=state(on)
    )
