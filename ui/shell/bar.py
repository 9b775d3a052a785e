"""The bar at the foot of every page: Back and Next, the glossary, and presenting."""

from functools import partial

from ..lesson import outline
from ..markup import frame_html
from ..markup.tags import state, tag
from ..visit import lectures, walking
from ..visit.visitor import Visitor
from ..writing.language import _
from . import buttons, classroom


def markup(visitor: Visitor) -> str:
    return (
        frame_html.back_button(walking.heading_for(visitor, -1) is not None)
        + frame_html.glossary_menu()
        + _present(visitor)
        + _lecture(visitor)
        + classroom.controls(visitor)
        + frame_html.next_button(walking.heading_for(visitor, 1))
    )


def _present(visitor: Visitor) -> str:
    on = visitor.settings.present
    switch = partial(visitor.change, present=not on)
    return buttons.named(
        "present", _("Present"), switch, "quiet", role="switch", aria_checked=state(on)
    )


def _lecture(visitor: Visitor) -> str:
    """Where we are in a lecture or, for a teacher, the button that builds one."""
    settings, draft = visitor.settings, visitor.work.lecture
    if settings.lecture:
        stops = len(lectures.stops(settings.lecture))
        where = _("{number} of {count}", number=settings.stop, count=stops)
        return tag("p", where, id="stop", kind="status")
    if "teach/lectures" not in visitor.work.seen or outline.SCENES[visitor.place].desk_work:
        return ""
    if walking.as_stop(visitor) in draft[-1:]:
        added = _("Added as scene {number}", number=len(draft))
        return buttons.named("add-stop", added, None, "quiet")
    add = partial(walking.add_stop, visitor)
    return buttons.named("add-stop", _("Add to my lecture"), add, "quiet")
