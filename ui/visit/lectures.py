"""Lectures: scenes in order, each with its settings. A stop is written like the end of a link."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import parse_qsl

from ..lesson import outline
from ..model.settings import UPLOAD
from ..writing.language import N_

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

    @property
    def needs_file(self) -> bool:
        return self.query.get("sample") == UPLOAD and self.place.page in outline.STEPS


class Lecture(NamedTuple):
    title: str
    stops: Sequence[Stop]


def _stop(minute: int, link: str, title: str, advice: str) -> Stop:
    return Stop(link, title, advice, minute)


# fmt: off
LECTURES = {
    "full": Lecture(N_("A 50-minute lecture"), [
        _stop(0, "?sample=foods&scene=why", N_("Why PCA?"),
              N_("Ask which foods are alike. Then show the map, and promise to build it.")),
        _stop(3, "?sample=foods&scene=guess", N_("Guess the line"),
              N_("Start with two columns. Ask which way the cloud stretches, and then reveal "
                 "the line.")),
        _stop(6, "?sample=foods&scene=cloud", N_("The principal axes"),
              N_("Name PC1 and PC2. The next three steps show how to compute them.")),
        _stop(8, "standardization?sample=foods&scene=stages", N_("Centre and scale"),
              N_("The first press slides the cloud. The second stretches it, and the line "
                 "turns.")),
        _stop(11, "standardization?sample=foods&scene=shares", N_("Why scale?"),
              N_("Ask which column would decide everything if we did not scale.")),
        _stop(13, "standardization?sample=foods&scene=predict", N_("Vote: a change of unit"),
              N_("Take a vote, and then reveal the answer.")),
        _stop(15, "covariance?sample=foods&scene=variance&detail=arithmetic", N_("Variance"),
              N_("Work it out together, a line at a time. Ask why z-scores must give 1.")),
        _stop(17, "covariance?sample=foods&scene=rectangles", N_("Covariance"),
              N_("Ask whether the positive or the negative rectangles have more area.")),
        _stop(20, "covariance?sample=foods&scene=matrix", N_("The matrix"),
              N_("Have the class write down the matrix of our two columns. They need it next.")),
        _stop(22, "eigendecomposition?sample=foods&scene=best-line", N_("Find the best line"),
              N_("Turn the line until the class says stop. Ask why it stops at 45°.")),
        _stop(25, "eigendecomposition?sample=foods&scene=multiply", N_("Matrix times arrow"),
              N_("Work out C times (1, 0) on the board, with the matrix that they wrote down.")),
        _stop(28, "eigendecomposition?sample=foods&scene=arrow", N_("Follow the arrow"),
              N_("Follow it until nothing points sideways, and only then say “eigenvector”.")),
        _stop(32, "projection?sample=foods&scene=turn", N_("Turn, drop, return"),
              N_("Each press plays one of the three moves. Ask which move loses something.")),
        _stop(35, "projection?sample=foods&scene=scores", N_("All the columns"),
              N_("Point out the corner that they know. Then show the map that you promised, and "
                 "say that PC1 now comes from all the columns.")),
        _stop(38, "projection?sample=foods&scene=predict", N_("Vote: the scores' covariance"),
              N_("Take a vote, and then reveal the answer.")),
        _stop(40, "interpretation?sample=foods&scene=how-many", N_("How many?"),
              N_("Ask where they would stop, before you show what the rules say.")),
        _stop(42, "interpretation?sample=foods&scene=meaning", N_("Meaning"),
              N_("Collect names for PC1 from the class.")),
        _stop(44, "interpretation?sample=foods&scene=biplot", N_("The biplot"),
              N_("Pick an arrow, and ask which food is highest in that column.")),
        _stop(46, "interpretation?sample=foods&scene=uses", N_("Uses and limits"),
              N_("Ask whether PC1 tells the groups apart. If there is time, choose another "
                 "example.")),
        _stop(48, "interpretation?sample=foods&scene=predict", N_("Vote: the last question"),
              N_("Take a vote. Then ask them to explain PCA to a neighbour.")),
    ]),
    "short": Lecture(N_("The idea in 15 minutes"), [
        _stop(0, "?sample=foods&scene=why", N_("Why PCA?"),
              N_("Ask which foods are alike. Then show the map, and promise to build it.")),
        _stop(2, "?sample=foods&scene=guess", N_("Guess the line"),
              N_("Start with two columns. Ask which way the cloud stretches, and then reveal "
                 "the line.")),
        _stop(4, "standardization?sample=foods&scene=stages", N_("Centre and scale"),
              N_("The first press slides the cloud. The second stretches it, and the line "
                 "turns.")),
        _stop(6, "eigendecomposition?sample=foods&scene=best-line", N_("Find the best line"),
              N_("Say that variance means spread, and turn the line until the class says stop. "
                 "The variance on that line is called its eigenvalue.")),
        _stop(8, "projection?sample=foods&scene=turn", N_("Turn, drop, return"),
              N_("Each press plays one of the three moves. Ask which move loses something.")),
        _stop(10, "projection?sample=foods&scene=scores", N_("All the columns"),
              N_("Say only that tables 3 and 4 find the best line without trying every one. "
                 "Then show the map that you promised.")),
        _stop(12, "interpretation?sample=foods&scene=meaning", N_("Meaning"),
              N_("Collect names for PC1 from the class.")),
        _stop(14, "interpretation?sample=foods&scene=uses", N_("Uses and limits"),
              N_("End with a warning: the direction of most variance need not be the one that "
                 "matters.")),
    ]),
}
"""Both follow the main path on one table. Translate their words with `_` when they are shown."""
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
        known = all(stop.place in outline.SCENES for stop in found)
    except (zlib.error, KeyError) as error:
        raise ValueError(lecture) from error
    if not unpacker.eof or not known or len(found) > MOST_STOPS:
        raise ValueError(lecture)
    return found
