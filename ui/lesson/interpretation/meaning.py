"""Step 6: what one component means."""

import numpy as np

from pca_core import interpretation, sampling

from ...figures.bars import Series, column_bars
from ...model.study import Study, cached_on_study
from ...model.view import View
from ...writing import palette, text
from ...writing.blocks import Block, Table, Working
from ...writing.language import N_, _, ngettext, pgettext
from ...writing.numerals import number, percent, weight
from ...writing.text import listing, pc, sentences
from .. import controls
from ..card import Card, Formula
from ..plotting import curves, plots
from ..plotting.components import kept_and_lost, names_stand_for, written_out
from ..scene import Scene

MOST_BARS, MOST_LISTED, NAMED_COLUMNS, ROWS_AT_EACH_END = 13, 30, 4, 2


@cached_on_study
def meaning(study: Study, component: int, ordered: bool = False) -> Card:
    result, title = study.axes, pc(component)
    weights = result.eigenvectors[:, component]
    strongest = sampling.largest(np.abs(weights), MOST_LISTED).tolist()
    columns = sorted(strongest[:MOST_BARS], key=lambda column: -weights[column])
    series = Series(
        title, weights[columns], list(map(weight, weights[columns])), palette.component(component)
    )
    empty = result.eigenvalues[component] == 0
    cut = _("These are the {shown} largest of {all} weights.", shown=MOST_BARS, all=study.columns)
    return Card(
        question=_("What does {pc} mean?", pc=title),
        pictures=[
            curves.figure(study, [component], _("weight in {pc}", pc=title))
            if ordered
            else column_bars(
                _("A chart with one bar for each weight in {pc}.", pc=title),
                [study.names[column] for column in columns],
                _("weight in {pc}", pc=title),
                series,
            )
        ],
        before=[
            _(
                "A component is a mix of the columns, and the curve joins their weights. A weight "
                "above zero raises the score, and one below zero lowers it. Those far from zero "
                "matter most."
            )
            if ordered
            else _(
                "A component is a mix of the columns, and each bar is one column's weight. A bar "
                "to the right raises the score, and a bar to the left lowers it. The long bars "
                "matter most."
            )
        ],
        task=_("What kind of row gets a high score? Think of a name for this component."),
        prompt=_("What kind of row gets a high score? What would you call this component?"),
        finding=sentences(
            _in_words(study, component, strongest),
            curves.shape(study, component) if ordered and not empty else "",
        ),
        caveat=plots.tie_note(result, [component]),
        after=[]
        if empty or not study.has_rows
        else [
            sentences(
                _ends(study, component),
                _("Does your name fit them? PCA gives only the weights, so the name is up to you."),
            )
        ],
        onward=_onward(study),
        caption=sentences(
            _("Reversing every sign would give the same component, read from its other end."),
            curves.key() if ordered else cut if study.columns > MOST_BARS else "",
        ),
        formula=Formula(
            r"\text{PC}_j = v_{1j}\,z_1 + \dots + v_{pj}\,z_p",
            _("Each z is one of the p columns after step 2, and v is its weight in component j."),
            proof=[
                Formula(
                    r"r_{ij} = v_{ij}\,\sqrt{\lambda_j \,/\, C_{ii}}",
                    _(
                        "This turns a weight into r, the column's correlation with the scores. "
                        "Here v is the weight of column i in component j, λ is that component's "
                        "eigenvalue, and Cᵢᵢ is the column's variance, from the diagonal of C."
                    ),
                )
            ],
        ),
        arithmetic=[
            names_stand_for(study),
            Working([written_out(study, component)]),
            *([] if empty else _correlation(study, component, strongest[0])),
        ],
        code=[interpretation.correlations],
        more=[_table(study, component, strongest)],
    )


def _onward(study: Study) -> str:
    if not study.has_rows:
        return _("PCA gives only the weights, so the name is up to you. Try another component too.")
    if study.components > 1:
        return _("Try to name another component too. Next we draw the weights on the map.")
    return _("Next we draw the weights on the map.")


def _in_words(study: Study, component: int, strongest: list[int]) -> str:
    weights, title = study.axes.eigenvectors[:, component], pc(component)
    if study.axes.eigenvalues[component] == 0:
        return _("The variance of {pc} is too small to measure, so it needs no name.", pc=title)
    # Weights under half the largest would be named as if they mattered as much.
    large = np.abs(weights) >= np.abs(weights).max() / 2
    room = NAMED_COLUMNS + (large.sum() == NAMED_COLUMNS + 1)  # never "and 1 more"
    named = [column for column in strongest[:room] if large[column]]
    high, low = (
        listing([text.name(study.names[c], 30) for c in named if sign * weights[c] > 0])
        for sign in (1, -1)
    )
    if high and low:
        rule = _("A row scores high if it is high in {high}, and low in {low}.", high=high, low=low)
    elif high:
        rule = _("A row scores high if it is high in {high}.", high=high)
    else:
        rule = _("A row scores high if it is low in {low}.", low=low)
    share = percent(study.axes.explained_variance_ratio[component])
    if component == 0:
        share = kept_and_lost(study, 1)[0]
    others = int(large.sum()) - len(named)
    more = ngettext(
        "{count} more column also has a large weight.",
        "{count} more columns also have large weights.",
        others,
    )
    return sentences(
        _("{pc} holds {share} of the variance.", pc=title, share=share),
        rule,
        more if others else "",
    )


def _ends(study: Study, component: int) -> str:
    scores = study.result.scores[:, component]
    count = min(ROWS_AT_EACH_END, study.rows // 2)

    def called(rows: sampling.Positions) -> str:
        places, colour = study.data.rows[rows], study.choices.colour
        if not (names := study.short_names(places)):
            names = study.names_in_table(places)
            if colour is not None:  # a bare number says nothing, and its group says a lot
                groups = study.cells(colour, places)
                names = [f"{name} ({group})" for name, group in zip(names, groups, strict=True)]
        return listing([text.name(name, 28) for name in names])

    high = sampling.largest(scores, count)
    low = sampling.largest(-scores, 2 * count)
    low = low[~np.isin(low, high)][:count]
    return _(
        "At the high end we find {high}, and at the low end {low}.",
        high=called(high),
        low=called(low),
    )


def _correlation(study: Study, component: int, column: int) -> list[Block]:
    result = study.axes
    correlation = interpretation.correlations(result, [component])[column, 0]
    return [
        _(
            "How closely does {column} follow the scores on {pc}?",
            column=study.name(column),
            pc=pc(component),
        ),
        Working(
            [
                _("correlation"),
                _("= weight × √(eigenvalue / variance)"),
                f"= {weight(result.eigenvectors[column, component])} × "
                f"√({number(result.eigenvalues[component])} / {number(result.variances[column])})",
                f"= **{weight(correlation)}**",
            ]
        ),
        _(plots.ROUNDED),
    ]


def _table(study: Study, component: int, columns: list[int]) -> Table:
    result, title = study.axes, pc(component)
    shown = [at for at in dict.fromkeys([component, 0, 1, 2]) if at < study.components][:3]
    correlations = interpretation.correlations(result, shown)
    cut = _("These are the {count} columns that weigh most in {pc}.", count=len(columns), pc=title)
    return Table(
        sentences(
            _(
                "A weight builds the score. A correlation tells how closely a column follows that "
                "score. Books and programs call either of them **loadings**."
            ),
            cut if len(columns) < study.columns else "",
        ),
        [
            _("column"),
            _("weight in {pc}", pc=title),
            *(_("correlation with {pc}", pc=pc(at)) for at in shown),
        ],
        [
            [
                study.name(column),
                weight(result.eigenvectors[column, component]),
                *(
                    weight(value) if result.eigenvalues[at] else pgettext("no correlation", "none")
                    for at, value in zip(shown, correlations[column], strict=True)
                ),
            ]
            for column in columns
        ],
    )


def _component(study: Study, view: View) -> list[controls.Control]:
    """Another component is another question, so its answer waits again."""

    def choose(number: int) -> controls.Changes:
        return {"pc": number, "here": {}}

    titles, shown = controls.components(study), view.component + 1
    return [controls.Choose("pc", _("Component"), titles, shown, choose, counts=False)]


SCENE = Scene(
    "meaning",
    N_("Meaning"),
    lambda study, view: meaning(study, view.component, view.ordered),
    [_component, curves.switch_if_ordered, controls.matrix_scaling],
    needs_rows=False,
    variants="component",
)
