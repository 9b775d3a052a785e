"""Step 6: the same data under other choices, and in other programs."""

import numpy as np

from pca_core import CONVENTIONS, geometry, interpretation

from ...figures.cloud import cloud
from ...model.settings import TOOLS
from ...model.study import Study, cached_on_study
from ...writing.blocks import Table
from ...writing.numerals import degrees, number, percent, weight
from ...writing.text import listing
from ..card import Card
from ..plotting import plots
from ..plotting.score_map import as_panel

LISTED_FEATURES, LISTED_COMPONENTS = 12, 3


@cached_on_study
def scaling(study: Study) -> Card:
    both = {"Centred only": study.with_scaling(False), "Standardized": study.with_scaling(True)}
    centred, scaled = both.values()
    drawn = study.drawn_rows(centred.scores[:, :2], scaled.scores[:, :2], panels=2)
    shown = min(2, study.components)
    pictures = []
    for title, result in both.items():
        points = geometry.in_plane(result.scores[drawn.rows, :2])
        shares = result.explained_variance_ratio
        titles = [f"PC{c + 1} ({percent(shares[c])})" if c < shown else "" for c in range(2)]
        figure = cloud("A map of the rows' scores.", points, drawn, titles, None)
        pictures.append(as_panel(figure, title + " (in use)" * (result is study.result)))

    first = [result.eigenvectors[:, 0] for result in both.values()]
    notes = {title: plots.tie_note(result, [0]) for title, result in both.items()}
    tie = next((f"{title}, {note}" for title, note in notes.items() if note), "")
    widest, narrowest = int(np.argmax(scaled.std)), int(np.argmin(scaled.std))
    ratio = number(scaled.std[widest] / scaled.std[narrowest], 3)
    spreads = (
        "These columns have about the same standard deviation."
        if ratio == "1"
        else f"Here the standard deviation of {study.name(widest)} is {ratio} times that of "
        f"{study.name(narrowest)}."
    )
    columns = study.prominent(LISTED_FEATURES)
    listed = range(min(LISTED_COMPONENTS, study.components))
    return Card(
        question="Covariance or correlation: does scaling change the answer?",
        pictures=pictures,
        before=[
            "If we only centre, PCA works on the **covariance matrix**, and wide columns have more "
            "say. If we standardize, it works on the **correlation matrix**, and all have the "
            "same. Standardize unless your columns share one unit and their spreads matter."
        ],
        finding=(
            f"PC1 holds {percent(centred.explained_variance_ratio[0])} of the variance when we "
            f"only centre, and {percent(scaled.explained_variance_ratio[0])} when we standardize. "
            + (tie or f"Its two recipes lie {degrees(geometry.angle_between(*first))} apart.")
        ),
        after=[spreads],
        caption=plots.sample_note(study, drawn),
        more=[
            Table(
                "The first eigenvalues.",
                ["", *(f"PC{c + 1}" for c in listed)],
                [
                    [title.lower(), *(number(result.eigenvalues[c], 6) for c in listed)]
                    for title, result in both.items()
                ],
            ),
            Table(
                "The weights in PC1"
                + (
                    f", for {len(columns)} of the features."
                    if len(columns) < study.columns
                    else "."
                ),
                ["feature", "centred only", "standardized"],
                [[study.name(c), *(weight(vector[c]) for vector in first)] for c in columns],
            ),
        ],
    )


@cached_on_study
def tools(study: Study, row: int) -> Card:
    result, shown = study.result, range(min(LISTED_COMPONENTS, study.components))
    conventions = [CONVENTIONS[tool.convention] for tool in TOOLS.values()]
    versions = [interpretation.under_convention(result, t.convention, row) for t in TOOLS.values()]
    spread = np.sqrt(result.eigenvalues)
    rows = [
        ["standard deviation divides by", *("n − 1" if c.std_ddof else "n" for c in conventions)],
        ["covariance divides by", *("n − 1" if c.covariance_ddof else "n" for c in conventions)],
        ["the feature's standard deviation", *(number(v.std[0], 6) for v in versions)],
        *(
            [f"eigenvalue of PC{c + 1}", *(number(v.eigenvalues[c], 7) for v in versions)]
            for c in shown
        ),
        *(
            [
                f"the row's PC{c + 1} score",
                *(number(v.scores[c], 6, spread[c]) for v in versions),
            ]
            for c in shown[:2]
        ),
        ["share of PC1", *[percent(result.explained_variance_ratio[0])] * len(TOOLS)],
    ]
    header = [f"n = {study.rows:,}", *(tool.title for tool in TOOLS.values())]
    caption = (
        f"Your {study.prepared} data, with {study.name(0)} and {study.row_name(row)} as examples."
    )
    flipped = [f"PC{c + 1}" for c in sorted(study.choices.flip) if c < study.components]
    return Card(
        question="Why does my program give other numbers?",
        pictures=[Table(caption, header, rows)],
        before=["The table shows this same analysis as three programs would print it."],
        task="Choose your course's program, and every page will match it.",
        finding=(
            "Some programs divide by n, and others by n − 1. That can rescale eigenvalues and "
            "scores, but it never changes the weights or the shares."
        ),
        after=[
            "**Are your signs reversed?** Each program picks its own, and both are right. Here the "
            "largest weight is made positive"
            + (f", and you flipped {listing(flipped)}." if flipped else "."),
            "**Are your numbers far off?** Of these, only FactoMineR scales by itself. Give prcomp "
            "“scale. = TRUE”, princomp “cor = TRUE”, and scikit-learn a StandardScaler. Both R "
            "functions print √λ, not λ.",
        ],
    )
