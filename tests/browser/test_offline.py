"""The report and the one-file lesson, opened from a disk with the network switched off."""

import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.published import packed
from tests.support import correlated, csv, file_study, require, sample_study
from ui.exports import one_file, report
from ui.model.settings import Settings
from ui.model.view import view_of
from ui.visit.work import Work

ATTACK = "</script><img src=/x>"
DRAWN = """() => document.querySelector('h1, .question')
    && [...document.querySelectorAll('[data-picture]')].filter(box => box.offsetParent)
        .every(box => (box.firstChild?.shadowRoot ?? box).querySelector('svg'))"""
GO = """place => new Promise(arrived => {
    addEventListener('hashchange', () => arrived(), { once: true });
    location.hash = place;
})"""


def lesson(study):
    return one_file.lesson(study, view_of(Settings("any"), study), names=True).content


@pytest.fixture(scope="module")
def foods():
    return lesson(sample_study("foods"))


@pytest.fixture
def opened(browser, tmp_path):
    contexts, trouble = [], []

    def open_(content, place="", size=(1280, 720), **options):
        file = tmp_path / f"{len(contexts)}.html"
        file.write_bytes(content)
        viewport = {"width": size[0], "height": size[1]}
        contexts.append(browser.new_context(viewport=viewport, offline=True, **options))
        page = contexts[-1].new_page()
        own = (file.as_uri(), "data:")
        page.on("request", lambda request: request.url.startswith(own) or trouble.append(request))
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("console", lambda message: message.type != "error" or trouble.append(message))
        page.goto(file.as_uri() + place)
        page.wait_for_function(DRAWN)
        return page

    yield open_
    for context in contexts:
        context.close()
    assert not trouble


def shown(page):
    return page.locator("#main")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def every_scene(page, content):
    """Opens each, with its finding and its pictures."""
    for place in reversed(packed(content.decode())["scenes"]):
        page.evaluate(GO, place)
        if page.locator("#tell[data-act=tell]").count():
            page.locator("#tell").click()
        page.wait_for_function(DRAWN)
        yield place


@pytest.mark.parametrize(("size", "scheme"), [((1280, 720), "light"), ((390, 844), "dark")])
def test_every_scene_is_drawn_within_the_window(opened, foods, size, scheme):
    page = opened(foods, size=size, color_scheme=scheme)
    width = "document.documentElement.scrollWidth"
    widths = {place: page.evaluate(width) for place in every_scene(page, foods)}
    assert len(widths) > 25
    assert not [place for place in widths if widths[place] > size[0]]


def test_next_leads_to_the_end(opened, foods):
    page = opened(foods)
    for _ in range(40):
        if page.locator("#next:enabled").count():
            before = shown(page).inner_html()
            page.locator("#next").click()
            page.wait_for_function("before => main.innerHTML !== before", arg=before)
    expect(shown(page)).to_contain_text("all 12 rows")
    assert page.evaluate("[...document.fonts].map(font => font.status)") == ["loaded"]


def test_students_in_several_browsers_each_go_their_own_way(opened, foods):
    first = opened(foods)
    second = opened(foods, "#covariance/predict")
    phone = opened(foods, size=(390, 844), has_touch=True)

    first.locator("#tell").click()
    expect(first.locator(".chart")).to_contain_text("cheddar")

    verdicts = []
    while not second.get_by_text("That is right").count():
        second.locator(f"[data-act='pick {len(verdicts)}']").click()
        verdicts.append(second.locator(".verdict").inner_text())
    assert all("Not quite" in verdict for verdict in verdicts[:-1])

    press(phone, "Menu")
    phone.get_by_role("link", name="Interpretation").tap()
    if not phone.locator("#side").is_visible():
        press(phone, "Menu")
    phone.get_by_role("link", name="Meaning").tap()
    phone.get_by_role("combobox", name="Component").select_option(label="PC2")
    press(phone, "Formula")
    expect(phone.locator(".question")).to_contain_text("PC2")
    expect(phone.locator("math").first).to_be_visible()
    phone.go_back()
    expect(phone.locator(".question")).to_contain_text("How many")


@pytest.mark.parametrize(
    "place", ["covariance/rectangles", "interpretation/meaning", "interpretation/biplot"]
)
def test_a_finding_waits_for_the_student_as_in_the_app(opened, foods, place):
    page = opened(foods, f"#{place}")
    expect(page.locator(".task")).not_to_contain_text("click")
    expect(page.locator(".finding")).to_have_count(0)
    page.locator("#tell").click()
    expect(page.locator(".finding")).to_be_visible()


def test_arrow_keys_turn_a_line_that_has_the_focus_and_else_the_page(opened, foods):
    page = opened(foods, "#eigendecomposition/best-line")
    shown(page).get_by_role("slider").press("Shift+ArrowRight")
    expect(shown(page).locator(".readout")).to_contain_text("10°")
    assert page.url.endswith("best-line")
    page.locator(".question").click()
    page.keyboard.press("ArrowRight")
    expect(page).to_have_url(re.compile("eigendecomposition/multiply$"))


def test_names_stay_text(opened):
    rows = [
        [f"{ATTACK}{at}", "<!--" * (at % 2 + 1), *row]
        for at, row in enumerate(correlated(9, 3).tolist())
    ]
    content = lesson(file_study(csv(["name", "kind", ATTACK, "%{x} \\", "<b>b"], rows)))
    page, charts = opened(content), []
    expect(shown(page)).to_contain_text(f"{ATTACK}8")
    for _ in every_scene(page, content):
        charts += page.locator(".chart").all_text_contents()
        assert page.locator("img").count() == 0
    assert ATTACK in "".join(charts)


def test_the_report_prints_with_a_name_and_a_number_on_each_page(opened, tmp_path):
    require(shutil.which("pdftotext"), "pdftotext")
    study, work = sample_study("foods"), Work('Ada "L" Löwe', answers={"Why?": "Because."})
    page = opened(report.report(study, view_of(Settings("any"), study), work, ("Why?",)))
    expect(page.get_by_role("button", name="Print")).to_be_enabled()
    page.pdf(path=tmp_path / "report.pdf", format="A4")
    run = subprocess.run(["pdftotext", tmp_path / "report.pdf", "-"], capture_output=True)
    *sheets, _ = run.stdout.decode().split("\f")
    assert "Because." in sheets[0]
    assert "Print" not in sheets[0]
    assert len(sheets) <= 8
    for number, sheet in enumerate(sheets, start=1):
        assert f"Page {number} of {len(sheets)}" in sheet
        assert work.name in sheet
