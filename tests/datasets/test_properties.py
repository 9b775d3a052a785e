"""Seeded random tables, large tables, and random damage."""

import contextlib
import csv
import io
import random

import numpy as np
import pytest

import datasets

LABELS = ["plain", "two words", "a, b; c", 'say "hi"', "Zoë", "NA", "=1+1"]


def write(rows, rng):
    separator = rng.choice(",;\t| ")
    decimal, group = rng.choice([(".", ""), (".", ","), (",", ""), (",", "."), (",", "\u00a0")])
    marks, gap = str.maketrans({".": decimal, ",": group}), rng.choice(["NA", "?", "..", "#N/A"])

    def spell(cell):
        if isinstance(cell, str):
            return cell
        return gap if np.isnan(cell) else f"{cell:,.2f}".translate(marks)

    file, end = io.StringIO(), rng.choice(["\n", "\r\n", "\r"])
    file.write(rng.choice(["", f"Results{end}{end}", f"# a comment{end}"]))
    quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    writer = csv.writer(file, delimiter=separator, quoting=quoting, lineterminator=end)
    writer.writerows([map(spell, row) for row in rows])
    file.write(rng.choice(["", end, f"{end}Source: invented{end}"]))
    return file.getvalue().encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"]))


def random_table(seed):
    rng, generator = random.Random(seed), np.random.default_rng(seed)
    shape = rng.choice([4, 12, 300]), rng.choice([2, 3, 9])
    numbers = (generator.normal(size=shape) * 10.0 ** generator.integers(0, 6, shape[1])).round(2)
    numbers[2, 1] = rng.choice([np.nan, 1])
    place, labels = rng.randint(0, shape[1]), rng.choices(LABELS, k=shape[0])
    rows = [[f"x{column}" for column in range(shape[1])], *numbers.tolist()]
    for row, label in zip(rows, ["label", *labels], strict=True):
        row.insert(place, label)
    return numbers, labels, write(rows[rng.randint(0, 1) :], rng)


@pytest.mark.parametrize("seed", range(100))
def test_any_table_written_in_any_way_reads_back(seed):
    numbers, labels, content = random_table(seed)
    data = datasets.load(content, "random.txt")
    np.testing.assert_array_equal(data.table[data.features], numbers)
    np.testing.assert_array_equal(data.matrix, numbers[~np.isnan(numbers).any(axis=1)])
    assert data.table.drop(columns=data.features).squeeze().tolist() == labels


@pytest.mark.filterwarnings("error")
def test_damage_ends_in_finite_data_or_a_sentence():
    rng, loaded = random.Random(0), []
    for seed in range(150):
        content = bytearray(random_table(seed % 12)[2][:400])
        for _ in range(rng.randint(1, 12)):
            start = rng.randrange(len(content) + 1)
            patch = rng.choice(
                [b"", b'"', b"\n", b"\r", b",", b"\t", b"#", b"e307", b"\xff", b"\0"]
            )
            content[start : start + rng.choice([0, 1, 40])] = patch
        options = {
            "separator": rng.choice([None, None, ",", " "]),
            "decimal": rng.choice([None, None, ".", ","]),
            "header_row": rng.choice([None, None, 0, 1, 3]),
            "transpose": rng.random() < 0.2,
            "fill_gaps": rng.random() < 0.5,
        }
        with contextlib.suppress(datasets.DataError):
            loaded.append(datasets.load(bytes(content), "damaged.txt", **options))
    assert len(loaded) > 15  # refusing everything would be no achievement
    for data in loaded:
        shown = data.table[data.features].to_numpy(float)[data.rows]
        assert np.isfinite(data.matrix).all()
        assert ((data.matrix == shown) | np.isnan(shown)).all()


ROWS = 70_000  # a few megabytes, so several pieces


def long_file(last_row, label="a label that takes up some room"):
    rows = [f"{label};{row % 997};{row % 13}" for row in range(ROWS)]
    return "\n".join(["name;a;b", *rows, last_row]).encode("cp1252")


@pytest.mark.parametrize(
    ("cell", "number"),
    [("2,5", 2.5), ("2.5", 2.5), ("1 200", 1200), ("7%", 7), ("inf", np.nan), ("lost", np.nan)],
)
def test_an_odd_value_may_first_come_in_the_last_row(cell, number):
    source = datasets.read(long_file(f"température;{cell};1"), "long.csv")
    np.testing.assert_array_equal(source.table["a"], [*np.arange(ROWS) % 997, number])
    assert source.table["name"].iloc[-1] == "température"


def test_a_doubtful_number_in_the_last_row_is_asked_about():
    (doubt,) = datasets.load(long_file("x;3.624;1"), "long.csv").doubts
    assert doubt.cells == ((str(ROWS + 1), "3.624"),)


def test_line_breaks_in_cells_neither_lose_nor_renumber_rows():
    data = datasets.load(long_file("x;lost;1", '"a label\nthat takes up two lines"'), "long.csv")
    np.testing.assert_array_equal(data.matrix[:, 0], np.arange(ROWS) % 997)
    assert f"“lost” (row {ROWS + 1:,}," in " ".join(data.notes)


def test_progress_rises_to_the_end():
    shares = []
    datasets.read(long_file(""), "long.csv", progress=lambda share, _: shares.append(share))
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)
    assert len(shares) > 3
