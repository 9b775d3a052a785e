"""A table for the clipboard: as HTML, which Word makes a table of, and as text with tabs."""

import html
import re

from ..writing.blocks import Table
from ..writing.text import plain

RULE = "1px solid #000"
FORMULA_START = re.compile(r'^(?=[\s"]*[-=+@＝＋－＠]|")')


def for_word(table: Table) -> str:
    """With the three rules of a journal's table."""
    header, *rows = _cells(table)

    def line(cells: list[str], name: str, style: str) -> str:
        first, *rest = map(html.escape, cells)
        # Pasted into Excel, "@" keeps a name such as =1+1 or 3/4 as it is.
        named = f"<{name} align=left style='{style}mso-number-format:\"\\@\"'>{first}</{name}>"
        opening = f"<{name} align=right style='{style}'>" if style else f"<{name} align=right>"
        return f"<tr>{named}{''.join(f'{opening}{cell}</{name}>' for cell in rest)}</tr>"

    below = f"border-bottom:{RULE};"
    lines = [
        line(header, "th", f"border-top:{RULE};{below}"),
        *(line(row, "td", "") for row in rows[:-1]),
        line(rows[-1], "td", below),
    ]
    return (
        f"<p>{html.escape(plain(table.caption))}</p>"
        f"<table cellpadding=4 style='border-collapse:collapse'>{''.join(lines)}</table>"
    )


def tabbed(table: Table) -> str:
    """For a spreadsheet, so a minus is the one on the keyboard, and no name starts a formula."""
    return "".join(
        "\t".join([FORMULA_START.sub("'", first), *(cell.replace("−", "-") for cell in rest)])
        + "\n"
        for first, *rest in _cells(table)
    )


def _cells(table: Table) -> list[list[str]]:
    return [[*map(plain, row)] for row in (table.header, *table.rows)]
