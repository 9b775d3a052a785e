"""One run of the app: update the visitor, run their page, and send what it has drawn."""

import secrets
from collections.abc import Mapping
from copy import copy
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

from ..lesson import outline
from ..visit import address, intake, staging
from ..visit.tabs import Tab
from ..visit.visitor import Visitor
from ..writing.language import speaking
from . import bar, classroom, component, lecturing, masthead, messages, reports, side, state
from .page import Page, drawing
from .table import screen

ROOT = Path(__file__).resolve().parents[2]


@cache
def _pages(language: str) -> dict[str, st.Page]:
    """Made once, as each looks its script up on the disk."""
    with speaking(language):
        return {
            key: st.Page(
                ROOT / chapter.script, title=outline.title(key), default=key == outline.START.page
            )
            for key, chapter in outline.CHAPTERS.items()
        }


def run() -> None:
    said, before = state.said(), state.joined()
    made = _pages(before.visitor.language if before else "en")
    pages = {key: copy(page) for key, page in made.items()}  # a run marks its page
    current = st.navigation(list(pages.values()), position="hidden")
    known = before and (before.greeting, before.heard)
    tab = reports.greet(said)
    if tab is None:
        component.mount(st.container(key="scene"), {"who": secrets.token_hex(4)})
        return
    with tab.lock:
        tab.touch()
        reports.act(tab, said)
        with speaking(tab.visitor.language):
            query = _update(tab)
        if pages[tab.visitor.page] is current:
            tab.query = query
            with speaking(tab.visitor.language):
                _draw(tab, current)
        elif known == (tab.greeting, tab.heard):
            # Streamlit hears of the browser's Back first, and the page then says where it is.
            component.mount(st.container(key="scene"), {"again": secrets.token_hex(4)})
        else:
            # The query stays for now, or the browser's history would get a second entry.
            st.switch_page(pages[tab.visitor.page], query_params=dict(tab.query))


def _update(tab: Tab) -> Mapping[str, str]:
    visitor = tab.visitor
    classroom.catch_up(visitor)
    intake.read_waiting(tab)
    query = visitor.settle()
    return visitor.settle() if staging.enter_lecture(visitor) else query


def _draw(tab: Tab, script: st.Page) -> None:
    visitor, top = tab.visitor, st.container(key="scene")
    room, page = classroom.take_part(visitor), Page(visitor)
    try:
        with drawing(page):
            if not (screen.draw_waiting(page) or lecturing.ask_for_file(page)):
                if outline.works(visitor.place, visitor.study):
                    script.run()
                else:
                    page.show()
        foot = page.foot or bar.markup(visitor)
    except Exception:
        component.mount(top, _data(tab, Page(visitor), room, ""))  # the outline still leads away
        raise
    component.mount(top, _data(tab, page, room, foot), page.gallery.texts)
    tab.keep_only_drawn()


def _data(tab: Tab, page: Page, room: dict[str, Any] | None, foot: str) -> dict[str, Any]:
    visitor = tab.visitor
    teaching = visitor.seat.role == "teacher"
    looks = {"presenting": page.presenting, "teaching": teaching, "split": page.split}
    return {
        "run": secrets.token_hex(4),
        "heard": tab.heard,
        "greeting": tab.greeting,
        "address": address.relative(visitor.page, tab.query),
        "language": visitor.language,
        "title": outline.title(visitor.page),
        "place": str(visitor.place),
        "stop": visitor.settings.stop,
        "looks": looks,
        "parts": {
            "side": "" if page.presenting else side.markup(visitor),
            "main": masthead.markup(visitor) + "".join(page.parts),
            "foot": foot,
            "aids": messages.markup(),
        },
        "listening": page.listening,
        "room": room,
        "saved": _saved(visitor),
    }


def _saved(visitor: Visitor) -> dict[str, Any]:
    work = visitor.work
    return {
        "work": work.saved(),
        "taught": classroom.taught_in(visitor),
        "following": visitor.seat.following,
        "upload": bool(
            visitor.upload or visitor.lost or (visitor.attempt and visitor.attempt.asking)
        ),
        "typed": any(text.strip() for text in (work.notes, *work.answers.values())),
    }
