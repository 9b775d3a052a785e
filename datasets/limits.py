"""The largest input that is accepted. Each limit is checked before the memory is spent."""

from .errors import DataError

MAX_BYTES = 200 * 2**20
MAX_CELLS = 50_000_000
MAX_COMPONENTS = 5_000


def check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        raise DataError(
            f"The file is larger than {MAX_BYTES // 2**20} MB: "
            "keep fewer rows or columns and upload it again."
        )


def check_cells(cells: int) -> None:
    if cells > MAX_CELLS:
        raise DataError(
            f"The table spans more than {MAX_CELLS:,} cells: "
            "copy fewer rows or columns into a new file and upload that."
        )


def check_components(rows: int, features: int) -> None:
    if min(rows, features) > MAX_COMPONENTS:
        raise DataError(
            f"The table has about {rows:,} rows and {features:,} columns, but one of the two "
            f"must be at most {MAX_COMPONENTS:,}: keep fewer of either and upload it again."
        )
