"""The practice page's two scenes: solving a problem, and printing many."""

import streamlit as st

from pca_core import exercises

from ..exports import worksheets
from ..lesson.controls import Choose, Number, setting
from ..lesson.practice import feedback, page_text
from ..lesson.practice.questions import Question, questions
from ..markup.tags import box
from ..shell import display, download, state
from ..shell.page import Page
from ..visit.address import LARGEST_PROBLEM
from ..visit.homework import HINT, SOLUTION, Homework
from ..writing.blocks import Heading, Working, render
from ..writing.language import _

MOST_SHEETS = 500
SETS = {False: "Warm-up", True: "Varied"}


def solve(page: Page) -> None:
    settings = page.visitor.settings
    homework = page.visitor.work.homework(settings.problem, settings.varied)
    asked = questions(homework.solution)
    question = asked[homework.solved] if homework.solved < len(asked) else None

    controls = [
        Choose("varied", _("Set"), SETS, settings.varied, setting("varied")),
        Number(
            "problem", _("Problem number"), 1, LARGEST_PROBLEM, settings.problem, setting("problem")
        ),
    ]
    page.add(box("settings", page.controls(controls)) + _given(page, homework, question))
    page.split = True
    with st.container(key="form"):
        if not homework.solved:
            display.prose([page_text.RULES])
        elif homework.verdict and homework.verdict.right:
            display.prose([feedback.praise(homework.answered[-1])], "verdict good")
        if question:
            title = f"Question {homework.solved + 1} of {len(asked)}: {question.title}"
            display.prose([Heading(title), question.prompt])
            _form(homework, question)
            _help(homework, question)
        else:
            more = "Choose another number" if settings.varied else "Try the varied set next"
            done = f"**Well done!** You have worked through a whole PCA by hand. {more}"
            display.prose([f"{done}, if you would like more practice."])
        if homework.solved:
            display.prose(["Your answers so far"], "caption")
            display.prose([page_text.answers(asked[: homework.solved])])


def _given(page: Page, homework: Homework, question: Question | None) -> str:
    if question and question.output:
        return box("practice-output", render([question.output.story, question.output.table]))
    figure = page_text.picture(homework)
    table = box("practice-data", render([page_text.table(homework.problem)]))
    return table + page.gallery.place(figure, figure.description)


def _form(homework: Homework, question: Question) -> None:
    prefix = f"{SETS[homework.problem.varied]}-{homework.problem.number}-{question.key}"
    keys = [f"answer-{prefix}-{at}" for at in range(len(question.blanks))]

    def check() -> None:
        typed = [state.value(key) for key in keys]
        homework.check(question.key, ["" if each is None else str(each) for each in typed])

    with st.form(f"form-{prefix}", border=False):
        if question.choices:
            st.radio(
                "Your answer",
                range(len(question.choices)),
                index=None,
                format_func=question.choices.__getitem__,
                key=keys[0],
                label_visibility="collapsed",
                persist_state="session",
            )
        else:
            _boxes(list(zip(question.blanks, keys, strict=True)))
        with st.container(horizontal=True):
            st.form_submit_button("Check", type="primary", on_click=check)
            if homework.help < SOLUTION:
                label = "Show the worked solution" if homework.help else "Hint"
                st.form_submit_button(label, on_click=homework.ask_for_help)


def _boxes(blanks: list[tuple[str, str]]) -> None:
    for start in range(0, len(blanks), exercises.ROWS):
        with st.container(horizontal=True, gap="xsmall", key=f"blanks-{start}"):
            for blank, key in blanks[start : start + exercises.ROWS]:
                st.text_input(blank, key=key, width=92, autocomplete="off", persist_state="session")


def _help(homework: Homework, question: Question) -> None:
    if homework.verdict and not homework.verdict.right:
        display.prose([feedback.advice(question, homework.verdict)], "verdict")
    if homework.help >= HINT:
        display.prose([f"**Hint.** {question.hint}"])
    if homework.help >= SOLUTION:
        display.prose([Working(question.solution)])


def sheets(page: Page) -> None:
    visitor = page.visitor
    display.prose(
        [
            "Give each student a sheet with its own problem number, and keep the key, which has "
            "everyone's answers in one table. Open the two files in your browser to print them.",
            f"In the **varied** set, any {exercises.CYCLE} numbers in a row have different "
            "answers. Each problem fills both sides of a sheet, and needs a calculator. The "
            "**warm-up** fits on one side and needs none, but its answers are much alike.",
        ],
        "practice-intro",
    )
    varied = st.segmented_control(
        "Set",
        SETS,
        default=True,
        format_func=SETS.__getitem__,
        required=True,
        key="sheet-set",
        persist_state="session",
    )
    _choose_numbers()
    with st.container(horizontal=True, width=420):
        download.button(
            "Sheets", "pca-page_text.html", lambda: worksheets.sheets(visitor.sheet_numbers, varied)
        )
        download.button(
            "Key", "pca-practice-key.html", lambda: worksheets.key(visitor.sheet_numbers, varied)
        )
    display.prose(
        [
            "A number always stands for the same problem, so students can check their work under "
            f"**Solve by hand**. {page_text.NOT_AN_EXAM}"
        ],
        "practice-intro",
    )


def _choose_numbers() -> None:
    with st.container(horizontal=True, width=420):
        last = LARGEST_PROBLEM - MOST_SHEETS
        st.number_input("First number", 1, last, **state.attribute("first_sheet"))
        st.number_input("How many", 1, MOST_SHEETS, **state.attribute("sheet_count"))
    numbers = state.visitor().sheet_numbers
    display.prose([f"You will get {worksheets.span(numbers)}."], "caption")
