"""Controls as the browser's own elements, and what each makes of the text that comes back."""

import html
from collections.abc import Mapping
from itertools import islice
from typing import Any
from urllib.parse import quote

from ..lesson.controls import (
    Button,
    Changes,
    Choose,
    Control,
    Number,
    Several,
    Slider,
    Switch,
    Typed,
)
from ..writing.digits import separators
from ..writing.language import _
from ..writing.numerals import number
from ..writing.text import labelled, shorten
from .tags import button, state, tag

LONGEST_UNSEARCHED, MOST_OFFERED = 40, 500
"""A longer list is searched by typing, and of a very long one only the start is suggested."""
DROP = "drop "


def control_html(control: Control) -> str:
    act = f"control:{control.key}"
    match control:
        case Button():
            return button(control.label, act, id=act)
        case Switch():
            checked = state(control.current)
            return button(control.label, act, "quiet", id=act, role="switch", aria_checked=checked)
        case Choose():
            field = _list(act, control.titles, control.current, control.placeholder)
        case Several():
            left = {
                key: title for key, title in control.titles.items() if key not in control.current
            }
            field = _list(act, left, None, control.placeholder)
        case Slider():
            field = _range(act, "range", control.low, control.high, control.current, control.step)
        case Number():
            span, clearable = (control.low, control.high), bool(control.cleared)
            field = _range(act, "number", *span, control.current, 1, data_clearable=clearable)
        case Typed():
            field = tag("input", data_field=act, value="", placeholder=control.placeholder)
    title = html.escape(control.label)
    if isinstance(control, Slider):
        # Not an <output>, which would take the label away from the slider.
        value = tag("span", number(control.current), kind="value", data_decimal=separators()[0])
        title = labelled(title, f"<b>{value}{control.unit}</b>")
    kind = f"field {type(control).__name__.lower()}"
    whole = tag("label", f"<span>{title}</span>{field}", id=act, kind=kind)
    return whole + (_chips(act, control) if isinstance(control, Several) else "")


def _range(
    act: str, kind: str, low: float, high: float, value: float | None, step: float, **more: bool
) -> str:
    return tag(
        "input", type=kind, data_field=act, min=low, max=high, step=step, value=value, **more
    )


def _list(act: str, titles: Mapping[Any, str], current: Any, placeholder: str) -> str:
    if len(titles) > LONGEST_UNSEARCHED:
        # The box starts empty, since a browser suggests only what matches the text in it.
        offered = "".join(tag("option", value=t) for t in islice(titles.values(), MOST_OFFERED))
        shown = titles.get(current, placeholder)
        field = tag("input", data_field=act, list=f"{act}:list", value="", placeholder=shown)
        return field + tag("datalist", offered, id=f"{act}:list")
    options = [
        tag("option", html.escape(title), value=_token(value), selected=value == current)
        for value, title in titles.items()
    ]
    if current not in titles:
        options.insert(0, tag("option", html.escape(placeholder), selected=True, disabled=True))
    return tag("select", "".join(options), data_field=act)


def _chips(act: str, control: Several) -> str:
    chips = "".join(
        button(
            shorten(title := control.titles.get(value, value), 30),
            f"{act} {DROP}{_token(value)}",
            "small chip",
            aria_label=_("Remove {name}", name=title),
        )
        for value in control.current
    )
    return tag("div", chips, kind="chips") if chips else ""


def _token(value: object) -> str:
    return "=" + quote(str(value))


def changes(control: Control, text: str) -> Changes:
    """Raises ValueError, with a sentence, for text that it cannot use."""
    match control:
        case Button():
            return control.changes
        case Switch():
            return control.apply(not control.current)
        case Choose():
            return control.apply(_chosen(control.titles, text))
        case Several():
            value = _chosen(control.titles, text.removeprefix(DROP))
            others = [other for other in control.current if other != value]
            return control.apply(others if text.startswith(DROP) else [*others, value])
        case Typed():
            return control.apply(text)
        case Number(cleared=cleared) if cleared and not text.strip():
            return cleared
        case Slider() | Number():
            within = min(control.high, max(control.low, float(text)))
            whole = isinstance(control, Number) or control.step == 1
            return control.apply(round(within) if whole else within)  # type: ignore[arg-type]


def _chosen(titles: Mapping[Any, str], text: str) -> Any:
    """What was picked from a list, or typed in full, or the only entry that has the text in it."""
    typed = text.strip().casefold()
    for fits in (
        lambda value: text in (_token(value), titles[value]),
        lambda value: typed in (titles[value].casefold(), str(value).casefold()),
        lambda value: typed in titles[value].casefold(),
    ):
        if len(found := list(filter(fits, titles))) == 1:
            return found[0]
    typed = shorten(text, 40)
    if found:
        raise ValueError(_("Several entries match “{typed}”. Type more of the name.", typed=typed))
    raise ValueError(_("Nothing in this list is called “{typed}”.", typed=typed))
