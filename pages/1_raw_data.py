"""Step 1. Rows are dots, columns are directions, and there are too many pairs to look at."""

from ui import controls, display, page, quiz
from ui.lesson import raw_data

visit = page.begin("raw_data")
study, view = visit.study, visit.view

match visit.scene:
    case "cloud":
        card = raw_data.cloud(study, view.pair, visit.ringed_row)
        visit.show(card, controls.pair, for_arithmetic=controls.row)
        if not visit.presenting:
            display.prose([raw_data.table(study, view.row)])
            if len(study.data.table) > raw_data.TABLE_ROWS:
                controls.row(visit, "Go to row")
    case "spreads":
        visit.show(raw_data.spreads(study, view.pair), controls.pair)
    case "pairs":
        visit.show(raw_data.pairs(study))
    case "predict":
        quiz.show(visit)
