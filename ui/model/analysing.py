"""Making a study from an origin and settings, without doing any work twice."""

from collections.abc import Callable
from dataclasses import replace

from pca_core import Analysis, choosing

from . import memory
from .origins import Origin
from .settings import NO_COLOUR, TOOLS, Settings
from .study import SHUFFLING, Choices, Study, cached_on_study


def prepare(origin: Origin, settings: Settings, previous: Study | None = None) -> Study:
    """The study that the settings ask for. Raises DataError if they leave nothing to analyse."""
    choices = _choices(origin, settings)
    if previous is not None and previous.origin is origin and previous.choices == choices:
        return previous
    return _checked(Study(origin, choices))


def with_every_row(study: Study, flip: frozenset[int] = frozenset()) -> Study:
    """The study as it would be with no row set aside. Raises DataError if there is none."""
    choices = study.choices._replace(aside=(), flip=flip)
    return study if choices == study.choices else _beside(study, choices)


def parallel(study: Study, progress: Callable[[float], object] | None = None) -> choosing.Parallel:
    """The parallel analysis, which signs and colours do not change. It needs `study.n`."""

    def shuffle() -> choosing.Parallel:
        result = study.unflipped
        if not isinstance(result, Analysis):
            return choosing.parallel_analysis_of_matrix(result, study.n or 0)
        memory.make_room(result.standardized.nbytes)
        return choosing.parallel_analysis(result, progress=progress)

    return study.shelves.axes.recall(("parallel", study.n), shuffle, SHUFFLING)


@cached_on_study
def _beside(study: Study, choices: Choices) -> Study:
    """Another study of the same data, whose results last as long as this one's."""
    return _checked(replace(study, choices=choices))


def _checked(study: Study) -> Study:
    study.unflipped  # noqa: B018 (a refusal must come now, and not in the middle of a scene)
    return study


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
        changes=settings.changes,
        n=settings.n if origin.source.reading.as_matrix else None,
    )
