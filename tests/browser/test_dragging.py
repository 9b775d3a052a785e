"""Real drags, by mouse, finger and keyboard."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect
from websockets import ConnectionClosed
from websockets.sync.client import connect

from pca_core import analyze
from tests.support import correlated, csv, numbers_csv

BOARD = "/eigendecomposition?sample=blackboard"
# The line reaches equally far on both sides of the origin.
ORIGIN = """svg => {
  const line = [...svg.querySelectorAll('.path')].at(-1).getBBox();
  const { left, top } = svg.getBoundingClientRect();
  return [left + line.x + line.width / 2, top + line.y + line.height / 2];
}"""


def reads(tab, *numbers):
    """The readout has these numbers, whole and in this order, whatever its words."""
    whole = (rf"(?<!\d)(?<!\d\.){re.escape(number)}(?!\.?\d)" for number in numbers)
    expect(tab.readout).to_contain_text(re.compile(".*".join(whole), re.S))


def points(tab):
    described = tab.page.locator(".point").evaluate_all("all => all.map(p => p.ariaDescription)")
    return np.array([text.split(",") for text in described], dtype=float)


def agrees_with_analyze(tab):
    tab.page.wait_for_timeout(100)  # the next frame draws the last move
    result = analyze(points(tab), scale=False)
    angle = np.degrees(np.arctan2(*result.eigenvectors[::-1, 0])) % 180
    expect(tab.readout).to_contain_text(f"PC1 lies at {angle:.1f}".removesuffix(".0"))
    for name, value in zip(("λ₁", "λ₂"), result.eigenvalues, strict=True):
        expect(tab.readout).to_contain_text(f"{name} = {value:.3f}")


def test_the_line_follows_the_mouse_and_then_the_answer_is_revealed(visitor):
    tab = visitor(BOARD)
    reads(tab, "5", "71.4%", "2", "28.6%")
    x, y = tab.page.locator(".main").evaluate(ORIGIN)
    tab.page.mouse.move(*tab.centre_of("Line"))
    tab.page.mouse.down()
    tab.page.mouse.move(x + 100, y - 100, steps=8)
    reads(tab, "45°", "5.5")  # before the release
    tab.page.mouse.up()
    assert tab.page.locator(".side .dots").first.get_attribute("d").count("M") == 46

    tab.click("Lock my guess").click("Reveal").click("Compare with regression")
    reads(tab, "26.6°", "6", "85.7%")
    reads(tab, "45°", "78.6%")
    reads(tab, "21.8°")
    expect(tab.page.locator(".finding")).to_be_visible()


def test_the_line_turns_by_keyboard(visitor):
    tab = visitor(BOARD)
    for key in ["Shift+ArrowUp"] * 9:
        tab.page.get_by_label("Line", exact=True).press(key)
    reads(tab, "90°", "2")


def test_following_the_arrow_ends_at_the_eigenvector(visitor):
    tab = visitor(BOARD + "&scene=arrow")
    # By hand: C = [[5, 2], [2, 2]] takes (0.28, 0.96) to (3.32, 2.48), and stretches (2, 1) by 6.
    reads(tab, "0.28", "0.96")
    reads(tab.click("Follow the arrow"), "0.799", "0.602")  # (0.8, 0.6), to a whole degree
    expect(tab.click("To the end").readout).to_contain_text(re.compile(r"0\.89\d*, 0\.4[45]"))
    reads(tab, "6", "0")


def test_the_film_plays_pauses_and_scrubs(visitor):
    tab = visitor("/projection?sample=blackboard&scene=turn")
    time = tab.page.get_by_label("Time")
    reads(tab, "7", "0")
    tab.click("Play")
    expect(time).not_to_have_value("0")
    expect(tab.click("Pause").page.get_by_role("button", name="Play")).to_be_visible()
    time.press("End")
    reads(tab, "6", "1")


def test_the_numbers_follow_a_dragged_point_and_end_on_analyze(visitor):
    tab = visitor("/playground")
    x, y = tab.centre_of("Point 1")
    before = tab.readout.text_content()
    tab.page.mouse.move(x, y)
    tab.page.mouse.down()
    tab.page.mouse.move(x + 20, y - 80, steps=10)
    expect(tab.readout).not_to_have_text(before)
    tab.page.mouse.move(x + 10, y - 170, steps=40)
    tab.page.mouse.up()
    agrees_with_analyze(tab)
    assert points(tab)[0, 1] > 7
    tab.click("Use these points in the lesson").shows("Playground points · 12 rows")


def test_the_sentence_changes_in_mid_drag(visitor):
    tab = visitor("/playground?preset=none")
    x, y = tab.centre_of("Point 1")
    tab.page.mouse.move(x, y)
    tab.page.mouse.down()
    for down, words in [(100, "so PC1 rises"), (-100, "so PC1 falls")]:
        tab.page.mouse.move(x, y + down, steps=5)
        expect(tab.readout).to_contain_text(words)


def test_points_are_added_moved_and_removed_by_mouse_and_keyboard(visitor):
    tab, handles = visitor("/playground"), ".point"
    x, y = tab.centre_of("Point 1")
    tab.page.mouse.click(x, y - 150)
    expect(tab.page.locator(handles)).to_have_count(13)
    tab.page.mouse.dblclick(x, y)
    expect(tab.page.locator(handles)).to_have_count(12)
    tab.click("Add a point")
    expect(tab.page.locator(handles)).to_have_count(13)
    added = points(tab)[-1]
    for key in ("ArrowRight", "Shift+ArrowDown"):
        tab.page.get_by_label("Point 13", exact=True).press(key)
    tab.page.get_by_label("Point 2", exact=True).press("Delete")
    expect(tab.page.locator(handles)).to_have_count(12)
    agrees_with_analyze(tab)
    assert points(tab)[-1] - added == pytest.approx([0.1, -1])


def test_a_finger_drags_a_point_on_a_phone_and_meets_a_challenge(visitor):
    tab = visitor("/playground?scene=challenges&challenge=turn", (390, 844), has_touch=True)
    x, y = tab.centre_of("Point 5")
    finger = tab.page.context.new_cdp_session(tab.page)
    for kind, rise in [("touchStart", 0), *(("touchMove", 20 * n) for n in range(1, 11))]:
        touch = {"type": kind, "touchPoints": [{"x": x, "y": y - rise}]}
        finger.send("Input.dispatchTouchEvent", touch)
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(tab.readout).to_contain_text("✓ Done.")


def test_the_route_for_moves_refuses_what_is_no_move(server):
    address = server.url.replace("http", "ws") + "/playground/move"
    for message, code in [("{", 1003), ('{"id": 1}', 1003), ("[]", 1003), ("0" * 30_000, 1009)]:
        with connect(address, origin=server.url, proxy=None) as socket:
            socket.send(message)
            with pytest.raises(ConnectionClosed):
                socket.recv(timeout=20)
            assert socket.close_code == code


@pytest.mark.parametrize(
    ("scene", "presses", "words"),
    [
        ("best-line", ["Lock my guess", "Reveal", "Compare with regression"], "regression line"),
        ("arrow", ["To the end"], "0.894"),
    ],
)
def test_the_longest_readout_fits_on_a_small_slide(visitor, scene, presses, words):
    tab = visitor(f"{BOARD}&scene={scene}&present=1")
    for label in presses:
        tab.click(label)
    expect(tab.readout).to_contain_text(words)
    overflow = "canvas => canvas.scrollHeight - canvas.clientHeight"
    assert tab.page.locator(".canvas").evaluate(overflow) <= 1


def test_the_3d_scene_turns_both_ways_and_stays_as_it_was_turned(visitor):
    tab = visitor("/projection?sample=iris&scene=3d")
    mouse, sheet = tab.page.mouse, tab.page.locator(".canvas .sheet")
    expect(tab.readout).to_contain_text("25°")
    box, start = tab.page.locator(".canvas .main").bounding_box(), sheet.get_attribute("d")
    mouse.move(box["x"] + 100, box["y"] + 200)
    mouse.down()
    mouse.move(box["x"] + 200, box["y"] + 200, steps=3)
    expect(sheet).not_to_have_attribute("d", start)
    expect(tab.readout).to_contain_text("25°")
    mouse.move(box["x"] + 200, box["y"], steps=3)
    mouse.up()
    expect(tab.readout).to_contain_text("From the edge")
    assert sheet.evaluate("sheet => sheet.getBBox().height") == 0
    expect(tab.page.locator(".finding")).to_be_visible()  # the drag has had the page drawn again
    expect(tab.readout).to_contain_text("From the edge")
    expect(tab.click("Above").readout).to_contain_text("From above")


@pytest.mark.parametrize("power", [130, -130])
def test_extreme_values_are_drawn_in_3d_with_names_as_typed(visitor, power):
    table = csv(["R&D", "<b>y</b>", "z"], (correlated(30, 3) * 10.0**power).tolist())
    tab = visitor("/projection?scene=3d").upload(table)
    tab.open("/projection?sample=upload&scene=3d&scale=0")
    for name in ("R&D", "<b>y</b>", "PC1", "PC2", "PC3"):
        expect(tab.page.locator(".canvas .main")).to_contain_text(name)
    assert tab.page.locator(".canvas .sheet").bounding_box()["width"] > 300


def test_a_label_keeps_off_the_handle_from_the_first_drawing(visitor):
    # In a round cloud, Cv points straight at the handle.
    ring = [(np.cos(angle), np.sin(angle)) for angle in np.radians(np.arange(0, 360, 30))]
    tab = visitor().upload(numbers_csv(np.array(ring)))
    tab.open("/eigendecomposition?sample=upload&scene=multiply")
    handle = tab.page.get_by_role("slider", name="Arrow").bounding_box()
    label = tab.page.locator(".canvas .label", has_text="Cv").locator("text").bounding_box()
    gaps = [
        max(label[start] - handle[start] - handle[side], handle[start] - label[start] - label[side])
        for start, side in (("x", "width"), ("y", "height"))
    ]
    assert max(gaps) > -4  # a text's box is a little larger than its letters


@pytest.mark.parametrize(
    "path",
    [
        "/?scene=guess",
        "/eigendecomposition?scene=best-line",
        "/eigendecomposition?scene=arrow",
        "/playground?scene=challenges&challenge=hide",
    ],
)
def test_on_a_phone_the_question_the_task_and_the_picture_are_in_view_together(visitor, path):
    page = visitor(path, (390, 750), has_touch=True).page
    fold = page.locator("#foot").bounding_box()["y"]
    for part in (".question", ".task", ".canvas .main", ".canvas .controls"):
        box = page.locator(part).bounding_box()
        assert 0 <= box["y"] <= fold - box["height"], part
