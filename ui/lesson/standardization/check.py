"""The question that ends step 2, and what we then know."""

import numpy as np

from ...model.study import Pair, Study, cached_on_study
from ...writing.blocks import Heading
from ...writing.language import N_, _
from ...writing.numerals import count, number
from ..card import Card, Choice, Quiz
from ..plotting import scatter
from ..plotting.two_columns import two_columns
from ..scene import Scene

TOWARDS, STAYS = 0, 1


@cached_on_study
def change_of_unit(study: Study, pair: Pair) -> Card:
    two, plot = two_columns(study, pair), scatter.prepared(study, pair)
    # The column that PC1 is further from, so that it has room to turn.
    column = pair[int(abs(two.stage.vectors[1, 0]) <= abs(two.stage.vectors[0, 0]) + 1e-9)]
    places = {"column": study.name(column), "factor": _factor(study, pair)}
    if two.scaled:
        supposing = _(
            "Suppose that we write {column} in a smaller unit, so that its numbers become "
            "{factor} times larger. Then we standardize again.",
            **places,
        )
        finding = _(
            "The mean and the standard deviation also become {factor} times larger. So the "
            "z-scores do not change, and neither does PC1.",
            **places,
        )
        recap = _(
            "Standardizing gives each column a mean of 0 and a standard deviation of 1. Step 3 "
            "describes this cloud of z-scores in numbers."
        )
    else:
        supposing = _(
            "Suppose that we write {column} in a smaller unit, so that its numbers become "
            "{factor} times larger. Then we centre again, without scaling.",
            **places,
        )
        finding = _(
            "The cloud becomes {factor} times longer in the direction of {column}, and PC1 "
            "follows it. Without scaling, the result depends on the units.",
            **places,
        )
        recap = _(
            "Centring gives each column a mean of 0, and scaling would give it a standard "
            "deviation of 1. Step 3 describes this centred cloud in numbers."
        )
    choices = [
        Choice(
            _("It turns towards that column's axis"),
            _("That would happen without scaling. But what happens to the standard deviation?"),
        ),
        Choice(
            _("It stays where it is"),
            _("That would be true if we scaled the columns. Centring alone does not undo a unit."),
        ),
        Choice(
            _("It turns away from that column's axis"),
            _("The unit is smaller, but the numbers are larger. They do not spread less."),
        ),
    ]
    return Card(
        question=_("What does a change of unit do to PC1?"),
        pictures=[plot.figure()],
        before=[supposing],
        quiz=Quiz(choices, right=STAYS if two.scaled else TOWARDS),
        finding=finding,
        after=[Heading(_("What we now know")), recap],
        caption=plot.caption,
    )


def _factor(study: Study, pair: Pair) -> str:
    """A power of 1,000 that makes either column by far the wider one after step 2."""
    low, high = np.log10(np.sort(study.result.spreads[list(pair)]))
    factor = 1000 ** int(np.ceil((high - low + 1) / 3))
    return count(factor) if factor <= 1e12 else number(factor)


SCENE = Scene("predict", N_("Check yourself"), lambda study, view: change_of_unit(study, view.pair))
