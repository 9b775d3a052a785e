"""The Results page: the choices, each section with the buttons that take it away, and Methods."""

import html
from collections.abc import Sequence

from ..exports import latex, pasting, workbook
from ..lesson import controls, outline, results
from ..lesson.controls import Controls
from ..lesson.outline import Place
from ..lesson.results import choices, offers
from ..lesson.results.section import Section
from ..markup.card_html import card_html, question_html
from ..markup.showing import Showing
from ..markup.tags import box, button, tag
from ..shell import download
from ..shell.page import Page
from ..visit import address
from ..writing.blocks import Table, render
from ..writing.language import N_, _
from ..writing.text import plain


def show(page: Page) -> None:
    sections = results.sections(page.study, page.view)
    usual = "".join(_section(page, one) for one in sections if one not in results.ON_REQUEST)
    asked = "".join(_section(page, one) for one in sections if one in results.ON_REQUEST)
    page.add(box("results", _choices(page) + usual + _offers(page) + asked + _methods(page)))


def _offers(page: Page) -> str:
    switches = box("settings", _controls(page, [offers.controls]))
    heading = question_html(_("More results, if your course asks for them"))
    return tag("div", heading + switches, id="result-offers", kind="result")


def _controls(page: Page, makers: Sequence[Controls]) -> str:
    study, view = page.study, page.view
    return page.controls([control for make in makers for control in make(study, view)])


def _link(page: Page, label: str, place: Place, description: str | None = None) -> str:
    href = address.of_place(page.visitor.settings.sample, place)
    return tag("a", html.escape(label), href=href, data_act=f"go {place}", title=description)


def _choices(page: Page) -> str:
    rows = page.study.has_rows
    columns = [_controls(page, makers) for makers in choices.groups(page.study)]
    columns[0] += _link(page, _("See the table and all its columns"), outline.DATA)
    title = _("Features, logarithms and rows") if rows else _("Features and signs")
    more = tag("summary", html.escape(title)) + box(
        "panel", "".join(box("settings", column) for column in columns)
    )
    files = download.save(page.visitor)
    files += download.files(page.visitor, {workbook.NAME: N_("Excel workbook")})
    files += _link(page, _("Report and other files"), outline.TAKE_HOME)
    return box(
        "top", tag("details", more) + _controls(page, [controls.scaling]) + box("tools", files)
    )


def _section(page: Page, section: Section) -> str:
    card, sheets, file_name = section.show(page.study, page.view)
    tools = "".join(
        button(
            label,
            None,
            "small",
            data_save=f"{file_name}.{label.lower()}",
            aria_label=_("Save “{figure}” as {format}", figure=card.question, format=label),
        )
        for label in ("SVG", "PNG")
        if file_name
    )
    scene = Place(*section.explained.split("/"))
    tools += _link(page, _("Explain this"), scene, outline.label(scene))
    tables = box("tables", "".join(_table(sheet.table) for sheet in sheets))
    drawn = card_html(card, Showing(), page.gallery, _controls(page, section.controls), tables)
    kind = "result" if sheets or section.controls else "result alone"
    return tag("div", box("tools", tools) + drawn, id=f"result-{section.name}", kind=kind)


def _table(table: Table) -> str:
    copies = button(
        _("Copy for Word"),
        None,
        "small",
        data_text=pasting.tabbed(table),
        data_html=pasting.for_word(table),
    ) + button(_("Copy as LaTeX"), None, "small", data_text=latex.table(table))
    return tag("div", render([table]) + box("copies", copies))


def _methods(page: Page) -> str:
    paragraph = results.methods(page.study, page.view)
    tools = button(_("Copy the text"), None, "small", data_text=plain(paragraph)) + button(
        _("Copy as LaTeX"), None, "small", data_text=latex.escaped(paragraph)
    )
    text = question_html(_("Methods")) + tag("p", html.escape(plain(paragraph)))
    return tag("div", box("tools", tools) + text, id="result-methods", kind="result")
