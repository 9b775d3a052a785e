"""A card's quiz: the same question for a student alone, on a slide and for a class."""

from collections.abc import Sequence
from string import ascii_uppercase as LETTERS

from ..lesson.card import Card, Quiz
from ..writing.blocks import render
from ..writing.language import _
from ..writing.numerals import count
from ..writing.text import sentences, to_html
from .showing import Showing
from .tags import box, state, tag

ROUNDS_SHOWN = 2


def quiz_html(card: Card, quiz: Quiz, showing: Showing, told: bool) -> str:
    vote = showing.vote
    answering = not told and (vote.open if vote else showing.medium == "page")
    items = "".join(_choice(quiz, at, showing, told, answering) for at in range(len(quiz.choices)))
    note = box("vote-note", render([vote.note])) if vote and not told else ""
    verdict = tag("div", _verdict(card, quiz, showing, told), role="status")
    return f'<ol class="choices">{items}</ol>{note}{verdict}'


def _choice(quiz: Quiz, at: int, showing: Showing, told: bool, answering: bool) -> str:
    line = (
        f'<span class="letter">{LETTERS[at]}</span> <span>{to_html(quiz.choices[at].text)}</span>'
    )
    mine = at == showing.picked
    if answering:
        pressed = state(mine)
        return tag(
            "li", tag("button", line, kind="plain", data_act=f"pick {at}", aria_pressed=pressed)
        )
    if told and at == quiz.right:
        line += " ✓"
    if mine and showing.vote:
        line += tag("small", _("(your answer)"))
    bars = _bars(showing.vote.tallies, at) if told and showing.vote else ""
    return tag("li", f"<p>{line}</p>{bars}", kind="right" if told and at == quiz.right else None)


def _bars(tallies: Sequence[Sequence[int]], at: int) -> str:
    """How many picked this choice, in the latest rounds."""
    rounds = [(number, tally) for number, tally in enumerate(tallies, 1) if any(tally)]
    bars = ""
    for number, tally in rounds[-ROUNDS_SHOWN:]:
        label = _("Round {number}", number=number) if len(tallies) > 1 else ""
        bar = tag("div", tag("i", style=f"width:{tally[at] / sum(tally):.1%}"))
        bars += box("votes", f"<span>{label}</span>{bar} <b>{count(tally[at])}</b>")
    return bars


def _verdict(card: Card, quiz: Quiz, showing: Showing, told: bool) -> str:
    picked = showing.picked
    if picked is not None and picked != quiz.right and (told or not showing.vote):
        wrong = sentences(_("**Not quite.**"), quiz.choices[picked].reason)
        said = [wrong, card.finding] if told else [sentences(wrong, _("Try another answer."))]
        return box("verdict", render(said))
    if not told:
        return ""
    praise = _("**That is right.**") if picked == quiz.right else ""
    return box("verdict good", render([sentences(praise, card.finding)]))
