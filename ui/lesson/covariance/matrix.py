"""The covariance matrix, with the pair's own 2 x 2 matrix as its corner."""

from dataclasses import replace

from pca_core import interpretation, steps

from ...figures.base import Figure
from ...figures.products import heatmap
from ...model.study import Pair, Study, cached_on_study
from ...model.view import View
from ...writing import palette
from ...writing.language import N_, _
from ...writing.text import sentences
from .. import controls
from ..card import Card, Formula
from ..plotting import plots, scatter
from ..scene import Scene
from . import products
from .given import given

MOST_COLUMNS = 14
CELL = ("cell column", "cell row")
"""The names under which a chosen cell stays with this scene."""


@cached_on_study
def matrix(study: Study, pair: Pair, cell: Pair, row: int | None) -> Card:
    shown = len(_columns(study, pair))
    some = _("The table shows {shown} of the {count} features.", shown=shown, count=study.columns)
    if not study.has_rows:
        return given(
            study, _heatmap(study, pair, cell), cell, some if shown < study.columns else ""
        )
    plot, many = scatter.shadows(study, cell), study.columns > 2
    corner = _(
        "Our two columns fill the corner inside the dashed frame. That is a 2 × 2 covariance "
        "matrix of its own, and step 4 works with it."
    )
    return Card(
        question=_("How do the variances and covariances fit into one table?"),
        pictures=[
            _heatmap(study, pair, cell),
            products.with_rectangles(plot, products.ring_round(study, cell, row), axes=False),
        ],
        before=[
            _(
                "The **covariance matrix**, C, has a row and a column for each feature. Each cell "
                "holds the covariance of two features. On the diagonal a feature meets itself, "
                "which gives its variance."
            ),
            corner if many else "",
        ],
        task=_(
            "Click a cell to see its rectangles. Can you find another cell with the same number?"
        ),
        prompt=_("Each cell holds the covariance of two columns. Which cells must be equal?"),
        finding=_value(study, cell),
        after=[_kind_of_matrix(study)],
        onward=_("This table is all that PCA needs in order to find its axes."),
        caption=sentences(
            some if shown < study.columns else "",
            plots.sample_note(study, plot.drawn),
            plot.thinning_note,
        ),
        formula=Formula(
            rf"C = \frac{{Z^\mathsf{{T}} Z}}{{{plots.divisor_symbol(study)}}}",
            _(
                "Z is the table that step 2 made. Zᵀ Z is short for “multiply every column by "
                "every column, row by row, and add up”. Since a × b = b × a, the matrix is its "
                "own mirror image, or **symmetric**."
            ),
        ),
        arithmetic=products.working(study, cell, row or 0),
        code=[steps.covariance],
    )


def _columns(study: Study, pair: Pair) -> list[int]:
    """The pair comes first, which makes its matrix the top left corner."""
    if not study.has_rows:
        return study.prominent(MOST_COLUMNS)
    return list(dict.fromkeys([*pair, *study.prominent(MOST_COLUMNS)]))[:MOST_COLUMNS]


def _heatmap(study: Study, pair: Pair, cell: Pair) -> Figure:
    columns = _columns(study, pair)
    names = [study.names[column] for column in columns]
    figure = heatmap(interpretation.covariance_of(study.axes, columns), names, columns, cell)
    if study.columns == 2 or not study.has_rows:
        return figure
    edge = {"color": palette.COMPONENTS[0], "width": 2.5, "dash": "7px,3px"}
    corner = {"type": "rect", "x0": -0.5, "x1": 1.5, "y0": -0.5, "y1": 1.5, "line": edge}
    return replace(figure, layout=figure.layout | {"shapes": [*figure.layout["shapes"], corner]})


def _value(study: Study, cell: Pair) -> str:
    value = products.covariance(interpretation.covariance_of(study.result, cell))
    first, second = map(study.name, cell)
    if cell[0] == cell[1]:
        return _(
            "The covariance of {first} with itself is its variance, {value}. Every cell off the "
            "diagonal has an equal cell on the other side.",
            first=first,
            value=value,
        )
    return _(
        "The covariance of {first} and {second} is {value}. It appears on both sides of the "
        "diagonal, because the order of two columns does not matter.",
        first=first,
        second=second,
        value=value,
    )


def _kind_of_matrix(study: Study) -> str:
    if not study.result.scale:
        return _("If we had scaled the columns, every cell would be a correlation.")
    if study.result.convention == "sklearn":
        return _(
            "C is n / (n − 1) times the **correlation matrix**, because scikit-learn uses two "
            "different divisors."
        )
    return _("For z-scores, C is also called the **correlation matrix**.")


def chosen_cell(study: Study, view: View) -> Pair:
    """The cell that was clicked, or else the one that the link names."""
    column, row = (int(view.local(key, at)) for key, at in zip(CELL, view.cell, strict=True))
    shown = _columns(study, view.pair)
    cells = [(column, row), view.cell, (shown[0], shown[1])]
    return next(cell for cell in cells if set(cell) <= set(shown))


def _choose(cell: tuple[int, int]) -> controls.Changes:
    return {"here": dict(zip(CELL, map(int, cell), strict=True))}


def cell_controls(study: Study, view: View) -> list[controls.Control]:
    titles = {column: study.names[column] for column in _columns(study, view.pair)}
    column, row = chosen_cell(study, view)
    return [
        controls.Choose("cell-row", _("Row of C"), titles, row, lambda at: _choose((column, at))),
        controls.Choose(
            "cell-column", _("Column of C"), titles, column, lambda at: _choose((at, row))
        ),
    ]


SCENE = Scene(
    "matrix",
    N_("The matrix"),
    lambda study, view: matrix(study, view.pair, chosen_cell(study, view), view.ringed),
    [cell_controls, controls.matrix_scaling],
    for_arithmetic=[controls.row],
    on_pick=lambda study, view, cell: _choose(cell),
    needs_rows=False,
)
