"""The parts of a lab that need a pointer, or a browser to lay them out."""

from playwright.sync_api import expect

PLACE_OF_ROW = """(chart, row) => {
  const { xaxis, yaxis } = chart._fullLayout;
  const trace = chart._fullData.find(({ customdata }) => customdata?.includes(row));
  const at = trace.customdata.indexOf(row);
  return { x: xaxis._offset + xaxis.c2p(trace.x[at]), y: yaxis._offset + yaxis.c2p(trace.y[at]) };
}"""


def click_on(tab, row):
    chart = tab.page.locator(".js-plotly-plot").last
    chart.click(position=chart.evaluate(PLACE_OF_ROW, row))


def test_a_click_sets_a_row_aside_and_another_brings_it_back(visitor):
    tab = visitor("/interpretation?sample=usarrests&scene=aside")
    click_on(tab, 5)
    tab.shows("With California (row 5) set aside").settle()
    expect(tab.page.locator(".chart .gtitle")).to_have_text(["Before", "After"])
    click_on(tab, 5)
    tab.shows("No row is set aside")


def test_the_biplot_waits_for_a_click_and_answers_it(visitor):
    tab = visitor("/interpretation?sample=usarrests&scene=biplot")
    expect(tab.page.get_by_text("The furthest dot")).to_be_hidden()
    click_on(tab, 2)
    expect(tab.page.get_by_text("You chose Alaska (row 2), whose value is 48.")).to_be_visible()


def test_the_biplot_names_all_fifty_states(visitor):
    tab = visitor("/interpretation?sample=usarrests&scene=biplot")
    expect(tab.page.locator(".chart .label:not(.boxed)")).to_have_count(50)


def test_a_slider_changes_the_mix(visitor):
    tab = visitor("/interpretation?sample=digits&scene=pictures")
    mix = tab.page.locator(".heatmaplayer image").last
    mean = mix.get_attribute("href")
    tab.page.get_by_role("slider", name="PC1").press("ArrowRight")
    expect(mix).not_to_have_attribute("href", mean)


def test_a_heading_sorts_its_table_one_way_and_then_the_other(visitor):
    tab = visitor("/interpretation?sample=usarrests&scene=contributions")
    first = tab.page.get_by_role("table").last.locator("tbody th").first
    expect(first).to_contain_text("Florida")
    tab.click("PC1 score")
    expect(tab.page.get_by_role("button", name="PC1 score ↓")).to_be_focused()
    tab.page.keyboard.press("Enter")
    expect(first).to_contain_text("North Dakota")
