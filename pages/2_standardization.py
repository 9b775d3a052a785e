"""Step 2. Centring slides the cloud; scaling stretches it, and decides which columns count."""

from ui import controls, page, quiz
from ui.lesson import standardization

visit = page.begin("standardization")
study, view = visit.study, visit.view

match visit.scene:
    case "stages":
        card = standardization.stages(study, view.pair, visit.ringed_row)
        visit.show(card, controls.scaling, controls.pair, for_arithmetic=controls.row)
    case "shares":
        visit.show(standardization.shares(study), controls.scaling)
    case "predict":
        quiz.show(visit)
