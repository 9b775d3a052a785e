"""The keywords of `read`, each of which overrules a guess or answers a doubt."""

from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Any

from .errors import DataError
from .wording import _

ENCODINGS = {
    "utf-8": _("UTF-8"),
    "utf-16": _("UTF-16"),
    "cp1252": _("Western European"),
    "cp1250": _("Central European"),
    "mac-roman": _("Western European (Mac)"),
    "cp1257": _("Baltic"),
    "cp1254": _("Turkish"),
    "cp1253": _("Greek"),
    "cp1251": _("Cyrillic"),
    "cp1255": _("Hebrew"),
    "cp1256": _("Arabic"),
    "cp874": _("Thai"),
    "gb18030": _("Simplified Chinese"),
    "cp950": _("Traditional Chinese"),
    "cp932": _("Japanese"),
    "cp949": _("Korean"),
}
SEPARATORS = {
    "\t": _("tabs"),
    ";": _("semicolons"),
    "|": _("bars"),
    ",": _("commas"),
    " ": _("spaces"),
}
CHOICES = {
    "encoding": tuple(ENCODINGS),
    "separator": tuple(SEPARATORS),
    "decimal": (".", ","),
    "long_rows": ("thousands", "first", "last", "skip"),
    "below_limit": ("half", "gap"),
}
# A column, or a row, belongs on one list of its kind at most.
COLUMN_LISTS = ("as_numbers", "labels", "dates", "leave_out")
ROW_LISTS = ("keep_rows", "skip_rows")


@dataclass(frozen=True)
class Options:
    """An option that is None is guessed. docs/files.md describes them all."""

    encoding: str | None = None
    separator: str | None = None
    decimal: str | None = None
    header_row: int | None = None
    names: Sequence[str] | None = None
    sheet: str | None = None
    transpose: bool | None = None
    as_matrix: bool | None = None
    diagonal: bool | None = None
    skip_hidden: bool = False
    long_rows: str | None = None
    keep_rows: Sequence[int] = ()
    skip_rows: Sequence[int] = ()
    fractions: bool | None = None
    below_limit: str | None = None
    missing_codes: Sequence[float] | None = None
    answers: Sequence[str] | Sequence[Sequence[str]] | None = None
    as_numbers: Sequence[str] = ()
    labels: Sequence[str] = ()
    dates: Sequence[str] | None = None
    day_first: bool | None = None
    leave_out: Sequence[str] = ()
    row_name: str | None = None

    def __post_init__(self) -> None:
        for option, choices in CHOICES.items():
            if getattr(self, option) not in (None, *choices):
                text = _("{option} must be one of {choices}.", option=option, choices=choices)
                raise DataError(text, option)
        if not (self.header_row is None or (type(self.header_row) is int and self.header_row >= 0)):
            raise DataError(_("The “Header row” must be a number, or 0 for none."), "header_row")
        for option in (*ROW_LISTS, "missing_codes"):
            check_list(option, getattr(self, option) or (), Real)
        for option in (*COLUMN_LISTS, "names"):
            check_list(option, getattr(self, option) or (), str)
        for scale in self.scales:
            check_list("answers", scale, str)

    @property
    def scales(self) -> list[Sequence[str]]:
        """`answers` holds one scale, or a list of them."""
        if not self.answers:
            return []
        nested = isinstance(self.answers, list | tuple) and not isinstance(self.answers[0], str)
        return list(self.answers) if nested else [self.answers]  # type: ignore[list-item]

    @property
    def given(self) -> dict[str, Any]:
        """As the answers to doubts write them."""
        lists = {n: list(v) for n, v in vars(self).items() if isinstance(v, tuple | range)}
        scales = {"answers": [*map(list, self.scales)]} if self.answers else {}
        return vars(self) | lists | scales

    def moving(self, items: Sequence[Any], to: str | None) -> dict[str, Any]:
        """The keywords that put these columns, or rows, on the list `to` and on no other."""
        changes, moved = {}, set(items)
        for option in ROW_LISTS if to in ROW_LISTS else COLUMN_LISTS:
            now = getattr(self, option) or ()
            if option == to:
                changes[option] = list(dict.fromkeys([*now, *items]))
            elif moved.intersection(now):
                changes[option] = [item for item in now if item not in moved]
        return changes


def check_list(option: str, items: object, kind: type) -> None:
    if isinstance(items, list | tuple | range) and all(isinstance(item, kind) for item in items):
        return
    if kind is str:
        raise DataError(_("{option} must be a list of names.", option=option), option)
    raise DataError(_("{option} must be a list of numbers.", option=option), option)
