"""Columns that share a few answers, such as "Agree": offer them as numbers, or make them so."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..errors import Answer, DataError
from ..records import Positions
from ..wording import _, joined
from .cells import MISSING_MARK, NUMBER, WORD, is_number
from .order import by_data, by_words
from .table import SAMPLE, Table
from .vocabulary import NO_ANSWER

MOST_ANSWERS = 11
MOST_SCALES = 5
JUDGED_COLUMNS = 50_000


def read_answers(table: Table) -> Table:
    grid, given = table.grid, [*map(list, table.options.scales)]
    top = grid.kinds[:SAMPLE]
    columns = np.flatnonzero(10 * (top == WORD).sum(axis=0) > len(top))[:JUDGED_COLUMNS]
    others = int((2 * (top == NUMBER).sum(axis=0) > len(top)).sum())
    found = _find_scales(table, columns) if len(columns) > 1 else []
    bulk = sum(len(members) for order, members, _ranked in found if len(order) > 2) > others
    # The person may have put a scale in another order, or added a step that nobody chose.
    scales, likely = [], []
    for order, members, ranked in found:
        steps = set(map(_fold, order))
        own = [scale for scale in given if 2 * len(steps & set(map(_fold, scale))) > len(steps)]
        scales.append(own[0] if own else order)
        many = ranked or len(members) > max(4, 2 * others)
        likely.append(
            others < 2 or (len(order) > 2 and bulk and many) or any(map(is_number, order))
        )
    used = [scale for scale, use in zip(scales, likely, strict=True) if use]
    used = used if table.options.answers is None else given
    for scale, (_order, members, ranked), use in zip(scales, found, likely, strict=True):
        rest = [other for other in used if other != scale]
        text = _(
            "The columns {names} share the same answers in words.", names=table.called(members)
        )
        as_numbers = Answer(
            _("Yes, count them as 1 to {last}", last=len(scale)),
            {"answers": used if scale in used else [*used, scale]},
            _("These columns become features."),
        )
        as_text = Answer(_("Keep them as text"), {"answers": rest}, _("They are not analysed."))
        if use or scale in used or (ranked and len(scale) > 2 and len(members) > 2):
            text = joined(text, _("Is this their order, from lowest to highest?"))
            answers = [as_numbers, as_text][:: 1 if use else -1]
            table = table.asking(text, answers, [], [], order=tuple(scale))
        else:
            offer = _("They can be analysed as numbers, in the order {order}.", order=tuple(scale))
            table = table.noting(joined(text, offer), replace(as_numbers, label=_("Analyse them")))
    for scale in used:
        table, columns = _make_numbers(table, columns, scale)
    return table


def _find_scales(table: Table, columns: Positions) -> list[tuple[list[str], Positions, bool]]:
    """Each scale's answers in order, its columns, and whether their words gave that order."""
    found = []
    codes, texts = _encode(table, columns, SAMPLE)
    for shared, members in _groups(codes, texts)[:MOST_SCALES]:
        own, words = codes[:, members], texts
        if len(table.grid) > SAMPLE:  # a rare answer may come late
            own, words = _encode(table, columns[members], len(table.grid))
            shared = next(iter(_groups(own, words)), (shared[:0], []))[0]
        answers = [words[code] for code in shared]
        ranked, written = by_words(answers), [each for each in answers if not is_number(each)]
        # Numbers with a remark among them are no scale.
        if len(written) > 1 and (ranked or written == answers):
            positions = np.full(len(words) + 1, -1)
            positions[shared] = np.arange(len(shared))
            order = [answers[at] for at in ranked or by_data(answers, positions[own])]
            found.append((order, columns[members], bool(ranked)))
    return found


def _fold(text: str) -> str:
    return " ".join(text.split()).casefold()


def _encode(table: Table, columns: Positions, rows: int) -> tuple[Positions, list[str]]:
    """Each cell's position in a list of the different answers, or -1 where it gives none."""
    rows = min(rows, len(table.grid))
    cells = table.grid.cells(np.arange(rows), columns[:, None]).dictionary_encode()
    codes = cells.indices.fill_null(-1).to_numpy().reshape(len(columns), rows).T
    # Only the words of columns with few different ones are worth a look.
    few = (np.diff(np.sort(codes[:SAMPLE], axis=0), axis=0) != 0).sum(axis=0) < 4 * MOST_ANSWERS
    used = np.unique(codes[:, few])
    used = used[used >= 0]
    first: dict[str, int] = {}
    texts: list[str] = []
    merged = np.full(len(cells.dictionary) + 1, -1)
    for code, text in zip(used, cells.dictionary.take(used).to_pylist(), strict=True):
        if _fold(text) not in first:
            first[_fold(text)] = len(texts)
            texts.append(text)
        merged[code] = first[_fold(text)]
    return np.where(few, merged[codes], -1), texts


def _groups(codes: Positions, texts: list[str]) -> list[tuple[list[int], list[int]]]:
    """The answers that several columns share, and those columns; the largest group first."""
    silent = [
        bool(NO_ANSWER.search(text) or (re.match(MISSING_MARK, text) and text != "none"))
        for text in map(_fold, texts)
    ]
    codes = np.where(np.array([*silent, True])[codes], -1, codes)
    # A row of words that occur nowhere else is a second header or a footnote.
    once = np.append(np.bincount(codes[codes >= 0], minlength=len(texts)) == 1, False)[codes]
    codes = codes[(2 * once.sum(axis=1) <= (codes >= 0).sum(axis=1)) | (len(codes) < 6)]
    sets = [set(np.unique(column).tolist()) - {-1} for column in codes.T]
    groups: list[tuple[set[int], list[int]]] = []
    for at in sorted(range(len(sets)), key=lambda at: -len(sets[at])):
        for shared, members in groups[:50]:
            common, together = len(shared & sets[at]), len(shared | sets[at])
            overlap = 2 * common >= len(sets[at]) > 0 and common >= min(2, len(sets[at]))
            if overlap and together <= MOST_ANSWERS:
                shared |= sets[at]
                members.append(at)
                break
        else:
            groups += [(sets[at], [at])] if 1 < len(sets[at]) <= MOST_ANSWERS else []
    groups.sort(key=lambda group: -len(group[1]))
    return [(sorted(shared), sorted(members)) for shared, members in groups if len(members) > 1]


def _make_numbers(
    table: Table, columns: Positions, scale: Sequence[str]
) -> tuple[Table, Positions]:
    """Number the answers from 1 in the columns that use them. Also returns the other columns."""
    grid, rank = table.grid, {_fold(answer): at for at, answer in enumerate(scale, 1)}
    codes, texts = _encode(table, columns, len(grid))
    values = np.array([rank.get(_fold(text), np.nan) for text in texts] + [np.nan])[codes]
    is_answer = np.array([not NO_ANSWER.search(_fold(text)) for text in texts] + [False])[codes]
    known, is_word = ~np.isnan(values), grid.kinds[:, columns] >= WORD
    using = known.sum(axis=0) > 0.6 * (is_answer & is_word).sum(axis=0)
    if len(rank) != len(scale) or len(rank) < 2 or not using.any():
        text = _("No column holds the answers {scale}. Give each answer once.", scale=tuple(scale))
        raise DataError(text, "answers")
    chosen, values, known = columns[using], values[:, using], known[:, using]
    kinds = np.where(known, NUMBER, grid.kinds[:, chosen].clip(max=WORD))
    grid = grid.changed(
        chosen, kinds=np.where(kinds == WORD, NUMBER, kinds), forms=0, values=values
    )
    table = replace(table, grid=grid, measured=table.measured.union(chosen.tolist()))
    text = _(
        "Read the answers {scale} as 1 to {last} in {names}.",
        scale=tuple(scale),
        last=len(scale),
        names=table.called(chosen),
    )
    if len(odd := np.unique(codes[:, using][is_word[:, using] & ~known])):
        text = joined(text, _("Took {words} for gaps.", words=[texts[code] for code in odd]))
    return table.noting(text), columns[~using]
