"""The lesson from first link to last download."""

import io
import re
from urllib.parse import parse_qsl, urlsplit

import pandas as pd
import pytest
from playwright.sync_api import expect

from tests.support import ROOT, TABLE_B, correlated, csv, numbers_csv
from ui.lesson import outline

GRADES = b"name;a;b\nAda;1;2\nBo;2;1\nCy;3;4\nDi;4;3\nEd;5;5\nFlo;?;9\n"


def test_a_deep_link_as_the_servers_first_request(visitor):
    tab = visitor("/covariance?sample=blackboard&scene=matrix&detail=arithmetic&row=4")
    tab.shows("Blackboard points · 5 rows").shows("(−3) × (−2) = 6")
    expect(tab.page.get_by_role("link", name="4 · Eigendecomposition")).to_be_visible()


def test_a_newcomer_sees_the_map_and_then_guesses_before_the_axes_are_shown(visitor):
    tab = visitor().shows("Which of them are alike?").click("Turn the table into a map")
    expect(tab.page.get_by_role("figure")).to_contain_text("camembert")
    with tab.page.expect_file_chooser():
        tab.click("Use my file")
    tab.settle().click("Learn PCA").shows("PCA starts from a table")
    assert tab.settle().onward()
    expect(tab.readout).not_to_contain_text("best line")
    expect(tab.click("Lock my guess").readout).to_contain_text("Your guess keeps 81.4%")
    expect(tab.click("Reveal").readout).to_contain_text("The best line keeps 92.5%")


def test_an_upload_walks_all_five_steps(visitor):
    tab = visitor("/?scene=data").upload(GRADES, "grades.csv").shows("semicolon")
    for question, finding in [
        ("What does PCA find in a cloud?", "PC1 holds 90.0% of the variation"),
        ("Does it matter whether we scale?", "every column has 50.0%"),
        ("How much does one column vary?", "For standardized a, it is 1"),
        ("What are all the principal axes", "a variance of 1.8 out of a total of 2"),
        ("Where does each row lie", "score = 0.707 × z-score of a"),
    ]:
        while question not in tab.page.locator("h2.question").inner_text():
            assert tab.onward()
        tab.shows("grades.csv · 5 of 6 rows, 2 features").shows(finding)
    scores = pd.read_csv(io.BytesIO(tab.download("Download the scores")))
    assert scores["name"].tolist() == ["Ada", "Bo", "Cy", "Di", "Ed"]
    assert scores["PC1"][4] == pytest.approx(4 / 5**0.5)


def test_the_outline_keeps_the_choices_and_marks_what_was_seen_and_back_works(visitor):
    tab = visitor("/?sample=iris&scale=0").go("3 · Covariance")
    tab.shows("150 rows, 4 features · centred")
    expect(tab.page).to_have_url(re.compile(r"/covariance\?sample=iris&scale=0$"))
    tab.go("The matrix").shows("How do all the pairs")
    expect(tab.page.locator(".outline a.done")).to_have_text(["Variance", "The matrix"])
    tab.page.go_back()
    tab.shows("How much does one column vary?")


def test_the_keyboard_keeps_its_place_in_the_outline(visitor):
    tab = visitor("/covariance?sample=iris")
    tab.page.get_by_role("link", name="Three cases").press("Enter")
    expect(tab.page.locator(".outline [aria-current]", has_text="Three cases")).to_be_focused()
    tab.page.keyboard.press("Tab")
    tab.page.keyboard.press("Enter")
    tab.shows("How do all the pairs")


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
    expect(onward).to_have_text("Next: The dot product")
    tab.page.mouse.up()
    expect(onward).to_have_text("Next: Matrix times arrow")
    expect(onward).to_be_focused()


def test_the_depth_shows_which_is_chosen_and_keeps_the_focus(visitor):
    tab = visitor("/covariance?sample=blackboard&scene=matrix")
    chosen = tab.page.get_by_role("group", name="Depth").get_by_role("button", pressed=True)
    expect(chosen).to_have_text("In words")
    tab.page.get_by_role("button", name="Arithmetic").press("Enter")
    tab.shows("We multiply the deviations")
    expect(chosen).to_have_text("Arithmetic")
    expect(chosen).to_be_focused()


def test_next_is_sent_before_any_timer_and_leaves_timers_working(visitor):
    tab = visitor("/?scene=cloud")
    order = tab.page.evaluate(
        """async () => {
            const [order, { send }] = [[], WebSocket.prototype];
            WebSocket.prototype.send = function (message) {
                order.push("sent");
                send.call(this, message);
            };
            setTimeout(() => order.push("earlier timer"));
            document.querySelector("#next").click();
            await new Promise((done) => setTimeout(done, 20));
            return order;
        }"""
    )
    assert order == ["sent", "earlier timer"]
    expect(tab.page.locator(".outline [aria-current]")).to_have_text("Means and spreads")


def test_a_phone_opens_and_shuts_the_outline_without_the_font_of_icons(visitor):
    tab = visitor(size=(390, 720)).click("Expand sidebar")
    link = tab.page.get_by_role("link", name="3 · Covariance")
    expect(link).to_be_in_viewport()
    tab.click("Collapse sidebar")
    expect(link).not_to_be_in_viewport()
    assert not [url for url in tab.requests if "MaterialSymbols" in url]


def test_next_starts_at_the_top_of_the_new_scene(visitor):
    tab = visitor("/projection?sample=wine&scene=drop", (390, 844))
    main = tab.page.locator(".stMain")
    assert main.evaluate("main => (main.scrollTo(0, 600), main.scrollTop)") > 300
    assert tab.onward()
    expect(main).to_have_js_property("scrollTop", 0)


BELOW_THE_BAR = """() => {
  const bar = document.querySelector('[data-testid=stBottom]').getBoundingClientRect().top;
  const parts = '.words p, .chart, .st-key-canvas, .st-key-controls, .as-picture';
  const wide = [...document.querySelectorAll('.as-picture .table')]
    .filter(table => table.scrollWidth > table.clientWidth);
  const low = [...document.querySelectorAll(parts)]
    .filter(part => part.getBoundingClientRect().bottom > bar + 1);
  return [...wide, ...low].map(part => part.textContent.slice(0, 40));
}"""


def test_every_scene_of_the_example_fits_above_the_bar(visitor):
    tab, hidden = visitor(), {}
    while "take-home" not in tab.page.url:
        if found := tab.page.evaluate(BELOW_THE_BAR):
            hidden[tab.page.url.removeprefix(tab.url)] = found
        assert tab.onward()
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
    tab = visitor("/?scene=spreads").upload(numbers_csv(correlated(6, 3000)))
    across = tab.page.get_by_role("combobox", name="Across")
    for typed, shown in [("m2999", "For m2999, the"), ("m3000", "No feature is called “m3000”")]:
        across.fill(typed)
        across.press("Enter")
        tab.shows(shown).settle()
    left_out = tab.go("The table").page.get_by_role("combobox", name="all but these")
    left_out.fill("m2998")
    left_out.press("Enter")
    tab.shows("6 rows, 2,999 features")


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


@pytest.mark.parametrize("way", ["the browser's Back", "a clicker"])
def test_leaving_a_scene_keeps_what_was_being_typed(visitor, way):
    tab = visitor("/interpretation?sample=iris&scene=biplot").go("Take it home")
    if way == "a clicker":
        tab.open("/interpretation?sample=iris&scene=take-home&present=1")
    notes = tab.page.locator(".st-key-notes textarea")
    notes.press_sequentially("Petals matter most")
    tab.page.keyboard.press("PageUp") if way == "a clicker" else tab.page.go_back()
    expect(notes).to_have_count(0)
    tab.settle().open("/interpretation?sample=iris&scene=take-home")
    expect(notes).to_have_value("Petals matter most")


def test_a_short_list_takes_any_name_and_keeps_the_keyboard_through_quick_choices(visitor):
    names = ["a b", "100% <b>", 'x" -->', "é/ü"]
    tab = visitor("/?scene=cloud").upload(csv(names, correlated(9, 4).tolist()))
    across = tab.page.get_by_role("combobox", name="Across")
    assert across.locator("option").all_text_contents() == names
    for name in names[:0:-1]:
        tab.choose("Across", name)
        expect(tab.page.locator(".xtitle")).to_have_text(name)
    across.focus()
    for key in ("Home", "ArrowDown", "End"):
        tab.page.keyboard.press(key)
    expect(tab.page.locator(".xtitle")).to_have_text("é/ü")
    expect(tab.settle().page.locator(":focus option:checked")).to_have_text("é/ü")


def test_beneath_two_pictures_only_the_depth_moves_ahead_of_the_controls(visitor):
    page = visitor("/interpretation?sample=iris&scene=aside&aside=3").page
    controls = [("group", "Depth"), ("combobox", "Or a group"), ("button", "Bring all back")]
    depth, group, back = (
        page.get_by_role(role, name=name).bounding_box()["x"] for role, name in controls
    )
    assert depth < group < back


def test_a_list_that_is_drawn_anew_has_the_focus_before_any_key_can_arrive(visitor):
    page = visitor("/?sample=iris&scene=cloud").page
    across = page.get_by_role("combobox", name="Across")
    across.evaluate("""list => {
      const look = () => (window.focused = document.activeElement.ariaLabel ?? "nothing");
      new MutationObserver(look).observe(list.closest(".stHtml"), { childList: true });
    }""")
    across.press("End")
    assert page.wait_for_function("window.focused").json_value() == "Across"
