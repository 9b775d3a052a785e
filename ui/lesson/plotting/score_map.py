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
from ...writing.numerals import number
from ...writing.text import for_chart, name, shorten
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
    """By default PC1 across and PC2 up. A click on a dot reports its row's number in the table."""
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
        notes.append("An outlined marker is a group's centre.")
    if under:
        notes.append(
            "Its ellipse holds 95% of a normal distribution with the group's means and covariances."
        )
    named: list[Label] = []
    if len(study.data.aside):
        trace, named, note = _set_aside(study, components)
        marks.append(trace)
        notes.append(note)
    shown = " and ".join(f"PC{component + 1}" for component in dict.fromkeys(components))
    figure = cloud(
        *(f"A map of the rows' scores on {shown}.", points, drawn, titles, axes),
        under=under,
        over=[*marks, *over],
        labels=[*labels, *named],
    )
    return ScoreMap(figure, " ".join([*notes, plots.sample_note(study, drawn)]).strip())


def as_panel(figure: Figure, title: str) -> Figure:
    """One of two maps side by side, which leaves room for no legend and for only a few names."""
    layout = figure.layout | titled(title) | {"showlegend": False}
    labels = figure.labels[:NAMED_IN_A_CROWD]
    return Figure(f"{title}: {figure.description}", figure.traces, layout, labels)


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
    across, up = (plots.component_title(study, component) for component in components)
    return flat(scores[drawn.rows], components), drawn, [across, up * (up != across)]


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
        "A group's centre is the mean of its scores. Its ellipse, drawn from four rows up, would "
        "hold 95% of a normal distribution with the group's mean and covariance. So it shows where "
        "the rows lie, and not how sure the centre is.",
        ["group", "rows", *(f"centre on PC{component + 1}" for component in shown)],
        [
            [
                name(one.label),
                f"{one.rows:,}",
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
    note = "Hollow dots are rows that are set aside"
    note += "." if len(rows) == len(every) else f" (a sample of {len(rows)})."
    return trace | {"customdata": places + 1}, labels, note
