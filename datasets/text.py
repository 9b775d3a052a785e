"""Bytes -> UTF-8, and a plain refusal of what is no table."""

import codecs
import re

import chardet

from .errors import DataError

ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": "Western European",
    "mac-roman": "Western European (Mac)",
    "cp1250": "Central European",
    "cp1257": "Baltic",
    "cp1254": "Turkish",
    "cp1253": "Greek",
    "cp1251": "Cyrillic",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp874": "Thai",
    "gb18030": "Simplified Chinese",
    "cp950": "Traditional Chinese",
    "cp932": "Japanese",
    "cp949": "Korean",
}
# With only a few words to go by, the detector would take Western or Japanese text for these.
NEVER_GUESSED = {"mac-roman", "cp1250", "cp1257", "cp874", "cp949", "cp950"}
GUESSED = sorted(ENCODINGS.keys() - NEVER_GUESSED | {"ascii", "utf-8-sig", "utf-16-le"})
CURE = "save the table as CSV or as an Excel workbook and upload that."
DOCUMENT = re.compile(
    rb'\s*(?:<(?:[?!]|html|table|meta|head|body)|\{\\rtf|(?:\[\s*)?\{\s*"|\[\s*\[)', re.IGNORECASE
)
PADDING = re.compile(rb"(?<!;);++(?=\r?$)", re.MULTILINE)
WRAPPED = re.compile(rb'^"((?:[^"\n]|"")*+)"(?=\r?$)', re.MULTILINE)
LONE_RETURN = re.compile(rb"\r[^\r\n]")


def to_utf8(content: bytes, encoding: str | None) -> tuple[bytes, str]:
    """The text of a file, with line feeds at its line ends, and its encoding, given or guessed."""
    content = content.removesuffix(b"\x1a")  # the end mark of DOS files
    given, encoding = encoding, encoding or _guess(content)
    text = (
        content if encoding in ("ascii", "utf-8") else content.decode(encoding, "replace").encode()
    )
    text = text.removeprefix(codecs.BOM_UTF8)
    if given and (b"\0" in text[:100] or not re.search(rb"[\r\n]", text)):
        raise DataError(
            f"Read as {ENCODINGS[given]} text, the file has no rows: choose another “Encoding”.",
            "encoding",
        )
    if DOCUMENT.match(text, 0, 1000):
        raise DataError(f"The file is a web page, JSON or another document, not a table: {CURE}")
    if b"\r" in text and LONE_RETURN.search(text, 0, 2**20):
        text = text.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    return _unwrap(text), encoding


def encoding_name(encoding: str) -> str:
    return ENCODINGS.get(encoding) or encoding.upper().removesuffix("-SIG")


def _guess(content: bytes) -> str:
    # An accent may first come in the last row; in a file with none, the start says it all.
    telling = 4096 if content.isascii() else len(content)
    found = chardet.detect(content, include_encodings=GUESSED, max_bytes=telling)["encoding"]
    if found is None:
        raise DataError(f"The file is no table, but perhaps a picture, PDF or archive: {CURE}")
    return codecs.lookup(found).name


def _unwrap(text: bytes) -> bytes:
    """Undo what Excel does when it opens a CSV file as one column and saves it again."""
    lines = text[: 2**14].splitlines()[:20]
    if len(lines) > 2 and all(b"," in line and line.endswith(b";") for line in lines):
        if not any(b";" in line.rstrip(b";") for line in lines):
            return _unwrap(PADDING.sub(b"", text))
    elif len(lines) > 2 and all(WRAPPED.fullmatch(line) and b"," in line for line in lines):
        return WRAPPED.sub(lambda row: row[1].replace(b'""', b'"'), text)
    return text
