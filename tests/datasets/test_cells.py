"""What is a number, what is a gap, and what stays text."""

import numpy as np
import pytest

import datasets


def read(*cells, other="0.5", separator="\t", **options):
    """A file whose column "a" holds the cells."""
    lines = [f'"{cell}"{separator}{other}{separator}{n}' for n, cell in enumerate(cells)]
    text = "\n".join([separator.join("abc"), *lines])
    return datasets.read(text.encode(), "cells.txt", **options)


@pytest.mark.parametrize(
    ("cell", "number"),
    [
        (".28", 0.28), ("3504.", 3504), ("+2", 2), ("1E-3", 0.001), ("1,5e2", 150),
        ("0,232", 0.232), ("1,234.5", 1234.5), ("1.234,5", 1234.5), ("1,234,567", 1234567),
        ("1.234.567", 1234567), ("12,34,567", 1234567), ("1 234,5", 1234.5),
        ("1\u00a0234", 1234), ("1\u202f234", 1234), ("1'234.5", 1234.5), ("1’234", 1234),
        ("−2.5", -2.5), ("–2", -2), ("(12.5)", -12.5), ("($1,200.50)", -1200.5), ("$ (3)", -3),
        ("12.5-", -12.5), ("-$3", -3), ("$-3", -3), ("12 %", 12), ("3,5 €", 3.5), ("R$ 7", 7),
        ("CHF 20", 20), ("12.3 p", 12.3), ("7 be", 7), ("4.5*", 4.5), (" 8 ", 8),
        ("$ -", 0), ("１２．５", 12.5),
    ],
)  # fmt: skip
def test_numbers_as_people_write_them(cell, number):
    assert read("1", cell, "2").table["a"].tolist() == [1, number, 2]


@pytest.mark.parametrize(
    "mark",
    [
        *"?.:-–…",
        "",
        "NA",
        "n/a",
        "NaN",
        "null",
        "..",
        ": c",
        "#DIV/0!",
        "#N/A",
        "inf",
        "-Inf",
    ],
)
def test_marks_of_a_missing_value_are_gaps_without_a_remark(mark):
    source = read("1", mark, "2")
    np.testing.assert_array_equal(source.table["a"], [1, np.nan, 2])
    assert not any("among numbers" in note for note in source.notes)


@pytest.mark.parametrize("word", ["absent", ">100", "1.2.3", "10-20", "1 2", "5k", "1e999"])
def test_a_stray_word_is_a_gap_that_is_reported_with_its_row(word):
    source = read("1", "3", word, "2")
    np.testing.assert_array_equal(source.table["a"], [1, 3, np.nan, 2])
    assert f"“{word}” (row 3, “a”)" in " ".join(source.notes)
    assert source.unused_cells == {(2, "a"): word}


@pytest.mark.parametrize(
    ("cells", "other", "separator", "numbers"),
    [
        (["3,624", "0,232"], "7", ",", [3.624, 0.232]),
        (["3,624", "1,234,567"], "7", ";", [3624, 1234567]),
        (["3,624", "1,111"], "0.5", ",", [3624, 1111]),
        (["3,624", "1,111"], "0,5", ";", [3.624, 1.111]),
        (["3.624", "1.111"], "0,5", ";", [3624, 1111]),
        (["3.624", "1.111"], "7", ",", [3.624, 1.111]),
        (["$3,624", "$1,111"], "7", ",", [3624, 1111]),
        (["1,200", "850"], "7", ",", [1200, 850]),
        (["3,624", "12345"], "7", ";", [3.624, 12345]),
    ],
)
def test_column_and_file_settle_three_digits_after_a_mark(cells, other, separator, numbers):
    assert read(*cells, other=other, separator=separator).table["a"].tolist() == numbers


@pytest.mark.parametrize("mark", ",.")
def test_what_nothing_settles_is_asked(mark):
    cells = [f"3{mark}624", f"1{mark}111"]
    (doubt,) = read(*cells, other="7", separator=";").doubts
    assert sorted(answer.options["decimal"] for answer in doubt.answers) == [",", "."]
    for decimal in ",.":
        source = read(*cells, other="7", separator=";", decimal=decimal)
        assert source.table["a"][0] == (3.624 if decimal == mark else 3624)


def test_one_unit_is_dropped_but_mixed_units_are_text():
    assert read("5 kg", "7.5 kg", "6 kg").table["a"].tolist() == [5, 7.5, 6]
    assert "a" not in read("5 kg", "700 g", "6 kg").numeric
    assert "a" not in read("5 s", "7 min", "6 s", "2 h").numeric


def test_labels_stay_as_written():
    labels = ["EU", "NA", "=1+1", "<b>x</b>", "007", "null"]
    assert read(*labels).table["a"].tolist() == labels


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("utf-8", ["größe", "重さ"]),
        ("utf-8-sig", ["größe", "poids"]),
        ("utf-16", ["größe", "вес"]),
        ("utf-16-le", ["height", "weight"]),
        ("cp1252", ["température", "durée en été"]),
        ("cp1252", ["Größe", "Höhe"]),
        ("cp1252", ["año", "niños"]),
        ("cp1252", ["cost (£)", "price"]),
        ("cp1251", ["температура воздуха", "скорость ветра"]),
        ("cp1252", ["año", "total"]),
        ("cp1250", ["długość", "szerokość"]),
        ("cp949", ["국어 점수", "수학 점수"]),
        ("cp1254", ["ağırlık", "yaş"]),
        ("cp1253", ["ύψος μαθητή", "βάρος μαθητή"]),
        ("cp1255", ["גובה התלמיד", "משקל התלמיד"]),
        ("cp1256", ["الطول", "الوزن"]),
        ("gb18030", ["身高厘米", "体重公斤"]),
        ("cp932", ["身長の平均", "体重の平均"]),
    ],
)
def test_encodings(encoding, names):
    text = ",".join(names) + "\n1,2\n2,1\n4,5\n"
    data = datasets.load(text.encode(encoding), "t.csv")
    assert data.features == names
    assert bool(data.doubts) == (not encoding.startswith("utf"))


@pytest.mark.parametrize(
    ("encoding", "saved_as", "names"),
    [
        ("cp1250", "cp1250", ["długość", "výška"]),
        ("cp1252", "cp1252", ["Größe", "mass"]),
        ("mac-roman", "mac-roman", ["élève", "durée"]),
        ("cp949", "cp949", ["국어 점수", "수학 점수"]),
        ("cp950", "cp950", ["國文", "數學"]),
        ("utf-8", "utf-8-sig", ["größe", "poids"]),
    ],
)
def test_a_given_encoding_overrules_the_guess(encoding, saved_as, names):
    content = (",".join(names) + "\n1,2\n2,1\n4,5\n").encode(saved_as)
    assert datasets.load(content, "t.csv", encoding=encoding).features == names


@pytest.mark.parametrize("saved_as", ["utf-8", "utf-16", "cp932"])
def test_a_wrong_encoding_gives_the_right_numbers_or_a_message(saved_as):
    content = "名,a,b\n表,1,2\n能,2,1\n十,4,5\n".encode(saved_as)
    read_as, blamed = {}, set()
    for given in [*datasets.ENCODINGS, "klingon"]:
        try:
            read_as[given] = datasets.load(content, "t.csv", encoding=given).matrix.tolist()
        except datasets.DataError as error:
            blamed.add(error.option)
    assert blamed == {"encoding"}
    assert saved_as in read_as
    assert "klingon" not in read_as
    assert all(matrix == [[1, 2], [2, 1], [4, 5]] for matrix in read_as.values())


@pytest.mark.parametrize("name", ["身長", "体重", "国語", "数学"])
def test_one_japanese_name_above_many_numbers_is_not_taken_for_korean(name):
    rows = "".join(f"Tom,{row * 1.37:.2f},{row * 7 % 5}\n" for row in range(300))
    assert name in datasets.load(f"id,{name},b\n{rows}".encode("cp932"), "t.csv").features
