"""A slide whose arithmetic is still being written shows "?" for each result that is yet to come."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
import orjson

from ..canvas.marks import Canvas
from ..figures.base import Figure
from ..lesson.card import Card, Picture
from ..writing import digits

OPERATION = re.compile(r"[×+/√]|\s−\s")
# Users' names stand between Unicode isolates, and the digits in a name or a tag are not numbers.
NOT_PROSE = "\u2068.*?\u2069|<[^>]*>"

Mask = Callable[[str], str]


class _Number(NamedTuple):
    value: float
    slack: float
    """How far rounding may have moved it."""

    def matches(self, other: "_Number") -> bool:
        return abs(self.value - other.value) <= 1.001 * max(self.slack, other.slack)


def hidden(card: Card, known: Sequence[str], unwritten: Sequence[str]) -> Card:
    """`known` is the text that the slide has written so far."""
    given = [number for text in known for number in _numbers(text)]
    results = [n for line in unwritten for n in _numbers(_result(line)) if n not in given]
    if not results:
        return card
    pattern = _pattern()

    def mask_one(found: re.Match[str]) -> str:
        text, (start, end) = found.string, found.span()
        operand = OPERATION.search(text[max(start - 3, 0) : start] + "." + text[end : end + 3])
        secret = found[1] and not operand and any(map(_read(found[1]).matches, results))
        return "?" if secret else found[0]

    def mask(text: str) -> str:
        return pattern.sub(mask_one, text)

    opening = card.opening and card.opening._replace(picture=_picture(card.opening.picture, mask))
    return replace(
        card,
        pictures=[_picture(picture, mask) for picture in card.pictures],
        opening=opening,
        caption=mask(card.caption),
        caveat=mask(card.caveat),
    )


def _result(line: str) -> str:
    """What a line arrives at: all in bold, and what follows its last "=" if that is not a sum."""
    last = line.rpartition("=")[2] if "=" in line else ""
    return " ".join([*line.split("**")[1::2], "" if OPERATION.search(last) else last])


def _pattern() -> re.Pattern[str]:
    decimal, thousands = map(re.escape, digits.separators())
    number = rf"−?\d+(?:{thousands}\d{{3}})*(?:{decimal}\d+)?(?:e−?\d+)?"
    # In Chinese, a number follows a character without a space. In French, one stands before %.
    return re.compile(rf"{NOT_PROSE}|(?<!\w)({number})(?:\xa0?%)?", re.ASCII)


def _numbers(text: str) -> list[_Number]:
    return [_read(found) for found in _pattern().findall(text) if found]


def _read(text: str) -> _Number:
    decimal, thousands = digits.separators()
    plain = text.replace(thousands, "").replace(decimal, ".").replace("−", "-")
    mantissa, _e, power = plain.partition("e")
    places = len(mantissa.partition(".")[2])
    return _Number(float(plain), 0.5 * 10.0 ** (int(power or 0) - places) if places else 0)


def _picture(picture: Picture, mask: Mask) -> Picture:
    if isinstance(picture, Canvas):
        drawing = orjson.loads(picture.json)
        for line in drawing.get("readout", ()):
            if "when" in line:  # a fixed line that is always there, such as C, is a given
                line["text"] = _texts(line["text"], mask, printed=True)
        for name, table in drawing.get("tables", {}).items():
            drawing["tables"][name] = [mask(t) if isinstance(t, str) else t for t in table]
        return replace(picture, json=orjson.dumps(drawing).decode())
    if isinstance(picture, Figure):
        return replace(
            picture,
            traces=_texts(picture.traces, mask),
            layout=_texts(picture.layout, mask),
            labels=[label._replace(text=mask(label.text)) for label in picture.labels],
        )
    return picture


def _texts(spec: Any, mask: Mask, printed: bool = False) -> Any:
    """Plotly prints whatever stands under the key "text"."""
    if isinstance(spec, dict):
        return {key: _texts(value, mask, key == "text") for key, value in spec.items()}
    if isinstance(spec, list) or (printed and isinstance(spec, tuple | np.ndarray)):
        return [_texts(each, mask, printed) for each in spec]
    return mask(spec) if printed and isinstance(spec, str) else spec
