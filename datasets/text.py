"""Bytes -> UTF-8, and a plain refusal of what is no table."""

import re

import chardet

from .errors import DataError

# What Excel and R write. Left unrestricted, the detector is wrong more often on short tables.
ENCODINGS = [
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le"),
    *("cp1252", "cp1251", "gb18030", "cp932"),
]
CURE = "save the table as CSV or as an Excel workbook and upload that."
DOCUMENT = re.compile(
    rb'\s*(?:<(?:[?!]|html|table|meta|head|body)|\{\\rtf|(?:\[\s*)?\{\s*"|\[\s*\[)', re.IGNORECASE
)
PADDING = re.compile(rb"(?<!;);++(?=\r?$)", re.MULTILINE)
WRAPPED = re.compile(rb'^"((?:[^"\n]|"")*+)"(?=\r?$)', re.MULTILINE)
LONE_RETURN = re.compile(rb"\r[^\r\n]")


def to_utf8(content: bytes) -> tuple[bytes, str]:
    """The text of a file, with line feeds at its line ends, and the name of its encoding."""
    content = content.removesuffix(b"\x1a")  # the end mark of DOS files
    # An accent may first come in the last row; in a file with none, the start says it all.
    telling = 4096 if content.isascii() else len(content)
    encoding = chardet.detect(content, include_encodings=ENCODINGS, max_bytes=telling)["encoding"]
    if encoding is None:
        raise DataError(f"The file is no table, but perhaps a picture, PDF or archive: {CURE}")
    text = (
        content if encoding in ("ascii", "utf-8") else content.decode(encoding, "replace").encode()
    )
    if DOCUMENT.match(text, 0, 1000):
        raise DataError(f"The file is a web page, JSON or another document, not a table: {CURE}")
    if b"\r" in text and LONE_RETURN.search(text, 0, 2**20):
        text = text.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    return _unwrap(text), encoding


def _unwrap(text: bytes) -> bytes:
    """Undo what Excel does when it opens a CSV file as one column and saves it again."""
    lines = text[: 2**14].splitlines()[:20]
    if len(lines) > 2 and all(b"," in line and line.endswith(b";") for line in lines):
        if not any(b";" in line.rstrip(b";") for line in lines):
            return _unwrap(PADDING.sub(b"", text))
    elif len(lines) > 2 and all(WRAPPED.fullmatch(line) and b"," in line for line in lines):
        return WRAPPED.sub(lambda row: row[1].replace(b'""', b'"'), text)
    return text
