"""The PCA of two columns alone. The lesson teaches on it, because it can be drawn as it is."""

from dataclasses import dataclass

import numpy as np

from pca_core import Array, geometry, interpretation

from ...canvas.stage import Stage, prepared_title
from ...figures.cloud import Axes
from ...model.drawn_rows import DrawnRows
from ...model.study import Pair, Study, cached_on_study
from ...writing.language import _
from ...writing.text import pc, sentences, shorten
from . import plots

ANY_SIGNS = np.zeros((2, 0))


@dataclass(frozen=True, eq=False)
class TwoColumns:
    columns: list[int]
    drawn: DrawnRows
    stage: Stage
    """The drawn rows, centred and perhaps scaled, and the covariance matrix of all rows."""
    scaled: bool
    among_others: bool
    """Whether the study has more columns, and so other components."""

    @property
    def shares(self) -> Array:
        return self.stage.shares(self.stage.values)

    def deviations(self, study: Study, row: int) -> Array:
        """A row's two values after step 2."""
        return np.asarray(study.result.standardized[row, self.columns])

    def axes(self) -> Axes:
        stage = self.stage
        titles = [_("{component} of this pair", component=pc(index)) for index in range(2)]
        arrows = (stage.vectors * np.sqrt(stage.values)).T
        directions = np.where(np.abs(stage.vectors.T) < 1e-12, 0.0, stage.vectors.T)
        return Axes(
            np.zeros(2), directions, arrows, self.shares, titles if self.among_others else ()
        )


@cached_on_study
def two_columns(study: Study, pair: Pair, panels: int = 1) -> TwoColumns:
    """The pair as step 2 leaves it. Its matrix is a corner of the whole study's."""
    scaled = study.result.scale
    titles = [prepared_title(shorten(study.names[column], 30), scaled) for column in pair]
    return _stretched(study, pair, np.ones(2), titles, scaled, panels)


@cached_on_study
def raw_columns(study: Study, pair: Pair) -> tuple[TwoColumns, float]:
    """The pair in the proportions of its own units, and how many of those a unit of its stage is.

    The stage is shrunk, since raw numbers may be too large or too small to square.
    """
    result, columns = study.result, list(pair)
    unit, titles = float(result.std[columns].max()), [shorten(study.names[c], 40) for c in pair]
    return _stretched(study, pair, result.unit[columns] / unit, titles, scaled=False), unit


@cached_on_study
def z_scores(study: Study, pair: Pair) -> TwoColumns:
    """The pair standardized, even if the study is not."""
    result, columns = study.result, list(pair)
    titles = [shorten(study.names[column], 30) for column in pair]
    return _stretched(study, pair, result.unit[columns] / result.std[columns], titles, scaled=True)


def _stretched(
    study: Study, pair: Pair, factors: Array, titles: list[str], scaled: bool, panels: int = 1
) -> TwoColumns:
    result, columns, drawn = study.result, list(pair), plots.drawn_rows_for(study, pair, panels)
    whole_study = study.columns == 2 and scaled == result.scale
    stage = Stage(
        result.standardized[drawn.rows[:, None], columns] * factors,
        geometry.in_units(interpretation.covariance_of(result, pair), factors),
        result.eigenvectors[columns, :2] if whole_study else ANY_SIGNS,
        titles,
        drawn.labels,
        drawn.groups,
    )
    return TwoColumns(columns, drawn, stage, scaled, among_others=study.columns > 2)


def caption(study: Study, two: TwoColumns) -> str:
    """Owns up to the other columns and the other rows, if there are any."""
    alone = _("This scene uses only 2 of the {count} features.", count=study.columns)
    return sentences(alone if two.among_others else "", plots.sample_note(study, two.drawn))
