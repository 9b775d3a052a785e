"""The controls that change what is analysed: logarithms, rows set aside, groups and signs."""

from collections.abc import Iterable

from ..model import row_search
from ..model.settings import NO_COLOUR, TOOLS
from ..model.study import Study
from ..model.view import View
from ..writing.language import _, ngettext
from ..writing.text import listing, shorten
from .controls import Button, Changes, Choose, Control, Several, Typed, components, setting

MOST_CHIPS, MOST_SUGGESTED, MOST_LISTED_ROWS = 40, 5, 500


def logarithms(study: Study, view: View) -> list[Control]:
    features, logged = study.data.features, list(study.data.logged)

    def take(names: Iterable[str]) -> Changes:
        # In the table's order, so that the same choice is always the same study.
        return {"log": tuple(sorted(names, key=study.positions.__getitem__))}

    found: list[Control] = []
    if len(logged) <= MOST_CHIPS:
        titles = {feature: study.origin.word(feature) for feature in features}
        found.append(Several("log", _("Take log₁₀ of"), titles, logged, take, _("choose a column")))
    if len(logged) < len(features):
        found.append(Button("log-all", _("All columns"), take(features)))
    if logged:
        found.append(Button("log-none", _("Undo"), take(())))
    return found


def toggle_row(study: Study, view: View, number: float) -> Changes:
    """A click on a dot."""
    return {"aside": tuple(sorted({*study.choices.aside} ^ {int(number)}))}


def rows_aside(study: Study, view: View) -> list[Control]:
    aside, label = study.choices.aside, _("Set a row aside")

    def add(numbers: Iterable[int]) -> Changes:
        return {"aside": tuple(sorted({*aside, *numbers}))}

    found: list[Control] = []
    if study.rows <= MOST_LISTED_ROWS:
        names = (shorten(name, 60) for name in study.names_in_table(study.data.rows))
        titles = dict(zip((study.data.rows + 1).tolist(), names, strict=True))
        found.append(Choose("aside-row", label, titles, None, lambda n: add([n]), _("find a row")))
    else:
        hint = _("its name or number")
        found.append(Typed("aside-row", label, lambda typed: add([_row(study, typed)]), hint))
    if groups := row_search.groups(study):
        found.append(
            Choose(
                "aside-group",
                _("Or a group"),
                {key: shorten(group.title, 60) for key, group in groups.items()},
                None,
                lambda key: add(groups[key].numbers.tolist()),
                _("choose one"),
            )
        )
    if aside:
        found.append(Button("aside-none", _("Bring all back"), {"aside": ()}))
    return found


def _row(study: Study, typed: str) -> int:
    found = row_search.rows_called(study, typed)
    if len(found) == 1:
        return int(found[0])
    if not len(found):
        raise ValueError(
            _("No analysed row has the name or number “{typed}”.", typed=shorten(typed, 40))
        )
    names = [shorten(name, 40) for name in study.names_in_table(found[:MOST_SUGGESTED] - 1)]
    if len(found) > len(names):
        names.append(ngettext("{count} more", "{count} more", len(found) - len(names)))
    raise ValueError(
        _(
            "Several rows match: {names}. Type the number of the one you mean, such as {number}.",
            names=listing(names),
            number=str(found[0]),
        )
    )


def groups(study: Study, view: View) -> list[Control]:
    """Only where there is a choice: several columns of groups, or one not in use at first."""
    source, colour = study.data.source, study.choices.colour
    columns = [name for name in source.labels if name != source.row_name or name == colour]
    if not columns or columns == [colour] == [study.origin.colour]:
        return []
    titles = {NO_COLOUR: _("none")} | {
        name: shorten(study.origin.word(name), 60) for name in columns
    }
    return [Choose("colour", _("Groups"), titles, colour or NO_COLOUR, setting("colour"))]


def tool(study: Study, view: View) -> list[Control]:
    titles = {key: _(tool.title) for key, tool in TOOLS.items()}
    (current,) = (key for key in TOOLS if TOOLS[key].convention == study.choices.convention)
    return [Choose("tool", _("Program to match"), titles, current, setting("tool"))]


def flips(study: Study, view: View) -> list[Control]:
    return [
        Several(
            "flip",
            _("Flip the sign of"),
            components(study),
            sorted(component + 1 for component in study.choices.flip),
            lambda numbers: {"flip": tuple(sorted(numbers))},
            _("choose a component"),
        )
    ]
