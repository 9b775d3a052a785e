"""The practice page's two scenes: solving a problem, and printing many."""

from collections.abc import Mapping
from functools import partial

import streamlit as st

from pca_core import exercises

from ..exports import worksheets
from ..lesson.controls import Choose, Control, Number, setting
from ..lesson.practice import feedback, page_text
from ..lesson.practice.questions import Question, questions
from ..markup.tags import box
from ..shell import display, download, state
from ..shell.page import Page
from ..visit.address import LARGEST_PROBLEM
from ..visit.homework import HINT, SOLUTION, Homework
from ..writing.blocks import Heading, Working, render
from ..writing.language import _
from ..writing.text import sentences

MOST_SHEETS = 500


def solve(page: Page) -> None:
    settings = page.visitor.settings
    homework = page.visitor.work.homework(settings.problem, settings.varied)
    asked = questions(homework.solution)
    question = asked[homework.solved] if homework.solved < len(asked) else None

    controls: list[Control] = [
        Choose("varied", _("Set"), _sets(), settings.varied, setting("varied")),
        Number(
            "problem", _("Problem number"), 1, LARGEST_PROBLEM, settings.problem, setting("problem")
        ),
    ]
    page.add(box("settings", page.controls(controls)) + _given(page, homework, question))
    page.split = True
    with st.container(key="form"):
        display.prose(*_opening(homework))
        if question:
            title = _(
                "Question {number} of {count}: {title}",
                number=homework.solved + 1,
                count=len(asked),
                title=question.title,
            )
            display.prose([Heading(title), question.prompt])
            (_choices if question.choices else _blanks)(homework, question)
            _help(homework, question)
        else:
            _well_done(homework)
        if homework.solved:
            display.prose([_("Your answers so far")], "caption")
            display.prose([page_text.answers(asked[: homework.solved])])


def _sets() -> Mapping[bool, str]:
    return {False: _("Warm-up"), True: _("Varied")}


def _given(page: Page, homework: Homework, question: Question | None) -> str:
    if question and question.output:
        return box("practice-output", render([question.output.story, question.output.table]))
    sign = homework.sign if "pc1" in homework.answered else None
    figure = page_text.picture(homework.problem, sign)
    table = box("practice-data", render([page_text.table(homework.problem)]))
    return box("practice-given", table + page.gallery.place(figure, figure.description))


def _opening(homework: Homework) -> tuple[list[str], str]:
    """What stands above the question, and its kind."""
    if homework.verdict and homework.verdict.right:
        return [feedback.praise(homework.answered[-1])], "verdict good"
    return [] if homework.solved else [_(page_text.RULES)], ""


def _key(homework: Homework, question: Question) -> str:
    return f"answer-{homework.varied:d}-{homework.number}-{question.key}"


def _blanks(homework: Homework, question: Question) -> None:
    """In a form, so that Enter checks the answer."""
    prefix, typed = _key(homework, question), homework.in_blanks(question.key)
    keys = [f"{prefix}-{at}" for at in range(len(typed))]

    def submit(checking: bool) -> None:
        for at, key in enumerate(keys):
            homework.type(question.key, at, state.value(key) or "")
        if checking:
            homework.check(question.key)
        else:
            homework.ask_for_help()

    with st.form(prefix, border=False):
        for start in range(0, len(keys), exercises.ROWS):
            with st.container(horizontal=True, gap="xsmall", key=f"blanks-{start}"):
                for at in range(len(keys))[start : start + exercises.ROWS]:
                    # A form allows no callback, but what is half typed still comes this way.
                    state.bind(keys[at], typed[at], partial(homework.type, question.key, at))
                    st.text_input(question.blanks[at], key=keys[at], width=92, autocomplete="off")
        with st.container(horizontal=True):
            st.form_submit_button(_("Check"), type="primary", on_click=submit, args=(True,))
            if label := _offer_of_help(homework):
                st.form_submit_button(label, key=f"{prefix}-help", on_click=submit, args=(False,))


def _choices(homework: Homework, question: Question) -> None:
    prefix, (chosen,) = _key(homework, question), homework.in_blanks(question.key)
    positions = {str(at): at for at in range(len(question.choices))}
    st.radio(
        _("Your answer"),
        positions.values(),
        index=None,
        format_func=question.choices.__getitem__,
        label_visibility="collapsed",
        **state.bind(
            prefix, positions.get(chosen), lambda at: homework.type(question.key, 0, str(at))
        ),
    )
    with st.container(horizontal=True):
        check = partial(homework.check, question.key)
        st.button(_("Check"), key=f"{prefix}-check", type="primary", on_click=check)
        if label := _offer_of_help(homework):
            st.button(label, key=f"{prefix}-help", on_click=homework.ask_for_help)


def _offer_of_help(homework: Homework) -> str:
    return (_("Hint"), _("Show the worked solution"), "")[homework.help]


def _help(homework: Homework, question: Question) -> None:
    if homework.verdict and not homework.verdict.right:
        display.prose([feedback.advice(question, homework.verdict)], "verdict")
    if homework.help >= HINT:
        display.prose([_("**Hint.** {hint}", hint=question.hint)])
    if homework.help >= SOLUTION:
        display.prose([Working(question.solution)])


def _well_done(homework: Homework) -> None:
    if homework.varied:
        more = _("Choose another number if you would like more practice.")
    else:
        more = _("Try the varied set next if you would like more practice.")
    done = _("**Well done!** You have worked through a whole PCA by hand.")
    display.prose([sentences(done, more)])


def sheets(page: Page) -> None:
    visitor = page.visitor
    handing_out = _(
        "Give each student a sheet with its own problem number, and keep the key, which has "
        "everyone's answers in one table. Open the two files in your browser to print them."
    )
    two_sets = _(
        "In the **varied** set, any {count} numbers in a row have different answers. Each problem "
        "fills both sides of a sheet, and needs a calculator. The **warm-up** fits on one side and "
        "needs none, but its answers are much alike.",
        count=exercises.CYCLE,
    )
    display.prose([handing_out, two_sets], "practice-intro")
    sets = _sets()
    varied = st.radio(
        _("Set"),
        sets,
        1,
        sets.__getitem__,
        key="sheet-set",
        horizontal=True,
        persist_state="session",
    )
    _choose_numbers()
    with st.container(horizontal=True, width=420):
        download.button(
            _("Sheets"),
            "pca-practice.html",
            lambda: worksheets.sheets(visitor.sheet_numbers, varied),
        )
        download.button(
            _("Key"), "pca-practice-key.html", lambda: worksheets.key(visitor.sheet_numbers, varied)
        )
    checking = _(
        "A number always stands for the same problem, so students can check their work under "
        "**Solve by hand**. These problems are for practice and not for an exam, because anyone "
        "can open the solutions."
    )
    display.prose([checking], "practice-intro")


def _choose_numbers() -> None:
    with st.container(horizontal=True, width=420):
        last = LARGEST_PROBLEM - MOST_SHEETS
        st.number_input(_("First number"), 1, last, **state.attribute("first_sheet"))
        st.number_input(_("How many"), 1, MOST_SHEETS, **state.attribute("sheet_count"))
    numbers = state.visitor().sheet_numbers
    first, final = str(numbers[0]), str(numbers[-1])
    if first == final:
        chosen = _("You will get problem {number}.", number=first)
    else:
        chosen = _("You will get problems {first} to {last}.", first=first, last=final)
    display.prose([chosen], "caption")
