"""The tables and sentences of the report's checks, which follow the results."""

from pca_core import Array, choosing, interpretation, sampling

from ..lesson.lab.adequacy import as_numbers
from ..lesson.raw_data.spreads import mean_and_std
from ..model import analysing
from ..model.study import Pair, Study
from ..model.view import View
from ..writing.blocks import Table
from ..writing.language import _, ngettext
from ..writing.numerals import count, degrees, factor, number, percent, whole_percent
from ..writing.text import listing, pc, sentences

MOST_LISTED, MATRIX_COLUMNS = 30, 10
WORST_ROWS = ROWS_AT_EACH_END = COMPONENTS_WITH_ENDS = 3


def features(study: Study) -> Table:
    listed = range(min(study.columns, MOST_LISTED))
    caption = (
        _("The features, as they went into the analysis.")
        if len(listed) == study.columns
        else _("The first {shown} features, as they went into the analysis.", shown=len(listed))
    )
    rows = [[study.name(column), *mean_and_std(study, column)] for column in listed]
    return Table(caption, [_("Feature"), _("Mean"), _("Standard deviation")], rows)


def matrix(study: Study, pair: Pair) -> Table:
    """The covariance matrix in numbers, as far as a page can hold it, with a pair in bold."""
    others = [column for column in study.prominent(MATRIX_COLUMNS) if column not in pair]
    if len(others) > MATRIX_COLUMNS - 2:
        others = [column for column in study.prominent(MATRIX_COLUMNS - 2) if column not in pair]
    columns = sorted([*pair, *others])
    part, spreads = interpretation.covariance_of(study.axes, columns), study.axes.spreads

    def cell(down: int, across: int) -> str:
        both = [columns[down], columns[across]]
        text = number(part[down, across], 3, beside=spreads[both].prod())
        return f"**{text}**" if set(both) == set(pair) else text

    places = range(len(columns))
    rows = [
        [f"({down + 1}) {study.name(columns[down])}", *(cell(down, across) for across in places)]
        for down in places
    ]
    if not study.has_rows:
        caption = _("The matrix that was analysed.")
    elif study.result.scale:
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
    block = interpretation.as_correlation(interpretation.covariance_of(study.axes, pair))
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
    far = _("Standardized distance") if study.result.scale else _("Distance")
    header = [_("Row"), far, _("Share of all that is lost"), _("PC1's turn without it")]
    return Table(caption, header, rows)


def one_product(study: Study, pair: Pair, row: int) -> str:
    a, b = study.result.standardized[row, list(pair)]
    spreads = study.result.spreads[list(pair)]
    terms = (factor(number(one, 4, spread)) for one, spread in zip((a, b), spreads, strict=True))
    places = {
        "row": study.row_name(row),
        "first": study.name(pair[0]),
        "second": study.name(pair[1]),
        "sum": f"{' × '.join(terms)} = {number(a * b, 4, spreads.prod())}",
    }
    if study.result.scale:
        return _("For {row}, the z-scores of {first} and {second} give {sum}.", **places)
    return _("For {row}, the centred values of {first} and {second} give {sum}.", **places)


def adequacy(study: Study) -> str:
    try:
        test = choosing.bartlett(study.axes, study.n) if study.n else None
        return as_numbers(choosing.kmo(study.axes), test)
    except ValueError:  # the correlation matrix has no inverse
        return ""


def rules(study: Study, view: View) -> Table:
    result, share = study.axes, view.threshold / 100
    kept = {
        _("{share} of the variance", share=whole_percent(share)): choosing.by_threshold(
            result, share
        ),
        _("Eigenvalues above the average"): choosing.above_average(result),
    }
    if study.n:
        kept[_("Parallel analysis")] = analysing.parallel(study).keep
    rows = [[rule, count(k)] for rule, k in kept.items()]
    return Table(_("How many components each rule keeps."), [_("Rule"), "k"], rows)


def ends(study: Study, k: int) -> Table:
    def named(scores: Array) -> str:
        rows = sampling.largest(scores, min(ROWS_AT_EACH_END, study.rows // 2))
        return listing(study.row_labels(rows))

    kept = study.result.scores[:, : min(k, COMPONENTS_WITH_ENDS)].T
    return Table(
        _("The rows with the highest and the lowest scores."),
        [_("Component"), _("Highest"), _("Lowest")],
        [[pc(at), named(scores), named(-scores)] for at, scores in enumerate(kept)],
    )
