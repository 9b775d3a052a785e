"""Predict, then check: the same question for a student alone, on a slide and for a class."""

from collections.abc import Sequence
from functools import partial
from string import ascii_uppercase as LETTERS

import streamlit as st

from ..lesson.predictions import Prediction, prediction
from ..shell import classroom, display, state
from ..shell.page import Page
from ..visit import following
from ..visit.room import Poll
from ..visit.visitor import Visitor
from ..writing.blocks import Heading
from ..writing.text import plain, to_html

RECAP = "What we now know"
ROUNDS_SHOWN = 2
ON_SLIDE = "slide beside-choices"


def show(page: Page) -> None:
    visitor, poll = page.visitor, page.visitor.seat.poll
    if poll and following.on_projector_only(visitor):
        _from_the_projector(page, poll)
        return
    asked = prediction(page.study, visitor.page, page.view.pair)
    held_back = following.held_back(visitor)
    on_slide = visitor.seat.teaching or (page.presenting and not poll and not held_back)
    if poll or held_back:
        revealed = not held_back
    else:
        revealed = bool(visitor.presses) and (on_slide or visitor.picked in (None, asked.right))

    page.ask(asked.question)
    left, right = st.container(key="predicting").columns([3, 2], gap="medium")
    with left:
        alternative = plain(asked.picture.description + f" {asked.answer}" * revealed)
        display.figure(asked.picture, alternative, "picture-question")
        if not page.presenting:
            display.prose([asked.caption], "caption")
    with right:
        if not revealed and asked.before:
            display.prose([asked.before], ON_SLIDE if page.presenting else "")
        if on_slide:
            _slide(page, asked, revealed)
        elif poll:
            _in_class(visitor, poll, [choice.text for choice in asked.choices])
            if revealed:
                _verdict(asked, _own_answer(visitor, poll))
        elif held_back:
            display.prose([classroom.ELSEWHERE], "verdict")
        else:
            _alone(visitor, asked, revealed)
        if asked.recap and not page.presenting and not held_back:
            display.prose([Heading(RECAP), *asked.recap], "recap")


def _alone(visitor: Visitor, asked: Prediction, revealed: bool) -> None:
    def pick(choice: int | None, presses: int = 0) -> None:
        visitor.picked, visitor.presses = choice, 0
        visitor.press(presses)

    st.radio(
        "Your prediction",
        range(len(asked.choices)),
        index=None,
        format_func=lambda at: asked.choices[at].text,
        **state.bind("prediction", visitor.picked, pick),
    )
    if revealed:
        _verdict(asked, visitor.picked)
        return
    checked = visitor.picked is not None and visitor.presses > 0
    if checked:
        reason = asked.choices[visitor.picked or 0].reason
        display.prose([f"**Not quite.** {reason} Pick another answer and check again."], "verdict")
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button(
            "Check my answer",
            key="check",
            type="primary",
            disabled=checked or visitor.picked is None,
            on_click=state.callback("check", partial(visitor.press, 1)),
        )
        give_up = state.callback("give-up", partial(pick, None, 1))
        st.button("Reveal the answer", key="give-up", type="tertiary", on_click=give_up)


def _verdict(asked: Prediction, picked: int | None) -> None:
    answer = f"**{asked.choices[asked.right].text}.** {asked.answer}"
    if picked is None:
        display.prose([answer], "verdict good")
    elif picked == asked.right:
        display.prose([f"**That is right.** {asked.answer}"], "verdict good")
    else:
        display.prose([f"**Not quite.** {asked.choices[picked].reason}", answer], "verdict")


def _slide(page: Page, asked: Prediction, revealed: bool) -> None:
    visitor = page.visitor
    texts = [choice.text for choice in asked.choices]
    choices = _choices(texts, asked.right if revealed else None, visitor.seat.poll)
    st.html(f'<div class="slide">{choices}</div>' if page.presenting else choices)
    if revealed:
        display.prose([asked.answer], ON_SLIDE if page.presenting else "verdict good")
    elif not visitor.seat.teaching:  # whose button is in the bar, beside the count
        reveal = state.callback("reveal", partial(visitor.press, 1))
        st.button("Reveal the answer", key="reveal", on_click=reveal)
    if page.presenting and not revealed:
        display.prose([asked.caption], "caption")


def _from_the_projector(page: Page, poll: Poll) -> None:
    """Even the choices can tell of the teacher's data, so a student gets only their letters."""
    page.ask("What is your answer to the question on the projector?")
    display.prose(
        ["Your teacher's data stays on their computer, so the question is not shown here."]
    )
    _in_class(page.visitor, poll, [""] * len(poll.choices))


def _in_class(visitor: Visitor, poll: Poll, texts: Sequence[str]) -> None:
    picked, send = _own_answer(visitor, poll), classroom.answering(visitor)
    if send is None:
        st.html(_choices(texts, poll.right, poll, picked))
        return
    again = len(poll.rounds) > 1
    st.radio(
        "Your teacher is asking again. What do you think now?" if again else "Your answer",
        range(len(texts)),
        index=None,
        format_func=lambda at: _lettered(at, texts[at]),
        disabled=not visitor.seat.browser,
        **state.bind("class-answer", picked, send),
    )
    note = "You can change your answer until your teacher reveals the right one."
    display.prose([note if visitor.seat.browser else classroom.NO_COOKIES], "caption")


def _own_answer(visitor: Visitor, poll: Poll) -> int | None:
    answer = poll.answers.get(visitor.seat.browser)
    return None if answer is None else int(answer)


def _lettered(at: int, text: str) -> str:
    return f"{LETTERS[at]}. {text}" if text else LETTERS[at]


def _choices(
    texts: Sequence[str], right: int | None, poll: Poll | None, own: int | None = None
) -> str:
    """The choices as a list. With the right one come the class's bars, for its latest rounds."""
    tallies = poll.tallies() if poll and right is not None else []
    rounds = [(number, tally) for number, tally in enumerate(tallies, 1) if any(tally)]
    items = []
    for at, text in enumerate(texts):
        line = f"**{_lettered(at, text)} ✓**" if at == right else _lettered(at, text)
        bars = "".join(
            _bar(tally[at], sum(tally), f"Round {number}" if len(tallies) > 1 else "")
            for number, tally in rounds[-ROUNDS_SHOWN:]
        )
        mine = " <small>(your answer)</small>" if at == own else ""
        kind = ' class="right"' if at == right else ""
        items.append(f"<li{kind}>{to_html(line)}{mine}{bars}</li>")
    return f'<ol class="choices">{"".join(items)}</ol>'


def _bar(count: int, total: int, label: str) -> str:
    return (
        f'<div class="votes"><span>{label}</span>'
        f'<div><i style="width:{count / total:.1%}"></i></div> <b>{count}</b></div>'
    )
