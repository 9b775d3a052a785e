"""Writes columns of numbers and text as an .xlsx file.

XlsxWriter goes one cell at a time in Python. On a long table that takes about nine times as long
and holds up every other visitor, and it drops a number's seventeenth digit.
"""

import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from xml.sax.saxutils import quoteattr

import pyarrow as pa
import pyarrow.compute as pc

MOST_ROWS, MOST_COLUMNS, LONGEST_TEXT, LONGEST_TITLE = 1_048_575, 16_384, 32_767, 31
"""Excel's limits. The rows are those below the headings."""
CELLS_AT_ONCE, PROSE_WIDTH = 200_000, 100
SCHEMAS = "http://schemas.openxmlformats.org"
MAIN = f'xmlns="{SCHEMAS}/spreadsheetml/2006/main"'
RELATIONS = f"{SCHEMAS}/officeDocument/2006/relationships"
HEADING, WRAPPED = 1, 2
STYLES = (
    f'<styleSheet {MAIN}><fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>'
    '<font><b/><sz val="11"/><name val="Calibri"/></font></fonts><fills count="2"><fill>'
    '<patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>'
    '</fills><borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>'
    '<cellXfs count="3"><xf/><xf fontId="1" applyFont="1"/><xf applyAlignment="1">'
    '<alignment vertical="top" wrapText="1"/></xf></cellXfs><cellStyles count="1">'
    '<cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>'
)
ESCAPES = [
    (r"[\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}]", ""),  # XML has no way to write these
    ("_(x[0-9A-Fa-f]{4}_)", r"_x005F_\1"),  # or Excel reads it as the code of a letter
    ("&", "&amp;"),
    ("<", "&lt;"),
    (">", "&gt;"),
]


class Tab(NamedTuple):
    title: str
    table: pa.Table
    """Its columns hold numbers or text. A null is an empty cell."""
    prose: bool = False
    """Whether its text is long, and wraps."""


def write(tabs: Sequence[Tab]) -> bytes:
    tabs, file = [part for tab in tabs for part in _within_limits(tab)], io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as package:
        for name, content in _index([tab.title for tab in tabs]).items():
            package.writestr(name, content)
        for number, tab in enumerate(tabs, start=1):
            with package.open(f"xl/worksheets/sheet{number}.xml", "w") as sheet:
                for piece in _sheet(tab):
                    sheet.write(piece)
    return file.getvalue()


def _within_limits(tab: Tab) -> Iterator[Tab]:
    """What one tab cannot hold goes on in another."""
    title, table = re.sub(r"[][:*?/\\']", " ", tab.title), tab.table
    parts = [
        table.slice(row, MOST_ROWS).select(range(table.num_columns)[column:][:MOST_COLUMNS])
        for column in range(0, table.num_columns, MOST_COLUMNS)
        for row in range(0, table.num_rows, MOST_ROWS)
    ]
    for number, part in enumerate(parts, start=1):
        ending = f" {number}" if number > 1 else ""
        yield Tab(title[: LONGEST_TITLE - len(ending)] + ending, part, tab.prose)


def _index(titles: Sequence[str]) -> dict[str, str]:
    """The parts that tell a program where the others are."""

    def relations(targets: dict[str, str]) -> str:
        each = "".join(
            f'<Relationship Id="r{number}" Type="{RELATIONS}/{kind}" Target="{target}"/>'
            for number, (target, kind) in enumerate(targets.items(), start=1)
        )
        return f'<Relationships xmlns="{SCHEMAS}/package/2006/relationships">{each}</Relationships>'

    parts = {f"worksheets/sheet{at + 1}.xml": "worksheet" for at in range(len(titles))}
    parts["styles.xml"] = "styles"
    kinds = "".join(
        f'<Override PartName="/xl/{part}" ContentType="application/vnd.openxmlformats-'
        f'officedocument.spreadsheetml.{kind}+xml"/>'
        for part, kind in (parts | {"workbook.xml": "sheet.main"}).items()
    )
    sheets = "".join(
        f'<sheet name={quoteattr(title)} sheetId="{number}" r:id="r{number}"/>'
        for number, title in enumerate(titles, start=1)
    )
    return {
        "[Content_Types].xml": f'<Types xmlns="{SCHEMAS}/package/2006/content-types">'
        '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.'
        f'relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>{kinds}'
        "</Types>",
        "_rels/.rels": relations({"xl/workbook.xml": "officeDocument"}),
        "xl/workbook.xml": f'<workbook {MAIN} xmlns:r="{RELATIONS}">'
        f"<bookViews><workbookView/></bookViews><sheets>{sheets}</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": relations(parts),
        "xl/styles.xml": STYLES,
    }


def _sheet(tab: Tab) -> Iterator[bytes]:
    table = tab.table
    widths = "".join(
        f'<col min="{at}" max="{at}" width="{_width(name, column, tab.prose)}" customWidth="1"/>'
        for at, (name, column) in enumerate(zip(table.column_names, table, strict=True), start=1)
    )
    headings = "".join(_cells(pa.array(table.column_names), HEADING).to_pylist())
    yield (
        f'<worksheet {MAIN}><sheetViews><sheetView workbookViewId="0"><pane ySplit="1" '
        'topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>'
        f"<cols>{widths}</cols><sheetData><row>{headings}</row>"
    ).encode()
    for batch in table.to_batches(max(CELLS_AT_ONCE // table.num_columns, 1)):
        cells = (_cells(column, WRAPPED if tab.prose else 0) for column in batch.columns)
        openings = _tall_rows(batch) if tab.prose else "<row>"
        rows = pc.binary_join_element_wise(openings, *cells, "</row>", "")
        yield b"".join(rows.cast(pa.binary()).to_pylist())
    yield b"</sheetData></worksheet>"


def _tall_rows(batch: pa.RecordBatch) -> pa.Array:
    """Not every program makes room for wrapped text by itself."""
    longest = (max(map(len, row)) for row in zip(*batch.to_pydict().values(), strict=True))
    heights = (min(15 * (1 + 5 * length // (4 * PROSE_WIDTH)), 409) for length in longest)
    return pa.array(f'<row ht="{height}" customHeight="1">' for height in heights)


def _width(name: str, column: pa.ChunkedArray, prose: bool) -> int:
    if not pa.types.is_string(column.type):
        return min(max(len(name) + 2, 13), 40)
    longest: int = pc.max(pc.utf8_length(column)).as_py() or 0
    return min(max(longest, len(name)) + 2, PROSE_WIDTH if prose else 50)


def _cells(column: pa.Array, style: int) -> pa.Array:
    """Text is always marked as such, so no program takes it for a formula, a date or a number."""
    if pa.types.is_string(column.type):
        text = pc.utf8_slice_codeunits(column, 0, LONGEST_TEXT)
        for pattern, replacement in ESCAPES:
            text = pc.replace_substring_regex(text, pattern, replacement)
        parts = f'<c s="{style}" t="inlineStr"><is><t xml:space="preserve">', text, "</t></is></c>"
    else:
        finite = pc.if_else(pc.is_finite(column), column, None)
        parts = "<c><v>", finite.cast(pa.string()), "</v></c>"
    return pc.binary_join_element_wise(*parts, "").fill_null("<c/>")
