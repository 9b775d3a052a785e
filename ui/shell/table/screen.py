"""The screen's pieces in order, for a file that waits and for the data in use."""

import html
from functools import partial

from datasets import Note

from ...lesson.controls import Switch, setting
from ...markup.tags import box, tag
from ...visit import tabs
from ...visit.uploads import Upload
from ...writing.language import _, ngettext
from ...writing.numerals import number
from ...writing.reading import said
from .. import buttons, state
from ..page import Page
from . import doubts, grid, reading
from .subject import Subject, waiting

MANY_COLUMNS = 12


def draw_waiting(page: Page) -> bool:
    """Says whether a file that is not yet in use has taken the place of the page's own scene."""
    visitor, attempt = page.visitor, page.visitor.attempt
    if attempt is None or not attempt.stopped:
        return False
    subject = waiting(visitor, attempt)
    cancel = partial(setattr, visitor, "attempt", None)
    if attempt.source:
        page.ask(_("Is this your table?"))
    else:
        page.ask(_("This file could not be read as it is"))
    page.add(_refusal(subject, attempt) or _invitation(attempt))
    page.add(table(subject) + receipt(subject))
    accept = partial(setattr, visitor, "attempt", attempt.confirmed()) if attempt.outcome else None
    page.foot = buttons.named("dismiss", _("Cancel"), cancel) + _summary(attempt)
    if attempt.source:
        page.foot += buttons.named("accept", _("Yes, analyse it"), accept, "primary")
    return True


def table(subject: Subject, first_row: int = 0) -> str:
    shown = grid.markup(subject, subject.source, first_row) if subject.source else ""
    return box("your-table", reading.sheet(subject) + doubts.markup(subject) + shown)


def receipt(subject: Subject, controls: str = "", credit: str = "") -> str:
    """What was done to the table, and the rest of the ways to change that."""
    source, outcome = subject.source, subject.outcome
    notes = [Note(credit)] if credit else []
    notes += outcome.receipt if outcome else source.receipt if source else []
    items = "".join(_note(subject, *pair) for pair in enumerate(notes))
    if source and not source.reading.as_matrix:
        fill = bool(subject.choices.get("fill"))
        label = _("Fill gaps with the column's mean")
        controls += subject.control(Switch("fill", label, fill, setting("fill_gaps")))
    if source and len(source.numeric) > MANY_COLUMNS:
        controls += subject.button("none", _("Leave out every feature"), {"features": []}, "")
    if subject.choices.get("features") is not None:
        controls += subject.button("usual", _("Use the usual features"), {"features": None}, "")
    kept = _(
        "Your own file, notes and progress are kept for this tab alone, so a reload loses nothing. "
        "A file goes ten minutes after its tab is closed, or after {hours} hours without use.",
        hours=number(tabs.KEEP_HOURS),
    )
    forget = buttons.named("forget", _("Forget my data"), state.tab().forget, "small forget")
    listed = tag("h3", html.escape(_("How the table was read"))) + tag("ul", items, kind="verbatim")
    return box(
        "your-table prose",
        box("settings", controls)
        + (listed if items else "")
        + reading.markup(subject)
        + tag("p", f"{html.escape(kept)} {forget}", kind="kept"),
    )


def _note(subject: Subject, position: int, note: Note) -> str:
    actions = "".join(
        subject.button(f"note-{position}-{at}", action.label, action.options)
        for at, action in enumerate(note.actions)
    )
    return tag("li", f"{html.escape(said(note.text, word=subject.word))} {actions}")


def _refusal(subject: Subject, attempt: Upload) -> str:
    if not (refusal := attempt.refusal):
        return ""
    alert = tag("p", html.escape(said(refusal.text)), kind="notice bad", role="alert")
    if refusal.question and not attempt.source:  # otherwise it is among the doubts
        alert += box("your-table", doubts.question_html(subject, 0, refusal.question, None))
    return alert


def _invitation(attempt: Upload) -> str:
    if not (asked := len(attempt.source.questions) if attempt.source else 0):
        return ""
    words = ngettext(
        "There is one thing that only you can know. We have chosen the likelier answer.",
        "There are {count} things that only you can know. We have chosen the likelier answers.",
        asked,
    )
    return tag("p", html.escape(words), kind="invitation", role="status")


def _summary(attempt: Upload) -> str:
    if not (attempt.outcome and attempt.source):
        return ""
    words = _(
        "{rows} of {all} rows, {features} features",
        rows=len(attempt.outcome.rows),
        all=len(attempt.source.table),
        features=len(attempt.outcome.features),
    )
    if attempt.source.reading.as_matrix:
        words = _("a matrix of {count} features", count=len(attempt.outcome.features))
    return tag("p", html.escape(words), id="outcome", kind="status", role="status")
