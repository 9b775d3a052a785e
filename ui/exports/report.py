"""The report: a student's answers, and then the evidence, as one HTML file that prints."""

import html
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from pca_core import interpretation

from .. import assets
from ..figures.base import Figure
from ..lesson import outline
from ..lesson.card import Card
from ..lesson.outline import STEPS, Place
from ..markup.card_html import card_html
from ..markup.gallery import Gallery
from ..markup.showing import Showing
from ..markup.tags import box, tag
from ..model.study import Study
from ..model.view import View
from ..visit.work import Work
from ..writing.blocks import Block, Heading, Table, Verbatim, render
from ..writing.language import _
from ..writing.reading import said
from ..writing.text import shorten
from . import packing, questions, report_tables
from .document import document, typeface

EXPLAINED_COMPONENTS = 3
MOST_LISTED = 30
"""Features. Of more, a table could list only a few, and would still fill a page."""
MOST_SEARCHED = 20_000
"""Features. Among more, finding the most strongly correlated pair takes too long."""


def report(study: Study, view: View, work: Work, ask: tuple[str, ...] = ()) -> bytes:
    title, gallery = _("PCA of {data}", data=study.origin.title), Gallery()
    parts = [
        typeface(),
        *_heading(title, work.name.strip()),
        *_typed(work, ask),
        *(
            _on_paper(part, study, gallery) if isinstance(part, Exhibit) else part
            for part in _contents(study, view)
        ),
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


class Exhibit(NamedTuple):
    """How much of a card goes on paper. The words that teach, or ask for a press, never do."""

    page: str
    scene: str
    view: View
    tables: int = 0
    """How many of its tables."""
    beside: str = ""
    """The field of the card that follows its finding."""
    large: bool = False


def _contents(study: Study, view: View) -> Iterator[str | Exhibit]:
    data, several = study.data, study.columns > 2
    view, listed = replace(view, ringed=None), int(study.columns <= MOST_LISTED)

    def step(page: str) -> str:
        return _section(_(STEPS[page].title))

    yield step("raw_data")
    yield f'<div class="choices">{render([report_tables.choices(study, view.k)])}</div>'
    source = [_("Source: {credit}", credit=_(study.origin.credit))] if study.origin.credit else []
    notes = [*source, *map(said, data.notes)]
    yield render([Heading(_("How the table was read")), Verbatim(notes)])
    yield Exhibit("raw_data", "spreads", view, tables=listed)

    yield step("standardization")
    if data.logged:
        yield Exhibit("standardization", "shapes", view)
    yield Exhibit("interpretation", "scaling", view)

    yield step("covariance")
    pair = view.pair
    if several and study.columns <= MOST_SEARCHED:
        pair = interpretation.strongest_pair(study.result)
        yield render([report_tables.strongest_link(study, pair)])
    yield _tables([report_tables.matrix(study, pair)])
    worked = replace(view, triple=pair, cell=pair, ringed=view.row)
    yield Exhibit("covariance", "rectangles", worked, beside="arithmetic")

    yield step("eigendecomposition")
    yield Exhibit("eigendecomposition", "axes", view)

    yield step("projection")
    yield Exhibit("projection", "scores", view, large=True)

    yield step("interpretation")
    yield Exhibit("interpretation", "how-many", view, tables=1)
    for component in sorted({*range(min(view.k, EXPLAINED_COMPONENTS)), view.component}):
        meant = replace(view, component=component)
        yield Exhibit("interpretation", "meaning", meant, listed * (not component), beside="after")
    yield Exhibit("interpretation", "biplot", view, tables=1, large=True)
    yield render([Heading(_("Which rows are fitted worst?"))])
    yield _tables([report_tables.worst_rows(study, view.k)])
    if several and study.rows > study.columns:
        yield Exhibit("interpretation", "worth", view)
    yield Exhibit("interpretation", "circle", view, tables=1)
    if several:
        yield Exhibit("interpretation", "contributions", view)
    if len(data.aside):
        yield Exhibit("interpretation", "aside", view, tables=2)


def _on_paper(exhibit: Exhibit, study: Study, gallery: Gallery) -> str:
    card = outline.card(Place(exhibit.page, exhibit.scene), study, exhibit.view)
    if card is None:
        return ""
    figures = [picture for picture in card.pictures if isinstance(picture, Figure)]
    beside: list[Block] = list(getattr(card, exhibit.beside, ()))
    tables = [replace(block, sorts=()) for block in card.more if isinstance(block, Table)]
    below = tables[: exhibit.tables]
    if len(figures) == 1 and not exhibit.large and below and _fits_beside(below[0]):
        beside.append(below.pop(0))
    kept = Card(
        card.question, figures, card.finding, caveat=card.caveat, after=beside, caption=card.caption
    )
    drawn = card_html(kept, Showing("paper"), gallery)
    return box("large" if exhibit.large else "small", drawn) + _tables(below)


def _fits_beside(table: Table) -> bool:
    return len(table.header) <= 4 and len(table.rows) <= MOST_LISTED


def _tables(tables: Iterable[Block]) -> str:
    """Side by side where they fit."""
    return f'<div class="tables">{"".join(render([table]) for table in tables)}</div>'
