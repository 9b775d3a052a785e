"""Bytes -> UTF-8, and a plain refusal of what does not hold a table."""

import codecs
import re

import chardet

from ..errors import Answer, DataError, Question
from ..options import ENCODINGS
from ..wording import _

DOCUMENT = re.compile(
    rb'\s*(?:<(?:[?!]|html|table|meta|head|body)|\{\\rtf|(?:\[\s*)?\{\s*"|\[\s*\[\s*")',
    re.IGNORECASE,
)
NO_TABLE = _(
    "This looks like a picture, a PDF, an archive, a web page or JSON, not a table. "
    "Save your table as CSV or as an Excel workbook, and upload that."
)
KNOWN = [*ENCODINGS, "ascii", "utf-8-sig", "utf-16-le"]
MOST_OFFERED = 4


def to_utf8(content: bytes, given: str | None) -> tuple[bytes, str, tuple[Question, ...]]:
    """The text of a file, its encoding, and the doubt about an encoding that cannot be known."""
    cells = _foreign_cells(content)
    evidence = content[:4096] if not cells or b"\0" in content[:4096] else b" ".join(cells)
    found = chardet.detect_all(evidence, True, include_encodings=KNOWN, compat_names=False)
    guesses = [each["encoding"].replace("big5hkscs", "cp950") for each in found if each["encoding"]]
    if not (given or guesses):
        raise DataError(NO_TABLE)
    text, encoding = content, given or guesses[0]
    if encoding != "ascii":  # in pieces, so that other visitors are served in between
        pieces = (content[start : start + 2**20] for start in range(0, len(content), 2**20))
        marked = content.startswith((codecs.BOM_LE, codecs.BOM_BE))
        codec = "utf-16-le" if encoding == "utf-16" and not marked else encoding
        text = b"".join(map(str.encode, codecs.iterdecode(pieces, codec, "replace")))
    text = text.removeprefix(codecs.BOM_UTF8)
    if given and (b"\0" in text[:100] or not re.search(rb"[\r\n]", text)):
        problem = _("Read in this encoding, the file has no rows. Choose another “Encoding”.")
        raise DataError(problem, "encoding")
    if DOCUMENT.match(text, 0, 1000):
        raise DataError(NO_TABLE)
    if not (cells and guesses) or guesses[0].startswith("utf"):
        return text, "utf-16" if encoding.startswith("utf-16") else given or "utf-8", ()
    return text, encoding, (_doubt(cells, guesses, given),)


def _foreign_cells(content: bytes) -> list[bytes]:
    """The first cells that are not ASCII. Numbers would only drown what they say."""
    if content.isascii():
        return []
    first = len(content) - len(content.lstrip(bytes(range(128))))
    cells = re.split(rb'[\t\r\n,;"]', content[max(0, first - 60) : first + 2**15] + b" ")
    whole = cells[:-1] if first + 2**15 < len(content) else cells
    return [cell.strip() for cell in dict.fromkeys(whole) if not cell.isascii()]


def _doubt(cells: list[bytes], guesses: list[str], given: str | None) -> Question:
    """The same few words in the likeliest encodings, and in the two commonest."""
    cells = [word for word in b" ".join(cells[:20]).split() if not word.isascii()][:3]
    readings: dict[tuple[str, ...], str] = {}
    for encoding in (*guesses[:2], "cp1252", "cp1250", *guesses[2:]):
        words = tuple(cell.decode(encoding, "replace") for cell in cells)
        if encoding in ENCODINGS and len(readings) < MOST_OFFERED:
            readings.setdefault(words, encoding)
    if given:
        readings[tuple(cell.decode(given, "replace") for cell in cells)] = given
    answers = tuple(
        Answer(_("{words}", words=words), {"encoding": encoding}, ENCODINGS[encoding])
        for words, encoding in readings.items()
    )
    text = _("The file does not say how its letters are stored. Which of these is spelled right?")
    return Question(text, answers, (), ())
