"""The top of every page: its title, which data it shows, and anything that went wrong."""

import html
from functools import partial

from ..lesson import outline
from ..markup import frame_html
from ..markup.tags import button, tag
from ..model.settings import TOOLS
from ..visit import following, staging
from ..visit.visitor import Visitor
from ..writing.language import _, ngettext
from ..writing.text import shorten
from . import buttons, classroom


def markup(visitor: Visitor) -> str:
    notices = [tag("p", html.escape(n), kind="notice", role="status") for n in visitor.notices]
    if visitor.refusal:
        notices.append(tag("p", html.escape(visitor.refusal), kind="notice bad", role="alert"))
    if visitor.lost and not staging.wants_file(visitor):
        notices.append(_lost(visitor))
    busy = visitor.settings.present or following.is_voting(visitor)
    if visitor.newly_asked and visitor.place != outline.TAKE_HOME and not busy:
        notices.append(_questions(len(visitor.settings.ask)))
    notices.append(classroom.notice(visitor))
    title, status = frame_html.page_title(visitor.place), _status(visitor)
    if visitor.attempt:
        title, status = _("Your file"), shorten(visitor.attempt.name, 60)
    return frame_html.masthead(title, status) + tag("div", "".join(notices), id="notices")


def _status(visitor: Visitor) -> str:
    study, settings = visitor.study, visitor.settings
    if visitor.page in outline.EXTRAS or staging.wants_file(visitor):
        return ""
    status = [shorten(study.origin.title, 40), study.summary]
    if not study.has_rows:
        scaled = study.choices.scale or study.given_as_correlations
        return " · ".join([*status, _("correlations") if scaled else _("covariances")])
    if visitor.page != outline.START.page:
        status.append(_("standardized") if study.choices.scale else _("centred"))
    if settings.tool != "prcomp":
        status.append(_("as in {program}", program=_(TOOLS[settings.tool].title)))
    return " · ".join(status)


def _questions(count: int) -> str:
    said = ngettext(
        "This link comes with {count} question from your teacher.",
        "This link comes with {count} questions from your teacher.",
        count,
    )
    way = button(_("Read and answer"), f"go {outline.TAKE_HOME}", "small")
    return tag("p", f"{html.escape(said)} {way}", kind="notice", role="status")


def _lost(visitor: Visitor) -> str:
    """This stays until it is answered, so that nobody takes the sample for their own data."""
    stay = partial(visitor.change, sample=visitor.settings.sample)
    instead = _("Go on with “{title}”", title=shorten(visitor.study.origin.title, 40))
    content = (
        f"{html.escape(_(visitor.lost))} {html.escape(_('What you typed is safe.'))} "
        + button(_("Upload it again"), None, "small", data_upload=True)
        + buttons.named("go-on", instead, stay, "small")
    )
    return tag("p", content, kind="notice bad", role="alert")
