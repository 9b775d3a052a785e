"""The tools for a lab, which follow the end of the lesson.

Whoever opens one wants its result, so none sets a task that would hold the finding back.
"""

from ...writing.language import N_
from ..scene import Scene
from . import adequacy, aside, circle, contributions, programs, scaled_or_not, unusual, varimax

SCENES = [
    adequacy.SCENE,
    circle.SCENE,
    contributions.SCENE,
    varimax.SCENE,
    unusual.SCENE,
    aside.SCENE,
    scaled_or_not.SCENE,
    programs.SCENE,
    Scene(
        "take-home",
        N_("Take it home"),
        desk_work=True,
        part="tool",
        needs_rows=False,
    ),
]
