"""Step 5. Keep k axes, drop the points onto them, and read off the scores."""

from ui.lesson.interpretation import how_many
from ui.screens import downloads, predictions
from ui.shell import controls
from ui.shell.page import begin

page = begin()

match page.scene:
    case "drop":
        page.show(controls.pair, controls.kept, for_arithmetic=controls.row)
    case "turn":
        page.show(controls.pair)
    case "scores":
        page.show(for_arithmetic=controls.row)
        downloads.scores(page)
    case "3d":
        page.show(controls.triple)
    case "svd":
        page.show(controls.kept)
    case "predict":
        predictions.show(page)
        how_many.shuffle_ahead(page.study)
