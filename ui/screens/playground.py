"""The playground's board, and the controls around it."""

import uuid
from functools import partial

import datasets
from pca_core import Array
from pca_core.challenges import CHALLENGES

from ..lesson.card import Card
from ..lesson.controls import Choose, Switch, setting
from ..lesson.outline import Place
from ..lesson.playground import HOW, STANDARDIZED, STARTS, drawing
from ..markup.tags import box
from ..model.board import GROUP_NAMES, Board
from ..model.origins import from_points
from ..model.presets import PRESETS, with_groups
from ..model.settings import DRAWN, TOOLS
from ..shell import buttons
from ..shell.page import Page
from ..visit.visitor import Visitor
from ..writing.challenges import TITLES, task_of
from ..writing.language import _


def explore(page: Page) -> None:
    visitor, settings = page.visitor, page.visitor.settings
    task = _(STANDARDIZED if settings.zscores else STARTS[settings.preset].task)
    titles = {key: _(STARTS[key].title) for key in PRESETS}
    controls = page.controls(
        [
            Choose("preset", _("Start from"), titles, settings.preset, setting("preset")),
            Switch("zscores", _("Standardize"), settings.zscores, setting("zscores")),
        ]
    )
    board = _board(page, f"preset {settings.preset}", PRESETS[settings.preset]())
    use = partial(_into_lesson, visitor)
    use_them = buttons.named("use-points", _("Use these points in the lesson"), use)
    question = _("What happens to the PCA when the points move?")
    _show(page, board, question, task, None, controls, use_them)


def challenges(page: Page) -> None:
    chosen = page.visitor.settings.challenge
    titles = {key: _(TITLES[key]) for key in CHALLENGES}
    controls = [Choose("challenge", _("Challenge"), titles, chosen, setting("challenge"))]
    start = with_groups(CHALLENGES[chosen].points, CHALLENGES[chosen].groups)
    board, question = (
        _board(page, f"challenge {chosen}", start),
        _("Can you make PCA do what you want?"),
    )
    _show(page, board, question, task_of(chosen), chosen, page.controls(controls))


def _board(page: Page, name: str, start: Array) -> Board:
    """The visitor keeps their points for as long as they stay with one preset or challenge."""
    boards = page.visitor.boards
    if page.scene not in boards or not boards[page.scene].identity.startswith(f"{name}:"):
        boards[page.scene] = Board(f"{name}:{uuid.uuid4().hex[:8]}", start)
    return boards[page.scene]


def _show(
    page: Page,
    board: Board,
    question: str,
    task: str,
    challenge: str | None,
    controls: str,
    more: str = "",
) -> None:
    settings = page.visitor.settings
    scale = settings.zscores and not challenge
    picture = drawing(board, scale, TOOLS[settings.tool].convention, challenge)
    again = partial(page.visitor.boards.pop, page.scene, None)
    page.listen("moved", board.move)
    page.show(
        # Nothing is held back here. A slide shows no task, so there it stands as the finding.
        Card(question, [picture], task if page.presenting else "", task=task, caption=_(HOW)),
        controls + buttons.named("again", _("Start again"), again),
        box("ways", more),
    )


def _into_lesson(visitor: Visitor) -> None:
    x, y, groups = visitor.boards["explore"].points.T
    names = [GROUP_NAMES[int(group)] for group in groups] if groups.any() else []
    origin = from_points(x, y, names, visitor.settings.zscores)
    try:
        datasets.select(origin.source)
    except datasets.DataError:
        visitor.notices = [
            _("The lesson needs points that differ in both x and y. Spread them out.")
        ]
        return
    visitor.adopt(DRAWN, origin)
    visitor.go(Place("raw_data", "cloud"))
