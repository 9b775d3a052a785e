"""A few rows and columns of the table at a time, with what is not used marked."""

import html
from collections.abc import Iterator
from functools import partial

import numpy as np

from datasets import Source
from datasets.records import Positions, UnusedRow

from ...lesson.controls import Choose, Number, Switch, local
from ...markup.tags import box, button, tag
from ...model.drawn_rows import as_text
from ...writing import text
from ...writing.language import _
from ...writing.numerals import count
from ...writing.reading import said
from .parts import Parts
from .subject import Subject

ROWS, COLUMNS = 12, 30
MOST_BETWEEN = 3
"""Of a run of titles or notes, which would otherwise hide the table."""


def markup(subject: Subject, source: Source, first_row: int = 0) -> str:
    here, (height, width) = subject.visitor.here, source.table.shape
    used = np.zeros(height, bool)
    used[subject.outcome.rows if subject.outcome else slice(None)] = True
    odd = np.union1d(np.flatnonzero(~used), [row for row, _column in source.unused_cells])
    listing = bool(here.get("unused")) and bool(len(odd) or source.unused_rows)
    every = odd.astype(np.intp) if listing else np.arange(height)
    start = int(np.searchsorted(every, here.get("row", first_row + 1) - 1))
    start = max(0, min(start, len(every) - 1)) // ROWS * ROWS
    left = int(min(max(here.get("column", 0), 0), width - 1)) if width > COLUMNS else 0
    rows, names = every[start : start + ROWS], source.table.columns[left : left + COLUMNS].tolist()

    parts = Parts(subject, source)
    headings = "".join(
        tag(
            "th",
            tag("bdi", _short(subject.word(name), 36), title=subject.word(name))
            + parts.markup(name),
            scope="col",
            kind=parts.of(name),
        )
        for name in names
    )
    head = tag("tr", tag("th", html.escape(_("row")), scope="col") + headings)
    lines = dict(
        zip(source.lines[rows].tolist(), _rows(source, parts, rows, names, used), strict=True)
    )
    low = source.lines[every[start - 1]] if start else 0
    high = source.lines[rows[-1]] if start + ROWS < len(every) else np.inf
    between = [row for row in source.unused_rows if low < row.line < high]
    lines |= dict(_unused(between, list(lines), len(names), listing))
    table = f"<thead>{head}</thead><tbody>{''.join(lines[line] for line in sorted(lines))}</tbody>"
    shown = tag(
        "div",
        tag("table", table),
        kind="table cells",
        tabindex=0,
        role="group",
        aria_label=_("The table"),
    )
    return shown + _paging(
        subject, source, every, start, left, listing, bool(len(odd) or source.unused_rows)
    )


def _short(cell: str, limit: int = 24) -> str:
    return html.escape(text.shorten(cell, limit))


def _rows(
    source: Source, parts: Parts, rows: Positions, names: list[str], used: np.ndarray
) -> Iterator[str]:
    part = source.table[names].iloc[rows]
    columns = [as_text(part[name], "", parts.subject.word) for name in names]
    kinds = [*map(parts.of, names)]
    for row, cells in zip(rows.tolist(), zip(*columns, strict=True), strict=True):
        content = ""
        for name, kind, cell in zip(names, kinds, cells, strict=True):
            if not cell and kind == "feature":
                written = source.unused_cells.get((row, name))
                gap = f"<s>{_short(written)}</s>" if written else html.escape(_("gap"))
                content += tag("td", gap, kind="gap")
            else:
                content += tag("td", _short(cell), kind=kind)
        number = count(row + 1) + (
            "" if used[row] else f" <small>{html.escape(_('not used'))}</small>"
        )
        yield tag(
            "tr", tag("th", number, scope="row") + content, kind=None if used[row] else "unused"
        )


def _unused(
    rows: list[UnusedRow], shown: list[int], width: int, listing: bool
) -> Iterator[tuple[int, str]]:
    """Rows of the file that are not in the table, and so have no number."""
    runs = np.searchsorted(shown, [row.line for row in rows]).tolist()
    for at, row in enumerate(rows):
        if listing or runs[:at].count(runs[at]) < MOST_BETWEEN:
            label = tag("th", f"<small>{html.escape(_('not data'))}</small>", scope="row")
            cells = _short("  ·  ".join(filter(None, row.cells)), 110)
            content = tag("td", f"<s>{cells}</s> {html.escape(said(row.reason))}", colspan=width)
            yield row.line, tag("tr", label + content, kind="unused outside")


def _paging(
    subject: Subject,
    source: Source,
    every: Positions,
    start: int,
    left: int,
    listing: bool,
    odd: bool,
) -> str:
    def turn(label: str, name: str, to: int | None) -> str:
        return button(
            label, f"here {name} {to}", "small", disabled=to is None, id=f"{name}-{len(shown)}"
        )

    control = partial(subject.control, act=lambda changes: subject.visitor.change(**changes))
    height, width = source.table.shape
    shown: list[str] = []
    if len(every) > ROWS:
        later = int(every[start + ROWS]) + 1 if start + ROWS < len(every) else None
        shown.append(turn(_("Earlier rows"), "row", int(every[start - 1]) + 1 if start else None))
        shown.append(turn(_("Later rows"), "row", later))
        first = int(every[start]) + 1
        shown.append(control(Number("row", _("Go to row"), 1, height, first, local("row"))))
    if width > COLUMNS:
        titles = dict(enumerate(map(subject.word, source.table.columns)))
        shown.append(turn(_("Earlier columns"), "column", max(0, left - COLUMNS) if left else None))
        shown.append(
            turn(_("Later columns"), "column", left + COLUMNS if left + COLUMNS < width else None)
        )
        shown.append(control(Choose("column", _("Go to column"), titles, left, local("column"))))
    if odd:
        only = Switch(
            "unused",
            _("List what is not used"),
            listing,
            lambda on: {"here": {"unused": on, "row": 1}},
        )
        shown.append(control(only))
    return box("settings paging", "".join(shown))
