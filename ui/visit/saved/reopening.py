"""From a saved file to its analysis, with a sentence for all that did not come out as it was."""

import io
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, get_type_hints

import numpy as np
import pandas as pd

import datasets
from datasets import SAMPLES, DataError, Source
from datasets.options import Options

from ...model import on_offer, origins
from ...model.board import GROUP_NAMES
from ...model.origins import Origin
from ...model.settings import DRAWN, UPLOAD, Settings
from ...model.study import Study
from ...model.view import misfits
from ...writing.language import _, ngettext
from ...writing.text import listing, quoted, shorten
from .. import address, fallbacks
from . import archive, saving
from .archive import Record

Reader = Callable[..., Source]
"""`datasets.read`, or something that also minds the memory."""
LARGEST_POINTS = 2**20
"""Bytes."""
TOLERANCE = 1e-7
"""Other processors round differently."""


class Reopened(NamedTuple):
    study: Study
    settings: Settings
    same: bool
    """Whether the results are those that were saved."""
    notices: list[str]


def reopen(record: Record, table: bytes, read: Reader = datasets.read) -> Reopened:
    """The reader first guesses freely, because its notes would change if it were told.

    If the results then differ, it is told what it had settled on when the file was saved.
    """
    attempt = partial(_attempt, record, table, read)
    with suppress(DataError):
        if (found := attempt({})).same:
            return found
        del found  # two tables at once would not be within the budget
    with suppress(DataError):
        return attempt(record.guesses)
    return attempt({})


def _attempt(record: Record, table: bytes, read: Reader, guesses: Mapping[str, Any]) -> Reopened:
    given = {**record.keywords, **guesses}
    choices = record.choices | {"features": given.pop("features", record.choices.get("features"))}
    keywords = {name: value for name, value in given.items() if _is_keyword(name, value)}
    sample, origin = _origin(record, table, partial(read, table, record.name[:255], **keywords))
    settings, unusable = _settings(sample, choices, origin.source)
    study, settings, notices = fallbacks.prepare(origin, settings)
    stale = misfits(settings, study)
    settings = replace(settings, **stale)
    if ignored := sorted({*unusable, *stale, *given.keys() - keywords.keys()}):
        notices.append(_ignored(ignored))
    if not (same := _same(record, study, settings)):
        differ = _(
            "These results are not the same as when the file was saved, probably because another "
            "version of pca-steps saved it. Check the table and the choices before you use them."
        )
        notices.insert(0, differ)
    return Reopened(study, settings, same, notices)


def _is_keyword(name: str, value: object) -> bool:
    kinds = get_type_hints(Options)
    if name in kinds and archive.fits(value, kinds[name]):
        with suppress(DataError):
            return bool(replace(Options(), **{name: value}))  # type: ignore[arg-type]
    return False


def _origin(record: Record, table: bytes, read: Callable[[], Source]) -> tuple[str, Origin]:
    """A sample that this release lacks, or has with other numbers, opens as an upload."""
    if record.sample == DRAWN:
        return DRAWN, _points(table)
    if record.sample in SAMPLES and saving.as_csv(on_offer.origin(record.sample).source) == table:
        return record.sample, on_offer.origin(record.sample)
    return UPLOAD, origins.from_file(read())


def _points(table: bytes) -> Origin:
    if len(table) > LARGEST_POINTS:
        raise archive.damaged()
    try:
        points = pd.read_csv(io.BytesIO(table), dtype=str)
        x, y = (np.array([*map(float, points[name])]) for name in "xy")
    except (KeyError, ValueError) as error:
        raise archive.damaged() from error
    groups = list(points.get("group", ()))
    if not set(groups) <= set(GROUP_NAMES):
        raise archive.damaged()
    return origins.from_points(x, y, groups, scale=False)


def _settings(sample: str, choices: dict[str, Any], source: Source) -> tuple[Settings, list[str]]:
    """A choice counts if it comes back unchanged from a link, so both obey the same rules."""
    plain, usable, unusable = Settings(sample), {}, []
    for name, stored in choices.items():
        value = tuple(stored) if isinstance(stored, list) else stored
        if name not in saving.CHOICES:
            unusable += [] if value in (None, ()) else [name]
            continue
        try:
            query = address.write(replace(plain, **{name: value}), source)  # type: ignore[arg-type]
            linked = getattr(address.read(query, plain, source)[0], name)
            if isinstance(value, tuple):  # a link keeps no order
                valid = sorted(linked) == sorted(value) and type(linked) is tuple
            else:
                valid, value = linked == value, linked
        except (TypeError, ValueError):
            valid = False
        if valid:
            usable[name] = value
        else:
            unusable.append(name)
    return replace(plain, **usable), unusable  # type: ignore[arg-type]


def _same(record: Record, study: Study, settings: Settings) -> bool:
    eigenvalues, deviations = saving.numbers(study)
    now = saving.shape(study, settings)
    return (
        all(record.shape.get(name) == value for name, value in now.items())
        and _close(record.eigenvalues, eigenvalues, TOLERANCE * eigenvalues[0])
        and _close(record.deviations, deviations, 0)
    )


def _close(saved: list[float], now: list[float], negligible: float) -> bool:
    return len(saved) == len(now) and np.allclose(saved, now, TOLERANCE, negligible)


def _ignored(names: list[str]) -> str:
    return ngettext(
        "This version of pca-steps cannot use the saved choice {names}, so it was ignored.",
        "This version of pca-steps cannot use the saved choices {names}, so they were ignored.",
        len(names),
        names=listing([quoted(shorten(name, 20)) for name in names[:5]]),
    )
