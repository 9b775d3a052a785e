"""Step 6: what one component means."""

import numpy as np

from pca_core import interpretation, sampling

from ...figures.bars import Series, column_bars
from ...model.drawn_rows import as_text
from ...model.study import Study, cached_on_study
from ...writing import palette, text
from ...writing.blocks import Block, Table, Working
from ...writing.numerals import number, percent, weight
from ...writing.text import listing
from ..card import Card, Formula
from ..plotting import plots

MOST_BARS, MOST_LISTED, WRITTEN_TERMS, NAMED_FEATURES, ROWS_AT_EACH_END = 13, 30, 6, 4, 2


@cached_on_study
def recipe(study: Study, component: int) -> Card:
    result, title = study.result, f"PC{component + 1}"
    weights = result.eigenvectors[:, component]
    strongest = sampling.largest(np.abs(weights), MOST_LISTED).tolist()
    columns = sorted(strongest[:MOST_BARS], key=lambda column: -weights[column])
    series = Series(
        title, weights[columns], list(map(weight, weights[columns])), palette.component(component)
    )
    names = [study.names[column] for column in columns]
    empty = result.eigenvalues[component] == 0
    cut = f" These are the {MOST_BARS} largest of {study.columns:,} weights."
    values = "z-score" if result.scale else "centred value"
    return Card(
        question=f"What does {title} mean?",
        pictures=[
            column_bars(
                f"A chart with one bar for each weight in {title}.",
                names,
                f"weight in {title}",
                series,
            )
        ],
        before=[
            f"A component is a recipe, and the long bars are its main ingredients. In the recipe, "
            f"each name stands for that column's {values}.",
            Working([_written_out(study, component, strongest)]),
        ],
        task="Think of a name for this component, such as “light or heavy”. Then try the next.",
        finding=_in_words(study, component, strongest),
        caveat=plots.tie_note(result, [component]),
        after=[] if empty else [_ends(study, component)],
        onward="Now let us see rows and columns in one picture.",
        caption="Reversing every sign would give the same component, read from its other end."
        + cut * (study.columns > MOST_BARS),
        formula=Formula(
            r"\operatorname{corr}(z_i, \text{PC}_j) = v_{ij}\,\sqrt{\lambda_j \,/\, C_{ii}}",
            "This turns a weight into the column's correlation with the scores. v is the weight of "
            "column i in component j, λ is that component's eigenvalue, and Cᵢᵢ is the column's "
            "variance after step 2.",
        ),
        arithmetic=[] if empty else _correlation(study, component, strongest[0]),
        code=[interpretation.correlations],
        more=[_table(study, component, strongest)],
    )


def _written_out(study: Study, component: int, strongest: list[int]) -> str:
    weights = study.result.eigenvectors[:, component]
    written = strongest if study.columns <= WRITTEN_TERMS else strongest[:NAMED_FEATURES]
    # No-break spaces keep a sign and its weight on one line.
    terms = " ".join(
        f"{'−' if weights[column] < -1e-12 else '+'}\u00a0{weight(abs(weights[column]))}\u00a0"
        + text.name(study.names[column], 24)
        for column in written
    )
    rest = study.columns - len(written)
    more = f" + {rest:,} more terms" * bool(rest)
    return f"PC{component + 1} = {terms.removeprefix('+').lstrip()}{more}"


def _in_words(study: Study, component: int, strongest: list[int]) -> str:
    weights, title = study.result.eigenvectors[:, component], f"PC{component + 1}"
    if study.result.eigenvalues[component] == 0:
        return f"{title} has no variance: this mix of the columns comes to 0 in every row."
    # Weights under half the largest would be named as if they mattered as much.
    large = np.abs(weights) >= np.abs(weights).max() / 2
    room = NAMED_FEATURES + (large.sum() == NAMED_FEATURES + 1)  # never "and 1 more"
    named = [column for column in strongest[:room] if large[column]]
    effects = [
        f"{level} in {listing(names)}"
        for level, sign in (("high", 1), ("low", -1))
        if (names := [text.name(study.names[c], 30) for c in named if sign * weights[c] > 0])
    ]
    others = int(large.sum()) - len(named)
    share = percent(study.result.explained_variance_ratio[component])
    return (
        f"{title} holds {share} of the variance. It gives a high score to a {study.origin.noun} "
        f"that is {', and '.join(effects)}"
        + (f", but it draws heavily on {others:,} more columns too." if others else ".")
    )


def _ends(study: Study, component: int) -> str:
    scores = study.result.scores[:, component]
    count = min(ROWS_AT_EACH_END, study.rows // 2)

    def called(rows: sampling.Positions) -> str:
        places, colour = study.data.rows[rows], study.choices.colour
        if not (names := study.short_names(places)):
            names = study.names_in_table(places)
            if colour is not None:  # a bare number says nothing, and its group says a lot
                groups = as_text(study.data.table[colour].iloc[places])
                names = [f"{name} ({group})" for name, group in zip(names, groups, strict=True)]
        return listing([text.name(name, 28) for name in names])

    high = sampling.largest(scores, count)
    low = sampling.largest(-scores, 2 * count)
    low = low[~np.isin(low, high)][:count]
    return f"At the high end we find {called(high)}, and at the low end {called(low)}."


def _correlation(study: Study, component: int, column: int) -> list[Block]:
    result = study.result
    link = interpretation.correlations(result, [component])[column, 0]
    return [
        f"How closely does {study.name(column)} follow the scores on PC{component + 1}?",
        Working(
            [
                "correlation",
                "= weight × √(eigenvalue / variance)",
                f"= {weight(result.eigenvectors[column, component])} × "
                f"√({number(result.eigenvalues[component])} / {number(result.variances[column])})",
                f"= **{weight(link)}**",
            ]
        ),
        plots.ROUNDED,
    ]


def _table(study: Study, component: int, columns: list[int]) -> Table:
    result = study.result
    shown = [at for at in dict.fromkeys([component, 0, 1, 2]) if at < study.components][:3]
    links = interpretation.correlations(result, shown)
    cut = f" These are the {len(columns)} columns that weigh most in PC{component + 1}."
    return Table(
        "A weight builds the score. A correlation tells how closely a column follows that score. "
        "Books and programs call either of them **loadings**."
        + cut
        * (len(columns) < study.columns),
        [
            "feature",
            f"weight in PC{component + 1}",
            *(f"correlation with PC{at + 1}" for at in shown),
        ],
        [
            [
                study.name(column),
                weight(result.eigenvectors[column, component]),
                *(
                    weight(link) if result.eigenvalues[at] else "none"
                    for at, link in zip(shown, links[column], strict=True)
                ),
            ]
            for column in columns
        ],
    )
