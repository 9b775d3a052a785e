"""The controls that overrule the reader. Each hands `amend` keywords of `datasets.load`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import streamlit as st

import datasets

from ..visit.uploads import Upload
from . import long_lists, state

Amend = Callable[[Mapping[str, Any]], None]
SEPARATORS = {",": "comma", ";": "semicolon", "\t": "tab", "|": "bar", " ": "spaces"}
DECIMALS = {".": "point, as in 1.5", ",": "comma, as in 1,5"}
READING = ("sheet", "separator", "decimal", "header_row", "encoding", "transpose")
MOST_CHIPS = 40
GUESS = "guess"


def features(
    source: datasets.Source, chosen: Sequence[str] | None, amend: Amend, prefix: str = ""
) -> None:
    current = set(source.default_features if chosen is None else chosen)

    def choose(names: set[str]) -> None:
        ordered = [name for name in source.numeric if name in names]
        amend({"features": None if ordered == source.default_features else ordered})

    every = set(source.numeric)
    if len(current) <= MOST_CHIPS or len(current) < len(every - current):
        kept = [name for name in source.numeric if name in current]
        bound = state.bind(f"{prefix}features", kept, lambda names: choose(set(names)))
        offer = long_lists.column_options(source.numeric, kept)
        st.multiselect("Features", wrap=True, **offer, **bound)
    else:  # hundreds of chips would bury the page
        others = [name for name in source.numeric if name not in current]
        bound = state.bind(f"{prefix}left-out", others, lambda names: choose(every - set(names)))
        offer = long_lists.column_options(source.numeric, others)
        st.multiselect("Features: all but these", wrap=True, **offer, **bound)
        clear = state.callback(f"{prefix}clear", lambda: choose(set()))
        st.button("Clear all, and pick a few", key=f"{prefix}clear", on_click=clear)


def fill(current: bool, amend: Amend, prefix: str = "") -> None:
    bound = state.bind(f"{prefix}fill", current, lambda wanted: amend({"fill_gaps": wanted}))
    st.checkbox("Fill gaps with the column's mean", **bound)


def reading(
    upload: Upload, amend: Amend, options: Sequence[str] = READING, prefix: str = ""
) -> None:
    """Those of `options` that apply to this kind of file."""
    used = upload.source.reading if upload.source else None
    sheets = used.sheets if used else upload.sheets

    def bound(option: str, unset: Any) -> dict[str, Any]:
        def overrule(value: Any) -> None:
            amend({option: None if value == unset else value})

        return state.bind(prefix + option, upload.options.get(option, unset), overrule)

    def choice(label: str, option: str, names: Mapping[str, str]) -> None:
        found = None if option in upload.options else names.get(getattr(used, option, ""))
        shown = {GUESS: f"automatic: {found}" if found else "automatic", **names}
        st.selectbox(label, list(shown), format_func=shown.__getitem__, **bound(option, GUESS))

    with st.container(horizontal=True, vertical_alignment="bottom", key=f"{prefix}reading"):
        if "sheet" in options and sheets:
            choice("Sheet", "sheet", {sheet: sheet for sheet in sheets})
        if "separator" in options and not sheets:
            choice("Separator", "separator", SEPARATORS)
        if "decimal" in options:
            choice("Decimal mark", "decimal", DECIMALS)
        if "header_row" in options:
            st.number_input(
                "Header row (0 for none)",
                min_value=0,
                max_value=1_000_000,
                value=None,
                placeholder=f"automatic: {used.header_row}" if used else "automatic",
                **bound("header_row", None),
            )
        if "encoding" in options and not sheets:
            choice("Encoding, if letters look wrong", "encoding", datasets.ENCODINGS)
        if "transpose" in options:
            st.checkbox("Swap rows and columns", **bound("transpose", False))
