"""The drawing script on a bare page: labels, crowds of dots, picks, acts and guesses."""

import re
from itertools import combinations

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.support import sample_study
from ui import static
from ui.figures.base import Label
from ui.figures.cloud import Axes, cloud
from ui.lesson.eigendecomposition import lines
from ui.model.drawn_rows import DrawnRows, Group
from ui.static import pictures

BOXES = "all => all.map(one => one.getBoundingClientRect().toJSON())"
CHART = """figure => void Pictures.chart(box, { figure }, { onPick: row => picks.push(row) })"""
CANVAS = """data => void Pictures.canvas(box, data, { onGuess: angle => picks.push(angle) })"""


@pytest.fixture(scope="module")
def bare_page(browser):
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        page = context.new_page()
        page.set_content("<!doctype html><body></body>")
        page.add_script_tag(content=static.content(static.PLOTLY).decode())
        page.add_script_tag(content=pictures.script())
        yield page


@pytest.fixture
def page(bare_page):
    bare_page.evaluate("""() => {
      Object.assign(window, { box: document.createElement('div'), picks: [] });
      box.style = 'position: relative; width: 620px; height: 500px';
      document.body.replaceChildren(box);
    }""")
    return bare_page


def named_cloud(points, axes=None, groups=(), labels=()):
    rows = np.arange(len(points))
    names = [f"Canton {row}" for row in rows]
    drawn = DrawnRows(rows, names, list(groups), names, rows + 101)
    return cloud("", points, drawn, ["x", "y"], axes, labels=labels)


def overlap(one, other):
    return all(
        min(one[end], other[end]) - max(one[start], other[start]) > 0.5
        for start, end in (("left", "right"), ("top", "bottom"))
    )


@pytest.mark.parametrize(("width", "type_size"), [(620, 14), (360, 14), (1200, 30)])
def test_labels_cover_neither_dots_nor_each_other(page, width, type_size):
    # The outlier lies just where the end of PC1, and so its label, would be.
    points = np.vstack([np.random.default_rng(0).normal(size=(39, 2)), [[6, 0]]])
    axes = Axes(np.zeros(2), np.eye(2), np.eye(2), np.array([0.6, 0.4]))
    page.evaluate(f"box.style.width = '{width}px'; box.style.height = '{max(500, width * 0.7)}px'")
    page.evaluate(f"box.style.setProperty('--scene-font', '{type_size}px')")
    page.evaluate(CHART, named_cloud(points, axes).json)

    texts = page.locator(".label text").all_text_contents()
    assert texts[:3] == ["PC1 60.0%", "PC2 40.0%", "Canton 39"]
    assert len(texts) > 10
    labels = page.locator(".label rect").evaluate_all(BOXES)
    dots = page.locator(".scatterlayer .trace").first.locator(".point").evaluate_all(BOXES)
    assert len(dots) == 40
    assert not any(overlap(label, dot) for label in labels for dot in dots)
    assert not any(overlap(*two) for two in combinations(labels, 2))
    expect(page.locator(".xtick text").first).to_have_css("font-size", f"{type_size}px")


def test_needed_labels_all_show_at_one_point_and_stay_text(page):
    labels = [Label(np.zeros(2), f"<b>R&D {at}</b>", needed=True) for at in range(8)]
    page.evaluate(CHART, named_cloud(np.array([[-1.0, -1], [1, 1]]), labels=labels).json)
    assert page.locator(".label text").all_text_contents()[:8] == [one.text for one in labels]
    boxes = page.locator(".label rect").evaluate_all(BOXES)
    assert not any(overlap(*two) for two in combinations(boxes, 2))


def test_a_crowd_is_all_drawn_and_each_dot_answers_the_pointer(page):
    points = np.vstack([np.random.default_rng(0).normal(size=(299, 2)), [[9, 0]]]) * 1000
    groups = [Group("a", np.arange(150)), Group("b", np.arange(150, 300))]
    page.evaluate(CHART, named_cloud(points, groups=groups).json)
    outlines = page.locator(".crowd path").evaluate_all("all => all.map(p => p.getAttribute('d'))")
    assert "".join(outlines).count("M") == 300
    assert "4,000" in page.locator(".xtick text").all_text_contents()

    crowd = page.locator(".crowd").last.bounding_box()
    zero = page.locator(".yzl").bounding_box()
    page.mouse.move(crowd["x"] + crowd["width"] - 3, zero["y"])
    expect(page.locator(".hovertext")).to_contain_text("Canton 299")
    page.mouse.click(crowd["x"] + crowd["width"] - 3, zero["y"])
    assert page.evaluate("picks") == [400]

    page.locator(".legendtoggle").first.click()
    expect(page.locator(".crowd")).to_have_count(1)
    page.evaluate(CHART, named_cloud(points[:5]).json)
    expect(page.locator(".crowd")).to_have_count(0)


@pytest.fixture(scope="module")
def best_line():
    return lines.best_line(sample_study("blackboard"), (0, 1)).pictures[0].json


def test_acts_play_forwards_and_backwards(page, best_line):
    readout = page.locator(".readout")
    for act, words in [
        (0, r"^The line is at 0°.*make 7\.$"),
        (2, r"^The line is at 26.6°.*the most: 85.7%\.$"),
        (3, r"regression line is at 21.8°\.$"),
        (1, r"^The line is at 179°.*make 7\.$"),
        (0, r"^The line is at 0°"),
    ]:
        page.evaluate(CANVAS, {"drawing": best_line, "act": act})
        expect(readout).to_have_text(re.compile(words))


def test_a_class_guesses_before_it_sees_the_answer(page, best_line):
    withheld = {"drawing": best_line, "answerShown": False}
    page.evaluate(CANVAS, withheld)
    page.get_by_label("Line", exact=True).press("Shift+ArrowUp")
    page.get_by_role("button", name="Lock my guess").click()
    assert page.evaluate("picks") == pytest.approx([np.radians(10)], abs=1e-4)

    page.evaluate(CANVAS, withheld | {"guesses": [[[-4, -1], [4, 1]]] * 3})
    expect(page.locator(".guess")).to_have_count(3)
    expect(page.locator(".readout")).to_contain_text("The line is at 10°")
    page.evaluate(CANVAS, withheld | {"act": 2})
    expect(page.locator(".readout")).to_contain_text("The line is at 179°")
    expect(page.locator(".canvas")).not_to_contain_text(re.compile("PC1|Reveal"))
    page.evaluate(CANVAS, withheld | {"act": 2, "answerShown": True})
    expect(page.locator(".readout")).to_contain_text("PC1, at 26.6°")
