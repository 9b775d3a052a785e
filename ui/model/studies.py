"""Making a study from an origin and settings, without doing any work twice."""

from functools import lru_cache

import datasets
from pca_core import analyze

from .origins import Origin
from .settings import NO_COLOUR, TOOLS, Settings
from .study import Recipe, Study

SMALL_TABLE = 200_000
"""Cells."""


def prepare(origin: Origin, settings: Settings, previous: Study | None = None) -> Study:
    """The study that the settings ask for. Raises DataError if they leave nothing to analyse."""
    recipe = _recipe(origin, settings)
    if previous is not None and previous.origin is not origin:
        previous = None
    if previous is not None and previous.recipe == recipe:
        return previous
    if origin.public:
        shelf = _small_studies if origin.source.table.size <= SMALL_TABLE else _large_studies
        return shelf(origin, recipe)
    return _build(origin, recipe, previous)


def _recipe(origin: Origin, settings: Settings) -> Recipe:
    colour = settings.colour if settings.colour in origin.source.labels else origin.colour
    return Recipe(
        settings.features,
        settings.fill,
        origin.scale if settings.scale is None else settings.scale,
        TOOLS[settings.tool].convention,
        frozenset(number - 1 for number in settings.flip),
        None if settings.colour == NO_COLOUR else colour,
    )


def _build(origin: Origin, recipe: Recipe, previous: Study | None = None) -> Study:
    old = previous.recipe if previous else None
    if previous and old and (old.features, old.fill) == (recipe.features, recipe.fill):
        data = previous.data
    else:
        data, old = datasets.select(origin.source, recipe.features, recipe.fill), None

    if previous and old and (old.scale, old.convention) == (recipe.scale, recipe.convention):
        result, flips = previous.result, old.flip ^ recipe.flip
    else:
        try:
            result, flips = analyze(data.matrix, recipe.scale, recipe.convention), recipe.flip
        except ValueError as error:
            raise datasets.DataError(str(error)) from None
    existing = [component for component in flips if component < len(result.eigenvalues)]
    return Study(origin, recipe, data, result.flip(existing) if existing else result)


# Only public data is ever kept here, where all visitors reach it.
_small_studies = lru_cache(maxsize=64)(_build)
_large_studies = lru_cache(maxsize=4)(_build)
