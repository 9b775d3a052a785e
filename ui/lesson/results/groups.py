"""Where the groups differ, which need not be on a component that is kept."""

import numpy as np

from pca_core import interpretation

from ...model.study import Study, cached_on_study
from ...writing.language import _
from ...writing.numerals import percent
from ...writing.text import name, pc
from .sheet import Column, Sheet

WORTH_TELLING = 0.05
"""Of a component's variance. In a long table, far smaller differences are beyond chance."""


@cached_on_study
def differences(study: Study) -> interpretation.GroupDifferences | None:
    """Rows without a label, or with one too rare for a colour of its own, belong to no group."""
    if (grouping := study.grouping) is None:
        return None
    own = np.array([at if value else None for at, value in enumerate([*grouping.values, ""])])
    try:
        return interpretation.group_differences(study.result, own[grouping.codes].tolist())
    except ValueError:  # there is one group, or each row is its own
        return None


def strongest(study: Study) -> int | None:
    found = differences(study)
    return found.strongest if found and found.shares.max() >= WORTH_TELLING else None


def overlooked(study: Study, k: int) -> str:
    found, best = differences(study), strongest(study)
    if found is None or best is None or best < k:
        return ""
    return _(
        "The groups in {column} differ most on {pc}, **which is not kept**. They explain {share} "
        "of its variance. For the kept components, that share is {other} at most.",
        column=name(study.colour_title),
        pc=pc(best),
        share=percent(found.shares[best]),
        other=percent(found.shares[:k].max()),
    )


def finding(study: Study) -> str:
    found, best = differences(study), strongest(study)
    if found is None or best is None:
        return ""
    return _(
        "The groups in {column} differ most on {pc}, where they explain {share} of the variance "
        "(η²).",
        column=name(study.colour_title),
        pc=pc(best),
        share=percent(found.shares[best]),
    )


def sheets(study: Study) -> list[Sheet]:
    if (found := differences(study)) is None:
        return []
    caption = _(
        "The share of each component's variance that lies between the groups in {column}.",
        column=name(study.colour_title),
    )
    names, columns = [pc(at) for at in range(study.components)], [Column("η²", found.shares)]
    return [Sheet(_("Group differences"), caption, _("Component"), names, columns, own_names=True)]
