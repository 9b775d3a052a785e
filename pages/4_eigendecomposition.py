"""Step 4. Find the best line by hand, see why it is an eigenvector, then get all of them."""

from ui import controls, page, quiz
from ui.lesson import eigendecomposition, lines

visit = page.begin("eigendecomposition")
study, view = visit.study, visit.view

match visit.scene:
    case "best-line":
        visit.show(lines.best_line(study, view.pair), controls.pair)
        visit.preview(eigendecomposition.goal(study, view.pair))
    case "arrow":
        visit.show(lines.arrow(study, view.pair), controls.pair)
    case "axes":
        card = eigendecomposition.axes(study, view.pair, view.component)
        visit.show(card, controls.pair, for_arithmetic=controls.component)
    case "predict":
        quiz.show(visit)
