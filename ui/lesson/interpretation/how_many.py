"""Step 6: how many components to keep."""

from pca_core import choosing

from ...figures import bars
from ...model import analysing
from ...model.dated_rows import drift_note
from ...model.study import Study, cached_on_study
from ...writing.blocks import Table, Working
from ...writing.language import N_, _, ngettext
from ...writing.numerals import number, percent, whole_percent, written_sum
from ...writing.text import pc, sentences
from .. import controls
from ..card import Card, Formula
from ..plotting import plots
from ..plotting.components import kept_and_lost, rebuilt_exactly
from ..scene import Progress, Scene

LISTED_COMPONENTS = 15


@cached_on_study
def how_many(study: Study, k: int, threshold: int) -> Card:
    result, chance, wanted = study.axes, _chance(study), threshold / 100
    values, average = result.eigenvalues, choosing.average_eigenvalue(result)
    enough, above = choosing.by_threshold(result, wanted), choosing.above_average(result)
    cut = _("You see the first {shown} of {all}.", shown=bars.MOST_COMPONENTS, all=len(values))
    kept, total = choosing.cumulative_share(result), number(values.sum())
    return Card(
        question=_("How many components should we keep?"),
        pictures=[
            bars.scree(
                values,
                k,
                average,
                chance.ceiling if chance else None,
                kept,
                wanted,
                plots.chance_title(study),
            )
        ],
        before=[
            sentences(
                ngettext(
                    "This table has {count} component.",
                    "This table has {count} components. Each lies at right angles to the earlier "
                    "ones, and holds as much as it can of the variance that they left.",
                    study.components,
                ),
                _(
                    "The bars of this **scree plot** are the eigenvalues. We keep the first **k** "
                    "components."
                ),
            ),
            _about_chance(study),
        ],
        task=_("Change k. Where would you stop?") if study.components > 1 else "",
        prompt=_("Where would you stop?"),
        finding=sentences(
            ngettext(
                "To keep {share} of the variance, we need {count} component.",
                "To keep {share} of the variance, we need {count} components.",
                enough,
                share=whole_percent(wanted),
            ),
            _other_rules(study, enough, above, chance),
        ),
        caveat=_("The later components are too small to measure, but they are not empty.")
        if not values[enough:].any() and not rebuilt_exactly(study, enough)
        else "",
        onward=_("Next we ask what the components mean."),
        caption=sentences(
            _(
                "With k = {k}, the bright bars keep {share} of the variance.",
                k=k,
                share=kept_and_lost(study, k)[0],
            ),
            cut if len(values) > bars.MOST_COMPONENTS else "",
        ),
        formula=Formula(
            r"\begin{gathered} \frac{\lambda_1 + \dots + \lambda_k}{\sum_j \lambda_j} \ge t \\"
            r" \lambda_j > \frac{\sum_j \lambda_j}{p} \qquad \lambda_j > q_j \end{gathered}",
            sentences(
                _("Here t is the share that we want, and p is the number of columns."),
                _(
                    "qⱼ is the 95th percentile of the j-th eigenvalue in {shuffles} shuffles.",
                    shuffles=chance.shuffles,
                )
                if chance and study.has_rows
                else _("qⱼ is the 95th percentile of the j-th eigenvalue of unrelated columns."),
                _("That rule stops at the first component that fails."),
            ),
        ),
        arithmetic=[
            _("We add up eigenvalues until they reach our share of the total."),
            Working(
                [
                    f"({written_sum(lambda at: number(values[at]), enough, most=5)}) / {total}",
                    f"= **{kept_and_lost(study, enough)[0]}**",
                    _(
                        "average = {total} / {columns} = **{average}**",
                        total=total,
                        columns=study.columns,
                        average=number(average),
                    ),
                    *(
                        _(
                            "λ₁ = {value}, and chance reaches **{chance}**",
                            value=number(values[0]),
                            chance=number(ceiling),
                        )
                        for ceiling in (chance.ceiling[:1] if chance else ())
                    ),
                ]
            ),
            _(
                "After standardizing, the average is 1, or close to it. That is why books say "
                "“keep the eigenvalues above 1”, which is Kaiser's rule."
            ),
            _(plots.ROUNDED),
        ],
        code=[
            choosing.by_threshold,
            choosing.above_average,
            choosing.parallel_analysis if study.has_rows else choosing.parallel_analysis_of_matrix,
        ],
        more=[_table(study, chance)],
    )


def _chance(study: Study, progress: Progress | None = None) -> choosing.Parallel | None:
    return analysing.parallel(study, progress) if study.n else None


def _about_chance(study: Study) -> str:
    if study.has_rows:
        return _(
            "If we shuffle each column on its own, any pattern that is left comes from chance. The "
            "violet line shows how high the bars can then get. Keeping only the bars above it is "
            "called **parallel analysis**."
        )
    if study.n:
        return _(
            "The violet line shows how high the bars can get by chance, in {n} rows of unrelated "
            "normal columns. Keeping only the bars above it is called **parallel analysis**.",
            n=study.n,
        )
    return _(
        "If you know how many observations the matrix came from, type that number as n. Then we "
        "can also compare the bars with chance."
    )


def _other_rules(study: Study, enough: int, above: int, chance: choosing.Parallel | None) -> str:
    if chance is None:
        return _("Keeping the bars above the average gives {above}.", above=above)
    counts = _(
        "Keeping the bars above the average gives {above}, and parallel analysis gives {real}.",
        above=above,
        real=chance.keep,
    )
    scaled = study.axes.scale or study.given_as_correlations
    return sentences(counts, drift_note(study) or _advice(scaled, enough, above, chance.keep))


def _advice(scaled: bool, enough: int, above: int, real: int) -> str:
    """From the numbers that the three rules give: the share, the average and the shuffles."""
    if enough == above == real:
        advice = N_("The rules agree, so keep **{enough}**.")
    elif enough == real:
        advice = N_("Keep **{enough}**, since the average is the roughest of these rules.")
    elif real > enough:
        advice = N_(
            "Keep **{real}** to have all that is stronger than chance, or **{enough}** for a short "
            "summary."
        )
    elif not scaled:
        # A shuffle keeps each column's variance, so a wide column never beats its own shuffle.
        advice = N_(
            "Keep **{enough}** to summarize the table. Without scaling, parallel analysis can miss "
            "a component that is mostly one wide column."
        )
    elif not real:
        advice = N_(
            "Keep **{enough}** to summarize the table, but do not look for meaning in a pattern "
            "that chance could give."
        )
    elif above < enough:
        advice = N_(
            "Start with **{real}**, since the next could come from chance. Go up to {enough} if "
            "the extra ones make sense to you, or if you need to rebuild the table closely."
        )
    else:
        advice = N_(
            "Keep **{enough}** to summarize the table, or **{real}** if you want only what is "
            "stronger than chance."
        )
    return _(advice, enough=enough, real=real)


def _table(study: Study, chance: choosing.Parallel | None) -> Table:
    result, shown = study.axes, min(study.components, LISTED_COMPONENTS)
    shares, kept = result.explained_variance_ratio, choosing.cumulative_share(result)
    cut = _("You see {shown} of the {all} components.", shown=shown, all=study.components)
    if study.has_rows:
        last = _("In 95% of the shuffles, a component's eigenvalue stays under the last number.")
    elif chance:
        last = _(
            "In 95% of tables of unrelated columns, the eigenvalue stays under the last number."
        )
    else:
        last = _("These are the eigenvalues, with the largest first.")
    ceilings = [chance.ceiling] if chance else []
    return Table(
        sentences(last, cut if shown < study.components else ""),
        [
            *(_("component"), _("eigenvalue"), _("standard deviation")),
            *(_("share"), _("kept so far")),
            *[_("shuffles") if study.has_rows else _("chance")] * len(ceilings),
        ],
        [
            [
                pc(at),
                *(number(value, 6), number(value**0.5, 6)),
                *(percent(shares[at]), percent(kept[at])),
                *(number(ceiling[at], 3, result.eigenvalues[0]) for ceiling in ceilings),
            ]
            for at, value in enumerate(result.eigenvalues[:shown])
        ],
    )


SCENE = Scene(
    "how-many",
    N_("How many?"),
    lambda study, view: how_many(study, view.k, view.threshold),
    [controls.kept, controls.threshold, controls.sample_size, controls.matrix_scaling],
    prepare=_chance,
    needs_rows=False,
)
