"""Step 5: describe each row by its place on the first k axes."""

import numpy as np

from pca_core import geometry, interpretation, sampling, steps

from ...canvas.drop import turn_drop_return
from ...canvas.space import space
from ...figures.base import decoration, ring, segments
from ...model.drawn_rows import MOST_SHAPES, thinned
from ...model.study import Pair, Study, cached_on_study
from ...writing import palette
from ...writing.blocks import Block, Table, Working
from ...writing.numerals import factor, number, percent, weight, written_sum
from ...writing.text import counted, first_components, shorten
from ..card import Card, Formula
from ..plotting import plots, scatter
from ..plotting.score_map import score_map
from ..plotting.two_columns import caption, two_columns

LISTED_ROWS, LISTED_FEATURES, LISTED_COMPONENTS, WRITTEN_WEIGHTS = 20, 20, 8, 6

SCORE = Formula(
    r"\begin{gathered} \text{score} = z \cdot v = z_1 v_1 + \dots + z_p v_p \\[4pt]"
    r" T = Z\,V_k \end{gathered}",
    "Here z is one row after step 2, and v is an eigenvector. Vₖ has the first k eigenvectors as "
    "its columns, so the table T holds the scores of all the rows at once.",
)


@cached_on_study
def turn(study: Study, pair: Pair) -> Card:
    two = two_columns(study, pair)
    stage, (kept, lost) = two.stage, two.stage.values
    r = interpretation.as_correlation(stage.matrix)[0, 1]
    return Card(
        question="What happens to the cloud when we leave out a component?",
        pictures=[turn_drop_return(stage)],
        before=[
            "Step 4 gave us new axes. Let us go back to two columns and use them.",
            "First we **turn** the cloud until PC1 lies flat. Then we **drop** every dot onto "
            "that line, which is called **projecting**. Last we turn back. The dots that we get "
            "are the **reconstruction**: our best copy of the data from PC1 alone.",
        ],
        task="Press Play, and watch for the moment when something is lost.",
        prompt="We turn the cloud, drop it onto PC1, and turn it back. When is something lost?",
        finding=(
            "Turning loses nothing. Dropping loses exactly the variance along PC2, which is "
            f"{number(lost)}, or {percent(lost / stage.total)} of the total."
        ),
        caveat=scatter.round_cloud(two),
        onward="Each dot now needs only one number. Next we work such numbers out.",
        caption=caption(study, two),
        formula=Formula(
            r"\hat z = (z \cdot v_1)\, v_1",
            "Here z is a row after step 2, and v₁ is the first eigenvector. Their dot product says "
            "how far to go along v₁, and ẑ is the reconstruction. The turn changes no distance, "
            f"but it takes the correlation from {weight(r)} to 0.",
        ),
        arithmetic=[
            "What is lost is the total variance, less the part along PC1.",
            Working(
                [
                    "lost = total − λ₁",
                    f"= {number(stage.total)} − {number(kept)}",
                    f"= **{number(lost)}**, which is λ₂",
                ]
            ),
            plots.ROUNDED,
        ],
        code=[steps.project, steps.reconstruct],
    )


@cached_on_study
def scores(study: Study, k: int, row: int | None) -> Card:
    result, shown, noun = study.result, min(2, study.components), study.origin.noun
    over = [] if row is None else [ring(geometry.in_plane(result.scores[row]))]
    figure, about = score_map(study, over=over)
    return Card(
        question=f"Where does each {noun} lie on the new axes?",
        pictures=[figure],
        before=[
            f"How far a {noun} lies along a component is its **score**. It is the dot product of "
            f"the {noun}'s {study.prepared} values with the eigenvector, whose numbers are called "
            "**weights**. For PC1:",
            Working(_recipe(study)),
        ],
        finding=(
            f"When we plot the scores on {first_components(shown)}, we get a map of the {noun}s. "
            f"It shows {kept_and_lost(study, shown)[0]} of the variance of all "
            f"{study.columns:,} features."
        ),
        caveat=plots.tie_note(result, range(2)),
        onward=(
            "This is the map from the first screen. To see where it comes from, let us "
            "look at it from outside."
            if study.columns > 2
            else "With two features, this is the same cloud, only turned or mirrored."
        ),
        caption=about,
        formula=SCORE,
        arithmetic=_dot_products(study, max(k, shown), row or 0),
        code=[steps.project],
        more=[_scores(study, max(k, shown), row)],
    )


def _recipe(study: Study) -> list[str]:
    weights, kind = (
        study.result.eigenvectors[:, 0],
        "z-score of" if study.result.scale else "centred",
    )
    columns = sorted(sampling.largest(np.abs(weights), WRITTEN_WEIGHTS).tolist())
    terms = [
        f"{'−' if weights[at] < 0 else '+'} {weight(abs(weights[at]))} × {kind} {study.name(at)}"
        for at in columns
    ]
    terms[0] = f"score = {terms[0].removeprefix('+ ')}"
    if len(columns) < study.columns:
        terms.append(f"+ {counted(study.columns - len(columns), 'more term')}")
    return terms


@cached_on_study
def in_space(study: Study, triple: tuple[int, ...]) -> Card:
    result, drawn, columns = study.result, plots.drawn_rows_for(study, triple), list(triple)
    points = result.standardized[drawn.rows[:, None], columns]
    names = [shorten(study.names[column], 24) for column in columns]
    axes, scores = plots.axes_in(result, columns, 3).directions, result.scores[drawn.rows, :3]
    shown = min(2, study.components)
    kept, lost = kept_and_lost(study, shown)
    whole, sheet = study.columns == 3, shown == 2
    dots = "the dots" if len(points) <= MOST_SHAPES else f"{MOST_SHAPES} of the dots"
    return Card(
        question="Where does the map come from?",
        pictures=[space(points, scores, axes, drawn, names, whole)],
        before=[
            "With three columns, the cloud floats in space. PC1 and PC2 make a flat sheet through "
            "it, drawn in grey. The map is what you get when every dot drops onto that sheet.",
            "No other sheet keeps more of the variance. It is like photographing an object from "
            "the side on which you see the most of it.",
        ]
        if sheet
        else ["With three columns, the dots float in space. PC1 is the line through them."],
        task="Drag the picture until you see the sheet from its edge, and then from above."
        if sheet
        else "Drag the picture to turn it.",
        prompt="We look at the sheet first from its edge, and then from above."
        if sheet
        else "We look at the line first from the side, and then from above.",
        finding=(
            f"Over all {study.columns:,} features, {kept} of the variance lies in the sheet, and "
            f"{lost} sticks out of it."
        ),
        caveat=plots.tie_note(result, [1])
        if sheet
        else "Two rows lie on one line, so any sheet through PC1 would do, and none is drawn.",
        onward="A map needs two components, but we are free to keep more or fewer.",
        caption=f"The thin grey lines are the axes of the three {study.prepared} columns. "
        + f"Violet lines join {dots} to the sheet. " * (whole and sheet)
        + plots.shadow_note(study, 3)
        + plots.sample_note(study, drawn),
    )


@cached_on_study
def drop(study: Study, pair: Pair, k: int, row: int | None) -> Card:
    result, plot, noun = study.result, scatter.shadows(study, pair), study.origin.noun
    landed = steps.reconstruct(
        thinned(result.scores[plot.drawn.rows, :k]), result.eigenvectors[list(pair)], k
    )
    few = len(landed) <= 60
    colour = palette.component(0) if k == 1 else palette.LATER_COMPONENTS
    falls = segments(
        thinned(plot.points), landed, palette.faded(palette.GUIDE, 0.9 if few else 0.5)
    )
    landings = decoration(landed, mode="markers", marker={"color": colour, "size": 7 if few else 4})
    over = [landings] + ([] if row is None else [ring(result.standardized[row, list(pair)])])
    kept, lost = kept_and_lost(study, k)
    fewer = f" instead of {study.columns:,}" * (k < study.columns)
    return Card(
        question="What is left if we keep only the first few components?",
        pictures=[plot.figure([falls], over)],
        before=[
            "We call the number of components that we keep **k**. Each small dot shows where a "
            f"{noun} lands when it is rebuilt from its first k scores. The grey line back to its "
            "true place is the error.",
        ],
        task="Move k up from 1, and watch the small dots close in on the large ones."
        * (study.components > 1),
        finding=(
            f"Keeping {first_components(k)} keeps {kept} of the variance and loses {lost}. Each "
            f"{noun} then takes {counted(k, 'number')}{fewer}."
        ),
        caveat=plots.tie_note(result, [k - 1]),
        onward=("Many programs reach the same answer by a different road, which we look at next."),
        caption=plot.caption + plot.thinning_note("errors"),
        formula=SCORE,
        arithmetic=_dot_products(study, k, row or 0),
        code=[steps.project, steps.reconstruct],
        more=[_weights(study, k)],
    )


def kept_and_lost(study: Study, k: int) -> tuple[str, str]:
    shares = study.result.explained_variance_ratio
    return percent(shares[:k].sum()), percent(shares[k:].sum())


def _dot_products(study: Study, k: int, row: int) -> list[Block]:
    result = study.result

    def written(component: int) -> list[str]:
        def term(at: int) -> str:
            z = number(result.standardized[row, at], 3, beside=result.spreads[at])
            return f"{factor(z)}\u00a0×\u00a0{factor(weight(result.eigenvectors[at, component]))}"

        total = written_sum(term, study.columns, most=6)
        return [f"PC{component + 1}: {total}", f"= **{_score(study, row, component)}**"]

    return [
        f"For {study.row_name(row)}, we multiply each {study.prepared} value by its weight, and "
        "add up.",
        Working([line for component in range(min(k, 2)) for line in written(component)]),
        plots.ROUNDED,
    ]


def _score(study: Study, row: int, component: int) -> str:
    spread = np.sqrt(study.result.eigenvalues[component])
    return number(study.result.scores[row, component], beside=spread)


def _weights(study: Study, k: int) -> Table:
    shown = min(k, LISTED_COMPONENTS)
    columns = study.prominent(LISTED_FEATURES)
    rows = [[study.name(c), *map(weight, study.result.eigenvectors[c, :shown])] for c in columns]
    about = "These are the weights of the components that we keep."
    if shown < k or len(columns) < study.columns:
        about += f" You see {len(columns)} of {study.columns:,} features, and {shown} of "
        f"{k:,} components."
    return Table(about, ["feature", *(f"PC{c + 1}" for c in range(shown))], rows)


def _scores(study: Study, k: int, row: int | None) -> Table:
    start = (row or 0) // LISTED_ROWS * LISTED_ROWS
    listed, shown = range(start, min(start + LISTED_ROWS, study.rows)), min(k, LISTED_COMPONENTS)
    rows = [
        [label, *(_score(study, at, component) for component in range(shown))]
        for at, label in zip(listed, study.row_labels(listed), strict=True)
    ]
    about = "These are the scores."
    about += f" You see {len(listed)} of the {study.rows:,} rows." * (len(listed) < study.rows)
    about += f" You see {shown} of the {k:,} components." * (shown < k)
    header = ["row", *(f"PC{component + 1}" for component in range(shown))]
    return Table(about, header, rows, marked=None if row is None else row - start)
