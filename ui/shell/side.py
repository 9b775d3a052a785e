"""The side of every page: the one place to choose the data, and the outline."""

import html
from functools import partial

import streamlit as st

from ..lesson import outline
from ..markup import frame_html
from ..markup.tags import box, button, state, tag
from ..model import on_offer
from ..model.settings import UPLOAD
from ..visit import address, following, sharing
from ..visit.visitor import Visitor
from ..writing import catalogues
from ..writing.language import _
from . import buttons

LOOPBACK = ("//localhost", "//127.0.0.1", "//[::1]")


def markup(visitor: Visitor) -> str:
    sample = visitor.settings.sample
    options = "".join(
        tag("option", html.escape(title), value=key, selected=key == sample)
        for key, title in _titles(visitor).items()
    )
    choosers = button(_("Upload"), None, data_upload=True) + button(
        _("Paste"), None, data_paste=True
    )
    return frame_html.side(
        tag("select", options, data_field="sample", aria_label=_("Data"))
        + box("choosers", choosers)
        + tag("p", _whereabouts(visitor), kind="whereabouts")
        # No scene is shown until the visitor has said whether this is their table.
        + ("" if visitor.attempt and visitor.attempt.asking else _outline(visitor))
        + _languages(visitor)
    )


def _languages(visitor: Visitor) -> str:
    """All in view, since whoever needs this cannot read a label."""
    offered = catalogues.offered()
    switches = "".join(
        button(
            name, f"lang {code}", "link", lang=code, aria_pressed=state(code == visitor.language)
        )
        for code, name in offered.items()
    )
    group = tag("div", switches, kind="languages", role="group", aria_label=_("Language"))
    return group if len(offered) > 1 else ""


def _outline(visitor: Visitor) -> str:
    if following.is_voting(visitor):
        return tag("p", _("The outline comes back when the class has voted."), kind="whereabouts")
    places, links = (
        outline.places(visitor.study),
        partial(address.of_place, visitor.settings.sample, lang=visitor.settings.lang),
    )
    return frame_html.outline_html(places, visitor.place, visitor.work.seen, links, visitor.study)


def _titles(visitor: Visitor) -> dict[str, str]:
    return on_offer.titles() | {
        sample: _("Your file: {name}", name=origin.title) if sample == UPLOAD else origin.title
        for sample, origin in visitor.private.items()
    }


def _whereabouts(visitor: Visitor) -> str:
    if visitor.upload:
        check = buttons.named("check", _("Check or remove it"), partial(_check, visitor), "link")
        return f"{_('Only this tab sees your file.')} {check}"
    if not sharing.address() and any(host in (st.context.url or "") for host in LOOPBACK):
        return _("Your table stays on this computer.")
    return _("Your table goes to this site's server. Only you see it, and it is never saved.")


def _check(visitor: Visitor) -> None:
    visitor.change(sample=UPLOAD)
    visitor.go(outline.DATA)
