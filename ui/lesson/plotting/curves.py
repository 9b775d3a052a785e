"""Weights as curves over ordered columns: the picture, its words and its switch."""

from collections.abc import Sequence

from pca_core.interpretation.curves import sign_changes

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
    N_("The clear weights of {pc} all have one sign, so it acts like a **level**."),
    N_("The clear weights of {pc} change sign once, so it acts like a **slope**."),
    N_("The clear weights of {pc} change sign twice, so it acts like a **curvature**."),
)


def figure(study: Study, components: Sequence[int], title: str) -> Figure:
    names = text.distinguishing([*map(study.origin.word, study.data.features)])
    return weight_curves(names, {at: study.axes.eigenvectors[:, at] for at in components}, title)


def shape(study: Study, component: int) -> str:
    count, title = sign_changes(study.axes.eigenvectors[:, component]), text.pc(component)
    if count < len(SHAPES):
        return _(SHAPES[count], pc=title)
    return ngettext(
        "The clear weights of {pc} change sign {count} time.",
        "The clear weights of {pc} change sign {count} times.",
        count,
        pc=title,
    )


def key() -> str:
    return _(
        "The columns stand in the table's order, at equal distances. A weight counts as clear if "
        "it is at least a tenth of its component's largest."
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
