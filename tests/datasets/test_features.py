"""Which columns and rows are analysed."""

import numpy as np
import pandas as pd
import pytest

import datasets

B = "a,b\n1,2\n2,1\n3,4\n4,3\n5,5\n"
SHUFFLED = [7, 3, 11, 1, 9, 12, 5, 2, 10, 4, 8, 6]
CODES = [1, 3, 2] * 4
SORTED_CODES = sorted(CODES)


def load(text, **options):
    return datasets.load(text.encode(), "table.csv", **options)


def ratios(data):
    values = np.linalg.eigvalsh(np.corrcoef(data.matrix.T))[::-1]
    return values / values.sum()


def with_column(name, cells):
    """Twelve rows of two measurements, after one more column."""
    lines = [f"{cell},{n * n % 7}.5,{n * 5 % 11}.25" for n, cell in enumerate(cells)]
    return load("\n".join([f"{name},x,y", *lines]))


def b_with(name, cells):
    return "\n".join(f"{line},{cell}" for line, cell in zip(B.split(), [name, *cells], strict=True))


@pytest.mark.parametrize(
    ("name", "cells", "reason"),
    [
        *[
            (name, SHUFFLED, "IDs")
            for name in [
                "id",
                "CustomerID",
                "studentid",
                "Roll No.",
                "",
                "Unnamed: 0",
                "Código",
                "学号",
                "#",
                "N°",
            ]
        ],
        ("car", range(1, 13), "IDs"),
        ("Proben-Nr.", [104, 230, 231, 417, 902, 55, 67, 310, 12, 700, 650, 88], "IDs"),
        ("Kundennummer", [n * 1013 for n in SHUFFLED], "IDs"),
        ("tweet", [10**18 + n for n in SHUFFLED], "IDs"),
        ("start date", [45293 + 7 * n for n in SHUFFLED], "dates"),
        ("Sample Number", [*SHUFFLED[:11], 7], "IDs"),
        ("zip", [90210, 10001] * 6, "IDs"),
        ("office", ["007", "120", "033"] * 4, "IDs"),
        *[(name, CODES, "class codes") for name in ["class", "Grupo", "wine_type", "Класс"]],
        ("kind", SORTED_CODES, "class codes"),
        ("Año", [2007, 2009, 2008] * 4, "dates"),
        ("when", [20240131, 20240201, 20231224] * 4, "dates"),
        ("when", ["2024-01-31", "01/02/2024", "3.2.2024"] * 4, "dates"),
        ("when", ["12:30", "09:15:00"] * 6, "dates"),
        ("same", [0.1] * 12, "the same value in every row"),
        ("rare", [1.5, 2.5, 4] + [""] * 9, "more gaps than numbers"),
        ("ticket", ["A5", 11, 12, "PC7", 17, 19, "C3", 21, "W8", 5, 6, 8], "mix"),
    ],
)
def test_left_out_by_default(name, cells, reason):
    data = with_column(name, cells)
    assert data.features == ["x", "y"]
    assert reason in data.notes[-1]


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("satisfaction", CODES),
        ("smoker", [0, 1, 1] * 4),
        ("NO", [4, 7, 4] * 4),
        ("N", SHUFFLED),
        ("acid", SHUFFLED),
        ("cell number", SHUFFLED),
        ("class size", CODES),
        ("number of rooms", SHUFFLED),
        ("lines of code", [n * n * 9 for n in SHUFFLED]),
        ("price index", SHUFFLED),
        ("total", SHUFFLED),
        ("dose", SORTED_CODES),
        ("code_churn", [n * 37 + 100 for n in SHUFFLED]),
        ("postal_cost", SHUFFLED),
        ("sku_count", SHUFFLED),
        ("ID", [n / 4 for n in SHUFFLED]),  # an inner diameter
        ("size_of_class", [n + 20 for n in SHUFFLED]),
        ("target", [n * n for n in SHUFFLED]),
        ("level", sorted([0, 1, 2, 5] * 3)),
        ("salary", [45293 + 7 * n for n in SHUFFLED]),
        ("x1", [40000 + 713 * n for n in SHUFFLED]),
        ("atoms", [n * 10**20 for n in SHUFFLED]),
        ("mark", ["08", "12", "09"] * 4),
    ],
)
def test_measurements_are_kept(name, cells):
    assert with_column(name, cells).features == [name, "x", "y"]


def test_a_survey_sorted_by_one_item_keeps_it():
    lines = [f"{a},{b},{b % 3 + 1}" for a, b in zip(SORTED_CODES, CODES, strict=True)]
    assert load("\n".join(["q1,q2,q3", *lines])).features == ["q1", "q2", "q3"]


def test_a_column_that_sums_its_neighbours_is_left_out():
    assert load(b_with("Total", [3, 3, 7, 7, 10])).features == ["a", "b"]


def test_a_gap_among_its_neighbours_does_not_hide_a_total():
    assert load(b_with("Total", [3, 3, 7, 7, 10]) + "\n,4,9").features == ["a", "b"]


def test_ids_and_classes_can_be_chosen_and_show_as_written():
    data = with_column("class", CODES)
    assert data.source.labels == ["class"]
    assert data.table["class"].astype(str).tolist()[:3] == ["1", "3", "2"]
    assert datasets.select(data.source, ["y", "class"]).matrix[:, 1].tolist() == CODES
    assert with_column("office", ["007", "120"] * 6).table["office"][0] == "007"


def test_a_short_column_that_counts_up_is_a_feature_but_an_id_is_not():
    assert ratios(load(B)) == pytest.approx([0.9, 0.1])
    data = load("id,a,b\n101,3,4\n102,1,1\n103,5,5\n104,2,3\n105,4,2\n")
    assert ratios(data) == pytest.approx([0.85, 0.15])
    assert data.source.row_name == "id"


def test_a_pattern_alone_never_leaves_too_few_features():
    assert load("x,y\n" + "\n".join(f"{n},{n * n}" for n in range(1, 30))).features == ["x", "y"]


@pytest.mark.parametrize(("name", "cell"), [("c", "0.1"), ("notes", "")])
def test_constant_and_empty_columns_are_named_and_cost_no_rows(name, cell):
    data = load(b_with(name, [cell] * 5))
    assert data.matrix.shape == (5, 2)
    assert f"“{name}”" in data.notes[-1]


def test_tiny_values_are_not_constant():
    data = load("a,b\n1e-12,2\n2e-12,1\n3e-12,4\n4e-12,3\n5e-12,5\n")
    assert ratios(data) == pytest.approx([0.9, 0.1])


@pytest.mark.parametrize("gap", ["", "?", "inf"])
def test_a_row_with_a_gap_is_left_out_or_filled(gap):
    text = B + f"6,{gap}\n"
    data = load(text)
    assert ratios(data) == pytest.approx([0.9, 0.1])
    assert data.rows.tolist() == [0, 1, 2, 3, 4]
    assert "Left out 1 of 6 rows for gaps in “b”: row 6." in data.notes
    filled = load(text, fill_gaps=True)
    assert ratios(filled) == pytest.approx([0.802372, 0.197628], abs=1e-6)
    assert np.isnan(filled.table["b"][5])


def test_a_column_that_is_constant_over_the_complete_rows_is_left_out():
    data = load(b_with("c", [7] * 5) + "\n,1,8")
    assert data.features == ["a", "b"]
    assert "the same value in every analysed row" in data.notes[-1]


def test_repeated_labels_are_groups_and_a_missing_one_drops_no_row():
    data = load(b_with("kind", ["u", "v", "", "u", "v"]))
    assert (data.source.labels, data.source.row_name, len(data.matrix)) == (["kind"], None, 5)


def test_the_matrix_is_read_only():
    with pytest.raises(ValueError, match="read-only"):
        load(B).matrix[0, 0] = 9


def test_the_receipt_stays_short():
    numbers = np.random.default_rng(0).normal(size=(30, 3000)).round(2)
    numbers[:, ::3] = 1
    numbers[3, 1::3] = np.nan
    data = load(pd.DataFrame(numbers).add_prefix("x").to_csv(index=False, na_rep="lost"))
    assert data.matrix.shape == (29, 2000)
    assert len(" ".join(data.notes)) < 700


def test_a_frame_is_taken_without_guessing():
    frame = pd.DataFrame({"id": range(12), "class": SORTED_CODES})
    data = datasets.select(datasets.from_frame(frame, "drawn"))
    np.testing.assert_array_equal(data.matrix, frame)


def test_a_few_yes_no_answers_that_happen_to_be_in_order_stay_a_feature():
    content = b"mpg,manual\n21,1\n21.5,1\n22.8,1\n21.4,0\n18.7,0\n18.1,0\n"
    assert datasets.load(content, "cars.csv").features == ["mpg", "manual"]


@pytest.mark.parametrize("digits", [16, 19, 25])
def test_a_long_id_keeps_every_digit(digits):
    ids = [str(10 ** (digits - 1) * 9 + n) for n in SHUFFLED]
    data = with_column("id", ids)
    assert data.table["id"].astype(str).tolist() == ids
    assert data.source.row_name == "id"


def test_a_column_that_varies_only_by_rounding_is_constant():
    assert load(b_with("c", [1.5, 1.5000000000000007, 1.5, 1.5, 1.5])).features == ["a", "b"]


def test_a_column_that_names_or_colours_the_rows_is_not_called_left_out():
    data = load("name,team,a,b\nAda,red,1,2\nBo,red,2,1\nCy,blue,4,5\n")
    assert data.notes[-2:] == [
        "There is text in “name”. That column names the rows.",
        "There is text in “team”. It can colour the points.",
    ]


def test_sorted_runs_from_zero_may_be_counts_so_the_reader_asks():
    rows = (f"{n // 4},{n * n % 7}.5,{n * 5 % 11}.25" for n in range(12))
    text = "\n".join(["children,x,y", *rows])
    groups, measured = (load(text, **answer.options) for answer in load(text).doubts[0].answers)
    assert (groups.features, measured.features) == (["x", "y"], ["children", "x", "y"])
