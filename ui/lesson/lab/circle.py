"""Step 6: the columns as arrows, in the biplot and in the correlation circle."""

from dataclasses import replace

import numpy as np

from pca_core import Array, interpretation, sampling

from ...figures import biplot as drawing
from ...model.study import SAMPLED_DOTS, Pair, Study, cached_on_study
from ...writing import text
from ...writing.blocks import Block, Table, Working
from ...writing.numerals import factor, number, percent, weight
from ..card import Card, Formula
from ..plotting import plots
from ..plotting.score_map import centres_table, flat, regions, score_map, score_plane

ALL_ARROWS_UP_TO, ARROWS_PER_COMPONENT, MOST_DASHED, MOST_LISTED = 16, 6, 6, 30
ARROW_REACH = 0.8
"""The longest arrow, as a part of the furthest score."""
ALONG, ACROSS = 0.85, 0.2
"""Cosines of two arrows that look parallel, and of two that look perpendicular."""


@cached_on_study
def biplot(study: Study, components: Pair) -> Card:
    links, columns = _links(study, components), _defining(study, components)
    lengths = np.linalg.norm(links, axis=1)
    reach = np.abs(score_plane(study, components)[0]).max() or 1.0
    stretch = float(f"{ARROW_REACH * reach / (lengths[columns].max() or 1.0):.2g}")
    arrows = drawing.arrows(links[columns] * stretch, [study.names[column] for column in columns])
    dots = score_map(study, components, ellipses=True, over=arrows.traces, labels=arrows.labels)
    longest, noun = max(columns, key=lambda column: lengths[column]), study.origin.noun
    x, y = links[longest]
    return Card(
        question="Which columns pull the rows which way?",
        pictures=[replace(dots.figure, description="A biplot: rows as dots, columns as arrows.")],
        before=[
            f"A **biplot** adds the columns to our map as arrows. A {noun} that lies far along an "
            "arrow tends to be high in that column.",
            "Arrows that point together are columns that rise together. Opposite arrows mean that "
            "one falls as the other rises, and a right angle means no correlation.",
        ],
        task=f"Pick a {noun} near the edge, and use the arrows to guess what it is high in.",
        finding=_angles(study, links, columns),
        caveat=plots.tie_note(study.result, components) or _limit(study, components),
        onward="What does a flat map like this leave out?",
        caption=f"{_cut(study, columns)} {dots.caption}".strip(),
        formula=Formula(
            r"\text{arrow}_i = c\,(r_{ia},\; r_{ib})",
            "r is the correlation of column i with each of the two components, and c stretches "
            "all arrows alike to fit among the scores. With all components, the cosine of the "
            "angle between two arrows would be exactly the columns' correlation. Some programs "
            "draw the weights instead, which gives other angles.",
        ),
        arithmetic=[
            f"The arrow of {study.name(longest)} is its correlation with each axis, stretched.",
            Working(
                [
                    f"{number(stretch)} × ({weight(x)}, {weight(y)})",
                    f"= **({number(stretch * x, 3, stretch)}, {number(stretch * y, 3, stretch)})**",
                ]
            ),
        ],
        code=[interpretation.correlations, interpretation.group_ellipse],
        more=[centres_table(study, components)] if regions(study, components) else [],
    )


@cached_on_study
def circle(study: Study, components: Pair) -> Card:
    links, columns = _links(study, components), _defining(study, components)
    extra_names, extra = _supplementary(study, components)
    dashed = np.argsort(-np.linalg.norm(extra, axis=1), kind="stable")[:MOST_DASHED]
    others = np.delete(links, columns, axis=0)
    others = others[sampling.sample_rows(len(others), SAMPLED_DOTS, np.empty(0, np.intp))]
    figure = drawing.circle(
        score_plane(study, components)[2],
        drawing.arrows(links[columns], [study.names[column] for column in columns]),
        drawing.arrows(extra[dashed], [extra_names[at] for at in dashed], dashed=True),
        others,
    )
    shown = np.sum(links**2, axis=1)
    best, worst = int(np.argmax(shown)), int(np.argmin(shown))
    if percent(shown[best]) == percent(shown[worst]):
        finding = f"This view shows {percent(shown[best])} of the variance of every feature."
    else:
        finding = (
            f"This view shows {percent(shown[best])} of the variance of {study.name(best)}, and "
            f"{percent(shown[worst])} of that of {study.name(worst)}."
        )
    if extra_names:
        side = int(np.argmax(np.abs(extra[dashed[0]])))
        finding += (
            f" Although it was not analysed, {text.name(extra_names[dashed[0]])} has a correlation "
            f"of {weight(extra[dashed[0], side])} with PC{components[side] + 1}."
        )
    x, y = (factor(weight(link)) for link in links[best])
    notes = [_cut(study, columns)]
    if len(others):
        whole = len(others) + len(columns) == study.columns
        notes.append(f"Dots mark the tips of {'the' if whole else len(others)} others.")
    if len(dashed) < len(extra_names):
        notes.append(f"Only the {MOST_DASHED} longest dashed arrows are drawn.")
    return Card(
        question="How well do two components show each column?",
        pictures=[figure],
        before=[
            "In the **correlation circle**, each arrow ends at its column's correlations with the "
            "two components. An arrow that reaches the circle is shown in full. A short one points "
            "mostly out of the page, so do not read its angle.",
            "A dashed arrow is a column of numbers that is not a feature. It played no part in the "
            "components, so it can help to explain them.",
        ],
        task=""
        if extra_names
        else "To make a column dashed, such as a rank or a total, take it out of the features "
        "under “The table” in step 1.",
        finding=finding,
        caveat=plots.tie_note(study.result, components),
        caption=" ".join(notes).strip(),
        formula=Formula(
            r"\text{arrow}_i = (r_{ia},\; r_{ib}) \qquad r_{ia}^2 + r_{ib}^2 \le 1",
            "r is the correlation of column i with the scores on components a and b. The arrow's "
            "squared length is the share of that column's variance which the two show.",
        ),
        arithmetic=[
            f"The share of {study.name(best)} that is shown is its arrow's squared length.",
            Working([f"{x}² + {y}²", f"= **{percent(shown[best])}**"]),
            plots.ROUNDED,
        ],
        code=[interpretation.correlations, interpretation.supplementary_correlations],
        more=_correlations(study, components, extra_names, extra),
    )


def _links(study: Study, components: Pair) -> Array:
    return _as_drawn(interpretation.correlations(study.result, list(components)), components)


def _supplementary(study: Study, components: Pair) -> tuple[list[str], Array]:
    names, values = study.data.supplementary()
    if not names:
        return [], np.empty((0, 2))
    links = interpretation.supplementary_correlations(study.result, values, list(components))
    return names, _as_drawn(links, components)


def _as_drawn(links: Array, components: Pair) -> Array:
    """Without rounding noise, which would give an arrow of no length a direction."""
    return flat(
        np.where(np.abs(links) > 1e-9, links, 0.0), (0, int(components[0] != components[1]))
    )


def _defining(study: Study, components: Pair) -> list[int]:
    """All columns or, of very many, those that weigh most in each of the two components."""
    if study.columns <= ALL_ARROWS_UP_TO:
        return list(range(study.columns))
    weights = np.abs(study.result.eigenvectors[:, list(components)]).T
    return sorted({int(c) for one in weights for c in sampling.largest(one, ARROWS_PER_COMPONENT)})


def _cut(study: Study, columns: list[int]) -> str:
    return (
        f"Of {study.columns:,} columns, the {ARROWS_PER_COMPONENT} that weigh most in each "
        "component have an arrow."
    ) * (len(columns) < study.columns)


def _limit(study: Study, components: Pair) -> str:
    share = study.result.explained_variance_ratio[list(set(components))].sum()
    if share > 1 - 1e-12:
        return ""
    trust = "approximate, above all for short arrows" if share >= 0.5 else "only a rough guide"
    return f"This view holds {percent(share)} of the variance, so its angles are {trust}."


def _angles(study: Study, links: Array, columns: list[int]) -> str:
    """The clearest pairs of arrows, each with the true correlation to hold it against."""
    tips = links[columns]
    first, second = np.triu_indices(len(columns), 1)
    lengths = np.linalg.norm(tips, axis=1)
    reach = lengths[first] * lengths[second]
    cosines = np.sum(tips[first] * tips[second], axis=1) / np.where(reach > 0, reach, np.inf)
    true = interpretation.as_correlation(interpretation.covariance_of(study.result, columns))
    kinds = {
        "point together": (cosines > ALONG, cosines),
        "point apart": (cosines < -ALONG, -cosines),
        "are nearly at right angles": (np.abs(cosines) < ACROSS, 1 - np.abs(cosines)),
        "are at a slant": (reach > 0, np.ones_like(reach)),
    }
    found: list[str] = []
    for how, (fits, clearness) in kinds.items():
        merit = np.where(fits, reach * clearness, 0.0)
        if merit.max() > 0 and not (found and how == "are at a slant"):
            a, b = first[np.argmax(merit)], second[np.argmax(merit)]
            pair = text.listing([text.name(study.names[columns[at]], 24) for at in (a, b)])
            found.append(f"{pair} {how} (correlation {weight(round(true[a, b], 3))})")
    if not found:
        return "Fewer than two columns show in this view, so there is no angle to read."
    return f"Here {', while '.join(found[:2])}."


def _correlations(study: Study, components: Pair, names: list[str], extra: Array) -> list[Block]:
    shown = list(dict.fromkeys(components))

    def table(caption: str, label: str, called: list[str], links: Array) -> Table:
        longest = sorted(sampling.largest(np.linalg.norm(links, axis=1), MOST_LISTED).tolist())
        cut = f" These are the {len(longest)} longest arrows." * (len(longest) < len(links))
        return Table(
            caption + cut,
            [label, *(f"PC{component + 1}" for component in shown)],
            [[text.name(called[at]), *map(weight, links[at, : len(shown)])] for at in longest],
        )

    caption = "The features' correlations with the scores."
    tables = [table(caption, "feature", study.names, _links(study, components))]
    if names:
        caption = "The correlations of the columns that are not analysed."
        tables.insert(0, table(caption, "column", names, extra))
    return list(tables)
