"""A visitor takes up a saved analysis, and loses nothing that they have typed in this tab."""

from contextlib import suppress
from typing import Any

from ...lesson import outline
from ...model import class_file
from ...model.settings import DRAWN, UPLOAD
from ...writing.language import _
from .. import address, staging
from ..uploads import Upload
from ..visitor import Visitor
from ..work import Work
from . import saving
from .archive import Record
from .reopening import Reopened


def resume(visitor: Visitor, record: Record, table: bytes, reopened: Reopened) -> None:
    study, sample = reopened.study, reopened.settings.sample
    choices: dict[str, Any] = {name: getattr(reopened.settings, name) for name in saving.CHOICES}
    last_work, last_ask = visitor.reopened
    own_ask = () if visitor.settings.ask == last_ask else visitor.settings.ask
    choices["ask"] = _questions(reopened.settings.ask, own_ask)
    for_a_slide = staging.wants_file(visitor)
    visitor.attempt = None
    if sample == UPLOAD:
        source = study.origin.source
        upload = Upload(source.name, table, saving.keywords(source), source=source).confirmed()
        visitor.take_upload(upload, study, visitor.settings.with_sample(UPLOAD))
    elif sample == DRAWN:
        visitor.adopt(DRAWN, study.origin)
    else:
        visitor.change(sample=sample)
    if not for_a_slide:
        visitor.go(outline.RESULTS)
        visitor.change(present=False)
    visitor.change(**choices)
    saved = Work(record.author, record.notes, record.answers)
    visitor.notices = [*reopened.notices, *_merge(visitor.work, saved, last_work)]
    visitor.reopened = saved, reopened.settings.ask


def welcome(visitor: Visitor, at_the_door: bool) -> None:
    """A new tab, on a server that may have been started with a saved file."""
    if not (file := class_file.offered()):
        return
    if file.typed is None:  # it is shared, and its questions are for this visitor
        visitor.newly_asked |= bool(visitor.settings.ask and file.choices.get("ask"))
        return
    if at_the_door:
        visitor.go(outline.RESULTS)
        visitor.change(**file.choices)
    saved = Work(*file.typed)
    visitor.notices += [*file.notices, *_merge(visitor.work, saved, Work())]
    visitor.reopened = saved, file.choices.get("ask", ())


def _questions(saved: tuple[str, ...], own: tuple[str, ...]) -> tuple[str, ...]:
    with suppress(ValueError):
        return address.questions("\n".join([*saved, *own]))
    return own  # there is no room for both, and the saved ones are still in their file


def _merge(work: Work, saved: Work, last: Work) -> list[str]:
    """What came from the `last` saved file and is unchanged gives way. It is safe in that file."""
    name = "" if work.name == last.name else work.name
    work.name = name or saved.name
    work.notes = _both(saved.notes, work.notes, last.notes)
    for question in [*saved.answers, *work.answers.keys() - saved.answers.keys()]:
        texts = (each.answers.get(question, "") for each in (saved, work, last))
        work.answers[question] = _both(*texts)
    notices = []
    if saved.name and work.name != saved.name:
        notices.append(_("The name that you typed in this tab was kept in place of the saved one."))
    answered = {question: text for question, text in work.answers.items() if text}
    if (work.notes, answered) != (saved.notes, saved.answers):
        kept = _(
            "What you had already typed in this tab was kept, along with any notes and answers "
            "in the file. You can read them under “Take it home”."
        )
        notices.append(kept)
    return notices


def _both(saved: str, typed: str, last: str) -> str:
    if typed == last or saved.startswith(typed.strip()):
        return saved
    return typed if saved.strip() in typed else f"{saved}\n\n{typed}"
