"""A name may raise a suspicion, but only the values confirm it. Split evidence is asked about."""

import json

import numpy as np
import pytest

import datasets

A, B = [1.5, 2.5, 3.5, 4.5, 6.5], [20, 10, 40, 30, 50]
AB = {"a": A, "b": B}
RATINGS = [n % 5 + 1 for n in range(20)]


def beside(name, cells, separator=","):
    """A table of one more column, then a and b."""
    rows = [
        (name, "a", "b"),
        *zip(cells, np.resize(A, len(cells)), np.resize(B, len(cells)), strict=True),
    ]
    return "".join(separator.join(map(str, row)) + "\n" for row in rows)


def load(text, **options):
    return datasets.load(text.encode(), "table.csv", **options)


def columns(text, **options):
    data = load(text, **options)
    return dict(zip(data.features, data.matrix.T.tolist(), strict=True))


def asked(text, **options):
    try:
        question = load(text, **options).doubts[0]
    except datasets.DataError as error:
        question = error.question
    assert {len(row) for row in question.cells} == {len(question.header)}
    return question


def click(data, words):
    """The options of the first button under the note that has these words."""
    note = next(note for note in data.receipt if words in note.text)
    return json.loads(json.dumps(note.actions[0].options))


SHOPS = beside("shop", "PQRST")


@pytest.mark.parametrize("label", ["Suma", "Total", "Ensemble", "Average", "Overall", "Mean", "SD"])
@pytest.mark.parametrize("row", [0, 2, 4])
def test_a_row_that_is_only_named_like_a_total_stays(label, row):
    assert columns(SHOPS.replace("PQRST"[row] + ",", label + ",")) == AB


@pytest.mark.parametrize(
    "rows",
    [
        "Total,18.5,150",
        "Suma,18.5,150",
        "Total,3.7,150",
        "Average,3.7,30",
        "Mean,4,30\nSD,1.9,15.8",
        "Total,18.5,150\nMean,3.7,30\nMedian,3.5,30",
    ],
)
def test_a_row_that_the_arithmetic_confirms_is_left_out_and_can_be_put_back(rows):
    data = load(SHOPS + rows)
    assert data.matrix.T.tolist() == [A, B]
    assert len(load(SHOPS + rows, **click(data, "A total")).matrix) == 5 + len(rows.split("\n"))


def test_a_sum_under_any_other_label_is_left_out_with_a_doubt():
    data = load(SHOPS + "All shops,18.5,150")
    assert data.matrix.T.tolist() == [A, B]
    assert len(load(SHOPS + "All shops,18.5,150", **data.doubts[0].answers[1].options).matrix) == 6


def test_a_model_that_happens_to_score_the_mean_stays():
    assert len(load("model,a,b\nP,.81,.79\nQ,.83,.81\nR,.85,.83\nEnsemble,.83,.81").matrix) == 4


def test_the_best_student_may_be_called_max():
    assert len(load(SHOPS + "Max,6.5,50").matrix) == 6


def test_putting_a_row_back_keeps_the_same_rows_set_aside():
    text = SHOPS.replace("P,", "Total,18.5,150\nP,")
    back = load(text, **click(load(text, set_aside=[2]), "A total"))
    assert back.table["shop"][back.aside_rows].tolist() == ["Q"]


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["$5 bn", "$300", "$2bn", "$4.5m", "$1k"], [5e9, 300, 2e9, 4.5e6, 1e3]),
        (["5 bn", "300", "2 million", "450", "1 bn"], [5e9, 300, 2e6, 450, 1e9]),
        (["1.2K", "3M", "500", "15K", "20"], [1200, 3e6, 500, 15000, 20]),
        (["45000", "52k", "38000", "61000", "40000"], [45000, 52000, 38000, 61000, 40000]),
        (["5m", "300k", "2m", "450k", "1m"], [5e6, 3e5, 2e6, 4.5e5, 1e6]),
        (["04:31", "04:45", "05:02", "04:38", "04:55"], [271, 285, 302, 278, 295]),
        (["5 EUR", "€7", "9", "4 €", "EUR 2"], [5, 7, 9, 4, 2]),
        (["70", "82 kg", "64", "90", "75"], [70, 82, 64, 90, 75]),
        (["5 lb", "6 lbs", "7lb", "8", "4 lb"], [5, 6, 7, 8, 4]),
        (["4:31.5", "58.3", "1:02.3", "4:38", "1:00:01.5"], [271.5, 58.3, 62.3, 278, 3601.5]),
        (["4:31", "4:45", "5:02", "12:38", "4:55"], [271, 285, 302, 758, 295]),
        (["2:05:33", "2:10:01", "3:00:00", "2:30:07", "2:02:02"], [7533, 7801, 10800, 9007, 7322]),
        (["12%", "14", "9%", "30%", "0"], [12, 14, 9, 30, 0]),
        (["99.250", "100", "98.125", "97.500", "99.875"], [99.25, 100, 98.125, 97.5, 99.875]),
        (["1.200", "850", "2.400", "990", "3.150"], [1200, 850, 2400, 990, 3150]),
    ],
)
def test_one_quantity_in_several_spellings(cells, numbers):
    text = "x\tb\n" + "".join(f"{cell}\t{b}\n" for cell, b in zip(cells, B, strict=True))
    assert columns(text)["x"] == pytest.approx(numbers)


@pytest.mark.parametrize(
    ("cells", "kept"),
    [
        (["5 EUR", "300 JPY", "7 EUR", "900 JPY", "4 EUR"], [5, 7, 4]),
        (["$5", "£3", "$7", "$9", "$4"], [5, 7, 9, 4]),
        (["5 kg", "700 g", "7 kg", "9 kg", "4 kg"], [5, 7, 9, 4]),
        (["5 kg", "700", "7 kg", "900", "4 kg"], [5, 7, 4]),
        (["5 h", "3 d", "7 h", "9 h", "4 h"], [5, 7, 9, 4]),
        (["£5", "50 p", "£7", "£9", "£4"], [5, 7, 9, 4]),
        (["5%", "$3", "7%", "9%", "4%"], [5, 7, 9, 4]),
    ],
)
def test_two_units_are_never_one_column_of_numbers(cells, kept):
    text = beside("x", cells)
    assert columns(text) == AB
    assert columns(text, **click(load(text), "different units"))["x"] == kept


@pytest.mark.parametrize(
    "cells",
    [
        ["09:15", "10:30", "14:05", "08:00", "23:59"],
        ["1st", "2nd", "3rd", "2nd", "1st"],
        ["3B", "4B", "3B", "5B", "4B"],
        ["10-20", "20-30", "10-20", "30-40", "0-10"],
    ],
)
def test_labels_and_times_of_day_are_not_measurements(cells):
    assert columns(beside("x", cells)) == AB


@pytest.mark.parametrize(
    ("others", "code"),
    [
        (B, -999),
        (B, -99),
        ([5000, 90000, 12000, 300], -999),
        ([-5.5, 3, 12, -1], -9999),
        (RATINGS, 99),
        (RATINGS, 999),
    ],
)
def test_a_code_for_a_missing_value_is_a_gap_unless_it_is_kept(others, code):
    text = beside("x", [*others, code])
    assert columns(text)["x"] == others
    assert columns(text, **click(load(text), "missing value"))["x"] == [*others, code]


@pytest.mark.parametrize(
    "cells",
    [
        [55, 72, 64, 81, 38, 99],
        [12, 30, 25, 41, 8, 99],
        [-1200, -850, -400, -999, -30],
        [-700, 850, -400, -999, 30],
        [120, 450, 300, 799, 999],
        [0, 1, 2, 1, 0, 3, 2, 1, 0, 4, 1, 9],
        [-1, 0, 1, 1, 0, -1, 1, 0, 1, 1, 0, 0],
    ],
)
def test_a_value_that_only_looks_like_a_code_stays(cells):
    assert columns(beside("x", cells))["x"] == cells


SERIALS = [45293, 45300, 45321, 45335, 45362]
AGES = [23, 45, 31, 60, 52]
QUESTIONS = {
    "serial dates": (beside("x", SERIALS), [None, SERIALS]),
    "one far value": (beside("x", [*AGES, 999]), [AGES, [*AGES, 999]]),
    "fractions": (beside("x", ["12%", 0.5, "9%", 0.25]), [[12, 50, 9, 25], [12, 0.5, 9, 0.25]]),
    "three digits": ('x,y\n"1,200",1\n1500,3\n1300,2\n', [[1200, 1500, 1300], [1.2, 1500, 1300]]),
    "thousands commas": (
        "town,x,b\nP,1,200,7\nQ,850,9\nR,2,400,4\nS,990,5\n",
        [[1200, 850, 2400, 990], [1, 2], [850, 990]],
    ),
    "one cell too many": ("x,y\n170,65,1\n182,80,0\n165,58,1\n", [[65, 80, 58], [170, 182, 165]]),
}


@pytest.mark.parametrize("case", QUESTIONS)
def test_each_answer_to_a_question_gives_its_own_reading(case):
    text, readings = QUESTIONS[case]
    answers = json.loads(json.dumps([answer.options for answer in asked(text).answers]))
    assert [columns(text, **options).get("x") for options in answers] == readings


@pytest.mark.parametrize(
    "text",
    [
        "town,a,b\nP,1,200,7\nQ,4,850,9\nR,2,400,4\n",
        "name,a,b\nP,1.5,20,7\nQ,4.5,85,9\nR,2.5,40,4\n",
        "town,a,b,\nP,1,200,7\nQ,850,9,\nR,2,400,4\nS,990,5,\n",
        "town,a,b,note\nP,1,200,7\nQ,850,9\nR,400,4\nS,990,5\n",
        "id,a,b\n1,1.5,20,7\n2,4.5,85,9\n3,2.5,40,4\n",
    ],
)
def test_no_name_lands_on_the_values_of_another_column(text):
    assert "long_rows" in asked(text).answers[0].options


@pytest.mark.parametrize(
    "row", ["O,<0.5,<0.1", "O,< LOD,< LOD", "O,absent,ill", "O,n.d.,<0.1", "O,>100,trace"]
)
def test_a_first_row_without_numbers_is_data(row):
    data = load(SHOPS.replace("P,", f"{row}\nP,"))
    assert (data.features, data.table["shop"][0], len(data.matrix)) == (["a", "b"], "O", 5)


def test_a_first_row_below_the_limit_of_detection_is_not_a_header():
    assert load("<0.5,<0.1\n1.5,2\n2.5,1\n3.5,4\n").table.shape == (4, 2)


@pytest.mark.parametrize("first", [[1950, 1955, 1960], [2019, 2020, 2021], [1, 2, 3]])
def test_a_real_header_is_not_given_up_for_a_row_of_numbers(first):
    rows = [first, [12, 2875, 940], [30, 1480, 2655], [88, 3110, 1725]]
    data = load("north,centre,south\n" + "\n".join(",".join(map(str, row)) for row in rows))
    assert (data.features, data.matrix.tolist()) == (["north", "centre", "south"], rows)


@pytest.mark.parametrize(
    ("text", "words", "shape"),
    [
        (SHOPS + "U,,5\n", "for gaps", (6, 2)),
        (SHOPS + "U,1,5,4\n", "more cells", (6, 2)),
        (SHOPS + "\nsex,low,high\nf,1,2\n", "below the table", (6, 2)),
        (beside("id", [3, 1, 4, 5, 9]), "“id”", (5, 3)),
        (beside("class", [1, 2, 1, 2, 2]), "“class”", (5, 3)),
        (beside("x", [1, 2, "", "", ""]), "“x”", (2, 3)),
        (beside("x", [1, 2, "p", "q", "r"]), "“x”", (2, 3)),
    ],
)
def test_what_was_left_out_comes_back_with_one_click(text, words, shape):
    data = load(text)
    assert data.matrix.shape == (5, 2)
    assert load(text, **click(data, words)).matrix.shape == shape


def test_a_file_that_declares_utf8_survives_a_bad_byte():
    content = "\ufeffname,größe,b\nZoë,1,2\n#,2,1\nBo,4,5\n".encode().replace(b"#", b"Ren\xe9")
    data = datasets.load(content, "table.csv")
    assert data.features == ["größe", "b"]
    assert data.table["name"].tolist() == ["Zoë", "Ren\ufffd", "Bo"]
