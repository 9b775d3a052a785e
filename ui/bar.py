"""The bar at the foot of every page: Back and Next, the glossary, and presenting."""

import html

import streamlit as st

from . import assets, state
from .model import outline
from .model.visitor import Visitor
from .serving import sharing
from .writing import glossary


def draw(visitor: Visitor) -> None:
    presenting = visitor.settings.present
    with st.bottom.container(horizontal=True, vertical_alignment="center", key="bar"):
        _button(visitor, "Back", -1)
        with st.popover("Glossary", type="tertiary"):
            st.html(glossary.HTML)
        st.toggle("Present", **state.setting("present", presenting))
        if address := sharing.address():
            with st.popover("Join", type="tertiary"):
                st.html(
                    f'<div class="join"><img src="{html.escape(sharing.qr_svg(address))}" '
                    f'alt="A QR code of the address"><p>{html.escape(address)}</p></div>'
                )
        _button(visitor, "Next", 1)
        if presenting:
            st.components.v2.component("clicker", js=assets.text("clicker.js"))(key="clicker")


def _button(visitor: Visitor, name: str, steps: int) -> None:
    place = visitor.neighbour(steps)
    label = name
    if name == "Next" and place and place.page != visitor.page:
        label += f": {outline.CHAPTERS[place.page].title.split(' · ')[-1]}"
    st.button(
        label,
        key=name.lower(),
        type="primary" if steps > 0 else "secondary",
        disabled=place is None,
        on_click=visitor.walk,
        args=(steps,),
    )
