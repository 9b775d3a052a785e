"""Lectures: scenes in order, each with its settings. A stop is written like the end of a link."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import parse_qsl

from ..lesson import outline

MOST_STOPS = 60
LONGEST_TEXT = 20_000
"""Characters in all the stops of a teacher's own lecture."""
LONGEST_LINK = 3_000


class Stop(NamedTuple):
    link: str
    """Such as "covariance?sample=blackboard&scene=matrix"."""
    title: str = ""
    advice: str = ""
    minute: int = 0

    @property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(self.link.partition("?")[2], keep_blank_values=True))

    @property
    def place(self) -> outline.Place:
        page = self.link.partition("?")[0] or outline.START.page
        return outline.Place(page, self.query.get("scene", outline.UNNAMED[page]))


class Lecture(NamedTuple):
    title: str
    stops: Sequence[Stop]


def _stop(minute: int, link: str, title: str, advice: str) -> Stop:
    return Stop(link, title, advice, minute)


# fmt: off
LECTURES = {
    "full": Lecture("A 50-minute lecture", [
        _stop(0, "?sample=penguins&scene=pairs", "Too many pairs",
              "Four measurements need six pictures. Promise the class a single one."),
        _stop(2, "?sample=blackboard&scene=guess", "Guess the direction",
              "The class can copy these five points. Ask which way they stretch, then reveal."),
        _stop(4, "?sample=blackboard&scene=spreads&detail=arithmetic", "Means and spreads",
              "Let them work out the mean before you write the next line."),
        _stop(6, "standardization?sample=penguins", "Centre and scale",
              "The first press slides the cloud, and the second stretches it."),
        _stop(8, "standardization?sample=penguins&scene=shares", "Why scale?",
              "Without scaling, PC1 is just body mass in grams."),
        _stop(10, "standardization?sample=penguins&scene=predict", "Predict: a change of unit",
              "Take a vote, then reveal the answer."),
        _stop(12, "covariance?sample=blackboard&detail=arithmetic", "Variance",
              "Square the sticks together, a line at a time."),
        _stop(14, "covariance?sample=blackboard&scene=rectangles", "Covariance",
              "Only two rectangles have any area, 6 and 2."),
        _stop(16, "covariance?sample=ten-points&scene=signs", "Three cases",
              "The values stay the same, and only their pairing changes."),
        _stop(18, "covariance?sample=penguins&scene=matrix", "The matrix",
              "Click a cell, then its mirror image, then one on the diagonal."),
        _stop(20, "eigendecomposition?sample=blackboard", "Find the best line",
              "Turn the line until the class says stop. Reveal PC1, and compare with regression."),
        _stop(24, "eigendecomposition?sample=blackboard&scene=multiply&detail=arithmetic",
              "Matrix times arrow", "Work out C(1, 0) = (5, 2) with the class."),
        _stop(27, "eigendecomposition?sample=blackboard&scene=arrow", "Follow the arrow",
              "Follow it until nothing points sideways, and only then say “eigenvector”."),
        _stop(32, "eigendecomposition?sample=blackboard&scene=axes", "All the axes",
              "Point out that 6 + 1 = 5 + 2. The variance is only shared out in a new way."),
        _stop(34, "projection?sample=blackboard&scene=turn", "Turn, drop, return",
              "Each press plays one of the three moves."),
        _stop(37, "projection?sample=blackboard&scene=predict", "Predict: the scores' covariance",
              "Take a vote, then reveal the answer."),
        _stop(39, "projection?sample=exams&scene=3d", "In 3D",
              "One press shows the sheet from its edge, and the next shows the map from above."),
        _stop(41, "projection?sample=penguins&scene=scores", "Scores",
              "This is the single picture that you promised."),
        _stop(43, "interpretation?sample=penguins&scene=meaning", "Meaning",
              "Ask the class to give PC1 a name."),
        _stop(45, "interpretation?sample=digits&scene=lost", "What is lost",
              "The digit gets sharper as more components are kept."),
        _stop(48, "playground?sample=ten-points&preset=groups", "Where PCA fails",
              "The direction of most variance need not be the one that matters."),
    ]),
    "short": Lecture("The idea in 15 minutes", [
        _stop(0, "?sample=foods&scene=why", "Why PCA?",
              "Ask which foods are alike, then show the map."),
        _stop(2, "standardization?sample=foods&scene=shares", "Why scale?",
              "Milligrams and kilocalories would drown out everything that is given in grams."),
        _stop(4, "eigendecomposition?sample=foods", "Find the best line",
              "Turn the line until the class says stop, then reveal PC1."),
        _stop(7, "projection?sample=foods&scene=turn", "Turn, drop, return",
              "Each press plays one of the three moves."),
        _stop(9, "projection?sample=foods&scene=scores", "Scores",
              "The same idea, used on all six columns, gives the map from the start."),
        _stop(11, "interpretation?sample=foods&scene=biplot", "The biplot",
              "Ask the class to name the two directions."),
        _stop(13, "interpretation?sample=foods", "How many?",
              "Show how little the other components hold."),
    ]),
}
# fmt: on


def packed(links: Sequence[str]) -> str:
    """A teacher's own stops as one word, for the address."""
    text = "\n".join(links)
    word = urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")
    if len(links) > MOST_STOPS or len(text) > LONGEST_TEXT or len(word) > LONGEST_LINK:
        raise ValueError("This lecture is too long to fit in a link.")
    return word


@lru_cache(maxsize=32)
def stops(lecture: str) -> Sequence[Stop]:
    """The stops of a lecture that is named or packed. Raises ValueError for anything else."""
    if lecture in LECTURES:
        return LECTURES[lecture].stops
    try:
        unpacker = zlib.decompressobj()
        text = unpacker.decompress(urlsafe_b64decode(lecture + "=="), LONGEST_TEXT).decode()
        found = [Stop(link) for link in text.split("\n")]
        known = all(stop.place.scene in outline.CHAPTERS[stop.place.page].scenes for stop in found)
    except (zlib.error, KeyError) as error:
        raise ValueError(lecture) from error
    if not unpacker.eof or not known or len(found) > MOST_STOPS:
        raise ValueError(lecture)
    return found
