"""Results that can be worked out again, kept for as long as there is room.

They lie on shelves. A shelf of private data lasts only while a study refers to it, and one of
public data until it is empty. When room runs short, what was used longest ago goes first.
"""

import os
import threading
import weakref
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from time import perf_counter
from typing import Any, TypeVar, cast

import psutil

from datasets import Source

from .origins import Origin
from .weighing import owner, weigh

MB = 2**20
USUAL = min(4096, psutil.virtual_memory().total // MB // 2)
BUDGET = int(os.environ.get("PCA_STEPS_MEMORY_MB", USUAL)) * MB
"""For these results and the files together."""
FILLED, CLEARED_TO = 2 / 3, 0.9
"""The share of the room that results may fill, since working one out needs room as well; and the
share of that which is left after clearing, so that not every click has to clear."""
PER_RESULT = 600
"""Bytes that it takes to keep track of one."""
GROWING, IN_USE = 1.0, 2.0
"""Seconds for which a result may still grow after a use, and for which a run still needs it."""

Made = TypeVar("Made")


@dataclass(eq=False, slots=True, weakref_slot=True)
class _Result:
    key: Hashable
    value: Any
    used: float
    uses: int = 1


class Handle:
    """Something that refers to shelves, and so weighs nothing itself."""


class Shelf(Handle):
    """The results that depend on one origin and on the same choices. Get it from `shelf`."""

    def __init__(self, origin: Origin) -> None:
        self.origin = origin
        self.results: dict[Hashable, _Result] = {}

    def recall(self, key: Hashable, make: Callable[[], Made], queue: str | None = None) -> Made:
        """The result under `key`. If several visitors want it at once, one makes it for all.

        Heavy work names a `queue`, in which all such work on this origin takes turns.
        """
        found = self.results.get(key)
        if found is None:
            with _turn((self.origin, queue) if queue else (self, key)):
                found = self.results.get(key)
                if found is None:
                    return self._keep(key, make())
        found.used = perf_counter()
        found.uses += 1
        if found.uses.bit_count() == 1:  # ever more rarely, or cached clicks would pay for it
            _growing.append((found.used, weakref.ref(self), weakref.ref(found)))
        return cast(Made, found.value)

    def _keep(self, key: Hashable, value: Made) -> Made:
        result = _Result(key, value, perf_counter())
        self.count(result)
        make_room()
        with _lock:
            self.results[key] = result
            if self.origin.public:
                _public.add(self)
        _growing.append((result.used, weakref.ref(self), weakref.ref(result)))
        return value

    def count(self, result: _Result) -> None:
        size, arrays = weigh((result.key, result.value), apart=(Handle, Origin, Source))
        table = owner(self.origin.source.numbers)  # counted with its file
        with _lock:
            _ledger.enter(result, size + PER_RESULT)
            for array in arrays:
                if array is not table:
                    _ledger.enter(array, array.nbytes)


class _Ledger:
    """Counts each object once, for as long as it lives, whoever it is that keeps it alive."""

    def __init__(self) -> None:
        self._sizes: dict[int, tuple[weakref.ref[object], int]] = {}
        self._total = 0
        # An object can die in any thread at any moment, so its death is only noted down.
        self._dead: deque[int] = deque()

    def total(self) -> int:
        while self._dead:
            self._total -= self._sizes.pop(self._dead.popleft())[1]
        return self._total

    def enter(self, item: object, size: int) -> None:
        self.total()  # a dead object may have had the same id
        name, dead = id(item), self._dead
        watch, before = self._sizes.get(name) or (weakref.ref(item, lambda _: dead.append(name)), 0)
        self._sizes[name] = watch, size
        self._total += size - before


@dataclass(eq=False)
class _Run:
    shelves: tuple[weakref.ref[Shelf], ...]
    waiting: bool = False
    """For its turn. A whole class may be, so such a run has no claim to its results."""


_lock = threading.RLock()
_ledger = _Ledger()
_room = BUDGET
_shelves = weakref.WeakValueDictionary[Hashable, Shelf]()
_public: set[Shelf] = set()
_turns = weakref.WeakValueDictionary[Hashable, Any]()
_growing: deque[tuple[float, weakref.ref[Shelf], weakref.ref[_Result]]] = deque()
_this_run: ContextVar[_Run | None] = ContextVar("run", default=None)
_runs = weakref.WeakSet[_Run]()


def shelf(origin: Origin, *choices: Hashable) -> Shelf:
    """The same one for all who have this very origin, which for an upload is its visitor alone."""
    with _lock:
        return _shelves.setdefault((origin, choices), Shelf(origin))


def work_with(shelves: tuple[weakref.ref[Shelf], ...]) -> None:
    """This run comes back to these again and again, so they stay until it ends or takes others."""
    run = _this_run.get()
    if run is None or run.shelves is not shelves:
        _this_run.set(run := _Run(shelves))
        with _lock:
            _runs.add(run)


def used() -> int:
    """The bytes of all results."""
    with _lock:
        for _, find_shelf, find_result in _growing.copy():
            _weigh_again(find_shelf(), find_result())
        return _ledger.total()


def allow(room: int) -> None:
    """Say how much of the budget the files leave."""
    global _room
    _room = room
    make_room()


def make_room(needed: int = 0) -> None:
    """Let results go until the rest fit, along with so many bytes that are still to come."""
    with _lock:
        while _growing and _growing[0][0] < perf_counter() - GROWING:
            _, find_shelf, find_result = _growing.popleft()
            _weigh_again(find_shelf(), find_result())
        limit = _room * FILLED - needed
        if _ledger.total() > limit:
            for place, key in _stalest_first():
                del place.results[key]
                if not place.results:
                    _public.discard(place)
                if _ledger.total() <= limit * CLEARED_TO:
                    break


def _stalest_first() -> Iterable[tuple[Shelf, Hashable]]:
    own, lately = _this_run.get(), perf_counter() - IN_USE
    mine = {place() for place in own.shelves} if own else set()
    busy = {place() for run in _runs if not run.waiting for place in run.shelves}
    found = [
        (result.used, place, key)
        for place in list(_shelves.values())
        if place not in mine
        for key, result in place.results.items()
        if place not in busy or result.used < lately
    ]
    return [(place, key) for _, place, key in sorted(found, key=lambda entry: entry[0])]


def _weigh_again(place: Shelf | None, result: _Result | None) -> None:
    """A result grows once it is used: a figure writes its JSON, an analysis its covariances."""
    if place and result:
        place.count(result)


@contextmanager
def _turn(key: Hashable) -> Iterator[None]:
    with _lock:
        turn = _turns.setdefault(key, threading.RLock())
    run = _this_run.get() or _Run(())
    run.waiting = True
    with turn:
        run.waiting = False
        yield
