"""The table as it was read, its receipt, and every way to overrule the reader."""

import html
from collections.abc import Mapping
from functools import partial
from typing import Any

import streamlit as st

from datasets import Note

from ..model import class_file
from ..model.settings import CLASS_FILE, NO_COLOUR, UPLOAD
from ..shell import buttons, display, file_options, long_lists, state
from ..shell.page import Page
from ..visit import tabs, uploads
from ..visit.uploads import Upload
from ..visit.visitor import Visitor
from ..writing.blocks import Heading, Verbatim


def show(page: Page) -> None:
    page.show()
    if page.presenting:
        return
    visitor, file = page.visitor, _file_on_show(page.visitor)
    amend = partial(_amend, visitor, file)
    receipt, options = st.container(key="receipt").columns(2, gap="large")
    with receipt:
        _receipt(page, amend, rereadable=file is not None)
    with options:
        display.prose([Heading("Choose what to analyse")])
        file_options.features(page.study.data.source, visitor.settings.features, amend)
        if visitor.refusal:  # the top of the page says so too, but is out of sight from here
            display.prose([Verbatim([visitor.refusal])], "notice bad")
        _colour(page)
        file_options.fill(visitor.settings.fill, amend)
        if file:
            display.prose([Heading("If the file was read wrongly")])
            file_options.reading(file, amend)
            if file.options:
                undo = partial(amend, dict.fromkeys(file.options))
                st.html(buttons.named("undo", "Undo my choices about this file", undo))


def _file_on_show(visitor: Visitor) -> Upload | None:
    """Reading the class file another way makes it an upload, which must not replace a real one."""
    source, offered = visitor.study.data.source, class_file.offered()
    content = offered.content if offered else None
    free = visitor.upload is None or visitor.upload.content is content
    if visitor.settings.sample == CLASS_FILE and content and free:
        return Upload(source.name, content, source=source)
    return visitor.upload if visitor.settings.sample == UPLOAD else None


def _amend(visitor: Visitor, file: Upload | None, keywords: Mapping[str, Any]) -> None:
    reading, choices = uploads.split(keywords)
    if reading and file:
        visitor.attempt = file.amended(keywords)
    else:
        visitor.change(**choices)


def _receipt(page: Page, amend: file_options.Amend, rereadable: bool) -> None:
    def item(number: int, note: Note) -> str:
        actions = "".join(
            buttons.named(
                f"note-{number}-{at}", action.label, partial(amend, action.options), "small"
            )
            for at, action in enumerate(note.actions)
            if rereadable or not uploads.split(action.options)[0]
        )
        return f"<li>{html.escape(note.text)} {actions}</li>"

    study = page.study
    credit = [Note(f"Source: {study.origin.credit}")] if study.origin.credit else []
    notes = [*credit, *study.data.receipt, Note(f"Analysed: {study.summary}.")]
    forget = buttons.named("forget", "Forget my data", state.tab().forget, "forget")
    st.html(
        '<div class="prose"><h3>Receipt: how the data was read</h3>'
        f'<ul class="verbatim receipt">{"".join(map(item, range(len(notes)), notes))}</ul>'
        "<h3>What is kept</h3><p>Your own file, notes and progress are kept for this tab alone, "
        f"so a reload loses nothing. A file is removed after {tabs.KEEP_HOURS:g} hours without "
        f"use. This button removes them all now.</p>{forget}</div>"
    )


def _colour(page: Page) -> None:
    labels = page.study.data.source.labels
    if labels:
        current = page.study.choices.colour or NO_COLOUR
        st.selectbox(
            "Colour by",
            format_func=lambda name: name or "no colours",
            **long_lists.column_options([NO_COLOUR, *labels], [current]),
            **state.setting("colour", current),
        )
