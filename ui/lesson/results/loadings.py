"""How each feature goes with each kept component: its correlation, and its weight."""

import numpy as np

from pca_core import Array, interpretation

from ...model.study import Study, cached_on_study
from ...model.view import View
from ...writing.language import _, ngettext
from ...writing.text import sentences
from ..card import Card
from ..plotting import curves, plots
from .section import Section, Shown
from .sheet import Column, Sheet, components_in_workbook, full_names, per_component

ALL_FEATURES_UP_TO, FEATURES_OF_MANY, MOST_COMPONENTS = 100, 25, 60


@cached_on_study
def _show(study: Study, k: int) -> Shown:
    rows, count, notes = np.arange(study.columns), min(k, MOST_COMPONENTS), []
    if study.columns > ALL_FEATURES_UP_TO:
        rows = np.array(study.prominent(FEATURES_OF_MANY))
        notes.append(
            _(
                "Of all {all} features, these {shown} weigh most in the first two components.",
                all=study.columns,
                shown=len(rows),
            )
        )
    if count < k:
        notes.append(_("Only the first {shown} components are listed.", shown=count))
    card = Card(
        _("Loadings"),
        [],
        "",
        caveat=plots.tie_note(study.axes, range(k)),
        after=[_("The workbook has the whole tables.")] if notes else [],
    )
    tables = [
        sheet._replace(
            caption=sentences(sheet.caption, *notes),
            names=full_names(study, rows.tolist()),
            columns=[column._replace(values=column.values[rows]) for column in sheet.columns],
        )
        for sheet in _both(study, k, count)
    ]
    return Shown(card, tables)


def _both(study: Study, k: int, count: int) -> list[Sheet]:
    result = study.axes
    communalities = interpretation.communalities(result, k)
    correlations = _by_feature(
        study,
        _("Correlations"),
        ngettext(
            "The correlation of each feature with each component. The communality is the share "
            "of the feature's variance in the {count} kept component.",
            "The correlation of each feature with each component. The communality is the share "
            "of the feature's variance in the {count} kept components.",
            k,
        ),
        interpretation.correlations(result, range(count)),
        Column(_("Communality"), communalities),
    )
    caption = _("The weight of each feature in each component (the eigenvectors).")
    return [correlations, _by_feature(study, _("Weights"), caption, result.eigenvectors[:, :count])]


def _by_feature(study: Study, title: str, caption: str, table: Array, *more: Column) -> Sheet:
    names = full_names(study, range(study.columns))
    return Sheet(title, caption, _("Feature"), names, [*per_component(table), *more])


def _sheets(study: Study, view: View) -> list[Sheet]:
    shares = interpretation.contributions(study.axes, range(view.k)).columns
    caption = _("The share of each kept component that each feature supplies: its squared weight.")
    return [
        *_both(study, view.k, components_in_workbook(study, view.k)),
        _by_feature(study, _("Contributions"), caption, shares),
    ]


SECTION = Section(
    "loadings",
    "interpretation/meaning",
    lambda study, view: _show(study, view.k),
    sheets=_sheets,
    controls=[curves.switch_if_off],
    needs_rows=False,
)
