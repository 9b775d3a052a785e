"""For your lab: the same data, centred only and standardized."""

import numpy as np

from pca_core import Analysis, AnyAnalysis, geometry, interpretation

from ...figures.bars import Series, column_bars
from ...figures.base import Figure
from ...figures.cloud import cloud
from ...model.drawn_rows import DrawnRows
from ...model.study import Study, cached_on_study
from ...writing import palette
from ...writing.blocks import Block, Table
from ...writing.language import N_, _
from ...writing.numerals import degrees, number, percent, weight
from ...writing.text import pc, sentences
from .. import controls
from ..card import Card
from ..plotting import plots
from ..plotting.score_map import as_panel
from ..scene import Scene

LISTED_FEATURES, LISTED_COMPONENTS = 12, 3
QUESTION = N_("Covariance or correlation: does scaling change the answer?")
TWO_MATRICES = N_(
    "If we only centre, PCA works on the **covariance matrix**, and columns with a "
    "large spread count more. If we standardize, it works on the **correlation "
    "matrix**, and all count equally. Standardize unless your columns share one unit "
    "and their spreads matter."
)


@cached_on_study
def comparison(study: Study) -> Card:
    if study.given_as_correlations:
        finding = _(
            "We cannot tell from this matrix, because it holds correlations. To get the "
            "covariances back, we would need each column's standard deviation."
        )
        return Card(_(QUESTION), [], finding, before=[_(TWO_MATRICES)])
    centred, scaled = study.axes_with_scaling(False), study.axes_with_scaling(True)
    pictures, caption = _maps(study) if study.has_rows else ([_weights(study, centred, scaled)], "")
    shares = _(
        "PC1 holds {centred} of the variance when we only centre, and {scaled} when we "
        "standardize.",
        centred=percent(centred.explained_variance_ratio[0]),
        scaled=percent(scaled.explained_variance_ratio[0]),
    )
    return Card(
        question=_(QUESTION),
        pictures=pictures,
        before=[_(TWO_MATRICES)],
        finding=sentences(shares, _directions(centred, scaled)),
        after=[_spreads(study)],
        caption=caption,
        more=_tables(study, centred, scaled),
    )


def _maps(study: Study) -> tuple[list[Figure], str]:
    centred, scaled = study.with_scaling(False), study.with_scaling(True)
    drawn = study.drawn_rows(centred.scores[:, :2], scaled.scores[:, :2], panels=2)
    if study.axes.scale:
        titles = _("Centred only"), _("Standardized (in use)")
    else:
        titles = _("Centred only (in use)"), _("Standardized")
    maps = [_map(centred, drawn, titles[0]), _map(scaled, drawn, titles[1])]
    return maps, plots.sample_note(study, drawn)


def _weights(study: Study, centred: AnyAnalysis, scaled: AnyAnalysis) -> Figure:
    columns = study.prominent(LISTED_FEATURES)
    series = (
        Series(title, weights, list(map(weight, weights)), colour)
        for title, weights, colour in (
            (_("from covariances"), centred.eigenvectors[columns, 0], palette.POSITIVE),
            (_("from correlations"), scaled.eigenvectors[columns, 0], palette.NEGATIVE),
        )
    )
    description = _("Bars of the weights in PC1, from covariances and from correlations.")
    names = [study.names[column] for column in columns]
    return column_bars(description, names, _("weight in {pc}", pc=pc(0)), *series)


def _map(result: Analysis, drawn: DrawnRows, title: str) -> Figure:
    points = geometry.in_plane(result.scores[drawn.rows, :2])
    shares = result.explained_variance_ratio
    axes = [f"{pc(at)} ({percent(shares[at])})" if at < len(shares) else "" for at in range(2)]
    return as_panel(cloud(_("A map of the rows' scores."), points, drawn, axes, None), title)


def _directions(centred: AnyAnalysis, scaled: AnyAnalysis) -> str:
    if interpretation.tied(centred, 0) or interpretation.tied(scaled, 0):
        return _(
            "We cannot compare its weights. In at least one of the two analyses, PC2 has exactly "
            "as much variance as PC1, so their directions are **arbitrary**."
        )
    angle = degrees(geometry.angle_between(centred.eigenvectors[:, 0], scaled.eigenvectors[:, 0]))
    if angle == degrees(0):
        return _("Its weights are the same in both, or very nearly.")
    return _("The angle between its two sets of weights is {angle}.", angle=angle)


def _spreads(study: Study) -> str:
    std = study.axes.std
    widest, narrowest = int(np.argmax(std)), int(np.argmin(std))
    ratio = number(std[widest] / std[narrowest], 3)
    if ratio == number(1):
        return _("These columns have about the same standard deviation.")
    return _(
        "Here the standard deviation of {widest} is {ratio} times that of {narrowest}.",
        widest=study.name(widest),
        ratio=ratio,
        narrowest=study.name(narrowest),
    )


def _tables(study: Study, centred: AnyAnalysis, scaled: AnyAnalysis) -> list[Block]:
    both = {_("centred only"): centred, _("standardized"): scaled}
    columns = study.prominent(LISTED_FEATURES)
    listed = range(min(LISTED_COMPONENTS, study.components))
    return [
        Table(
            _("The first eigenvalues."),
            ["", *map(pc, listed)],
            [
                [title, *(number(result.eigenvalues[at], 6) for at in listed)]
                for title, result in both.items()
            ],
        ),
        Table(
            _("The weights in PC1, for {shown} of the features.", shown=len(columns))
            if len(columns) < study.columns
            else _("The weights in PC1."),
            [_("feature"), *both],
            [
                [study.name(at), *(weight(result.eigenvectors[at, 0]) for result in both.values())]
                for at in columns
            ],
        ),
    ]


SCENE = Scene(
    "scaling",
    N_("Scaled or not?"),
    lambda study, view: comparison(study),
    [controls.scaling],
    part="tool",
    needs_rows=False,
)
