"""Settings as they apply to one study: checked, with defaults filled in, and counted from 0."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from pca_core import choosing, sampling

from . import analysing, outside
from .ordered_columns import ordered_by_name
from .settings import NO_COLOUR, Settings
from .study import Pair, Study, cached_on_study

FEW_COLUMNS = 20
BY_HAND = "hand"


@dataclass(frozen=True)
class View:
    pair: Pair
    """Two different columns, for the x and the y axis."""
    cell: Pair
    """A cell of the covariance matrix: the pair, or a column with itself."""
    row: int
    ringed: int | None
    """The row to point out in a picture: the one whose arithmetic is on show."""
    chosen_row: int | None
    """`row`, unless it is only the default."""
    k: int
    threshold: int
    component: int
    against: int
    here: tuple[tuple[str, float], ...] = ()
    """Choices that belong to the scene on show alone, and are in no link."""
    rule: str = BY_HAND
    """The one of `settings.RULES` that gave k, if any did."""
    names: bool = True
    ellipses: bool = True
    rotate: bool = False
    unusual: bool = False
    versus: str | None = None
    along: int | None = None
    ordered: bool = False

    @property
    def components(self) -> Pair:
        return self.component, self.against

    def local(self, name: str, default: float = 0) -> float:
        return dict(self.here).get(name, default)


def misfits(settings: Settings, study: Study) -> dict[str, Any]:
    """The settings that name something this study lacks, each with the value to fall back on."""
    components = range(1, study.components + 1)
    allowed: dict[str, Any] = {
        "colour": [NO_COLOUR, *study.data.source.labels],
        "row": study.data.rows + 1 if settings.row else (),
        "n": [study.choices.n],
        **dict.fromkeys(["x", "y"], study.positions),
        **dict.fromkeys(["k", "pc", "against", "along"], components),
        "versus": outside.comparable(study) if settings.versus and study.has_rows else (),
    }
    found: dict[str, Any] = {
        field: None
        for field, values in allowed.items()
        if getattr(settings, field) is not None and getattr(settings, field) not in values
    }
    if any(number not in components for number in settings.flip):
        found["flip"] = ()
    if settings.rule == "parallel" and not study.n:
        found["rule"] = Settings.rule
    if settings.unusual and not study.has_rows:
        found["unusual"] = False
    return found


def view_of(settings: Settings, study: Study, here: Mapping[str, float] | None = None) -> View:
    """The settings must have no `misfits`; `Visitor.settle` sees to that."""
    pair = _columns(settings, study)
    on_diagonal = settings.x is not None and settings.x == settings.y
    row = int(study.data.index_of(np.array([settings.row - 1]))[0]) if settings.row else 0
    component = (settings.pc or 1) - 1
    against = (settings.against or min(2, study.components)) - 1
    if against == component:
        against = 0 if component else min(1, study.components - 1)
    return View(
        pair=pair,
        cell=(pair[0], pair[0 if on_diagonal else 1]),
        row=row,
        chosen_row=row if settings.row else None,
        ringed=row if settings.detail == "arithmetic" else None,
        k=settings.k or _by_rule(study, settings.rule, settings.threshold),
        threshold=settings.threshold,
        component=component,
        against=against,
        here=tuple(sorted((here or {}).items())),
        rule=BY_HAND if settings.k else settings.rule,
        names=settings.names,
        ellipses=settings.ellipses,
        rotate=settings.rotate,
        unusual=settings.unusual,
        versus=settings.versus,
        ordered=ordered_by_name(study) if settings.ordered is None else settings.ordered,
        along=None if settings.along is None else settings.along - 1,
    )


@cached_on_study
def _by_rule(study: Study, rule: str, threshold: int) -> int:
    if rule == "average":
        return choosing.above_average(study.axes) or 1
    if rule == "parallel":
        return analysing.parallel(study).keep or 1
    return choosing.by_threshold(study.axes, threshold / 100)


def _columns(settings: Settings, study: Study) -> Pair:
    # Among many columns the first ones are often dull, like the corner pixels of a picture.
    few = study.columns <= FEW_COLUMNS
    spare = [0, 1] if few else sampling.largest(study.axes.std, 2).tolist()
    wanted = [study.positions[name] if name else None for name in (settings.x, settings.y)]
    chosen: list[int] = []
    for column in wanted:
        if column is None or column in chosen:
            free = [other for other in spare if other not in chosen]
            column = next((other for other in free if other not in wanted), free[0])
        chosen.append(column)
    return chosen[0], chosen[1]
