"""A chart stays on the page while its figure changes, fits its box, and answers the pointer."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests import servers
from tests.browser.conftest import Tab

COUNT_DRAWINGS = """chart => {
  window.drawings = 0;
  for (const name of ['newPlot', 'react', 'relayout']) {
    const plot = Plotly[name];
    Plotly[name] = (box, ...rest) => ((window.drawings += box === chart), plot(box, ...rest));
  }
}"""
FITS = """() => [...document.querySelectorAll('.chart')].every(chart => {
  const { width, height } = chart.querySelector('.main-svg').getBoundingClientRect();
  const box = chart.closest('.figure').getBoundingClientRect();
  return width > 200 && Math.abs(width - box.width) <= 1 && Math.abs(height - box.height) <= 1;
})"""
RANGES = "({ layout }) => [...layout.xaxis.range, ...layout.yaxis.range]"


def test_another_column_is_drawn_once_into_the_same_chart(visitor):
    tab = visitor("/?sample=iris&scene=cloud")
    tab.page.locator(".plot").evaluate(COUNT_DRAWINGS)
    tab.choose("Horizontal", "petal width (cm)")
    expect(tab.page.locator(".xtitle")).to_have_text("petal width (cm)")
    assert tab.settle().page.evaluate("drawings") == 1


def test_a_chart_follows_its_box(visitor):
    tab = visitor("/?sample=iris&scene=cloud")
    tab.page.wait_for_function(FITS)
    tab.click("Arithmetic").settle().page.wait_for_function(FITS)
    tab.page.set_viewport_size({"width": 1700, "height": 950})
    tab.page.wait_for_function(FITS)


def test_a_chart_fills_the_screen_and_comes_back(visitor):
    page = visitor("/?scene=cloud").page
    page.locator(".chart").hover()
    page.get_by_label("Fullscreen").click()
    expect(page.locator(".main-svg").first).to_have_attribute("width", "1280")
    page.get_by_label("Fullscreen").click()
    page.wait_for_function(FITS)


def test_reset_axes_returns_to_this_figure_and_not_to_an_earlier_one(visitor):
    tab = visitor("/interpretation?sample=wine&scene=biplot")
    tab.choose("Horizontal", "PC3")
    expect(tab.page.locator(".xtitle")).to_contain_text("11.1%")
    chart = tab.page.locator(".plot")
    chart.hover()
    before = chart.evaluate(RANGES)
    tab.page.get_by_label("Zoom", exact=True).click()
    box, mouse = chart.bounding_box(), tab.page.mouse
    mouse.move(box["x"] + 200, box["y"] + 150)
    mouse.down()
    mouse.move(box["x"] + 350, box["y"] + 300, steps=4)
    mouse.up()
    tab.page.wait_for_function(f"({RANGES})(document.querySelector('.plot'))[0] > {before[0] + 1}")
    tab.page.get_by_label("Reset axes").click()
    assert chart.evaluate(RANGES) == pytest.approx(before, abs=0.3)


def test_a_saved_picture_is_sharp_and_on_white_even_in_the_dark_theme(visitor):
    tab = visitor("/interpretation?sample=wine&scene=biplot", color_scheme="dark")
    chart = tab.page.locator(".chart")
    chart.hover()
    picture = Image.open(io.BytesIO(tab.download("Save as a picture")))
    assert picture.width == pytest.approx(300 / 96 * chart.bounding_box()["width"], abs=3)
    assert picture.convert("RGBA").getpixel((0, 0)) == (255, 255, 255, 255)


@pytest.mark.parametrize("phone", [False, True])
def test_a_click_or_a_tap_selects_its_own_cell_of_the_heatmap(visitor, phone):
    size = (390, 844) if phone else (1280, 720)
    tab = visitor("/covariance?sample=iris&scene=matrix", size, has_touch=phone)
    press = tab.page.touchscreen.tap if phone else tab.page.mouse.click
    # Just inside opposite corners of a cell, where its neighbours are nearest.
    for across, down, value in [(2.06, 3.06, "0.9629"), (0.94, 2.94, "0.8718")]:
        box = tab.page.locator(".nsewdrag").first.bounding_box()
        press(box["x"] + across * box["width"] / 4, box["y"] + down * box["height"] / 4)
        tab.shows(value).settle()


def test_a_matrix_of_six_shows_its_numbers_even_on_a_phone(visitor):
    tab = visitor("/covariance?scene=matrix", (390, 844))
    expect(tab.page.locator(".heatmap-label")).to_have_count(36)


def test_a_slow_plotly_download_ends_in_the_latest_figure(visitor):
    tab, held = visitor(None), []
    tab.page.route(re.compile(r"plotly[^/]*\.js"), lambda request: held.append(request))
    tab.page.goto(tab.url + "/?sample=iris&scene=cloud", wait_until="commit")
    tab.choose("Horizontal", "petal width (cm)")
    expect(tab.page).to_have_url(re.compile("[?&]x="))
    (request,) = held
    request.continue_()
    tab.settle().page.wait_for_function(FITS)
    expect(tab.page.locator(".xtitle")).to_have_text("petal width (cm)")


def test_charts_are_drawn_under_a_base_path(browser):
    based = servers.ours(**{"server.baseUrlPath": "course/pca"})
    with based as server, browser.new_context() as context:
        for path in ("/course/pca?scene=cloud", "/course/pca/projection"):
            tab = Tab(context, server.url).open(path)
            expect(tab.page.locator(".label").first).to_contain_text("PC1")


def test_the_biplot_of_us_arrests_names_every_state(visitor):
    tab = visitor("/interpretation?sample=usarrests&scene=biplot")
    expect(tab.page.locator(".label")).to_have_count(50 + 4)
