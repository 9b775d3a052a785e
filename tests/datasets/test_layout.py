"""Where the table is: separators, headers, and the rows around it."""

import tracemalloc

import pytest

import datasets

# One table, with these numbers, written in many ways.
NUMBERS = [[1.5, 20], [2.5, 10], [3.25, 40], [4.5, 30], [5.5, 55]]
BODY = "1.5,20\n2.5,10\n3.25,40\n4.5,30\n5.5,55\n"
LABELLED = "u,1.5,20\nv,2.5,10\nw,3.25,40\nx,4.5,30\ny,5.5,55\n"
PLAIN = "a,b\n" + BODY
NAMED = "name,a,b\n" + LABELLED

SAME_TABLE = {
    "commas": PLAIN,
    "semicolons": PLAIN.replace(",", ";"),
    "tabs": PLAIN.replace(",", "\t"),
    "bars": PLAIN.replace(",", "|"),
    "runs of spaces": "  " + PLAIN.replace(",", "    ").replace("\n", " \n  "),
    "spaces and decimal commas": PLAIN.replace(",", " ").replace(".", ","),
    "spaces after commas": NAMED.replace(",", ", "),
    "rows quoted whole": "".join(f'"{line}"\n' for line in PLAIN.split()),
    "rows padded with semicolons": PLAIN.replace("\n", ";;\n"),
    "semicolons inside a label": NAMED.replace("\n", "\nx;1;2;").removesuffix("x;1;2;"),
    "DOS end mark": PLAIN + "\x1a",
    "two parts": "Males\n" + NAMED.replace("v,", "\nFemales\nname,a,b\nv,"),
    "a row of words first": NAMED.replace("u,", "Bob,absent,absent\nu,"),
    "labels of two words": "name a b\n" + LABELLED.replace(",", " ").replace("\n", "\nSan ", 3),
    "sep line": "sep=;\n" + PLAIN.replace(",", ";"),
    "Windows line ends": PLAIN.replace("\n", "\r\n"),
    "old Mac line ends": PLAIN.replace("\n", "\r"),
    "doubled returns": PLAIN.replace("\n", "\r\r\n"),
    "no last line end": PLAIN.rstrip(),
    "trailing separators": PLAIN.replace("\n", ",,,\n") + ",,,,\n,,,,\n",
    "trailing separator below the header only": "a,b\n" + BODY.replace("\n", ",\n"),
    "trailing separator in the header only": "a,b,\n" + BODY,
    "empty first column": "".join(f",{line}\n" for line in PLAIN.split()),
    "title": "Lab 3, group 12, 2024\n\n" + NAMED,
    "padded title": "Results,,\n" + NAMED,
    "settings above": "Operator,Ann\nSamples,5\nTemperature,21.5\n\n" + NAMED,
    "comments": "# made 2024, run 3\n# in cm, g\n" + PLAIN.replace("2.5", "# pause\n2.5"),
    "many comments": "# one, two, three\n" * 400 + PLAIN,
    "header in a comment": "# a b\n" + BODY.replace(",", " "),
    "header of R": "a,b\n" + LABELLED,
    "header of R over numbers": 'a b\n"1" 1.5 20\n"2" 2.5 10\n"3" 3.25 40\n"4" 4.5 30\n"5" 5.5 55',
    "header of R over quarters": "a,b\n" + "".join(
        f"{1962 + n / 4},{line}\n" for n, line in enumerate(BODY.split())
    ),
    "group headings": ",Size,\n" + NAMED,
    "blank rows": PLAIN.replace("\n", "\n\n"),
    "repeated header": PLAIN.replace("3.25", "a,b\n3.25"),
    "notes below": NAMED + "\nSource: the lab, 2024\nAll rights reserved\n",
    "second table": NAMED + "\nBy sex\nsex,low,high\nf,1,2\nm,3,4\n",
    "total": NAMED + "Total,17.25,155\n",
    "total in a column of numbers": "id,a,b\n" + "".join(
        f"{n + 7},{line}\n" for n, line in enumerate(BODY.split())
    ) + "Gesamt,17.25,155\n",
    "total first": "name,a,b\nEU,17.25,155\n" + LABELLED,
    "unlabelled total": PLAIN + "17.25,155\n",
    "unlabelled mean": NAMED + ",3.45,31\n",
    "statistics": NAMED + "\nMoyenne,3.45,31\nÉcart-type,1.6,17.5\nMax,5.5,55\n",
    "subtotals": NAMED.replace("w,", "Subtotal,4,30\nw,") + "Subtotal,13.25,125\nTotal,17.25,155",
    "unquoted comma in a label": NAMED.replace("w,", "Korea, South,"),
    "unquoted space in a label": NAMED.replace(",", " ").replace("w ", "New York "),
    "stray quotation mark": NAMED.replace("v,", '"v,'),
    "inch mark": NAMED.replace("v,", 'v 5",'),
    "line break in a label": NAMED.replace("v,", '"v\nv",'),
    "doubled tab": PLAIN.replace(",", "\t").replace("2.5\t", "2.5\t\t"),
    "Markdown": "| a | b |\n|---|---|\n" + "".join(
        f"| {line.replace(',', ' | ')} |\n" for line in BODY.split()
    ),
}  # fmt: skip


def load(text, **options):
    return datasets.load(text.encode(), "table.csv", **options)


@pytest.mark.parametrize("way", SAME_TABLE)
def test_the_table_is_found(way):
    data = load(SAME_TABLE[way])
    assert data.features == ["a", "b"]
    assert data.matrix.tolist() == NUMBERS


@pytest.mark.parametrize(
    ("way", "starts"),
    [
        ("title", ["Lab 3"]),
        ("blank rows", []),
        ("repeated header", ["a"]),
        ("notes below", ["Source: the lab", "All rights reserved"]),
        ("second table", ["By sex", "sex", "f", "m"]),
        ("total", ["Total"]),
    ],
)
def test_the_rows_that_are_not_used_are_listed(way, starts):
    data = load(SAME_TABLE[way])
    assert [row.cells[0] for row in data.source.unused_rows] == starts
    assert all(start in " ".join(data.notes) for start in starts)


@pytest.mark.parametrize("text", [BODY, LABELLED, "Results\n\n" + LABELLED])
def test_a_table_without_a_header_keeps_its_first_row(text):
    data = load(text)
    assert data.matrix.tolist() == NUMBERS
    assert data.source.reading.header_row == 0


@pytest.mark.parametrize(
    "header",
    ["country,2019,2020,2021", ",0,1,2", "sample,400,410,420", "land,2020,2010,1995", "name,5,1,2"],
)
def test_numbers_can_be_names(header):
    data = load(header + "\nu,1.5,2.1,3\nv,2.5,1.2,7.5\nw,0.5,4.4,1.1\n")
    assert data.features == header.split(",")[1:]
    assert len(data.matrix) == 3


def test_a_first_row_that_counts_up_among_whole_numbers_is_data():
    assert load("1 2 3 4 5 6\n2 1 5 3 8 4\n4 4 1 7 2 9").matrix.shape == (3, 6)


def test_years_in_the_data_are_not_a_header():
    data = load("born,died\n1901,1980\n1850,1920\n1920,1999\n")
    assert data.matrix.tolist() == [[1901, 1980], [1850, 1920], [1920, 1999]]


def test_units_join_the_names():
    data = load("name,a,b\n,cm,[kg]\n" + LABELLED)
    assert data.features == ["a (cm)", "b (kg)"]
    assert data.matrix.tolist() == NUMBERS


def test_headings_tell_repeated_names_apart():
    data = load(",Before,,After,\nname,x,y,x,y\nu,1,2,3,4\nv,2,1,5,3\nw,4,4,1,7\n")
    assert data.features == ["Before: x", "Before: y", "After: x", "After: y"]


def test_repeated_and_blank_names_become_distinct():
    data = load("a,a,,a (2)\n1,2,3,4\n2,1,5,3\n4,4,1,7\n")
    assert data.features == ["a", "a (3)", "column 3", "a (2)"]


@pytest.mark.parametrize("label", ["Max", "Min", "Media", "Total fat"])
def test_a_last_row_with_a_name_like_a_statistic_is_kept(label):
    assert load(NAMED.replace("y,", label + ",")).matrix.tolist() == NUMBERS


def test_a_row_with_too_many_cells_is_left_out_and_named():
    data = load(PLAIN.replace("3.25", "3,25"))
    assert data.matrix.tolist() == NUMBERS[:2] + NUMBERS[3:]
    assert [row.cells for row in data.source.unused_rows] == [("3", "25", "40")]


def test_rows_between_two_stray_quotation_marks_stay_rows():
    assert load(NAMED.replace("v,", '",').replace("x,", '",')).matrix.tolist() == NUMBERS


def test_a_very_long_quoted_cell_loses_no_rows():
    long = "word, word\n" * 300_000
    data = load(NAMED.replace("v,", f'"{long}end",'))
    assert data.matrix.tolist() == NUMBERS
    assert data.table["name"][1] == f"{long}end"


def test_one_endless_line_is_refused_in_a_sentence():
    with pytest.raises(datasets.DataError, match="no rows of data"):
        load("word" * 2_000_000)


def test_blank_lines_take_no_memory_and_still_count_as_lines():
    content = NAMED.replace("w,", "\n" * 3_000_000 + "z,lost,1\nw,").encode()
    tracemalloc.start()
    data = datasets.load(content, "blank.csv")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert data.matrix.tolist() == NUMBERS
    assert data.source.lines[2] == 3_000_004
    assert peak < 2 * len(content)


def test_every_guess_can_be_overruled():
    text = "x;y\n1;2\n3,5;4\n5;7,5\n"
    assert load(text, header_row=2).features == ["1", "2"]
    assert len(load(text, header_row=0).table) == 4
    assert load(text, decimal=".", fill_gaps=True).matrix[:, 0].tolist() == [1, 3, 5]
    assert len(datasets.read(text.encode(), "t", separator="|").table.columns) == 1


def test_rows_and_columns_swap():
    text = "name,u,v,w,x,y\nsex,f,m,f,m,f\na,1.5,2.5,3.25,4.5,5.5\nb,20,10,40,30,55\n"
    data = load(text, transpose=True)
    assert (data.features, data.matrix.tolist()) == (["a", "b"], NUMBERS)
    assert data.table[data.source.row_name].tolist() == list("uvwxy")
    assert data.source.labels[0] == "sex"


def test_rows_that_describe_the_samples_are_no_genes():
    lines = ["gene,family," + ",".join(f"s{n}" for n in range(12)), "grade,," + "1,2," * 5 + "3,1"]
    lines += [f"g{g},kinase," + ",".join(f"{g * n % 7}.5" for n in range(1, 13)) for g in range(5)]
    text = "\n".join(lines)
    assert len(load(text).matrix) == 5
    assert load(text, transpose=True).source.labels[0] == "grade"


def test_spaces_typed_unevenly_around_commas_are_no_separator():
    data = datasets.load(b"height, weight\n170, 65\n180 ,80\n165,  55 \n175,70", "typed.csv")
    assert data.features == ["height", "weight"]
    assert data.matrix.tolist() == [[170, 65], [180, 80], [165, 55], [175, 70]]
