"""Predict, then reveal: the same question for a student alone and for a class."""

import streamlit as st

from . import display, state
from .lesson.predictions import prediction
from .page import Visit
from .writing.text import plain


def show(visit: Visit) -> None:
    visitor = visit.visitor
    asked = prediction(visit.study, visitor.page, visit.view.pair)
    visit.ask(asked.question)
    left, right = st.columns([3, 2], gap="medium")
    with left:
        alternative = plain(asked.picture.description + f" {asked.answer}" * visitor.revealed)
        display.figure(asked.picture, alternative, "picture-question")
        if not visit.presenting:
            display.prose([asked.caption], "caption")

    def pick(choice: int | None) -> None:
        visitor.picked, visitor.revealed = choice, False

    def reveal() -> None:
        visitor.revealed = True

    with right:
        if visit.presenting:
            marked = asked.right if visitor.revealed else None
            lines = [
                f"**{letter}. {choice.text} ✓**" if at == marked else f"{letter}. {choice.text}"
                for at, (letter, choice) in enumerate(zip("ABCD", asked.choices, strict=False))
            ]
            display.prose(lines, "finding choices")
            display.prose([asked.caption], "caption")
        else:
            st.radio(
                "Your prediction",
                range(len(asked.choices)),
                index=None,
                format_func=lambda at: asked.choices[at].text,
                **state.bind("prediction", visitor.picked, pick),
            )
        if not visitor.revealed:
            st.button("Reveal the answer", on_click=reveal)
            return
        right_choice = asked.choices[asked.right].text
        if visit.presenting:
            display.prose([asked.answer], "finding")
        elif visitor.picked in (None, asked.right):
            opening = f"**{right_choice}.**" if visitor.picked is None else "**Right.**"
            display.prose([f"{opening} {asked.answer}"], "verdict good")
        else:
            reason = asked.choices[visitor.picked or 0].reason
            display.prose(
                [f"**Not here.** {reason}", f"**{right_choice}.** {asked.answer}"], "verdict"
            )
