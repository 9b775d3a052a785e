"""Step 6: the map with the columns' weights as arrows, from which a row's values can be read."""

from dataclasses import replace

import numpy as np

from pca_core import Array, interpretation

from ...figures import biplot as drawing
from ...model.study import Pair, Study, cached_on_study
from ...model.view import View
from ...writing.blocks import Block, Working
from ...writing.language import N_, _, ngettext
from ...writing.numerals import factor, number, percent, reading, weight
from ...writing.text import sentences
from .. import controls, lab_controls
from ..card import Card, Formula
from ..plotting import arrows, plots
from ..plotting.score_map import centres_table, flat, regions, score_map
from ..scene import Scene


@cached_on_study
def biplot(study: Study, components: Pair, guess: int | None = None) -> Card:
    """`guess` is the row that the student expects to be highest in the longest arrow's column."""
    weights = arrows.tips(study.result.eigenvectors[:, list(components)], components)
    columns, lengths = arrows.drawn_columns(study, components), np.linalg.norm(weights, axis=1)
    column = max(columns, key=lambda column: round(lengths[column], 9))
    drawn = arrows.of_weights(study, components)[0]

    read = interpretation.read_biplot(study.result, column, components)
    furthest, over = int(np.argmax(read.values)), drawn.traces
    if guess is not None:
        foot = weights[column] * read.values[guess] / lengths[column] ** 2
        over = [*drawing.reading(flat(study.result.scores[guess], components), foot), *over]
    dots = score_map(study, components, ellipses=True, over=over, labels=drawn.labels)
    return Card(
        question=_("Can we read a row's values from the map?"),
        pictures=[
            replace(
                dots.figure, description=_("A biplot, with rows as dots and columns as arrows.")
            )
        ],
        before=[
            _(
                "A **biplot** adds an arrow for each column, made of its two weights. The further "
                "a dot lies in an arrow's direction, the higher that row tends to be in that "
                "column. The arrows start at the mean."
            )
        ],
        task=_(
            "Using the arrows, click the dot that should be highest in {column}.",
            column=study.name(column),
        ),
        prompt=_(
            "Going by the arrows, which dot should be highest in {column}?",
            column=study.name(column),
        ),
        finding=_answer(study, column, read.values, guess),
        caveat=plots.tie_note(study.result, components) or _limit(study, components, read),
        onward=_("What does a flat map like this leave out?"),
        caption=sentences(arrows.note(study), dots.caption),
        formula=Formula(
            r"z_i \approx t_a\,v_{ia} + t_b\,v_{ib}",
            _(
                "z is a row's value in column i after step 2. The dot is the row's scores t on "
                "components a and b, and the arrow is the column's weights v, so z is roughly "
                "their dot product. All arrows are stretched alike to fit the picture. To read "
                "correlations from angles, use [[The correlation circle]] and not this picture."
            ),
        ),
        arithmetic=_arithmetic(
            study, components, column, furthest if guess is None else guess, read.values
        ),
        code=[interpretation.read_biplot, interpretation.group_ellipse],
        more=[centres_table(study, components)] if regions(study, components) else [],
    )


def _answer(study: Study, column: int, read: Array, guess: int | None) -> str:
    values, spread = study.data.matrix[:, column], study.result.std[column]
    if not read.any():
        return _(
            "These components have no variance that we can measure, so there is nothing to read."
        )
    furthest, highest = int(np.argmax(read)), int(np.argmax(values))
    found = _(
        "The furthest dot in the direction of {column} is {row}. Its value is {value}, and the "
        "mean is {mean}.",
        row=study.row_name(furthest),
        column=study.name(column),
        value=reading(values[furthest], spread),
        mean=reading(study.result.mean[column], spread),
    )
    chosen = best = ""
    if values[highest] > values[furthest]:
        best = _(
            "The highest value in the table, {value}, belongs to {row}.",
            value=reading(values[highest], spread),
            row=study.row_name(highest),
        )
    if guess == furthest:
        chosen = _("You read the arrow correctly.")
    elif guess is not None:
        chosen = _(
            "You chose {row}, whose value is {value}.",
            row=study.row_name(guess),
            value=reading(values[guess], spread),
        )
    return sentences(chosen, found, best)


def _limit(study: Study, components: Pair, read: interpretation.Reading) -> str:
    share = study.result.explained_variance_ratio[list(set(components))].sum()
    if read.wrong_side:
        return ngettext(
            "This map holds {share} of the variance. It puts {count} row of {all} on the wrong "
            "side of that mean.",
            "This map holds {share} of the variance. It puts {count} rows of {all} on the wrong "
            "side of that mean.",
            read.wrong_side,
            share=percent(share),
            all=study.rows,
        )
    if study.components <= 2:
        return ""
    return _(
        "This map holds {share} of the variance, so what we read from it is an estimate.",
        share=percent(share),
    )


def _arithmetic(study: Study, components: Pair, column: int, row: int, read: Array) -> list[Block]:
    result, spread = study.result, study.result.spreads[column]
    terms = [
        f"{factor(number(result.scores[row, at], beside=result.eigenvalues[at] ** 0.5))} × "
        f"{factor(weight(result.eigenvectors[column, at]))}"
        for at in dict.fromkeys(components)
    ]
    true = number(result.standardized[row, column], beside=spread)
    return [
        _(
            "We multiply the scores of {row} by the weights of {column}, and add up.",
            row=study.row_name(row),
            column=study.name(column),
        ),
        Working([" + ".join(terms), f"= **{number(read[row], beside=spread)}**"]),
        _("That is the map's estimate of the z-score, which is really {value}.", value=true)
        if result.scale
        else _(
            "That is the map's estimate of the centred value, which is really {value}.", value=true
        ),
        _(plots.ROUNDED),
    ]


def _card(study: Study, view: View) -> Card:
    clicked = np.flatnonzero(study.data.rows + 1 == view.local("guess"))
    return biplot(study, (view.component, view.against), int(clicked[0]) if len(clicked) else None)


SCENE = Scene(
    "biplot",
    N_("The biplot"),
    _card,
    [controls.two_components, lab_controls.groups],
    on_pick=lambda study, view, number: {"here": {"guess": int(number)}},
)
