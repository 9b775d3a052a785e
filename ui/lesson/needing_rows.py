"""What stands in the place of a scene that needs rows, when the data is a given matrix."""

from collections.abc import Sequence

from ..writing.language import _
from .card import Card, Way


def card(scene: str, ways: Sequence[Way]) -> Card:
    return Card(
        question=_("“{scene}” needs the rows of the data", scene=scene),
        pictures=[],
        finding=_(
            "This data is a given matrix. It tells how the columns vary together, but the rows "
            "cannot be worked out from it."
        ),
        after=[
            _("To see this page, upload the table that the matrix came from, or choose a sample.")
        ],
        ways=ways,
    )
