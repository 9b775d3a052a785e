"""Users' text stays text, and one visitor's file stays theirs."""

import csv
import io
import re
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import (
    MARKUP,
    MARKUP_LABELS,
    TABLE_B,
    correlated,
    file_study,
    markup_csv,
    numbers_csv,
)
from ui.lesson import outline

FILE_NAME = "![f](fetched-4) <i>.csv"


def test_markup_shows_literally_everywhere_and_fetches_nothing(visitor, tmp_path):
    tab = visitor().upload(markup_csv(), FILE_NAME).jump(outline.DATA).shows(FILE_NAME)
    for name in [*MARKUP, *MARKUP_LABELS]:
        tab.shows(name)
    tab.go("The principal axes")
    expect(tab.page.locator(".legendtext")).to_have_text(sorted(MARKUP_LABELS))
    expect(tab.page.locator(".xtitle")).to_have_text(MARKUP[0])
    in_charts = set()
    for place in outline.places(file_study(markup_csv())):
        in_charts.update(tab.jump(place).tell().page.locator(".chart text").all_text_contents())
        expect(tab.page.locator(".stApp :is(img, [href*=fetched], .katex)")).to_have_count(0)
    tab.jump("interpretation/take-home")
    assert set(MARKUP) <= in_charts

    for label in ("Scores", "Weights", "Cleaned data"):
        rows = csv.reader(io.StringIO(tab.download(label).decode("utf-8-sig")))
        risky = [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]
        assert risky, "negative numbers stay numbers"
        assert all(re.fullmatch(r"-[\d.e-]+", cell) for cell in risky)
    (tmp_path / "report.html").write_bytes(tab.download("Download the report"))
    tab.page.goto((tmp_path / "report.html").as_uri())
    expect(tab.page.locator("h1")).to_have_text(f"PCA of {FILE_NAME}")
    expect(tab.page.locator("main img, main [href*=fetched]")).to_have_count(0)
    assert [url for url in tab.requests if "fetched" in url] == []


def test_a_rows_name_shows_literally_on_hover(visitor):
    tab = visitor("/?scene=cloud").upload(b"who,a,b\n<b>%{y}</b>,1,2\nq,2,1\nr,3,4\ns,4,3\nt,5,5\n")
    box = tab.page.locator(".scatterlayer .point").first.bounding_box()
    tab.page.mouse.move(box["x"] + 4, box["y"] + 4, steps=3)
    expect(tab.page.locator(".hovertext")).to_contain_text("<b>%{y}</b> (row 1)(1, 2)")


def test_two_visitors_with_files_of_one_name_see_only_their_own(visitor):
    first, second = visitor(), visitor()
    first.upload(TABLE_B)
    second.upload(b"a,b\n3,4\n1,1\n5,5\n2,3\n4,2\n").shows("PC1 (85.0%)")
    first.page.reload()
    first.shows("PC1 (90.0%)")


@pytest.mark.parametrize("opening", ["open(location.href, '', 'noopener')", "open(location.href)"])
def test_neither_a_copied_link_nor_a_duplicated_tab_leads_to_an_upload(visitor, opening):
    """A window with an opener starts with a copy of its storage, as a duplicated tab does."""
    tab = visitor().upload(TABLE_B)
    with tab.page.context.expect_page() as opened:
        tab.page.evaluate(f"void {opening}")
    expect(opened.value.locator(".notice")).to_contain_text("a link does not carry it")
    assert "mine.csv" not in opened.value.content()
    tab.page.reload()
    tab.shows("mine.csv · 5 rows")


def test_large_downloads_that_differ_in_one_row_go_to_their_own_visitors(visitor):
    table, tabs = correlated(30_000, 8), {}
    for mark in (b"7.1111", b"7.2222"):
        table[8_000, 0] = float(mark)
        tabs[mark] = visitor().upload(numbers_csv(table)).jump("interpretation/take-home")
    for mark, tab in tabs.items():
        cleaned = tab.download("Cleaned data")
        assert len(cleaned) > 2**20
        assert cleaned.splitlines()[8_001].startswith(b"8001," + mark)


@pytest.mark.skipif(sys.platform != "linux", reason="reads the kernel's count of written bytes")
def test_an_upload_is_never_written_to_disk(visitor, server):
    def written():
        return int(re.search(r"wchar: (\d+)", Path(f"/proc/{server.pid}/io").read_text())[1])

    tab, content = visitor().upload(TABLE_B, "warm.csv"), numbers_csv(correlated(60_000, 20))
    before = written()
    tab.upload(content).shows("60,000 rows")
    # The count includes what goes to the browser, which is far less than the file.
    assert len(content) > 8_000_000
    assert written() - before < 2_000_000
