"""For a teacher: questions to hand out as a link, and the lesson to hand out as a file."""

from dataclasses import replace
from urllib.parse import urlencode, urljoin, urlsplit

import streamlit as st

from ..exports.questions import LAB_QUESTIONS
from ..lesson import outline
from ..model.settings import GENERAL, PRIVATE_SAMPLES, Settings
from ..shell import buttons, display, state
from ..shell.page import Page
from ..visit import address, sharing
from ..writing.text import counted, name
from . import downloads

HANDED_ON = ("ask", "tool", "threshold")
"""Of the settings that belong to no data set, those that bear on a student's report."""


def show(page: Page) -> None:
    page.ask("How do I hand this out?")
    asking, handing = st.columns([3, 2], gap="large")
    with asking:
        _questions(page)
        _link(page)
    with handing:
        downloads.lesson(page)


def _questions(page: Page) -> None:
    visitor = page.visitor
    ask = visitor.settings.ask
    display.prose(
        [
            "**Your questions.** Students get a box for each answer under “Take it home”, and "
            "their report prints the questions and answers first."
        ]
    )
    st.text_area(
        "One question on each line",
        height=200,
        max_chars=address.LONGEST_QUESTIONS,
        **state.bind(
            "ask", "\n".join(ask), lambda text: visitor.change(ask=address.questions(text))
        ),
    )
    st.button(
        "Add six questions that suit any data",
        disabled=_with_the_six(ask) == ask,
        on_click=_add_the_six,
    )


def _with_the_six(ask: tuple[str, ...]) -> tuple[str, ...]:
    """The teacher's own questions stay, also where there is no room for more."""
    try:
        return address.questions("\n".join([*ask, *(q for q in LAB_QUESTIONS if q not in ask)]))
    except ValueError:
        return ask


def _add_the_six() -> None:
    visitor = state.visitor()
    visitor.change(ask=_with_the_six(visitor.settings.ask))


def _link(page: Page) -> None:
    settings = page.visitor.settings
    fresh = Settings(settings.sample, scene=outline.START.scene)
    reset = {field: getattr(fresh, field) for field in GENERAL if field not in HANDED_ON}
    query = address.write(replace(settings, **reset))
    data = name(page.study.origin.title)
    if settings.sample in PRIVATE_SAMPLES:
        query = {field: query[field] for field in ("scene", *HANDED_ON) if field in query}
        data = "the first sample, because your own data never travels in a link"
    asked = f" It carries {counted(len(settings.ask), 'question')}." if settings.ask else ""
    display.prose([f"**The link to hand out** opens on {data}.{asked}"])
    home = urljoin(sharing.address() or st.context.url or "/", "./")
    st.html(buttons.copyable(f"{home}?{urlencode(query)}"))
    if urlsplit(home).hostname in ("localhost", "127.0.0.1", "::1"):
        note = (
            "This address works on this computer only. For a class, start pca-steps with --share."
        )
        display.prose([note], "caption")
