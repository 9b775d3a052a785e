"""The data that every visitor may choose: the class's file, if there is one, and the samples."""

from dataclasses import replace
from functools import cache

from datasets import SAMPLES, Source

from ..writing.language import _
from . import class_file
from .origins import Origin, from_file
from .settings import CLASS_FILE


def titles() -> dict[str, str]:
    """The first is the default."""
    file = class_file.offered()
    first = {CLASS_FILE: _("Class file: {name}", name=file.source.name)} if file else {}
    return first | {key: _(sample.title) for key, sample in SAMPLES.items()}


def origin(key: str) -> Origin:
    file = class_file.offered()
    return _of_the_class(file.source, file.origin) if key == CLASS_FILE and file else _sample(key)


@cache
def _of_the_class(source: Source, saved: Origin | None) -> Origin:
    return replace(saved or from_file(source), public=True)


@cache
def _sample(key: str) -> Origin:
    sample = SAMPLES[key]
    return Origin(
        sample.title,
        sample.read(),
        sample.scale,
        sample.colour,
        sample.reason,
        sample.credit,
        public=True,
        ours=True,
    )
