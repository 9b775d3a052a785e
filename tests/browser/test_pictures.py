"""The drawing script on a bare page: labels, crowds of dots, picks, acts and guesses."""

import json
import re
from itertools import combinations

import numpy as np
import pytest
from playwright.sync_api import expect

from ui import assets
from ui.canvas import marks
from ui.canvas.rectangles import small_cloud
from ui.figures.base import Label
from ui.figures.cloud import Axes, cloud
from ui.figures.products import rectangles
from ui.lesson import playground
from ui.model.board import Board
from ui.model.drawn_rows import DrawnRows, Group
from ui.model.presets import PRESETS
from ui.writing import language

SIDES = (("x", "width"), ("y", "height"))
BOXES = "all => all.map(one => one.getBoundingClientRect().toJSON())"
CHART = """figure => {
  window.picture ??= new Chart(box);
  picture.show({ figure }, { onPick: row => picks.push(row) });
}"""
CANVAS = """data => {
  window.picture ??= new Canvas(box, canvasStyles);
  const [onGuess, onMove] = [angle => picks.push(angle), move => picks.push(move)];
  picture.show(data, { onGuess, onMove, onTried: () => (tries += 1) });
}"""


def load(frame):
    sheets = assets.styles("pictures/chart.css", "pictures/labels.css")
    frame.set_content(f"<!doctype html><style>{sheets}</style><body></body>")
    frame.add_script_tag(content=assets.plotly().decode())
    for name, offered in (("chart", "Chart"), ("canvas", "Canvas, canvasStyles: CANVAS_STYLES")):
        code = assets.script(f"pictures/{name}.js")
        frame.add_script_tag(content=f"{{ {code}; Object.assign(window, {{ {offered} }}) }}")
    return frame


def cleared(frame):
    frame.evaluate("""() => {
      window.picture?.remove();
      Object.assign(window, { box: document.createElement('div'), picks: [], tries: 0 });
      window.picture = null;
      box.style = 'position: relative; width: 620px; height: 500px';
      document.body.replaceChildren(box);
    }""")
    return frame


@pytest.fixture(scope="module")
def bare_page(browser):
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        yield load(context.new_page())


@pytest.fixture
def page(bare_page):
    return cleared(bare_page)


def dial(buttons=(), **more):
    """Four frames, a quarter turn apart."""
    tips = [[1, 0], [0, 1], [-1, 0], [0, -1]]
    angles = np.radians([0, 90, 180, 270])
    return marks.canvas(
        "",
        id="dial",
        frames=4,
        dial={"label": "Line", "points": tips, "angles": angles},
        tables={"way": ["east", "north", "west", "south"]},
        panels=[marks.panel("main", [-2, 2], [-2, 2], [])],
        readout=[marks.says(marks.each("way")), marks.says(", the answer", when="revealed")],
        buttons=list(buttons),
        **more,
    ).json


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
    expect(page.locator(".xtitle")).to_have_css("font-size", f"{type_size}px")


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
    outlines = page.locator(".crowds path").evaluate_all("all => all.map(p => p.getAttribute('d'))")
    assert "".join(outlines).count("M") == 300
    assert "4,000" in page.locator(".xtick text").all_text_contents()

    crowd = page.locator(".crowds path").last.bounding_box()
    zero = page.locator(".yzl").bounding_box()
    page.mouse.move(crowd["x"] + crowd["width"] - 3, zero["y"])
    expect(page.locator(".hovertext")).to_contain_text("Canton 299")
    page.mouse.click(crowd["x"] + crowd["width"] - 3, zero["y"])
    assert page.evaluate("picks") == [400]

    page.locator(".legendtoggle").first.click()
    expect(page.locator(".crowds svg")).to_have_count(1)
    page.evaluate(CHART, named_cloud(points[:5]).json)
    expect(page.locator(".crowds svg")).to_have_count(0)


def test_our_dots_lie_where_plotly_draws_its_own_also_after_a_pan(page):
    # The same far point is in a crowd, which we draw, and in a small group, which Plotly draws.
    points = np.vstack([np.zeros((50, 2)), [[3, 2], [3, 2]]])
    groups = [Group("many", np.arange(51)), Group("one", np.array([51]))]
    page.evaluate(CHART, named_cloud(points, groups=groups).json)

    def both():
        ours = page.locator(".crowds path").nth(50 % 6).get_attribute("d").split("M")[-1]
        chart = page.locator(".chart").bounding_box()
        theirs = page.locator(".scatterlayer .point").last.bounding_box()
        centre = [theirs[at] + theirs[side] / 2 - chart[at] for at, side in SIDES]
        assert [float(at) for at in ours.split("h")[0].split()] == pytest.approx(centre, abs=0.6)
        return centre

    before = both()
    page.get_by_label("Move the view").click()
    page.mouse.move(300, 200)
    page.mouse.down()
    page.mouse.move(200, 250, steps=4)
    assert both() == pytest.approx([before[0] - 100, before[1] + 50], abs=1)
    page.mouse.up()
    both()
    page.get_by_label("Reset axes").click()
    assert both() == pytest.approx(before, abs=1)


def test_a_chart_and_a_canvas_draw_rectangles_dots_and_words_alike(page):
    points = np.random.default_rng(0).normal(size=(90, 2))
    looks = """(all, names) => [...new Set(all.map(one =>
      names.map(name => getComputedStyle(one)[name]).join()))].sort()"""
    paint = ["fill", "fillOpacity", "stroke", "strokeOpacity", "strokeWidth"]

    def look():
        words = page.locator("text").filter(has_text=re.compile("^(x|2)$"))
        words.first.wait_for()
        return (
            page.locator(".rectangles, .dots").evaluate_all(looks, paint),
            words.evaluate_all(looks, ["fontSize", "fontFamily", "fill"]),
        )

    drawn = DrawnRows(np.arange(90), [""] * 90, [])
    figure = cloud("", points, drawn, ["x", "y"], None, under=rectangles(points))
    page.evaluate(CHART, figure.json)
    in_chart = look()
    cleared(page).evaluate(CANVAS, {"drawing": small_cloud("", points, ["x", "y"], True).json})
    assert look() == in_chart
    assert [len(kinds) for kinds in in_chart] == [3, 2]


def test_a_cloud_whose_rectangles_all_add_is_drawn(page):
    points = np.array([[-1.0, -2], [1, 2], [2, 1]])
    drawn = DrawnRows(np.arange(3), [""] * 3, [])
    page.evaluate(CHART, cloud("", points, drawn, ["x", "y"], None, under=rectangles(points)).json)
    expect(page.locator(".rectangles")).to_have_count(3)


def test_ticks_that_would_touch_are_thinned_and_zero_stays(page):
    ticks = [(at / 20, f"{at * 1000}") for at in range(-21, 21)]
    panel = marks.panel("main", [-1.1, 1], [-1.1, 1], [], titles=["", ""], ticks=[ticks, ticks])
    page.evaluate(CANVAS, {"drawing": marks.canvas("", id="dense", panels=[panel]).json})
    expect(page.get_by_text("0", exact=True)).to_have_count(2)
    boxes = page.locator("text", has_text="0").evaluate_all(BOXES)
    assert len(boxes) > 10
    assert not any(overlap(*two) for two in combinations(boxes, 2))


def test_both_kinds_of_tick_come_from_the_one_formatter(page):
    with language.speaking("fr"):
        page.evaluate(CHART, named_cloud(np.array([[0, 0], [5000.0, 4000]])).json)
        on_a_canvas = dict(marks.ticks(5000)).values()
    assert "4\N{NARROW NO-BREAK SPACE}000" in page.locator(".xtick text").all_text_contents()
    assert "4\N{NARROW NO-BREAK SPACE}000" in on_a_canvas


def test_there_is_no_fullscreen_button_in_a_frame_that_forbids_it(page):
    figure = named_cloud(np.eye(2)).json
    page.evaluate(CHART, figure)
    expect(page.get_by_label("Fullscreen")).to_have_count(1)
    page.evaluate("""() => document.body.append(Object.assign(document.createElement('iframe'),
      { allow: "fullscreen 'none'", srcdoc: 'framed' }))""")
    expect(page.frame_locator("iframe").locator("body")).to_have_text("framed")
    frame = cleared(load(page.frames[1]))
    frame.evaluate(CHART, figure)
    expect(frame.get_by_label("Save as a picture")).to_have_count(1)
    expect(frame.get_by_label("Fullscreen")).to_have_count(0)


@pytest.mark.parametrize("by", ["drag", "key", "button", "slider"])
def test_the_first_try_is_reported_once(page, by):
    drawing = dial([{"label": "Turn", "go": 1}], slider={"label": "Time"})
    page.evaluate(CANVAS, {"drawing": drawing})
    page.get_by_label("Line").press("Shift")
    assert page.evaluate("tries") == 0
    for _ in range(2):
        {
            "drag": page.get_by_label("Line").click,
            "key": lambda: page.get_by_label("Line").press("ArrowUp"),
            "button": page.get_by_text("Turn").click,
            "slider": lambda: page.get_by_label("Time").press("ArrowRight"),
        }[by]()
        assert page.evaluate("tries") == 1


def test_where_a_button_reveals_the_answer_only_that_is_a_try(page):
    buttons = [{"label": "Lock", "pin": True}, {"label": "Reveal", "raise": "revealed"}]
    page.evaluate(CANVAS, {"drawing": dial(buttons)})
    page.get_by_label("Line").click()
    page.get_by_text("Lock").click()
    assert page.evaluate("tries") == 0
    page.get_by_text("Reveal").click()
    assert page.evaluate("tries") == 1


def test_a_fresh_dial_starts_at_the_guess_and_is_then_the_students_own(page):
    shown = {"drawing": dial(), "guess": 1.5}
    page.evaluate(CANVAS, shown)
    expect(page.locator(".readout")).to_have_text("north")
    page.get_by_label("Line").press("ArrowUp")
    page.evaluate(CANVAS, shown)
    page.get_by_label("Line").press("ArrowUp")
    expect(page.locator(".readout")).to_have_text("south")


def test_acts_play_forwards_and_backwards(page):
    drawing = dial(acts=[{"go": 1, "seconds": 0.1}, {"go": 3, "seconds": 0.1}])
    for act, way in [(0, "east"), (2, "south"), (1, "north"), (0, "east")]:
        page.evaluate(CANVAS, {"drawing": drawing, "act": act})
        expect(page.locator(".readout")).to_have_text(way)


def test_a_class_guesses_before_it_sees_the_answer(page):
    buttons = [{"label": "Lock", "pin": True}, {"label": "Reveal", "raise": "revealed"}]
    acts = [{"go": 2, "seconds": 0.1}, {"go": 3, "seconds": 0.1, "flags": ["revealed"]}]
    withheld = {"drawing": dial(buttons, acts=acts), "answerShown": False}
    page.evaluate(CANVAS, withheld)
    page.get_by_label("Line").press("ArrowUp")
    page.get_by_text("Lock").click()
    assert page.evaluate("picks") == pytest.approx([np.pi / 2], abs=1e-4)

    page.evaluate(CANVAS, withheld | {"guesses": [[[-4, -1], [4, 1]]] * 3})
    expect(page.locator(".guess")).to_have_count(3)
    expect(page.get_by_text("Reveal")).to_have_count(0)
    page.evaluate(CANVAS, withheld | {"act": 2})
    expect(page.locator(".readout")).to_have_text("west")
    page.evaluate(CANVAS, withheld | {"act": 2, "answerShown": True})
    expect(page.locator(".readout")).to_have_text("west, the answer")


def test_added_points_join_either_group_and_hide_no_other(page):
    board = Board("two", PRESETS["groups"]())
    page.evaluate(CANVAS, {"drawing": playground.drawing(board, False, "sample", None).json})
    for group in "ABBA":
        page.get_by_role("button", name=f"Add to {group}").click()
    last = page.get_by_label("Point 24", exact=True).bounding_box()  # at the end of group B
    page.mouse.click(last["x"], last["y"] - 30)
    expect(page.locator(".point")).to_have_count(29)
    assert [point[2] for point in page.evaluate("picks.at(-1).points")[24:]] == [0, 1, 1, 0, 1]
    boxes = page.locator(".point").evaluate_all(BOXES)
    assert not any(overlap(new, old) for new in boxes[24:] for old in boxes if old is not new)


def test_an_emptied_group_can_be_filled_again():
    points = [[1, 2, 0], [3, 5, 0], [4, 4, 0]]
    start = json.loads(
        playground.drawing(Board("", PRESETS["groups"]()), False, "sample", None).json
    )
    after = playground.answer(start["handles"]["context"] | {"points": points, "number": 1})
    assert json.loads(after.json)["buttons"] == start["buttons"]
