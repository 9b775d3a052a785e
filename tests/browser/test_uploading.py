"""Getting a table in: by file, by pasting, and while other things happen."""

from contextlib import closing
from http.client import HTTPConnection

from playwright.sync_api import expect

from tests import servers
from tests.support import TABLE_B, correlated, numbers_csv

AMBIGUOUS = b'a,b\n"1,100","2,500"\n"2,200","1,300"\n"3,300","4,100"\n'


def choose_file(tab, content, name):
    file = {"name": name, "mimeType": "text/csv", "buffer": content}
    tab.page.locator("input[type=file]").set_input_files(file)


def test_an_upload_from_any_other_page_shows_its_map_at_once(visitor):
    tab = visitor("/playground").upload(TABLE_B)
    expect(tab.page.locator(".xtitle")).to_contain_text("PC1 (90.0%)")


def test_a_pasted_table_is_read(visitor):
    tab = visitor().click("Paste")
    tab.page.get_by_role("dialog").get_by_role("textbox").fill("größe\tb\n1\t2\n2\t1\n4\t5\n")
    tab.click("Use this table").shows("Pasted table · 3 rows, 2 features")
    tab.go("The table").shows("größe")


def test_doubts_are_answered_and_accepted_and_outlast_a_reload(visitor):
    tab = visitor("/covariance").upload(AMBIGUOUS).shows("Is this your table?")
    tab.page.locator(".doubt").get_by_role("button", pressed=False).click()
    expect(tab.page.locator(".cells td").first).to_have_text("1.1")
    tab.page.reload()
    tab.settle().click("Yes, analyse it").shows("mine.csv · 3 rows, 2 features")


def test_a_column_s_part_is_changed_in_its_heading(visitor):
    tab = visitor("/?scene=data").upload(numbers_csv(correlated(40, 3)))
    parts = tab.page.get_by_role("radiogroup", name="The part of m1")
    for part, features in [("Left out", 2), ("Feature", 3)]:
        parts.get_by_text(part).click()
        tab.shows(f"40 rows, {features} features")
        expect(parts.get_by_label(part)).to_be_checked()


def test_clicks_during_a_reading_are_kept_and_the_newer_file_wins(visitor):
    tab = visitor()
    with tab.page.expect_response(lambda response: "tab/upload" in response.url):
        choose_file(tab, numbers_csv(correlated(150_000, 20)), "slow.csv")
    tab.page.locator("#next").click()
    tab.upload(TABLE_B, "newer.csv").shows("newer.csv · 5 rows")
    assert tab.onward()
    tab.shows("newer.csv · 5 rows")


def test_a_held_arrow_key_does_not_kill_the_tab(visitor):
    tab = visitor().upload(numbers_csv(correlated(500, 5)))
    tab.page.get_by_text("Present", exact=True).click()
    expect(tab.page.locator(".outline")).to_have_count(0)
    for _ in range(150):
        tab.page.keyboard.down("ArrowRight")
        tab.page.wait_for_timeout(30)
    tab.page.keyboard.up("ArrowRight")
    tab.settle()
    expect(tab.page.get_by_role("dialog")).to_have_count(0)
    assert "scene=why" not in tab.page.url
    tab.page.get_by_text("Present", exact=True).click()
    chosen = tab.page.get_by_role("combobox", name="Data").locator("option:checked")
    expect(chosen).to_have_text("Your file: mine.csv")


def test_a_file_goes_in_and_comes_out_under_a_base_path(visitor):
    with servers.ours(**{"server.baseUrlPath": "course/pca"}) as server:
        tab = visitor(None)
        tab.url = server.url
        tab.open("/course/pca").upload(TABLE_B)
        tab.open("/course/pca/interpretation?sample=upload&scene=take-home")
        assert b'"PC1",1.8' in tab.download("Explained variance")


def test_a_refusal_comes_into_view_from_the_foot_of_the_page(visitor):
    tab = visitor("/?scene=data").upload(numbers_csv(correlated(40, 3)))
    tab.page.get_by_text("If the file was read wrongly").click()
    tab.choose("Separator", "bars")
    expect(tab.page.locator(".notice.bad")).to_be_in_viewport()
    tab.click("Cancel").shows("mine.csv · 40 rows")


def test_a_file_that_is_slow_to_arrive_never_replaces_a_newer_one(visitor):
    tab, content = visitor(), numbers_csv(correlated(40, 3))
    secret = tab.page.evaluate("JSON.parse(sessionStorage['pca-steps.tab'])")
    headers = {"X-Tab": secret, "X-Name": "slow.csv", "Content-Length": str(len(content))}
    with closing(HTTPConnection(tab.url.removeprefix("http://"), timeout=30)) as slow:
        slow.request("PUT", "/tab/upload", content[:100], headers)
        assert tab.onward()  # by when the server has begun on it
        tab.upload(TABLE_B, "newer.csv")
        slow.send(content[100:])
        assert slow.getresponse().status == 204
    tab.page.reload()
    tab.settle().shows("newer.csv · 5 rows")
