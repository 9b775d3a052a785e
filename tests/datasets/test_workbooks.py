import datetime
import io
import random
import zipfile

import openpyxl
import pandas as pd
import pytest
import xlwt

import datasets

NUMBERS = [[3.624, 20], [2.125, 10], [1.111, 40], [4.005, 30]]
TABLE = [["name", "a", "b"], *([name, *row] for name, row in zip("uvwx", NUMBERS, strict=True))]
FORMATS = ["xlsx", "xls", "ods"]


def workbook(kind, **sheets):
    file = io.BytesIO()
    if kind == "xls":
        book = xlwt.Workbook()
        for name, rows in sheets.items():
            sheet = book.add_sheet(name)
            for row, cells in enumerate(rows):
                for column, cell in enumerate(cells):
                    sheet.write(row, column, cell)
        book.save(file)
    else:
        with pd.ExcelWriter(file, engine={"xlsx": "openpyxl", "ods": "odf"}[kind]) as writer:
            for name, rows in sheets.items():
                pd.DataFrame([dict(enumerate(row)) for row in rows]).to_excel(
                    writer, sheet_name=name, header=False, index=False
                )
    return file.getvalue()


@pytest.mark.parametrize("kind", FORMATS)
def test_the_first_sheet_with_a_table_is_read_whatever_the_file_is_called(kind):
    rows = [[], [None, "Results"], [], *([None, *row] for row in TABLE)]
    content = workbook(kind, About=[["Made in", 2024]], Data=rows)
    data = datasets.load(content, "misnamed.csv")
    assert data.matrix.tolist() == NUMBERS
    assert data.table.columns.tolist() == ["name", "a", "b"]
    assert data.source.reading == datasets.Reading(None, ".", 4, "Data", ("About", "Data"))


def test_a_sheet_can_be_chosen():
    content = workbook("xlsx", One=TABLE, Two=TABLE[:4], Empty=[])
    assert datasets.sheet_names(content) == ["One", "Two", "Empty"]
    assert len(datasets.load(content, "f", sheet="Two").matrix) == 3
    for sheet in ["Empty", "Missing"]:
        with pytest.raises(datasets.DataError, match=sheet) as caught:
            datasets.load(content, "f", sheet=sheet)
        assert caught.value.option == "sheet"


def test_text_and_damaged_files_have_no_sheets():
    assert datasets.sheet_names(b"a,b") == []
    assert datasets.sheet_names(workbook("xlsx", One=TABLE)[:-99]) == []


def test_dates_truth_values_errors_and_numbers_typed_as_text():
    day = datetime.date(2024, 1, 31)
    rows = [["when", "ok", 2019, 2020], [day, True, 1, "2,5"], [day, False, 2, "#DIV/0!"]]
    rows += [[day, True, 4, 7], [day, True, 3, 1]]
    data = datasets.load(workbook("xlsx", Data=rows), "f")
    assert data.features == ["2019", "2020"]
    assert data.matrix.tolist() == [[1, 2.5], [4, 7], [3, 1]]


def test_a_far_cell_is_refused_instead_of_filling_the_memory():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"] = book.active["XFD1048576"] = 1
    book.save(file)
    with pytest.raises(datasets.DataError, match="cells"):
        datasets.load(file.getvalue(), "f")


def test_a_workbook_that_unpacks_to_too_much_is_refused_unopened():
    file = io.BytesIO(workbook("xlsx", One=TABLE))
    with zipfile.ZipFile(file, "a") as archive:
        archive.writestr("large", b"")
        archive.getinfo("large").file_size = 2**30
    with pytest.raises(datasets.DataError, match="unpacks"):
        datasets.load(file.getvalue(), "f")


def damage(content, rng):
    damaged = bytearray(content)
    for _ in range(3):
        damaged[rng.randrange(len(damaged))] = rng.choice(b'\x00\xff19Z"<')
    return bytes(damaged)


def damage_inside(content, rng):
    """Damage a part and pack it again, so that no checksum gives it away."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(file, "w") as new:
        for name in old.namelist():
            is_sheet = name.endswith(("sheet1.xml", "content.xml"))
            new.writestr(name, damage(old.read(name), rng) if is_sheet else old.read(name))
    return file.getvalue()


@pytest.mark.parametrize("kind", FORMATS)
def test_damage_ends_in_data_or_a_sentence(kind):
    content, rng = workbook(kind, Data=TABLE), random.Random(0)
    for harm in [damage, damage if kind == "xls" else damage_inside] * 4:
        try:
            outcome = datasets.load(harm(content, rng), "f").notes[0]
        except datasets.DataError as error:
            outcome = str(error)
        assert outcome.endswith(".")
