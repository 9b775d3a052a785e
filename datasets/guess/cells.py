"""What the text of each cell means, taken by itself: a number, a gap or a word."""

import os
import re
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from ..records import Floats, Mask, Positions
from .spelling import COMMA, EITHER, MAYBE_NUMBER, POINT, Spelling, read_spelling

Bytes = NDArray[np.uint8]
# A QUANTITY, such as 12 kg, 4:31.5 or <0.5, is a number or a word as its column decides.
BLANK, MISSING, WORD, QUANTITY, NUMBER = range(5)

PLAIN_NUMBER = r"^[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?$"
MISSING_MARK = (
    r"(?i)^(?:[-–—−.…:?_/*]+|: [a-z]{1,3}|n[./]?[ad]\.?|<na>|[-+]?nan|nat|null|none|nil|missing"
    r"|\\n|k\.\s?a\.|s/d|н/д|[-+−]?(?:inf|infinity|∞)|#+|#[^\s\d]\S*[!?]|#n/?[adv]|#н/д|err:\d+)$"
)
PIECE = 2**17  # cells; few enough to stay in the processor's cache


class Meanings(NamedTuple):
    kinds: Bytes
    forms: Bytes  # how a number is written: the flags of `spelling`
    values: Floats


def is_number(text: str) -> bool:
    """Whether this is a plainly written number, with either decimal mark."""
    return re.fullmatch(PLAIN_NUMBER, text, re.ASCII) is not None


def matches(text: pa.Array, pattern: str) -> Mask:
    if not len(text):  # spares compiling the pattern
        return np.zeros(0, bool)
    return np.array(pc.match_substring_regex(text, pattern).fill_null(False), bool)


def interpret(text: pa.ChunkedArray) -> Meanings:
    size = len(text)
    kinds, forms, values = np.empty(size, np.uint8), np.empty(size, np.uint8), np.empty(size)

    def read_plain(start: int) -> None:
        at = slice(start, start + PIECE)
        kinds[at], forms[at], values[at] = _read_plain(text[at].combine_chunks())

    def read_others(at: Positions) -> None:
        kinds[at], forms[at], values[at] = _read_others(take_text(text, at))

    with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        each = pool.map if size > PIECE else map
        list(each(read_plain, range(0, size, PIECE)))
        others = np.flatnonzero(kinds == WORD)
        list(each(read_others, [others[at : at + PIECE] for at in range(0, len(others), PIECE)]))
    return Meanings(kinds, forms, values)


def take_text(text: pa.ChunkedArray, places: Positions) -> pa.Array:
    """Like `text.take`, which would first copy all chunks into one."""
    if text.num_chunks == 1 or not len(places):
        return text.chunk(0).take(places)
    chunks, order = text.chunks, np.argsort(places, kind="stable")
    starts, places = np.cumsum([0, *map(len, chunks)]), places[order]
    cuts = np.searchsorted(places, starts)
    used = np.flatnonzero(np.diff(cuts))
    parts = [chunks[at].take(places[cuts[at] : cuts[at + 1]] - starts[at]) for at in used]
    return pa.concat_arrays(parts).take(np.argsort(order, kind="stable"))


def spellings(text: pa.Array) -> tuple[list[Spelling | None], Positions]:
    """The different ways in which these cells are written, and which of them each cell has.

    Cells that differ only in their digits are written in one way, so the ways are few.
    """
    edges, data = _buffers(text)
    zeros = np.where(data - np.uint8(ord("0")) < 10, np.uint8(ord("0")), data)
    shapes = _strings(edges, zeros).dictionary_encode()
    codes, maybe = shapes.indices.to_numpy(), matches(shapes.dictionary, MAYBE_NUMBER)
    example = np.empty(len(maybe), np.intp)
    example[codes] = np.arange(len(codes))
    ways = [read_spelling(cell) for cell in text.take(example[maybe]).to_pylist()]
    return [None, *ways], (np.cumsum(maybe) * maybe)[codes]


def _buffers(text: pa.Array) -> tuple[NDArray[np.int32], Bytes]:
    """Where each cell begins, and the bytes of them all."""
    _, offsets, data = text.buffers()
    edges = np.frombuffer(offsets, np.int32, len(text) + 1, 4 * text.offset)
    return edges, np.frombuffer(data or b" ", np.uint8)


def _strings(edges: NDArray[np.int32], data: Bytes, valid: Mask | None = None) -> pa.Array:
    bits = None if valid is None else pa.py_buffer(np.packbits(valid, bitorder="little"))
    buffers = [bits, pa.py_buffer(edges), pa.py_buffer(data)]
    return pa.Array.from_buffers(pa.string(), len(edges) - 1, buffers)


def _read_plain(text: pa.Array) -> Meanings:
    """Read the cells that match PLAIN_NUMBER, and call the rest words.

    Nearly all cells come this way, so it looks at bytes where a pattern would be slower.
    """
    edges, data = _buffers(text)
    lengths, first = np.diff(edges), data.take(edges[:-1], mode="clip")
    filled = lengths > 0
    if ((first == ord(" ")) & filled).any():
        return _read_plain(pc.utf8_trim_whitespace(text))
    comma = np.zeros(len(text), bool)
    if (commas := data == ord(",")).any():
        comma = np.array(pc.match_substring(text, ","))
        data = data + commas * np.uint8(ord(".") - ord(","))

    def cast(among: Mask) -> Floats:
        cells = _strings(edges, data, None if among.all() else among)
        cells[:100].cast(pa.float64())  # failing on every cell of a column would be slow
        return np.asarray(cells.cast(pa.float64()).to_numpy(zero_copy_only=False))

    try:
        values = cast(filled & (first >= ord("+")) & (first <= ord("9")))
    except pa.ArrowInvalid:
        values = cast(matches(text, PLAIN_NUMBER))
    number = np.isfinite(values)
    kinds = number.view(np.uint8) * (NUMBER - WORD) + filled.view(np.uint8) * WORD
    point = np.floor(values) < values
    # Beside a number such as 0.25, and with no commas, no point can separate thousands.
    if not comma.any() and (np.round(values[:200], 3) < values[:200]).any():
        return Meanings(kinds, point.view(np.uint8) * POINT, values)

    def from_end(place: int) -> Bytes:
        return data.take(edges[1:] - place, mode="clip")

    either = number & (lengths > 4) & (from_end(4) == ord("."))
    if either.any():
        either &= (np.abs(values) >= 1) & (lengths - (first < ord("0")) <= 7) & (first != ord("0"))
        either &= (from_end(3) <= ord("9")) & (from_end(2) <= ord("9"))  # not 1.2e3
    forms = ((point | either) & ~comma) * POINT + (comma & number) * COMMA + either * EITHER
    return Meanings(kinds, forms, values)


def _read_others(text: pa.Array) -> Meanings:
    distinct = text.dictionary_encode()
    text = pc.utf8_trim_whitespace(distinct.dictionary)
    if matches(text, "[０-９]").any():
        text = pc.utf8_normalize(text, "NFKC")
    edges, data = _buffers(text)
    kinds = (np.diff(edges) > 0) * np.uint8(WORD)
    kinds[matches(text, MISSING_MARK)] = MISSING
    forms, values = np.zeros_like(kinds), np.full(len(text), np.nan)
    ways, which = spellings(text)
    groups = np.split(np.argsort(which), np.cumsum(np.bincount(which, minlength=len(ways)))[:-1])
    for way, cells in zip(ways, groups, strict=True):
        if way:
            example = data[edges[cells[0]] : edges[cells[0] + 1]]
            digits = data[edges[cells, None] + np.flatnonzero(example - np.uint8(ord("0")) < 10)]
            values[cells] = _evaluate(way, digits) * way.factor
            kinds[cells], forms[cells] = NUMBER if way.sure else QUANTITY, way.form
            if way.form & EITHER:  # but no thousands begin with 0
                forms[cells[digits[:, 0] == ord("0")]] &= ~EITHER
    huge = np.isinf(values)
    kinds[huge], values[huge] = WORD, np.nan
    codes = distinct.indices.to_numpy()
    return Meanings(kinds[codes], forms[codes], values[codes])


def _evaluate(way: Spelling, digits: Bytes) -> Floats:
    """Fill each row of digits into the template. A time has several parts, in base 60."""
    total = np.zeros(len(digits))
    for template in way.template.split(":"):
        text = np.tile(np.frombuffer(template.encode(), np.uint8), (len(digits), 1))
        slots = np.flatnonzero(text[0] == ord("0"))
        text[:, slots], digits = digits[:, : len(slots)], digits[:, len(slots) :]
        edges = np.arange(len(text) + 1, dtype=np.int32) * len(template)
        total = 60 * total + _strings(edges, text.ravel()).cast(pa.float64()).to_numpy()
    return total
