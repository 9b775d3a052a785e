"""The controls that overrule how a file is read."""

import html
from collections.abc import Iterator, Mapping

import datasets

from ...lesson.controls import Choose, Control, Number, Switch, setting
from ...markup.tags import box, tag
from ...visit.uploads import Upload
from ...writing.language import _
from ...writing.reading import said
from .subject import Subject

GUESS = "guess"
LAST_HEADER_ROW = 1_000_000


def sheet(subject: Subject) -> str:
    """It stands above the table, since a wrong sheet can look quite right."""
    file = subject.file
    used = file.source.reading if file and file.source else None
    sheets = used.sheets if used else file.sheets if file else ()
    if not file or len(sheets) < 2:
        return ""
    current = used.sheet if used else file.options.get("sheet")
    titles = {name: name for name in sheets}
    choice = Choose("sheet", _("Sheet"), titles, current, setting("sheet"))
    return box("settings", subject.control(choice))


def markup(subject: Subject) -> str:
    if not (file := subject.file) or not file.content:
        return ""
    controls = "".join(map(subject.control, _controls(file)))
    if file.options:
        undo = dict.fromkeys(file.options) | {"features": None}
        controls += subject.button("undo", _("Undo my choices about this file"), undo, "")
    summary = tag("summary", html.escape(_("If the file was read wrongly")))
    return tag(
        "details", summary + box("settings", controls), id="reading", open=bool(file.refusal)
    )


def _controls(file: Upload) -> Iterator[Control]:
    used = file.source.reading if file.source else None

    def choice(option: str, label: str, names: Mapping[str, str]) -> Choose:
        found = None if option in file.options else names.get(getattr(used, option, ""))
        guess = _("automatic: {found}", found=said(found)) if found else _("automatic")
        titles = {GUESS: guess} | {value: said(name) for value, name in names.items()}
        current = file.options.get(option, GUESS)
        return Choose(
            option, label, titles, current, lambda new: {option: None if new == GUESS else new}
        )

    if used.separator if used else not file.sheets:
        yield choice("separator", _("Separator"), datasets.SEPARATORS)
        yield choice("encoding", _("Encoding"), datasets.ENCODINGS)
    marks = {".": _("point, as in 1.5"), ",": _("comma, as in 1,5")}
    yield choice("decimal", _("Decimal mark"), marks)
    matrix = used.as_matrix if used else bool(file.options.get("as_matrix"))
    yield Switch(
        "as_matrix", _("It is a covariance or correlation matrix"), matrix, setting("as_matrix")
    )
    if matrix:
        return
    header = used.header_row if used else file.options.get("header_row", 1)
    label = _("Header row (its line in the file, or 0)")
    yield Number("header_row", label, 0, LAST_HEADER_ROW, header, setting("header_row"))
    swapped = used.transpose if used else bool(file.options.get("transpose"))
    yield Switch("transpose", _("Swap rows and columns"), swapped, setting("transpose"))
