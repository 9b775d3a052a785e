"""Step 3. From one column's variance, to two columns' covariance, to the matrix of all pairs."""

from functools import partial

from ui import controls, page, quiz
from ui.lesson import covariance

visit = page.begin("covariance")
study, view = visit.study, visit.view

match visit.scene:
    case "variance":
        card = covariance.variance(study, view.pair, visit.ringed_row)
        visit.show(card, controls.pair, for_arithmetic=controls.row)
    case "rectangles":
        card = covariance.rectangles(study, view.pair, visit.ringed_row)
        visit.show(card, controls.pair, for_arithmetic=controls.row)
    case "signs":
        visit.show(covariance.signs(study, view.pair), controls.pair)
    case "matrix":
        card = covariance.matrix(study, view.cell, visit.ringed_row)
        pick = partial(controls.pick_cell, visit)
        visit.show(card, controls.cell, for_arithmetic=controls.row, on_pick=pick)
    case "predict":
        quiz.show(visit)
