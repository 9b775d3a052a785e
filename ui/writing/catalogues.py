"""The languages on offer: English, and one for each gettext catalogue in `ui/locale`.

A catalogue is read as it stands when it is first needed, so there is nothing to compile.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache, partial
from gettext import c2py
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "locale"
OWN_NAME = ("the name of this language, in this language", "English")
"""The context and the text of the entry by which a catalogue names itself."""
THIN_SPACE = "\u202f"


def _english_list(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}"


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    """As in a link and in HTML, such as "fr" or "pt-BR"."""
    texts: Mapping[str | tuple[str, str], str] = field(default_factory=dict)
    """By the English text, or by its context and that text."""
    plurals: Mapping[str, Sequence[str]] = field(default_factory=dict)
    form: Callable[[int], int] = bool
    """Which of the `plurals` goes with a number."""
    decimal: str = "."
    thousands: str = ","
    percent: str = "{}%"
    comma: str = ", "
    """Between the items of a list."""
    listing: Callable[[Sequence[str]], str] = _english_list
    """Of two items or more."""

    @property
    def gap(self) -> str:
        """Between two sentences. Chinese and Japanese leave none, and none after a comma."""
        return " " if self.comma.endswith(" ") else ""

    def gettext(self, text: str) -> str:
        return self.texts.get(text, text)

    def ngettext(self, one: str, several: str, count: int) -> str:
        if forms := self.plurals.get(one):
            return forms[self.form(int(count))]
        return one if count == 1 else several


ENGLISH = Language("en")
_current: ContextVar[Language] = ContextVar("language", default=ENGLISH)
current = _current.get
"""Whatever keeps text for later must keep it under this language."""


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Write in one of the `offered` languages. A new thread starts in English."""
    token = _current.set(ENGLISH if code == ENGLISH.code else _read(code))
    try:
        yield
    finally:
        _current.reset(token)


def files() -> dict[str, Path]:
    return {file.stem.replace("_", "-"): file for file in sorted(FOLDER.glob("*.po"))}


@cache
def offered() -> dict[str, str]:
    """Each language's own name, by its code. Every page lists these, so Babel is not asked."""
    entry = re.compile('msgctxt "{}"\nmsgid "{}"\nmsgstr "(.+)"'.format(*OWN_NAME))
    names = {ENGLISH.code: OWN_NAME[1]}
    for code, file in files().items():
        found = entry.search(file.read_text(encoding="utf-8"))
        names[code] = found[1] if found else code
    return names


def matching(tag: str) -> str | None:
    """The language on offer that a tag such as "es-MX" or "zh_CN" asks for."""
    codes, wanted = {code.lower(): code for code in offered()}, tag.replace("_", "-").lower()
    while wanted and wanted not in codes:
        wanted = wanted.rpartition("-")[0]
    return codes.get(wanted)


def preferred(accepted: str) -> str:
    """For a browser's Accept-Language, which lists the best first."""
    tags = (part.partition(";")[0].strip() for part in accepted[:500].split(","))
    return next(filter(None, map(matching, tags)), ENGLISH.code)


@cache
def _read(code: str) -> Language:
    from babel import Locale, lists, numbers
    from babel.messages.pofile import read_po

    locale = Locale.parse(code, sep="-")
    with files()[code].open("rb") as file:
        catalogue = read_po(file, locale)
    texts: dict[str | tuple[str, str], str] = {}
    plurals: dict[str, Sequence[str]] = {}
    for entry in catalogue:
        if not (entry.id and entry.string) or entry.fuzzy:
            continue
        if isinstance(entry.id, str):
            texts[(entry.context, entry.id) if entry.context else entry.id] = str(entry.string)
        elif all(entry.string):
            plurals[entry.id[0]] = entry.string
    return Language(
        code,
        texts,
        plurals,
        c2py(catalogue.plural_expr),
        numbers.get_decimal_symbol(locale),
        # Beside a program's output, and in half of the Spanish-speaking world, 1.797 is under 2.
        numbers.get_group_symbol(locale).replace(".", THIN_SPACE),
        numbers.format_percent(0, locale=locale).replace("0", "{}"),
        locale.list_patterns["standard"]["middle"].format("", ""),
        partial(lists.format_list, locale=locale),
    )
