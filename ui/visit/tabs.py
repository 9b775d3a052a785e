"""The browser tabs that this process knows, each under a secret that only that tab has.

A tab outlasts its connections, so a reload or a phone that slept comes back to the same visitor.
"""

import os
import re
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from ..model.settings import UPLOAD
from .uploads import Upload
from .visitor import Visitor

SECRET = re.compile("[0-9a-f]{32}")
KEEP_HOURS = float(os.environ.get("PCA_STEPS_KEEP_HOURS", "24"))
REST_AFTER = 300
"""Seconds, after which a closed page gives up all that can be worked out again."""
MOST_TABS = 5_000
TOO_LONG = f"it was not used for {KEEP_HOURS:g} hours"


@dataclass(eq=False)
class Tab:
    visitor: Visitor = field(default_factory=Visitor)
    lock: threading.RLock = field(default_factory=threading.RLock)
    """Held while the visitor changes. After a reload, the old page's run may still be going."""
    used: float = field(default_factory=time.monotonic)
    connections: int = 0
    session: str = ""
    """Streamlit's name for the loaded page that ran last."""
    arriving: object = None
    """Stands for the upload that started last. Any other is abandoned."""
    inbox: deque[Upload] = field(default_factory=lambda: deque(maxlen=1))
    """A file that has arrived, until a run takes it."""
    reserved: dict[object, int] = field(default_factory=dict)
    """Bytes of the budget, for files that are arriving or being read."""
    drafts: dict[str, str] = field(default_factory=dict)
    """Text that is typed and not yet committed, by `field_name`."""
    # What the page on show can do. These refer to the data, so they live and go with it.
    actions: dict[str, Callable[[], object]] = field(default_factory=dict)
    fields: dict[str, Callable[[str], object]] = field(default_factory=dict)
    offers: dict[str, Callable[[], bytes]] = field(default_factory=dict)
    drawn: set[str] = field(default_factory=set)

    @property
    def idle(self) -> float:
        """Seconds."""
        return time.monotonic() - self.used

    def touch(self) -> None:
        self.used = time.monotonic()

    def restore(self, saved: dict[str, Any]) -> None:
        """Take what the browser kept. Its copy of the work counts only if ours is gone."""
        with self.lock:
            if not self.session and isinstance(saved.get("work"), dict):
                self.visitor.work.restore(saved["work"])
                if saved.get("upload"):
                    self.visitor.lose_upload(f"the server was restarted, or {TOO_LONG}")
            if isinstance(drafts := saved.get("drafts"), dict):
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
        self._clear_page()

    def evict(self, reason: str) -> None:
        if self.inbox or self.visitor.attempt or UPLOAD in self.visitor.private:
            self.inbox.clear()
            self.visitor.lose_upload(reason)
            self._clear_page()

    def rest(self) -> None:
        self.visitor.drop_study()
        self._clear_page()

    def _clear_page(self) -> None:
        self.actions, self.fields, self.offers = {}, {}, {}


def field_name(key: str) -> str:
    """A widget's key as the browser sees it, in a class name."""
    return re.sub("[^a-zA-Z0-9_-]", "-", key.strip())


_tabs: dict[str, Tab] = {}


def find(secret: str) -> Tab:
    """The tab with this secret, which is new if the secret is."""
    tab = _tabs.get(secret) or _tabs.setdefault(secret, Tab())
    tab.touch()
    return tab


@contextmanager
def connected(secret: str | None) -> Iterator[None]:
    """For as long as a page of this tab is open."""
    tab = find(secret) if secret else Tab()
    tab.connections += 1
    try:
        yield
    finally:
        tab.connections -= 1


def secret_in(protocols: str) -> str | None:
    """A page names its tab among the subprotocols of its websocket, which no log records."""
    found = re.search(rf"\btab\.({SECRET.pattern})$", protocols)
    return found[1] if found else None


def every() -> list[Tab]:
    return list(_tabs.values())


def sweep() -> None:
    """Let go of what has waited too long. The server calls this by the clock."""
    newest_first = sorted(_tabs.copy().items(), key=lambda entry: -entry[1].used)
    for rank, (secret, tab) in enumerate(newest_first):
        if not tab.lock.acquire(blocking=False):
            continue
        try:
            expired = tab.idle > KEEP_HOURS * 3600
            if tab.connections or tab.reserved:
                if expired:
                    tab.evict(TOO_LONG)
            elif expired or rank >= MOST_TABS:
                del _tabs[secret]
                tab.forget()  # Streamlit may still hold the closed session, and so the tab
            elif tab.idle > REST_AFTER:
                tab.rest()
        finally:
            tab.lock.release()
