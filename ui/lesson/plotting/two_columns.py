"""The PCA of two columns alone. The lesson teaches on it, because it can be drawn as it is."""

from dataclasses import dataclass

import numpy as np

from pca_core import Array, geometry, interpretation

from ...canvas.stage import Stage
from ...figures.cloud import Axes
from ...model.drawn_rows import DrawnRows
from ...model.study import Pair, Study, cached_on_study
from ...writing.text import shorten
from . import plots

SCENES = ("variance", "rectangles", "signs", "best-line", "dot", "multiply", "arrow", "turn")
"""Those from step 3 on that use it."""
SAME_UNIT = "They share a unit, so they are only centred. "


@dataclass(frozen=True, eq=False)
class TwoColumns:
    columns: list[int]
    drawn: DrawnRows
    stage: Stage
    """The drawn rows, centred and perhaps scaled, and the covariance matrix of all rows."""
    scaled: bool
    factors: Array
    """What turns the study's prepared values into this pair's."""
    alone: str
    """A caption that owns up to the other columns, if there are any."""

    @property
    def prepared(self) -> str:
        return "standardized" if self.scaled else "centred"

    @property
    def shares(self) -> Array:
        return self.stage.values / self.stage.total

    def deviations(self, study: Study, row: int) -> Array:
        return np.asarray(study.result.standardized[row, self.columns] * self.factors)

    def axes(self) -> Axes:
        stage = self.stage
        titles = [f"PC{number} of this pair" for number in (1, 2)] if self.alone else []
        arrows = (stage.vectors * np.sqrt(stage.values)).T
        directions = np.where(np.abs(stage.vectors.T) < 1e-12, 0.0, stage.vectors.T)
        return Axes(np.zeros(2), directions, arrows, self.shares, titles)


@cached_on_study
def two_columns(study: Study, pair: Pair, panels: int = 1) -> TwoColumns:
    """Scaled as the study is, unless the sample says that the two columns share a unit.

    Any two standardized columns put PC1 at 45°, which would leave nothing to find.
    """
    result, columns = study.result, list(pair)
    scaled = result.scale and not only_centred(study, pair)
    factors = np.ones(2) if scaled else result.unit[columns]
    drawn = plots.drawn_rows_for(study, pair, panels)
    stage = Stage(
        result.standardized[drawn.rows[:, None], columns] * factors,
        geometry.in_units(interpretation.covariance_of(result, pair), factors),
        result.eigenvectors[columns, :2] if study.columns == 2 else np.zeros((2, 0)),
        [f"{shorten(study.names[c], 30)}, {'z-score' if scaled else 'centred'}" for c in pair],
        drawn.labels,
        drawn.groups,
    )
    alone = (
        f"This scene uses only 2 of the {study.columns:,} features. " if study.columns > 2 else ""
    )
    if only_centred(study, pair):
        alone += SAME_UNIT
    return TwoColumns(columns, drawn, stage, scaled, factors, alone)


def only_centred(study: Study, pair: Pair) -> bool:
    """Whether this pair goes without the scaling that the study has."""
    names = {study.data.features[column] for column in pair}
    return study.result.scale and names <= set(study.origin.same_unit) - study.data.logged.keys()


def caption(study: Study, two: TwoColumns) -> str:
    return two.alone + plots.sample_note(study, two.drawn)
