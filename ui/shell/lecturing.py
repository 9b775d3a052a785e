"""A lecture's part of the page: its place in the bar, and the slide that asks for a file."""

from functools import partial

from ..lesson import outline
from ..markup.tags import box, button, tag
from ..visit import lectures, staging
from ..visit.visitor import Visitor
from ..writing.blocks import render
from ..writing.language import _
from . import buttons
from .page import Page


def control(visitor: Visitor) -> str:
    """Where we are in a lecture or, for a teacher, the button that builds one."""
    settings, draft = visitor.settings, visitor.work.lecture
    if settings.lecture:
        stops = len(lectures.stops(settings.lecture))
        where = _("{number} of {count}", number=settings.stop, count=stops)
        return tag("p", where, id="stop", kind="status")
    if "teach/lectures" not in visitor.work.seen or outline.SCENES[visitor.place].desk_work:
        return ""
    if staging.as_stop(visitor) in draft[-1:]:
        added = _("Added as scene {number}", number=len(draft))
        return buttons.named("add-stop", added, None, "quiet")
    add = partial(staging.add_stop, visitor)
    return buttons.named("add-stop", _("Add to my lecture"), add, "quiet")


def ask_for_file(page: Page) -> bool:
    """Says whether it has taken the place of the page's own scene."""
    if not staging.wants_file(page.visitor):
        return False
    why = _(
        "You made the slide “{scene}” with a table of your own, and a lecture's link holds no "
        "data. Upload the same file, and the lecture goes on from here.",
        scene=outline.label(page.visitor.place),
    )
    upload = button(_("Upload the file"), None, "primary", data_upload=True)
    paste = button(_("Paste the table"), None, data_paste=True)
    page.ask(_("This slide needs your file"))
    page.add(box("file-wanted", render([why]) + upload + paste))
    return True
