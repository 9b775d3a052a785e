"""The PCA of two columns alone. The lesson teaches on it, because it can be drawn as it is."""

from dataclasses import dataclass

import numpy as np

from pca_core import Array, interpretation

from ...canvas.stage import Stage
from ...figures.cloud import Axes
from ...model.drawn_rows import DrawnRows
from ...model.study import Pair, Study, cached_on_study
from ...writing.text import shorten
from . import plots


@dataclass(frozen=True, eq=False)
class TwoColumns:
    columns: list[int]
    drawn: DrawnRows
    stage: Stage
    """The drawn rows, centred and perhaps scaled, and the covariance matrix of all rows."""
    scaled: bool
    alone: str
    """A caption that owns up to the other columns, if there are any."""

    @property
    def prepared(self) -> str:
        return "standardized" if self.scaled else "centred"

    @property
    def shares(self) -> Array:
        return self.stage.values / self.stage.total

    def deviations(self, study: Study, row: int) -> Array:
        return np.asarray(study.result.standardized[row, self.columns])

    def axes(self) -> Axes:
        stage = self.stage
        titles = [f"PC{number} of this pair" for number in (1, 2)] if self.alone else []
        arrows = (stage.vectors * np.sqrt(stage.values)).T
        directions = np.where(np.abs(stage.vectors.T) < 1e-12, 0.0, stage.vectors.T)
        return Axes(np.zeros(2), directions, arrows, self.shares, titles)


@cached_on_study
def two_columns(study: Study, pair: Pair, panels: int = 1) -> TwoColumns:
    """The pair as step 2 leaves it. Its matrix is a corner of the whole study's."""
    result, columns = study.result, list(pair)
    scaled = result.scale
    drawn = plots.drawn_rows_for(study, pair, panels)
    stage = Stage(
        result.standardized[drawn.rows[:, None], columns],
        interpretation.covariance_of(result, pair),
        result.eigenvectors[columns, :2] if study.columns == 2 else np.zeros((2, 0)),
        [f"{shorten(study.names[c], 30)}, {'z-score' if scaled else 'centred'}" for c in pair],
        drawn.labels,
        drawn.groups,
    )
    alone = (
        f"This scene uses only 2 of the {study.columns:,} features. " if study.columns > 2 else ""
    )
    return TwoColumns(columns, drawn, stage, scaled, alone)


def caption(study: Study, two: TwoColumns) -> str:
    return two.alone + plots.sample_note(study, two.drawn)
