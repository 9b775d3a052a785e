"""The features as arrows: over the rows in the biplot, and alone in the correlation circle."""

from dataclasses import replace

from ...model.study import Pair, Study, cached_on_study
from ...writing.language import _
from ...writing.numerals import number
from ...writing.text import sentences
from ..card import Card
from ..lab import circle
from ..plotting import arrows, plots
from .score_plot import both, file_name, map_of_rows
from .section import Section, Shown


@cached_on_study
def _biplot(study: Study, components: Pair, names: bool, ellipses: bool) -> Shown:
    drawn, stretch = arrows.of_weights(study, components)
    figure, notes = map_of_rows(study, components, names, ellipses, drawn.traces, drawn.labels)
    caption = _(
        "The rows' scores on {components} as dots, and the features' weights as arrows. The "
        "weights are multiplied by {stretch}.",
        components=both(components),
        stretch=number(stretch),
    )
    card = Card(
        _("Biplot"),
        [replace(figure, description=_("A biplot, with rows as dots and columns as arrows."))],
        "",
        caveat=plots.tie_note(study.result, components),
        caption=sentences(caption, arrows.note(study), notes),
    )
    return Shown(card, file_name=file_name("biplot", components))


@cached_on_study
def _circle(study: Study, components: Pair) -> Shown:
    figure, notes = circle.picture(study, components)
    caption = _(
        "Each arrow ends at its feature's correlations with {components}.",
        components=both(components),
    )
    card = Card(_("Correlation circle"), [figure], "", caption=sentences(caption, notes))
    return Shown(card, file_name=file_name("correlation-circle", components))


BIPLOT = Section(
    "biplot",
    "interpretation/biplot",
    lambda study, view: _biplot(study, view.components, view.names, view.ellipses),
)
CIRCLE = Section(
    "circle",
    "interpretation/circle",
    lambda study, view: _circle(study, view.components),
    needs_rows=False,
)
