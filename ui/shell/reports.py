"""What the page reports: which tab it is, its address, and each thing that the visitor does.

The page numbers its reports and repeats them until they are acknowledged, so none is lost and none
counts twice, however quick the clicks or poor the network.
"""

from typing import Any
from urllib.parse import parse_qsl

import streamlit as st

from ..lesson import outline
from ..lesson.outline import Place
from ..model import on_offer
from ..model.settings import DETAILS
from ..visit import address, staging, tabs, walking
from ..visit.saved import resuming
from ..visit.tabs import Tab
from ..visit.visitor import Visitor
from ..writing import catalogues
from . import classroom, state, voting

OF_THE_FRAME = ("address", "drafts", "walk", "go", "sample", "lang")
"""Reports that still hold when an earlier one has led to another scene."""
EMBEDDING = ("embed", "embed_options")


def greet(said: dict[str, Any]) -> Tab | None:
    """The tab that this page belongs to. None if it has yet to say."""
    hello, load = said.get("hello"), str(said.get("load"))
    if not (isinstance(hello, dict) and tabs.SECRET.fullmatch(str(hello.get("secret")))):
        return state.joined()
    if tab := state.join(hello["secret"], load, hello.get("nonce")):
        with tab.lock:
            new, loaded, tab.greeting = not tab.load, tab.load != load, hello.get("nonce")
            tab.visitor.browser_language = _browser_language()
            tab.open(load, dict(hello.get("saved") or {}))
            if loaded:  # after a mere lost connection, the address may be one move behind
                page, query = _parsed(hello.get("address"))
                classroom.enter(tab.visitor, hello, address.is_the_door(page, query))
                tab.visitor.arrive(page, query)
                if new:
                    resuming.welcome(tab.visitor, address.is_the_door(page, query))
    return state.joined()


def _browser_language() -> str:
    accepted = st.context.headers.get("Accept-Language", "")
    return catalogues.preferred(f"{st.context.locale or ''},{accepted}")


def act(tab: Tab, said: dict[str, Any]) -> None:
    visitor = tab.visitor
    for number, name, value, place in (
        said.get("reports", ()) if said.get("load") == tab.load else ()
    ):
        if number > tab.heard:
            tab.heard = number
            with catalogues.speaking(visitor.language):
                visitor.settle()
                if name in OF_THE_FRAME or place == str(visitor.place):
                    _perform(tab, visitor, name, value)


def _perform(tab: Tab, visitor: Visitor, name: str, value: Any) -> None:
    """What every scene offers needs no action of the last run, which may have been let go."""
    match name:
        case "address":
            page, query = _parsed(value)
            query.pop("lang", None)  # Back does not undo a change of language
            visitor.arrive(page, query)
            staging.after_back(visitor)
        case "lang" if value in catalogues.offered():
            visitor.change(lang=value)
        case "drafts":
            tab.take_drafts(value)
        case "walk":
            walking.walk(visitor, 1 if int(value) > 0 else -1)
        case "go" if (place := Place(*value.split("/"))) in outline.places(visitor.study):
            visitor.go(place)
        case "sample" if value in on_offer.titles() or value in visitor.private:
            visitor.change(sample=value)
        case "detail" if value in DETAILS:
            visitor.change(detail=value)
        case "own-file":
            visitor.wants_results = True
        case "tell":
            visitor.told.add(visitor.place)
        case "untell":
            visitor.told.discard(visitor.place)
        case "pick":
            voting.pick(visitor, int(value))
        case "here":
            which, amount = value.split()
            visitor.change(here={which: float(amount)})
        case _ if action := tab.actions.get(name):
            action(value)


def _parsed(link: object) -> tuple[str, dict[str, str]]:
    path, _, query = str(link).partition("?")
    page = path.rstrip("/").rpartition("/")[2]
    pairs = parse_qsl(query, keep_blank_values=True)
    return (
        page if page in outline.CHAPTERS else outline.START.page,
        {name: value for name, value in pairs if name not in EMBEDDING},
    )
