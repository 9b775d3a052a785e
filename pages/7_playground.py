"""Drag the points, and watch every step follow."""

from ui import page, playground

visit = page.begin("playground")

match visit.scene:
    case "explore":
        visit.ask("What happens to the PCA when the points move?")
        playground.explore(visit)
    case "challenges":
        visit.ask("Can you make PCA do what you want?")
        playground.challenges(visit)
