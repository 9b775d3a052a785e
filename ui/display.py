"""Putting text, figures and scenes on the page.

All text goes out as HTML that we escape ourselves. Streamlit's Markdown would interpret users'
names, and even fetch images for them.
"""

import html
import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any

import streamlit as st

from . import assets, blocks, outline, state
from .scenes.marks import Scene
from .settings import TOOLS
from .text import shorten
from .visitor import Visitor

MOST_OPTIONS = 500


def column_options(every: Sequence[str], first: Iterable[str]) -> dict[str, Any]:
    """Arguments for a widget that offers columns.

    A browser takes seconds over thousands of options, so a long list is cut to `first` and the
    opening columns. The rest are typed by name.
    """
    if len(every) <= MOST_OPTIONS:
        return {"options": every}
    return {
        "options": list(dict.fromkeys([*first, *every[: MOST_OPTIONS // 2]])),
        "accept_new_options": True,
        "help": f"Some of {len(every):,} columns are listed. Type the full name of any other.",
    }


def prose(content: Iterable[blocks.Block], kind: str = "") -> None:
    spoken = ' role="status"' if kind.startswith("verdict") else ""
    st.html(f'<div class="{kind}"{spoken}>{blocks.render(content)}</div>')


def masthead(visitor: Visitor) -> str:
    """The page's title, which data it shows, and anything that went wrong."""
    study, settings = visitor.study, visitor.settings
    status = [shorten(study.origin.title, 40), study.summary]
    if visitor.page != "raw_data":
        status.append(study.prepared)
    if settings.tool != "prcomp":
        status.append(f"as in {TOOLS[settings.tool].title}")
    shown = " · ".join(status) if visitor.page in outline.STEPS else ""
    alerts = [visitor.refusal] if visitor.refusal else []
    if visitor.attempt:
        alerts.append(
            f"{shorten(visitor.attempt.name, 60)} was not loaded. {visitor.attempt.error}"
        )
    return (
        f'<header class="masthead"><h1>{outline.CHAPTERS[visitor.page].title}</h1>'
        f'<p class="status">{html.escape(shown)}</p></header>'
        + "".join(f'<p class="notice" role="status">{html.escape(n)}</p>' for n in visitor.notices)
        + "".join(f'<p class="notice bad" role="alert">{html.escape(a)}</p>' for a in alerts)
    )


@cache
def style(presenting: bool) -> str:
    sheets = ["prose.css", "page.css", *["presenting.css"] * presenting]
    # Short and on one line, since `st.html` works through its text line by line at every run.
    rules = re.sub(r"/\*.*?\*/", "", "".join(map(assets.text, sheets)), flags=re.DOTALL)
    return f"<style>{' '.join(rules.split())}</style>"


def scene(picture: Scene, alternative: str, on_move: Callable[[Any], None] | None = None) -> None:
    def move() -> None:
        report = state.value("canvas").get("move")
        if on_move and report:
            on_move(report)

    js, css = assets.text("scenes/canvas.js"), assets.text("scenes/canvas.css")
    canvas = st.components.v2.component("canvas", js=js, css=css)
    data = {"scene": picture.json, "alternative": alternative}
    canvas(key="canvas", data=data, on_move_change=move)
