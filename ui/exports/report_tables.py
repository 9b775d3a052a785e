"""The tables that only the report has, because on screen a pointer or a control gives them."""

from pca_core import interpretation

from ..model.settings import TOOLS
from ..model.study import Pair, Study
from ..writing.blocks import Table
from ..writing.language import _, ngettext
from ..writing.numerals import count, degrees, number, percent
from ..writing.text import listing, name, pc, sentences

MOST_NAMED, MATRIX_COLUMNS, WORST_ROWS = 25, 10, 3


def choices(study: Study, k: int) -> Table:
    chosen, data = study.choices, study.data
    tool = next(tool for tool in TOOLS.values() if tool.convention == chosen.convention)
    features = [name(feature) for feature in data.features[:MOST_NAMED]]
    logged = [study.name(study.positions[feature]) for feature in list(data.logged)[:MOST_NAMED]]
    aside = [name(row) for row in study.names_in_table(data.aside_rows[:MOST_NAMED])]
    gaps = _("filled with the column's mean") if chosen.fill else _("rows with a gap left out")
    rows = [
        [_("Data"), f"{name(study.origin.title)} · {study.summary}"],
        [_("Features"), _some(features, study.columns)],
        [_("Gaps"), gaps],
        [_("Logarithms"), _some(logged, len(data.logged))],
        [_("Rows set aside"), _some(aside, len(data.aside))],
        [_("Columns"), _("standardized") if study.result.scale else _("centred only")],
        [_("Divisors as in"), _(tool.title)],
        [_("Signs flipped"), _some([*map(pc, sorted(chosen.flip))], len(chosen.flip))],
        [_("Components kept"), count(k)],
    ]
    caption = _("These choices stand behind every number below.")
    return Table(caption, [_("choice"), _("value")], rows)


def matrix(study: Study, pair: Pair) -> Table:
    """The covariance matrix in numbers, as far as a page can hold it, with a pair in bold."""
    others = [column for column in study.prominent(MATRIX_COLUMNS) if column not in pair]
    if len(others) > MATRIX_COLUMNS - 2:
        others = [column for column in study.prominent(MATRIX_COLUMNS - 2) if column not in pair]
    columns = sorted([*pair, *others])
    part, spreads = interpretation.covariance_of(study.result, columns), study.result.spreads

    def cell(down: int, across: int) -> str:
        both = [columns[down], columns[across]]
        text = number(part[down, across], 3, beside=spreads[both].prod())
        return f"**{text}**" if set(both) == set(pair) else text

    places = range(len(columns))
    rows = [
        [f"({down + 1}) {study.name(columns[down])}", *(cell(down, across) for across in places)]
        for down in places
    ]
    if study.result.scale:
        caption = _("The covariance matrix of the standardized features.")
    else:
        caption = _("The covariance matrix of the centred features.")
    if len(columns) < study.columns:
        which = _(
            "Of all {features}, it shows the pair in bold and the features that weigh most in the "
            "first two components.",
            features=study.columns,
        )
        caption = sentences(caption, which)
    return Table(caption, ["", *(f"({at + 1})" for at in places)], rows)


def strongest_link(study: Study, pair: Pair) -> str:
    block = interpretation.as_correlation(interpretation.covariance_of(study.result, pair))
    return _(
        "No two features are more strongly correlated than {first} and {second}. Their "
        "correlation is **{r}**.",
        first=study.name(pair[0]),
        second=study.name(pair[1]),
        r=number(block[0, 1], 3, beside=1),
    )


def worst_rows(study: Study, k: int) -> Table | str:
    worst = interpretation.worst_rows(study.result, k, WORST_ROWS)
    if not worst.distances.any():
        return ngettext(
            "With {count} component nothing is lost, so no row is fitted worst.",
            "With {count} components nothing is lost, so no row is fitted worst.",
            k,
        )
    rows = []
    for row, distance, share in zip(worst.rows.tolist(), *worst[1:], strict=True):
        turn = interpretation.turn_without_row(study.data.matrix, study.result, row)
        turned = _("no definite direction") if turn is None else degrees(turn)
        size = number(distance, beside=worst.distances[0])
        rows.append([study.row_name(row), size, percent(share), turned])
    caption = ngettext(
        "The rows that lie furthest from their reconstruction from {count} component.",
        "The rows that lie furthest from their reconstruction from {count} components.",
        k,
    )
    far = _("standardized distance") if study.result.scale else _("distance")
    header = [_("row"), far, _("share of all that is lost"), _("PC1's turn without it")]
    return Table(caption, header, rows)


def _some(first: list[str], total: int) -> str:
    rest = total - len(first)
    more = [ngettext("{count} more", "{count} more", rest)] if rest else []
    return listing(first + more) or _("none")
