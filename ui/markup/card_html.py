"""The one function that lays a card out: on the page, on a slide, on paper and in the one file."""

import html
from collections.abc import Sequence

from ..canvas.marks import Canvas
from ..lesson.card import UPLOAD_A_FILE, Card, Formula, Picture
from ..model.settings import DETAILS
from ..writing.blocks import Block, Remark, Table, render
from ..writing.language import _
from ..writing.text import to_html
from . import formulas, slides, source
from .gallery import Gallery
from .quiz_html import quiz_html
from .showing import Showing
from .tags import box, button, state, tag


def card_html(
    card: Card, showing: Showing, gallery: Gallery, controls: str = "", extra: str = ""
) -> str:
    """`controls` stand before the words, and `extra` after them. Both must be safe HTML."""
    showing = showing._replace(detail=card.depth(showing.detail))
    told, slide = is_told(card, showing), showing.medium == "slide"
    if slide:
        card = slides.so_far(card, showing.detail, showing.presses)
    opening = None if told else card.opening
    pictures = [opening.picture] if opening else card.pictures
    act = slides.act(card, showing.detail, showing.presses) if slide else 0
    revealed = told and card.waits and not slide
    drawn = "".join(
        _prose("as-picture", [picture])
        if isinstance(picture, Table)
        else gallery.place(picture, card.alternative(picture, told), act, revealed)
        for picture in pictures
    )
    # What an answered quiz supposed moves under the picture, to make room for the answer.
    premise = card.before if card.quiz and told and pictures else ()
    caption = "" if opening else _prose("caption", [*premise, card.caption.strip()])
    body = _body(card, showing, told)
    if slide:
        figure, beside = box("pictures", drawn), body + box("settings", controls) + caption
    else:
        depth = _depth(card, showing.detail) if showing.medium == "page" else ""
        figure = box("pictures", drawn) + caption
        beside = box("settings", controls + depth) + body + _ways(card, told) + extra
    layout = _layout(card, pictures) + (" opening" if opening else "")
    return (
        f'<section class="card {layout} on-{showing.medium} in-{showing.detail}">'
        f"{question_html(card.question)}<figure>{figure}</figure>{box('beside', beside)}"
        f"{'' if slide or not told else _prose('more', card.more)}</section>"
    )


def question_html(question: str) -> str:
    return f'<h2 class="question">{to_html(question)}</h2>' if question else ""


def is_told(card: Card, showing: Showing) -> bool:
    """Whether the finding is on show."""
    if showing.vote:
        return showing.told
    if showing.medium == "slide":
        return showing.presses >= slides.presses(card, showing.detail)
    solved = card.quiz is not None and showing.picked == card.quiz.right
    return showing.medium == "paper" or showing.told or solved or not card.waits


def _layout(card: Card, pictures: Sequence[Picture]) -> str:
    if len(pictures) != 1:
        return "strip" if pictures else "bare"
    if card.quiz:
        return "asking"
    return "moving" if isinstance(pictures[0], Canvas) else "single"


def _body(card: Card, showing: Showing, told: bool) -> str:
    on_slide = showing.medium == "slide"
    if showing.detail == "formula" and card.formula:
        steps = [card.formula, *(() if on_slide else card.formula.proof)]
        return box("deeper", "".join(map(_formula, steps)))
    if showing.detail == "code":
        return box("deeper", _code(card, on_slide))
    if on_slide and not card.quiz:
        worked = card.formula if showing.detail == "arithmetic" else None
        rule = formulas.mathml(worked.latex) if worked else ""
        return box("words", rule + render(slides.words(card, showing.detail, showing.presses)))
    if showing.detail == "arithmetic":
        return _prose("deeper", card.arithmetic)
    return box("words", _words(card, showing, told))


def _words(card: Card, showing: Showing, told: bool) -> str:
    at_hand = showing.medium == "page" and not showing.vote
    # Once answered, a quiz and an opening need the room of what led up to them.
    before = [] if told and (card.quiz or card.opening) else card.before
    task = card.task if showing.medium == "page" else ""
    how = card.how if showing.medium == "page" else ""
    words = render([*before, how, task and Remark("task", task, _("Try it."))])
    if card.quiz:
        words += quiz_html(card, card.quiz, showing, told)
    if not told:
        return words + (_asking_to_be_told(card) if at_hand else "")
    if showing.medium == "slide":
        return words
    found: list[Block] = [
        "" if card.quiz or not card.finding else Remark("finding", card.finding),
        card.caveat and Remark("caveat", card.caveat),
        *card.after,
        card.onward and Remark("onward", card.onward),
    ]
    back = button(card.opening.back, "untell", id="tell") if card.opening and at_hand else ""
    return words + render(found) + back


def _asking_to_be_told(card: Card) -> str:
    if card.opening:
        return button(card.opening.forward, "tell", "primary", id="tell")
    label = _("Reveal the answer") if card.quiz else _("Tell me the answer")
    return button(label, "tell", "link", id="tell")


def _formula(formula: Formula) -> str:
    return formulas.mathml(formula.latex) + render([formula.legend])


def _code(card: Card, on_slide: bool) -> str:
    def listing(functions: tuple[source.Function, ...]) -> str:
        return tag("pre", html.escape(source.source(functions)), tabindex=0)

    functions = tuple(card.code)
    helpers = () if on_slide else source.helpers(functions)
    summary = tag("summary", _("The helpers that it calls"))
    return listing(functions) + (tag("details", summary + listing(helpers)) if helpers else "")


def _depth(card: Card, shown: str) -> str:
    choices = [
        button(_(label), f"detail {detail}", aria_pressed=state(detail == shown))
        for detail, label in DETAILS.items()
        if card.depth(detail) == detail
    ]
    if len(choices) == 1:
        return ""
    return tag("div", "".join(choices), id="depth", role="group", aria_label=_("Depth"))


def _ways(card: Card, told: bool) -> str:
    if card.quiz and not told:
        return ""
    ways = (
        button(label, "own-file", data_upload=True)
        if goal == UPLOAD_A_FILE
        else button(label, f"go {goal}")
        for label, goal in card.ways
    )
    return box("ways", "".join(ways))


def _prose(kind: str, blocks: Sequence[Block]) -> str:
    return box(kind, render(blocks)) if any(blocks) else ""
