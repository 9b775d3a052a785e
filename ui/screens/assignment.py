"""For a teacher: questions to hand out as a link, and the lesson to hand out as a file."""

from dataclasses import replace
from urllib.parse import urlencode, urljoin, urlsplit

import streamlit as st

from ..exports import disclosure, one_file, questions, tables
from ..lesson import outline
from ..markup.tags import box
from ..model.settings import GENERAL, PRIVATE_SAMPLES, Settings
from ..shell import buttons, display, download, state
from ..shell.page import Page
from ..visit import address, sharing
from ..writing.language import _, ngettext
from ..writing.text import name, sentences
from .downloads import CODE_LAB, PROGRAMS

HANDED_ON = ("ask", "tool", "threshold")
"""Of the settings that belong to no data set, those that bear on a student's report."""


def show(page: Page) -> None:
    page.ask(_("How do I hand this out?"))
    asking, handing = st.columns([3, 2], gap="large")
    with asking:
        _questions(page)
        _link(page)
        if page.study.has_rows:
            _code_lab(page)
    with handing:
        _lesson(page)


def _questions(page: Page) -> None:
    visitor = page.visitor
    ask = visitor.settings.ask
    about = _(
        "**Your questions.** Students get a box for each answer under “Take it home”, and their "
        "report prints the questions and answers first."
    )
    display.prose([about])
    st.text_area(
        _("One question on each line"),
        height=200,
        max_chars=address.LONGEST_QUESTIONS,
        **state.bind(
            "ask", "\n".join(ask), lambda text: visitor.change(ask=address.questions(text))
        ),
    )
    add = _add_the_six if _with_the_six(ask) != ask else None
    st.html(buttons.named("add-questions", _("Add six questions that suit any data"), add))


def _with_the_six(ask: tuple[str, ...]) -> tuple[str, ...]:
    """The teacher's own questions stay, also where there is no room for more."""
    missing = [question for question in questions.for_any_data() if question not in ask]
    try:
        return address.questions("\n".join([*ask, *missing]))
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
    if settings.sample in PRIVATE_SAMPLES:
        query = {field: query[field] for field in ("scene", *HANDED_ON) if field in query}
        opens = _(
            "**The link to hand out** opens on the first sample, because your own data never "
            "travels in a link."
        )
    else:
        opens = _("**The link to hand out** opens on {data}.", data=name(page.study.origin.title))
    carries = ngettext(
        "It carries {count} question.", "It carries {count} questions.", len(settings.ask)
    )
    display.prose([sentences(opens, carries if settings.ask else "")])
    home = urljoin(sharing.address() or st.context.url or "/", "./")
    st.html(buttons.copyable(f"{home}?{urlencode(query)}"))
    if urlsplit(home).hostname in ("localhost", "127.0.0.1", "::1"):
        note = _(
            "This address works on this computer only. For a class, start pca-steps with --share."
        )
        display.prose([note], "caption")


def _lesson(page: Page) -> None:
    """The one-file lesson, under what it will give away."""
    study, view, names = page.study, page.view, False
    about = _(
        "**The whole lesson as one file**, on {data} with the settings that you have now. It opens "
        "offline, and you can post it on any course page.",
        data=name(study.origin.title),
    )
    display.prose([about])
    if not study.origin.credit:
        # The tick is for this table alone. The next one starts without it.
        key = f"names-{id(study.origin)}"
        names = st.checkbox(_("Show the names of rows and groups"), key=key)
        display.prose(disclosure.forecast(study, names), "disclosure")
    download.button(
        _("Download the lesson"), "lesson.html", lambda: one_file.lesson(study, view, names).content
    )


def _code_lab(page: Page) -> None:
    about = _(
        "**A lab in which students write the code.** They fill in the five steps, and a check "
        "names the usual mistakes. Hand it out with the cleaned data, or let them download it for "
        "their own table under “Take it home”. The scripts there are the solutions."
    )
    display.prose([about])
    labels = CODE_LAB | {tables.CLEANED_NAME: PROGRAMS[tables.CLEANED_NAME]}
    st.html(box("downloads", download.files(page.visitor, labels)))
    if not page.study.origin.credit:
        warning = _("The cleaned data holds every column of your table, names included.")
        display.prose([warning], "caption")
