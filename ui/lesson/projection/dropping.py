"""A side trip: each row rebuilt from its first k scores, beside its true place."""

from pca_core import steps

from ...figures.base import decoration, ring, segments
from ...model.drawn_rows import MOST_SHAPES, thinned
from ...model.study import Pair, Study, cached_on_study
from ...writing import palette
from ...writing.blocks import Table
from ...writing.language import N_, _, ngettext
from ...writing.numerals import weight
from ...writing.text import first_components, pc, sentences
from .. import controls
from ..card import Card
from ..plotting import plots, scatter
from ..plotting.components import kept_and_lost
from ..scene import Scene
from .scores import LISTED_COMPONENTS, dot_products, score_formula

LISTED_COLUMNS = 20


@cached_on_study
def drop(study: Study, pair: Pair, k: int, row: int | None) -> Card:
    result, plot = study.result, scatter.shadows(study, pair)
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
    thinning = _("Only {count} of the errors are drawn.", count=MOST_SHAPES)
    return Card(
        question=_("What is left if we keep only the first few components?"),
        pictures=[plot.figure([falls], over)],
        before=[
            _(
                "We call the number of components that we keep **k**. Each small dot shows where "
                "a row lands when it is rebuilt from its first k scores. The grey line back to "
                "its true place is the error."
            )
        ],
        task=_("Start at k = 1, and raise it. What happens to the errors?")
        if study.components > 1
        else "",
        finding=sentences(
            _(
                "Keeping {components} keeps {kept} of the variance and loses {lost}.",
                components=first_components(k),
                kept=kept,
                lost=lost,
            ),
            ngettext(
                "Each row then takes {count} number instead of {all}.",
                "Each row then takes {count} numbers instead of {all}.",
                k,
                all=study.columns,
            )
            if k < study.columns
            else "",
        ),
        caveat=plots.tie_note(result, [k - 1]),
        caption=sentences(plot.caption, thinning if len(plot.points) > MOST_SHAPES else ""),
        formula=score_formula(),
        arithmetic=dot_products(study, k, row or 0),
        code=[steps.project, steps.reconstruct],
        more=[_weights(study, k)],
    )


def _weights(study: Study, k: int) -> Table:
    shown, columns = min(k, LISTED_COMPONENTS), study.prominent(LISTED_COLUMNS)
    rows = [[study.name(c), *map(weight, study.result.eigenvectors[c, :shown])] for c in columns]
    about = [_("These are the weights of the components that we keep.")]
    if len(columns) < study.columns:
        about.append(_("You see {shown} of the {all} columns.", shown=len(rows), all=study.columns))
    if shown < k:
        about.append(_("You see {shown} of the {all} components.", shown=shown, all=k))
    return Table(sentences(*about), [_("column"), *map(pc, range(shown))], rows)


SCENE = Scene(
    "drop",
    N_("Keep a few"),
    lambda study, view: drop(study, view.pair, view.k, view.ringed),
    [controls.pair, controls.kept],
    for_arithmetic=[controls.row],
    part="trip",
    invitation=N_("How close do the first few scores come to the true rows?"),
    variants="k",
)
