"""Step 6. How many to keep, what they mean, what is lost, and why other programs differ."""

from ui import controls, downloads, page, quiz
from ui.lesson import comparisons, how_many, loss, meaning

visit = page.begin("interpretation")
study, view = visit.study, visit.view

match visit.scene:
    case "how-many":
        card = how_many.how_many(study, view.k, view.threshold)
        visit.show(card, controls.kept, controls.threshold)
    case "meaning":
        visit.show(meaning.recipe(study, view.component), controls.component)
    case "biplot":
        card = meaning.rows_and_columns(study, view.component, view.against)
        visit.show(card, controls.two_components)
    case "lost":
        visit.show(loss.reconstruction(study, view.k, view.row), controls.kept, controls.row)
    case "scaling":
        visit.show(comparisons.scaling(study), controls.scaling)
    case "tools":
        visit.show(comparisons.tools(study, view.row), controls.tool, controls.flips)
    case "predict":
        quiz.show(visit)
    case "take-home":
        visit.ask("What do I hand in?")
        downloads.take_home(visit)
