"""The report: a student's answers, the results and some checks, as one HTML file that prints."""

import html
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date

from pca_core import interpretation

from .. import assets
from ..lesson import results
from ..lesson.lab import aside, scaled_or_not
from ..markup.card_html import card_html
from ..markup.gallery import Gallery
from ..markup.showing import Showing
from ..markup.tags import box, tag
from ..model.study import Study
from ..model.view import View
from ..visit.work import Work
from ..writing.blocks import Block, Heading, Table, Verbatim, in_parts, render
from ..writing.language import _
from ..writing.reading import said
from ..writing.text import plain, shorten
from . import packing, questions, report_tables
from .document import document, typeface

MOST_BESIDE = 14
"""Rows of a table that stands beside its figure."""
MOST_SEARCHED = 20_000
"""Features. Among more, finding the most strongly correlated pair takes too long."""


def report(study: Study, view: View, work: Work, ask: tuple[str, ...] = ()) -> bytes:
    title, gallery = _("PCA of {data}", data=study.origin.title), Gallery()
    parts = [
        typeface(),
        *_heading(title, work.name.strip()),
        *_typed(work, ask),
        *_results(study, view, gallery),
        *_appendix(study, view, bool(questions.to_answer(ask, work))),
        packing.scripts(gallery, "report.js"),
    ]
    return document(title, parts, *assets.CARD_STYLES, "files/document.css")


def _heading(title: str, student: str) -> Iterator[str]:
    footer = _in_css(shorten(student or title, 70))
    # The browser fills in the numbers, so the sentence is cut at their places.
    pieces = re.split(r"\{(pages?)\}", _("Page {page} of {pages}"))
    pieces[::2] = map(_in_css, pieces[::2])
    pieces[1::2] = [f"counter({counter})" for counter in pieces[1::2]]
    yield (
        f"<style>@page {{ @bottom-left {{ content: {footer}; }} "
        f"@bottom-right {{ content: {' '.join(pieces)}; }} }}</style>"
    )
    yield tag("button", html.escape(_("Print, or save as PDF")), kind="print", disabled=True)
    yield f"<h1>{html.escape(title)}</h1>"
    name = html.escape(_("Name: {name}")).format(name=tag("b", html.escape(student) or "_" * 40))
    yield tag("p", tag("span", name) + tag("time", date.today().isoformat()), kind="byline")


def _in_css(text: str) -> str:
    """Written as code points, a text cannot end the string or the style sheet that it stands in."""
    return '"' + "".join(f"\\{ord(letter):06x}" for letter in text) + '"'


def _section(title: str) -> str:
    return tag("h2", html.escape(title))


def _typed(work: Work, ask: tuple[str, ...]) -> Iterator[str]:
    def typed(text: str) -> str:
        return f'<p class="typed" dir="auto">{html.escape(text.strip())}</p>'

    if asked := questions.to_answer(ask, work):
        yield _section(_("Questions and answers"))
    for number, question in enumerate(asked, start=1):
        yield questions.as_html(number, question)
        yield typed(work.answers.get(question, ""))
    if work.notes.strip():
        yield _section(_("My notes")) + typed(work.notes)


def _results(study: Study, view: View, gallery: Gallery) -> Iterator[str]:
    yield _section(_("Methods"))
    yield box("prose", tag("p", html.escape(plain(results.methods(study, view)))))
    yield _section(_("Results"))
    for section in results.sections(study, view):
        shown = section.show(study, view)
        tables = [part for sheet in shown.tables for part in in_parts(sheet.table)]
        beside = tables if shown.card.pictures and _fit_beside(tables) else []
        card = replace(shown.card, after=[*shown.card.after, *beside])
        yield box("small" if beside else "large", card_html(card, Showing("paper"), gallery))
        yield _tables([] if beside else tables)


def _fit_beside(tables: list[Table]) -> bool:
    return all(len(table.header) <= 5 and len(table.rows) <= MOST_BESIDE for table in tables)


def _appendix(study: Study, view: View, asked: bool) -> Iterator[str]:
    """What a reader needs to check the results, and the evidence for `questions.for_any_data`."""
    source = [_("Source: {credit}", credit=_(study.origin.credit))] if study.origin.credit else []
    notes = [*source, *(said(note, word=study.origin.word) for note in study.data.notes)]
    yield _section(_("The data"))
    yield render([Verbatim(notes)])
    yield _tables([report_tables.features(study)] if study.has_rows else [])

    pair = (0, 1)
    yield _section(_("Checks")) + render([Heading(_("Correlations"))])
    if study.columns <= MOST_SEARCHED:
        pair = interpretation.strongest_pair(study.axes)
        yield render([report_tables.strongest_link(study, pair)])
    if asked and study.has_rows:
        yield render([report_tables.one_product(study, pair, view.row)])
    yield _tables([report_tables.matrix(study, pair)]) + render([report_tables.adequacy(study)])

    scaling = scaled_or_not.comparison(study)
    if not study.given_as_correlations:
        yield render([Heading(_("With and without scaling")), scaling.finding])
        yield _tables(scaling.more)
    yield render([Heading(_("The number of components")), report_tables.rules(study, view)])
    if not study.has_rows:
        return
    yield render([Heading(_("Rows that stand out"))])
    yield _tables([report_tables.ends(study, view.k), report_tables.worst_rows(study, view.k)])
    if len(study.data.aside) and (card := aside.SCENE.card):
        effect = card(study, view)
        yield render([Heading(_("The rows that are set aside")), effect.finding])
        yield _tables(block for block in effect.more if isinstance(block, Table))


def _tables(tables: Iterable[Block]) -> str:
    """Side by side where they fit."""
    return box("tables", "".join(render([table]) for table in tables))
