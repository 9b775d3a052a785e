"""Step 2. Centring slides the cloud; scaling stretches it, and decides which columns count."""

from ...writing.language import N_
from .. import controls, lab_controls
from ..scene import Chapter, Scene
from . import check, logarithms, scaling

CHAPTER = Chapter(
    N_("2 · Standardization"),
    "pages/2_standardization.py",
    [
        Scene(
            "stages",
            N_("Centre and scale"),
            lambda study, view: scaling.stages(study, view.pair, view.row),
            [controls.pair],
            for_arithmetic=[controls.row],
        ),
        Scene(
            "shares",
            N_("Why scale?"),
            lambda study, view: scaling.shares(study),
            [controls.scaling],
        ),
        Scene(
            "shapes",
            N_("Shapes and logarithms"),
            lambda study, view: logarithms.shapes(study),
            [lab_controls.logarithms],
        ),
        check.SCENE,
    ],
)
