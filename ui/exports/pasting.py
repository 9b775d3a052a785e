"""A table for the clipboard: as HTML, which Word makes a table of, and as text with tabs."""

import html
import re
from collections.abc import Sequence

from ..writing.blocks import Table
from ..writing.text import is_bold, plain

RULE = "1px solid #000"
FORMULA_START = re.compile(r'^(?=[\s"]*[-=+@＝＋－＠]|")')


def for_word(table: Table) -> str:
    """With the three rules of a journal's table."""
    header, rows = table.header, table.rows

    def line(cells: Sequence[str], name: str, style: str) -> str:
        first, *rest = map(_as_html, cells)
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


def _as_html(cell: str) -> str:
    text = html.escape(plain(cell))
    return f"<b>{text}</b>" if is_bold(cell) else text


def tabbed(table: Table) -> str:
    """For a spreadsheet, so a minus is the one on the keyboard, and no name starts a formula."""
    return "".join(
        "\t".join([FORMULA_START.sub("'", first), *(cell.replace("−", "-") for cell in rest)])
        + "\n"
        for first, *rest in (map(plain, row) for row in (table.header, *table.rows))
    )
