"""One run of the app: find the page, update the visitor, draw what surrounds every page."""

from copy import copy
from functools import cache, partial
from pathlib import Path

import streamlit as st

from .. import static
from ..lesson import outline
from ..visit import intake, walking
from ..visit.tabs import Tab
from ..visit.visitor import Visitor
from . import bar, classroom, data_panel, link, navigation, refusal, state
from .masthead import masthead

ROOT = Path(__file__).resolve().parents[2]


@cache
def _pages() -> dict[str, st.Page]:
    """Made once, as each looks its script up on the disk."""
    return {
        key: st.Page(ROOT / chapter.script, title=chapter.title, default=key == "raw_data")
        for key, chapter in outline.CHAPTERS.items()
    }


def _find_page() -> tuple[str, dict[str, st.Page]]:
    """The page that the browser asked for, and all the pages."""
    pages = {key: copy(page) for key, page in _pages().items()}  # a run marks its page
    current = st.navigation(list(pages.values()), position="hidden")
    return next(key for key, page in pages.items() if page is current), pages


def run() -> None:
    tab = state.tab()
    with tab.lock:
        tab.touch()
        _run(tab, tab.visitor)


def _run(tab: Tab, visitor: Visitor) -> None:
    st.set_page_config(layout="wide", page_icon=None, initial_sidebar_state=250)
    current, pages = _find_page()
    query = st.query_params.to_dict()
    navigated = state.navigated()
    if not classroom.arrive(visitor, query) and navigated:
        visitor.arrive(current, query)
    if visitor.page == current:
        intake.read_waiting(tab)
    address = visitor.settle()
    if visitor.page != current:
        st.switch_page(pages[visitor.page], query_params=dict(address))
    if address != query:
        st.query_params.from_dict(address)
    if walking.enter_lecture(visitor):
        st.rerun()

    room = classroom.take_part(visitor)
    link_up = partial(link.draw, visitor, bar.markup(visitor), room)
    try:
        _draw(visitor, pages[current])
    except Exception:
        link_up()  # so that a page that fails can still be left
        raise
    link_up()
    tab.keep_only_drawn()


def _draw(visitor: Visitor, page: st.Page) -> None:
    st.html(masthead(visitor))
    refusal.draw(visitor)
    if visitor.settings.present:
        st.html(f"<style>{static.text('presenting.css')}</style>")
    else:
        with st.sidebar:
            data_panel.draw(visitor)
            st.html(navigation.markup(visitor))
    page.run()
