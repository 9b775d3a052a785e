"""From a file that has arrived to the data on show, or to a refusal that costs nothing."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pyarrow as pa

import datasets

from ..lesson import outline
from ..model import origins
from ..model.settings import UPLOAD, Settings
from . import budget, fallbacks
from .tabs import Tab
from .uploads import Upload
from .visitor import Visitor

READING = "reading"
LARGE = 2 * budget.MB
ROWS_BACK = "The rows that you had set aside are back in, because their numbers may have changed."


class _OvertakenError(Exception):
    """A newer file has arrived."""


def read_waiting(tab: Tab) -> None:
    """Read the newest file, or the visitor's new way to read one. Hold the tab's lock."""
    visitor = tab.visitor
    while tab.inbox or (visitor.attempt and not visitor.attempt.refusal):
        if tab.inbox:
            visitor.attempt = tab.inbox.pop()
        try:
            if visitor.attempt and not visitor.attempt.refusal:
                large = len(visitor.attempt.content) > LARGE
                with ThreadPoolExecutor(1, initializer=_give_way if large else None) as thread:
                    thread.submit(_read, tab, visitor.attempt).result()
        except _OvertakenError:
            visitor.attempt = None
        finally:
            budget.release(tab, READING)
            budget.tidy()


def _give_way() -> None:
    """A large file takes every core, so it yields to other visitors' clicks.

    Only on Linux is a priority one thread's own, and handed on to the threads that it starts.
    """
    if sys.platform == "linux":
        os.nice(10)


def _read(tab: Tab, attempt: Upload) -> None:
    def go_on(*_: object) -> None:
        if tab.inbox:
            raise _OvertakenError

    visitor = tab.visitor
    try:
        source = attempt.source
        if source is None:
            budget.reserve(tab, READING, budget.to_read(attempt.content))
            source = datasets.read(attempt.content, attempt.name, progress=go_on, **attempt.options)
            # Arrow would keep the cells' memory for itself, and the analysis needs as much again.
            pa.default_memory_pool().release_unused()
        budget.reserve(tab, READING, budget.to_study(source))
        attempt, origin = replace(attempt, source=source), origins.from_file(source)
        go_on()
        again = visitor.upload is not None and visitor.upload.content is attempt.content
        before = visitor.settings.with_sample(
            UPLOAD, visitor.earlier.get(UPLOAD) if again else None
        )
        wanted = replace(_still_fitting(before, source), **attempt.choices)
        study, settings, dropped = fallbacks.prepare(origin, wanted)
    except datasets.DataError as error:
        visitor.attempt = attempt.refused(error)
    except BaseException:
        visitor.attempt = None  # or every later run would fail in the same way
        raise
    else:
        visitor.take_upload(replace(attempt, choices={}), study, settings)
        visitor.notices += dropped + [ROWS_BACK] * bool(before.aside and not settings.aside)
        if not again:
            _show_first_picture(visitor)


def _still_fitting(settings: Settings, source: datasets.Source) -> Settings:
    """The same file, read another way, keeps the choices that still apply to it."""
    numeric = set(source.numeric)
    return replace(
        settings,
        features=settings.features if set(settings.features or ()) <= numeric else None,
        log=tuple(name for name in settings.log if name in numeric),
        aside=(),
    )


def _show_first_picture(visitor: Visitor) -> None:
    if visitor.page not in outline.STEPS:
        visitor.go(outline.START)
    if visitor.place == outline.START:
        visitor.told.add(outline.START)
