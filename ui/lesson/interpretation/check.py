"""The last question, and the end of the lesson."""

import numpy as np

from ...model.study import Study, cached_on_study
from ...writing.blocks import Heading, Working
from ...writing.language import N_, _
from ...writing.numerals import weight
from ..card import UPLOAD_A_FILE, Card, Choice, Quiz, Way
from ..plotting.components import TERMS_OF_MANY, names_stand_for, written_out
from ..plotting.score_map import own_axes, score_map
from ..scene import Scene


@cached_on_study
def reading_a_weight(study: Study) -> Card:
    weights = study.result.eigenvectors[:, 0]
    column = _asked_about(study)
    figure, caption = score_map(study, axes=own_axes(study))
    places = {"column": study.name(column), "weight": weight(weights[column])}
    if weights[column] > 0:
        finding = _(
            "The weight of {column} is {weight}, which is positive. So the score on PC1 rises, "
            "and the dot moves to the right.",
            **places,
        )
    else:
        finding = _(
            "The weight of {column} is {weight}, which is negative. So the score on PC1 falls, "
            "and the dot moves to the left.",
            **places,
        )
    return Card(
        question=_("One last question: which way does the dot move?"),
        pictures=[figure],
        before=[
            _(
                "We keep these axes, and raise one row's value in {column}. Which way does its "
                "dot move along PC1?",
                column=study.name(column),
            ),
            Working([written_out(study, 0)]),
            names_stand_for(study),
        ],
        quiz=Quiz(
            [
                Choice(
                    _("To the left"),
                    _("That would be true for a negative weight. Look at the sign of this one."),
                ),
                Choice(
                    _("Neither left nor right"),
                    _("That would be true for a weight of 0. Find this column in the sum."),
                ),
                Choice(
                    _("To the right"),
                    _("That would be true for a positive weight. Look at the sign of this one."),
                ),
            ],
            right=2 if weights[column] > 0 else 0,
        ),
        finding=finding,
        after=[
            Heading(_("You have finished the lesson")),
            _(
                "You can now explain PCA to a friend. It centres the columns, and often scales "
                "them. It measures how they vary together, and finds the directions in which the "
                "rows differ most. The first few directions make a map, and their weights say "
                "what the map means."
            ),
        ],
        caption=caption,
        ways=[
            Way(_("Use my file"), UPLOAD_A_FILE),
            Way(_("Practise by hand"), "practice/solve"),
            Way(_("See all the results"), "results/all"),
        ],
    )


def _asked_about(study: Study) -> int:
    """One of the columns that are written out. A large negative weight makes the best question."""
    weights = study.result.eigenvectors[:, 0]
    largest = np.argsort(-np.abs(weights), kind="stable")[:TERMS_OF_MANY]
    negative = largest[weights[largest] < -abs(weights[largest[0]]) / 2]
    return int(negative[0] if len(negative) else largest[0])


SCENE = Scene("predict", N_("Check yourself"), lambda study, view: reading_a_weight(study))
