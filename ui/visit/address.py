"""Settings to and from the query part of the address."""

from collections.abc import Callable, Container, Mapping
from dataclasses import fields, replace
from typing import Any
from urllib.parse import urlencode

from datasets import MAX_COMPONENTS, Source
from pca_core.challenges import CHALLENGES

from ..lesson import outline
from ..model import on_offer
from ..model.presets import PRESETS
from ..model.settings import (
    DETAILS,
    GENERAL,
    POSSIBLE_N,
    PRIVATE_SAMPLES,
    RULES,
    TOOLS,
    Settings,
    starting,
)
from ..writing import catalogues
from . import lectures

COLUMN_NAMES = ("colour", "x", "y", "versus")
LARGEST_PROBLEM = 999_999_999
LONGEST_QUESTIONS = 2_000
"""Characters. Servers refuse an address that is much longer."""
YES_OR_NO = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False}
AS_USUAL = "*"
"""Undoes a choice that the teacher saved with the class file."""
# Names, positions and counts all tell something of a private file, so only these leave it.
SAFE_FOR_PRIVATE = ("sample", *GENERAL, "scale", "n")


def write(settings: Settings, own: Source | None = None) -> dict[str, str]:
    """The sample, and every setting that is not at its default.

    Given the visitor's `own` data, its settings are written too, with numbers in place of names.
    """
    query = {"sample": settings.sample}
    private = settings.sample in PRIVATE_SAMPLES and own is None
    start = starting(settings.sample)
    for field in fields(Settings)[1:]:
        value = getattr(settings, field.name)
        if value == getattr(start, field.name) or (private and field.name not in SAFE_FOR_PRIVATE):
            continue
        if value == field.default:
            query[field.name] = AS_USUAL
            continue
        if field.name in ("features", "log"):
            chosen, numeric = set(value), _source(settings.sample, own).numeric
            value = tuple(place + 1 for place, column in enumerate(numeric) if column in chosen)
        if own and field.name in COLUMN_NAMES and value:
            value = own.table.columns.tolist().index(value) + 1
        if field.name == "ask":
            value = "\n".join(value)
        elif isinstance(value, tuple):
            value = ranges(value)
        query[field.name] = str(int(value) if isinstance(value, bool) else value)
    return query


def relative(page: str, query: Mapping[str, str]) -> str:
    """The address of a page, as seen from any other."""
    return f"{'./' if page == outline.START.page else page}?{urlencode(query)}"


def of_place(sample: str, place: outline.Place, lang: str | None = None) -> str:
    query = {"sample": sample, "scene": place.scene}
    return relative(place.page, query | {"lang": lang} if lang else query)


def is_the_door(page: str, query: Mapping[str, str]) -> bool:
    """Whether this is the app's bare address, in whatever language."""
    return page == outline.START.page and query.keys() <= {"lang"}


def read(
    query: Mapping[str, str], current: Settings, own: Source | None = None
) -> tuple[Settings, list[str]]:
    """The settings that an address asks for, and the names in it that could not be used."""
    samples = list(on_offer.titles())
    sample = query.get("sample", samples[0])
    unusable = [] if sample in (*samples, *PRIVATE_SAMPLES) else ["sample"]
    settings = start = starting(samples[0] if unusable else sample)
    if sample in PRIVATE_SAMPLES and sample == current.sample and own is None:
        # The address says nothing of the other choices, so they stay.
        settings = replace(current, **{name: getattr(settings, name) for name in SAFE_FOR_PRIVATE})
    settings = replace(settings, lang=current.lang)  # only a link that names another changes it

    parsers, usual = _parsers(settings.sample, own), vars(Settings(settings.sample))
    for name in query.keys() - {"sample"} - {name for name in query if name.startswith("utm_")}:
        try:
            undone = query[name] == AS_USUAL and vars(start)[name] != usual[name]
            value = usual[name] if undone else parsers[name](query[name])
            settings = replace(settings, **{name: value})
        except (KeyError, ValueError):
            unusable.append(name)
    return settings, sorted(unusable)


def _source(sample: str, own: Source | None) -> Source:
    return own or on_offer.origin(sample).source


def _parsers(sample: str, own: Source | None) -> dict[str, Callable[[str], Any]]:
    def column(text: str) -> str:
        if own is None or not text:
            return text
        return str(own.table.columns[_within(int(text), range(1, own.table.shape[1] + 1)) - 1])

    def features(text: str) -> tuple[str, ...]:
        numeric = _source(sample, own).numeric
        return tuple(numeric[place - 1] for place in _places(text, len(numeric)))

    return {
        "scene": str,
        **dict.fromkeys(COLUMN_NAMES, column),
        **dict.fromkeys(
            ["present", "scale", "fill", "zscores", "varied", "names", "ellipses"],
            lambda text: YES_OR_NO[text.lower()],
        ),
        **dict.fromkeys(["row", "k", "pc", "against", "along"], int),
        **dict.fromkeys(
            ["rotate", "unusual", "changes", "ordered"], lambda text: YES_OR_NO[text.lower()]
        ),
        "n": lambda text: _within(int(text), POSSIBLE_N),
        "stop": lambda text: _within(int(text), range(1, lectures.MOST_STOPS + 1)),
        "detail": lambda text: _within(text, DETAILS),
        "rule": lambda text: _within(text, RULES),
        "lang": lambda text: _within(catalogues.matching(text), catalogues.offered()),
        "tool": lambda text: _within(text, TOOLS),
        "preset": lambda text: _within(text, PRESETS),
        "challenge": lambda text: _within(text, CHALLENGES),
        "threshold": lambda text: _within(int(text), range(50, 101)),
        "problem": lambda text: _within(int(text), range(1, LARGEST_PROBLEM + 1)),
        "flip": lambda text: _places(text, MAX_COMPONENTS),
        "features": features,
        "log": features,
        "aside": lambda text: _places(text, len(_source(sample, own).table)),
        "ask": questions,
        "lecture": lambda text: lectures.stops(text) and text,
    }


def questions(text: str) -> tuple[str, ...]:
    """The teacher's questions, one to a line."""
    lines = tuple(dict.fromkeys(filter(None, map(str.strip, text.splitlines()))))
    if len(text) > LONGEST_QUESTIONS:
        raise ValueError(f"The questions take more than {LONGEST_QUESTIONS:,} characters.")
    return lines


def _within(value: Any, allowed: Container[Any]) -> Any:
    if value not in allowed:
        raise ValueError(value)
    return value


def ranges(places: tuple[int, ...]) -> str:
    """1, 2, 3, 7 as "1-3,7"."""
    present = set(places)
    starts = sorted(place for place in present if place - 1 not in present)
    ends = sorted(place for place in present if place + 1 not in present)
    return ",".join(str(a) if a == b else f"{a}-{b}" for a, b in zip(starts, ends, strict=True))


def _places(text: str, most: int) -> tuple[int, ...]:
    places: set[int] = set()
    for part in text.split(","):
        first, _, last = part.partition("-")
        start = _within(int(first), range(1, most + 1))
        places.update(range(start, _within(int(last or first), range(start, most + 1)) + 1))
    return tuple(sorted(places))
