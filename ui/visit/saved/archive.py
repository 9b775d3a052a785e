"""The file itself: a zip with the table, and with a record of all the rest as JSON."""

import io
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass, fields
from types import UnionType
from typing import Any, get_args, get_origin

import orjson

from datasets import DataError
from datasets.limits import check_bytes
from pca_core import __version__

from ...writing.language import _

VERSION = 1
"""It rises only if an earlier release would misread the file. Every version must stay readable."""
SUFFIX, RECORD, TABLE = ".pca", "pca-steps.json", "table"
JSON_GROWTH = 30
"""Bytes of memory for each byte of JSON, at the most."""
MOST_ENTRIES = 10_000
"""Those of a workbook inside may count too."""


@dataclass(frozen=True)
class Record:
    name: str
    """The table's own, so that renaming the saved file changes no text."""
    sample: str
    """Which bundled sample it is, or "playground", or else "upload"."""
    keywords: dict[str, Any]
    """Those that were given to `datasets.read`."""
    guesses: dict[str, Any]
    """Keywords of `datasets.load` that say what the reader settled by itself."""
    choices: dict[str, Any]
    """Fields of `Settings`."""
    shape: dict[str, Any]
    eigenvalues: list[float]
    deviations: list[float]
    """These three tell whether the results have come out the same."""
    author: str
    notes: str
    answers: dict[str, str]


def is_saved(content: bytes, name: str) -> bool:
    """By its content, so that it may be renamed; by its name, so that damage is called that."""
    listed = content.startswith(b"PK") and RECORD.encode() in content[:100] + content[-1000:]
    return listed or name.lower().endswith(SUFFIX)


def pack(record: Record, table: bytes) -> bytes:
    written = {"version": VERSION, "program": __version__, **vars(record)}
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(RECORD, orjson.dumps(written, option=orjson.OPT_INDENT_2))
        archive.writestr(TABLE, table)
    return file.getvalue()


def unpack(content: bytes, reserve: Callable[[int], object]) -> tuple[Record, bytes]:
    """`reserve` hears how much memory is about to be taken, and may raise a DataError."""
    check_bytes(len(content))
    if content.count(b"PK\x01\x02") > MOST_ENTRIES:  # merely listing them would fill the memory
        raise damaged()
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            check_bytes(size := archive.getinfo(RECORD).file_size)
            reserve(size * JSON_GROWTH)
            record = _record(orjson.loads(_member(archive, RECORD)))
            check_bytes(table_size := archive.getinfo(TABLE).file_size)
            reserve(size * JSON_GROWTH + 2 * table_size)
            return record, _member(archive, TABLE)
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError) as error:
        raise damaged() from error


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    """No more is unpacked than the zip has declared. Other methods would not stop there."""
    entry = archive.getinfo(name)
    known = entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if not known or not 0 <= entry.header_offset < 2**32:
        raise damaged()
    with archive.open(entry) as member:
        return member.read(entry.file_size + 1)


def _record(written: object) -> Record:
    if not isinstance(written, dict) or type(version := written.get("version")) is not int:
        raise damaged()
    if version > VERSION:
        raise DataError(
            _("This file was saved by a newer version of pca-steps, so it needs that version.")
        )
    if version < 1 or not all(fits(written[field.name], field.type) for field in fields(Record)):
        raise damaged()
    return Record(**{field.name: written[field.name] for field in fields(Record)})


def fits(value: object, kind: Any) -> bool:
    """Whether a value from JSON is of this annotated type."""
    parts = get_args(kind)
    if isinstance(kind, UnionType):
        return any(fits(value, part) for part in parts)
    if get_origin(kind) is dict:
        return isinstance(value, dict) and all(fits(each, parts[1]) for each in value.values())
    if parts:
        return isinstance(value, list) and all(fits(each, parts[0]) for each in value)
    if type(value) is int:
        return kind in (float, Any) or (kind is int and abs(value) < 2**31)
    return kind in (type(value), Any)


def damaged() -> DataError:
    return DataError(
        _(
            "This file is damaged or was not saved by pca-steps, so try another copy of it, or "
            "start from the table itself."
        )
    )
