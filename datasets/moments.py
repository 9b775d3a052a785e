"""Dates as people write them -> moments. A whole column has one way of writing them."""

import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from .records import Floats

Moments = NDArray[np.datetime64]
Fields = dict[str, Floats]

TRIED_ROWS, FEWEST_READ = 50, 0.8
LAST_SHORT_YEAR = 2049
MONTHS = (
    "jan ene gen янв",
    "feb fev фев",
    "mar mrz maa mrt мар",
    "apr avr abr апр",
    "may mai mag mei маи мая",
    "jun juin giu июн",
    "jul juil lug июл",
    "aug aou ago авг",
    "sep set сен",
    "oct okt out ott окт",
    "nov ноя",
    "dec dez dic дек",
)
MONTH = {start: at + 1 for at, starts in enumerate(MONTHS) for start in starts.split()}
YEAR, ANY_YEAR = r"(?P<year>[12]\d{3})", r"(?P<year>[12]\d{3}|\d\d)"
NAME, DAY = r"(?P<name>\pL{3,10})\.?", r"(?P<day>\d\d?)"
CLOCK = (
    r"(?:(?:T|,? +)(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d(?:\.\d+)?))?"
    r" ?(?P<half>[AP]M)? ?(?:Z|UTC|GMT)?"
    r"(?:(?P<zone>[-+]\d\d)(?::?(?P<zone_minute>\d\d))?)?)?"
)
THREE_NUMBERS = rf"(?P<first>\d\d?)(?P<mark>[-/.]) ?(?P<middle>\d\d?)[-/.] ?{ANY_YEAR}{CLOCK}"
FORMS = (
    rf"{YEAR}[-/.年년] ?(?P<month>\d\d?)[-/.月월] ?{DAY}[日일.]?{CLOCK}",
    THREE_NUMBERS,
    rf"{DAY}(?:st|nd|rd|th|er|\.)?[-/ ]?(?:de )?{NAME}[-/, ]*(?:de )?{ANY_YEAR}{CLOCK}",
    rf"{NAME}[- ]{DAY}(?:st|nd|rd|th)?[-, ]+{ANY_YEAR}{CLOCK}",
    rf"{YEAR}[- ]{NAME}(?:[- ]{DAY})?",
    rf"{NAME}[-/, ]+(?:de )?{ANY_YEAR}",
    rf"{YEAR}(?:[-/年]|[- ]?M)(?P<month>\d\d?)月?",
    rf"(?P<month>\d\d?)[-/]{YEAR}",
    rf"{YEAR}[-/ ]?[QT](?P<quarter>[1-4])",
    rf"[QT](?P<quarter>[1-4])[-/ ]?{YEAR}",
    rf"{YEAR}(?:(?P<month>\d\d)(?P<day>\d\d)?)?",
    r"(?P<serial>[2-7]\d{4}(?:\.\d+)?)",
)
"""The last two are plain numbers, so they are dates only in a column known to hold dates."""


class Dating(NamedTuple):
    """One way to read a column."""

    moments: Moments
    """NaT where a cell is no date."""
    day_first: bool | None = None


def datings(cells: pa.Array, numbers: bool = False) -> list[Dating]:
    """Empty if these are no dates; two, the likelier first, if day and month could be swapped."""
    cells = pc.utf8_trim_whitespace(cells)
    written = len(cells) - cells.null_count
    if (form := _form(cells.drop_null()[:TRIED_ROWS], numbers)) is None:
        return []
    fields = _fields(cells, form)
    ways = list(_swapped(fields)) if form == THREE_NUMBERS else [Dating(_moments(fields))]
    counts = [np.count_nonzero(~np.isnat(way.moments)) for way in ways]
    if max(counts) <= FEWEST_READ * written:
        return []
    ways = [way for way, count in zip(ways, counts, strict=True) if count == max(counts)]
    return ways[:1] if np.array_equal(ways[0].moments, ways[-1].moments, True) else ways


def _form(cells: pa.Array, numbers: bool) -> str | None:
    for form in FORMS if numbers else FORMS[:-2]:
        matching = pc.match_substring_regex(cells, f"(?i)^{form}$").true_count
        if matching > FEWEST_READ * len(cells):
            return form
    return None


def _fields(cells: pa.Array, form: str) -> Fields:
    """Each part of the form as a number, or NaN where a cell lacks it."""
    parts, fields = pc.extract_regex(cells, f"(?i)^{form}$"), {}
    for field, part in zip(parts.type, parts.flatten(), strict=True):
        words = part.dictionary_encode()
        values = [_value(field.name, word) for word in words.dictionary.to_pylist()]
        fields[field.name] = np.array([*values, np.nan])[words.indices.fill_null(-1).to_numpy()]
    return fields


def _value(field: str, word: str) -> float:
    if field == "name":
        letters = unicodedata.normalize("NFD", word.casefold())
        bare = "".join(filter(str.isalpha, letters))
        return MONTH.get(bare[:4]) or MONTH.get(bare[:3], 0)
    if field in ("half", "mark"):
        return {"am": 0, "pm": 12, ".": 1}.get(word.casefold(), np.nan)
    return float(word or "nan")


def _swapped(fields: Fields) -> Iterator[Dating]:
    """The readings of 01/02/03. Nobody writes the month first with dots."""
    first, middle, last = fields["first"], fields["middle"], fields["year"]
    ways = [Dating(_moments(fields | {"day": first, "month": middle}), True)]
    if np.isnan(fields["mark"]).all() or (middle > 12).any():
        ways.append(Dating(_moments(fields | {"day": middle, "month": first}), False))
    if not (last > 99).any() and not any(_in_order(way.moments) for way in ways):
        year_first = _moments(fields | {"year": first, "month": middle, "day": last})
        if _in_order(year_first) and not (np.isnat(year_first) & ~np.isnan(first)).any():
            ways = [Dating(year_first)]
    monthly = np.nanmin(middle) == np.nanmax(middle)  # then the middle number is the day
    yield from sorted(ways, key=lambda way: (not _in_order(way.moments), way.day_first == monthly))


def _in_order(moments: Moments) -> bool:
    steps = np.diff(moments[~np.isnat(moments)].astype(np.int64))
    return bool(len(steps) and ((steps >= 0).all() or (steps <= 0).all()))


def _moments(fields: Fields) -> Moments:
    def field(name: str, otherwise: float) -> Floats:
        return np.nan_to_num(fields.get(name, np.array(np.nan)), nan=otherwise)

    def after(start: Moments, amount: Floats, unit: str) -> Moments:
        return np.asarray(start + amount.round().astype(f"timedelta64[{unit}]"))

    if "serial" in fields:  # days, as a spreadsheet counts them
        return after(np.array("1899-12-30", "datetime64[ms]"), fields["serial"] * 86_400, "s")
    month = field("month", 1) * field("name", 1) * (3 * field("quarter", 1) - 2)
    months = 12 * (_in_full(fields["year"]) - 1970) + month - 1
    start = after(np.array("1970-01", "datetime64[M]"), months, "M")
    days = after(start, field("day", 1) - 1, "D")
    real = (month >= 1) & (month <= 12) & (days.astype("datetime64[M]") == start)
    hour, half, zone = field("hour", 0), field("half", -1), field("zone", 0)
    hour = np.where(half < 0, hour, hour % 12 + half) - zone
    minutes = 60 * hour + field("minute", 0) - np.copysign(field("zone_minute", 0), zone)
    moments = after(days, 1000 * (60 * minutes + field("second", 0)), "ms")
    return np.where(real, moments, np.datetime64("NaT", "ms"))


def _in_full(years: Floats) -> Floats:
    """Years of two digits lie as close together as they can, so 99 comes before 00."""
    if not len(short := np.unique(years[years < 100])):
        return years
    last = short[np.argmax(np.diff(short, append=short[0] + 100))]
    latest = LAST_SHORT_YEAR - (LAST_SHORT_YEAR - last) % 100
    return np.where(years < 100, latest - (last - years) % 100, years)
