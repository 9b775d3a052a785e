"""Step 5. Keep k axes, drop the points onto them, and read off the scores."""

from ui import controls, downloads, page, quiz
from ui.lesson import lines, projection

visit = page.begin("projection")
study, view = visit.study, visit.view

match visit.scene:
    case "drop":
        card = projection.drop(study, view.pair, view.k, visit.ringed_row)
        visit.show(card, controls.pair, controls.kept, for_arithmetic=controls.row)
    case "turn":
        visit.show(lines.turn(study, view.pair), controls.pair)
    case "scores":
        card = projection.scores(study, view.k, visit.ringed_row)
        visit.show(card, controls.kept, downloads.scores, for_arithmetic=controls.row)
    case "3d":
        visit.show(projection.in_space(study, view.triple), controls.triple)
    case "predict":
        quiz.show(visit)
