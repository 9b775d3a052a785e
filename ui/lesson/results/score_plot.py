"""The rows' scores on two components, with their groups."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...figures.base import Label, Spec, footnoted, plane
from ...model.study import Pair, Study, cached_on_study
from ...model.view import View
from ...writing.language import _
from ...writing.text import listing, name, pc, sentences
from .. import controls, lab_controls
from ..card import Card
from ..controls import Button, Control, Switch, setting
from ..plotting import plots
from ..plotting.score_map import ScoreMap, regions, score_map, score_plane
from . import groups
from .section import Section, Shown
from .sheet import Column, Sheet, components_in_workbook, decimals, in_any_unit, per_component

MOST_UNEQUAL = 4
"""Of two components' standard deviations. Beyond it, one scale squeezes the dots into a line."""


def on_one_scale(study: Study, components: Pair) -> bool:
    low, high = sorted(study.result.eigenvalues[list(components)])
    return bool(low == 0 or high <= MOST_UNEQUAL**2 * low)


def map_of_rows(
    study: Study,
    components: Pair,
    names: bool,
    ellipses: bool,
    over: Sequence[Spec] = (),
    labels: Sequence[Label] = (),
) -> ScoreMap:
    """Saved on its own, the figure must still say that its dots are a sample."""
    figure, caption = score_map(study, components, ellipses=ellipses, over=over, labels=labels)
    if not names:
        figure = replace(figure, labels=labels)
    if (shown := len(score_plane(study, components)[1].rows)) < study.rows:
        figure = footnoted(figure, _("{shown} of {all} rows", shown=shown, all=study.rows))
    return ScoreMap(figure, caption)


def file_name(kind: str, components: Pair) -> str:
    return "-".join([kind, *map(pc, dict.fromkeys(components))])


def both(components: Pair) -> str:
    return listing([pc(component) for component in dict.fromkeys(components)])


@cached_on_study
def _show(study: Study, components: Pair, names: bool, ellipses: bool) -> Shown:
    figure, notes = map_of_rows(study, components, names, ellipses)
    if not on_one_scale(study, components):
        free = plane(score_plane(study, components)[2], equal=False)
        figure = replace(figure, layout=figure.layout | free)
        notes = sentences(_("The two axes have different scales."), notes)
    card = Card(
        _("Score plot"),
        [figure],
        groups.finding(study),
        caveat=plots.tie_note(study.result, components),
        caption=sentences(
            _("The rows' scores on {components}.", components=both(components)), notes
        ),
    )
    return Shown(card, _centres(study, components), file_name("scores", components))


def _centres(study: Study, components: Pair) -> list[Sheet]:
    if not (found := regions(study, components)):
        return []
    centres = np.array([group.centre for group in found])
    columns = [
        Column(_("Rows"), np.array([group.rows for group in found], float), decimals(0)),
        *(
            Column(pc(component), centres[:, side], in_any_unit)
            for side, component in enumerate(dict.fromkeys(components))
        ),
    ]
    caption = _("The mean scores of the groups in {column}.", column=name(study.colour_title))
    labels = [group.label for group in found]
    return [Sheet(_("Group means"), caption, _("Group"), labels, columns)]


def _sheets(study: Study, view: View) -> list[Sheet]:
    count = components_in_workbook(study, view.k)
    scores = np.concatenate([study.result.scores[:, :count], study.aside_scores[:, :count]])
    return [
        Sheet(_("Scores"), _("Each row's scores."), "", None, per_component(scores)),
        *_centres(study, view.components),
        *groups.sheets(study),
    ]


def _methods(study: Study, view: View) -> list[str]:
    column = study.choices.colour
    if not column or column in study.positions:
        return []
    return [_("The groups in {column} played no part in the PCA.", column=name(study.colour_title))]


def _controls(study: Study, view: View) -> list[Control]:
    found: list[Control] = []
    if study.data.source.row_name or len(study.data.aside):
        found.append(Switch("names", _("Names"), view.names, setting("names")))
    if study.grouping:
        found.append(Switch("ellipses", _("Ellipses"), view.ellipses, setting("ellipses")))
    if (best := groups.strongest(study)) is not None and best not in view.components:
        found.append(Button("strongest", _("Show {pc}", pc=pc(best)), {"against": best + 1}))
    return found


SECTION = Section(
    "scores",
    "projection/scores",
    lambda study, view: _show(study, view.components, view.names, view.ellipses),
    sheets=_sheets,
    methods=_methods,
    controls=[controls.two_components, lab_controls.groups, _controls],
)
