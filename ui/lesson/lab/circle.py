"""For your lab: the correlation circle, in which angles and lengths can be read."""

from typing import NamedTuple

import numpy as np

from pca_core import Array, interpretation, sampling
from pca_core.sampling import Positions

from ...figures import biplot as drawing
from ...figures.base import Figure
from ...model.study import SAMPLED_DOTS, Pair, Study, cached_on_study
from ...writing import text
from ...writing.blocks import Block, Table, Working
from ...writing.language import N_, _, ngettext
from ...writing.numerals import factor, percent, weight
from .. import controls
from ..card import Card, Formula
from ..plotting import arrows, plots
from ..plotting.score_map import plane_titles
from ..scene import Scene

MOST_DASHED, MOST_LISTED = 6, 30
LONG = 0.85
"""The shortest arrow whose angle we read."""
PARALLEL, PERPENDICULAR = 0.85, 0.2
"""Cosines of two arrows that look so."""


class Extra(NamedTuple):
    """The columns of numbers that are not analysed."""

    names: list[str]
    correlations: Array
    tips: Array
    known: Positions
    """How many of the analysed rows have a number in each."""

    @property
    def longest(self) -> Positions:
        return np.argsort(-np.linalg.norm(self.tips, axis=1), kind="stable")[:MOST_DASHED]


def picture(study: Study, components: Pair) -> tuple[Figure, str]:
    """The circle, and notes on what it leaves out and on its dashed arrows."""
    tips, columns = _tips(study, components), arrows.drawn_columns(study, components)
    extra = _extra(study, components)
    dashed = extra.longest
    others = np.delete(tips, columns, axis=0)
    others = others[sampling.sample_rows(len(others), SAMPLED_DOTS, np.empty(0, np.intp))]
    figure = drawing.circle(
        plane_titles(study, components),
        drawing.arrows(tips[columns], [study.names[column] for column in columns]),
        drawing.arrows(extra.tips[dashed], [extra.names[at] for at in dashed], dashed=True),
        others,
    )
    return figure, _caption(study, len(columns), len(others), extra, dashed)


@cached_on_study
def circle(study: Study, components: Pair) -> Card:
    tips, columns = _tips(study, components), arrows.drawn_columns(study, components)
    extra, (figure, notes) = _extra(study, components), picture(study, components)
    hint = _(
        "If you take a column such as a rank out of the features, under [[The table]], it is "
        "drawn as a dashed arrow."
    )
    shown = interpretation.cos2(study.axes, list(set(components))).columns.sum(axis=1)
    best = int(np.argmax(shown))
    x, y = (factor(weight(value)) for value in tips[best])
    return Card(
        question=_("Which columns go together, and how well do we see them?"),
        pictures=[figure],
        before=[
            _(
                "In the **correlation circle**, each arrow ends at its column's correlations with "
                "the two components. An arrow that reaches the circle shows its column in full."
            ),
            _(
                "Long arrows that point the same way are columns that rise together. Opposite ones "
                "mean that one falls as the other rises, and a right angle means little "
                "correlation. Do not read the angle of a short arrow."
            ),
        ],
        finding=text.sentences(
            _shares(study, shown),
            _angle(study, tips, columns),
            _strongest_extra(study, components, extra, int(extra.longest[0]))
            if extra.names
            else "",
        ),
        caveat=plots.tie_note(study.axes, components),
        caption=text.sentences(
            notes, hint if study.has_rows and study.columns > 2 and not extra.names else ""
        ),
        formula=Formula(
            rf"\text{{{_('arrow')}}}_i"
            r" = (r_{ia},\; r_{ib}) \qquad r_{ia}^2 + r_{ib}^2 \le 1",
            _(
                "r is the correlation of column i with the scores on components a and b. The "
                "arrow's squared length is the share of that column's variance which the two "
                "show. If two arrows reach the circle, the cosine of their angle is exactly the "
                "columns' correlation."
            ),
        ),
        arithmetic=[
            _(
                "The share of {column} that is shown is its arrow's squared length.",
                column=study.name(best),
            ),
            Working([f"{x}² + {y}²", f"= **{percent(shown[best])}**"]),
            _(plots.ROUNDED),
        ],
        code=[interpretation.correlations, interpretation.supplementary_arrows],
        more=_tables(study, components, tips, extra),
    )


def _tips(study: Study, components: Pair) -> Array:
    return arrows.tips(interpretation.correlations(study.axes, list(components)), components)


@cached_on_study
def _extra(study: Study, components: Pair) -> Extra:
    if not study.has_rows:
        return Extra([], np.empty((0, 2)), np.empty((0, 2)), np.empty(0, np.intp))
    names, values = study.data.supplementary()
    correlations, tips = (
        arrows.tips(find(study.result, values, list(components)), components)
        for find in (interpretation.supplementary_correlations, interpretation.supplementary_arrows)
    )
    return Extra(
        [*map(study.origin.word, names)], correlations, tips, np.isfinite(values).sum(axis=0)
    )


def _shares(study: Study, shown: Array) -> str:
    best, worst = int(np.argmax(shown)), int(np.argmin(shown))
    if percent(shown[best]) == percent(shown[worst]):
        return _(
            "This view shows {share} of the variance of every feature.", share=percent(shown[best])
        )
    return _(
        "This view shows {most} of the variance of {best}, and {least} of that of {worst}.",
        most=percent(shown[best]),
        best=study.name(best),
        least=percent(shown[worst]),
        worst=study.name(worst),
    )


def _angle(study: Study, tips: Array, columns: list[int]) -> str:
    """The clearest pair of long arrows, with the true correlation to hold it against."""
    long = [column for column in columns if np.linalg.norm(tips[column]) >= LONG]
    if len(long) < 2:
        return _("Fewer than two of the solid arrows are long enough for their angle to be read.")
    pairs = np.triu_indices(len(long), 1)
    cosines = interpretation.cosines(tips[long])[pairs]
    true = interpretation.as_correlation(interpretation.covariance_of(study.axes, long))[pairs]
    kinds = {
        N_("The arrows of {a} and {b} point the same way, and their correlation is {r}."): (
            cosines > PARALLEL
        ),
        N_("The arrows of {a} and {b} point opposite ways, and their correlation is {r}."): (
            cosines < -PARALLEL
        ),
        N_("The arrows of {a} and {b} nearly make a right angle, and their correlation is {r}."): (
            np.abs(cosines) < PERPENDICULAR
        ),
    }
    for sentence, fits in kinds.items():
        miss = np.where(fits, np.abs(cosines - true), np.inf)
        if miss.min() < 0.25:
            at = int(np.argmin(miss))
            a, b = (study.name(long[side[at]]) for side in pairs)
            return _(sentence, a=a, b=b, r=weight(round(true[at], 3)))
    return ""


def _strongest_extra(study: Study, components: Pair, extra: Extra, at: int) -> str:
    side = int(np.argmax(np.abs(extra.correlations[at])))
    places = {
        "column": text.name(extra.names[at]),
        "r": weight(extra.correlations[at, side]),
        "pc": text.pc(components[side]),
    }
    if extra.known[at] == study.rows:
        return _("We did not analyse {column}. Its correlation with {pc} is {r}.", **places)
    return ngettext(
        "We did not analyse {column}. On the {count} row where it has a number, its correlation "
        "with {pc} is {r}.",
        "We did not analyse {column}. On the {count} rows where it has a number, its correlation "
        "with {pc} is {r}.",
        int(extra.known[at]),
        **places,
    )


def _caption(study: Study, solid: int, dots: int, extra: Extra, dashed: Positions) -> str:
    notes = [arrows.note(study)]
    if solid + dots < study.columns:
        notes.append(_("Dots mark the tips of a sample of the others."))
    elif dots:
        notes.append(_("Dots mark the tips of the others."))
    if extra.names:
        notes.append(_("A dashed arrow is a column that played no part in the components."))
    if len(dashed) < len(extra.names):
        notes.append(_("Only the {shown} longest of those are drawn.", shown=MOST_DASHED))
    if (extra.known[dashed] < study.rows).any():
        notes.append(
            _(
                "For a column with gaps, the correlations give only the arrow's direction. Its "
                "length tells how well the two components show it on the rows that it has."
            )
        )
    return text.sentences(*notes)


def _tables(study: Study, components: Pair, tips: Array, extra: Extra) -> list[Block]:
    shown = list(dict.fromkeys(components))

    def table(caption: str, heading: str, names: list[str], values: Array) -> Block:
        listed = sorted(sampling.largest(np.linalg.norm(values, axis=1), MOST_LISTED).tolist())
        cut = _("These are the {shown} strongest.", shown=len(listed))
        return Table(
            text.sentences(caption, cut if len(listed) < len(values) else ""),
            [heading, *map(text.pc, shown)],
            [[text.name(names[at]), *map(weight, values[at, : len(shown)])] for at in listed],
        )

    own = table(_("The features' correlations with the scores."), _("feature"), study.names, tips)
    if not extra.names:
        return [own]
    caption = _("The correlations of the columns that are not analysed.")
    return [table(caption, _("column"), extra.names, extra.correlations), own]


SCENE = Scene(
    "circle",
    N_("The correlation circle"),
    lambda study, view: circle(study, (view.component, view.against)),
    [controls.two_components],
    part="tool",
    needs_rows=False,
)
