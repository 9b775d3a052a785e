"""The tools for a lab, which follow the end of the lesson."""

from ...writing.language import N_
from .. import controls, lab_controls
from ..scene import Scene
from . import adequacy, aside, circle, comparisons, contribution_tables, contributions

SCENES = [
    Scene(
        "worth",
        N_("Is PCA worth doing?"),
        lambda study, view: adequacy.worth(study),
        part="tool",
    ),
    Scene(
        "circle",
        N_("The correlation circle"),
        lambda study, view: circle.circle(study, (view.component, view.against)),
        [controls.two_components],
        part="tool",
    ),
    Scene(
        "contributions",
        N_("Who makes a component?"),
        lambda study, view: contribution_tables.with_tables(study, view),
        [controls.component],
        for_arithmetic=[contributions.row_on_show],
        downloads={
            "pca-rows.csv": N_("Rows: contributions, cos²"),
            "pca-columns.csv": N_("Columns: contributions, cos²"),
        },
        variants="component",
        part="tool",
    ),
    Scene(
        "aside",
        N_("Set rows aside"),
        lambda study, view: aside.set_aside(study),
        [lab_controls.rows_aside],
        on_pick=lab_controls.toggle_row,
        part="tool",
    ),
    Scene(
        "scaling",
        N_("Scaled or not?"),
        lambda study, view: comparisons.scaling(study),
        [controls.scaling],
        part="tool",
    ),
    Scene(
        "tools",
        N_("Other programs"),
        lambda study, view: comparisons.tools(study, view.row),
        [lab_controls.tool, lab_controls.flips],
        part="tool",
    ),
    Scene(
        "take-home",
        N_("Take it home"),
        desk_work=True,
        part="tool",
    ),
]
