"""For your lab: rows that are drawn, but do not shape the components."""

import numpy as np

from datasets import DataError
from pca_core import Analysis, Array, geometry, interpretation

from ...figures.base import ring
from ...model import analysing
from ...model.study import Study, cached_on_study
from ...writing import text
from ...writing.blocks import Block, Table, Working
from ...writing.language import N_, _, ngettext
from ...writing.numerals import degrees, factor, number, percent, weight, written_sum
from .. import lab_controls
from ..card import Card, Formula
from ..plotting import plots
from ..plotting.score_map import as_panel, first_two, flat, score_map
from ..scene import Scene
from .contributions import top_row

MOST_LISTED, MOST_RINGS, LISTED_COMPONENTS = 20, 20, 3
QUESTION = N_("What if we leave some rows out of the calculation?")


@cached_on_study
def set_aside(study: Study) -> Card:
    return _before_and_after(study) if study.choices.aside else _invitation(study)


def _formula() -> Formula:
    return Formula(
        r"t = z \cdot v",
        _(
            "t is the score, z is the row after step 2, and v is the eigenvector. For a row that "
            "is set aside, the means, the standard deviations and v all come from the other rows."
        ),
    )


def _invitation(study: Study) -> Card:
    dots, row = score_map(study), top_row(study, 0)
    share = interpretation.contributions(study.result, [0]).rows[row, 0]
    return Card(
        question=_(QUESTION),
        pictures=[dots.figure],
        before=[
            _(
                "One unusual row can pull a component towards itself. If we **set it aside**, the "
                "components come from the other rows alone, and it is still placed on their map."
            ),
            _("Always say in your report which rows you set aside, and why."),
        ],
        how=_("Click a dot to set its row aside, or find it by name."),
        finding=_(
            "No row is set aside. No row supplies more of PC1 than {row}, with {share}.",
            row=study.row_name(row),
            share=percent(share),
        ),
        caveat=plots.tie_note(study.result, [0]),
        caption=dots.caption,
        formula=_formula(),
    )


def _before_and_after(study: Study) -> Card:
    after, before, placed = score_map(study), _before(study), len(study.data.aside) > 0
    pictures = [as_panel(after.figure, _("After"))]
    more: list[Block] = [_scores(study)] if placed else []
    if before:
        rows = np.setdiff1d(before.data.rows, study.data.rows, assume_unique=True)
        rows = before.data.index_of(rows if len(rows) <= MOST_RINGS else rows[:0])
        rings = [ring(point) for point in flat(before.result.scores[rows], first_two(before))]
        pictures.insert(0, as_panel(score_map(before, over=rings).figure, _("Before")))
        more.insert(0, _eigenvalues(before.result, study.result))
    return Card(
        question=_(QUESTION),
        pictures=pictures,
        before=[_("Rows that are **set aside** no longer shape the components.")],
        how=_("Click a dot to set another aside, or a hollow dot to bring it back."),
        finding=text.sentences(_share(study), _change(before, study) if before else ""),
        caveat=text.sentences(*_other_changes(before, study), plots.tie_note(study.result, [0])),
        caption=after.caption,
        formula=_formula(),
        arithmetic=_projection(study) if placed else [],
        code=[Analysis.project],
        more=more,
    )


def _share(study: Study) -> str:
    aside, share = study.choices.aside, percent(study.result.explained_variance_ratio[0])
    if len(aside) == 1:
        row = text.name(study.names_in_table(np.array(aside) - 1)[0])
        return _("With {row} set aside, PC1 holds {share} of the variance.", row=row, share=share)
    return ngettext(
        "With {count} row set aside, PC1 holds {share} of the variance.",
        "With {count} rows set aside, PC1 holds {share} of the variance.",
        len(aside),
        share=share,
    )


def _change(before: Study, study: Study) -> str:
    was = _("Before, it held {share}.", share=percent(before.result.explained_variance_ratio[0]))
    if any(interpretation.tied(one.result, 0) for one in (before, study)):
        return was
    axes = before.result.eigenvectors[:, 0], _among(before, study)[:, 0]
    angle = degrees(geometry.angle_between(*axes))
    if angle != degrees(0):
        turn = _("It has turned by {angle}.", angle=angle)
    elif before.columns == 2 and study.result.scale:
        turn = _("Its direction is the same, because PC1 of two z-scores is always a diagonal.")
    else:
        turn = _("Its direction is the same, or very nearly.")
    return text.sentences(was, turn)


def _other_changes(before: Study | None, study: Study) -> list[str]:
    """What else differs between the two analyses, so that their numbers are not like for like."""
    data, found = study.data, []
    if data.made_constant:
        found.append(
            ngettext(
                "The column {columns} is now the same in every row that is analysed, so it is no "
                "longer a feature. That alone can change the shares.",
                "The columns {columns} are now the same in every row that is analysed, so they are "
                "no longer features. That alone can change the shares.",
                len(data.made_constant),
                columns=text.some([*map(study.origin.word, data.made_constant)]),
            )
        )
    earlier = before.data.logged if before else data.logged
    if shifted := [name for name, added in data.logged.items() if earlier.get(name) != added]:
        found.append(
            _(
                "For {columns}, the only zeros are in rows that are set aside. So we now take "
                "log₁₀(x), where before we took log₁₀(1 + x).",
                columns=text.some([*map(study.origin.word, shifted)]),
            )
        )
    if study.choices.changes:
        found.append(
            _(
                "A row is part of two changes. The one up to it is set aside, and drawn if it can "
                "be worked out. The one that starts from it is left out."
            )
        )
    elif missing := len(study.choices.aside) - len(data.aside):
        found.append(
            ngettext(
                "{count} row that is set aside is not on the new map, because it has a gap or a "
                "value with no logarithm.",
                "{count} rows that are set aside are not on the new map, because each has a gap "
                "or a value with no logarithm.",
                missing,
            )
        )
    return found


def _before(study: Study) -> Study | None:
    """With every row, and with axes that point the way ours do."""
    try:
        before = analysing.with_every_row(study)
    except DataError:
        return None
    if study.positions.keys() - before.positions.keys():  # log₁₀(1 + x) can flatten tiny values
        return None
    flips = geometry.opposed(before.result.eigenvectors[:, :2], _among(before, study))
    return analysing.with_every_row(study, frozenset(map(int, flips)))


def _among(before: Study, study: Study) -> Array:
    """Our first weights among all the columns: one that varied only in the rows aside weighs 0."""
    weights = study.result.eigenvectors[:, :2]
    placed = np.zeros((before.columns, weights.shape[1]))
    placed[[before.positions[feature] for feature in study.data.features]] = weights
    return placed


def _eigenvalues(before: Analysis, after: Analysis) -> Table:
    shown = min(LISTED_COMPONENTS, len(after.eigenvalues))
    return Table(
        _("The first eigenvalues."),
        [_("rows analysed"), *map(text.pc, range(shown))],
        [
            [label, *(number(value, 6) for value in result.eigenvalues[:shown])]
            for label, result in ((_("all"), before), (_("all but those set aside"), after))
        ],
    )


def _scores(study: Study) -> Table:
    spreads = np.sqrt(study.result.eigenvalues[:LISTED_COMPONENTS])
    places = study.data.aside_rows
    names = study.names_in_table(places[:MOST_LISTED])
    return Table(
        _("The scores of the rows that are set aside.")
        if len(places) <= MOST_LISTED
        else _("The scores of the first {shown} rows that are set aside.", shown=MOST_LISTED),
        [_("row"), *map(text.pc, range(len(spreads)))],
        [
            [text.name(name), *(number(score, 4, spreads[0]) for score in scores[: len(spreads)])]
            for name, scores in zip(names, study.aside_scores, strict=False)
        ],
    )


def _projection(study: Study) -> list[Block]:
    result, z = study.result, study.aside_standardized[0]

    def term(at: int) -> str:
        value = number(z[at], beside=result.spreads[at])
        return f"{factor(value)} × {factor(weight(result.eigenvectors[at, 0]))}"

    score = number(study.aside_scores[0, 0], beside=result.eigenvalues[0] ** 0.5)
    row = text.name(study.names_in_table(study.data.aside_rows[:1])[0])
    return [
        _("To place {row} on PC1, we multiply its z-scores by the weights.", row=row)
        if result.scale
        else _("To place {row} on PC1, we multiply its centred values by the weights.", row=row),
        Working([written_sum(term, study.columns, most=4), f"= **{score}**"]),
        _(plots.ROUNDED),
    ]


SCENE = Scene(
    "aside",
    N_("Set rows aside"),
    lambda study, view: set_aside(study),
    [lab_controls.rows_aside],
    on_pick=lab_controls.toggle_row,
    part="tool",
)
