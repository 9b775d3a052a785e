"""Making a study from an origin and settings, without doing any work twice."""

from functools import lru_cache

import datasets
from pca_core import analyze

from .origins import Origin
from .settings import NO_COLOUR, TOOLS, Settings
from .study import Choices, Study, cached_on_study

SMALL_TABLE = 200_000
"""Cells."""


def prepare(origin: Origin, settings: Settings, previous: Study | None = None) -> Study:
    """The study that the settings ask for. Raises DataError if they leave nothing to analyse."""
    choices = _choices(origin, settings)
    if previous is not None and previous.origin is not origin:
        previous = None
    if previous is not None and previous.choices == choices:
        return previous
    if origin.public:
        shelf = _small_studies if origin.source.table.size <= SMALL_TABLE else _large_studies
        return shelf(origin, choices)
    return _build(origin, choices, previous)


@cached_on_study
def with_every_row(study: Study) -> Study:
    """The study as it would be with no row set aside. Raises DataError if there is none."""
    return _build(study.origin, study.choices._replace(aside=(), flip=frozenset()))


def _choices(origin: Origin, settings: Settings) -> Choices:
    colour = settings.colour if settings.colour in origin.source.labels else origin.colour
    return Choices(
        settings.features,
        settings.fill,
        origin.scale if settings.scale is None else settings.scale,
        TOOLS[settings.tool].convention,
        frozenset(number - 1 for number in settings.flip),
        None if settings.colour == NO_COLOUR else colour,
        settings.log,
        settings.aside,
    )


def _build(origin: Origin, choices: Choices, previous: Study | None = None) -> Study:
    old = previous.choices if previous else None
    if previous and old and old.selection == choices.selection:
        data = previous.data
    else:
        data, old = datasets.select(origin.source, *choices.selection), None

    if previous and old and (old.scale, old.convention) == (choices.scale, choices.convention):
        result, flips = previous.result, old.flip ^ choices.flip
    else:
        try:
            result, flips = analyze(data.matrix, choices.scale, choices.convention), choices.flip
        except ValueError as error:
            raise datasets.DataError(str(error)) from None
    existing = [component for component in flips if component < len(result.eigenvalues)]
    return Study(origin, choices, data, result.flip(existing) if existing else result)


# Only public data is ever kept here, where all visitors reach it. There is room for each
# of 200 students to set other rows aside without pushing out the study that the rest are using.
_small_studies = lru_cache(maxsize=256)(_build)
_large_studies = lru_cache(maxsize=4)(_build)
