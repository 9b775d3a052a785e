"""The reader's notes, doubts and refusals, in the visitor's language."""

from collections.abc import Callable, Container

from datasets import Language, Sentence

from . import digits, language, text


def said(
    sentence: str, only: Container[str] | None = None, word: Callable[[str], str] = str
) -> str:
    """Plain text. Any string that is not one of the reader's sentences stays as it is.

    With `only`, all other text from the file is blanked. `word` is `Origin.word`.
    """
    if not isinstance(sentence, Sentence):
        return sentence

    def quoted(name: str) -> str:
        return text.quoted(text.shorten(word(name), 40) if only is None or name in only else "…")

    now = language.current()
    return sentence.say(Language(now.gettext, now.ngettext, _number, text.listing, quoted, now.gap))


def _number(value: float) -> str:
    return digits.count(value) if isinstance(value, int) else digits.written(value, ".10g")
