"""The workbook, and tables for Word and LaTeX."""

import io
import re
import shutil
import subprocess

import numpy as np
import openpyxl
import pandas as pd
import pyarrow as pa
from sklearn.decomposition import PCA

from tests.support import correlated, csv, file_study, require, text_of, view_with
from ui.exports import files, latex, pasting, workbook, xlsx
from ui.writing.blocks import Table
from ui.writing.text import name

NAMES = ["=1+1", "a_b & 50% #1 $x^2$", "[x] ~\\input{y}", "<b>**δ¹³C**</b>", "_x0041_", "3/4"]
TABLE = Table("Of PC1.", ["Feature", "PC1"], [[name(one), "−0.500"] for one in NAMES])


def opened(content):
    return openpyxl.load_workbook(io.BytesIO(content))


def test_the_workbook_has_every_score_to_the_last_digit(make_results):
    results = make_results(k=1, aside=(2,), scale=False)
    book = opened(workbook.workbook(results))
    header, *lines = book["Scores"].values
    assert header[-7:] == ("set aside", "PC1", "PC2", "PC3", "PC4", "PC5", "PC6")
    assert [line[0] for line in lines] == list(range(1, 13))
    assert [line[-7] for line in lines[:3]] == ["no", "yes", "no"]
    scores = np.array([line[-6:] for line in lines])
    assert np.array_equal(np.delete(scores, 1, axis=0), results.analysis.scores)
    oracle = PCA().fit(results.data.matrix)
    assert np.allclose(np.abs(scores[1]), np.abs(oracle.transform(results.data.aside)[0]))
    assert np.allclose(
        [line[1] for line in book["Variance"].values][1:], oracle.explained_variance_
    )
    assert "We set aside 1 observation" in dict(book["About"].values)["Methods"]


def test_users_text_stays_text_in_the_workbook():
    lines = [[NAMES[at % 6], *row] for at, row in enumerate(correlated(24, 6).tolist())]
    study = file_study(csv(["=kind", *NAMES], lines))
    content = files.build(workbook.NAME, study, view_with(study))
    assert "f" not in {cell.data_type for tab in opened(content) for row in tab for cell in row}
    tabs = pd.read_excel(io.BytesIO(content), None, engine="calamine")
    assert tabs["Weights"]["Feature"].tolist() == NAMES
    assert tabs["Scores"]["=kind"].tolist() == 4 * NAMES


def test_what_a_tab_cannot_hold_goes_on_or_stays_empty(monkeypatch):
    monkeypatch.setattr(xlsx, "MOST_ROWS", 2)
    table = pa.table({"a": ["x\x00\x1b", None, "z" * 40_000], "b": [np.inf, np.nan, 1e-300]})
    book = opened(xlsx.write([xlsx.Tab("a/b", table)]))
    assert book.sheetnames == ["a b", "a b 2"]
    assert list(book["a b"].values) == [("a", "b"), ("x", None), (None, None)]
    assert list(book["a b 2"].values)[1] == ("z" * 32_767, 1e-300)


def test_a_copied_table_holds_names_as_they_are():
    assert text_of(pasting.for_word(TABLE)).endswith(" ".join(f"{one} −0.500" for one in NAMES))
    assert pasting.tabbed(TABLE).splitlines()[:2] == ["Feature\tPC1", "'=1+1\t-0.500"]


def test_no_name_is_a_latex_command():
    assert latex.escaped(name(NAMES[1])) == r"a\_b \& 50\% \#1 \$x\textasciicircum{}2\$"
    assert latex.escaped("log₁₀(λ) −1 a--b") == r"log\textsubscript{10}($\lambda$) $-$1 a-{}-b"
    written = latex.table(TABLE)
    assert written.isascii()
    assert not re.findall(r"\\input|^[\[*]", written, flags=re.M)
    assert len(re.findall(r"(?<!\\)&", written)) == 1 + len(NAMES)


def test_long_and_wide_tables_compile_and_fit_the_page(tmp_path):
    require(shutil.which("pdflatex"), "LaTeX")
    names = [*NAMES, *(f"A rather long question about topic {at}" for at in range(40))]
    study = file_study(csv(names, correlated(60, 46).tolist()))
    (tmp_path / "t.tex").write_bytes(latex.document(study, view_with(study, k=9)))
    command = ["pdflatex", "-interaction=nonstopmode", "t.tex"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, timeout=120)
    assert run.returncode == 0, run.stdout
    assert b"Overfull \\hbox" not in run.stdout


def test_a_bold_number_stays_bold_and_a_name_with_stars_does_not_become_so():
    table = Table("Loadings.", ["Feature", "RC1"], [[name("**a**"), "**0.900**"], ["b", "0.100"]])
    assert re.findall(r"\\textbf\{(.*?)\}", latex.table(table)) == ["0.900"]
    assert re.findall("<b>(.*?)</b>", pasting.for_word(table)) == ["0.900"]


def test_a_document_with_chinese_asks_for_a_package_that_can_set_it():
    study = file_study(csv(["身高", "体重"], correlated(9, 2).tolist()))
    assert b"{ctex}" in latex.document(study, view_with(study))
