"""Each real language, chosen by the browser, holds beyond the run that drew the page."""

import pytest
from playwright.sync_api import expect

from ui.writing import catalogues
from ui.writing.language import _, speaking

pytestmark = pytest.mark.parametrize("code", catalogues.offered())
REGIONS = {"es": "es-MX", "zh": "zh-CN"}


def in_language(code, english, **places):
    with speaking(code):
        return _(english, **places)


def test_the_page_its_title_and_the_switch(visitor, code):
    tab = visitor("/covariance", locale=REGIONS.get(code, code))
    expect(tab.page.locator("html")).to_have_attribute("lang", code)
    expect(tab.page).to_have_title(in_language(code, "3 · Covariance"))
    if code != "en":
        tab.onward()
        expect(tab.page).to_have_title(in_language(code, "3 · Covariance"))
        tab.click("English")
        tab.page.go_back()
        tab.settle()
        expect(tab.page).to_have_title("3 · Covariance")
        expect(tab.page.locator("html")).to_have_attribute("lang", "en")


def test_a_drag(visitor, code):
    tab = visitor("/playground?preset=none", locale=code)
    x, y = tab.centre_of(in_language(code, "Point {number}", number=1))
    tab.page.mouse.move(x, y)
    tab.page.mouse.down()
    tab.page.mouse.move(x, y + 100, steps=5)
    rising = "The gold rectangles, which add, outweigh the violet, so PC1 rises."
    expect(tab.readout).to_contain_text(in_language(code, rising))


def test_a_download(visitor, code):
    tab = visitor("/practice?scene=sheets", locale=code)
    key = tab.download(in_language(code, "Key")).decode()
    assert f'<html lang="{code}">' in key
