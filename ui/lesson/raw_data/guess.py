"""The student lays a line through the raw cloud by eye."""

from ...canvas.guessing import guess_the_direction
from ...model.study import Pair, Study, cached_on_study
from ...writing.language import N_, _
from ...writing.text import sentences
from .. import controls
from ..card import Card
from ..plotting import plots, scatter
from ..plotting.two_columns import raw_columns
from ..scene import Scene


@cached_on_study
def guess(study: Study, pair: Pair) -> Card:
    two, unit = raw_columns(study, pair)
    return Card(
        question=_("In which direction do the dots spread most?"),
        pictures=[guess_the_direction(two.stage, study.result.mean[two.columns], unit)],
        before=[
            _(
                "Each row is a grey dot, placed by its {x} and its {y}. Together the dots form a "
                "**cloud**.",
                x=study.name(pair[0]),
                y=study.name(pair[1]),
            ),
            _(
                "Suppose that you may keep only one number for each row. Lay a line through the "
                "cloud, like a ruler. The nearest point on the line is a dot's **shadow**, shown "
                "in gold. Its place on the ruler is the number that you keep. The spread between "
                "the rows is called their **variation**."
            ),
        ],
        task=_(
            "Drag the line until the gold shadows spread out as much as they can. Press "
            "[[Lock my guess]], and then [[Reveal]]."
        ),
        prompt=_("Which line through the cloud spreads the gold shadows out most?"),
        finding=_(
            "The more the shadows spread, the more of the variation we keep. PCA finds the line "
            "that keeps the most."
        ),
        caveat=scatter.round_cloud(two),
        onward=_("Your eye can do this for two columns. PCA can do it for thousands."),
        caption=sentences(scatter.thin_cloud(study, pair), plots.sample_note(study, two.drawn)),
    )


SCENE = Scene(
    "guess",
    N_("Guess the direction"),
    lambda study, view: guess(study, view.pair),
    [controls.pair],
    guessed=True,
)
