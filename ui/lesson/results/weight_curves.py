"""The first components' weights as curves, where the columns have an order."""

import numpy as np

from ...figures.curves import DASHES
from ...model.study import Study, cached_on_study
from ...model.view import View
from ...writing.language import _
from ...writing.text import sentences
from ..card import Card
from ..plotting import curves, plots
from .section import Section, Shown

USUAL = 3
"""Level, slope and curvature are drawn even if fewer components are kept."""


def drawn(study: Study, k: int) -> range:
    return range(min(max(k, USUAL), len(DASHES), int(np.count_nonzero(study.axes.eigenvalues))))


@cached_on_study
def _show(study: Study, k: int) -> Shown:
    components = drawn(study, k)
    card = Card(
        _("Weights as curves"),
        [curves.figure(study, components, _("weight"))],
        sentences(*(curves.shape(study, component) for component in components[:USUAL])),
        caveat=plots.tie_note(study.axes, components),
        caption=curves.key(),
    )
    return Shown(card, [], "weight-curves")


def _methods(study: Study, view: View) -> list[str]:
    return [_("The weights were plotted as curves, in the order of the variables.")]


SECTION = Section(
    "curves",
    "interpretation/meaning",
    lambda study, view: _show(study, view.k),
    methods=_methods,
    controls=[curves.switch],
    applies=lambda study, view: view.ordered,
    needs_rows=False,
)
