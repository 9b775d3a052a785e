"""The pieces that a text is made of, and their HTML. A bare string is a paragraph."""

import html
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from .language import _
from .text import plain, sentences, to_html

COLUMNS_ON_A_PAGE = 7


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Remark:
    """A paragraph with a part to play, such as "task" or "finding". prose.css gives each a look."""

    kind: str
    text: str
    lead: str = ""
    """Bold words in front."""


@dataclass(frozen=True)
class Working:
    """Arithmetic as on a blackboard. A line that starts with a sign goes on from the one above."""

    lines: Sequence[str]


@dataclass(frozen=True)
class Verbatim:
    """A list whose items show exactly as given, such as the reader's notes."""

    items: Sequence[str]


@dataclass(frozen=True)
class Table:
    """The first cell of each row names it."""

    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    marked: int | None = None
    """The position of a row to stand out."""
    sorts: Sequence[tuple[str, int] | None] = ()
    """For each heading that is a button, the name and value that it gives to `View.local`."""
    faint: Container[tuple[int, int]] = ()
    """Cells that step back, by row and by place after the row's name."""


Block = str | Heading | Remark | Working | Verbatim | Table


def in_parts(table: Table) -> list[Table]:
    """On paper, a table that is too wide for the page goes on in further ones."""
    starts = range(1, len(table.header), COLUMNS_ON_A_PAGE)
    if len(starts) == 1:
        return [table]
    parts = []
    for part, start in enumerate(starts, start=1):
        header, *rows = (
            [row[0], *row[start:][:COLUMNS_ON_A_PAGE]] for row in (table.header, *table.rows)
        )
        where = _("This is part {part} of {parts}.", part=part, parts=len(starts))
        parts.append(Table(sentences(table.caption, where), header, rows))
    return parts


def render(blocks: Iterable[Block]) -> str:
    return f'<div class="prose">{"".join(_html(block) for block in blocks if block)}</div>'


def _html(block: Block) -> str:
    match block:
        case Heading(text):
            return f"<h3>{to_html(text)}</h3>"
        case Remark(kind, text, lead):
            opening = f"<b>{html.escape(lead)}</b> " if lead else ""
            return f'<p class="{kind}">{opening}{to_html(text)}</p>'
        case Working(lines):
            return f'<div class="working">{"".join(map(_line, lines))}</div>'
        case Verbatim(items):
            return f'<ul class="verbatim">{_each("li", map(html.escape, items))}</ul>'
        case Table():
            return _table(block)
        case _:
            return f"<p>{to_html(block)}</p>"


def _line(line: str) -> str:
    return (
        '<p class="goes-on">' if line.startswith(("=", "+ ", "− ")) else "<p>"
    ) + f"{to_html(line)}</p>"


def _table(table: Table) -> str:
    headings = (
        f'<button class="plain link" data-act="here {sort[0]} {sort[1]}">{heading}</button>'
        if sort
        else heading
        for heading, sort in zip_longest(map(to_html, table.header), table.sorts)
    )
    head = _each("th", headings, ' scope="col"')
    body = "".join(
        ('<tr class="marked">' if position == table.marked else "<tr>")
        + f'<th scope="row">{to_html(first)}</th>'
        + "".join(
            ('<td class="faint">' if (position, at) in table.faint else "<td>")
            + f"{to_html(cell)}</td>"
            for at, cell in enumerate(rest)
        )
        + "</tr>"
        for position, (first, *rest) in enumerate(table.rows)
    )
    label = html.escape(plain(table.caption))
    # Focusable, so that a table that overflows can be scrolled by keyboard.
    return (
        f'<p class="caption">{to_html(table.caption)}</p>'
        f'<div class="table" tabindex="0" role="group" aria-label="{label}">'
        f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def _each(tag: str, contents: Iterable[str], attributes: str = "") -> str:
    return "".join(f"<{tag}{attributes}>{content}</{tag}>" for content in contents)
