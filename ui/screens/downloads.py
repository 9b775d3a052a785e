"""The download buttons, and "Take it home". Each file is built only when its button is pressed."""

import hashlib
from functools import partial

import streamlit as st

from ..exports import disclosure, one_file, questions, report, tables
from ..markup.tags import box
from ..shell import buttons, display, download, state
from ..shell.download import button
from ..shell.page import Page
from ..writing.language import _
from ..writing.text import counted, name

RESULTS = {
    "Scores": "pca-scores.csv",
    "Weights": "pca-weights.csv",
    "Explained variance": "pca-variance.csv",
}
SHARES = {
    "Rows: contributions, cos²": "pca-rows.csv",
    "Columns: contributions, cos²": "pca-columns.csv",
}
PROGRAMS = {
    "Cleaned data": tables.CLEANED_NAME,
    "NumPy script": "pca_numpy.py",
    "scikit-learn script": "pca_sklearn.py",
    "R script": "pca.R",
    "Jupyter notebook": "pca.ipynb",
}


def lesson(page: Page) -> None:
    """The one-file lesson, beside what it will give away."""
    study, view = page.study, page.view
    display.prose(
        [
            f"**The whole lesson as one file**, on {name(study.origin.title)} with the settings "
            "that you have now. It opens offline, and you can post it on any course page.",
            ""
            if study.origin.credit
            else "The file contains your rows, or a sample of them if there are thousands, and "
            "its last page lists which. For each of them, a reader can see "
            f"{disclosure.of_each_row(study)}.",
        ]
    )
    button("Download the lesson", "lesson.html", lambda: one_file.lesson(study, view).content)


def take_home(page: Page) -> None:
    page.ask(_("What do I hand in?"))
    writing, files = st.columns([3, 2], gap="large")
    with writing:
        _report(page)
    with files:
        kept = counted(page.view.k, "component")
        display.prose([f"**The results** for a spreadsheet, with the {kept} that you keep."])
        _offer(page, RESULTS | SHARES)
        display.prose(["**Code** that repeats them. Save the cleaned data in the same folder."])
        _offer(page, PROGRAMS)
        _forgetting()


def _offer(page: Page, offers: dict[str, str]) -> None:
    labels = {file_name: label for label, file_name in offers.items()}
    st.html(box("downloads", download.files(page.visitor, labels)))


def _forgetting() -> None:
    kept = _(
        "Your file and what you have typed are kept for this tab alone. On a shared computer, "
        "remove them before you leave."
    )
    display.prose([kept], "caption")
    st.html(buttons.named("forget", _("Forget my data"), state.tab().forget, "forget"))


def _report(page: Page) -> None:
    work, ask = page.visitor.work, page.visitor.settings.ask
    asked = questions.to_answer(ask, work)
    display.prose(
        [
            f"**The report** starts with your {'answers' if asked else 'notes'}, and goes on with "
            "the pictures and numbers of all six steps. Open it to print it or save it as a PDF."
        ]
    )
    left, right = st.columns(2, vertical_alignment="bottom")
    left.text_input("Your name", **state.bind("name", work.name, partial(setattr, work, "name")))
    with right:
        build = partial(report.report, page.study, page.view, work, ask)
        button("Download the report", "pca-report.html", build, primary=True)

    for number, question in enumerate(asked, start=1):
        # A widget's label would be read as Markdown, so the question stands above it.
        st.html(questions.as_html(number, question))
        key = f"answer-{hashlib.sha256(question.encode()).hexdigest()[:12]}"
        keep = partial(work.answers.__setitem__, question)
        st.text_area(
            f"Your answer to question {number}",
            height="content",
            label_visibility="collapsed",
            **state.bind(key, work.answers.get(question, ""), keep),
        )
    st.text_area(
        "Your notes",
        height="content" if asked else 260,
        **state.bind("notes", work.notes, partial(setattr, work, "notes")),
    )
