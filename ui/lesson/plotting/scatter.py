"""The scatter plot of two columns with its principal axes, in the forms that the steps use."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pca_core import Array

from ...figures.base import Figure, Spec
from ...figures.cloud import Axes, cloud
from ...model.drawn_rows import MOST_SHAPES, DrawnRows
from ...model.study import Pair, Study
from ...writing.text import for_chart
from . import plots
from .two_columns import TwoColumns, caption, two_columns

LOPSIDED = 8
"""Beyond this ratio of two columns' spreads, equal scales would squash the cloud to a line."""


@dataclass(frozen=True)
class Plot:
    """Two columns of the drawn rows, ready for whatever a scene lays under or over them."""

    description: str
    points: Array
    drawn: DrawnRows
    titles: list[str]
    axes: Axes
    equal: bool | float
    caption: str

    def thinning_note(self, shapes: str) -> str:
        return f" Only {MOST_SHAPES} of the {shapes} are drawn." * (len(self.points) > MOST_SHAPES)

    def figure(
        self,
        under: Sequence[Spec] = (),
        over: Sequence[Spec] = (),
        *,
        axes: bool = True,
        opacity: float | None = None,
    ) -> Figure:
        description = self.description + (" with the principal axes." if axes else ".")
        return cloud(
            *(description, self.points, self.drawn, self.titles, self.axes if axes else None),
            equal=self.equal,
            under=under,
            over=over,
            opacity=opacity,
        )


def prepared(study: Study, pair: Pair, panels: int = 1) -> Plot:
    """The pair after step 2, with the axes of its own PCA."""
    two = two_columns(study, pair, panels)
    equal, note = _scales(np.sqrt(np.diag(two.stage.matrix)))
    titles = [for_chart(title, 42) for title in two.stage.titles]
    return Plot(
        *(_description(study, pair), two.stage.points, two.drawn, titles, two.axes(), equal),
        note + caption(study, two),
    )


def raw(study: Study, pair: Pair) -> Plot:
    """The pair in its own units, drawn in the proportions that its PCA sees."""
    two, plot = two_columns(study, pair), prepared(study, pair)
    unit = study.result.unit[two.columns]
    axes = plot.axes._replace(
        centre=study.result.mean[two.columns],
        directions=plot.axes.directions * unit,
        arrows=plot.axes.arrows * unit,
    )
    stretched = two.scaled and unit.max() > 1.05 * unit.min()
    return Plot(
        plot.description,
        study.data.matrix[two.drawn.rows[:, None], two.columns],
        two.drawn,
        [for_chart(study.names[column]) for column in pair],
        axes,
        float(unit[0] / unit[1]) if two.scaled else plot.equal,
        "The scales are chosen so that both columns spread equally far on the page. "
        * bool(stretched)
        + plot.caption,
    )


def shadows(study: Study, pair: Pair, components: int = 2) -> Plot:
    """The pair after step 2, with the shadows of the axes that all the features have together."""
    result, drawn, columns = study.result, plots.drawn_rows_for(study, pair, 1), list(pair)
    equal, note = _scales(result.spreads[columns])
    return Plot(
        _description(study, pair),
        result.standardized[drawn.rows[:, None], columns],
        drawn,
        [plots.axis_title(study.names[column], result) for column in pair],
        plots.axes_in(result, columns, components),
        equal,
        note + plots.shadow_note(study, 2) + plots.sample_note(study, drawn),
    )


def round_cloud(two: TwoColumns) -> str:
    if not two.stage.round:
        return ""
    return (
        "This cloud spreads equally in every direction, so the direction of its axes is "
        "**arbitrary**: any other would do as well."
    )


def _scales(spreads: Array) -> tuple[bool, str]:
    equal = bool(spreads.max() <= LOPSIDED * spreads.min())
    return equal, "" if equal else "The two axes have different scales, so angles look wrong. "


def _description(study: Study, pair: Pair) -> str:
    return f"A scatter plot of {study.name(pair[1])} against {study.name(pair[0])}"
