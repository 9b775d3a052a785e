"""The controls for what is analysed, which stand above all the results."""

from ...model.study import Study
from ...model.view import View
from ...writing.language import _
from .. import lab_controls
from ..controls import Changes, Control, Controls, Several, Switch, setting
from ..standardization import changes


def features(study: Study, view: View) -> list[Control]:
    """Nothing for a very wide table, whose columns are better chosen under "The table"."""
    numeric = study.data.source.numeric

    def use(names: list[str]) -> Changes:
        if len(names) < 2:
            raise ValueError(_("PCA needs at least two features. Add another one first."))
        return {"features": tuple(name for name in numeric if name in names)}

    if study.columns > lab_controls.MOST_CHIPS:
        return []
    titles = {name: study.origin.word(name) for name in numeric}
    hint = _("add a column") if len(numeric) > study.columns else _("all are in use")
    return [Several("features", _("Features"), titles, study.data.features, use, hint)]


def gaps(study: Study, view: View) -> list[Control]:
    complete = study.rows + len(study.choices.aside) == len(study.data.table)
    if study.choices.changes:
        complete = not study.data.table[study.data.features].isna().any(axis=None)
    if complete and not study.choices.fill:
        return []
    return [Switch("fill", _("Fill gaps with the mean"), study.choices.fill, setting("fill"))]


def groups(study: Study) -> list[list[Controls]]:
    """Each stands in a column of its own."""
    if not study.has_rows:
        return [[features], [lab_controls.flips]]
    preparing: list[Controls] = [lab_controls.logarithms, changes.switch, lab_controls.flips]
    return [[features], preparing, [lab_controls.rows_aside, gaps]]
