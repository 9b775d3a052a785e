"""When each analysed row was measured."""

from typing import NamedTuple

import numpy as np

from datasets import Timeline, timeline
from pca_core import Array, choosing
from pca_core.sampling import Positions

from ..writing.language import _
from .study import Study, cached_on_study

FEWEST_DATES, FEWEST_IF_REPEATED = 3, 8
"""Three years that hundreds of rows share are groups, and no course of time."""


class Course(NamedTuple):
    rows: Positions
    """The analysed rows that have a date, oldest first."""
    times: Array
    """Theirs, in milliseconds since 1970."""
    repeated: bool


def dates(study: Study) -> Timeline | None:
    """Those of the whole table, if they are enough to follow anything over time."""

    def read() -> Timeline | None:
        if not study.has_rows or (found := timeline(study.origin.source)) is None:
            return None
        repeats = len(found.repeats)
        fewest = FEWEST_IF_REPEATED if repeats else FEWEST_DATES
        return found if len(found.order) - repeats >= fewest else None

    return study.shelves.matrix.recall("dates", read)


@cached_on_study
def course(study: Study) -> Course | None:
    if (found := dates(study)) is None:
        return None
    moments = found.moments[study.data.rows]
    rows = np.argsort(moments, stable=True)[: np.count_nonzero(~np.isnat(moments))]
    times = moments[rows].astype(np.int64).astype(float)
    return Course(rows, times, bool((np.diff(times) == 0).any())) if len(rows) > 1 else None


@cached_on_study
def drift_note(study: Study) -> str:
    """What stands in place of a verdict on chance, where none would hold."""
    found = course(study)
    if not (found and choosing.drifts(study.result, found.rows)):
        return ""
    return _(
        "These rows follow one another in time, and each is much like the one before. Even "
        "unrelated columns then look correlated, so we cannot say what is more than chance."
    )
