"""A language made from the English: every letter is Cyrillic, and numbers are as in German.

Whatever still shows in Latin letters, or with a decimal point, never went through a catalogue.
"""

import re
import string
from functools import cache

from babel.messages import Catalog

from translating import extracting, files
from ui.writing.text import COMPONENT

CODE = "de"
SMALL = "абцдефгхийклмнопщрстувшжыз"
LETTERS = str.maketrans(string.ascii_letters, SMALL + SMALL.upper())
KEPT = re.compile(r"(\{[^}]*\}|<br>|PC(?:\d+|(?=\{)))")


def made_up(english):
    parts = KEPT.split(english)
    parts[::2] = [re.sub(r"(?<=\d)\.(?=\d)", ",", part.translate(LETTERS)) for part in parts[::2]]
    parts[::2] = [part.replace("%", " %") for part in parts[::2]]
    assert COMPONENT.findall("".join(parts)) == COMPONENT.findall(english)
    return "".join(parts)


template = cache(extracting.template)


def catalogue(code=CODE):
    made = Catalog(code)
    for entry in template():
        if entry.pluralizable:
            forms = [entry.id[0], *[entry.id[1]] * (made.num_plurals - 1)][-made.num_plurals :]
            made.add(entry.id, [*map(made_up, forms if forms[1:] else entry.id[1:])])
        elif entry.id:
            made.add(entry.id, made_up(entry.id), context=entry.context)
    return made


def install(folder, *codes):
    for code in codes:
        files.write(folder / f"{code}.po", catalogue(code))
