"""What the reader cannot know becomes a doubt, whose answers lead to each sensible reading."""

import json
from string import Formatter

import numpy as np
import pandas as pd
import pytest

import datasets
from datasets.wording import ENGLISH

X = [4.1, 5.3, 3.8, 6.2, 5.9, 4.4, 7.0, 3.5, 5.1, 6.6, 4.8, 5.5]
Y = [21.5, 30.2, 18.9, 33.1, 27.4, 25.0, 36.8, 20.3, 24.6, 31.7, 28.8, 26.1]
COUNTS = [3, 7, 5, 4, 9, 6, 5, 8, 2, 7, 4, 11]
CODES = [2, 1, 1, 2, 1, 2, 2, 1, 1, 2, 1, 2]
LARGE = [210, 135, 48, 320, 70, 95, 110, 64, 45, 190, 60, 125]


def table(**more):
    return pd.DataFrame({"x": X, "y": Y, **more}).to_csv(index=False)


def load(text, **options):
    return datasets.load(text.encode(), "table.csv", **options)


def readings(text):
    """The default reading must be that of the first answer, and each answer must settle it."""
    data = load(text)
    doubt, found = data.doubts[0], []
    for answer in doubt.answers:
        found.append(load(text, **json.loads(json.dumps(answer.options))))
        assert doubt.text not in [each.text for each in found[-1].doubts]
    assert (found[0].features, found[0].matrix.tolist()) == (data.features, data.matrix.tolist())
    return found


@pytest.mark.parametrize(
    "columns",
    [
        {"z": CODES},
        {"z": sorted(CODES)},
        {"z": [code * 340 for code in CODES], "place": ["uv"[code - 1] for code in CODES]},
        {"z": np.cumsum(COUNTS) + 5000},
        {"z": [7, 3, 11, 1, 9, 12, 5, 2, 10, 4, 8, 6]},
        {"z": [2000 + count for count in COUNTS]},
        {"z": np.round(np.add(X, Y) / 2, 2)},
        {"z": np.round(np.add(X, Y), 1)},
        {"z": np.round(0.3 * np.array(X) + 0.7 * np.array(Y), 2)},
        {"z": np.repeat([340, 17, 905, 66], 3)},
        {"z": [f"{value} puntos" for value in LARGE]},
        {"z": [f"{value} ± {count}" for value, count in zip(LARGE, COUNTS, strict=True)]},
        {"z": ["1", "2", "1,3", "2,4,5", "3", "1,4", "2", "2,3", "1", "4", "3,4", "5"]},
        {"z": ["1", "2", "1,3", "2,4", "3", "1,4", "2", "2,3", "1", "4", "3,4", "5"]},
        {"z": [f"{count + 8}:{count + 20}" for count in COUNTS]},
        {"z": [None if at % 3 else value for at, value in enumerate(LARGE)][:6] + LARGE[6:]},
    ],
)
def test_a_doubtful_column_can_be_a_feature_or_not(columns):
    features = {tuple(data.features) for data in readings(table(**columns))}
    assert features == {("x", "y"), ("x", "y", "z")}


@pytest.mark.parametrize(
    "name", ["Shots on target", "Age at diagnosis", "COD", "Media de clase", "NO", "lipid", "Type"]
)
@pytest.mark.parametrize("cells", [COUNTS, LARGE, X[::-1]])
def test_a_name_alone_neither_leaves_a_column_out_nor_raises_a_doubt(name, cells):
    data = load(table(**{name: cells}))
    assert name in data.features or (name, cells) == ("Type", COUNTS)
    assert (name in data.features) == (not data.doubts)


@pytest.mark.parametrize("seed", range(40))
def test_plain_tables_raise_no_doubt(seed):
    random = np.random.default_rng(seed)
    shape = random.choice([15, 40, 300, 3000]), random.choice([3, 6, 25])
    trait = random.normal(size=(shape[0], 1)) + random.normal(size=shape)
    values = [
        (trait * 10.0 ** random.integers(0, 3, shape[1]) + 500).round(2),
        np.exp(trait / 2).round(3),
        (62 + 9 * trait).round().clip(0, 100).astype(int),
        np.digitize(trait, [-1.5, -0.5, 0.5, 1.5]) + 1,
    ][seed % 4]
    data = load(pd.DataFrame(values).add_prefix("m").to_csv(index=False))
    assert data.doubts == []
    np.testing.assert_array_equal(data.matrix, values)


def test_many_doubtful_columns_are_asked_about_together_and_one_can_be_singled_out():
    flags = {f"f{at}": np.roll(CODES, at) * (at + 1) for at in range(4)}
    (doubt,) = load(table(**flags)).doubts
    assert doubt.columns == tuple(flags)
    (doubt,) = load(table(**flags), labels=["f1"]).doubts
    assert doubt.columns == ("f0", "f2", "f3")


def test_an_answered_question_can_still_be_answered_the_other_way():
    text = table(z=CODES)
    given = load(text).doubts[0].answers[1].options
    (question,) = load(text, **given).source.questions
    back = load(text, **{**given, **question.answers[0].options})
    assert (back.features, back.doubts) == (["x", "y", "z"], [])


def test_features_chosen_by_hand_settle_the_doubts_about_columns():
    assert load(table(z=CODES), features=["x", "z"]).doubts == []


def test_gaps_are_a_doubt_only_where_they_cost_over_a_tenth_of_the_rows():
    assert load(table(z=[None, *LARGE[1:]])).doubts == []
    shapes = [data.matrix.shape for data in readings(table(z=[None, None, *LARGE[2:]]))]
    assert shapes == [(10, 3), (12, 2), (12, 3)]


@pytest.mark.parametrize(
    ("cell", "half"), [("<8", 4), ("< 8.0", 4), ("< LOD", 22.5), ("BDL", 22.5)]
)
def test_a_value_below_a_limit_becomes_half_the_limit_and_never_the_mean(cell, half):
    text = table(z=[cell, cell, cell, *LARGE[3:]])
    halved, dropped = readings(text)
    assert halved.matrix[:, 2].tolist() == [half, half, half, *LARGE[3:]]
    assert dropped.matrix[:, 2].tolist() == LARGE[3:]
    assert load(text, below_limit="gap", fill_gaps=True).matrix[:, 2].tolist() == LARGE[3:]


@pytest.mark.parametrize("code", [-1, -9, -200])
def test_the_only_negative_value_among_large_ones_may_be_a_gap(code):
    cells = [*LARGE[:9], code, code, code]
    assert [data.matrix[:, 2].tolist() for data in readings(table(z=cells))] == [LARGE[:9], cells]


def test_marks_out_of_a_number_are_marks():
    text = "pupil,quiz,test\na,7 / 10,12 / 20\nb,9 / 10,18 / 20\nc,4/10,11.5 / 20\n"
    assert load(text).matrix.tolist() == [[7, 12], [9, 18], [4, 11.5]]


@pytest.mark.parametrize(
    ("row", "first"),
    [
        ("10,40,400", True),
        ("900,9000,99000", True),
        ("90,900,9000", False),
        ("5.18,27.03,122.67", False),
    ],
)
def test_an_outer_row_unlike_the_others_can_be_left_out_or_kept(row, first):
    header, body = table(z=LARGE).split("\n", 1)
    text = f"{header}\n{row}\n{body}" if first else f"{header}\n{body}{row}\n"
    assert sorted(len(data.matrix) for data in readings(text)) == [12, 13]


def test_statistics_without_a_total_or_a_mean_are_a_doubt():
    text = table(z=LARGE) + "3.5,18.9,45\n7.0,36.8,320\n"
    assert [len(data.matrix) for data in readings(text)] == [12, 14]


SPECTRA = pd.DataFrame(np.random.default_rng(0).random((8, 4)).round(2)).add_prefix("s")


@pytest.mark.parametrize(("name", "shapes"), [("nm", [(4, 8), (8, 4)]), ("u", [(8, 4), (4, 8)])])
def test_an_even_axis_beside_columns_of_one_kind_may_mean_samples_in_columns(name, shapes):
    text = SPECTRA.set_axis(400 + 2.5 * np.arange(8)).to_csv(index_label=name)
    assert [data.matrix.shape for data in readings(text)] == shapes


def test_a_few_rows_of_different_kinds_may_be_the_features():
    text = pd.DataFrame({"x": X, "y": Y, "z": np.add(LARGE, 900)}).add_prefix("who ", 0).T.to_csv()
    assert [data.matrix.shape for data in readings(text)] == [(3, 12), (12, 3)]


def test_an_average_that_was_left_out_as_a_row_is_left_out_as_a_column():
    rows = SPECTRA.set_axis(list("abcdefgh"))
    text = pd.concat([rows, rows.agg(["mean", "std"]).round(3)]).to_csv(index_label="name")
    assert load(text).matrix.shape == (8, 4)
    assert load(text, transpose=True).features == list("abcdefgh")


MATRIX = pd.DataFrame(np.corrcoef(SPECTRA.T).round(2), SPECTRA.columns, SPECTRA.columns)
LOWER = np.tri(4, dtype=bool)


@pytest.mark.parametrize(
    "text",
    [
        MATRIX.to_csv(),
        MATRIX.to_csv(index=False, header=False),
        MATRIX.where(LOWER).to_csv(),
        MATRIX.where(LOWER.T).to_csv(),
        MATRIX.where(~LOWER).to_csv(na_rep="-"),
        MATRIX.assign(M=X[:4], SD=Y[:4]).to_csv(),
        "1\n.6 1\n.3 .4 1\n.2 .1 .7 1\n",
        "km,A,B,C\nA,0,12,30\nB,12,0,25\nC,30,25,0\n",
    ],
)
def test_a_matrix_is_refused(text):
    with pytest.raises(datasets.DataError, match="matrix"):
        load(text)


def test_a_table_that_is_symmetric_by_chance_can_be_read():
    with pytest.raises(datasets.DataError) as caught:
        load(MATRIX.to_csv())
    assert load(MATRIX.to_csv(), **caught.value.question.answers[1].options).matrix.shape == (4, 4)


@pytest.mark.parametrize("who", [list("abcdefghijkl"), range(101, 113), range(2001, 2013)])
def test_one_measurement_to_a_row_is_refused_with_how_to_reshape_it(who):
    long = pd.DataFrame({"who": who, "x": X, "y": Y, "z": LARGE}).melt("who")
    with pytest.raises(datasets.DataError, match="long to wide"):
        load(long.to_csv(index=False))


def test_more_names_than_columns():
    text = table(z=LARGE).replace("x,", "Depth (mean, m),")
    assert [data.features for data in readings(text)][:2] == [
        ["Depth (mean, m)", "y", "z"],
        ["Depth (mean", "m)", "y"],
    ]


@pytest.mark.parametrize(
    ("encoding", "name"), [("cp1250", "długość"), ("cp1252", "temp°C"), ("cp1250", "hőség")]
)
def test_an_old_encoding_is_a_doubt_with_the_names_on_show(encoding, name):
    content = table(**{name: LARGE}).encode(encoding)
    (doubt,) = datasets.load(content, "table.csv").doubts
    (right,) = [answer for answer in doubt.answers if name in answer.label]
    data = datasets.load(content, "table.csv", **right.options)
    assert (data.features[-1], data.doubts) == (name, [])


def test_rows_have_the_table_s_numbers_everywhere():
    text = "A title\n\n" + table(z=[*LARGE[:4], "lost", -1, *LARGE[6:]])
    data = load(text)
    assert "(row 5, “z”)" in " ".join(data.notes)
    assert ("6", "-1") in data.doubts[0].cells
    assert data.source.unused_cells == {(4, "z"): "lost", (5, "z"): "-1"}


def test_a_column_can_be_given_any_part():
    text = table(z=LARGE, who=list("abcdefghijkl"), team=list("uv") * 6)
    source = load(text, leave_out=["team"], row_name="z", labels=["z"]).source
    assert (source.default_features, source.row_name) == (["x", "y"], "z")
    assert "team" not in source.labels
    assert load(text, row_name="").source.row_name is None


def test_the_table_shares_the_memory_of_the_numbers():
    source = load(table(who=list("abcdefghijkl"), z=LARGE)).source
    assert all(np.shares_memory(source.table[name], source.numbers) for name in "xyz")


def test_every_sentence_can_be_said_again_in_another_language():
    def masked(template):
        return "#" + "".join(f"{{{name}}}" for _, name, *_ in Formatter().parse(template) if name)

    silent = ENGLISH._replace(
        gettext=masked,
        ngettext=lambda one, several, count: masked(several),
        number=lambda number: "#",
        quote=lambda text: "#",
        listing="".join,
    )
    text = "Title\n" + table(z=CODES, w=["<2", "lost", -1, *LARGE[3:]], p=[f"{x}%" for x in Y])
    data = load(text, log=["x"], set_aside=[5])
    said = [*data.notes, *(action.label for note in data.receipt for action in note.actions)]
    for doubt in data.doubts:
        said += [doubt.text, *(each for a in doubt.answers for each in (a.label, a.effect) if each)]
    assert len(said) > 20
    assert all(sentence.say(ENGLISH) == sentence for sentence in said)
    assert {letter for sentence in said for letter in sentence.say(silent)} == {"#", " "}


def long_table(rows=90, **more):
    values = np.random.default_rng(1).normal(60, 9, (rows, 3)).round(1)
    return pd.DataFrame(values, columns=[*"abc"]).assign(**more)


def shuffled(values, rows=90):
    return np.random.default_rng(2).permutation(np.resize(values, rows))


@pytest.mark.parametrize(
    "cells",
    [
        shuffled(range(1, 16)),
        shuffled([11, 24, 27, 28, 32, 44, 52, 53, 75, 76, 84, 93], 120),
        pd.Series(shuffled(range(60))).rank(method="min").astype(int),
        [f"{goals}:{95 - goals}" for goals in shuffled(range(30, 60))],
    ],
    ids=["sites", "official codes", "ranks with ties", "goals for and against"],
)
def test_a_long_table_is_asked_about_numbers_that_measure_nothing(cells):
    text = long_table(len(cells), z=cells).to_csv(index=False)
    assert {tuple(data.features) for data in readings(text)} == {(*"abc",), (*"abcz",)}


@pytest.mark.parametrize("codes", [[1, 2], [0, 1], [2, 4]])
def test_two_codes_in_the_last_column_are_likelier_to_be_groups(codes):
    data = load(long_table(z=shuffled(codes)).to_csv(index=False))
    assert (data.features, data.doubts[0].columns) == ([*"abc"], ("z",))


def test_marks_from_5_to_10_raise_no_doubt():
    frame = long_table(quiz=shuffled(range(5, 11)))[["a", "quiz", "b", "c"]]
    assert load(frame.to_csv(index=False)).doubts == []


def test_uneven_times_from_zero_may_be_an_axis():
    frame = long_table(t=(np.arange(90) ** 1.5).round(2))[["t", *"abc"]]
    assert [data.features for data in readings(frame.to_csv(index=False))] == [[*"abc"], [*"tabc"]]


def test_two_equal_final_grades_are_both_asked_about():
    frame = long_table().eval("now = 0.2 * a + 0.3 * b + 0.5 * c").round(2).eval("end = now")
    doubts = load(frame.to_csv(index=False)).doubts
    assert [doubt.columns for doubt in doubts] == [("now",), ("end",)]


def test_the_highest_and_the_lowest_marks_under_a_long_list_are_not_pupils():
    frame = long_table()
    text = pd.concat([frame, frame.agg(["max", "min"])]).to_csv(index=False)
    assert [len(data.matrix) for data in readings(text)] == [90, 92]


def test_a_limit_written_as_a_negative_number_is_asked_about():
    silver = np.r_[[-0.5] * 6, np.linspace(0.5, 4, 84).round(2)]
    text = long_table(z=shuffled(silver)).to_csv(index=False)
    assert [len(data.matrix) for data in readings(text)] == [90, 84]


def test_a_zero_that_is_a_gap_is_one_wherever_it_stands_apart():
    sugar, pressure = np.r_[0, 0, 90:178], np.r_[24, 110, 40:125, 0, 0, 0]
    frame = long_table(sugar=shuffled(sugar), pressure=shuffled(pressure), kids=shuffled(range(70)))
    gaps = load(frame.to_csv(index=False), missing_codes=[0]).table.isna().sum()
    assert gaps[["sugar", "pressure", "kids"]].tolist() == [2, 3, 0]


@pytest.mark.parametrize("header", ["", "point 1 2 3 4 5\n"])
def test_two_lines_from_a_blackboard_are_two_features(header):
    data = load(header + "x 2.5 0.5 2.2 1.9 3.1\ny 2.4 0.7 2.9 2.2 3.0\n")
    assert (data.features, data.matrix[1].tolist()) == (["x", "y"], [0.5, 0.7])
    assert data.doubts[0].answers[1].options == {"transpose": False}


@pytest.mark.parametrize(
    "text",
    [
        "[[2.5, 7], [-1, 3e1], [4, 0.5], [8, 2]]",
        "X = np.array([[ 2.5  7. ]\n [-1.  30. ]\n [ 4.\n 0.5]\n [ 8.   2. ]])\n",
        "X = [2.5 7; -1 30;\n4 0.5\n8, 2];",
    ],
)
def test_an_array_from_a_program_is_a_table(text):
    assert load(text).matrix.tolist() == [[2.5, 7], [-1, 30], [4, 0.5], [8, 2]]


def test_a_very_wide_table_may_have_quoted_names_above_plain_rows():
    values = np.random.default_rng(0).normal(size=(8, 600)).round(3)
    names = [f'band "{at}", raw' for at in range(600)]
    data = load(pd.DataFrame(values, columns=names).to_csv(index=False, lineterminator="\r\n"))
    assert (data.features, data.matrix.tolist()) == (names, values.tolist())


def test_decimal_commas_in_brackets_are_not_split():
    with pytest.raises(datasets.DataError):
        load("[1,5 2,25; 3,5 0,75; 2,5 4,5]")
