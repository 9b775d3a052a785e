"""Choosing the data: a sample, a file or a pasted table; its colours and its scaling."""

import streamlit as st

from . import display, file_options, state
from .model import origins, outline
from .model.settings import DRAWN, NO_COLOUR, UPLOAD
from .model.uploads import Upload
from .model.visitor import Visitor
from .serving import patches, sharing

PRIVATE_TITLES = {UPLOAD: "Your file: {}", DRAWN: "{}"}
LOOPBACK = ("//localhost", "//127.0.0.1", "//[::1]")


def draw(visitor: Visitor) -> None:
    if visitor.page not in outline.STEPS:
        return
    study = visitor.study
    titles = origins.public_titles() | {
        sample: PRIVATE_TITLES[sample].format(origin.title)
        for sample, origin in visitor.private.items()
    }
    with st.sidebar:
        current = state.setting("sample", visitor.settings.sample)
        st.selectbox("Data", list(titles), format_func=titles.__getitem__, **current)
        if study.origin.reason:
            display.prose([study.origin.reason], "caption")
        _upload(visitor)
        file_options.draw(visitor)
        if labels := study.data.source.labels:
            st.selectbox(
                "Colour by",
                [NO_COLOUR, *labels],
                format_func=lambda label: label or "(nothing)",
                **state.setting("colour", study.recipe.colour or NO_COLOUR),
            )
        st.toggle("Standardize", **state.setting("scale", study.result.scale))
        _paste(visitor)


def _upload(visitor: Visitor) -> None:
    # A new key empties the control, so it never names a file while a sample is on show.
    key = f"file-{visitor.uploads}"

    def take() -> None:
        if file := state.value(key):
            _receive(visitor, file.name, file.getvalue())
            patches.release(file)

    here = not sharing.address() and any(host in (st.context.url or "") for host in LOOPBACK)
    where = "stays on this computer" if here else "goes to the computer that serves this page"
    st.file_uploader(
        f"Or upload a table. It {where}, in memory, for you alone.", key=key, on_change=take
    )


def _paste(visitor: Visitor) -> None:
    key = f"pasted-{visitor.uploads}"
    fold = st.expander("Paste a table", key="paste", on_change="rerun")
    if fold.open:
        with fold, st.form("paste-form", border=False):
            st.text_area("Cells copied from a spreadsheet", key=key)
            st.form_submit_button(
                "Use this table",
                on_click=lambda: _receive(visitor, "Pasted table", state.value(key).encode()),
            )


def _receive(visitor: Visitor, name: str, content: bytes) -> None:
    visitor.attempt = Upload(name, content)
    visitor.uploads += 1
