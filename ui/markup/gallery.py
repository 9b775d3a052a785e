"""The pictures that some HTML has places for."""

from ..canvas.marks import Canvas
from ..figures.base import Figure
from .tags import tag


class Gallery:
    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}

    @property
    def texts(self) -> list[str]:
        """Each picture's JSON, in the order of their numbers."""
        return list(self._numbers)

    def place(
        self, picture: Figure | Canvas, alternative: str, act: int = 0, revealed: bool = False
    ) -> str:
        """The empty element that `pictures.js` will draw this picture in.

        A drawing has been played as far as `act`, and shows its answer if that is `revealed`.
        """
        return tag(
            "div",
            kind="figure" if isinstance(picture, Figure) else "drawing",
            data_picture=self._numbers.setdefault(picture.json, len(self._numbers)),
            data_alternative=alternative,
            data_played=act,
            data_revealed=revealed,
        )
