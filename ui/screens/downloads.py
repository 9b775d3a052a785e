"""The download buttons, and "Take it home". Each file is built only when its button is pressed."""

import hashlib
from functools import partial

import streamlit as st

from ..exports import files, latex, of_matrix, questions, report, tables, workbook
from ..markup.tags import box
from ..model.study import Study
from ..shell import buttons, display, download, state
from ..shell.page import Page
from ..writing.language import N_, _, ngettext
from ..writing.text import sentences, some

RESULTS = {
    workbook.NAME: N_("Excel workbook"),
    latex.NAME: N_("Tables and methods in LaTeX"),
}
CSV_FILES = {
    "pca-scores.csv": N_("Scores"),
    "pca-weights.csv": N_("Weights"),
    "pca-variance.csv": N_("Explained variance"),
    "pca-rows.csv": N_("Rows: contributions, cos²"),
    "pca-columns.csv": N_("Columns: contributions, cos²"),
}
PROGRAMS = {
    tables.CLEANED_NAME: N_("Cleaned data"),
    of_matrix.NAME: N_("Cleaned data"),
    "pca_numpy.py": N_("NumPy script"),
    "pca_sklearn.py": N_("scikit-learn script"),
    "pca.R": N_("R script"),
    "pca.ipynb": N_("Jupyter notebook"),
}
CODE_LAB = {
    "pca-lab.ipynb": N_("Notebook to fill in"),
    "pca-lab.R": N_("R script to fill in"),
}


def take_home(page: Page) -> None:
    page.ask(_("What do I hand in?"))
    writing, offers = st.columns([3, 2], gap="large")
    with writing:
        _report(page)
    with offers:
        _saving(page)
        _offer(page, _("**All the results** in one file."), RESULTS)
        separate = ngettext(
            "**CSV files** for another program, with the {count} component that you keep.",
            "**CSV files** for another program, with the {count} components that you keep.",
            page.view.k,
        )
        _offer(page, separate, CSV_FILES)
        code = _("**Code** that repeats them. Save the cleaned data in the same folder.")
        _offer(page, code, PROGRAMS)
        own = _("**Write the five steps yourself**, on the cleaned data. A check follows each.")
        _offer(page, own, CODE_LAB)
        _forgetting()


def _saving(page: Page) -> None:
    about = _(
        "**To go on another day**, save the whole table, your choices and your notes as one file. "
        "Upload that file to open them again."
    )
    display.prose([about])
    st.html(box("downloads", download.save(page.visitor)))


def _offer(page: Page, introduction: str, labels: dict[str, str]) -> None:
    possible = files.possible(page.study)
    if labels := {name: label for name, label in labels.items() if name in possible}:
        display.prose([introduction])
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
    if asked:
        start = _("**The report** starts with your answers.")
    else:
        start = _("**The report** starts with your notes.")
    rest = _(
        "It goes on with the methods, the results and some checks. Open it to print it or save it "
        "as a PDF."
    )
    display.prose([sentences(start, rest)])
    left, right = st.columns(2, vertical_alignment="bottom")
    left.text_input(_("Your name"), **state.bind("name", work.name, partial(setattr, work, "name")))
    with right:
        build = partial(report.report, page.study, page.view, work, ask)
        download.button(_("Download the report"), "pca-report.html", build, primary=True)
    if page.study.has_rows and not page.study.origin.credit:
        display.prose([_what_it_holds(page.study)], "caption")

    for number, question in enumerate(asked, start=1):
        # A widget's label would be read as Markdown, so the question stands above it.
        st.html(questions.as_html(number, question))
        key = f"answer-{hashlib.sha256(question.encode()).hexdigest()[:12]}"
        keep = partial(work.answers.__setitem__, question)
        st.text_area(
            _("Your answer to question {number}", number=number),
            height="content",
            label_visibility="collapsed",
            **state.bind(key, work.answers.get(question, ""), keep),
        )
    st.text_area(
        _("Your notes"),
        height="content" if asked else 260,
        **state.bind("notes", work.notes, partial(setattr, work, "notes")),
    )


def _what_it_holds(study: Study) -> str:
    naming = dict.fromkeys(filter(None, [study.data.source.row_name, study.choices.colour]))
    if not naming:
        return _("The report holds rows of your table with their values. Share it with care.")
    return _(
        "The report holds rows of your table with their values, and with **their names** from "
        "{columns}. Share it with care.",
        columns=some(list(naming)),
    )
