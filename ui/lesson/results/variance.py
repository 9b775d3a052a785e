"""The eigenvalues, the scree plot, and the rule for how many components are kept."""

import numpy as np

from pca_core import choosing

from ...figures import bars
from ...model import analysing
from ...model.study import Study, cached_on_study
from ...model.view import BY_HAND, View
from ...writing.language import _, ngettext
from ...writing.numerals import percent, whole_percent
from ...writing.text import listing, pc, sentences
from ..card import Card
from ..controls import Changes, Choose, Control, Number, sample_size, setting
from ..plotting import plots
from ..plotting.components import kept_and_lost
from . import groups
from .section import Section, Shown
from .sheet import Column, Sheet, decimals, in_any_unit

FEWEST_LISTED, MOST_LISTED, MOST_SHARES_TOLD = 8, 100, 6


@cached_on_study
def _show(study: Study, k: int, rule: str) -> Shown:
    values, average = study.axes.eigenvalues, choosing.average_eigenvalue(study.axes)
    ceiling = analysing.parallel(study).ceiling if rule == "parallel" else None
    listed = min(study.components, max(FEWEST_LISTED, k + 1), MOST_LISTED)
    cut = _("The plot shows the first {shown}.", shown=bars.MOST_COMPONENTS)
    card = Card(
        _("Variance explained"),
        [bars.scree_for_a_paper(values, k, average, ceiling, plots.chance_title(study))],
        ngettext(
            "The **one** component that is kept holds **{share}** of the variance.",
            "The **{count}** components that are kept hold **{share}** of the variance.",
            k,
            share=kept_and_lost(study, k)[0],
        ),
        caveat=groups.overlooked(study, k),
        caption=sentences(
            _("The eigenvalue of each component. The dark bars are kept."),
            cut if len(values) > bars.MOST_COMPONENTS else "",
        ),
    )
    return Shown(card, [_sheet(study, listed, rule)], "scree-plot")


def _sheet(study: Study, listed: int, rule: str) -> Sheet:
    result = study.axes
    columns = [
        Column(_("Eigenvalue"), result.eigenvalues[:listed], in_any_unit),
        Column(_("% of variance"), 100 * result.explained_variance_ratio[:listed], decimals(1)),
        Column(_("Cumulative %"), 100 * choosing.cumulative_share(result)[:listed], decimals(1)),
    ]
    if rule == "parallel":
        ceiling = analysing.parallel(study).ceiling[:listed]
        heading = _("Shuffled, 95th percentile") if study.has_rows else _("Chance, 95th percentile")
        columns.append(Column(heading, ceiling, in_any_unit))
    if listed < study.components:
        caption = _(
            "The variance of the first {shown} of the {all} components.",
            shown=listed,
            all=study.components,
        )
    else:
        caption = _("The variance of each component.")
    names = [pc(at) for at in range(listed)]
    return Sheet(_("Variance"), caption, _("Component"), names, columns, own_names=True)


def _methods(study: Study, view: View) -> list[str]:
    k, share = view.k, kept_and_lost(study, view.k)[0]
    if k == 1:
        held = _("We kept one component, which explains {share} of the variance.", share=share)
    elif k <= MOST_SHARES_TOLD:
        shares = map(percent, study.axes.explained_variance_ratio[:k])
        held = ngettext(
            "We kept {count} component, which explains {each} of the variance ({share} in all).",
            "We kept {count} components, which explain {each} of the variance ({share} in all).",
            k,
            each=listing(list(shares)),
            share=share,
        )
    else:
        held = ngettext(
            "We kept {count} component, which explains {share} of the variance.",
            "We kept {count} components, which together explain {share} of the variance.",
            k,
            share=share,
        )
    return [_rule(study, view), held]


def _rule(study: Study, view: View) -> str:
    if view.rule == BY_HAND:
        return _("We chose the number of components by our own judgement.")
    if view.rule == "share":
        return _(
            "Our rule was to keep the fewest components that explain at least {share} of the "
            "variance.",
            share=whole_percent(view.threshold / 100),
        )
    if view.rule == "parallel":
        chance = analysing.parallel(study)
        passed = chance.keep
        rule = (
            _(
                "We chose the number of components by parallel analysis, which compares each "
                "eigenvalue with its 95th percentile in {shuffles} shuffles of the variables.",
                shuffles=chance.shuffles,
            )
            if study.has_rows
            else _(
                "We chose the number of components by Horn's parallel analysis, which compares "
                "each eigenvalue with its 95th percentile in {tables} simulated samples of "
                "unrelated normal variables.",
                tables=chance.shuffles,
            )
        )
    else:
        passed = choosing.above_average(study.axes)
        rule = (
            _("Our rule was to keep the components with an eigenvalue above 1 (Kaiser's rule).")
            if np.isclose(choosing.average_eigenvalue(study.axes), 1, rtol=1e-9)
            else _("Our rule was to keep the components with an eigenvalue above the average.")
        )
    return sentences(rule, "" if passed else _("No component passed, so we report the first."))


def _controls(study: Study, view: View) -> list[Control]:
    def follow(rule: str) -> Changes:
        return {"k": view.k} if rule == BY_HAND else {"rule": rule, "k": None}

    rules = {
        "share": _("{share} of the variance", share=whole_percent(view.threshold / 100)),
        "average": _("Eigenvalues above the average"),
        "parallel": _("Parallel analysis"),
        BY_HAND: _("My own choice"),
    }
    if not study.n:
        del rules["parallel"]
    return [
        Choose("rule", _("Rule for k"), rules, view.rule, follow),
        Number("k", _("Components, k"), 1, study.components, view.k, setting("k")),
    ]


SECTION = Section(
    "variance",
    "interpretation/how-many",
    lambda study, view: _show(study, view.k, view.rule),
    sheets=lambda study, view: [_sheet(study, study.components, view.rule)],
    methods=_methods,
    controls=[_controls, sample_size],
    needs_rows=False,
)
