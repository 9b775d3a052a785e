"""The class's room: where the teacher is, and what the students have answered. All in memory.

Students who read different languages share it, so it holds no words that a page shows.
"""

from __future__ import annotations

import secrets
import threading
import time
from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:  # the server starts listening before pandas is imported
    from ..lesson.outline import Place
    from ..model.settings import Settings

Role = Literal["student", "teacher", "former teacher"]
"""A former teacher has the secret of an earlier start."""
CONNECTING_SECONDS = 10
"""How long a page that has taken the lead may need to start listening."""


class Phase(IntEnum):
    OPEN = 0
    CLOSING = 1
    """Answers still count. The class is told to finish, or sees its fan of lines."""
    REVEALED = 2


class Wording(NamedTuple):
    """A question as the teacher read it. Only the teacher's download uses this."""

    step: str = ""
    data: str = ""
    question: str = ""
    choices: tuple[str, ...] = ()


@dataclass(eq=False)
class Poll:
    """One question on one set of data. An answer is a choice's position, or an angle in radians."""

    choices: int = 0
    """How many there are, which is 0 where the class guesses a line."""
    right: int | None = None
    wording: Wording = field(default_factory=Wording)
    phase: Phase = Phase.OPEN
    rounds: list[dict[str, float]] = field(default_factory=lambda: [{}])
    """For each time that it was asked, every browser's answer."""

    @property
    def revealed(self) -> bool:
        return self.phase == Phase.REVEALED

    @property
    def answers(self) -> dict[str, float]:
        return self.rounds[-1]

    @property
    def answered(self) -> bool:
        return any(self.rounds)

    def tallies(self) -> list[list[int]]:
        """For each round, how many picked each choice."""
        counts = [Counter(list(answers.values())) for answers in self.rounds]
        return [[count[at] for at in range(self.choices)] for count in counts]


class Lead(NamedTuple):
    """Where the teacher is."""

    place: Place
    settings: Settings
    """Those that a follower gets. They tell nothing of a private file."""
    subject: Hashable
    """Equal for two visitors who see the same scene on the same numbers, in any language."""
    private: bool
    poll: Poll | None
    here: tuple[tuple[str, float], ...] = ()
    """The choices that belong to that scene alone."""


@dataclass(eq=False)
class Listener:
    """An open page that wants to hear of changes."""

    browser: str
    role: Role
    seat: str
    wake: Callable[[], object]


@dataclass
class Seat:
    """One tab's part in the class."""

    name: str = field(default_factory=lambda: secrets.token_hex(8))
    role: Role = "student"
    browser: str = ""
    framed: bool = False
    """Whether its page stands inside another page."""
    turn: int = -1
    """The room's turn that this visitor has caught up with."""
    shown: tuple[str, Settings] | None = None
    """The page and settings of the last run."""
    lead: Lead | None = None
    """The teacher's place, as of this run."""
    poll: Poll | None = None
    """The class's question, if this visitor has it on screen."""
    # A student's.
    following: bool = False
    subject: Hashable = None
    """What the last run showed. None in the run that arrives somewhere by following."""
    round: int = 0
    """The number of the round of the question that they were shown."""
    skipped: Poll | None = None
    own_problem: tuple[int, bool] | None = None
    """Their practice problem, while they follow the teacher to another."""
    # A teacher's.
    leading: bool = False
    starting: bool = False
    """Whether they have just started a lecture."""
    restarted: bool = False
    """Whether they have yet to take in that the app was restarted under this page."""


class Room:
    def __init__(self, port: int) -> None:
        self.secret = secrets.token_urlsafe(16)
        self.name = secrets.token_hex(4)
        """Tells this start from an earlier one, and is no secret."""
        # A browser sends a host's cookies to all its ports, and each may have a room.
        self.teacher_cookie, self.browser_cookie = f"pca_teacher_{port}", f"pca_browser_{port}"
        self.leader = ""
        """The name of the one seat that leads."""
        self.lead: Lead | None = None
        self.turn = 0
        """Counts the changes that a follower's page has to show."""
        self.received = 0
        """Counts the answers, changed ones included."""
        self.departures = 0
        """Counts the times that the leading page was closed or reloaded."""
        self.classes: list[dict[Hashable, Poll]] = [{}]
        """The questions of each class, by their subject. The last class is being taught."""
        self.listeners: set[Listener] = set()
        self._awaited_until = 0.0
        self._lock = threading.Lock()

    # Who is here

    def is_secret(self, text: str) -> bool:
        return text.isascii() and secrets.compare_digest(text, self.secret)

    def identify(self, cookies: Mapping[str, str]) -> tuple[str, Role]:
        """Which browser this is ("" if it sends no cookies), and whose."""
        browser, key = cookies.get(self.browser_cookie, "")[:64], cookies.get(self.teacher_cookie)
        if not key:
            return browser, "student"
        return browser, "teacher" if self.is_secret(key) else "former teacher"

    @property
    def students(self) -> int:
        """How many browsers have the app open, and could answer."""
        listeners = list(self.listeners)
        return len({each.browser for each in listeners if each.role == "student" and each.browser})

    def leads(self, listener: Listener) -> bool:
        return listener.role == "teacher" and listener.seat == self.leader

    @property
    def vacant(self) -> bool:
        """Whether no open page leads."""
        awaited = time.monotonic() < self._awaited_until
        return not awaited and not any(map(self.leads, list(self.listeners)))

    def hand_to(self, seat: str) -> None:
        self.leader, self._awaited_until = seat, time.monotonic() + CONNECTING_SECONDS
        self._next_turn()

    def join(self, listener: Listener) -> None:
        self.listeners.add(listener)
        self.wake(teachers_only=True)

    def leave(self, listener: Listener) -> None:
        self.listeners.discard(listener)
        if self.leads(listener):
            self.departures, self._awaited_until = self.departures + 1, 0
        self.wake(teachers_only=True)

    def wake(self, teachers_only: bool = False) -> None:
        for listener in list(self.listeners):
            if listener.role == "teacher" or not teachers_only:
                listener.wake()

    # Where the class is

    def go(self, lead: Lead | None) -> None:
        if lead != self.lead:
            with self._lock:
                self.lead = lead
                self._forget_unanswered(but=lead.poll if lead else None)
            self._next_turn()

    @property
    def polls(self) -> dict[Hashable, Poll]:
        return self.classes[-1]

    @property
    def answered(self) -> list[Poll]:
        """The questions that this class has answered."""
        return [poll for poll in list(self.polls.values()) if poll.answered]

    def begin_class(self) -> None:
        """Every question is open again. Earlier answers stay, for the download."""
        with self._lock:
            self._forget_unanswered()
            if self.polls:
                self.classes.append({})

    def resume_class(self) -> None:
        """Undo `begin_class`, as long as the new class has answered nothing."""
        with self._lock:
            if len(self.classes) > 1 and not self.answered:
                self.classes.pop()

    def _forget_unanswered(self, but: Poll | None = None) -> None:
        """So a run-through leaves nothing behind."""
        polls = list(self.polls.items())
        self.classes[-1] = {key: poll for key, poll in polls if poll.answered or poll is but}

    # A vote

    def answer(self, poll: Poll, round_number: int, browser: str, answer: float) -> None:
        """It counts only while that round of that question is open."""
        with self._lock:
            asked = self.lead is not None and self.lead.poll is poll and not poll.revealed
            if browser and asked and round_number == len(poll.rounds):
                poll.answers[browser] = answer
                self.received += 1
        self.wake(teachers_only=True)

    def show(self, poll: Poll, phase: Phase) -> None:
        with self._lock:
            poll.phase = phase
        self._next_turn()

    def ask_again(self, poll: Poll) -> None:
        with self._lock:
            poll.rounds, poll.phase = [*filter(None, poll.rounds), {}], Phase.OPEN
        self._next_turn()

    def clear(self, poll: Poll) -> None:
        with self._lock:
            poll.rounds, poll.phase = [{}], Phase.OPEN
        self._next_turn()

    def _next_turn(self) -> None:
        with self._lock:
            self.turn += 1
        self.wake()
