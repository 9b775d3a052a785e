"""Changes from row to row, weights as curves and scores over time, in Python and in R."""

from ..lesson.results import over_time, weight_curves
from ..model import dated_rows
from .ordered_table import is_dated, label_count
from .results import Results
from .script_parts import anchors_and_signs

CHANGES = (
    " The rows stand oldest first, and each gives way to its change from the row before. The label "
    "`change` says which of these changes are used."
)
FILLING = " A gap gets the mean of its column's analysed changes."


def explanation(results: Results) -> str:
    choices = results.study.choices
    return "" if not choices.changes else CHANGES + FILLING if choices.fill else CHANGES


def python_changes(results: Results) -> list[str]:
    if not results.study.choices.changes:
        return []
    return [
        "X, table = np.diff(X, axis=0), table.iloc[1:]",
        f'used = (table.iloc[:, {label_count(results) - 1}] == "yes").to_numpy()',
        "X, table = X[used], table[used]",
    ]


def r_changes(results: Results) -> list[str]:
    if not results.study.choices.changes:
        return []
    return [
        f'used <- table[[{label_count(results)}]] == "yes"',
        "X <- diff(X)[used[-1], ]",
        "table <- table[used, ]",
    ]


def _to_fill(results: Results) -> list[str]:
    if not (results.study.choices.changes and results.study.choices.fill):
        return []
    return ["X_aside", "X"] if results.has_aside else ["X"]


def python_filling(results: Results) -> list[str]:
    return [f"{x} = np.where(np.isnan({x}), np.nanmean(X, axis=0), {x})" for x in _to_fill(results)]


def r_filling(results: Results) -> list[str]:
    means = "colMeans(X, na.rm = TRUE)"
    return [f"{x}[is.na({x})] <- {means}[col({x})[is.na({x})]]" for x in _to_fill(results)]


def has_plots(results: Results) -> bool:
    return results.view.ordered or is_dated(results)


def _counts(results: Results) -> tuple[int, int]:
    """How many components are drawn as curves, and how many over time."""
    study = results.study
    curves = len(weight_curves.drawn(study, results.k)) if results.view.ordered else 0
    return curves, len(over_time.drawn(study)) if is_dated(results) else 0


def python_plots(results: Results) -> str:
    """It draws on `panels[2]`, the third row."""
    curves, timed = _counts(results)
    if not (count := max(curves, timed)):
        return ""
    anchors, signs = anchors_and_signs(results, 0, count)
    weights = f"""\
panels[2, 0].plot(first[:, :{curves}], label=[f"PC{{j + 1}}" for j in range({curves})])
ticks = np.arange(len(labels))[:: len(labels) // 11 + 1]
panels[2, 0].set_xticks(ticks, labels[ticks], rotation=45)
panels[2, 0].axhline(0, color="grey", linewidth=0.8)
panels[2, 0].set(ylabel="Weight")
panels[2, 0].legend()
"""
    style = _style(results, "-", ".")
    scores = f"""\
dates = pd.to_datetime(table.iloc[:, {results.labels.shape[1]}]).to_numpy()
over_time = pd.DataFrame(Z @ first[:, :{timed}], dates).sort_index()
for j in over_time:
    panels[2, 1].plot(over_time[j], "{style}", linewidth=0.8, label=f"PC{{j + 1}}")
panels[2, 1].tick_params(axis="x", rotation=45)
panels[2, 1].set(ylabel="Score")
panels[2, 1].legend()
"""
    return (
        f"\nfirst = eigenvectors[:, :{count}]\n"
        f"first = first * np.copysign(1, first[[{anchors}], range({count})]) * [{signs}]\n"
        + (weights if curves else "panels[2, 0].remove()\n")
        + (scores if timed else "panels[2, 1].remove()\n")
    )


def r_plots(results: Results) -> str:
    curves, timed = _counts(results)
    if not (count := max(curves, timed)):
        return ""
    anchors, signs = anchors_and_signs(results, 1, count)
    weights = f"""\
matplot(first[, 1:{curves}], type = "l", lty = 1, xaxt = "n", xlab = "", ylab = "Weight")
axis(1, seq_along(labels), labels)
abline(h = 0, col = "grey50")
legend("topright", colnames(first)[1:{curves}], col = 1:{curves}, lty = 1, bty = "n")
"""
    scores = f"""\
dates <- as.POSIXct(table[[{results.labels.shape[1] + 1}]], "UTC", format = "%Y-%m-%dT%H:%M:%S")
over_time <- (Z %*% first)[order(dates), , drop = FALSE]
for (j in 1:{timed}) {{
  plot(sort(dates, na.last = TRUE), over_time[, j], type = "{_style(results, "l", "p")}",
       col = j, xlab = "", ylab = colnames(first)[j])
}}
"""
    return (
        f"\nfirst <- pca$rotation[, 1:{count}, drop = FALSE]\n"
        f"sides <- ifelse(first[cbind(c({anchors}), 1:{count})] < 0, -1, 1)\n"
        f'first <- sweep(first, 2, sides * c({signs}), "*")\n'
        + (weights if curves else "")
        + (scores if timed else "")
    )


def _style(results: Results, line: str, dots: str) -> str:
    course = dated_rows.course(results.study)
    return dots if course and course.repeated else line
