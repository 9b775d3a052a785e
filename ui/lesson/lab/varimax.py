"""For your lab: turning the kept components until each column belongs mostly to one."""

import numpy as np

from pca_core import interpretation

from ...canvas import rotating
from ...figures.bars import Series, column_bars
from ...model.study import Study, cached_on_study
from ...model.view import View
from ...writing import palette, text
from ...writing.blocks import Block, Working
from ...writing.language import N_, _
from ...writing.numerals import factor, number, weight, written_sum
from .. import controls
from ..card import Card, Formula
from ..plotting import plots
from ..scene import Scene
from . import rotated
from .rotated import rc

QUESTION = N_("Can we turn the components so that they are easier to name?")
MOST_BARS = 10


@cached_on_study
def varimax(study: Study, k: int, first: int) -> Card:
    turned, pair = rotated.rotated(study, k), (first, first + 1)
    count = len(turned.rotation)
    if count == 1:
        return _nothing_to_turn(study, k)
    if count == 2:
        titles = [_("loading on {component}", component=text.pc(at)) for at in pair]
    else:
        titles = [_("loading on {axis} before this turn", axis=rc(at)) for at in pair]
    axes = [rc(at) for at in pair]
    return Card(
        question=_(QUESTION),
        pictures=[rotating.axes_to_turn(turned, pair, study.names, axes, titles)],
        before=[
            _(
                "Each dot is a column. Its **loadings** say how closely it follows each axis. "
                "Drag the axes round until each dot lies near one of them. **Varimax** does the "
                "same, by making the simplicity as large as it can. We call a loading clear if "
                "it means a correlation of ±{size} or more.",
                size=number(rotated.CLEAR),
            )
        ],
        finding=rotated.finding(study, k),
        caveat=rotated.caveat(study, k),
        caption=_caption(study, turned, pair),
        formula=Formula(
            rf"\text{{{_('simplicity')}}} = \sum_j \operatorname{{var}}_i "
            r"\left( \frac{l_{ij}^2}{h_i^2} \right)",
            _(
                "l is the loading of column i on axis j. The variance of the squared loadings is "
                "large when some are large and the rest are near 0. Dividing by h², the sum of a "
                "column's squared loadings, gives each column the same say. This is called "
                "Kaiser's normalization."
            ),
        ),
        arithmetic=_unchanged(study, turned),
        code=[interpretation.simplicity, interpretation.varimax],
        more=[
            rotated.loadings_table(study, k),
            _(
                "RC stands for “rotated component”. These are no longer principal components, "
                "because the first need not hold as much variance as one axis can. Their scores "
                "are still uncorrelated. They can all change when k changes, so choose k first, "
                "under “How many?”."
            ),
        ],
    )


def _caption(study: Study, turned: interpretation.Rotated, pair: tuple[int, int]) -> str:
    drawn, notes = rotating.drawn_columns(turned, pair), []
    if len(turned.rotation) > 2:
        notes.append(
            _("Varimax turns two axes at a time. The others are in place, and these two are left.")
        )
    if not np.isin(turned.homes[drawn], pair).all():
        notes.append(_("Grey dots load most on one of the others."))
    if len(drawn) < study.columns:
        notes.append(
            _(
                "The picture shows the {shown} columns that load most. The numbers come from "
                "all {count}.",
                shown=len(drawn),
                count=study.columns,
            )
        )
    return text.sentences(*notes)


def _unchanged(study: Study, turned: interpretation.Rotated) -> list[Block]:
    column = int(turned.order[0])
    spread = turned.spreads[column]

    def squares(components: interpretation.Rotated) -> Working:
        loadings = components.loadings[column]
        terms = written_sum(
            lambda at: f"{factor(number(loadings[at], 3, spread))}²", len(loadings), most=5
        )
        return Working([terms, f"= **{number(turned.communalities[column], 3)}**"])

    return [
        _("We add up the squared loadings of {column} before varimax.", column=study.name(column)),
        squares(turned.undone()),
        _("After varimax the sum is the same, because only the axes have moved."),
        squares(turned),
        _(plots.ROUNDED),
    ]


def _nothing_to_turn(study: Study, k: int) -> Card:
    turned = rotated.rotated(study, k)
    columns = turned.order[:MOST_BARS]
    values = turned.undone().correlations[columns, 0]
    bars = column_bars(
        _("Bars of the columns' correlations with PC1."),
        [study.names[column] for column in columns],
        _("correlation with PC1"),
        Series(text.pc(0), values, [weight(value) for value in values], palette.component(0)),
    )
    raise_k = _("Raise k to 2 or more, and you can turn the axes by hand.")
    return Card(
        question=_(QUESTION),
        pictures=[bars],
        before=[_("**Varimax** turns the kept components until each column lies near just one.")],
        finding=rotated.finding(study, k),
        after=[raise_k] if rotated.rotated_count(study, 2) > 1 else [],
    )


def _first_axis(study: Study, view: View) -> int:
    return max(min(int(view.local("axes")), rotated.rotated_count(study, view.k) - 2), 0)


def _axes(study: Study, view: View) -> list[controls.Control]:
    count = rotated.rotated_count(study, view.k)
    if count <= 2:
        return []
    titles = {at: text.listing([rc(at), rc(at + 1)]) for at in range(count - 1)}
    current = _first_axis(study, view)
    return [controls.Choose("axes", _("Axes to turn"), titles, current, controls.local("axes"))]


def _in_results(study: Study, view: View) -> list[controls.Control]:
    label = _("Add varimax to my results")
    return [controls.Switch("rotate", label, view.rotate, controls.setting("rotate"))]


SCENE = Scene(
    "varimax",
    N_("Rotate with varimax"),
    lambda study, view: varimax(study, view.k, _first_axis(study, view)),
    [controls.kept, _axes, _in_results],
    part="tool",
    needs_rows=False,
    variants="k",
)
