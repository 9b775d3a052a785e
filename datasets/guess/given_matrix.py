"""Cells -> Source, for a covariance or correlation matrix that comes without its rows."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from pca_core import MatrixError, matrix_checks

from ..errors import Answer, DataError, Question
from ..limits import check_components
from ..options import Options
from ..parse import parse
from ..parse.cells import Cells
from ..records import Floats, Note, Part, Source
from ..wording import SHOWN, _, joined, ngettext
from . import triangles
from .cells import NUMBER, matches, take_text
from .layout import unique
from .spelling import COMMA, EITHER, POINT, SIGNED
from .table import Grid, lay_out
from .triangles import Found, Shape

SPARE = 30  # lines or columns of titles, names and notes
SEPARATORS = "\t;| ,"  # a comma is last, since it may be a decimal mark
FIXED_SPACE = "\u00a0".encode()
CORNER = "·"  # heads the column of names, in any language
ONES = _("Put ones on the diagonal, as every correlation matrix has them.")


class Attempt(NamedTuple):
    cells: Cells
    grid: Grid
    found: Found
    questions: tuple[Question, ...]


def refuse_unconfirmed(content: bytes, cells: Cells, options: Options) -> None:
    """A matrix is never analysed unasked, since `analyze` would take it for rows."""
    if abs(len(cells.lines) - int(cells.lengths.max())) > SPARE or _plainly_rows(cells):
        return
    _cells, grid, found, _questions = _best(content, cells, options)
    # Four numbers out of a larger table look like a matrix by chance too often.
    if len(found.lines) < 3 and sum(found.counts) < min(5, (grid.kinds == NUMBER).sum()):
        return
    if _looks_like_one(found) if found.shape else _one_line_amiss(found):
        text = _(
            "This table looks like a covariance or correlation matrix, and not like rows of "
            "measurements. Say which of the two it is."
        )
        rows = [tuple(grid.row(row, 8)) for row in range(min(len(grid), SHOWN + 1))]
        raise DataError(text, "as_matrix", replace(_which(), header=rows[0], cells=tuple(rows[1:])))


def read_matrix(content: bytes, cells: Cells, options: Options, name: str) -> Source:
    """The matrix is made whole here. Whether any data could have it is for `select` to say."""
    check_components(len(cells.lines) - SPARE, int(cells.lengths.max()) - SPARE)
    cells, _grid, found, questions = _best(content, cells, options)
    if not found.shape:
        raise DataError(
            _misfit(found), "as_matrix", replace(_which(), answers=_which().answers[1:])
        )
    has_diagonal, asked = _diagonal(found, options)
    numbers, notes = _made_whole(found, has_diagonal)
    if len(numbers) < 2:
        raise DataError(_misfit(found), "diagonal", *asked)
    given = options.names or _names(found, len(numbers))
    if given and len(given) != len(numbers):
        raise DataError(_("The matrix needs {count} names.", count=len(numbers)), "names")
    if not given:
        notes.append(_("Found no names, so the columns are numbered."))
    if found.left_out:
        notes.append(_("Left out {names} beside the matrix.", names=list(found.left_out)))
    *names, corner = unique([*(given or [""] * len(numbers)), CORNER])[0]
    numbers.flags.writeable = False
    table = pd.DataFrame(numbers, columns=names, copy=False)
    table.insert(0, corner, names)
    return Source(
        name=name,
        table=table,
        receipt=[*cells.receipt, *map(Note, notes)],
        reading=replace(cells.reading, as_matrix=True),
        numeric=names,
        numbers=numbers,
        default_features=list(names),
        parts={corner: Part.TEXT},
        labels=[],
        row_name=corner,
        lines=np.arange(len(names)) + 1,
        options=options,
        questions=(_which(), *cells.questions, *questions, *asked),
    )


def _plainly_rows(cells: Cells) -> bool:
    """Spares a large table the search. A matrix's last row mirrors its last column, or is blank."""
    height = len(cells.lines)
    if height <= 2 * SPARE or np.ptp(cells.lengths[1:]):
        return False
    row = take_text(cells.text, np.arange(height - 1, len(cells.text), height)).to_pylist()
    column = cells.text[-height:].to_pylist()
    blank = max(row.count(""), column.count("")) > height / 2
    return not blank and len(set(row) ^ set(column)) > 2 * SHOWN


def _which() -> Question:
    answers = (
        Answer(
            _("Yes, it is a matrix"), {"as_matrix": True}, _("PCA starts from the matrix itself.")
        ),
        Answer(_("No, these are rows"), {"as_matrix": False}, _("Each row is an observation.")),
    )
    return Question(_("Is this a covariance or correlation matrix?"), answers, (), ())


def _best(content: bytes, cells: Cells, options: Options) -> Attempt:
    """The first way of splitting the lines that fits, or else the one with the most numbers."""
    if cells.reading.encoding == "utf-8" and FIXED_SPACE in content:  # as copied from a web page
        content = content.replace(FIXED_SPACE, b" ")
        cells = parse(content, options)
    attempts = []
    for each in _splittings(content, cells, options):
        attempts.append(attempt := _attempt(each, options))
        if attempt.found.shape:
            return attempt
    return max(attempts, key=lambda attempt: sum(attempt.found.counts))


def _splittings(content: bytes, cells: Cells, options: Options) -> Iterator[Cells]:
    """The guess at a separator goes by lines of one length, which a triangle does not have."""
    guessed, regular = cells.reading.separator, 1 < cells.lengths.min() == cells.lengths.max()
    if not guessed or options.separator or regular:
        yield cells
        return
    for separator in SEPARATORS:
        if separator == guessed:
            yield cells
        elif separator.encode() in content:
            with contextlib.suppress(DataError):
                yield parse(content, replace(options, separator=separator))


def _attempt(cells: Cells, options: Options) -> Attempt:
    """With one decimal mark for the whole matrix, which settles numbers such as 1,250."""
    grid = lay_out(cells)
    forms = grid.forms * (grid.kinds == NUMBER) & (POINT | COMMA | EITHER)
    mark = "," if (forms == COMMA).sum() > (forms == POINT).sum() else "."
    questions: tuple[Question, ...] = ()
    doubtful = np.argwhere(forms == COMMA | EITHER)
    if len(doubtful) and not np.isin(forms, [POINT, COMMA]).any():
        cell, value = grid.cell(*doubtful[0]), grid.values[tuple(doubtful[0])]
        answers = (
            Answer(_("{number}", number=value), {"decimal": ","}, _("The mark is a decimal mark.")),
            Answer(_("{number}", number=value * 1000), {"decimal": "."}, _("It marks thousands.")),
        )
        mark = "." if (grid.values >= 100).any() else ","
        text = _("{cell} can be read in two ways. Which number is it?", cell=cell)
        questions = (Question(text, answers[:: 1 if mark == "," else -1], (), ()),)
    mark = options.decimal or mark
    thousands = forms == (POINT if mark == "," else COMMA) | EITHER
    grid = replace(grid, values=np.where(thousands, np.round(grid.values * 1000), grid.values))
    cells = replace(cells, reading=replace(cells.reading, decimal=mark))
    found = triangles.find(grid)
    if (ones := _without_reliabilities(grid, len(found.lines))) is not None:
        found = triangles.find(replace(grid, values=ones))
        cells = replace(cells, receipt=(*cells.receipt, Note(ONES)))
    if cells.reading.separator == " ":
        found = triangles.with_loose_minuses(found)
    return Attempt(cells, grid, found, questions)


def _without_reliabilities(grid: Grid, size: int) -> Floats | None:
    """Journals print them on the diagonal, as (.88), which elsewhere would be a negative number."""
    rows, columns = np.nonzero((grid.values < 0) & (grid.values >= -1) & (grid.forms & SIGNED > 0))
    bracketed = matches(grid.cells(rows, columns), r"^\(")
    rows, columns = rows[bracketed], columns[bracketed]
    if not 2 < len(rows) == len(set(rows)) == size:
        return None
    if (np.diff(columns) < 0).any() or len(set(columns)) <= size / 2:
        return None  # they are not on a diagonal
    values = grid.values.copy()
    values[rows, columns] = 1
    return values


def _looks_like_one(found: Found) -> bool:
    """It may have a typing mistake, which deserves a better answer than PCA of its rows."""
    square = _laid_out(found, has_diagonal=found.shape is not Shape.HOLLOW)
    size, variances = len(square), np.diag(square)
    upper, lower = _halves(square)
    ones = bool((variances == 1).all()) and found.shape is not Shape.HOLLOW
    if size < 3:
        alike = np.isnan(upper + lower) | (upper == lower)
        within = np.fmax(upper**2, lower**2) < variances.prod()
        return size == 2 and bool((variances > 0).all() and ((alike | ones) & within).all())
    if found.shape in (Shape.LOWER, Shape.UPPER):
        return True
    if ones and np.median(np.abs(upper + lower)) < 2 and (square % 1).any():
        return True
    mirrored = np.isclose(upper, lower, rtol=1e-4, atol=0)
    varied = len(np.unique(upper)) > 2 or mirrored.all()
    return bool((variances > 0).all() and 3 * mirrored.sum() >= 2 * len(upper) and varied)


def _one_line_amiss(found: Found) -> bool:
    """Whether all the other lines are those of a symmetric matrix, or fit a triangle."""
    counts, rising = np.array(found.counts), np.arange(len(found.lines)) + 1
    if len(whole := np.flatnonzero(counts == len(counts))) == len(counts) - 1 > 1:
        rest = np.array([found.lines[at].values[whole] for at in whole])
        telling = len(np.unique(rest)) > 3 or ((np.diag(rest) == 1).all() and (rest % 1).any())
        if telling and (rest == rest.T).all():
            return True
    return len(counts) > 3 and any((counts != way).sum() == 1 for way in (rising, rising[::-1]))


def _halves(square: Floats) -> tuple[Floats, Floats]:
    above = np.triu_indices(len(square), 1)
    return square[above], square.T[above]


def _laid_out(found: Found, has_diagonal: bool) -> Floats:
    """With ones on a diagonal that was not given, and NaN in a half that was not."""
    size = len(found.lines) + (not has_diagonal and found.shape is not Shape.HOLLOW)
    row, column = np.ogrid[:size, :size]
    lower, upper = found.shape is not Shape.UPPER, found.shape is not Shape.LOWER
    given = (row > column) & lower | (row < column) & upper | (row == column) & has_diagonal
    square = np.where(row == column, 1.0, np.nan)
    square[given] = found.values
    return square


def _made_whole(found: Found, has_diagonal: bool) -> tuple[Floats, list[str]]:
    square = _laid_out(found, has_diagonal)
    upper, lower = _halves(square)
    if len(square) > 2 and upper.any() != lower.any() and np.isfinite(square).all():
        square = square + square.T - np.diag(np.diag(square))  # a triangle, filled up with zeros
        notes: list[str] = [_("One half held only zeros, so it now mirrors the other half.")]
    else:
        mirrored = _("Only a triangle was given, so the other half mirrors it.")
        notes = [mirrored] if np.isnan(square).any() else []
    if not has_diagonal:
        notes.append(ONES)
    return np.where(np.isnan(square), square.T, square), notes


def _diagonal(found: Found, options: Options) -> tuple[bool, tuple[Question, ...]]:
    """Whether the numbers include it. Small covariances look like correlations without one."""
    if found.shape in (Shape.WHOLE, Shape.HOLLOW):
        return found.shape is Shape.WHOLE, ()
    size, square = len(found.lines), _laid_out(found, has_diagonal=True)
    ones = np.diag(square) == 1
    if (ones.all() or not found.could_be_correlations) and options.diagonal is None:
        return True, ()
    try:
        matrix_checks.covariance_matrix(np.where(np.isnan(square), square.T, square))
        likelier = size > 3 or np.abs(found.values).max() < 0.1
    except MatrixError:
        likelier = False
    if _names(found, size + 1) and not _headed_like_its_lines(found):
        likelier = False
    elif found.labels or ones.any():
        likelier = likelier or _headed_like_its_lines(found) or bool(ones.any())
    answers = (
        Answer(
            _("Yes, it is there"),
            {"diagonal": True},
            _("The diagonal holds the variances."),
        ),
        Answer(
            _("No, the ones are left out"),
            {"diagonal": False},
            _("These are correlations of {count} columns.", count=size + 1),
        ),
    )
    text = _("Does the triangle include the diagonal?")
    question = Question(text, answers[:: 1 if likelier else -1], (), ())
    return likelier if options.diagonal is None else options.diagonal, (question,)


def _headed_like_its_lines(found: Found) -> bool:
    """A header that ends as the names of a lower triangle do may still have one more in front."""
    labels = found.labels
    return bool(labels) and any(
        words == labels or (found.shape is Shape.UPPER and words[1:] == labels)
        for words in found.above
    )


def _names(found: Found, size: int) -> list[str]:
    """Those of the lines if they have any, and else those above. A corner may hold a word too."""
    labels, above = found.labels, found.above[::-1]
    if len(labels) == size:
        return labels
    if not labels:
        headers = (words[-size:] for words in above if size <= len(words) <= size + 1)
        return triangles.as_names(next(headers, []))
    # Without the diagonal, one name has no numbers beside it.
    if found.shape is Shape.LOWER:
        before = [w[w.index(labels[0]) - 1] for w in above if labels[0] in w[1:]]
        before += [" ".join(words) for words in above[:1] if labels[0] not in words]
        return triangles.as_names([*before[:1], *labels]) if before else []
    after = [words[-1] for words in above if labels[-1] in words[:-1]]
    after += [" ".join(words) for words in found.below[:1]]
    return triangles.as_names([*labels, *after[:1]]) if after else []


def _misfit(found: Found) -> str:
    """Names the first line that does not fit the shape that most lines fit."""
    counts, size = np.array(found.counts), len(found.lines)
    rule = _(
        "A matrix has as many numbers in each line as it has lines. A triangle has one more in "
        "each line, or one fewer."
    )
    if size < 2:
        return joined(_("Found fewer than two lines of numbers."), rule)
    shapes = [np.full(size, size), np.arange(size) + 1, size - np.arange(size)]
    wanted = max(shapes, key=lambda shape: int((shape == counts).sum()))
    at = int(np.argmax(wanted != counts))
    problem = ngettext(
        "Line {line} has {count} number, where this matrix needs {wanted}.",
        "Line {line} has {count} numbers, where this matrix needs {wanted}.",
        counts[at],
        line=found.lines[at].number,
        wanted=wanted[at],
    )
    return joined(problem, _("Look for a number that is missing or mistyped."), rule)
