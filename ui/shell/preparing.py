"""A scene's slow work: with a progress bar on a large table, and ahead of time on a small one."""

import time
import weakref
from dataclasses import replace
from threading import Timer

import streamlit as st

from ..lesson import outline
from ..lesson.scene import Scene
from ..model.study import Study
from ..model.view import View
from ..writing.language import _, current, speaking

PATIENCE = 0.5
"""Seconds of work before a progress bar appears."""
DRAWING = 0.15
"""Seconds that are left to the browser, which may be on this same computer."""
QUICK_CELLS = 20_000


def now(scene: Scene, study: Study) -> None:
    bar, start = None, time.monotonic()

    def report(share: float) -> None:
        nonlocal bar
        if time.monotonic() - start > PATIENCE:
            bar = bar or st.container(key="progress").empty()
            bar.progress(share, _("This takes a moment on a table of this size."))

    if scene.prepare:
        scene.prepare(study, report)
    if bar:
        bar.empty()


def ahead(place: outline.Place, study: Study, view: View) -> None:
    """Make the next scene's card while the visitor reads this one."""
    following = outline.neighbour(place, 1, study)
    if not following or study.origin.source.numbers.size > QUICK_CELLS:
        return
    alive = weakref.ref(study)  # the visitor may remove their file in the meantime
    arriving = replace(view, here=(), ringed=None)

    @speaking(current().code)
    def make() -> None:
        if kept := alive():
            outline.card(following, kept, arriving)

    Timer(DRAWING, make).start()
