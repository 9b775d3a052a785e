"""The plots of T² against Q and of scores against a column, from what `extra_code` computes."""

from ..lesson.results import versus
from ..model import outside
from .extra_code import place_in_file
from .results import Results


def has_plots(results: Results) -> bool:
    return results.view.unusual or results.view.versus is not None


def _compared(results: Results) -> tuple[int, int, bool]:
    """The component on show, the place of the column in the data file, and if it holds numbers."""
    study, view = results.study, results.view
    column = view.versus or ""
    place = place_in_file(study, column)
    return versus.shown_component(study, view), place, outside.comparable(study)[column]


def python(results: Results) -> str:
    """It draws on `panels[-1]`, the last row."""
    if not has_plots(results):
        return ""
    unusual = """\
panels[-1, 0].scatter(t2, q, s=10, color="grey")
panels[-1, 0].axvline(t2_limit, linestyle="--", color="black")
panels[-1, 0].axhline(q_limit, linestyle="--", color="black")
panels[-1, 0].set(xlabel="T2", ylabel="Q")
"""
    against = "panels[-1, 1].remove()\n"
    if results.view.versus is not None:
        along, place, numbers = _compared(results)
        values = f"table.iloc[:, {place}].to_numpy(float)" if numbers else "versus"
        against = f"""\
panels[-1, 1].scatter(compared.iloc[:, {along}], {values}, s=10, color="grey")
panels[-1, 1].set(xlabel=compared.columns[{along}], ylabel=table.columns[{place}])
"""
    return "\n" + (unusual if results.view.unusual else "panels[-1, 0].remove()\n") + against


def r(results: Results) -> str:
    unusual = """
plot(t2, q, xlim = range(0, t2, t2_limit), ylim = range(0, q, q_limit), pch = 20, col = "grey50",
     xlab = "T2", ylab = "Q")
abline(v = t2_limit, h = q_limit, lty = 2)
"""
    against = ""
    if results.view.versus is not None:
        along, place, numbers = _compared(results)
        start = (
            f"plot(compared[, {along + 1}], as.numeric(table[[{place + 1}]]),"
            if numbers
            else f'stripchart(split(compared[, {along + 1}], versus[versus != ""]),'
        )
        against = f"""
{start} pch = 20, col = "grey50",
     xlab = colnames(compared)[{along + 1}], ylab = names(table)[{place + 1}])
"""
    return (unusual if results.view.unusual else "") + against
