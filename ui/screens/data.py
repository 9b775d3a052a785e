"""The lesson's first table, with each column's part, the receipt, and every way to change them."""

from dataclasses import replace

from ..lesson.controls import Choose, setting
from ..lesson.standardization import changes
from ..model.settings import NO_COLOUR
from ..shell.page import Page
from ..shell.table import screen, subject
from ..writing.blocks import render
from ..writing.language import _


def show(page: Page) -> None:
    card, study = page.visitor.card, page.study
    if page.presenting or card is None:
        page.show()
        return
    shown, origin = subject.in_use(page.visitor), study.origin
    page.ask(card.question)
    page.add(render([origin.reason and _(origin.reason)]))
    rows, view = study.data.rows, page.view
    page.add(
        screen.table(
            shown, first_row=int(rows[view.row] if view.chosen_row is not None else rows.min())
        )
    )
    differences = [changes.table(study, view.row)] if study.choices.changes else []
    page.show(replace(card, question="", pictures=[], more=[*card.more, *differences]))
    colours = {NO_COLOUR: _("no colours")} | {
        name: origin.word(name) for name in study.data.source.labels
    }
    current = study.choices.colour or NO_COLOUR
    colour = Choose("colour", _("Colour by"), colours, current, setting("colour"))
    credit = origin.credit and _("Source: {credit}", credit=_(origin.credit))
    page.add(screen.receipt(shown, shown.control(colour) if len(colours) > 1 else "", credit))
