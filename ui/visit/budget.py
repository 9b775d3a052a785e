"""One limit on the memory of all uploads together: those kept, being read, and on their way."""

import os
import re
import threading

import psutil

from datasets import DataError, Source
from datasets.limits import MAX_CELLS

from ..writing.language import N_
from . import tabs
from .tabs import Tab
from .uploads import Upload

MB = 2**20
USUAL = min(4096, psutil.virtual_memory().total // MB // 2)
BUDGET = int(os.environ.get("PCA_STEPS_MEMORY_MB", USUAL)) * MB
COPIES = 4
"""Of the numbers in a study: as selected, standardized, as scores, and scaled the other way."""
PICTURES = 2 * MB
"""What the cards of one study may hold."""
SAMPLE = 65_536
CROWDED_OUT = N_(
    "Your file is no longer here, because the server needed its memory for other visitors "
    "while you were away."
)

_lock = threading.Lock()


def reserve(tab: Tab, purpose: object, size: int) -> None:
    """Set `size` bytes aside until `release`. Idle visitors make room, the longest idle first."""
    with _lock:
        holding = {other: held(other) for other in {tab, *tabs.every()}}
        lacking = sum(holding.values()) - tab.reserved.get(purpose, 0) + size - BUDGET
        idle = [
            other for other in holding if other is not tab and holding[other] and other.dispensable
        ]
        # Nobody loses a file for an upload that would not fit even then.
        if lacking <= sum(holding[other] for other in idle):
            for other in sorted(idle, key=lambda other: other.used):
                if lacking > 0 and other.lock.acquire(blocking=False):
                    other.evict(CROWDED_OUT)
                    other.lock.release()
                    lacking -= holding[other]
        if lacking > 0:
            raise DataError(_no_room(size, holding[tab] - tab.reserved.get(purpose, 0), lacking))
        tab.reserved[purpose] = size


def release(tab: Tab, purpose: object) -> None:
    tab.reserved.pop(purpose, None)


def held(tab: Tab) -> int:
    visitor = tab.visitor
    files: list[Upload] = [*filter(None, [visitor.upload, visitor.attempt]), *tab.inbox.copy()]
    contents = {id(file.content): len(file.content) for file in files}
    sources = {file.source for file in files if file.source}
    return sum(contents.values()) + sum(map(to_study, sources)) + sum(tab.reserved.copy().values())


def to_study(source: Source) -> int:
    """The table, with all that the lesson will work out from it."""
    return source.nbytes + COPIES * source.numbers.nbytes + PICTURES


def to_read(content: bytes) -> int:
    """An estimate, from the number of cells that the start of the file suggests."""
    start = content[:SAMPLE]
    if b"\0" in start:  # packed, as a workbook is
        cells = len(content) // 3
    else:
        cells = len(re.findall(rb"[,;\t|\n]| +", start)) * len(content) // max(len(start), 1)
    return len(content) + min(cells, MAX_CELLS) * 8 * (1 + COPIES)


def _no_room(size: int, own: int, lacking: int) -> str:
    if size > BUDGET or lacking > BUDGET:
        return (
            f"It needs more than the {BUDGET // MB:,} MB of memory that this server has for "
            "uploads. Keep fewer rows or columns, and upload it again."
        )
    cure = "Try again in a few minutes, or upload fewer rows or columns."
    if own >= lacking + size // 8:
        cure = "Upload a small table first, which frees the memory of your last file. " + cure
    return f"The server's memory for uploads is full at the moment. {cure}"
