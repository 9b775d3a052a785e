"""The reader's notes, doubts and refusals, in the visitor's language."""

from collections.abc import Container

from datasets import Language, Sentence

from . import digits, language, text
from .language import _


def said(sentence: str, only: Container[str] | None = None) -> str:
    """Plain text. Any string that is not one of the reader's sentences stays as it is.

    With `only`, all other text from the file is blanked.
    """
    if not isinstance(sentence, Sentence):
        return sentence

    def quoted(name: str) -> str:
        return _quoted(name if only is None or name in only else "…")

    catalogue = language.current()
    spoken = Language(catalogue.gettext, catalogue.ngettext, _number, text.listing, quoted)
    return sentence.say(spoken)


def _number(value: float) -> str:
    return digits.count(value) if isinstance(value, int) else digits.written(value, ".10g")


def _quoted(name: str) -> str:
    return _("“{name}”", name=text.shorten(name, 40))
