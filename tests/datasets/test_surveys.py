"""Answers in words, and the files of SPSS and Stata."""

import numpy as np
import pandas as pd
import pyreadstat
import pytest

import datasets

AGREE = ["Strongly disagree", "Disagree", "Neither agree nor disagree", "Agree", "Strongly agree"]
SCALES = [
    AGREE,
    ["Never", "Rarely", "Sometimes", "Often", "Very often", "Always"],
    ["Very dissatisfied", "Somewhat dissatisfied", "Somewhat satisfied", "Very satisfied"],
    ["Not at all", "Slightly", "Moderately", "Very", "Extremely"],
    ["Very poor", "Poor", "Fair", "Good", "Very good", "Excellent"],
    ["Pas du tout d'accord", "Plutôt pas d'accord", "Plutôt d'accord", "Tout à fait d'accord"],
    ["Muy en desacuerdo", "En desacuerdo", "De acuerdo", "Muy de acuerdo"],
    ["1 - hate it", "2", "3", "4", "5 - love it"],
    ["Strongly disagree", "2", "3", "4", "Strongly agree"],
]


def ranks(levels, rows=200, items=6):
    """Answers from 0 up, to items that measure one trait; the last item is reversed."""
    random = np.random.default_rng(0)
    trait = (random.normal(size=(rows, 1)) + random.normal(0, 0.7, (rows, items))) / 1.22
    trait[:, -1] *= -1
    return np.digitize(trait, np.linspace(-1.2, 1.2, levels - 1))


def survey(scale, **more):
    frame = pd.DataFrame(np.array(scale)[ranks(len(scale))]).add_prefix("q")
    return frame.assign(**more).to_csv(index=False).encode()


def question(content):
    return datasets.load(content, "survey.csv").doubts[0]


@pytest.mark.parametrize("scale", SCALES)
def test_one_question_confirms_the_order(scale):
    asked = question(survey(scale))
    assert list(asked.order) == scale
    data = datasets.load(survey(scale), "survey.csv", **asked.answers[0].options)
    np.testing.assert_array_equal(data.matrix, ranks(len(scale)) + 1)


def test_unknown_words_are_ordered_by_how_they_go_together():
    scale = ["kala", "mopo", "aita", "zulu", "hevo"]
    assert list(question(survey(scale)).order) in (scale, scale[::-1])


def test_any_order_can_be_given():
    data = datasets.load(survey(AGREE), "survey.csv", answers=AGREE[::-1])
    np.testing.assert_array_equal(data.matrix, 5 - ranks(5))


def test_spelling_second_headers_and_non_answers_add_no_step_to_the_scale():
    header, body = survey(AGREE).split(b"\n", 1)
    wording = b",".join(b"What do you think of thing %d?" % n for n in range(6))
    last = b"agree,AGREE, Agree,Don't know,N/A,"
    content = b"\n".join([header, wording, body + last])
    assert list(question(content).order) == AGREE
    data = datasets.load(content, "survey.csv", answers=AGREE)
    np.testing.assert_array_equal(data.matrix, ranks(5) + 1)
    np.testing.assert_array_equal(data.table.iloc[-1], [4, 4, 4, np.nan, np.nan, np.nan])


def test_among_many_measurements_the_answers_are_only_offered():
    more = {f"m{n}": np.random.default_rng(n).normal(size=200) for n in range(7)}
    content = survey(AGREE, **more)
    data = datasets.load(content, "survey.csv")
    assert data.features == list(more)
    offer = data.doubts[0].answers[1]
    assert datasets.load(content, "survey.csv", **offer.options).matrix.shape == (200, 13)


def test_each_scale_has_its_own_doubt_and_order_and_may_gain_a_step():
    often = ["Never", "Sometimes", "Always"]
    words = np.array(often)[ranks(3)]
    content = survey(AGREE, r1=words[:, 0], r2=words[:, 1])
    data = datasets.load(content, "survey.csv")
    assert [list(doubt.order) for doubt in data.doubts] == [AGREE, often]
    np.testing.assert_array_equal(data.matrix, np.c_[ranks(5), ranks(3)[:, :2]] + 1)

    own = ["Always", "Often", "Sometimes", "Never"]
    data = datasets.load(content, "survey.csv", answers=[AGREE, own])
    assert (data.doubts, list(data.source.questions[1].order)) == ([], own)
    np.testing.assert_array_equal(data.matrix[:, 6:], np.array([4, 3, 1])[ranks(3)[:, :2]])


def test_columns_of_yes_and_no_raise_no_question():
    content = survey(["No", "Yes"], age=np.arange(200) % 47, bill=np.arange(200) % 13 * 1.5)
    assert datasets.load(content, "customers.csv").features == ["age", "bill"]


@pytest.mark.parametrize("kind", ["sav", "dta"])
def test_labels_and_declared_missing_values(kind, tmp_path):
    missing = 9 if kind == "sav" else "a"
    frame = pd.DataFrame(
        {
            "q1": [1, 2, missing, 5, 4],
            "q2": [2, 1, 3, 4, 5],
            "mass": [3.624, 1.111, 2.5, 4.125, 7.25],
            "sex": [1, 2, 2, 1, 2],
            "who": ["Zoë", "Bo", "Cy", "Di", "Ed"],
        }
    )
    scale = dict(enumerate(AGREE, 1))
    getattr(pyreadstat, f"write_{kind}")(
        frame,
        tmp_path / "file",
        column_labels={"q1": "I like maths"},
        variable_value_labels={"q1": scale, "q2": scale, "sex": {1: "male", 2: "female"}},
        **{"missing_ranges" if kind == "sav" else "missing_user_values": {"q1": [missing]}},
    )
    data = datasets.load((tmp_path / "file").read_bytes(), "survey")
    assert data.features == ["q1", "q2", "mass"]
    assert data.matrix.tolist() == [[1, 2, 3.624], [2, 1, 1.111], [5, 4, 4.125], [4, 5, 7.25]]
    assert data.table["sex"].tolist() == ["male", "female", "female", "male", "female"]
    assert (data.source.labels[0], data.table[data.source.row_name][0]) == ("sex", "Zoë")
    assert "“q1” is “I like maths”" in " ".join(data.notes)


def written(kind, tmp_path, columns, **about):
    getattr(pyreadstat, f"write_{kind}")(pd.DataFrame(columns), tmp_path / "file", **about)
    return datasets.load((tmp_path / "file").read_bytes(), "survey")


PLAIN = {"a": [1.5, 2.5, 3.5, 4.5, 6.5, 2.25], "b": [20.5, 10, 40, 30, 50, 35]}


@pytest.mark.parametrize("kind", ["sav", "dta"])
@pytest.mark.parametrize(
    ("code", "label"), [(6, "Don't know"), (7, "Refused"), (8, "En osaa sanoa"), (-8, "Vet ikke")]
)
def test_a_labelled_code_for_no_answer_is_a_gap(kind, code, label, tmp_path):
    labels = {"q": dict(enumerate(AGREE, 1)) | {code: label}}
    data = written(
        kind, tmp_path, PLAIN | {"q": [1, 2, code, 5, 4, 3]}, variable_value_labels=labels
    )
    assert data.matrix[:, 2].tolist() == [1, 2, 5, 4, 3]


@pytest.mark.parametrize(
    ("kind", "shown", "unit"),
    [("sav", "TIME8", 1), ("sav", "DTIME11", 1), ("dta", "%tcHH:MM:SS", 1000)],
)
def test_a_duration_does_not_wrap_at_24_hours(kind, shown, unit, tmp_path):
    seconds = [3600, 90000, 200000, 45, 86400, 7000]
    columns = PLAIN | {"took": [float(each * unit) for each in seconds]}
    data = written(kind, tmp_path, columns, variable_format={"took": shown})
    assert data.matrix[:, 2].tolist() == seconds


@pytest.mark.parametrize(
    ("kind", "shown", "values", "first"),
    [
        ("sav", None, ["12", "7", "31", "40", "18", "2"], "12"),
        ("dta", None, ["12", "7", "31", "40", "18", "2"], "12"),
        ("sav", "MONTH3", [1.0, 5, 12, 3, 7, 9], "1"),
        ("dta", "%tm", [720.0, 731, 700, 655, 712, 740], "2020-01"),
        ("dta", "%tq", [240.0, 231, 200, 255, 212, 247], "240"),
        ("sav", "DATE11", [86400.0, 1.3e10, -5e13, 1e300, 1.39e10, None], "1582-10-15"),
        ("dta", "%td", [366.0, 22000, 9e9, 21000, -9e7, None], "1961-01-01"),
    ],
)
def test_declared_text_and_dates_are_no_features_however_odd(kind, shown, values, first, tmp_path):
    formats = {"c": shown} if shown else {}
    data = written(kind, tmp_path, PLAIN | {"c": values}, variable_format=formats)
    assert (data.features, len(data.matrix), data.doubts) == (["a", "b"], 6, [])
    assert str(data.table["c"][0]) == first
