"""Drag the points, and watch every step follow."""

from ui.screens import playground
from ui.shell.page import begin

page = begin()

match page.scene:
    case "explore":
        playground.explore(page)
    case "challenges":
        playground.challenges(page)
