"""The lesson from first link to last download."""

import io
import re

import pandas as pd
import pytest
from playwright.sync_api import expect

from tests.support import ROOT, TABLE_B, correlated, numbers_csv

GRADES = b"name;a;b\nAda;1;2\nBo;2;1\nCy;3;4\nDi;4;3\nEd;5;5\nFlo;?;9\n"


def test_a_deep_link_as_the_servers_first_request(visitor):
    tab = visitor("/covariance?sample=blackboard&scene=matrix&detail=arithmetic&row=4")
    tab.shows("Blackboard points · 5 rows").shows("(−3) × (−2) = 6")
    expect(tab.page.get_by_role("link", name="4 · Eigendecomposition")).to_be_visible()


def test_an_upload_walks_all_five_steps(visitor):
    tab = visitor().upload(GRADES, "grades.csv").shows("will hold 90.0%").shows("semicolon")
    for title, finding in [
        ("2 · Standardization", "axes lie at 45°"),
        ("3 · Covariance", "For standardized a it is 1"),
        ("4 · Eigendecomposition", "keeps 90.0%"),
        ("5 · Projection", "keeps 90.0% of the variance and loses 10.0%"),
    ]:
        while tab.page.locator("h1").inner_text() != title:
            assert tab.onward()
        tab.shows("grades.csv · 5 of 6 rows, 2 features").shows(finding)
        expect(tab.page.locator(".annotation-text").first).to_have_text("PC1 90.0%")
    tab.click("Scores", "radio")
    scores = pd.read_csv(io.BytesIO(tab.download("Download the scores")))
    assert scores["name"].tolist() == ["Ada", "Bo", "Cy", "Di", "Ed"]
    assert scores["PC1"][4] == pytest.approx(4 / 5**0.5)

    tab.page.reload()
    tab.shows("not kept across a reload").shows("Ten points · 10 rows")
    assert "grades" not in tab.page.locator("body").inner_text()


def test_the_menu_keeps_the_choices_and_the_browsers_back_button_works(visitor):
    tab = visitor("/?sample=iris&scale=0").click("3 · Covariance", "link")
    tab.shows("150 rows, 4 features · centred")
    expect(tab.page).to_have_url(re.compile(r"/covariance\?sample=iris&scale=0$"))
    tab.click("The matrix", "radio").shows("How do all the pairs").settle()
    tab.page.go_back()
    tab.shows("How much does one column vary?")


def test_a_pasted_table(visitor):
    tab = visitor()
    tab.page.get_by_text("Paste a table").click()
    tab.page.get_by_label("Cells copied").fill(TABLE_B.decode().replace(",", "\t"))
    tab.click("Use this table").shows("Pasted table · 5 rows").shows("90.0%")


def test_an_ambiguous_file_is_settled_in_the_sidebar(visitor):
    tab = visitor().upload(b'a,b\n"1,100","2,500"\n"2,200","1,300"\n"3,300","4,100"\n')
    tab.choose("Decimal mark", "comma, as in 1,5").shows("mine.csv · 3 rows")
    expect(tab.page.get_by_role("combobox", name="Decimal mark")).to_be_visible()


def test_a_dropped_connection_keeps_the_upload(visitor):
    tab, sockets = visitor(None), []

    def relay(socket):
        sockets.append((socket, socket.connect_to_server()))

    tab.page.route_web_socket("**/stream", relay)
    tab.open("/").upload(TABLE_B)
    for end in reversed(sockets[0]):
        end.close()
    while len(sockets) < 2:
        tab.page.wait_for_timeout(100)
    tab.page.wait_for_selector("[data-test-connection-state=CONNECTED]")
    assert tab.settle().onward()
    tab.shows("mine.csv · 5 rows")


def test_the_report_opens_offline_with_its_figures_and_the_notes(visitor, tmp_path):
    tab = visitor("/interpretation?sample=usarrests&scene=take-home&tool=sklearn")
    tab.page.get_by_label("Your notes").fill("<b>Mine</b> & more")
    (tmp_path / "report.html").write_bytes(tab.download("Report"))
    reader = visitor(None, offline=True).page
    reader.goto((tmp_path / "report.html").as_uri())
    for text in ("<b>Mine</b> & more", "as in scikit-learn", "λ₁ = 2.531", "McNeil"):
        expect(reader.locator("main")).to_contain_text(text)
    figures = reader.locator("main [role=img][aria-label]")
    assert figures.count() > 12
    expect(reader.locator(".cartesianlayer")).to_have_count(figures.count())


def test_notes_typed_just_before_the_click_are_in_the_report_however_quick_the_click(visitor):
    tab = visitor("/interpretation?scene=take-home")
    for milliseconds in (0, 10, 30, 60, 120):
        tab.page.get_by_label("Your notes").fill(f"note {milliseconds}")
        assert f"note {milliseconds}<".encode() in tab.download("Report", milliseconds)


def test_the_practice_sheets_and_their_key(visitor):
    tab = visitor("/practice?scene=sheets")
    tab.page.get_by_label("How many").fill("12")
    sheets, key = tab.download("Sheets").decode(), tab.download("Key").decode()
    assert sheets.count('class="sheet"') == key.count('class="sheet"') == 12
    assert 'class="working"' in key
    assert 'class="working"' not in sheets


def test_every_link_in_the_teachers_guide_opens_just_so(visitor):
    guide = (ROOT / "docs" / "teaching.md").read_text(encoding="utf-8")
    links = re.findall(r"\[([^\]]+)\]\(http://localhost:8501(/[^)]*)\)", guide)
    assert len(links) > 15
    tab = visitor(None)
    for _, path in links:
        tab.open(path)
        expect(tab.page.locator(".notice")).to_have_count(0)
        asked = set(path.partition("?")[2].split("&"))
        assert asked <= set(tab.page.url.partition("?")[2].split("&")), path
        assert tab.page.url.startswith(tab.url + path.partition("?")[0])


def test_among_thousands_of_columns_any_one_is_reached_by_its_name(visitor):
    tab = visitor("/?scene=spreads").upload(numbers_csv(correlated(6, 3000)))
    across = tab.page.get_by_role("combobox", name="Across")
    for typed, shown in [("m2999", "m2999 has mean"), ("m3000", "No feature is called “m3000”")]:
        across.fill(typed)
        across.press("Enter")
        tab.shows(shown).settle()
    tab.page.get_by_text("Features and file reading").click()
    left_out = tab.page.get_by_role("combobox", name="Features: all but these")
    left_out.fill("m2998")
    left_out.press("Enter")
    tab.shows("6 rows, 2,999 features")
