"""A bad file or option ends in one sentence, with the option that would settle it."""

import gzip
import io

import pytest
from PIL import Image

import datasets

GOOD = b"a,b\n1,2\n2,1\n4,5\n"


def picture(kind):
    file = io.BytesIO()
    Image.new("RGB", (20, 20)).save(file, kind)
    return file.getvalue()


REFUSED = {
    "empty": (b"", {}, "empty", None),
    "blank": (b" \n\n,,\n", {}, "empty", None),
    "byte order mark": (b"\xef\xbb\xbf", {}, "empty", None),
    "header alone": (b"a,b\n", {}, "no rows of data", "header_row"),
    "PNG": (picture("PNG"), {}, "picture", None),
    "JPEG": (picture("JPEG"), {}, "picture", None),
    "PDF": (picture("PDF"), {}, "PDF", None),
    "text-only PDF": (b"%PDF-1.4\n1 0 obj\n2 0 obj\n3 1 obj\n", {}, "PDF", None),
    "gzip": (gzip.compress(GOOD), {}, "archive", None),
    "web page": (b"<!DOCTYPE html>\n<p>1,2</p>", {}, "web page", None),
    "JSON": (b'[{"a": 1, "b": 2}]', {}, "JSON", None),
    "damaged workbook": (b"PK\x03\x04" + GOOD, {}, "damaged", None),
    "one numeric column": (b"name,a\nu,1\nv,2\n", {}, "only one, “a”", None),
    "wide header alone": (b"a,b,c,d,e,f,g,h,i,j,k,l,m\n", {}, "no rows of data", "header_row"),
    "one row": (b"a,b\n1,2\n", {}, "two rows", None),
    "gaps": (b"a,b,c\n1,,3\n,2,4\n3,4,\n5,6,7\n", {}, "complete rows", "fill_gaps"),
    "commas in numbers": (b"a,b\n1,5,2,5\n3,1,4,2\n", {}, "commas inside", "long_rows"),
    "one feature": (GOOD, {"features": ["a"]}, "two features", "features"),
    "unknown feature": (GOOD, {"features": ["a", "z"]}, "“z”", "features"),
    "wrong separator": (GOOD, {"separator": ";"}, "Separator", "separator"),
    "unknown separator": (GOOD, {"separator": "ab"}, "one of", "separator"),
    "unknown mark": (GOOD, {"decimal": ";"}, "one of", "decimal"),
    "header beyond the end": (GOOD, {"header_row": 9}, "Line 9", "header_row"),
    "unknown logarithm": (GOOD, {"log": ["z"]}, "“z”", "log"),
    "negative number": (GOOD + b"3,-7\n", {"log": ["b"]}, "“b” is -7 in row 4", "log"),
    "unknown row": (GOOD, {"set_aside": [4]}, "no row 4", "set_aside"),
    "every row aside": (GOOD, {"set_aside": [1, 2, 3]}, "fewer rows aside", "set_aside"),
    "a name for a list": (GOOD, {"as_numbers": "a"}, "list of names", "as_numbers"),
    "unknown answers": (GOOD, {"answers": ["no", "yes"]}, "No column holds", "answers"),
    "damaged SPSS file": (b"$FL2" + GOOD, {}, "damaged", None),
    "negative header": (GOOD, {"header_row": -1}, "Header row", "header_row"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_refusals(case):
    content, options, cause, option = REFUSED[case]
    with pytest.raises(datasets.DataError, match=cause) as caught:
        datasets.load(content, "file", **options)
    assert caught.value.option == option


def test_too_many_bytes():
    with pytest.raises(datasets.DataError, match="200 MB"):
        datasets.load(bytes(datasets.MAX_BYTES + 1), "file")


@pytest.mark.parametrize(
    ("columns", "rows", "cause"), [(1000, 51_000, "50,000,000 cells"), (6000, 6000, "5,000 rows")]
)
def test_too_large_a_table_is_refused_from_its_head_and_its_lines(columns, rows, cause):
    head = (b"1,2," * (columns // 2) + b"3\n") * 50
    with pytest.raises(datasets.DataError, match=cause):
        datasets.load(head + b"1\n" * rows, "file")
