"""For your lab: rows that are drawn, but do not shape the components."""


import numpy as np

from datasets import DataError
from pca_core import Analysis, Array, geometry, interpretation

from ...figures.base import ring
from ...model import analysing
from ...model.study import Study, cached_on_study
from ...writing import text
from ...writing.blocks import Block, Table, Working
from ...writing.numerals import degrees, factor, number, percent, weight, written_sum
from ..card import Card, Formula
from ..plotting import plots
from ..plotting.score_map import as_panel, first_two, flat, score_map
from .contributions import top_row

MOST_LISTED, MOST_RINGS, LISTED_COMPONENTS = 20, 20, 3
QUESTION = "What if we leave some rows out of the calculation?"
FORMULA = Formula(
    r"\text{score} = z \cdot v",
    "z is the row after step 2, and v is the eigenvector. For a row that is set aside, the means, "
    "the standard deviations and v all come from the other rows.",
)


@cached_on_study
def set_aside(study: Study) -> Card:
    return _before_and_after(study) if len(study.data.aside) else _invitation(study)


def _invitation(study: Study) -> Card:
    dots, row = score_map(study), top_row(study, 0)
    share = interpretation.contributions(study.result, [0]).rows[row, 0]
    return Card(
        question=QUESTION,
        pictures=[dots.figure],
        before=[
            "One unusual row can pull a component towards itself. If we **set it aside**, the "
            "components come from the other rows alone, and it is still placed on their map.",
            "The same move shows where new rows land, or a group that should not shape the axes. "
            "Always say in your report which rows you set aside, and why.",
        ],
        task="Click a dot, find a row by name, or choose a group.",
        finding=(
            f"No row is set aside. None supplies more of PC1 than {study.row_name(row)}, with "
            f"{percent(share)}."
        ),
        caveat=plots.tie_note(study.result, [0]),
        caption=dots.caption,
        formula=FORMULA,
    )


def _before_and_after(study: Study) -> Card:
    after, count = score_map(study), len(study.data.aside)
    pictures = [as_panel(after.figure, "After")]
    who = text.name(study.names_in_table(study.data.aside_rows[:1])[0])
    without = f"With {who if count == 1 else text.counted(count, 'row')} set aside, PC1"
    share = percent(study.result.explained_variance_ratio[0])
    finding = f"{without} holds {share} of the variance."
    more: list[Block] = [_scores(study)]
    if before := _before(study):
        rows = np.searchsorted(before.data.rows, study.data.aside_rows[: MOST_RINGS + 1])
        points = flat(before.result.scores[rows], first_two(before))
        rings = [ring(point) for point in points if count <= MOST_RINGS]
        pictures.insert(0, as_panel(score_map(before, over=rings).figure, "Before"))
        was = percent(before.result.explained_variance_ratio[0])
        finding = f"{without} holds {share} of the variance; before, it held {was}."
        if not any(interpretation.tied(one.result, 0) for one in (before, study)):
            axes = before.result.eigenvectors[:, 0], _among(before, study)[:, 0]
            finding += f" It has turned by {degrees(geometry.angle_between(*axes))}."
        more.insert(0, _eigenvalues(before.result, study.result))
    return Card(
        question=QUESTION,
        pictures=pictures,
        before=[
            "Rows that are **set aside** no longer shape the components, but still get scores."
        ],
        task="Click a hollow dot to bring it back.",
        finding=finding,
        caveat=plots.tie_note(study.result, [0]),
        caption=after.caption,
        formula=FORMULA,
        arithmetic=_projection(study, who),
        code=[Analysis.project],
        more=more,
    )


def _before(study: Study) -> Study | None:
    """With every row, and with axes that point the way ours do."""
    try:
        before = analysing.with_every_row(study)
    except DataError:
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
        "The first eigenvalues.",
        ["rows analysed", *(f"PC{at + 1}" for at in range(shown))],
        [
            [label, *(number(value, 6) for value in result.eigenvalues[:shown])]
            for label, result in (("all", before), ("all but those set aside", after))
        ],
    )


def _scores(study: Study) -> Table:
    spreads = np.sqrt(study.result.eigenvalues[:LISTED_COMPONENTS])
    places = study.data.aside_rows
    which = "the rows" if len(places) <= MOST_LISTED else f"the first {MOST_LISTED} rows"
    names = study.names_in_table(places[:MOST_LISTED])
    return Table(
        f"The scores of {which} that are set aside.",
        ["row", *(f"PC{at + 1}" for at in range(len(spreads)))],
        [
            [text.name(name), *(number(score, 4, spreads[0]) for score in scores[: len(spreads)])]
            for name, scores in zip(names, study.aside_scores, strict=False)
        ],
    )


def _projection(study: Study, who: str) -> list[Block]:
    result, z = study.result, study.aside_standardized[0]

    def term(at: int) -> str:
        value = number(z[at], beside=result.spreads[at])
        return f"{factor(value)} × {factor(weight(result.eigenvectors[at, 0]))}"

    score = number(study.aside_scores[0, 0], beside=result.eigenvalues[0] ** 0.5)
    return [
        f"To place {who} on PC1, we multiply its {study.prepared} values by the weights.",
        Working([written_sum(term, study.columns, most=4), f"= **{score}**"]),
        plots.ROUNDED,
    ]
