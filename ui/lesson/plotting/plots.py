"""What the pictures of several steps share: their rows, their titles and honest captions."""

from collections.abc import Sequence

import numpy as np

from pca_core import Analysis, AnyAnalysis, geometry, interpretation

from ...canvas.stage import prepared_title
from ...figures.cloud import Axes
from ...model.drawn_rows import DrawnRows
from ...model.study import Study, cached_on_study
from ...writing.language import N_, _
from ...writing.numerals import percent
from ...writing.text import for_chart, pc


@cached_on_study
def drawn_rows_for(study: Study, columns: tuple[int, ...], panels: int = 1) -> DrawnRows:
    return study.drawn_rows(
        *(study.data.matrix[:, column, None] for column in columns), panels=panels
    )


def axes_in(result: Analysis, columns: list[int], components: int) -> Axes:
    """The first components as seen in some of the columns."""
    directions = result.eigenvectors[columns, :components].T
    return Axes(
        centre=np.zeros(len(columns)),
        directions=np.where(np.abs(directions) < 1e-12, 0.0, directions),
        arrows=geometry.axis_arrows(result, components)[columns].T,
        shares=result.explained_variance_ratio[:components],
    )


def axis_title(name: str, result: Analysis) -> str:
    return prepared_title(for_chart(name, 30), result.scale)


def component_title(study: Study, component: int) -> str:
    return f"{pc(component)} ({percent(study.axes.explained_variance_ratio[component])})"


def chance_title(study: Study) -> str:
    """What parallel analysis compares the eigenvalues with."""
    return _("shuffled columns") if study.has_rows else _("unrelated columns")


def shadow_note(study: Study, shown: int) -> str:
    if study.columns <= shown:
        return ""
    return _(
        "The picture shows only {shown} of the {count} features. So you see the axes from the "
        "side, and their right angles may not look like right angles.",
        shown=shown,
        count=study.columns,
    )


def sample_note(study: Study, drawn: DrawnRows) -> str:
    if len(drawn.rows) == study.rows:
        return ""
    return _(
        "The picture shows a sample of {shown} rows, with the extremes among them. The numbers "
        "come from all {count}.",
        shown=len(drawn.rows),
        count=study.rows,
    )


def tie_note(result: AnyAnalysis, components: Sequence[int]) -> str:
    """A warning if any of these components has no direction of its own."""
    count = len(result.eigenvalues)
    tied = next((c for c in components if c < count and interpretation.tied(result, c)), None)
    if tied is None:
        return ""
    if result.eigenvalues[tied] == 0:  # which may only be too small beside a huge one
        return _(
            "{component} has no variance that we can measure, so its direction is **arbitrary**.",
            component=pc(tied),
        )
    return _(
        "{component} has exactly as much variance as another component, so its direction is "
        "**arbitrary**: any mix of the two would do as well.",
        component=pc(tied),
    )


def tie_at_the_cut(result: AnyAnalysis, k: int) -> str:
    """For what depends on the k components together, which a tie among them does not change."""
    pair = result.eigenvalues[k - 1 : k + 1]
    return tie_note(result, [k - 1]) if interpretation.ties(pair, 0) else ""


def divisor(study: Study) -> int:
    """What variances and covariances are divided by."""
    return study.rows - study.result.ddof


def divisor_symbol(study: Study) -> str:
    """The same, for a formula."""
    return "n - 1" if study.result.ddof else "n"


ROUNDED = N_("The results come from unrounded numbers, so your last digits may differ a little.")
