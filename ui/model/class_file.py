"""The file that the command was started with, which every visitor is offered."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:  # the server starts listening before pandas is imported
    from datasets import Source


class ClassFile(NamedTuple):
    source: "Source"
    content: bytes
    """The bytes that it was read from."""


_offered: ClassFile | None = None


def offer(file: ClassFile | None) -> None:
    """For every visitor of this process, before the server starts."""
    global _offered
    _offered = file


def offered() -> ClassFile | None:
    return _offered
