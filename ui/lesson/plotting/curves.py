"""Weights as curves over ordered columns: the picture, its words and its switch."""

from collections.abc import Sequence

from pca_core.interpretation.curves import is_broad, sign_changes

from ...figures.base import Figure
from ...figures.curves import weight_curves
from ...model.ordered_columns import ordered_by_name
from ...model.study import Study
from ...model.view import View
from ...writing import text
from ...writing.language import N_, _, ngettext
from ..controls import Changes, Control, Switch

FEWEST_COLUMNS = 3
SHAPES = (
    N_("The curve of {pc} does not clearly cross zero, so it acts like a **level**."),
    N_("The curve of {pc} clearly crosses zero once, so it acts like a **slope**."),
    N_("The curve of {pc} clearly crosses zero twice, so it acts like a **curvature**."),
)


def figure(study: Study, components: Sequence[int], title: str) -> Figure:
    names = text.distinguishing([*map(study.origin.word, study.data.features)])
    return weight_curves(names, {at: study.axes.eigenvectors[:, at] for at in components}, title)


def shape(study: Study, component: int) -> str:
    weights, title = study.axes.eigenvectors[:, component], text.pc(component)
    if not is_broad(weights):
        return _("The curve of {pc} is near zero for many of the columns.", pc=title)
    if (count := sign_changes(weights)) < len(SHAPES):
        return _(SHAPES[count], pc=title)
    return ngettext(
        "The curve of {pc} clearly crosses zero {count} time.",
        "The curve of {pc} clearly crosses zero {count} times.",
        count,
        pc=title,
    )


def key() -> str:
    return _(
        "The columns stand in the table's order, at equal distances. A weight under a tenth of the "
        "curve's largest counts as near zero."
    )


def switch(study: Study, view: View) -> list[Control]:
    def choose(ordered: bool) -> Changes:
        return {"ordered": None if ordered == ordered_by_name(study) else ordered}

    if study.columns < FEWEST_COLUMNS and not view.ordered:
        return []
    return [Switch("ordered", _("Draw the weights as curves"), view.ordered, choose)]


def switch_if_ordered(study: Study, view: View) -> list[Control]:
    """On the main path, only those who have such columns meet it."""
    return switch(study, view) if view.ordered or ordered_by_name(study) else []


def switch_if_off(study: Study, view: View) -> list[Control]:
    """For the loadings. Once it is on, the switch stands beside the curves."""
    return [] if view.ordered else switch(study, view)
