"""The controls that add a section which only some courses want."""

from ...model import outside
from ...model.study import Study
from ...model.view import View
from ...writing.language import _
from ...writing.text import shorten
from ..controls import Changes, Choose, Control, Switch, setting


def controls(study: Study, view: View) -> list[Control]:
    found: list[Control] = [
        Switch("rotate", _("Rotate with varimax"), view.rotate, setting("rotate")),
    ]
    if not study.has_rows:
        return found
    found.append(Switch("unusual", _("Look for unusual rows"), view.unusual, setting("unusual")))
    if columns := outside.comparable(study):
        titles = {"": _("no column")} | {
            name: shorten(study.origin.word(name), 60) for name in columns
        }
        found.append(Choose("versus", _("Plot scores against"), titles, view.versus or "", _versus))
    return found


def _versus(column: str) -> Changes:
    return {"versus": column or None, "along": None}
