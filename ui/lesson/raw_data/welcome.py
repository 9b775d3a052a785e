"""The first screen: what PCA is for, shown before it is explained."""

from ...model.study import Study, cached_on_study
from ...writing.text import counted, name
from ..card import UPLOAD_A_FILE, Card, Opening, Way
from ..plotting.score_map import score_map
from ..projection.dropping import kept_and_lost
from .table_cards import table

ROAD = (
    "In six steps you will see how such a map is made, and how to read it. That takes 40 to 60 "
    "minutes, and you only need to know what a mean and a scatter plot are."
)


@cached_on_study
def why(study: Study) -> Card:
    """Its two pictures are a before and an after: the table, and then the map."""
    noun, many = study.origin.noun, study.columns > 2
    figure, caption = score_map(study)
    problem = "and a scatter plot has room for only two columns" if many else "even a narrow one"
    return Card(
        question=f"How can we see {study.columns:,} columns in one picture?"
        if many
        else "How can we sum up a table in one picture?",
        pictures=[figure],
        opening=Opening(table(study, 0), "Turn the table into a map", "Show the table again"),
        ways=[
            Way("Learn PCA", "raw_data/data"),
            Way("Use my file", UPLOAD_A_FILE),
            Way("Teach a class", "teach/lectures"),
        ],
        before=[
            f"Here are {counted(study.rows, noun)}, with {study.columns:,} numbers for each. "
            f"Which of them are alike? That is hard to tell from a table, {problem}."
        ],
        finding=(
            "**Principal component analysis**, or PCA, turns the columns into a map, on which "
            f"{noun}s with similar numbers lie close together. This map keeps "
            f"{kept_and_lost(study, 2)[0]} of the variation between them."
        ),
        after=["Each axis of the map is a mix of the columns. " + _colours(study)],
        onward=ROAD,
        caption=caption,
    )


def _colours(study: Study) -> str:
    colour = study.choices.colour
    if colour is None or colour in study.positions:
        return ""
    return (
        f"PCA never saw the column {name(colour)}. The colours were added afterwards, so wherever "
        "they gather, the numbers alone have brought them together."
    )
