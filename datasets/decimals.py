"""Settle numbers such as 3,624, which read one way with a decimal point and one with a comma."""

import numpy as np

from .cells import matches
from .errors import DataError
from .grid import Grid
from .records import Mask, Positions
from .wording import quote, some

MARKS = {".": "point", ",": "comma"}


def settle_decimals(
    grid: Grid, numeric: Mask, names: list[str], separator: str | None, converted_with: str | None
) -> tuple[str, list[str]]:
    """Correct `grid.values`, by each column's other numbers or else by the file's.

    `converted_with` is the mark of the numbers that have no text any more.
    Returns the file's decimal mark, and notes.
    """
    words = grid.words
    has_point, has_comma = ~np.isnan(words.as_point), ~np.isnan(words.as_comma)
    if not (has_point | has_comma).any():
        return converted_with or ".", []
    columns = np.flatnonzero(numeric & grid.codes.any(axis=0))
    codes = grid.codes[:, columns]
    two_ways = has_point & has_comma & (words.as_point != words.as_comma)
    points = (has_point & ~has_comma)[codes].sum(axis=0)
    commas = (has_comma & ~has_point)[codes].sum(axis=0)

    file_mark = _majority(points.sum(), commas.sum())
    if converted_with and (grid.values[:1000][grid.codes[:1000] == 0] % 1 > 0).any():
        file_mark = converted_with
    used = {mark for mark, votes in [(".", points), (",", commas)] if votes.any()}
    assumed = []
    for index in np.flatnonzero(two_ways[codes].any(axis=0)):
        column, rows = columns[index], np.flatnonzero(two_ways[codes[:, index]])
        mark = _majority(points[index], commas[index]) or file_mark
        if mark is None:
            mark = _last_resort(grid, column, rows, names[column], separator)
            assumed.append(
                (grid.cell_text(rows[0], column), names[column], mark, codes[rows[0], index])
            )
        used.add(mark)
        reading = words.as_point if mark == "." else words.as_comma
        grid.values[rows, column] = reading[codes[rows, index]]

    notes = [
        f"Read {quote(text)} as {(words.as_point if mark == '.' else words.as_comma)[code]:g}, and "
        f"likewise throughout {some([name for _, name, _, _ in assumed])}."
        for text, _, mark, code in assumed[:1]
    ]
    if len(used | {file_mark} - {None}) > 1:
        notes.append("The file has both decimal points and decimal commas; both were read.")
    return file_mark or (assumed[0][2] if assumed else "."), notes


def _majority(points: int, commas: int) -> str | None:
    return None if points == commas else "." if points > commas else ","


def _last_resort(grid: Grid, column: int, rows: Positions, name: str, separator: str | None) -> str:
    """The decimal mark of a column in which every marked number has three digits after it."""
    text = grid.words.text.take(grid.codes[rows, column])
    example = str(text[0].as_py())
    mark, other = (",", ".") if "," in example else (".", ",")
    unmarked = np.abs(np.delete(grid.values[:, column], rows))
    if (mark == "." and separator == ",") or (unmarked >= 1000).any():
        return mark
    # Prices have no third decimal, and who writes 850 for 850.000 writes 1.2 for 1.200.
    price = matches(text, r"\p{Sc}").all() and mark == ","
    if (price and matches(text, "[$£¥]").all()) or (
        (unmarked >= 100).any() and matches(text, r"0\D*$").any()
    ):
        return other
    if mark == "." and separator != ";" and not (unmarked >= 100).any():
        return mark
    raise DataError(
        f"{quote(example)} in row {grid.lines[rows[0]]} of column {quote(name)} may have a decimal "
        f"{MARKS[mark]} or a thousands separator: say which under “Decimal mark”.",
        "decimal",
    )
