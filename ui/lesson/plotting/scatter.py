"""The scatter plot of two columns with its principal axes, in the forms that the steps use."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pca_core import Array

from ...figures.base import Figure, Spec
from ...figures.cloud import Axes, cloud
from ...model.drawn_rows import MOST_SHAPES, DrawnRows
from ...model.study import Pair, Study
from ...writing.language import _
from ...writing.text import for_chart, sentences
from . import plots
from .two_columns import TwoColumns, raw_columns, two_columns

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
    equal: bool
    caption: str

    @property
    def thinning_note(self) -> str:
        """For a picture that gives its dots a line or a rectangle each."""
        note = _("Lines or rectangles are drawn for only {count} of the dots.", count=MOST_SHAPES)
        return note if len(self.points) > MOST_SHAPES else ""

    @property
    def thinned_caption(self) -> str:
        return sentences(self.caption, self.thinning_note)

    def figure(
        self,
        under: Sequence[Spec] = (),
        over: Sequence[Spec] = (),
        *,
        axes: bool = True,
        opacity: float | None = None,
    ) -> Figure:
        description = sentences(self.description, _("It has the principal axes.") if axes else "")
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
    return _plot(study, two, two.stage.points, two.axes())


def raw(study: Study, pair: Pair) -> Plot:
    """The pair in its own units, with the axes that it has before any scaling."""
    two, unit = raw_columns(study, pair)
    axes = two.axes()
    axes = axes._replace(centre=study.result.mean[two.columns], arrows=axes.arrows * unit)
    return _plot(study, two, study.data.matrix[two.drawn.rows[:, None], two.columns], axes)


def _plot(study: Study, two: TwoColumns, points: Array, axes: Axes) -> Plot:
    equal, note = _scales(np.sqrt(np.diag(two.stage.matrix)))
    titles = [for_chart(title, 42) for title in two.stage.titles]
    caption = sentences(note, plots.sample_note(study, two.drawn))
    return Plot(_description(study, two.columns), points, two.drawn, titles, axes, equal, caption)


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
        sentences(note, plots.shadow_note(study, 2), plots.sample_note(study, drawn)),
    )


def round_cloud(two: TwoColumns) -> str:
    if not two.stage.round:
        return ""
    return _(
        "This cloud spreads equally in every direction, so the direction of its axes is "
        "**arbitrary**: any other would do as well."
    )


def uneven(study: Study, pair: Pair) -> dict[str, str]:
    """The names of the "wide" and the "narrow" column, if their own units are far apart."""
    std = study.result.std
    narrow, wide = map(study.name, sorted(pair, key=lambda column: std[column]))
    return {"wide": wide, "narrow": narrow} if _lopsided(std[list(pair)]) else {}


def thin_cloud(study: Study, pair: Pair) -> str:
    """For a picture of the unscaled cloud with one scale on both axes."""
    if not (names := uneven(study, pair)):
        return ""
    return _(
        "Without scaling the cloud looks thin, because the numbers of {wide} vary far more than "
        "those of {narrow}. Both axes have the same scale.",
        **names,
    )


def _lopsided(spreads: Array) -> bool:
    return bool(spreads.max() > LOPSIDED * spreads.min())


def _scales(spreads: Array) -> tuple[bool, str]:
    if not _lopsided(spreads):
        return True, ""
    return False, _(
        "The two axes have different scales here, or the cloud would look flat. That distorts "
        "all angles, even right angles."
    )


def _description(study: Study, pair: Sequence[int]) -> str:
    return _("A scatter plot of {y} against {x}.", x=study.name(pair[0]), y=study.name(pair[1]))
