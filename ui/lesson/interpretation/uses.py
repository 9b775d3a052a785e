"""Step 6: what PCA is for, and four made-up examples in which it misleads."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from pca_core import Analysis, Array, analyze, interpretation

from ...figures.bars import Series, column_bars
from ...figures.base import Figure, Label, Spec, decoration, hollow, line, segments
from ...figures.cloud import cloud
from ...model.drawn_rows import DrawnRows, Group
from ...model.presets import PRESETS
from ...model.study import Study, cached_on_study
from ...model.view import View
from ...writing import palette
from ...writing.blocks import Heading
from ...writing.language import N_, _
from ...writing.numerals import number, percent, weight
from .. import controls
from ..card import Card
from ..plotting import plots
from ..scene import Scene

# fmt: off
PUPILS = np.array([
    # height, arm span and leg length in cm, hours of study, and the exam mark
    [152, 150, 70, 4, 58], [157, 159, 71, 9, 84], [161, 160, 76, 2, 47], [165, 167, 75, 7, 76],
    [168, 166, 80, 3, 49], [172, 174, 79, 10, 91], [176, 175, 84, 1, 44], [180, 183, 83, 6, 66],
    [184, 182, 88, 8, 81], [189, 191, 88, 5, 63],
], dtype=float)
TRAINING = np.array([[1, 3.6], [2, 4.6], [3, 3.9], [4, 4.9], [5, 4.2], [6, 5.3], [7, 4.7]])
TEST = np.array([[1.5, 1.6], [6.5, 7.2], [8, 8]])
# fmt: on


class Example(NamedTuple):
    picture: Figure
    task: str
    finding: str
    caption: str = ""


def hidden_groups() -> Example:
    points, groups = PRESETS["groups"]()[:, :2], PRESETS["groups"]()[:, 2]
    result = analyze(points, scale=False)
    names = [_("first group"), _("second group")]
    members = [Group(name, np.flatnonzero(groups == at)) for at, name in enumerate(names)]
    apart = interpretation.group_differences(result, groups).shares
    return Example(
        _cloud(_("Two long groups of dots that lie side by side."), points, result, members),
        _("If we keep only PC1, can we still tell these two groups apart?"),
        _(
            "PC1 keeps {share} of the variance, but it cannot tell the groups apart. They differ "
            "along PC2, where the gap between them makes up {apart} of the variance. So a small "
            "component can be the one that matters.",
            share=percent(result.explained_variance_ratio[0]),
            apart=percent(apart[1]),
        ),
    )


def curve() -> Example:
    points = PRESETS["curve"]()[:, :2]
    result = analyze(points, scale=False)
    return Example(
        _cloud(_("Dots along a curve."), points, result, over=_dropped(points, result)),
        _("One number could say where a dot lies on this curve. Can the score on PC1 do that?"),
        _(
            "A component is always straight, so PC1 cannot follow the curve. It keeps only {share} "
            "of the variance, and dots that lie far apart drop onto nearly the same place. Look at "
            "your data before you trust a component.",
            share=percent(result.explained_variance_ratio[0]),
        ),
        _("The small dots show where the dots drop onto PC1."),
    )


def choosing_columns() -> Example:
    result, marks = analyze(PUPILS[:, :-1]), PUPILS[:, -1:]
    names = [_("height"), _("arm span"), _("leg length"), _("hours of study")]
    weights = result.eigenvectors[:, 0]
    with_mark = interpretation.as_correlation(analyze(PUPILS).covariance)[-1, :-1]
    series = [
        Series(name, values, list(map(weight, values)), colour)
        for name, values, colour in (
            (_("weight in PC1"), weights, palette.component(0)),
            (_("correlation with the mark"), with_mark, palette.POINT),
        )
    ]
    description = _("Bars of four columns' weights, beside their correlations with an exam mark.")
    return Example(
        column_bars(description, names, "", *series),
        _("We want to predict an exam mark. Should we keep the columns with the largest weights?"),
        _(
            "The best column for predicting has the smallest weight. The three sizes weigh more "
            "because they repeat each other. PCA never sees the mark, and PC1 has a correlation of "
            "only {r} with it. PCA mixes the columns, and does not choose among them.",
            r=weight(interpretation.supplementary_correlations(result, marks, [0])[0, 0]),
        ),
        _("The table has {count} pupils. Their marks are not part of the PCA.", count=len(PUPILS)),
    )


def training_rows() -> Example:
    fair, leaky = analyze(TRAINING, scale=False), analyze(np.vstack([TRAINING, TEST]), scale=False)
    ends = leaky.reconstruct(1)[[leaky.scores[:, 0].argmin(), leaky.scores[:, 0].argmax()]]
    test = _("test rows")
    over = [
        line(ends, palette.NEGATIVE, 2.5, "dash"),
        hollow(TEST, [test] * len(TEST)) | {"name": test, "hovertemplate": "%{hovertext}"},
    ]
    figure = _cloud(
        _("Training rows and test rows, with PC1 of the training rows and PC1 of all rows."),
        *(TRAINING, fair, [Group(_("training rows"), np.arange(len(TRAINING)))]),
        over=over,
        labels=[Label(ends[1], _("PC1 of all rows"), palette.NEGATIVE, needed=True, boxed=True)],
    )
    return Example(
        figure,
        _(
            "A model learns from training rows, and is tested on other rows. May we find the axes "
            "from both kinds together?"
        ),
        _(
            "Take the means, the scales and the axes from the training rows only. The test rows "
            "would pull PC1 towards themselves, and their average distance from it would fall "
            "from {fair} to {leaky}. They would no longer be a fair test.",
            fair=number(interpretation.error_on(fair, TEST, 1), 2),
            leaky=number(interpretation.error_on(leaky, TEST, 1), 2),
        ),
        _("The arrows are the axes of the training rows alone."),
    )


EXAMPLES: dict[str, Callable[[], Example]] = {
    N_("1 of 4: two groups"): hidden_groups,
    N_("2 of 4: a curve"): curve,
    N_("3 of 4: choosing columns"): choosing_columns,
    N_("4 of 4: testing a model"): training_rows,
}


@cached_on_study
def uses(study: Study, chosen: int) -> Card:
    """The same for every study, which only keeps the card."""
    example = list(EXAMPLES.values())[chosen]()
    return Card(
        question=_("What is PCA for, and when does it mislead?"),
        pictures=[example.picture],
        before=[
            _(
                "People use PCA to see many columns in one picture, to find what the columns have "
                "in common, and to give a model fewer columns to learn from."
            ),
            _(
                "But PCA only looks for straight directions with much variance. Four made-up "
                "examples show when that is not what you need."
            ),
        ],
        task=example.task,
        prompt=example.task,
        finding=example.finding,
        onward=_("Choose the next example in the list.")
        if chosen < len(EXAMPLES) - 1
        else _("Below are two more questions that people often ask. Then comes the last scene."),
        caption=example.caption,
        more=[
            Heading(_("How is factor analysis different?")),
            _(
                "PCA sums up all the variance of the columns, and assumes nothing about its "
                "causes. Factor analysis assumes that a few hidden causes, such as an ability, "
                "produce the correlations, and that each column also has noise of its own. It "
                "tries to explain only what the columns share. Use PCA to shorten or draw a "
                "table, and factor analysis to measure something that you cannot observe. The two "
                "often give similar patterns when there are many columns with strong correlations."
            ),
            Heading(_("Can I use yes-or-no data?")),
            _(
                "You can write the answers as 0 and 1, and PCA will give a fair summary of that "
                "table. But read it with care. Two questions can only be strongly and positively "
                "correlated if they get a yes about equally often, so a component may just "
                "separate the common answers from the rare ones. Scaling also gives a rare yes a "
                "very large z-score. Never number categories that have no order, such as "
                "countries. Multiple correspondence analysis is the method made for those."
            ),
        ],
    )


def _cloud(
    description: str,
    points: Array,
    result: Analysis,
    groups: Sequence[Group] = (),
    over: Sequence[Spec] = (),
    labels: Sequence[Label] = (),
) -> Figure:
    names = [_("row {number}", number=row + 1) for row in range(len(points))]
    drawn = DrawnRows(np.arange(len(points)), names, list(groups))
    axes = plots.axes_in(result, [0, 1], 2)._replace(centre=result.mean)
    return cloud(description, points, drawn, ["x", "y"], axes, over=over, labels=labels)


def _dropped(points: Array, result: Analysis) -> list[Spec]:
    landed = result.reconstruct(1)
    return [
        segments(points, landed, palette.faded(palette.GUIDE, 0.6)),
        decoration(landed, mode="markers", marker={"color": palette.component(0), "size": 6}),
    ]


def _chosen(view: View) -> int:
    return int(view.local("example"))


def _examples(study: Study, view: View) -> list[controls.Control]:
    titles, choose = dict(enumerate(map(_, EXAMPLES))), controls.local("example")
    return [controls.Choose("example", _("Example"), titles, _chosen(view), choose, counts=False)]


SCENE = Scene(
    "uses", N_("Uses and limits"), lambda study, view: uses(study, _chosen(view)), [_examples]
)
