"""The class's room: where the teacher is, and what the students have answered. All in memory."""

from __future__ import annotations

import secrets
import threading
from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:  # the server starts listening before pandas is imported
    from ..lesson.outline import Place
    from ..model.settings import Settings


@dataclass(eq=False)
class Poll:
    """One question on one set of data. An answer is a choice's position, or an angle in radians."""

    step: str
    data: str
    question: str
    choices: tuple[str, ...] = ()
    """Empty where the class guesses a line."""
    right: int | None = None
    presses: int = 0
    """How far the teacher has gone towards showing the answer."""
    rounds: list[dict[str, float]] = field(default_factory=lambda: [{}])
    """For each time that it was asked, every browser's answer."""

    @property
    def presses_to_reveal(self) -> int:
        """The fan of guesses comes one press before PC1."""
        return 1 if self.choices else 2

    @property
    def revealed(self) -> bool:
        return self.presses >= self.presses_to_reveal

    @property
    def answers(self) -> dict[str, float]:
        return self.rounds[-1]

    def tallies(self) -> list[list[int]]:
        """For each round, how many picked each choice."""
        counts = [Counter(list(answers.values())) for answers in self.rounds]
        return [[count[at] for at in range(len(self.choices))] for count in counts]


class Lead(NamedTuple):
    """Where the teacher is."""

    place: Place
    settings: Settings
    """Those that a follower gets. They tell nothing of a private file."""
    subject: Hashable
    """Equal for two visitors who see the same scene on the same numbers."""
    private: bool
    poll: Poll | None


@dataclass(eq=False)
class Listener:
    """An open page that wants to hear of changes."""

    browser: str
    teaching: bool
    wake: Callable[[], object]


@dataclass
class Seat:
    """One visitor's part in the class."""

    teaching: bool = False
    browser: str = ""
    following: bool = False
    lead: Lead | None = None
    """The teacher's place, as of this run."""
    turn: int = -1
    """The room's turn that this visitor has caught up with."""
    subject: Hashable = None
    """What the last run showed. None in the run that arrives somewhere by following."""
    shown: tuple[str, Settings] | None = None
    """The page and settings of the last run."""
    presses: int = 0
    poll: Poll | None = None
    """The class's question, if this visitor has it on screen."""
    round: int = 0
    """The number of the round of it that they were shown."""


class Room:
    def __init__(self, port: int) -> None:
        self.secret = secrets.token_urlsafe(16)
        # A browser sends a host's cookies to all its ports, and each may have a room.
        self.teacher_cookie, self.browser_cookie = f"pca_teacher_{port}", f"pca_browser_{port}"
        self.lead: Lead | None = None
        self.turn = 0
        """Counts the changes that a follower's page has to show."""
        self.received = 0
        """Counts the answers, changed ones included."""
        self.departures = 0
        """Counts the times that a teacher's page was closed or reloaded."""
        self.polls: dict[Hashable, Poll] = {}
        self.listeners: set[Listener] = set()
        self._lock = threading.Lock()

    def is_secret(self, text: str) -> bool:
        return text.isascii() and secrets.compare_digest(text, self.secret)

    def identify(self, cookies: Mapping[str, str]) -> tuple[str, bool]:
        """Which browser this is ("" if it keeps no cookies), and whether it is the teacher's."""
        teaching = self.is_secret(cookies.get(self.teacher_cookie, ""))
        return cookies.get(self.browser_cookie, "")[:64], teaching

    @property
    def students(self) -> int:
        """How many browsers have the app open."""
        return len({each.browser for each in list(self.listeners) if not each.teaching})

    def go(self, lead: Lead | None) -> None:
        if lead != self.lead:
            self.lead = lead
            self._next_turn()

    def answer(self, poll: Poll, round_number: int, browser: str, answer: float) -> None:
        """It counts only while that round of that question is open."""
        with self._lock:
            asked = self.lead is not None and self.lead.poll is poll and not poll.revealed
            if browser and asked and round_number == len(poll.rounds):
                poll.answers[browser] = answer
                self.received += 1
        self.wake(teachers_only=True)

    def show(self, poll: Poll, presses: int) -> None:
        presses = min(presses, poll.presses_to_reveal)
        if presses != poll.presses:
            with self._lock:
                poll.presses = presses
            self._next_turn()

    def ask_again(self, poll: Poll) -> None:
        with self._lock:
            poll.rounds, poll.presses = [*filter(None, poll.rounds), {}], 0
        self._next_turn()

    def clear(self, poll: Poll) -> None:
        with self._lock:
            poll.rounds, poll.presses = [{}], 0
        self._next_turn()

    def wake(self, teachers_only: bool = False) -> None:
        for listener in list(self.listeners):
            if listener.teaching or not teachers_only:
                listener.wake()

    def _next_turn(self) -> None:
        with self._lock:
            self.turn += 1
        self.wake()
