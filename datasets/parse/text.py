"""A text file -> cells: undo what programs do to its lines, and find its separator."""

import re
from collections import Counter
from dataclasses import replace

from ..options import ENCODINGS, SEPARATORS, Options
from ..records import Note, Reading
from ..wording import _
from .cells import Cells
from .encoding import to_utf8
from .splitting import split, split_lines

HEAD_BYTES = 2**16
LONE_RETURN = re.compile(rb"\r[^\n]")
SEPARATOR_LINE = re.compile(rb'"?sep=([,;|\t ])"?[,;\t]*(?=\r?\n)', re.IGNORECASE)
PADDING = re.compile(rb"(?<!;);++(?=\r?$)", re.MULTILINE)
WRAPPED = re.compile(rb'^"((?:[^"\n]|"")*+)"(?=\r?$)', re.MULTILINE)
# As Python and MATLAB write an array, perhaps with `X = np.array(` in front.
ARRAY = re.compile(rb"[\w\s.=(]{0,40}+(\[[-+\d\s.,;eE\[\]]+)\)?;?\s*")
QUOTED_ROW_NAME = re.compile(rb'"[^\n]*+\n"[\d.]+"[^"]{2}')
FILLED_LINE = re.compile(rb"[^\s,;#!%][^\n]*")
NUMBER_LIKE = re.compile(
    r"\s*[-+−–($€£¥]{0,3}\s?[.,]?\d[\d.,'’\s]*+(?:[eE][-+]?\d+|/ ?\d+)?\D{0,4}"
)
COMMA_BY_DIGIT = re.compile(r"\d,|,\d")
NUMBER_WITH_COMMA = re.compile(r"[-+−]?\d[\d.\s]*+,\d+(?:[eE][-+]?\d+)?%?")


def read_text(content: bytes, options: Options) -> Cells:
    content = content.removesuffix(b"\x1a")  # the end mark of DOS files
    text, encoding, questions = to_utf8(content, options.encoding)
    if b"\r" in text[: 2**20] and LONE_RETURN.search(text, 0, 2**20):
        text = text.replace(b"\r\r\n", b"\n").replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    text, separator = _unwrap(_without_brackets(text)), options.separator
    if declared := SEPARATOR_LINE.match(text):
        text, separator = text[declared.end() :], separator or declared[1].decode()
    separator = separator or _guess_separator(_sample(text))
    origin = _(
        "Read the file as {encoding} text, separated by {separator}.",
        encoding=ENCODINGS[encoding],
        separator=SEPARATORS[separator],
    )
    return replace(
        split(text, separator),
        reading=Reading(separator, encoding=encoding),
        receipt=(Note(origin),),
        questions=questions,
        quoted_row_names=bool(QUOTED_ROW_NAME.match(text)),
    )


def _without_brackets(text: bytes) -> bytes:
    if len(text) > 16 * HEAD_BYTES or not (array := ARRAY.fullmatch(text)) or b"[," in text:
        return text  # the last is how R heads a column
    if re.search(rb"\d,\d", text) and re.search(rb"\d +-?\d", text):
        return text  # these are decimal commas
    rows = re.split(rb"\]" if array[1].count(b"[") > 1 else rb"[;\n\]]", array[1])
    return b"\n".join(filter(None, (b"\t".join(re.findall(rb"[^\s,;\[]+", row)) for row in rows)))


def _unwrap(text: bytes) -> bytes:
    """Undo what Excel does when it opens a CSV file as one column and saves it again."""
    lines = text[: 2**14].splitlines()[:20]
    if len(lines) > 2 and all(b"," in line and line.endswith(b";") for line in lines):
        if not any(b";" in line.rstrip(b";") for line in lines):
            return _unwrap(PADDING.sub(b"", text))
    elif len(lines) > 2 and all(WRAPPED.fullmatch(line) and b"," in line for line in lines):
        return WRAPPED.sub(lambda row: row[1].replace(b'""', b'"'), text)
    return text


def _sample(text: bytes) -> bytes:
    """The starts of the first lines, and of some from further down, past any long preface."""
    lines: list[bytes] = []
    for found in FILLED_LINE.finditer(text):
        start = text.rfind(b"\n", 0, found.start()) + 1
        if text[start : start + 2] not in (b"# ", b"% ") or found.end() + 1 >= len(text):
            lines.append(text[start : min(found.end(), start + 1000)])
        if len(lines) == 200 or (len(lines) > 4 and found.end() > 16 * HEAD_BYTES):
            break
    return b"\n".join(lines[:15] + lines[15:][-25:]) or text[:HEAD_BYTES]


def _guess_separator(sample: bytes) -> str:
    """The separator that uncovers rows of numbers; of several, the one least found in prose."""
    present = [separator for separator in SEPARATORS if separator.encode() in sample]
    if len(present) < 2:
        return present[0] if present else ","
    lines = [line.strip(" ") for line in re.split(r"[\r\n]+", sample.decode(errors="ignore"))]
    tables = {separator: list(filter(None, split_lines(lines, separator))) for separator in present}
    regular = max(_rows_alike(rows) for key, rows in tables.items() if key != " ")
    if " " in present and _rows_alike(tables[" "]) < regular == len(tables[" "]):
        present.remove(" ")  # another separator splits every row alike, the header too
    for fewest in (2, 1, 0):
        scores = {key: _numeric_rows(tables[key], key, fewest) for key in present}
        if 4 * (best := max(scores.values())) > regular:
            fit = [separator for separator in present if 2 * scores[separator] > best]
            if fit == [",", " "] and _commas_are_decimal(tables[" "]):
                return " "
            # The true separator splits the header as it splits the data.
            return max(fit, key=lambda key: key != " " and _rows_alike(tables[key]))
    return present[0]


def _numeric_rows(rows: list[list[str]], separator: str, fewest: int) -> int:
    numeric = [
        row
        for row in rows
        if len(row) > 1 and sum(bool(NUMBER_LIKE.fullmatch(cell)) for cell in row) >= fewest
    ]
    # Any prose has spaces, so they count only in rows of one length.
    return _rows_alike(numeric) if separator == " " else len(numeric)


def _rows_alike(rows: list[list[str]]) -> int:
    return max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)


def _commas_are_decimal(rows: list[list[str]]) -> bool:
    cells = [cell for row in rows for cell in row if COMMA_BY_DIGIT.search(cell)]
    return sum(bool(NUMBER_WITH_COMMA.fullmatch(cell)) for cell in cells) > 0.8 * len(cells)
