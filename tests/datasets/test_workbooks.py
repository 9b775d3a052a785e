import contextlib
import datetime
import io
import random
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pytest
import xlwt
from odf import table as odf
from odf.opendocument import OpenDocumentSpreadsheet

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
    for harm in [damage, damage if kind == "xls" else damage_inside] * 3:
        with contextlib.suppress(datasets.DataError):
            assert np.isfinite(datasets.load(harm(content, rng), "f").matrix).all()
    with pytest.raises(datasets.DataError, match="damaged"):
        datasets.load(content[:200], "f")


# A share typed as text among formatted ones, a label over two rows, a hidden row and column.
SEEN = [["team", "share", "b", "c"], ["red", 0.12, 1, 5], [None, "14%", 2, 3]]
SEEN += [["blue", 0.3, 4, 4], ["blue", 0.075, 3, 9]]


def formatted_xlsx(file):
    book = openpyxl.Workbook()
    for row in SEEN:
        book.active.append(row)
    for cell in book.active["B"]:
        cell.number_format = "0.0%"
    book.active.merge_cells("A2:A3")
    book.active.row_dimensions[4].hidden = book.active.column_dimensions["D"].hidden = True
    book.save(file)


def formatted_xls(file):
    book, percent = xlwt.Workbook(), xlwt.easyxf(num_format_str="0%")
    sheet = book.add_sheet("Data", cell_overwrite_ok=True)
    for row, cells in enumerate(SEEN):
        for column, cell in enumerate(cells):
            sheet.write(row, column, cell, *[percent] * (column == 1))
    sheet.write_merge(1, 2, 0, 0, "red")
    sheet.row(3).hidden = sheet.col(3).hidden = True
    book.save(file)


def formatted_ods(file):
    book, sheet = OpenDocumentSpreadsheet(), odf.Table(name="Data")
    sheet.addElement(odf.TableColumn(numbercolumnsrepeated=3))
    sheet.addElement(odf.TableColumn(visibility="collapse"))
    for at, cells in enumerate(SEEN):
        sheet.addElement(row := odf.TableRow(visibility="collapse" if at == 3 else "visible"))
        for cell in cells:
            if isinstance(cell, str):
                spanned = 2 if cell == "red" else 1
                made = odf.TableCell(
                    valuetype="string", stringvalue=cell, numberrowsspanned=spanned
                )
            elif cell:
                made = odf.TableCell(valuetype="percentage" if cell < 1 else "float", value=cell)
            row.addElement(made if cell else odf.CoveredTableCell())
    book.spreadsheet.addElement(sheet)
    book.write(file)


@pytest.mark.parametrize("write", [formatted_xlsx, formatted_xls, formatted_ods])
def test_a_workbook_gives_what_its_owner_sees(write):
    write(file := io.BytesIO())
    data = datasets.load(file.getvalue(), "f")
    assert data.matrix.tolist() == [[12, 1, 5], [14, 2, 3], [30, 4, 4], [7.5, 3, 9]]
    assert data.table["team"].tolist() == ["red", "red", "blue", "blue"]
    (hidden,) = [note for note in data.receipt if "“4:4” and “D:D”" in note.text]
    shown = datasets.load(file.getvalue(), "f", **hidden.actions[0].options)
    assert shown.matrix.tolist() == [[12, 1], [14, 2], [7.5, 3]]


def test_a_merged_heading_holds_for_its_columns_and_a_merged_title_for_none():
    book, file = openpyxl.Workbook(), io.BytesIO()
    rows = [["Results"], ["name", "Before", None, "After"], [None, "x", "y", "x", "y"]]
    for row in [*rows, ["u", 1, 2, 3, 4], ["v", 2, 1, 5, 3], ["w", 4, 4, 1, 7]]:
        book.active.append(row)
    for cells in ["A1:E1", "A2:A3", "B2:C2", "D2:E2"]:
        book.active.merge_cells(cells)
    book.save(file)
    names = datasets.load(file.getvalue(), "f").table.columns.tolist()
    assert names == ["name", "Before: x", "Before: y", "After: x", "After: y"]


def test_durations_and_currencies_keep_their_meaning():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["run", "b", "price"])
    for row, (seconds, b, money) in enumerate([(271.5, 1, "$"), (285, 4, "£"), (302, 2, "$")], 2):
        book.active.append([seconds / 86400, b, 5 * b])
        book.active[f"A{row}"].number_format = "mm:ss.0"
        book.active[f"C{row}"].number_format = f'"{money}"0.00'
    book.save(file)
    assert datasets.load(file.getvalue(), "f").matrix.tolist() == [[271.5, 1], [285, 4], [302, 2]]
