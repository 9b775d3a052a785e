"""In steps 1 to 4, a finding waits for the student, and a click stays in its scene."""

from playwright.sync_api import expect


def test_centring_alone_does_not_give_away_what_scaling_does(visitor):
    tab = visitor("/standardization?scene=stages").click("Centre")
    expect(tab.readout).to_contain_text("Means: 0 and 0")
    expect(tab.settle().page.locator(".finding")).to_have_count(0)
    tab.click("Scale").shows("from 21.2° to 45°")


def test_the_eigenvector_is_named_once_the_arrow_has_reached_it(visitor):
    tab = visitor("/eigendecomposition?scene=arrow").click("Follow the arrow")
    expect(tab.readout).to_contain_text("v = (0.766, 0.643)")  # 40°, where the first Cv points
    expect(tab.settle().page.locator(".finding")).to_have_count(0)
    tab.click("To the end").shows("is an eigenvector")
    expect(tab.readout).to_contain_text("v = (0.707, 0.707)")


def test_a_click_on_the_diagonal_leaves_the_pair_of_the_next_scenes_alone(visitor):
    tab = visitor("/covariance?scene=matrix")
    box = tab.page.locator(".figure .nsewdrag").first.bounding_box()
    tab.page.mouse.click(box["x"] + box["width"] * 0.75, box["y"] + box["height"] * 0.75)
    tab.shows("The covariance of energy (kcal) with itself")
    tab.onward()
    tab.shows("The covariance is 0.7366")  # of fat and protein: 1,461 / √(4,150 × 948)


def test_a_clicked_dot_gets_its_share_of_the_variance(visitor):
    tab = visitor("/covariance?scene=variance&sample=blackboard")
    box = tab.page.locator(".figure .scatterlayer .point").last.bounding_box()
    tab.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    tab.shows("Your dot supplies 5.0%")  # a deviation of 1, among squares that add up to 20


def test_a_phone_shows_the_whole_first_table(visitor):
    table = visitor("/", size=(390, 750)).page.locator(".as-picture .table")
    hidden = table.evaluate("t => [t.scrollWidth - t.clientWidth, t.scrollHeight - t.clientHeight]")
    assert hidden == [0, 0]
