"""The kept scores against a column that was not analysed: numbers, or groups."""

from typing import NamedTuple

import numpy as np

from pca_core import Array, interpretation, sampling
from pca_core.sampling import Positions

from ...figures import versus as drawing
from ...figures.base import Figure, footnoted
from ...model import outside
from ...model.drawn_rows import DrawnRows
from ...model.study import ALL_DOTS_UP_TO, SAMPLED_DOTS, Study, cached_on_study
from ...model.view import View
from ...writing import text
from ...writing.language import _
from ...writing.numerals import aligned, percent, weight
from ..card import Card
from ..controls import Choose, Control, setting
from ..lab import rotated
from ..plotting import plots
from .rotation import is_rotated
from .section import Section, Shown
from .sheet import Column, Sheet, decimals

MOST_GROUPS, MOST_COMPONENTS = 15, 20


class Compared(NamedTuple):
    names: list[str]
    """Of the components."""
    relation: interpretation.Relation
    groups: outside.Groups | None


def compared_count(study: Study, k: int) -> int:
    return min(k, MOST_COMPONENTS, int(np.count_nonzero(study.result.eigenvalues)))


def _scores(study: Study, k: int, turned: bool) -> Array:
    if turned:
        return rotated.rotated(study, k).scores
    return study.result.scores[:, : compared_count(study, k)]


@cached_on_study
def _compared(study: Study, column: str, k: int, turned: bool) -> Compared:
    scores = _scores(study, k, turned)
    names = list(map(rotated.rc if turned else text.pc, range(scores.shape[1])))
    if outside.comparable(study)[column]:
        relation = interpretation.with_numbers(scores, outside.numbers(study, column))
        return Compared(names, relation, None)
    groups = outside.groups(study, column)
    return Compared(names, interpretation.with_groups(scores, groups.codes), groups)


def _asked(study: Study, view: View) -> tuple[str, int, bool]:
    return view.versus or "", view.k, is_rotated(study, view)


def shown_component(study: Study, view: View) -> int:
    """The component in the picture: the one that was chosen, or else the most closely related."""
    found = _compared(study, *_asked(study, view))
    if view.along is None or view.along >= len(found.names):
        return found.relation.strongest
    return view.along


@cached_on_study
def _show(study: Study, column: str, k: int, turned: bool, along: int) -> Shown:
    found, scores = _compared(study, column, k, turned), _scores(study, k, turned)
    called = study.origin.word(column)
    title = found.names[along] if turned else plots.component_title(study, along)
    if found.groups:
        figure, shown, note = _lanes(study, found.groups, scores[:, along], title)
    else:
        figure, shown, note = _scatter(study, column, scores[:, along], title)
    if shown < found.relation.rows:
        figure = footnoted(figure, _("{shown} of {all} rows", shown=shown, all=found.relation.rows))
    gaps = _(
        "The numbers come from the {count} rows that have a value there.", count=found.relation.rows
    )
    first = _(
        "Only {components} can be compared.", components=text.first_components(len(found.names))
    )
    what = _(
        "The scores on {component} against {column}, which played no part in the PCA.",
        component=found.names[along],
        column=text.name(called),
    )
    card = Card(
        _("Scores against {column}", column=text.name(called)),
        [figure],
        _finding(called, found),
        caveat=rotated.caveat(study, k) if turned else plots.tie_note(study.result, [along]),
        caption=text.sentences(
            what,
            _not_a_change(study, column),
            note,
            gaps if found.relation.rows < study.rows else "",
            first if len(found.names) < k and not turned else "",
        ),
    )
    tables = [_relation(called, found)]
    if found.groups:
        lanes = _in_lanes(found.groups, scores[:, along])
        tables.append(_means(called, found.groups, lanes, {found.names[along]: scores[:, along]}))
    return Shown(card, tables, f"{found.names[along]}-against-a-column")


def _finding(column: str, found: Compared) -> str:
    relation = found.relation
    value = relation.values[relation.strongest]
    places = {"column": text.name(column), "component": found.names[relation.strongest]}
    if found.groups:
        return _(
            "Of the kept components, {component} differs most between the groups in {column}. "
            "They explain {share} of its variance (η²).",
            share=percent(value),
            **places,
        )
    return _(
        "Of the kept components, {component} goes most closely with {column}. Their correlation "
        "is {value}.",
        value=weight(value),
        **places,
    )


def _not_a_change(study: Study, column: str) -> str:
    if not (study.choices.changes and outside.comparable(study)[column]):
        return ""
    return _(
        "The values of {column} are not changes. They come from the later row of each change.",
        column=text.name(study.origin.word(column)),
    )


def _among(study: Study, wanted: np.ndarray, *shown: Array) -> DrawnRows:
    """The rows to draw, of those that are `wanted`."""
    rows = np.flatnonzero(wanted)
    keep = sampling.extremes(np.column_stack(shown)[rows])
    room = ALL_DOTS_UP_TO if len(rows) <= ALL_DOTS_UP_TO else SAMPLED_DOTS
    return study.drawn(rows[sampling.sample_rows(len(rows), room, keep)])


def _scatter(study: Study, column: str, scores: Array, title: str) -> tuple[Figure, int, str]:
    values = outside.numbers(study, column)
    drawn = _among(study, np.isfinite(values), scores, values)
    points = np.column_stack([scores, values])[drawn.rows]
    figure = drawing.against_numbers(
        points, drawn, [title, text.for_chart(study.origin.word(column))]
    )
    return figure, len(points), ""


def _in_lanes(groups: outside.Groups, scores: Array) -> Positions:
    """The largest groups, from the highest mean to the lowest."""
    means = interpretation.group_means(scores[:, None], groups.codes)[:, 0]
    shown = sampling.largest(_sizes(groups), MOST_GROUPS)
    return np.asarray(shown[np.argsort(-means[shown], kind="stable")])


def _lanes(
    study: Study, groups: outside.Groups, scores: Array, title: str
) -> tuple[Figure, int, str]:
    means = interpretation.group_means(scores[:, None], groups.codes)[:, 0]
    shown = _in_lanes(groups, scores)
    lanes = np.full(len(means) + 1, -1)  # the last is for the rows in no group
    lanes[shown] = np.arange(len(shown))
    lanes = lanes[groups.codes]
    drawn = _among(study, lanes >= 0, scores)
    names = [groups.names[at] for at in shown]
    figure = drawing.by_group(
        scores[drawn.rows], lanes[drawn.rows], drawn, names, means[shown], title
    )
    some = _(
        "The picture shows the {shown} largest of the {count} groups.",
        shown=len(shown),
        count=len(means),
    )
    note = text.sentences(
        _("A stroke marks a group's mean."), some if len(shown) < len(means) else ""
    )
    return figure, len(drawn.rows), note


def _sizes(groups: outside.Groups) -> Array:
    return np.bincount(groups.codes[groups.codes >= 0]).astype(float)


def _relation(column: str, found: Compared) -> Sheet:
    if found.groups:
        heading = "η²"
        caption = _(
            "The share of each component's variance that lies between the groups in {column}.",
            column=text.name(column),
        )
    else:
        heading = _("Correlation")
        caption = _("The correlation of each component with {column}.", column=text.name(column))
    values = [Column(heading, found.relation.values)]
    return Sheet(_("Against a column"), caption, _("Component"), found.names, values, True)


def _means(
    column: str, groups: outside.Groups, shown: Positions, scores: dict[str, Array]
) -> Sheet:
    means = interpretation.group_means(np.column_stack(list(scores.values())), groups.codes)[shown]
    columns = [
        Column(_("Rows"), _sizes(groups)[shown], decimals(0)),
        *(Column(name, one, aligned) for name, one in zip(scores, means.T, strict=True)),
    ]
    caption = _("The mean scores of the groups in {column}.", column=text.name(column))
    names = [groups.names[at] for at in shown]
    return Sheet(_("Means against a column"), caption, _("Group"), names, columns)


def _sheets(study: Study, view: View) -> list[Sheet]:
    column, k, turned = _asked(study, view)
    found = _compared(study, column, k, turned)
    called = study.origin.word(column)
    if not (groups := found.groups):
        return [_relation(called, found)]
    scores = dict(zip(found.names, _scores(study, k, turned).T, strict=True))
    return [_relation(called, found), _means(called, groups, np.arange(len(groups.names)), scores)]


def _methods(study: Study, view: View) -> list[str]:
    column = text.name(study.origin.word(view.versus or ""))
    numbers = outside.comparable(study)[view.versus or ""]
    return [
        _(
            "The scores were compared with {column}, which was not analysed, by Pearson's "
            "correlation.",
            column=column,
        )
        if numbers
        else _(
            "The scores were compared between the groups in {column}, which was not analysed, by "
            "the share of their variance that lies between the groups (η²).",
            column=column,
        ),
        _not_a_change(study, view.versus or ""),
        _("This comparison used the rotated scores.") if is_rotated(study, view) else "",
    ]


def _controls(study: Study, view: View) -> list[Control]:
    titles = dict(enumerate(_compared(study, *_asked(study, view)).names, start=1))
    chooser = Choose(
        "along", _("Component"), titles, shown_component(study, view) + 1, setting("along")
    )
    return [chooser] if len(titles) > 1 else []


SECTION = Section(
    "versus",
    "projection/scores",
    lambda study, view: _show(study, *_asked(study, view), shown_component(study, view)),
    sheets=_sheets,
    methods=_methods,
    controls=[_controls],
    applies=lambda study, view: view.versus is not None,
)
