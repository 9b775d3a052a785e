"""The map of the rows' scores on two components, with names, groups and the rows set aside."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pca_core import Array, interpretation, sampling

from ...figures import groups
from ...figures.base import Figure, Label, Spec, hollow, titled
from ...figures.cloud import Axes, cloud
from ...model.drawn_rows import NAMED_IN_A_CROWD, DrawnRows, outermost
from ...model.study import SAMPLED_DOTS, Pair, Study, cached_on_study
from ...writing import palette
from ...writing.blocks import Table
from ...writing.language import _, pgettext
from ...writing.numerals import count, number
from ...writing.text import for_chart, listing, name, pc, sentences, shorten
from . import plots

FEWEST_OUTLINED = 4
"""Rows. Fewer say almost nothing about the shape of a group."""


class ScoreMap(NamedTuple):
    figure: Figure
    caption: str
    """What the hollow dots and the ellipses mean, and whether the dots are a sample."""


class Region(NamedTuple):
    """Where a group lies."""

    position: int
    label: str
    rows: int
    centre: Array
    outline: Array | None


def score_map(
    study: Study,
    components: Pair | None = None,
    *,
    ellipses: bool = False,
    axes: Axes | None = None,
    over: Sequence[Spec] = (),
    labels: Sequence[Label] = (),
) -> ScoreMap:
    """By default of PC1 and PC2. A click on a dot reports its row's number in the table."""
    components = components or first_two(study)
    points, drawn, titles = score_plane(study, components)
    found = (
        [one for one in regions(study, components) if one.rows >= FEWEST_OUTLINED]
        if ellipses
        else []
    )
    under = [groups.ellipse(one.outline, one.position) for one in found if one.outline is not None]
    marks = [groups.centre(one.centre, one.position) for one in found]
    notes = []
    if found:
        notes.append(_("An outlined marker is a group's centre."))
    if under:
        notes.append(
            _("Its ellipse would hold 95% of the group, if the group had a normal distribution.")
        )
    named: list[Label] = []
    if len(study.data.aside):
        trace, named, note = _set_aside(study, components)
        marks.append(trace)
        notes.append(note)
    shown = listing([pc(component) for component in dict.fromkeys(components)])
    figure = cloud(
        *(
            _("A map of the rows' scores on {components}.", components=shown),
            points,
            drawn,
            titles,
            axes,
        ),
        under=under,
        over=[*marks, *over],
        labels=[*labels, *named],
    )
    return ScoreMap(figure, sentences(*notes, plots.sample_note(study, drawn)))


def as_panel(figure: Figure, title: str) -> Figure:
    """One of two maps side by side, which leaves room for no legend and for only a few names."""
    layout = figure.layout | titled(title) | {"showlegend": False}
    labels = figure.labels[:NAMED_IN_A_CROWD]
    description = _("{title}: {description}", title=title, description=figure.description)
    return Figure(description, figure.traces, layout, labels)


def own_axes(study: Study) -> Axes:
    """PC1 and PC2 as they lie on their own map."""
    shown, result = min(2, study.components), study.result
    ways = np.eye(2)[:shown]
    arrows = ways * np.sqrt(result.eigenvalues[:shown, None])
    titles = [pc(component) for component in range(shown)]
    return Axes(np.zeros(2), ways, arrows, result.explained_variance_ratio[:shown], titles)


def first_two(study: Study) -> Pair:
    """Two rows have only one component, which then stands for both."""
    return 0, min(1, study.components - 1)


def flat(values: Array, components: Pair) -> Array:
    """Two columns of a table with one per component. If both are the same, the second is 0."""
    return np.asarray(values[..., list(components)] * [1, components[0] != components[1]])


@cached_on_study
def score_plane(study: Study, components: Pair) -> tuple[Array, DrawnRows, list[str]]:
    """The drawn rows' scores on two components, those rows, and the axes' titles."""
    scores = study.result.scores
    drawn = study.drawn_rows(*(scores[:, component, None] for component in components))
    return flat(scores[drawn.rows], components), drawn, plane_titles(study, components)


def plane_titles(study: Study, components: Pair) -> list[str]:
    x, y = (plots.component_title(study, component) for component in components)
    return [x, "" if y == x else y]


@cached_on_study
def regions(study: Study, components: Pair) -> list[Region]:
    """One for each colour that stands for a single group, from all of that group's rows."""
    grouping = study.grouping
    if grouping is None:
        return []
    labels = grouping.values
    points = flat(study.result.scores, components)
    members = (points[grouping.codes == position] for position in range(len(labels)))
    return [
        Region(position, label, len(own), *interpretation.group_ellipse(own))
        for position, (label, own) in enumerate(zip(labels, members, strict=True))
        if label and len(own) > 1
    ]


def centres_table(study: Study, components: Pair) -> Table:
    shown = list(dict.fromkeys(components))
    spreads = np.sqrt(study.result.eigenvalues[shown])
    return Table(
        _(
            "A group's centre is the mean of its scores. A group of four rows or more gets an "
            "ellipse, which holds 95% of a normal distribution with the group's mean and "
            "covariance. So it shows where the rows lie, and not how sure the centre is."
        ),
        [
            _("group"),
            pgettext("how many", "rows"),
            *(_("centre on {pc}", pc=pc(component)) for component in shown),
        ],
        [
            [
                name(one.label),
                count(one.rows),
                *(number(at, 4, spread) for at, spread in zip(one.centre, spreads, strict=False)),
            ]
            for one in regions(study, components)
        ],
    )


def _set_aside(study: Study, components: Pair) -> tuple[Spec, list[Label], str]:
    every = flat(study.aside_scores, components)
    rows = sampling.sample_rows(len(every), SAMPLED_DOTS, sampling.extremes(every))
    points, places = every[rows], study.data.aside_rows[rows]
    trace = hollow(points, [for_chart(full, 60) for full in study.names_in_table(places)])
    short = study.short_names(places)
    if not short and len(rows) <= NAMED_IN_A_CROWD:
        short = study.names_in_table(places)
    labels = [
        Label(points[row], shorten(short[row], 22), palette.GUIDE)
        for row in outermost(points)
        if short
    ]
    if len(rows) == len(every):
        note = _("Hollow dots are rows that are set aside.")
    else:
        note = _("Hollow dots are a sample of the rows that are set aside.")
    return trace | {"customdata": places + 1}, labels, note
