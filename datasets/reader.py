"""The stages of reading, in order. Each takes one record and returns the next."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pandas as pd

from .errors import DataError
from .guess.answers import read_answers
from .guess.codes import find_missing_codes
from .guess.columns import find_numeric_columns, read_limits
from .guess.decimals import settle_decimals
from .guess.given_matrix import read_matrix, refuse_unconfirmed
from .guess.layout import find_table, unique
from .guess.parts import find_parts
from .guess.rows import check_rows, drop_non_data
from .guess.sideways import orient
from .guess.source import build_source
from .guess.summaries import drop_summaries
from .guess.units import read_tails, settle_units
from .options import Options
from .parse import parse
from .records import Dataset, Reading, Source
from .selection import select
from .timeline import ask_about_dates
from .wording import _


def load(
    content: bytes,
    name: str,
    *,
    features: Sequence[str] | None = None,
    fill_gaps: bool | None = None,
    log: Sequence[str] = (),
    set_aside: Sequence[int] = (),
    changes: bool = False,
    **options: Any,
) -> Dataset:
    """Read a file and select its features. The other keywords are those of `read`."""
    return select(read(content, name, **options), features, fill_gaps, log, set_aside, changes)


# Values near the largest float overflow in the checks for sums and steps, which then just fail.
@np.errstate(all="ignore")
def read(
    content: bytes,
    name: str,
    *,
    progress: Callable[[float, str], None] | None = None,
    **options: Any,
) -> Source:
    """Parse a file, and guess whatever the `options`, the fields of `Options`, leave open.

    `progress` is called on the caller's thread with the share that is done and a few words.
    """
    given, report = Options(**options), progress or (lambda share, stage: None)
    report(0, _("Reading the file"))
    cells = parse(content, given)
    if given.as_matrix:
        return read_matrix(content, cells, given, name)
    if given.as_matrix is None:
        refuse_unconfirmed(content, cells, given)
    report(0.4, _("Reading the rows"))
    table = find_table(cells, given)
    report(0.8, _("Looking at the columns"))
    table = drop_non_data(orient(table))
    table = settle_units(read_limits(read_tails(settle_decimals(table))))
    table = find_numeric_columns(read_answers(table))
    table = check_rows(drop_summaries(table))
    table = find_parts(find_missing_codes(table))
    source = ask_about_dates(build_source(table, name))
    report(1, _("Done"))
    return source


def from_frame(frame: pd.DataFrame, name: str) -> Source:
    """A source in which every column is a feature, with no guessing."""
    names = unique([str(column) for column in frame.columns])[0]
    try:
        numbers = np.array(frame.to_numpy(np.float64, na_value=np.nan), order="F")
    except (TypeError, ValueError) as error:
        raise DataError(_("The table holds something other than numbers. Remove it.")) from error
    numbers[np.isinf(numbers)] = np.nan
    numbers.flags.writeable = False
    table = pd.DataFrame(numbers, columns=names, copy=False)
    lines = np.arange(len(table)) + 1
    return Source(name, table, [], Reading(), names, numbers, list(names), {}, [], None, lines)
