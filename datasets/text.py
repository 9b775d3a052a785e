"""Bytes -> UTF-8, and a plain refusal of what is no table."""

import re

import chardet

from .errors import DataError

# What Excel and R write. Left unrestricted, the detector is wrong more often on short tables.
ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
ENCODINGS += ["cp1252", "cp1250", "cp1251", "gb18030", "cp932", "cp949"]
CURE = "save the table as CSV or as an Excel workbook and upload that."
DOCUMENT = re.compile(
    rb'\s*(?:<(?:[?!]|html|table|meta|head|body)|\{\\rtf|(?:\[\s*)?\{\s*"|\[\s*\[)', re.IGNORECASE
)
LONE_RETURN = re.compile(rb"\r[^\r\n]")


def to_utf8(content: bytes) -> tuple[bytes, str]:
    """The text of a file, with line feeds at its line ends, and the name of its encoding."""
    # An accent may first come in the last row; in a file with none, the start says it all.
    telling = 4096 if content.isascii() else len(content)
    encoding = chardet.detect(content, include_encodings=ENCODINGS, max_bytes=telling)["encoding"]
    if encoding is None:
        raise DataError(f"The file is no table, but perhaps a picture, PDF or archive: {CURE}")
    text = content if encoding == "ascii" else content.decode(encoding, "replace").encode()
    if DOCUMENT.match(text, 0, 1000):
        raise DataError(f"The file is a web page, JSON or another document, not a table: {CURE}")
    if b"\r" in text and LONE_RETURN.search(text, 0, 2**20):
        text = text.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    return text, encoding
