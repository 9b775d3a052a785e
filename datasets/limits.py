"""The largest input that is accepted. Each limit is checked before the memory is spent."""

from .errors import DataError
from .wording import _

EMPTY = _("The file is empty. Upload one that holds a table of numbers.")
MAX_BYTES = 200 * 2**20
MAX_CELLS = 50_000_000
MAX_COMPONENTS = 5_000
MAX_COLUMNS = 1_000_000
MAX_UNPACKED_BYTES = 700 * 2**20  # 50 million cells of a workbook take more than this


def check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        text = _(
            "The file is larger than {most} MB. Keep fewer rows or columns and upload it again.",
            most=MAX_BYTES // 2**20,
        )
        raise DataError(text)


def check_cells(rows: int, columns: int) -> None:
    if rows * columns > MAX_CELLS or columns > MAX_COLUMNS:
        text = _(
            "The table spans more than {cells} cells or {columns} columns. "
            "Copy fewer rows or columns into a new file and upload that.",
            cells=MAX_CELLS,
            columns=MAX_COLUMNS,
        )
        raise DataError(text)


def check_components(rows: int, features: int) -> None:
    if min(rows, features) > MAX_COMPONENTS:
        text = _(
            "The table has both more than {most} rows and more than {most} features. "
            "Keep fewer of either and upload it again.",
            most=MAX_COMPONENTS,
        )
        raise DataError(text)


def check_unpacked(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        text = _(
            "The workbook unpacks to more than {most} MB. "
            "Save the sheet that you need as CSV and upload that.",
            most=MAX_UNPACKED_BYTES // 2**20,
        )
        raise DataError(text)
