"""Sentences that are English text, and remember enough to be said again in another language.

A value fills its place by its type: a number as a number, a `str` as the user's own text in
quotation marks, a tuple as a list, and a list or an array as its first few items.
"""

from collections.abc import Callable, Mapping, Sequence
from gettext import NullTranslations
from typing import Any, NamedTuple

import numpy as np

SHOWN = 4
LONGEST_QUOTE = 40


class Language(NamedTuple):
    gettext: Callable[[str], str]
    ngettext: Callable[[str, str, int], str]
    number: Callable[[float], str]
    listing: Callable[[Sequence[str]], str]
    quote: Callable[[str], str]
    gap: str = " "  # between sentences


class Template(NamedTuple):
    text: str
    plural: str | None  # chosen by the value called "count"
    values: Mapping[str, Any]


class Sentence(str):
    """One whole sentence, or several in a row."""

    templates: tuple[Template, ...] = ()

    def say(self, language: Language) -> str:
        return _say(self.templates, language)


def _(text: str, /, **values: Any) -> Sentence:
    return _sentence(Template(text, None, {name: _kept(value) for name, value in values.items()}))


def ngettext(text: str, plural: str, count: int, /, **values: Any) -> Sentence:
    kept = {name: _kept(value) for name, value in values.items()}
    return _sentence(Template(text, plural, kept | {"count": int(count)}))


def joined(*sentences: Sentence) -> Sentence:
    return _sentence(*(template for sentence in sentences for template in sentence.templates))


def listing(items: Sequence[str]) -> str:
    """'a, b and c'."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def _quote(text: str) -> str:
    line = " ".join(text.split())
    return f"“{line if len(line) <= LONGEST_QUOTE else line[: LONGEST_QUOTE - 1] + '…'}”"


def _number(value: float) -> str:
    return f"{value:,}" if isinstance(value, int) else f"{value:.10g}"


ENGLISH = Language(str, NullTranslations().ngettext, _number, listing, _quote)


def _sentence(*templates: Template) -> Sentence:
    sentence = Sentence(_say(templates, ENGLISH))
    sentence.templates = templates
    return sentence


def _kept(value: Any) -> Any:
    """No more than is shown, so that a sentence stays small however large the table is."""
    if isinstance(value, list | np.ndarray):
        rest = len(value) - SHOWN
        more = [ngettext("{count} more", "{count} more", rest)] if rest > 0 else []
        return (*map(_kept, value[:SHOWN]), *more)
    return value.item() if isinstance(value, np.generic) else value


def _say(templates: Sequence[Template], language: Language) -> str:
    def show(value: Any) -> str:
        if isinstance(value, Sentence):
            return value.say(language)
        if isinstance(value, tuple):
            return language.listing([show(item) for item in value])
        return language.quote(value) if isinstance(value, str) else language.number(value)

    return language.gap.join(
        (
            language.ngettext(text, plural, values["count"]) if plural else language.gettext(text)
        ).format_map({name: show(value) for name, value in values.items()})
        for text, plural, values in templates
    )
