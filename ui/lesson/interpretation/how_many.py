"""Step 6: how many components to keep."""

import weakref
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Lock, Timer

from pca_core import choosing

from ...figures import bars
from ...model.study import Study, cached_on_study
from ...writing.blocks import Table, Working
from ...writing.numerals import number, percent, written_sum
from ...writing.text import counted
from ..card import Card, Formula
from ..plotting import plots

LISTED_COMPONENTS = 15
QUICK_CELLS = 20_000
"""Shuffling a table of this size takes a tenth of a second at most."""
DRAWING = 0.15
"""Seconds that are left to the browser, which may be on this same computer."""


@dataclass
class _Shuffles:
    """A class arrives here all at once. One visitor does the work, and the others wait for it."""

    turn: Lock = field(default_factory=Lock)
    found: choosing.Parallel | None = None


@cached_on_study
def _shuffles(study: Study) -> _Shuffles:
    return _Shuffles()


def parallel(study: Study, progress: Callable[[float], object] | None = None) -> choosing.Parallel:
    shuffles = _shuffles(study)
    with shuffles.turn:
        if shuffles.found is None:
            shuffles.found = choosing.parallel_analysis(study.result, progress=progress)
        return shuffles.found


def shuffle_ahead(study: Study) -> None:
    """Do a small table's shuffles while the visitor reads the scene before."""
    if study.data.matrix.size <= QUICK_CELLS and _shuffles(study).found is None:
        alive = weakref.ref(study)  # the visitor may remove their file in the meantime
        Timer(DRAWING, lambda: (kept := alive()) and parallel(kept)).start()


@cached_on_study
def how_many(study: Study, k: int, threshold: int) -> Card:
    result, chance = study.result, parallel(study)
    values, average = result.eigenvalues, choosing.average_eigenvalue(result)
    kept = choosing.cumulative_share(result)
    enough, above = choosing.by_threshold(result, threshold / 100), choosing.above_average(result)
    caption = f"The bright bars are kept: k = {k:,}, with {percent(kept[k - 1])} of the variance."
    if len(values) > bars.MOST_COMPONENTS:
        caption += f" These are the first {bars.MOST_COMPONENTS} of {len(values):,} components."
    stand_in = ", for which unrelated normal columns stand in on so long a table" * chance.simulated
    return Card(
        question="How many components should we keep?",
        pictures=[bars.scree(values, k, average, chance.ceiling, kept, threshold / 100)],
        before=[
            f"Each {study.origin.noun} now has scores, and we can keep just the first few. Each "
            "bar of this **scree plot** shows how much variance one component holds. ",
            "If we shuffle each column, we break its links with the others. The violet line shows "
            "how high the bars then get by luck. This check is called **parallel analysis**.",
        ],
        task="Move k, and watch the share that is kept.",
        finding=(
            f"Reaching {threshold}% takes {counted(enough, 'component')}. Keeping the bars above "
            f"the average gives {above:,}, and parallel analysis gives {chance.keep:,}. "
            + _advice(study, enough, above, chance.keep)
        ),
        onward="Next we ask what the kept components mean.",
        caption=caption,
        formula=Formula(
            r"\begin{gathered} \frac{\lambda_1 + \dots + \lambda_k}{\sum_j \lambda_j} \ge t \\"
            r" \lambda_j > \frac{\sum_j \lambda_j}{p} \qquad \lambda_j > q_j \end{gathered}",
            "t is the share that we want and p the number of features. qⱼ is the 95th percentile "
            f"of the j-th eigenvalue in {chance.shuffles:,} shuffles{stand_in}. That rule stops "
            "at the first component that fails.",
        ),
        arithmetic=[
            "We add up eigenvalues until they reach our share of the total.",
            Working(
                [
                    f"({written_sum(lambda at: number(values[at]), enough, most=5)}) "
                    f"/ {number(values.sum())}",
                    f"= **{percent(kept[enough - 1])}**",
                    f"average = {number(values.sum())} / {study.columns:,} = **{number(average)}**",
                    f"λ₁ = {number(values[0])}; shuffles reach **{number(chance.ceiling[0])}**",
                ]
            ),
            "After standardizing, the average is 1, or close to it. That is why books say “keep "
            "the eigenvalues above 1”, which is Kaiser's rule.",
            plots.ROUNDED,
        ],
        code=[choosing.by_threshold, choosing.above_average, choosing.parallel_analysis],
        more=[_table(study, chance)],
    )


def _advice(study: Study, enough: int, above: int, real: int) -> str:
    if enough == above == real:
        return f"The rules agree, so keep **{enough:,}**."
    if enough == real:
        return f"Keep **{enough:,}**, since the average is the roughest of these rules."
    if not study.result.scale and real < enough:
        # A shuffle keeps each column's variance, so a wide column never beats its own shuffle.
        return (
            f"Keep **{enough:,}**: without scaling, parallel analysis can miss a component that "
            "is mostly one wide column."
        )
    if not real:
        return (
            f"Keep **{enough:,}** to summarize the table, but do not look for meaning in a pattern "
            "that chance could give."
        )
    if max(real, above) < enough:
        return (
            f"Start with **{real:,}**, since the next could be chance. Go up to {enough:,} if the "
            "extra ones make sense to you, or if you need to rebuild the table closely."
        )
    if real < enough:
        return (
            f"Keep **{enough:,}** to summarize the table, or just **{real:,}** if each must be "
            "more than chance."
        )
    return f"Keep **{real:,}** to miss no real pattern, or **{enough:,}** for a short summary."


def _table(study: Study, chance: choosing.Parallel) -> Table:
    result = study.result
    shown = min(study.components, LISTED_COMPONENTS)
    shares, kept = result.explained_variance_ratio, choosing.cumulative_share(result)
    which = "each component" if shown == study.components else f"the first {shown} components"
    return Table(
        f"The numbers for {which}. The shuffles stay under the last one 95% of the time.",
        ["component", "eigenvalue", "standard deviation", "share", "kept so far", "shuffles"],
        [
            [
                f"PC{at + 1}",
                *(number(value, 6), number(value**0.5, 6)),
                *(percent(shares[at]), percent(kept[at])),
                number(chance.ceiling[at], 3, result.eigenvalues[0]),
            ]
            for at, value in enumerate(result.eigenvalues[:shown])
        ],
    )
