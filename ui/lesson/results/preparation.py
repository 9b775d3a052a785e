"""What was done to the table before the PCA, in the words of a paper's methods."""

import numpy as np

from datasets import timeline
from pca_core import CONVENTIONS

from ...model.study import Study, cached_on_study
from ...writing.language import N_, _, ngettext
from ...writing.text import listing, name, pc, some
from .sheet import LONGEST_NAME

MOST_NAMED = 12


@cached_on_study
def methods(study: Study) -> list[str]:
    if not study.has_rows:
        return [*_given_matrix(study), _variables(study), _flipped(study)]
    table = [_subject(study), _variables(study), *_rows(study), *_logarithms(study)]
    table += [*_changes(study), _filled(study), _constant(study)]
    return [*table, *_scaling(study), _flipped(study)]


def _named(study: Study, names: list[str]) -> str:
    return listing([name(study.origin.word(one), LONGEST_NAME) for one in names])


def _subject(study: Study) -> str:
    return _(
        "We carried out a principal component analysis (PCA) of {columns} variables on {rows} "
        "observations.",
        columns=study.columns,
        rows=study.rows,
    )


def _given_matrix(study: Study) -> list[str]:
    if study.given_as_correlations:
        kind = N_(
            "We carried out a principal component analysis (PCA) of a given correlation matrix of "
            "{columns} variables."
        )
    elif study.axes.scale:
        kind = N_(
            "We converted a given covariance matrix of {columns} variables to correlations, and "
            "carried out a principal component analysis (PCA) of those."
        )
    else:
        kind = N_(
            "We carried out a principal component analysis (PCA) of a given covariance matrix of "
            "{columns} variables, without scaling."
        )
    size = _("The matrix came from {n} observations.", n=study.n) if study.n else ""
    return [_(kind, columns=study.columns), size]


def _variables(study: Study) -> str:
    if study.columns > MOST_NAMED:
        return ""
    return _("The variables were {names}.", names=_named(study, study.data.features))


def _rows(study: Study) -> list[str]:
    data, aside, said = study.data, np.array(study.choices.aside, np.intp) - 1, []
    left_out = np.ones(len(data.table), bool)
    left_out[data.rows] = left_out[aside] = False
    left_out &= not study.choices.changes  # `_changes` counts those
    below = (data.source.below_limit.get(feature, aside[:0]) for feature in data.features)
    if data.source.below_limit and any(left_out[rows].any() for rows in below):
        said.append(
            ngettext(
                "Of the {all} observations in the table, we left out {count} because a value was "
                "missing or below its limit of detection.",
                "Of the {all} observations in the table, we left out {count} because values were "
                "missing or below their limit of detection.",
                int(left_out.sum()),
                all=len(left_out),
            )
        )
    elif left_out.any():
        said.append(
            ngettext(
                "Of the {all} observations in the table, we left out {count} because it had "
                "missing values.",
                "Of the {all} observations in the table, we left out {count} because they had "
                "missing values.",
                int(left_out.sum()),
                all=len(left_out),
            )
        )
    if len(aside) and study.choices.changes:
        names = some(study.names_in_table(aside), 6)
        said.append(_("We set aside the values of {names}.", names=names))
    elif len(aside):
        said.append(
            ngettext(
                "We set aside {count} observation, which played no part in the PCA: {names}.",
                "We set aside {count} observations, which played no part in the PCA: {names}.",
                len(aside),
                names=some(study.names_in_table(aside), 6),
            )
        )
    return said


def _logarithms(study: Study) -> list[str]:
    said = []
    for added, form in enumerate(["log₁₀(x)", "log₁₀(1 + x)"]):
        names = [feature for feature, one in study.data.logged.items() if one == added]
        if len(names) == study.columns:
            said.append(_("We transformed every variable to {form}.", form=form))
        elif len(names) > MOST_NAMED:
            said.append(
                _("We transformed {some} of the variables to {form}.", some=len(names), form=form)
            )
        elif names:
            said.append(
                _("We transformed {names} to {form}.", names=_named(study, names), form=form)
            )
    return said


def _changes(study: Study) -> list[str]:
    data = study.data
    if data.order is None:
        return []
    said = [
        _("Each observation was the change from one row of the table to the next, in date order.")
        if timeline(data.source)
        else _("Each observation was the change from one row of the table to the next."),
        _("The logarithms were taken before the changes.") if data.logged else "",
    ]
    if skipped := len(data.table) - len(data.order):
        said.append(
            ngettext(
                "We passed over {count} row that had no values or no date.",
                "We passed over {count} rows that had no values or no date.",
                skipped,
            )
        )
    if lost := len(data.order) - 1 - study.rows:
        said.append(
            ngettext(
                "Of the {all} changes, we left out {count} because a value at either end was "
                "missing or set aside.",
                "Of the {all} changes, we left out {count} because values at either end were "
                "missing or set aside.",
                lost,
                all=len(data.order) - 1,
            )
        )
    return said


def _filled(study: Study) -> str:
    data = study.data
    if not study.choices.fill:
        return ""
    used = [at for at, column in enumerate(data.source.numeric) if column in study.positions]
    missing = np.isnan(data.source.numbers)[:, used]
    earlier = data.earlier(data.rows) if study.choices.changes else data.rows
    if not (gaps := int((missing[data.rows] | missing[earlier]).sum())):
        return ""
    if study.choices.changes:
        return ngettext(
            "We then replaced {count} change that touched a gap with its variable's mean change.",
            "We then replaced {count} changes that touched a gap with their variables' mean "
            "changes.",
            gaps,
        )
    return ngettext(
        "We then replaced {count} missing value with the mean of its variable.",
        "We then replaced {count} missing values with the means of their variables.",
        gaps,
    )


def _constant(study: Study) -> str:
    chosen = study.choices.features or study.data.source.default_features
    if not (gone := [study.origin.word(one) for one in chosen if one not in study.positions]):
        return ""
    return ngettext(
        "We left out {names}, which did not vary among the analysed observations.",
        "We left out {names}, which did not vary among the analysed observations.",
        len(gone),
        names=some(gone, 6),
    )


def _scaling(study: Study) -> list[str]:
    result, convention = study.result, CONVENTIONS[study.result.convention]
    divisors = ("n", "n\u00a0−\u00a01")
    if result.scale and convention.std_ddof != convention.covariance_ddof:
        said = [
            _(
                "As in scikit-learn, each variable was centred and divided by its standard "
                "deviation (with the divisor n), and the covariances had the divisor n − 1."
            )
        ]
    else:
        said = [
            _(
                "Each variable was centred and scaled to unit variance, so the PCA is that of the "
                "correlation matrix."
            )
            if result.scale
            else _(
                "The variables were centred but not scaled, so the PCA is that of the covariance "
                "matrix."
            ),
            _("Variances had the divisor {divisor}.", divisor=divisors[result.ddof]),
        ]
    return said


def _flipped(study: Study) -> str:
    flipped = [pc(at) for at in sorted(study.choices.flip) if at < study.components]
    return (
        _("We reversed the sign of {components}.", components=listing(flipped)) if flipped else ""
    )
