"""A covariance or correlation matrix, as people save it or type it from a book."""

import io

import numpy as np
import pandas as pd
import pytest

import datasets
from pca_core import analyze_matrix
from tests.support import correlated, numbers_csv

R = [[1, 0.846, -0.3, 0.25], [0.846, 1, -0.41, 0.2], [-0.3, -0.41, 1, 0.1], [0.25, 0.2, 0.1, 1]]
NAMES = ["height", "arm span", "age", "mass"]
FRAME = pd.DataFrame(R, NAMES, NAMES)
NUMBERED = [f"column {at}" for at in (1, 2, 3, 4)]


def load(text, **options):
    content = text if isinstance(text, bytes) else text.encode()
    return datasets.load(content, "matrix.txt", **{"as_matrix": True} | options)


def recognised(text):
    with pytest.raises(datasets.DataError, match="matrix") as caught:
        load(text, as_matrix=None)
    return caught.value.question.answers[0].options == {"as_matrix": True}


@pytest.mark.parametrize("separator", [",", ";", "\t", " "])
@pytest.mark.parametrize("half", [np.tril, np.triu, lambda ones: ones])
@pytest.mark.parametrize("diagonal", [True, False])
@pytest.mark.parametrize(("header", "index"), [(1, 1), (1, 0), (0, 1), (0, 0)])
def test_every_saved_form_gives_the_whole_matrix(separator, half, diagonal, header, index):
    shown = half(np.ones((4, 4), bool)) & (diagonal | ~np.eye(4, dtype=bool))
    decimal = "," if separator == ";" else "."
    text = FRAME.where(shown).to_csv(
        sep=separator, decimal=decimal, header=bool(header), index=bool(index)
    )
    data = load(text)
    assert data.matrix.tolist() == R
    assert data.features == (NAMES if header or index else NUMBERED)
    assert recognised(text)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("1\n.846 1\n−.3 −.41 1\n.25  .2 .1 1", NUMBERED),
        ("1,000\n0,846 1,000\n−0,3 −0,41 1,000\n0,25 0,2 0,1 1,000\n", NUMBERED),
        ("1\n.846 1\n− .3 − .41 1\n.25\u00a0.2\u00a0.1\u00a01", NUMBERED),
        ("- .846 - .3 .25\n- - .41 .2\n- .1\n-", NUMBERED),
        (".846 − .3 .25\n− .41 .2\n.1", NUMBERED),
        ("1 .846 -.3 .25\n- 1 -.41 .2\n- - 1 .1\n- - - 1", NUMBERED),
        ("- .846 − .3 .25\n.846 - − .41 .2\n− .3 − .41 - .1\n.25 .2 .1 -", NUMBERED),
        ("1, .846, -.3, .25\n   1, -.41, .2\n\n   1, .1\n      1\n", NUMBERED),
        ("Table 2\nheight 1\narm span .846 1\nage -.3 -.41 1\nmass .25 .2 .1 1\nn = 305", NAMES),
        ("1 height\n.846 1 arm span\n-.3 -.41 1 age\n.25 .2 .1 1 mass\n", NAMES),
        (
            "1 2 3 4\n1. height —\n2. arm span .846** —\n3. age -.3 -.41* —\n4. mass .25 .2 .1 —",
            NAMES,
        ),
        (",height,arm span,age\narm span,.846\nage,-.3,-.41\nmass,.25,.2,.1\n", NAMES),
        (",arm span,age,mass\nheight,.846,-.3,.25\narm span,,-.41,.2\nage,,,.1\n", NAMES),
        ("1 2 3 4\n1 1\n2 .846 1\n3 -.3 -.41 1\n4 .25 .2 .1 1\n", NUMBERED),
        (
            "Variable\tM\tSD\t1\t2\t3\n1. height\t170\t9\n2. arm span\t168\t8\t.846\n"
            "3. age\t40\t11\t-.3\t-.41\n4. mass\t70\t12\t.25\t.2\t.1\n",
            NAMES,
        ),
        (FRAME.to_csv() + "Mean,170,168,40,70\nSD,9,8,11,12\n", NAMES),
        (FRAME.to_csv(index_label="variable"), NAMES),
        (FRAME.where(np.tri(4, dtype=bool), 0).to_csv(), NAMES),
        (pd.DataFrame(R, *[range(2001, 2005)] * 2).to_csv(), ["2001", "2002", "2003", "2004"]),
    ],
)
def test_a_matrix_as_books_print_it(text, names):
    data = load(text)
    assert (data.matrix.tolist(), data.features) == (R, names)
    assert recognised(text)


def test_a_matrix_in_a_workbook():
    FRAME.where(np.tri(4, dtype=bool)).to_excel(file := io.BytesIO())
    assert load(file.getvalue()).matrix.tolist() == R


@pytest.mark.parametrize("text", ["5 2\n2 2", "5,2\n2,2", "5\n2,2", "5, 2\n2", "a b\n5 2\n2 2"])
def test_two_by_two_covariances(text):
    assert recognised(text)
    assert analyze_matrix(load(text).matrix, scale=False).eigenvalues == pytest.approx([6, 1])


def test_small_covariances_may_be_correlations_without_their_ones():
    text = ".004\n.001 .003\n.002 .001 .005\n"
    (doubt,) = load(text).doubts
    assert [len(load(text, **answer.options).matrix) for answer in doubt.answers] == [3, 4]
    assert load(".6\n.3 .4\n").matrix.tolist() == [[1, 0.6, 0.3], [0.6, 1, 0.4], [0.3, 0.4, 1]]


def test_a_comma_before_three_digits_goes_by_the_other_entries_or_is_asked_about():
    assert load("1,250\t300.5\n300.5\t900").matrix[0, 0] == 1250
    (doubt,) = load(text := "1,250\t300\n300\t900").doubts
    assert load(text, **doubt.answers[0].options).matrix[0, 0] == 1250


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (",a,b,c\na,1,.5,.3\nb,.5,1,.4\nc,.3,.7,1", ["not symmetric", "“b”", "“c”", "0.4", "0.7"]),
        ("a 1\nb 8.46 1\nc .3 .4 1", ["“a” and “b” is 8.46", "±1"]),
        ("a 1\nb .9 1\nc .9 -.9 1\nd 0 0 0 1", ["“a”, “b” and “c” contradict"]),
        ("a 4\nb 1 -2\nc 1 1 3", ["“b”", "negative"]),
        ("a 4\nb 0 0\nc 1 0 3", ["“b”", "is 0"]),
    ],
)
def test_a_faulty_matrix_is_recognised_and_its_fault_is_named(text, words):
    assert recognised(text)
    with pytest.raises(datasets.DataError) as caught:
        load(text)
    assert all(word in str(caught.value) for word in words), caught.value


@pytest.mark.parametrize(
    "text",
    ["1,.5,.3\n.5,1,.4\n.3,,1", "1\n.5 1\n.3 1\n.2 .1 .4 1", "1\n.5 1\nO.3 .2 1\n.2 .1 .4 1"],
)
def test_a_line_that_lacks_a_number_is_named(text):
    with pytest.raises(datasets.DataError, match=r"Line 3 has 2 numbers.*needs 3"):
        load(text)
    with pytest.raises(datasets.DataError, match="matrix"):
        load(text, as_matrix=None)


@pytest.mark.parametrize("half", [np.tril, np.triu, lambda ones: ones])
def test_a_large_matrix_is_recognised(half):
    matrix = pd.DataFrame(np.corrcoef(correlated(300, 80).T).round(3)).add_prefix("m")
    text = matrix.where(half(np.ones((80, 80), bool))).to_csv(index=False)
    assert recognised(text)
    assert load(text).matrix.tolist() == matrix.to_numpy().tolist()


def test_printed_rounding_is_no_fault():
    rows = correlated(6, 8)  # so the true matrix has eigenvalues of 0, and the printed one below
    printed = np.corrcoef(rows.T).round(2)
    printed[0, 1] += 0.01
    data = load(pd.DataFrame(printed.round(2)).add_prefix("m").to_csv(index=False))
    assert (data.matrix == data.matrix.T).all()
    found = analyze_matrix(data.matrix).eigenvalues
    assert found == pytest.approx(np.linalg.eigvalsh(np.corrcoef(rows.T))[::-1], abs=0.03)


def test_a_feature_that_is_left_out_takes_its_row_along():
    data = load(FRAME.to_csv(), features=["height", "age"])
    assert data.matrix.tolist() == [[1, -0.3], [-0.3, 1]]


@pytest.mark.parametrize("options", [{"log": ["age"]}, {"set_aside": [1]}])
def test_what_needs_rows_is_refused(options):
    with pytest.raises(datasets.DataError, match="needs the rows"):
        load(FRAME.to_csv(), **options)


@pytest.mark.parametrize("size", [2, 3, 4, 9])
def test_a_square_table_of_measurements_is_no_matrix(size):
    for seed in range(20):
        content = numbers_csv(correlated(size, size, seed) + 5)
        assert not load(content, as_matrix=None).source.reading.as_matrix


def test_any_jumble_is_read_or_refused():
    random = np.random.default_rng(0)
    pieces = ["1", ".5", "2", "3", "-", "a", "M", "1.", "0", "1,250", "", "\n", "\n", "\n", "\n"]
    for _ in range(300):
        text = str(random.choice(list(" ,;\t"))).join(random.choice(pieces, random.integers(1, 14)))
        try:
            matrix = load(text).matrix
        except datasets.DataError:
            continue
        assert analyze_matrix(matrix).eigenvalues.sum() == pytest.approx(len(matrix), rel=0.05)


def as_spss_prints_it():
    lines = ["Correlations", "\t\t" + "\t".join(NAMES)]
    for at, name in enumerate(NAMES):
        chances = ["" if other == at else ".004" for other in range(4)]
        lines += ["\t".join([name, "Pearson Correlation", *map(str, R[at])])]
        lines += ["\t".join(["", "Sig. (2-tailed)", *chances]), "\tN" + "\t80" * 4]
    return "\n".join(lines)


def with_reliabilities():
    rows = [[f"{at + 1}. {NAMES[at]}", 3.2, 0.8, *R[at][:at], f"(.8{at})"] for at in range(4)]
    return "\n".join("\t".join(map(str, row)) for row in [["", "M", "SD", 1, 2, 3, 4], *rows])


@pytest.mark.parametrize(
    ("text", "names"),
    [(as_spss_prints_it(), NAMES), (with_reliabilities(), NAMES), (str(np.array(R)), NUMBERED)],
    ids=["SPSS", "a journal", "NumPy"],
)
def test_a_matrix_is_found_in_what_programs_and_journals_print(text, names):
    assert recognised(text)
    assert (load(text).features, load(text).matrix.tolist()) == (names, R)


def test_negative_entries_in_an_accountants_brackets_stay_negative():
    text = "1,(0.4),0.1,0.2\n(0.4),1,0.3,0.1\n0.1,0.3,1,(0.5)\n0.2,0.1,(0.5),1\n"
    matrix = load(text).matrix
    assert (matrix[0, 1], matrix[2, 3]) == (-0.4, -0.5)
