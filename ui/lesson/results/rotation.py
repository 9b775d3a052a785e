"""The loadings and scores after varimax, for whoever asks for them."""

from collections.abc import Sequence

import numpy as np

from pca_core import Array, interpretation
from pca_core.sampling import Positions

from ...model.study import Study, cached_on_study
from ...model.view import View
from ...writing.language import _
from ...writing.numerals import aligned
from ..card import Card
from ..lab import rotated
from ..lab.rotated import rc
from .section import Section, Shown
from .sheet import Column, Rounding, Sheet, decimals, full_names


@cached_on_study
def _show(study: Study, k: int) -> Shown:
    card = Card(
        _("Rotated loadings"), [], rotated.finding(study, k), caveat=rotated.caveat(study, k)
    )
    if rotated.rotated_count(study, k) == 1:
        return Shown(card)
    turned = rotated.rotated(study, k)
    columns = rotated.listed(turned)
    cells = zip(*rotated.written(study, turned, columns), strict=True)
    loadings = _loadings(study, turned, columns, list(map(_already, cells)))._replace(
        caption=rotated.caption(study, len(columns)), faint=rotated.small(turned, columns)
    )
    return Shown(card, [loadings, _variance(turned)])


def _already(cells: Sequence[str]) -> Rounding:
    return lambda values: list(cells)


def _loadings(
    study: Study, turned: interpretation.Rotated, columns: Positions, rounded: Sequence[Rounding]
) -> Sheet:
    return Sheet(
        _("Rotated loadings"),
        rotated.what_loadings_are(study),
        _("Feature"),
        full_names(study, columns.tolist()),
        [
            *(Column(rc(at), turned.loadings[columns, at], one) for at, one in enumerate(rounded)),
            Column(_("Communality"), turned.shown[columns]),
        ],
    )


def _variance(turned: interpretation.Rotated) -> Sheet:
    return Sheet(
        _("Rotated variance"),
        _("The variance of each rotated component, which is the sum of its squared loadings."),
        _("Component"),
        [rc(at) for at in range(len(turned.rotation))],
        [
            Column(_("Sum of squares"), turned.variances, aligned),
            Column(_("% of variance"), 100 * turned.shares, decimals(1)),
        ],
        own_names=True,
    )


def is_rotated(study: Study, view: View) -> bool:
    return view.rotate and rotated.rotated_count(study, view.k) > 1


def all_scores(study: Study, k: int) -> tuple[Array, Array]:
    """Of the analysed rows, and then of those set aside."""
    turned = rotated.rotated(study, k)
    aside = interpretation.rotated_scores(study.result, turned.rotation, study.aside_scores)
    return turned.scores, aside


def _sheets(study: Study, view: View) -> list[Sheet]:
    if (count := rotated.rotated_count(study, view.k)) == 1:
        return []
    turned = rotated.rotated(study, view.k)
    sheets = [_loadings(study, turned, turned.order, [aligned] * count), _variance(turned)]
    if not study.has_rows:
        return sheets
    every = np.concatenate(all_scores(study, view.k))
    scores = [Column(rc(at), values) for at, values in enumerate(every.T)]
    caption = _("Each row's scores after varimax. Among the analysed rows, each has variance 1.")
    return [*sheets, Sheet(_("Rotated scores"), caption, "", None, scores)]


def _methods(study: Study, view: View) -> list[str]:
    if (count := rotated.rotated_count(study, view.k)) == 1:
        return []
    return [
        _(
            "The first {count} components were rotated by varimax with Kaiser's normalization, and "
            "the rotated scores were scaled to a variance of 1.",
            count=count,
        )
        if study.has_rows
        else _(
            "The first {count} components were rotated by varimax with Kaiser's normalization.",
            count=count,
        )
    ]


SECTION = Section(
    "rotated",
    "interpretation/varimax",
    lambda study, view: _show(study, view.k),
    sheets=_sheets,
    methods=_methods,
    applies=lambda study, view: view.rotate,
    needs_rows=False,
)
