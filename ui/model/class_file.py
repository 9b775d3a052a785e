"""The file that the command was started with, which every visitor is offered."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:  # the server starts listening before pandas is imported
    from datasets import Source

    from .origins import Origin


class ClassFile(NamedTuple):
    source: "Source"
    content: bytes
    """The bytes that it was read from."""
    # The rest comes from a saved analysis.
    choices: Mapping[str, Any] = {}
    """The settings that every visitor starts with."""
    origin: "Origin | None" = None
    sample: str = ""
    typed: tuple[str, str, dict[str, str]] | None = None
    """The owner's name, notes and answers. Never set for a server that others can reach."""
    notices: tuple[str, ...] = ()


_offered: ClassFile | None = None


def offer(file: ClassFile | None) -> None:
    """For every visitor of this process, before the server starts."""
    global _offered
    _offered = file


def offered() -> ClassFile | None:
    return _offered
