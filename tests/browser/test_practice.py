from playwright.sync_api import expect


def test_an_answer_is_checked_with_the_enter_key(visitor):
    tab = visitor("/practice?problem=2&varied=1")
    tab.page.get_by_label("mean of x").fill("19")
    tab.page.get_by_label("mean of y").fill("21")
    tab.page.keyboard.press("Enter")
    tab.shows("Question 2 of 11")


def test_the_sheets_and_the_key_download_for_the_numbers_just_typed(visitor):
    tab = visitor("/practice?scene=sheets")
    tab.page.get_by_label("How many").fill("12")
    assert tab.download("Sheets").count(b'class="sheet"') == 24
    assert tab.download("Key").count(b'scope="row"') == 12


def test_half_typed_answers_outlast_a_reload_and_another_problem(visitor):
    tab = visitor("/practice?problem=2&varied=1")
    x, y = (tab.page.get_by_label(f"mean of {column}") for column in "xy")
    x.fill("19")
    y.press_sequentially("2")
    tab.page.reload()
    expect(x).to_have_value("19")
    expect(y).to_have_value("2")
    y.press("End")
    y.press("1")
    for number, typed in (("3", ""), ("2", "21")):
        tab.page.get_by_label("Problem number").fill(number)
        tab.page.keyboard.press("Enter")
        tab.shows(f"The data of problem {number}").settle()
        expect(y).to_have_value(typed)
    tab.click("Check").shows("Question 2 of 11")


def test_on_a_phone_the_advice_on_a_wrong_answer_comes_into_view(visitor):
    tab = visitor("/practice?problem=17&varied=1", size=(390, 664))
    tab.page.get_by_label("mean of x").fill("3")
    tab.page.get_by_label("mean of y").fill("4")
    tab.click("Check")
    expect(tab.page.locator(".verdict")).to_be_in_viewport(ratio=0.99)
