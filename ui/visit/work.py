"""What a visitor has typed and done. It is small, and their browser keeps a copy of it."""

from dataclasses import dataclass, field
from typing import Any

from .homework import Homework, restored

VERSION = 1
"""Of the browser's copy. A later release may add fields, but must still open this version."""


@dataclass
class Work:
    name: str = ""
    notes: str = ""
    answers: dict[str, str] = field(default_factory=dict)
    """To the teacher's questions, by the text of the question."""
    seen: set[str] = field(default_factory=set)
    """The scenes visited so far, each as "page/scene"."""
    lecture: list[str] = field(default_factory=list)
    """The stops of a lecture that a teacher is putting together."""
    practice: list[Homework] = field(default_factory=list)
    """The problems that have been begun, and the one on show."""

    def homework(self, number: int, varied: bool) -> Homework:
        """The student's way through this problem, as they left it."""
        for each in self.practice:
            if (each.number, each.varied) == (number, varied):
                return each
        self.practice = [*(each for each in self.practice if each.begun), Homework(number, varied)]
        return self.practice[-1]

    def saved(self) -> dict[str, Any]:
        """Ready for JSON."""
        practice = [each.saved() for each in self.practice if each.begun]
        return {"version": VERSION, **vars(self), "seen": sorted(self.seen), "practice": practice}

    def restore(self, saved: dict[str, Any]) -> None:
        """Take each field that has the right form, so that one bad field costs no other."""
        for name in ("name", "notes", "answers", "seen", "lecture"):
            kind, value = type(getattr(self, name)), saved.get(name)
            if isinstance(value, list if kind is set else kind) and _only_text(value):
                setattr(self, name, kind(value))
        if isinstance(practice := saved.get("practice"), list):
            self.practice = list(filter(None, map(restored, practice)))


def _only_text(value: Any) -> bool:
    parts = value.values() if isinstance(value, dict) else value
    return all(isinstance(part, str) for part in parts)
