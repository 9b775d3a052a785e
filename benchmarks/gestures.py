"""Working Streamlit's controls with the mouse."""

from playwright.sync_api import Page

from .browser import widget


def choose_another(page: Page, key: str, turn: int) -> None:
    """Pick from a select box. Each `turn` picks a different option, while options last."""
    widget(page, key).get_by_role("combobox").click()
    others = page.get_by_role("option", selected=False)
    others.first.wait_for()
    others.nth(turn % others.count()).click()


def flip(page: Page, key: str) -> None:
    widget(page, key).locator("label").first.click()


def slide(page: Page, key: str) -> None:
    """Move a slider to 1 if it is at 3, and else to 3. A click, since keys are debounced."""
    track = widget(page, key).locator("[role=group] > div").first
    thumb = track.locator("input")
    goal = 1 if thumb.input_value() == "3" else 3
    share = (goal - 1) / (int(thumb.get_attribute("max") or 0) - 1)
    width = track.evaluate("(element) => element.offsetWidth")
    track.click(position={"x": 1 + share * (width - 2), "y": 10})
