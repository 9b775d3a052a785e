"""The first screen: what PCA is for, shown before it is explained."""

from ...model.study import Study, cached_on_study
from ...writing.language import N_, _
from ...writing.text import name, quoted, sentences
from ..card import UPLOAD_A_FILE, Card, Opening, Way
from ..plotting.components import kept_and_lost
from ..plotting.score_map import score_map
from ..scene import Scene
from .table import table


@cached_on_study
def why(study: Study) -> Card:
    """Its two pictures are a before and an after: the table, and then the map."""
    figure, caption = score_map(study)
    if study.columns > 2:
        question = _("How can we see {count} columns in one picture?", count=study.columns)
        trouble = _("That is hard to tell from a table, and a scatter plot shows only two columns.")
    else:
        question = _("How can we sum up a table in one picture?")
        trouble = _("That is hard to tell from a table, even from a narrow one.")
    rows = _(
        "We have {rows} rows, with {columns} numbers in each. Which rows are alike?",
        rows=study.rows,
        columns=study.columns,
    )
    return Card(
        question=question,
        pictures=[figure],
        opening=Opening(table(study, 0), _("Turn the table into a map"), _("Show the table again")),
        ways=[
            Way(_("Learn PCA"), "raw_data/data"),
            Way(_("Use my file"), UPLOAD_A_FILE),
            Way(_("Teach a class"), "teach/lectures"),
        ],
        before=[sentences(rows, trouble)],
        finding=_(
            "**Principal component analysis**, or PCA, turns the table into a map, on which rows "
            "with similar numbers lie close together. This map keeps {share} of the variation "
            "between the rows.",
            share=kept_and_lost(study, 2)[0],
        ),
        after=[sentences(_("Each axis of the map is a mix of the columns."), _colours(study))],
        onward=_(
            "In six steps you will see how this map is made, and how to read it. You only need "
            "to know what a mean and a scatter plot are."
        ),
        caption=caption,
    )


def _colours(study: Study) -> str:
    colour = study.choices.colour
    if colour is None or colour in study.positions:
        return ""
    return _(
        "The colours show the column {column}, which PCA did not use.",
        column=quoted(name(study.colour_title)),
    )


SCENE = Scene("why", N_("Why PCA?"), lambda study, view: why(study))
