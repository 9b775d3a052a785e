"""The cards of the lab's scenes, as data and as text."""

from tests.support import text_of
from ui.figures.base import Figure
from ui.lesson import lab
from ui.lesson.interpretation import biplot
from ui.lesson.standardization import logarithms
from ui.model.settings import Settings
from ui.model.view import view_of
from ui.writing import blocks

SCENES = {s.name: s for s in [logarithms.SCENE, biplot.SCENE, *lab.SCENES] if s.card}


def card(scene, study, here=None, **settings):
    return SCENES[scene].card(study, view_of(Settings("any", **settings), study, here))


def html(made):
    tables = [picture for picture in made.pictures if isinstance(picture, blocks.Table)]
    words = [*made.before, made.task, made.finding, made.caveat, *made.after, made.caption]
    return blocks.render([made.question, *tables, *words, *made.arithmetic, *made.more])


def said(scene, study, **settings):
    return text_of(html(card(scene, study, **settings)))


def figures(made):
    return [picture for picture in made.pictures if isinstance(picture, Figure)]


def tips(made):
    return {label.text: label.point for label in made.pictures[0].labels if label.needed}
