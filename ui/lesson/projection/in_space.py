"""A side trip: the map as a flat sheet in space."""

from ...canvas.space import space
from ...model.drawn_rows import MOST_SHAPES
from ...model.study import Study, cached_on_study
from ...writing.language import N_, _
from ...writing.numerals import number
from ...writing.text import sentences, shorten
from ..card import Card
from ..plotting import plots
from ..plotting.components import kept_and_lost
from ..scene import Scene

THIN = 8
"""A sheet that is this many times longer than it is wide no longer looks like one."""


@cached_on_study
def in_space(study: Study) -> Card:
    """Drawn on PC1 to PC3. In three of many columns, the view from above would not be the map."""
    result, columns = study.result, study.prominent(3)
    drawn = study.drawn_rows(result.scores[:, :3])
    names = [shorten(study.names[column], 24) for column in columns]
    picture = space(result.scores[drawn.rows, :3], result.eigenvectors[columns, :3], drawn, names)
    question, (kept, lost) = _("Where does the map come from?"), kept_and_lost(study, 2)
    if study.columns == 3:
        cloud = _("With three columns, the cloud floats in space.")
        axes = _("The thin grey lines are the axes of the three columns.")
    else:
        cloud = _(
            "Nobody can see {count} dimensions, so this picture shows the cloud in the three "
            "directions in which it spreads most.",
            count=study.columns,
        )
        axes = _("The thin grey lines show in which direction three of the columns grow.")
    if study.components == 1:
        return Card(
            question,
            [picture],
            _("Two rows always lie on one line. That line is PC1, and it keeps all the variance."),
            before=[cloud],
            task=_("Drag the picture to turn it."),
            prompt=_("We look at the line from several sides."),
            caption=axes,
        )
    return Card(
        question=question,
        pictures=[picture],
        before=[
            cloud,
            sentences(
                _("PC1 and PC2 make a flat sheet through the cloud, drawn in grey."), _thin(study)
            ),
        ],
        task=_("Drag the picture until you see the sheet from its edge, and then from above."),
        prompt=_("We look at the sheet first from its edge, and then from above."),
        finding=_(
            "The map is what you get when every dot drops onto the sheet. It keeps {kept} of the "
            "variance and loses {lost}. No other sheet keeps more.",
            kept=kept,
            lost=lost,
        ),
        caveat=plots.tie_note(result, [1]),
        after=[_("It is like photographing an object from the side that shows the most of it.")],
        caption=sentences(
            axes,
            _("Violet lines join the dots to the sheet.")
            if len(drawn.rows) <= MOST_SHAPES
            else _("Violet lines join {count} of the dots to the sheet.", count=MOST_SHAPES),
            plots.sample_note(study, drawn),
        ),
    )


def _thin(study: Study) -> str:
    length, width = study.result.eigenvalues[:2] ** 0.5
    if length <= THIN * width:
        return ""
    if not width:
        return _("The dots hardly spread along PC2, so the sheet looks like a line.")
    return _(
        "The dots spread {times} times as far along PC1 as along PC2, so the sheet is only a thin "
        "strip.",
        times=number(length / width, 2),
    )


SCENE = Scene(
    "3d",
    N_("In 3D"),
    lambda study, view: in_space(study),
    part="trip",
    invitation=N_("What does the map look like in 3D?"),
    fewest_columns=3,
)
