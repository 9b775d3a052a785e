"""The lesson from first link to last download."""

import io
import re
from urllib.parse import parse_qsl, urlsplit

import pandas as pd
import pytest
from playwright.sync_api import expect

from tests.support import ROOT, correlated, csv, numbers_csv, sample_study
from ui.lesson import outline

GRADES = b"name;a;b\nAda;1;2\nBo;2;1\nCy;3;4\nDi;4;3\nEd;5;5\nFlo;?;9\n"


def test_a_deep_link_as_the_servers_first_request(visitor):
    tab = visitor("/covariance?sample=blackboard&scene=rectangles&detail=arithmetic&row=4")
    tab.shows("Blackboard points · 5 rows").shows("(−3) × (−2) = 6")
    expect(tab.page.get_by_role("link", name="4 · Eigendecomposition")).to_be_visible()


def test_a_newcomer_sees_the_map_and_then_guesses_before_the_answer_is_shown(visitor):
    tab = visitor().click("Turn the table into a map")
    expect(tab.page.get_by_role("figure")).to_contain_text("camembert")
    with tab.page.expect_file_chooser():
        tab.click("Use my file")
    tab.settle().click("Learn PCA").settle().onward()
    finding = tab.page.locator(".finding")
    expect(tab.click("Lock my guess").readout).to_contain_text("81.4%")
    expect(tab.readout).not_to_contain_text("92.5%")
    expect(tab.settle().page.locator(".finding")).to_have_count(0)
    expect(tab.click("Reveal").readout).to_contain_text("92.5%")
    expect(finding).to_be_visible()


def test_an_upload_walks_the_steps_to_its_scores(visitor):
    """Its correlation is 0.8, so its eigenvalues are 1.8 and 0.2."""
    tab, found = visitor().upload(GRADES, "grades.csv").click("Yes, analyse it").settle(), {}
    while "scene=scores" not in tab.page.url:
        assert tab.onward()
        tab.tell().shows("grades.csv · 5 of 6 rows, 2 features")
        step = urlsplit(tab.page.url).path
        found[step] = found.get(step, "") + tab.page.locator(".card").inner_text()
    assert "0.8" in found["/covariance"]
    assert "1.8" in found["/eigendecomposition"]
    scores = pd.read_csv(io.BytesIO(tab.download("Download the scores")))
    assert scores["name"].tolist() == ["Ada", "Bo", "Cy", "Di", "Ed"]
    assert scores["PC1"][4] == pytest.approx(4 / 5**0.5)


def test_the_outline_keeps_the_choices_and_marks_what_was_seen(visitor):
    tab = visitor("/?sample=iris&scale=0").go("3 · Covariance")
    tab.shows("150 rows, 4 features · centred")
    expect(tab.page).to_have_url(re.compile(r"/covariance\?sample=iris&scale=0$"))
    expect(tab.go("The matrix").page.locator(".outline a.done")).to_have_text(
        ["Variance", "The matrix"]
    )


def test_the_keyboard_keeps_its_place_in_the_outline(visitor):
    tab = visitor("/covariance?sample=iris")
    tab.page.get_by_role("link", name="Covariance", exact=True).press("Enter")
    expect(tab.page.locator(".outline [aria-current]", has_text="Covariance")).to_be_focused()
    tab.page.keyboard.press("Tab")
    tab.page.keyboard.press("Enter")
    expect(tab.page).to_have_url(re.compile("scene=matrix"))


def test_the_list_of_samples_changes_the_data_and_keeps_the_focus(visitor):
    tab = visitor("/covariance?sample=iris")
    samples = tab.page.get_by_role("combobox", name="Data")
    samples.focus()
    samples.select_option("wine")
    tab.shows("178 rows, 13 features")
    expect(samples).to_be_focused()
    tab.page.go_back()
    expect(samples).to_have_value("iris")


def test_next_keeps_the_focus_and_a_press_while_the_page_changes(visitor):
    tab = visitor("/covariance?sample=iris&scene=predict")
    onward = tab.page.locator("#next")
    onward.hover()
    tab.page.mouse.down()
    tab.page.keyboard.press("Enter")
    expect(tab.page).to_have_url(re.compile("/eigendecomposition"))
    tab.page.mouse.up()
    expect(tab.page).to_have_url(re.compile("scene=multiply"))
    expect(onward).to_be_focused()


def test_the_depth_shows_which_is_chosen_and_keeps_the_focus(visitor):
    tab = visitor("/covariance?sample=blackboard&scene=matrix")
    chosen = tab.page.get_by_role("group", name="Depth").get_by_role("button", pressed=True)
    expect(chosen).to_have_text("In words")
    tab.page.get_by_role("button", name="Arithmetic").press("Enter")
    expect(tab.page.locator(".working")).to_be_visible()
    expect(chosen).to_have_text("Arithmetic")
    expect(chosen).to_be_focused()


def test_a_phone_opens_the_outline_which_shuts_once_a_scene_is_chosen(visitor):
    tab = visitor(size=(390, 720))
    link = tab.page.get_by_role("link", name="3 · Covariance")
    expect(link).to_be_hidden()
    tab.go("3 · Covariance", "The matrix")
    expect(link).to_be_hidden()


def test_a_link_is_copied_without_the_clipboard_interface_that_plain_http_lacks(visitor):
    tab = visitor(None)
    tab.page.add_init_script("delete Navigator.prototype.clipboard")
    tab.open("/teach?sample=iris&scene=assignment").click("Copy the link")
    tab.jump("interpretation/take-home").page.get_by_role("textbox", name="Your notes").focus()
    tab.page.keyboard.press("ControlOrMeta+V")
    expect(tab.page.locator(":focus")).to_have_value(f"{tab.url}/?sample=iris&scene=why")


def test_next_starts_at_the_top_of_the_new_scene(visitor):
    tab = visitor("/projection?sample=wine&scene=drop", (390, 500))
    main = tab.page.locator(".stMain")
    assert main.evaluate("main => (main.scrollTo(0, 600), main.scrollTop)") > 300
    assert tab.onward()
    expect(main).to_have_js_property("scrollTop", 0)


BELOW_THE_BAR = """() => {
  const bar = document.querySelector('#foot').getBoundingClientRect().top;
  const parts = '.words p, .pictures, .card .settings, .choices';
  const wide = [...document.querySelectorAll('.as-picture .table')]
    .filter(table => table.scrollWidth > table.clientWidth);
  const low = [...document.querySelectorAll(parts)]
    .filter(part => part.getBoundingClientRect().bottom > bar + 1);
  return [...wide, ...low].map(part => part.textContent.slice(0, 40));
}"""


def test_every_scene_of_the_path_fits_above_the_bar(visitor):
    tab, hidden = visitor(), {}
    for place in outline.path(sample_study("foods")):
        if found := tab.jump(place).page.evaluate(BELOW_THE_BAR) + tab.tell().page.evaluate(
            BELOW_THE_BAR
        ):
            hidden[str(place)] = found
    assert hidden == {}


def test_every_link_in_the_docs_opens_just_so(visitor):
    docs = " ".join(path.read_text(encoding="utf-8") for path in (ROOT / "docs").glob("*.md"))
    links = set(re.findall(r"\]\(http://localhost:8501(/[^)]*)\)", docs))
    assert len(links) > 8
    for path in sorted(links):
        tab = visitor(path)
        expect(tab.page.locator(".notice")).to_have_count(0)
        asked, kept = (dict(parse_qsl(urlsplit(url).query)) for url in (path, tab.page.url))
        assert (
            asked.items() - {("scene", outline.UNNAMED.get(urlsplit(path).path[1:], "cloud"))}
            <= kept.items()
        ), path
        tab.page.close()


def test_among_thousands_of_columns_any_one_is_reached_by_its_name(visitor):
    tab = visitor().upload(numbers_csv(correlated(6, 3000))).jump("raw_data/cloud")
    expect(tab.choose("Horizontal", "m2999").page.locator(".xtitle")).to_have_text("m2999")
    tab.settle().choose("Horizontal", "m3000").shows("Nothing in this list is called “m3000”")


def test_a_short_list_takes_any_name_and_keeps_the_keyboard_through_quick_choices(visitor):
    names = ["a b", "100% <b>", 'x" -->', "é/ü"]
    tab = visitor().upload(csv(names, correlated(9, 4).tolist())).jump("raw_data/cloud")
    across = tab.page.get_by_role("combobox", name="Horizontal")
    assert across.locator("option").all_text_contents() == names
    for name in names[:0:-1]:
        tab.choose("Horizontal", name)
        expect(tab.page.locator(".xtitle")).to_have_text(name)
    across.focus()
    for key in ("Home", "ArrowDown", "End"):
        tab.page.keyboard.press(key)
    expect(tab.page.locator(".xtitle")).to_have_text("é/ü")
    expect(tab.settle().page.locator(":focus option:checked")).to_have_text("é/ü")
