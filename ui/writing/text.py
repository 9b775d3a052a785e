"""Sentences, and users' text inside them.

A sentence is plain text in which `**term**` is bold, `[[Reveal]]` names a button and "PC1" takes
its colour. Users' text goes in through `name`, which fences it off from these. All of it is escaped
on the way to HTML, so a forgotten `name` can cost a stray bold word, but lets no markup through.
"""

import html
import re
import textwrap
from collections import defaultdict
from collections.abc import Sequence
from itertools import takewhile

from . import palette
from .language import _, current, ngettext

# Unicode's own brackets for embedded text: invisible, and right for right-to-left names too.
OPEN, CLOSE = "\u2068", "\u2069"
FENCED = re.compile(f"{OPEN}(.*?){CLOSE}")
BUTTON = re.compile(r"\[\[(.+?)\]\]")
COMPONENT = re.compile(r"\bPC([1-9]\d*)\b", re.ASCII)  # a Chinese character ends a word too
DECIMAL_COMMA = re.compile(r"\d,\d")


def shorten(text: object, limit: int) -> str:
    """One line of at most `limit` characters. The middle goes, as names often differ at the end."""
    line = " ".join(str(text).replace(OPEN, "").replace(CLOSE, "").split())
    if len(line) <= limit:
        return line
    tail = limit // 3
    return f"{line[: limit - tail - 1]}…{line[-tail:]}"


def distinguishing(names: Sequence[str]) -> list[str]:
    """Long names, less the words that all of them start or end with, as survey questions do.

    Shortened any other way, they would all look alike.
    """
    shortened = _without_common_words(names)
    if shortened != list(names):
        return shortened
    # Other columns, such as Age, stand among the questions, or there are several sets of them.
    sets = defaultdict(list)
    for each in names:
        sets[*each.split()[:2]].append(each)
    new = {
        old: new
        for olds in sets.values()
        for old, new in zip(olds, _without_common_words(olds), strict=True)
    }
    shortened = [new[each] for each in names]
    return shortened if len(set(shortened)) == len(names) else list(names)


def _without_common_words(names: Sequence[str]) -> list[str]:
    if len(names) < 2 or max(map(len, names)) <= 30:
        return list(names)
    words = [name.split() for name in names]
    start = _words_in_common(words)
    end = _words_in_common([each[start:][::-1] for each in words])
    if any(len(each) == start + end for each in words):
        return list(names)
    # One shared word stays, so that what is left is more than a bare number.
    start = max(start - 1, 0)
    return [
        "…" * bool(start) + " ".join(each[start : len(each) - end]) + "…" * bool(end)
        for each in words
    ]


def _words_in_common(names: list[list[str]]) -> int:
    alike = (len(set(words)) == 1 for words in zip(*names, strict=False))
    return sum(takewhile(bool, alike))


def name(text: object, limit: int = 44) -> str:
    """A user's text, ready to stand in a sentence."""
    return OPEN + shorten(text, limit) + CLOSE


def labelled(label: str, value: str) -> str:
    return _("{label}: {value}", label=label, value=value)


def quoted(words: str) -> str:
    return _("“{name}”", name=words)


def plain(sentence: str) -> str:
    parts = FENCED.split(sentence)
    parts[::2] = [
        BUTTON.sub(lambda button: quoted(button[1]), part.replace("**", "")) for part in parts[::2]
    ]
    return "".join(parts)


def to_html(sentence: str) -> str:
    parts = FENCED.split(html.escape(sentence))
    parts[::2] = [_styled(part) for part in parts[::2]]
    parts[1::2] = [f'<bdi class="name">{part}</bdi>' for part in parts[1::2]]
    return "".join(parts)


def _styled(escaped: str) -> str:
    if "**" in escaped:
        escaped = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", escaped)
    if "[[" in escaped:
        escaped = BUTTON.sub(r'<span class="button-name">\1</span>', escaped)
    return COMPONENT.sub(_coloured, escaped) if "PC" in escaped else escaped


def _coloured(match: re.Match[str]) -> str:
    return f'<b class="pc" style="--hue:{palette.component(int(match[1]) - 1)}">{match[0]}</b>'


def for_chart(text: object, limit: int = 40) -> str:
    """A user's text for Plotly, which would otherwise render tags and expand `%{x}`."""
    return html.escape(shorten(text, limit), quote=False).replace("%{", "&#37;{")


def on_two_lines(text: str, width: int) -> str:
    """`for_chart`, where there is more height than width to spare."""
    first, *rest = textwrap.wrap(shorten(text, 2 * width), width) or [""]
    return "<br>".join(for_chart(part, width + 4) for part in (first, " ".join(rest)) if part)


def first_components(k: int) -> str:
    """One of: PC1; PC1 and PC2; PC1 to PC5."""
    if k <= 2:
        return listing([pc(component) for component in range(k)])
    return _("PC1 to {last}", last=pc(k - 1))


def pc(component: int) -> str:
    """The name of a component that is counted from 0. It is the same in every language."""
    return f"PC{component + 1}"


def listing(items: Sequence[str]) -> str:
    """'a, b and c'."""
    if len(items) < 2:
        return "".join(items)
    language = current()
    if language.decimal == "," and any(map(DECIMAL_COMMA.search, items)):
        items = [_("; ").join(items[:-1]), items[-1]]
    return language.listing(items)


def some(names: Sequence[str], most: int = 3) -> str:
    """A `listing` of users' names, cut short: 'a, b, c and 5 more', but never 'and 1 more'."""
    named = [name(one, 30) for one in names[: most + (len(names) == most + 1)]]
    rest = len(names) - len(named)
    return listing([*named, ngettext("{count} more", "{count} more", rest)] if rest else named)


def sentences(*whole: str) -> str:
    """A paragraph of whole sentences. Empty ones are passed over."""
    return current().gap.join(filter(None, map(str.strip, whole)))


def is_bold(cell: str) -> bool:
    """As a whole. A user's text never is, since it starts with its fence."""
    return cell.startswith("**") and cell.endswith("**")
