"""A small PCA of the student's own, worked by hand and checked step by step."""

from ui import page, practice

visit = page.begin("practice")

match visit.scene:
    case "solve":
        visit.ask("Can you do a whole PCA by hand?")
        practice.solve(visit)
    case "sheets":
        visit.ask("How do I set this as homework?")
        practice.sheets(visit)
