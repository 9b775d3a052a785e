"""The lectures that come with the app, and the one that a teacher puts together."""

from functools import partial
from urllib.parse import urljoin

import streamlit as st

from ..lesson import outline
from ..markup.tags import box, tag
from ..model import on_offer
from ..model.settings import DETAILS
from ..shell import buttons
from ..shell.page import Page
from ..visit import lectures, sharing, staging
from ..visit.lectures import LECTURES, Stop
from ..visit.visitor import Visitor
from ..writing.blocks import Heading, Table, render
from ..writing.language import _, ngettext
from ..writing.numerals import count
from ..writing.text import name, sentences, to_html


def show(page: Page) -> None:
    page.ask(_("How do I give this as a lecture?"))
    page.add(box("halves", box("ready", _ready(page.visitor)) + box("own", _own(page.visitor))))


def _ready(visitor: Visitor) -> str:
    how = _(
        "A lecture needs only a clicker, or the arrow keys. Forward reveals or plays the next part "
        "of a scene before it moves on, and Back undoes that. Switch off [[Present]] to leave."
    )
    markup = render([Heading(_("Ready to give")), how])
    for key, lecture in LECTURES.items():
        give = partial(_give, visitor, key)
        rows = [
            [f"{count(stop.minute)}. {_(stop.title)}", _(stop.advice)] for stop in lecture.stops
        ]
        plan = Table(
            _("Each scene starts at the minute shown."), [_("scene"), _("what to do")], rows
        )
        summary = tag("summary", ngettext("Its {count} scene", "Its {count} scenes", len(rows)))
        markup += buttons.named(f"give-{key}", _(lecture.title), give, "primary")
        markup += tag("details", summary + render([plan]), kind="plan")
    return markup


def _own(visitor: Visitor) -> str:
    make = _(
        "Open any scene on any data, set it up, and press [[Add to my lecture]] at the foot of the "
        "page. If you choose [[Formula]] or [[Arithmetic]] first, the slide will show that."
    )
    markup = render([Heading(_("Your own lecture")), make]) + _draft(visitor)
    if sharing.address():
        return markup
    share = _(
        "Start the app with the command **pca-steps --share**, and students can join on their "
        "phones. They answer each question and guess the best line, and you show the results when "
        "you choose."
    )
    return markup + render([Heading(_("With a class")), share])


def _draft(visitor: Visitor) -> str:
    links = visitor.work.lecture
    if not links:
        return ""
    stops, items = [Stop(link) for link in links], ""
    for at, stop in enumerate(stops):
        up = partial(_move_up, links, at) if at else None
        items += tag(
            "li",
            tag("span", to_html(_described(stop)))
            + buttons.named(f"up-{at}", _("Move up"), up, "small")
            + buttons.named(f"remove-{at}", _("Remove"), partial(_remove, links, at), "small"),
        )
    packed, keep = lectures.packed(links), _("Keep this link, and the lecture is yours for good.")
    if any(stop.needs_file for stop in stops):
        again = _(
            "The link holds none of your data. When you give this lecture on another day, the "
            "first slide that needs your file will ask for it."
        )
        keep = sentences(keep, again)
    return (
        tag("ol", items, kind="stops")
        + buttons.named(
            "give-own", _("Give my lecture"), partial(_give, visitor, packed), "primary"
        )
        + render([keep])
        + buttons.copyable(urljoin(st.context.url or "", f"./?lecture={packed}&present=1"))
    )


def _described(stop: Stop) -> str:
    data = on_offer.titles().get(stop.query.get("sample", ""), _("your own data"))
    detail = DETAILS.get(stop.query.get("detail", ""))
    parts = [f"**{outline.label(stop.place)}**", name(data), _(detail) if detail else ""]
    return " · ".join(filter(None, parts))


def _move_up(links: list[str], position: int) -> None:
    links[position - 1 : position + 1] = links[position - 1 : position + 1][::-1]


def _remove(links: list[str], position: int) -> None:
    del links[position : position + 1]  # a double click may name one that has gone


def _give(visitor: Visitor, lecture: str) -> None:
    visitor.change(present=True)
    staging.start(visitor, lecture)
