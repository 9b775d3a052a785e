"""Varimax and unusual rows under the mouse, and their way into the link and the report."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser.test_labs import PLACE_OF_ROW
from tests.support import TABLE_B


def test_dragging_the_axes_shares_the_variance_out_anew(visitor):
    tab = visitor().upload(TABLE_B).jump("interpretation/varimax")
    tab.page.get_by_role("slider", name="Components to keep").fill("2")
    expect(tab.readout).to_contain_text("RC1 holds 90.0%")
    x, y = tab.centre_of("Axes")
    tab.page.mouse.move(x, y)
    tab.page.mouse.down()
    tab.page.mouse.move(x - 40, y - 120, steps=4)
    tab.page.mouse.up()
    expect(tab.readout).not_to_contain_text("RC1 holds 90.0%")
    tab.click("Let varimax turn them")
    expect(tab.readout).to_contain_text("RC1 holds 50.0%")
    expect(tab.readout).to_contain_text("Together they always hold 100%")


def test_a_click_shows_a_row_and_the_button_sets_it_aside(visitor):
    tab = visitor("/interpretation?sample=usarrests&scene=unusual").shows("For Alaska (row 2)")
    chart = tab.page.locator(".js-plotly-plot").first
    chart.click(position=chart.evaluate(PLACE_OF_ROW, 39))
    tab.shows("For Rhode Island (row 39)").settle().click("Set this row aside")
    tab.shows("49 of 50 rows (1 set aside)").shows("For Alaska (row 2)")


def test_what_is_switched_on_reaches_the_link_and_the_report(visitor):
    tab = visitor("/results?sample=iris")
    tab.click("Rotate with varimax", "switch").shows("Rotated loadings").settle()
    tab.click("Look for unusual rows", "switch").shows("Hotelling").settle()
    tab.choose("Plot scores against", "species").shows("Scores against species").settle()
    address = urlsplit(tab.page.url)
    assert parse_qs(address.query).keys() >= {"rotate", "unusual", "versus"}
    other = visitor(f"/interpretation?{address.query}&scene=take-home")
    report = other.download("Download the report").decode()
    assert all(word in report for word in ("Rotated loadings", "Unusual rows", "Scores against"))
    assert b"scores <- NULL" in other.download("R script to fill in")
