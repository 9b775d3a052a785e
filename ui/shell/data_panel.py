"""The one place to choose the data: a sample, a file or a pasted table."""

import streamlit as st

from datasets import MAX_BYTES

from ..lesson import outline
from ..model import origins
from ..model.settings import DRAWN, UPLOAD
from ..visit import sharing
from ..visit.visitor import Visitor
from . import buttons, lists

PRIVATE_TITLES = {UPLOAD: "Your file: {}", DRAWN: "{}"}
LOOPBACK = ("//localhost", "//127.0.0.1", "//[::1]")
# `files.js` sends the file, or the pasted text, to our own route.
CHOOSERS = (
    '<div class="choosers"><label class="plain">Upload'
    f'<input type="file" aria-label="Upload a table" data-largest="{MAX_BYTES}"></label>'
    '<button class="plain" data-paste>Paste</button></div>'
)


def draw(visitor: Visitor) -> None:
    def choose(sample: str) -> None:
        visitor.change(sample=sample)

    st.html(lists.markup("Data", "sample", _titles(visitor), visitor.settings.sample, choose))
    # Apart, so that the list's changes leave alone the input whose file dialog may be open.
    st.html(f'{CHOOSERS}<p class="whereabouts">{_whereabouts(visitor)}</p>')


def _titles(visitor: Visitor) -> dict[str, str]:
    return origins.public_titles() | {
        sample: PRIVATE_TITLES[sample].format(origin.title)
        for sample, origin in visitor.private.items()
    }


def _whereabouts(visitor: Visitor) -> str:
    if visitor.upload:
        check = buttons.markup("Check or remove it", lambda: _check(visitor), kind="link")
        return f"Only this tab sees your file. {check}"
    if not sharing.address() and any(host in (st.context.url or "") for host in LOOPBACK):
        return "Your table stays on this computer."
    return "Your table goes to this site's server. Only you see it, and it is never saved."


def _check(visitor: Visitor) -> None:
    visitor.change(sample=UPLOAD)
    visitor.go(outline.DATA)
