"""The question that ends step 1, and what we then know."""

from ...model.study import Pair, Study, cached_on_study
from ...writing.blocks import Heading
from ...writing.language import N_, _
from ..card import Card, Choice, Quiz
from ..plotting import scatter
from ..scene import Scene


@cached_on_study
def dots_on_a_line(study: Study, pair: Pair) -> Card:
    plot = scatter.raw(study, pair)
    choices = [
        Choice(
            _("Half of it"),
            _("That happens in a round cloud, where the dots spread equally along both axes."),
        ),
        Choice(
            _("It depends on the slope of the line"),
            _("PC1 turns with the cloud, so it can follow a line of any slope."),
        ),
        Choice(_("All of it"), ""),
    ]
    return Card(
        question=_("If all the dots lay on one straight line, how much variation would PC1 hold?"),
        pictures=[plot.figure()],
        before=[_("Imagine that this cloud becomes thinner and thinner, until it is just a line.")],
        quiz=Quiz(choices, right=2),
        finding=_(
            "PC1 would run along that line, and every dot would be its own shadow. One number "
            "for each row would then say as much as two."
        ),
        after=[
            Heading(_("What we now know")),
            _(
                "The rows form a cloud of dots, and PC1 is the direction in which they spread "
                "most. Step 2 prepares the columns for finding it."
            ),
        ],
        caption=plot.caption,
    )


SCENE = Scene("predict", N_("Check yourself"), lambda study, view: dots_on_a_line(study, view.pair))
