"""A small PCA of the student's own, worked by hand and checked step by step."""

from ui.screens import practice
from ui.shell.page import begin
from ui.writing.language import _

page = begin()

match page.scene:
    case "solve":
        page.ask(_("Can you do a whole PCA by hand?"))
        practice.solve(page)
    case "sheets":
        page.ask(_("How do I set this as homework?"))
        practice.sheets(page)
