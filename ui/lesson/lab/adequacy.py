"""For your lab: are the columns linked enough for PCA?"""

import numpy as np

from pca_core import choosing, sampling

from ...figures.bars import Series, column_bars
from ...model.study import Study, cached_on_study
from ...writing import palette
from ...writing.blocks import Table, Working
from ...writing.numerals import number, percent
from ...writing.text import counted
from ..card import Card, Formula

MOST_BARS = 13
WEAK, ENOUGH, GOOD = 0.5, 0.6, 0.8
"""The usual marks for KMO, after Kaiser."""
QUESTION = "Is PCA worth doing here?"
WHY = "PCA can shorten a table only if its columns are linked."


@cached_on_study
def worth(study: Study) -> Card:
    try:
        kmo, test = choosing.kmo(study.result), choosing.bartlett(study.result)
    except ValueError as error:
        return _without_checks(study, str(error))
    columns = sampling.largest(-kmo.columns, MOST_BARS).tolist()
    values = kmo.columns[columns]
    series = Series("KMO", values, [f"{value:.2f}" for value in values], palette.POINT)
    names = [study.names[column] for column in columns]
    p = "p < 0.001" if test.p < 0.001 else f"p = {test.p:.3f}"
    chance = "are unlikely to be chance" if test.p < 0.05 else "could be chance"
    rows, count = study.rows, study.columns
    return Card(
        question=QUESTION,
        pictures=[column_bars("Bars of each column's KMO.", names, "KMO of each column", series)],
        before=[
            f"{WHY} **Bartlett's test** asks whether all their correlations could be chance; a p "
            "under 0.05 is evidence that they are not.",
            "The **KMO** measure asks whether many columns share the same links. It runs from 0 "
            "to 1: from 0.6 it is usually accepted, and from 0.8 it is good.",
        ],
        finding=(
            f"The correlations {chance} (χ² = {test.chi2:,.1f}, "
            f"{counted(test.df, 'degree')} of freedom, {p}), and KMO is **{kmo:.3f}**. "
            + _advice(study, kmo, test)
        ),
        after=[_weak_columns(study, kmo)],
        caption=f"These are the {MOST_BARS} lowest of {count:,} columns." * (count > MOST_BARS),
        formula=Formula(
            r"\begin{gathered} \text{KMO} = \frac{\sum r^2}{\sum r^2 + \sum a^2} \\"
            r" \chi^2 = -\Big(n - 1 - \frac{2p + 5}{6}\Big) \ln \det R \end{gathered}",
            "r is the correlation of a pair of columns, and a is what remains of it once all other "
            "columns are accounted for. R is the correlation matrix, of n rows and p columns. The "
            "test assumes independent rows of roughly normal values.",
        ),
        arithmetic=[
            "Bartlett's test has one degree of freedom for each pair of columns.",
            Working([f"{count:,} × {count - 1:,} / 2 = **{test.df:,}**"]),
            f"Unrelated columns would give a χ² near {test.df:,}. These {rows:,} rows give "
            f"{number(test.chi2, 6, beside=1)}.",
        ],
        code=[choosing.kmo, choosing.bartlett],
    )


def _advice(study: Study, kmo: choosing.Kmo, test: choosing.Bartlett) -> str:
    if test.p >= 0.05:
        return "Collect more rows if you can, and do not read much into the components."
    if study.columns == 2:
        return "With two columns KMO is always 0.5, so go by the test: PCA is worth doing."
    if round(kmo, 3) >= ENOUGH:
        return f"So PCA is {'well ' * (round(kmo, 3) >= GOOD)}worth doing."
    return (
        "PCA can still summarize this table, but be slow to treat a component as one hidden cause "
        "behind many columns."
    )


def _weak_columns(study: Study, kmo: choosing.Kmo) -> str:
    weak = int(np.sum(kmo.columns.round(2) < WEAK))
    if not weak:
        return ""
    return (
        f"The lowest bar belongs to {study.name(int(np.argmin(kmo.columns)))}. In a questionnaire, "
        "it is usual to leave out an item under 0.5 and check again."
    )


def _without_checks(study: Study, reason: str) -> Card:
    first = percent(study.result.explained_variance_ratio[0])
    facts = [
        ["rows", f"{study.rows:,}"],
        ["features", f"{study.columns:,}"],
        ["components with any variance", f"{np.count_nonzero(study.result.eigenvalues):,}"],
        ["share of PC1", first],
    ]
    cure = (
        "Parallel analysis, under “How many?”, tells you whether the components beat chance."
        if study.rows <= study.columns
        else "To get both checks, take any total or copy of a column out of the features."
    )
    return Card(
        question=QUESTION,
        pictures=[Table("What we can say about this table.", ["", "here"], facts)],
        before=[f"{WHY} The usual checks for that are **KMO** and **Bartlett's test**."],
        finding=f"{reason} The same goes for Bartlett's test, but PCA itself still works.",
        after=[cure],
    )
