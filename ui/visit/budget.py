"""One limit on memory: for files that are kept, being read or on their way, and for all results.

Files come first. The results, which can be worked out again, have whatever the files leave.
"""

import re
import threading
import weakref
from collections.abc import Iterable

from datasets import DataError, Source
from datasets.limits import MAX_CELLS

from ..model import class_file, memory
from ..model.memory import BUDGET, MB
from ..writing.language import N_, _
from . import allocator, tabs
from .tabs import Tab
from .uploads import Upload

COPIES = 5
"""Of a table's numbers, at the most, while the lesson works on it."""
PICTURES = 4 * MB
"""What the cards of one study need."""
SAMPLE = 65_536
CROWDED_OUT = N_(
    "Your file is no longer here, because the server needed the memory for other visitors while "
    "you were away."
)

_lock = threading.Lock()
_sizes = weakref.WeakKeyDictionary[Source, int]()


def reserve(tab: Tab, purpose: object, size: int) -> None:
    """Set `size` bytes aside until `release`, or raise a DataError that says why not.

    Results make room first, and then the files of idle visitors, the longest idle first.
    """
    with _lock:
        everyone, more = {tab, *tabs.every()}, size - tab.reserved.get(purpose, 0)

        def fits(staying: Iterable[Tab]) -> bool:
            return _needed(list(staying), more) <= BUDGET

        if not fits(everyone):
            idle = [other for other in everyone - {tab} if other.dispensable and held(other)]
            # Nobody loses a file for an upload that would not fit even then.
            if fits(everyone.difference(idle)):
                for other in sorted(idle, key=lambda other: other.used):
                    if _evict(other) and fits(everyone):
                        break
            if not fits(everyone):
                raise DataError(_no_room(tab, size, fits_alone=fits([tab])))
        tab.reserved[purpose] = size
        _leave_the_rest_to_results()


def release(tab: Tab, purpose: object) -> None:
    """The results get the room at the next `tidy`."""
    tab.reserved.pop(purpose, None)


def tidy() -> None:
    """The server calls this by the clock. In the course of an upload, it would slow that down."""
    with _lock:
        _leave_the_rest_to_results()
    allocator.give_back(in_use=_weight(_every_file(tabs.every())) + memory.used())


def held(tab: Tab) -> int:
    """The bytes of its files, as they came and as tables, and those that it has set aside."""
    return _weight(_files(tab)) + sum(tab.reserved.copy().values())


def to_study(source: Source) -> int:
    """The table, with room for the lesson to work on it."""
    return _size(source) + _to_work_on(source)


def to_read(content: bytes) -> int:
    """An estimate, from the number of cells that the start of the file suggests."""
    start = content[:SAMPLE]
    if b"\0" in start:  # packed, as a workbook is
        cells = len(content) // 3
    else:
        cells = len(re.findall(rb"[,;\t|\n]| +", start)) * len(content) // max(len(start), 1)
    return len(content) + min(cells, MAX_CELLS) * 8 * COPIES


def _evict(tab: Tab) -> bool:
    if not tab.lock.acquire(blocking=False):
        return False
    try:
        tab.evict(CROWDED_OUT)
    finally:
        tab.lock.release()
    return True


def _leave_the_rest_to_results() -> None:
    memory.allow(BUDGET - _weight(_class_files()) - sum(map(held, tabs.every())))


def _needed(staying: list[Tab], more: int) -> int:
    """Their files and the class's, with room to work on any one, or for all that is set aside."""
    files = _every_file(staying)
    largest = max((_to_work_on(file.source) for file in files if file.source), default=0)
    reserved = sum(sum(tab.reserved.copy().values()) for tab in staying)
    return _weight(files) + max(largest, reserved + more)


def _every_file(everyone: list[Tab]) -> list[Upload]:
    return [*_class_files(), *(file for tab in everyone for file in _files(tab))]


def _files(tab: Tab) -> list[Upload]:
    return [*filter(None, [tab.visitor.upload, tab.visitor.attempt]), *tab.inbox.copy()]


def _class_files() -> list[Upload]:
    file = class_file.offered()
    return [Upload(file.source.name, file.content, source=file.source)] if file else []


def _weight(files: list[Upload]) -> int:
    contents = {id(file.content): len(file.content) for file in files}
    return sum(contents.values()) + sum(map(_size, {file.source for file in files if file.source}))


def _size(source: Source) -> int:
    if source not in _sizes:
        _sizes[source] = source.nbytes
    return _sizes[source]


def _to_work_on(source: Source) -> int:
    return COPIES * source.numbers.nbytes + PICTURES


def _no_room(tab: Tab, size: int, fits_alone: bool) -> str:
    """Waiting is only advised where it can help: when other visitors hold the memory."""
    if fits_alone:
        return _(
            "The server's memory for uploads is full at the moment. Try again in a few minutes, "
            "or upload fewer rows or columns."
        )
    visitor = tab.visitor
    new_file = len(visitor.attempt.content) if visitor.attempt else 0
    if visitor.upload and _needed([], size) + new_file <= BUDGET:
        return _(
            "This server does not have the memory for this file and your last one together. "
            "Upload a very small table first, which frees that memory, and then this file again."
        )
    return _(
        "This file is too large for this server, which has {megabytes} MB of memory for all its "
        "tables. Keep fewer rows or columns, and upload it again.",
        megabytes=BUDGET // MB,
    )
