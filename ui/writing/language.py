"""Sentences in the visitor's language.

A sentence is one whole string with named places, so that a translator can put them in any order:
`_("PC1 keeps {share}.", share=percent(share))`. A whole number in a place is written out by
`digits.count`. Any other number must already be text from `numerals`.
"""

from collections.abc import Callable
from functools import wraps
from numbers import Integral

from . import digits
from .catalogues import current as current
from .catalogues import speaking as speaking


def _(sentence: str, /, **places: object) -> str:
    return _filled(current().texts.get(sentence, sentence), places)


def pgettext(context: str, sentence: str, /, **places: object) -> str:
    """For English words that mean something else in another place."""
    return _filled(current().texts.get((context, sentence), sentence), places)


def ngettext(one: str, several: str, count: int, /, **places: object) -> str:
    """A sentence whose words depend on a number, which is also the place `{count}`."""
    return _filled(current().ngettext(one, several, count), {"count": count, **places})


def N_(sentence: str) -> str:
    """Marks a constant for translation. Pass it through `_` at the moment when it is shown."""
    return sentence


def once_per_language(write: Callable[[], str]) -> Callable[[], str]:
    """For text that every page holds, and that depends on nothing else."""
    written: dict[object, str] = {}

    @wraps(write)
    def recall() -> str:
        if current() not in written:
            written[current()] = write()
        return written[current()]

    return recall


def _filled(sentence: str, places: dict[str, object]) -> str:
    if not places:
        return sentence
    for name, value in places.items():
        if not isinstance(value, str) and isinstance(value, Integral):  # the first test is quicker
            places[name] = digits.count(int(value))
    return sentence.format_map(places)
