"""With `--share`: the address and the room for the class."""

from dataclasses import dataclass
from functools import cache

from .room import Room

TEACHER_PATH = "/class/teacher"
STUDENT_PATH = "/class/student"
NEWS_PATH = "/class/news"
TALLIES_PATH = "/class/answers.csv"


@dataclass
class _Start:
    address: str | None = None
    room: Room | None = None


_start = _Start()


def configure(address: str | None = None, room: Room | None = None) -> None:
    """Set these for every visitor of this process, before the server starts."""
    _start.address, _start.room = address, room


def address() -> str | None:
    """Such as "http://192.168.1.5:8501", or None if only this computer is served."""
    return _start.address


def room() -> Room | None:
    return _start.room


def teacher_link() -> str | None:
    """For the terminal and the teacher's own browser. No page may show it."""
    return f"{_start.address}{TEACHER_PATH}?key={_start.room.secret}" if _start.room else None


@cache
def qr_svg(url: str) -> str:
    """A QR code as a data: URI. It brings its own white ground, so it scans in dark mode too."""
    import segno

    return str(segno.make_qr(url).svg_data_uri(scale=8, dark="#000", light="#fff"))
