"""Whether the columns lie along a scale, as maturities, wavelengths and ages do.

Only the form of the names counts, and no list of words, so that any language works.
"""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise
from statistics import median
from typing import NamedTuple

from .study import Study, cached_on_study

FEWEST, MOST_UNITS, LONGEST_UNIT = 4, 4, 12
FIRST_LOOK = 60
"""Names that are enough to rule out thousands of genes before the first chart."""
SPECTRUM_START, SPECTRUM_LENGTH = 100, 20
NUMBERED = re.compile(
    r"(?P<before>\D*)(?P<number>\d{1,5}(?:[.,]\d+)?)"
    r"(?:(?: ?[-–~_] ?| [^\W\d]{1,3} )(?P<end>\d{1,4}))?(?P<after>\D*(?:-1)?)"
)


class Name(NamedTuple):
    before: str
    number: float
    end: float | None
    """Of a range, such as 5-9."""
    after: str


@cached_on_study
def ordered_by_name(study: Study) -> bool:
    """A few chosen from q1 to q25 may look like a scale, so those left out count too."""
    features, first = study.data.features, _parsed(study.data.features[0])
    if first is None or not (are_ordered(features[:FIRST_LOOK]) and are_ordered(features)):
        return False
    others = filter(None, map(_parsed, study.data.source.numeric))
    alike = [one for one in others if (one.before, one.after) == (first.before, first.after)]
    return len(alike) <= study.columns or _are_ordered(alike)


def are_ordered(names: Sequence[str]) -> bool:
    parsed = list(filter(None, map(_parsed, names)))
    return len(parsed) == len(names) >= FEWEST and _are_ordered(parsed)


def _parsed(name: str) -> Name | None:
    if not (found := NUMBERED.fullmatch(name.strip().casefold())):
        return None
    number, end = float(found["number"].replace(",", ".")), found["end"]
    return Name(found["before"], number, float(end) if end else None, found["after"].strip())


def _are_ordered(names: list[Name]) -> bool:
    if 2 * sum(name.end is not None for name in names) >= len(names):
        ranges = all(name.end is None or name.end > name.number for name in names)
        return ranges and all((a.end or a.number) <= b.number for a, b in pairwise(names))
    if len({name.before for name in names}) > 1:
        return False
    units = [(unit, [one.number for one in run]) for unit, run in groupby(names, lambda n: n.after)]
    if len(units) > 1:
        return _in_growing_units(units)
    (unit, numbers), worded = units[0], bool(names[0].before)
    steps = [b - a for a, b in pairwise(numbers if numbers[0] < numbers[-1] else numbers[::-1])]
    if min(steps) <= 0:
        return False
    if not worded:
        return _is_unit(unit) or min(numbers) > 1 or median(steps) != 1
    if min(numbers) >= SPECTRUM_START and len(numbers) >= SPECTRUM_LENGTH:
        return max(steps) <= 3 * median(steps)
    # After a word, numbers mostly count items. Those of a scale keep their step, or widen it.
    return median(steps) != 1 and all(b > 0.6 * a for a, b in pairwise(steps))


def _is_unit(text: str) -> bool:
    return len(text) <= LONGEST_UNIT and any(letter.isalpha() or letter == "%" for letter in text)


def _in_growing_units(units: list[tuple[str, list[float]]]) -> bool:
    """As in 3 Mo, 6 Mo, 1 Yr, 2 Yr; but not 1a, 2a, 1b, 2b."""
    runs = [numbers for unit, numbers in units]
    return (
        len(units) == len(dict(units)) <= min(MOST_UNITS, sum(map(len, runs)) - 2)
        and all(len(unit) <= LONGEST_UNIT for unit, numbers in units)
        and all(a < b for run in runs for a, b in pairwise(run))
        and runs[0] != runs[1]
        and any(b - a > 1 for run in runs for a, b in pairwise(run))
    )
