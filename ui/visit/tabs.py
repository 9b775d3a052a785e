"""The browser tabs that this process knows, each under a secret that only that tab has.

A tab outlasts its connections, so a reload or a phone that slept comes back to the same visitor.
"""

import os
import re
import threading
import time
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ..model.settings import UPLOAD
from ..writing.language import N_, speaking
from .uploads import Upload
from .visitor import Visitor

SECRET = re.compile("[0-9a-f]{32}")
KEEP_HOURS = float(os.environ.get("PCA_STEPS_KEEP_HOURS", "24"))
# All in seconds.
KEEP_CLOSED = 600
"""For the upload of a tab that was closed, which the next person at that computer could reopen."""
GRACE_OPEN, GRACE_CLOSED = 600, 60
"""Since the last click or key, and since closing, before a file may have to make room."""
REST_AFTER = 300
"""Without a click, after which a page gives up all that can be worked out again."""
MOST_TABS = 5_000

CLOSED = N_("Your file is no longer here, because its tab was closed for more than ten minutes.")
RESTARTED = N_(
    "Your file is no longer here, because the server was restarted, or this tab was closed or "
    "unused for too long."
)


@dataclass(eq=False)
class Tab:
    visitor: Visitor = field(default_factory=Visitor)
    lock: threading.RLock = field(default_factory=threading.RLock)
    """Held while the visitor changes. After a reload, the old page's run may still be going."""
    used: float = field(default_factory=time.monotonic)
    load: str = ""
    """The random name of the page as it was last loaded."""
    greeting: object = None
    """Stands for the last time that this page was asked who it is."""
    query: Mapping[str, str] = field(default_factory=dict)
    """What its address bar was last told to show."""
    heard: int = 0
    """The number of that page's last report that has been acted on."""
    closed: float | None = None
    """When that page said that it was closing. One that only sleeps says nothing."""
    arriving: object = None
    """Stands for the upload that started last. Any other is abandoned."""
    inbox: deque[Upload] = field(default_factory=lambda: deque(maxlen=1))
    """A file that has arrived, until a run takes it."""
    reserved: dict[object, int] = field(default_factory=dict)
    """Bytes of the budget, for files that are arriving or being read."""
    drafts: dict[str, str] = field(default_factory=dict)
    """Text that is typed and not yet committed, by `field_name`."""
    fields: dict[str, Callable[[str], object]] = field(default_factory=dict)
    """What takes the text of each box on the page. These outlast the data, as typed work must."""
    # What the page on show can do. These refer to the data, so they live and go with it.
    actions: dict[str, Callable[[Any], object]] = field(default_factory=dict)
    offers: dict[str, Callable[[], bytes]] = field(default_factory=dict)
    drawn: set[str] = field(default_factory=set)

    @property
    def idle(self) -> float:
        """Seconds."""
        return time.monotonic() - self.used

    @property
    def closed_for(self) -> float:
        """Seconds."""
        return 0 if self.closed is None else time.monotonic() - self.closed

    @property
    def dispensable(self) -> bool:
        """Whether its file may be taken, to make room for another visitor's."""
        return not self.reserved and (self.idle > GRACE_OPEN or self.closed_for > GRACE_CLOSED)

    def touch(self) -> None:
        self.used = time.monotonic()

    def open(self, load: str, saved: dict[str, Any]) -> None:
        """Take what the browser kept. Its copy of the work counts only if ours is gone."""
        if not self.load and isinstance(saved.get("work"), dict):
            self.visitor.work.restore(saved["work"])
            if saved.get("upload") and not self.inbox:
                self.visitor.lose_upload(RESTARTED)
        self._end_if_closed_too_long()
        if load != self.load:
            self.load, self.heard = load, 0
        self.closed = None
        self.take_drafts(saved.get("drafts"))

    def close(self, load: str) -> None:
        """At a reload, the new page may have been quicker than the old one's last word."""
        if load == self.load:
            self.closed = time.monotonic()

    def take_drafts(self, drafts: object) -> None:
        with self.lock, speaking(self.visitor.language):
            if isinstance(drafts, dict):
                self.drafts = {key: text for key, text in drafts.items() if isinstance(text, str)}
            for name in self.drafts.keys() & self.fields.keys():
                self.fields[name](self.drafts.pop(name))

    def keep_only_drawn(self) -> None:
        """For the end of a complete run."""
        for known in (self.actions, self.fields, self.offers):
            for key in known.keys() - self.drawn:
                del known[key]
        self.drawn, self.drafts = set(), {}

    def forget(self) -> None:
        self.visitor.forget()
        self.arriving = None
        self.inbox.clear()
        self.actions, self.fields, self.offers = {}, {}, {}

    def evict(self, reason: str) -> None:
        """`reason` is a sentence marked with `N_`."""
        if self.inbox or self.visitor.attempt or UPLOAD in self.visitor.private:
            self.inbox.clear()
            self.visitor.lose_upload(reason)
            self.rest()

    def rest(self) -> None:
        """The next click, or download, first has the page drawn again."""
        self.visitor.drop_study()
        self.actions, self.offers = {}, {}

    def _end_if_closed_too_long(self) -> None:
        if self.closed_for > KEEP_CLOSED:
            self.evict(CLOSED)

    def age(self) -> None:
        self._end_if_closed_too_long()
        if self.closed is not None and self.idle > REST_AFTER:
            self.rest()


def field_name(key: str) -> str:
    """A widget's key as the browser sees it, in a class name."""
    return re.sub("[^a-zA-Z0-9_-]", "-", key.strip())


_tabs: dict[str, Tab] = {}


def find(secret: str) -> Tab:
    """The tab with this secret, which is new if the secret is."""
    tab = _tabs.get(secret) or _tabs.setdefault(secret, Tab())
    tab.touch()
    return tab


def known(secret: str) -> Tab | None:
    return _tabs.get(secret)


def every() -> list[Tab]:
    return list(_tabs.values())


def sweep() -> None:
    """Let go of what has waited too long. The server calls this by the clock."""
    newest_first = sorted(_tabs.copy().items(), key=lambda entry: -entry[1].used)
    for rank, (secret, tab) in enumerate(newest_first):
        if not tab.reserved and tab.lock.acquire(blocking=False):
            try:
                if tab.idle > KEEP_HOURS * 3600 or rank >= MOST_TABS:
                    del _tabs[secret]  # should its page come back, it brings its typed work
                    tab.forget()
                else:
                    tab.age()
            finally:
                tab.lock.release()
