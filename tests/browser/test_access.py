"""Everyone can use it: by keyboard, on a phone, and as far as axe-core can tell."""

import pytest
from playwright.sync_api import expect

from tests.support import ROOT, require, sample_study
from ui.lesson import outline

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
FINDINGS = """async () => {
  const ours = ['.stMainBlockContainer'];
  const { violations } = await axe.run({ include: ours }, { resultTypes: ['violations'] });
  return violations.filter(v => ['serious', 'critical'].includes(v.impact))
    .flatMap(v => v.nodes.map(node => `${v.id}: ${node.html.slice(0, 150)}`));
}"""
OUT_OF_BOUNDS = """() =>
  [...document.querySelectorAll('.stElementContainer, .card > *, .beside > *, #foot button')]
  .filter(e => e.getBoundingClientRect().right > innerWidth).map(e => e.className)"""
DRAWN = """[...document.querySelectorAll('.drawing')]
  .every(box => box.firstChild?.shadowRoot.querySelector('.main, .small'))"""
OFF_SCREEN = """() => {
  const first = document.querySelector('.pictures > *, #main .table');
  const picture = first.firstChild?.shadowRoot?.querySelector('.main, .small') ?? first;
  const bar = document.querySelector('#foot').getBoundingClientRect().top;
  return [picture, ...document.querySelectorAll('.question, .task')]
    .map(part => Math.round(part.getBoundingClientRect().bottom - bar)).filter(below => below > 1);
}"""


@pytest.mark.parametrize(("scheme", "size"), [("light", (1280, 720)), ("dark", (390, 844))])
def test_every_scene_passes_axe_and_fits_the_width(visitor, scheme, size):
    require(AXE.exists(), "axe-core (npm install)")
    tab, found = visitor("/?sample=penguins&scene=why", size, color_scheme=scheme), set()
    tab.page.add_script_tag(path=AXE)
    for place in outline.places(sample_study("penguins")):
        tab.jump(place).tell().page.mouse.move(0, 0)
        found.update(tab.page.evaluate(FINDINGS), tab.page.evaluate(OUT_OF_BOUNDS))
        for figure in tab.page.locator(".chart, .canvas").all():
            assert len(figure.get_attribute("aria-label")) > 30
    assert sorted(found) == []


def test_the_keyboard_alone_reaches_next_and_stays_on_it_across_pages(visitor):
    tab = visitor("/?scene=predict")
    for _ in range(60):
        tab.page.keyboard.press("Tab")
        if tab.page.evaluate("document.activeElement.textContent").startswith("Next"):
            break
    assert tab.onward("Enter")
    assert tab.onward("Enter")
    assert tab.page.url.endswith("/standardization?sample=foods&scene=shares")


def test_on_a_phone_the_question_the_task_and_the_picture_are_in_view_together(visitor):
    tab, hidden = visitor("/", (390, 664), is_mobile=True, has_touch=True), {}
    for place in [
        *outline.path(sample_study("foods")),
        "playground/explore",
        "playground/challenges",
    ]:
        tab.jump(place).page.wait_for_function(DRAWN)
        if found := tab.page.evaluate(OFF_SCREEN):
            hidden[str(place)] = found
    assert hidden == {}


def test_the_glossary_opens(visitor):
    tab = visitor("/practice")
    tab.page.get_by_role("button", name="Glossary").click()
    expect(tab.page.locator(".glossary")).to_contain_text("Cv = λv")


@pytest.mark.parametrize(("scheme", "ink"), [("light", "34, 38, 44"), ("dark", "232, 233, 235")])
def test_chart_text_takes_the_themes_colour(visitor, scheme, ink):
    expect(visitor("/?sample=iris", color_scheme=scheme).page.locator(".xtitle")).to_have_css(
        "fill", f"rgb({ink})"
    )


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize(
    "query", ["detail=formula", "detail=arithmetic", "detail=code", "present=1&k=0"]
)
def test_the_deeper_views_and_a_slide_pass_axe(visitor, scheme, query):
    require(AXE.exists(), "axe-core (npm install)")
    tab = visitor(f"/eigendecomposition?scene=axes&{query}", color_scheme=scheme)
    tab.page.add_script_tag(path=AXE)
    assert tab.page.evaluate(FINDINGS) == []
