"""A button for a file that is built when it is asked for, and only for the tab that asks."""

from collections.abc import Callable, Mapping
from functools import partial

import streamlit as st

from ..markup import tags
from ..model.study import Study
from ..model.view import View
from ..visit.saved import saving
from ..visit.visitor import Visitor
from ..writing.language import _
from . import state


def markup(
    label: str, file_name: str, build: Callable[[], bytes], kind: str = "", has_work: bool = False
) -> str:
    """`build` runs outside any run, after text that is still being typed has been applied.

    Once a file that `has_work` is downloaded, the tab may close without asking.
    """
    tab = state.tab()
    lost = bool(tab.visitor.lost)  # it would be of a sample that they never chose
    if not lost:
        tab.offers[file_name] = build
        tab.drawn.add(file_name)
    return tags.button(
        label, None, kind, data_download=file_name, data_has_work=has_work, disabled=lost
    )


def button(label: str, file_name: str, build: Callable[[], bytes], primary: bool = False) -> None:
    """`markup` among a form's widgets. The primary one is that with the visitor's own work."""
    st.html(markup(label, file_name, build, "wide primary" if primary else "wide", primary))


def files(visitor: Visitor, labels: Mapping[str, str]) -> str:
    """Buttons for some of `exports.files`, each with its label marked by `N_`."""
    return "".join(
        markup(_(label), name, partial(_build, name, visitor.study, visitor.view))
        for name, label in labels.items()
    )


def save(visitor: Visitor) -> str:
    """The button for the file that opens this analysis again."""
    name = saving.file_name(visitor.study)
    return markup(_("Save"), name, saving.builder(visitor), has_work=True)


def _build(name: str, study: Study, view: View) -> bytes:
    from ..exports import files  # the first screen does not wait for all that this imports

    return files.build(name, study, view)
