"""What the playground says about each of its challenges."""

import math

from pca_core import challenges
from pca_core.challenges import Progress

from .language import N_, _, ngettext
from .numerals import degrees, fixed, number, whole_percent

TITLES = {"half": N_("Just half"), "turn": N_("One point turns PC1"), "hide": N_("Hide the groups")}
_TASKS = {
    "half": N_("Move the points until PC1 holds just half of the variance."),
    "turn": N_("Turn PC1 by {angle} or more by moving just one point."),
    "hide": N_("Keep the two groups apart, but make them overlap along PC1."),
}
_DONE = {
    "half": N_("PC1 holds {share}. In a round cloud, no direction stands out from the others."),
    "turn": N_(
        "PC1 has turned by {angle}. Distances are squared, so one far point can outweigh all "
        "the others."
    ),
    "hide": N_(
        "Only PC2 tells the groups apart. The direction with the most variance is not always "
        "the one that matters."
    ),
}
_NOT_YET = {
    "piled_up": N_("The points are piled on top of each other. Spread them out."),
    "too_much": N_("PC1 holds {share}. Bring it down to {wanted_share}."),
    "moved_too_many": N_("More than one point has changed. Start again, and move just one."),
    "round": N_("The cloud is round, so PC1 has no direction. Keep going."),
    "too_little": N_("PC1 has turned by {angle}, and you need {wanted_angle}."),
    "apart_on_pc1": N_(
        "Along PC1 the groups are {gap} standard deviations apart. Bring that below "
        "{wanted_gap} by stretching the cloud another way."
    ),
    "mixed_on_pc2": N_(
        "The groups now mix along PC1. Next, leave a clear gap between them along PC2."
    ),
}


def task_of(challenge: str) -> str:
    return _(_TASKS[challenge], angle=_in_degrees(challenges.TURN_IN_DEGREES))


def _in_degrees(amount: float) -> str:
    return degrees(math.radians(amount))


def message(challenge: str, progress: Progress) -> str:
    if progress.state == "too_few":
        return ngettext(
            "Keep at least {count} point.",
            "Keep at least {count} points.",
            challenges.FEWEST_POINTS,
        )
    if progress.state == "group_too_small":
        return ngettext(
            "Keep at least {count} point in each group.",
            "Keep at least {count} points in each group.",
            challenges.FEWEST_IN_A_GROUP,
        )
    # The amount is in the challenge's own unit, and each sentence takes the place that suits it.
    return _(
        _DONE[challenge] if progress.done else _NOT_YET[progress.state],
        share=whole_percent(progress.amount / 100),
        angle=_in_degrees(progress.amount),
        gap=fixed(progress.amount, 2),
        wanted_share=whole_percent(challenges.HALF_IN_PERCENT / 100),
        wanted_angle=_in_degrees(challenges.TURN_IN_DEGREES),
        wanted_gap=number(challenges.MIXED_GAP),
    )
