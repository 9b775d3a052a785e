"""The report and the one-file lesson, opened from a disk with the network switched off."""

import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support import correlated, csv, file_study, require, sample_study
from ui.exports import one_file, report
from ui.model.settings import Settings
from ui.model.view import view_of
from ui.visit.work import Work

ATTACK = "</script><img src=/x>"
DRAWN = """() => [...document.querySelectorAll('[data-picture]')].filter(box => box.offsetParent)
    .every(box => (box.firstChild?.shadowRoot ?? box).querySelector('svg'))"""


def lesson(study):
    return one_file.lesson(study, view_of(Settings("any"), study)).content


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
    return page.locator("article:visible")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def walk(page):
    """Next to the very end, waiting for each scene's pictures."""
    for article in page.locator("article").all():
        expect(article).to_be_visible()
        page.wait_for_function(DRAWN)
        yield article
        if page.locator(".next").is_enabled():
            page.locator(".next").click()


@pytest.mark.parametrize(("size", "scheme"), [((1280, 720), "light"), ((390, 844), "dark")])
def test_next_draws_every_scene_within_the_window(opened, foods, size, scheme):
    page = opened(foods, size=size, color_scheme=scheme)
    for article in walk(page):
        width = page.evaluate("document.documentElement.scrollWidth")
        assert width <= size[0], article.get_attribute("id")
    expect(shown(page)).to_contain_text("all 12 rows")


def test_students_in_several_browsers_each_go_their_own_way(opened, foods):
    first = opened(foods)
    second = opened(foods, "#covariance/predict")
    phone = opened(foods, size=(390, 844), has_touch=True)

    press(first, "Turn the table into a map")
    expect(first.locator(".chart:visible")).to_contain_text("cheddar")

    second.get_by_label("It stays the same").locator("visible=true").check()
    press(second, "Check my answer")
    expect(second.locator(".verdict:visible")).to_contain_text("Not quite.")
    second.get_by_label("It doubles and changes its sign").check()
    press(second, "Check my answer")
    expect(second.locator(".verdict:visible")).to_contain_text("That is right.")
    expect(shown(second)).to_contain_text("What we now know", use_inner_text=True)

    press(phone, "Outline")
    phone.locator("summary", has_text="Interpretation").tap()
    phone.get_by_role("link", name="Meaning").tap()
    press(phone, "PC2")
    press(phone, "Formula")
    expect(phone.locator("h2:visible")).to_have_text("What does PC2 mean?")
    expect(phone.locator("math:visible")).to_have_count(1)
    phone.go_back()
    expect(phone.get_by_role("button", name="Turn the table into a map")).to_be_visible()


def test_arrow_keys_turn_a_line_that_has_the_focus_and_else_the_page(opened, foods):
    page = opened(foods, "#eigendecomposition/best-line")
    shown(page).get_by_role("slider").press("Shift+ArrowRight")
    expect(shown(page).locator(".readout")).to_contain_text("10°")
    page.locator("h2:visible").click()
    page.keyboard.press("ArrowRight")
    expect(shown(page)).to_have_id("eigendecomposition/dot")


def test_names_stay_text(opened):
    rows = [
        [f"{ATTACK}{at}", "<!--" * (at % 2 + 1), *row]
        for at, row in enumerate(correlated(9, 3).tolist())
    ]
    page = opened(lesson(file_study(csv(["name", "kind", ATTACK, "%{x} \\", "<b>b"], rows))))
    expect(shown(page)).to_contain_text(f"{ATTACK}8")
    charts = [
        text for article in walk(page) for text in article.locator(".chart").all_text_contents()
    ]
    assert ATTACK in "".join(charts)
    assert page.locator("img").count() == 0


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
