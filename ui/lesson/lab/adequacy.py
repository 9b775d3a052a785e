"""For your lab: are the columns correlated enough for PCA?"""

import numpy as np

from pca_core import choosing, interpretation, sampling

from ...figures.bars import Series, column_bars
from ...model.dated_rows import drift_note
from ...model.study import Study, cached_on_study
from ...writing import palette
from ...writing.blocks import Block, Table, Working
from ...writing.language import N_, _, ngettext, pgettext
from ...writing.numerals import count, fixed, percent, weight
from ...writing.text import sentences
from .. import controls
from ..card import Card, Formula
from ..scene import Scene

MOST_BARS = 13
WEAK, ENOUGH, GOOD = 0.5, 0.6, 0.8
"""The usual marks for KMO, after Kaiser."""
NOTABLE = 0.3
"""The smallest correlation that is usually taken to matter."""
MOST_OF_THE_VARIANCE = 0.8
QUESTION = N_("Is PCA worth doing here?")


@cached_on_study
def checks(study: Study) -> Card:
    try:
        kmo = choosing.kmo(study.axes)
        test = choosing.bartlett(study.axes, study.n) if study.n else None
    except ValueError:
        return _without_checks(study)
    real = choosing.beyond_chance(study.result) if study.has_rows else not test or test.p < 0.05
    columns = sampling.largest(-kmo.columns, MOST_BARS).tolist()
    values = kmo.columns[columns]
    series = Series(_("KMO"), values, [fixed(value, 2) for value in values], palette.POINT)
    names = [study.names[column] for column in columns]
    cut = _("These are the {shown} lowest of {all} columns.", shown=MOST_BARS, all=study.columns)
    return Card(
        question=_(QUESTION),
        pictures=[
            column_bars(_("Bars of each column's KMO."), names, _("KMO of each column"), series)
        ],
        before=[
            sentences(
                _(
                    "PCA shortens a table best when its columns are correlated. **Bartlett's "
                    "test** asks whether the correlations could all be chance."
                ),
                _("We check its answer by shuffling each column.")
                if study.has_rows
                else _("For that, type the number of observations that the matrix came from."),
            ),
            _(
                "The **KMO** measure asks whether many columns vary together. It runs from 0 to 1. "
                "From 0.6 it is usually accepted, and from 0.8 it is good."
            ),
        ],
        finding=sentences(as_numbers(kmo, test), drift_note(study) or _verdict(study, kmo, real)),
        caveat="" if drift_note(study) else _caveat(study, test, real),
        after=[_weak_column(study, kmo)] if real else [],
        caption=cut if study.columns > MOST_BARS else "",
        formula=Formula(
            r"\begin{gathered} \text{KMO} = \frac{\sum r^2}{\sum r^2 + \sum a^2} \\"
            r" \chi^2 = -\Big(n - 1 - \frac{2p + 5}{6}\Big) \ln \det R \end{gathered}",
            sentences(
                _(
                    "r is the correlation of a pair of columns, and a is what remains of it once "
                    "all other columns are accounted for. R is the correlation matrix of a table "
                    "with n rows and p columns."
                ),
                _(
                    "The correlations count as more than chance if Σr² is larger "
                    "than in 95% of the shuffles. Both tests assume that the rows are independent."
                )
                if study.has_rows
                else "",
            ),
        ),
        arithmetic=_degrees_of_freedom(study, test) if test else [],
        code=[choosing.kmo, choosing.bartlett, *[choosing.beyond_chance] * study.has_rows],
    )


def _degrees_of_freedom(study: Study, test: choosing.Bartlett) -> list[Block]:
    pairs = f"{count(study.columns)} × {count(study.columns - 1)} / 2 = **{count(test.df)}**"
    return [
        _("Bartlett's test has one degree of freedom for each pair of columns."),
        Working([pairs]),
        _(
            "With many more rows than columns, unrelated normal columns give a χ² of about "
            "{df} on average. This table gives {chi2}.",
            df=test.df,
            chi2=fixed(test.chi2, 1),
        ),
    ]


def as_numbers(kmo: choosing.Kmo, test: choosing.Bartlett | None) -> str:
    if test is None:
        return _(
            "KMO is **{kmo}**. Bartlett's test needs n, which was not given.", kmo=fixed(kmo, 3)
        )
    return ngettext(
        "KMO is **{kmo}**, and Bartlett's χ² is {chi2} on {count} degree of freedom ({p}).",
        "KMO is **{kmo}**, and Bartlett's χ² is {chi2} on {count} degrees of freedom ({p}).",
        test.df,
        kmo=fixed(kmo, 3),
        chi2=fixed(test.chi2, 1),
        p=f"p < {fixed(0.001, 3)}" if test.p < 0.001 else f"p = {fixed(test.p, 3)}",
    )


def _caveat(study: Study, test: choosing.Bartlett | None, real: bool) -> str:
    if test and not study.has_rows:
        return _(
            "Bartlett's p is an approximation that needs normal columns and many more rows than "
            "columns. Without the rows, we cannot check that."
        )
    if not test or real == (test.p < 0.05):
        return ""
    return _(
        "Bartlett's p suggests the opposite. It is an approximation that needs normal columns and "
        "many more rows than columns, so here we trust the shuffles."
    )


def _verdict(study: Study, kmo: choosing.Kmo, real: bool) -> str:
    if not study.n:
        return ""
    if not (real or study.has_rows):
        return _("The correlations could be chance, so do not read much into the components.")
    if not real:
        return _(
            "Compared with shuffled columns, the correlations could be chance, so do not read "
            "much into the components."
        )
    return sentences(_("The correlations are unlikely to be chance."), _advice(study, kmo))


def _advice(study: Study, kmo: choosing.Kmo) -> str:
    """With enough rows, even a tiny correlation is more than chance, and can give a high KMO."""
    scaled = study.axes_with_scaling(True)
    shares = interpretation.contributions(scaled, [0]).rows[:, 0]
    if study.rows >= 10 and shares.max() > 0.5:
        return _(
            "But they may rest on {row}, which alone supplies {share} of PC1 when we standardize. "
            "Set that row aside, and check again.",
            row=study.row_name(int(np.argmax(shares))),
            share=percent(shares.max()),
        )
    strongest = choosing.strongest_correlations(study.axes)
    if study.columns == 2:
        kept = scaled.explained_variance_ratio[0]
        return sentences(
            _(
                "With two columns KMO is always 0.5, so look at their correlation, which is {r}. "
                "One component keeps {share} of the variance of their z-scores.",
                r=weight(interpretation.as_correlation(study.axes.covariance)[0, 1]),
                share=percent(kept),
            ),
            _("So PCA is worth doing.")
            if kept >= MOST_OF_THE_VARIANCE
            else _("It would be a poor replacement for both columns."),
        )
    if np.mean(strongest < NOTABLE) > 0.5:
        return _(
            "But most columns have no correlation beyond ±0.3 with any other, so expect the first "
            "components to leave out much of their variance."
        )
    if round(kmo, 3) >= GOOD:
        return _("So PCA is well worth doing.")
    if round(kmo, 3) >= ENOUGH:
        return _("So PCA is worth doing.")
    return _(
        "PCA can summarize them, but with such a low KMO you should not assume that one hidden "
        "cause lies behind many columns."
    )


def _weak_column(study: Study, kmo: choosing.Kmo) -> str:
    if kmo.columns.round(2).min() >= WEAK:
        return ""
    return _(
        "The shortest bar belongs to {column}. In a questionnaire, it is usual to leave out an "
        "item under 0.5 and check again.",
        column=study.name(int(np.argmin(kmo.columns))),
    )


def _without_checks(study: Study) -> Card:
    if study.n and study.n <= study.columns:
        cause = _("Both checks need more rows than columns.")
        cure = _("Parallel analysis, under [[How many?]], compares the components with chance.")
    elif not study.has_rows or choosing.has_dependent_column(study.data.matrix):
        cause = _(
            "Neither check can be worked out, because one column follows from the others, exactly "
            "or very nearly."
        )
        cure = _("To get both checks, take any total or copy of a column out of the features.")
    else:
        cause = _(
            "Neither check can be worked out, because some values are so large that the other "
            "rows are lost in rounding."
        )
        cure = _(
            "Look for a typing mistake or a code for a missing value, starting with {row}.",
            row=study.row_name(int(np.argmax(np.abs(study.with_scaling(True).scores[:, 0])))),
        )
    facts = [
        *([[pgettext("how many", "rows"), count(study.n)]] if study.n else []),
        [_("features"), count(study.columns)],
        [_("share of PC1"), percent(study.axes.explained_variance_ratio[0])],
    ]
    return Card(
        question=_(QUESTION),
        pictures=[Table(_("What we can say about this table."), ["", _("here")], facts)],
        before=[
            _(
                "PCA shortens a table best when its columns are correlated. The usual checks for "
                "that are **KMO** and **Bartlett's test**. PCA itself does not need them."
            )
        ],
        finding=cause,
        after=[cure],
    )


SCENE = Scene(
    "worth",
    N_("Is PCA worth doing?"),
    lambda study, view: checks(study),
    [controls.sample_size],
    part="tool",
    needs_rows=False,
)
