"""From a file that has arrived to the data on show, or to doubts or a refusal."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from typing import Any

import pyarrow as pa

import datasets

from ..lesson import outline
from ..model import origins
from ..model.settings import UPLOAD
from ..writing.language import N_, _, speaking
from . import budget, fallbacks
from .saved import archive, reopening, resuming
from .tabs import Tab
from .uploads import Outcome, Refusal, Upload
from .visitor import Visitor

READING = "reading"
LARGE = 2 * 2**20
ROWS_BACK = N_("The rows that you had set aside are back in, as their numbers may have changed.")


class _OvertakenError(Exception):
    """A newer file has arrived."""


def read_waiting(tab: Tab) -> None:
    """Read the newest file, or the visitor's new way to read one. Hold the tab's lock."""
    visitor = tab.visitor
    while tab.inbox or (visitor.attempt and not visitor.attempt.stopped):
        if tab.inbox:
            visitor.attempt, visitor.here = tab.inbox.pop(), {}
        try:
            if visitor.attempt and not visitor.attempt.stopped:
                large = len(visitor.attempt.content) > LARGE
                with ThreadPoolExecutor(1, initializer=_give_way if large else None) as thread:
                    thread.submit(speaking(visitor.language)(_read), tab, visitor.attempt).result()
        except _OvertakenError:
            visitor.attempt = None
        finally:
            budget.release(tab, READING)


def _give_way() -> None:
    """A large file takes every core, so it yields to other visitors' clicks.

    Only on Linux is a priority one thread's own, and handed on to the threads that it starts.
    """
    if sys.platform == "linux":
        os.nice(10)


def _read(tab: Tab, attempt: Upload) -> None:
    def go_on(*progress: object) -> None:
        if tab.inbox:
            raise _OvertakenError

    def read(content: bytes, name: str, **options: Any) -> datasets.Source:
        unpacked = 0 if content is attempt.content else len(content)
        budget.reserve(tab, READING, unpacked + budget.to_read(content))
        source = datasets.read(content, name, progress=go_on, **options)
        # Arrow would keep the cells' memory for itself, and the analysis needs as much again.
        pa.default_memory_pool().release_unused()
        budget.reserve(tab, READING, unpacked + budget.to_study(source))
        return source

    visitor = tab.visitor
    try:
        new = not (attempt.source or attempt.options)
        if new and archive.is_saved(attempt.content, attempt.name):
            _reopen(tab, attempt, read)
            return
        if source := attempt.source:
            budget.reserve(tab, READING, budget.to_study(source))
        else:
            source = read(attempt.content, attempt.name, **attempt.options)
        attempt = replace(attempt, source=source, choices=_still_fitting(attempt, source))
        go_on()
        if attempt.asking or any(doubt.text not in attempt.accepted for doubt in source.doubts):
            features, fill = attempt.choices.get("features"), attempt.choices.get("fill")
            selected = datasets.select(source, features, fill)
            visitor.attempt = replace(attempt, asking=True, outcome=Outcome.of(selected))
        else:
            _put_to_use(visitor, attempt, source)
    except datasets.DataError as error:
        if error.suggests_matrix and "as_matrix" not in attempt.options:
            visitor.attempt = replace(
                attempt, options=attempt.options | {"as_matrix": True}, asking=True
            )
        else:
            visitor.attempt = attempt.refused(error)
    except BaseException:
        visitor.attempt = None  # or every later run would fail in the same way
        raise


def _reopen(tab: Tab, file: Upload, read: reopening.Reader) -> None:
    try:
        record, table = archive.unpack(file.content, partial(budget.reserve, tab, READING))
        reopened = reopening.reopen(record, table, read)
    except datasets.DataError as error:  # with no offer to read the zip in another way
        tab.visitor.attempt = Upload(file.name, b"", refusal=Refusal(error.text))
    else:
        resuming.resume(tab.visitor, record, table, reopened)


def _still_fitting(attempt: Upload, source: datasets.Source) -> dict[str, Any]:
    """The same file, read another way, keeps the choices that still apply to it."""
    choices, numeric = dict(attempt.choices), set(source.numeric)
    if attempt.by_hand and attempt.source is None:
        usual = set(source.default_features)
        chosen = (name for name in source.numeric if attempt.by_hand.get(name, name in usual))
        choices["features"] = tuple(chosen)
    return choices | {"log": tuple(name for name in choices.get("log", ()) if name in numeric)}


def _put_to_use(visitor: Visitor, upload: Upload, source: datasets.Source) -> None:
    last = visitor.upload
    again = last is not None and last.content is upload.content
    same_table = again and all(
        getattr(last and last.source and last.source.reading, option)
        == getattr(source.reading, option)
        for option in ("sheet", "transpose", "as_matrix")
    )
    before = visitor.settings.with_sample(
        UPLOAD, visitor.earlier.get(UPLOAD) if same_table else None
    )
    wanted = replace(replace(before, features=None, aside=()), **upload.choices)
    study, settings, dropped = fallbacks.prepare(origins.from_file(source), wanted)
    in_view = visitor.here if again else {}
    visitor.take_upload(replace(upload, choices={}, by_hand={}), study, settings)
    visitor.notices += dropped
    visitor.here = in_view
    if before.aside and not settings.aside:
        visitor.notices.append(_(ROWS_BACK))
    if not again:
        _show_first_picture(visitor)


def _show_first_picture(visitor: Visitor) -> None:
    handing_out = visitor.place == ("teach", "assignment")  # the file is for this very page
    if visitor.wants_results or visitor.place == outline.RESULTS:
        visitor.go(outline.RESULTS)
    elif not (visitor.study.has_rows or visitor.settings.lecture):
        visitor.go(outline.MATRIX)
    elif visitor.page not in outline.STEPS and not handing_out:
        visitor.go(outline.START)
    if visitor.place == outline.START:
        visitor.told.add(outline.START)
