"""The four figures of the Results page as code, for matplotlib and for base R."""

import textwrap
from typing import NamedTuple

import numpy as np

from ..figures.bars import MOST_COMPONENTS
from ..lesson.plotting import arrows
from ..lesson.plotting.score_map import FEWEST_OUTLINED
from ..lesson.results.score_plot import on_one_scale
from ..model.drawn_rows import MOST_NAMED, NAMED_IN_A_CROWD
from ..writing import palette
from . import extra_plots, ordered_code
from .results import Results
from .script_parts import listed

PICTURE_NAME = "pca-plots.png"
EXPLANATION = (
    "The scree plot, the score plot, the biplot and the correlation circle. `shown` holds the two "
    "components on the axes, which are turned like the app's."
)


class Plan(NamedTuple):
    """What the app's figures show. Positions count as the script's language does."""

    shown: str
    anchors: str
    signs: str
    arrows: str
    stretch: float
    groups: int
    """How many of the largest groups have a look of their own."""
    names: int | None
    """The column that names the rows."""
    named: int
    ellipses: bool
    equal: bool
    """Whether the score plot has one scale for both axes."""


def _plan(results: Results, first: int) -> Plan:
    study, view = results.study, results.view
    weights = results.analysis.eigenvectors[:, list(view.components)]
    anchors, grouping = np.abs(weights).argmax(axis=0), study.grouping
    naming = results.data.source.row_name
    headings = results.labels.columns.tolist()
    return Plan(
        listed(at + first for at in view.components),
        listed(anchors + first),
        listed(np.sign(weights[anchors, [0, 1]])),
        listed(at + first for at in arrows.drawn_columns(study, view.components)),
        arrows.of_weights(study, view.components)[1],
        len(grouping.values) if grouping and results.group is not None else 0,
        headings.index(naming, 1) + first if view.names and naming in headings[1:] else None,
        study.rows if study.rows <= MOST_NAMED else NAMED_IN_A_CROWD,
        view.ellipses,
        on_one_scale(study, view.components),
    )


def _only(wanted: object, code: str) -> str:
    return code if wanted else ""


def _indented(code: str) -> str:
    return textwrap.indent(code, " " * 4)


def python(results: Results, ending: str) -> str:
    """`ending` shows or saves `figure`. Without matplotlib, the code says how to get it."""
    plan = _plan(results, 0)
    ellipse = f"""\
    if len(own) >= {FEWEST_OUTLINED}:  # 95% of a normal distribution lies within 2.448
        variances, ways = np.linalg.eigh(np.cov(own.T))
        outline = own.mean(axis=0) + 2.448 * circle * np.sqrt(variances.clip(0)) @ ways.T
        panel.plot(*outline.T, color=colour, linewidth=0.8)
"""
    by_group = f"""\
groups = table.iloc[:, {results.group}].fillna("")
largest = sorted(groups.value_counts().index[:{plan.groups}])
panel.scatter(*points[~groups.isin(largest)].T, s=10, color="lightgrey")
for group, colour, marker in zip(largest, plt.cm.tab10.colors, "osD^PXv*hp"):
    own = points[groups == group]
    panel.scatter(*own.T, s=10, color=colour, marker=marker, label=f" {{group}}")
{_only(plan.ellipses, ellipse)}panel.legend()
"""
    named = f"""\
distances = np.linalg.norm(points / points.std(axis=0).clip(1e-300), axis=1)
for row in np.argsort(-distances)[:{plan.named}]:
    panel.annotate(table.iloc[row, {plan.names}], points[row], fontsize=6)
"""
    rows = (
        (by_group if plan.groups else 'panel.scatter(*points.T, s=10, color="grey")\n')
        + _only(plan.names is not None, named)
        + _only(results.has_aside, 'panel.scatter(*(Z_aside @ W).T, c="none", edgecolors="grey")\n')
    )
    logged = _only(
        any(results.data.logged.values()), 'labels[with_zeros] = "1 + " + labels[with_zeros]\n'
    ) + _only(results.data.logged, 'labels[logged] = "log10(" + labels[logged] + ")"\n')
    others = """\
tips = pd.DataFrame(points, others.index).apply(others.corrwith)
draw_arrows(correlation_circle, tips.to_numpy(), tips.index, "purple")
"""
    chance = 'scree.plot(range(1, len(bars) + 1), limits[: len(bars)], "o-", color="purple")\n'
    stretched = 'score_plot.set_aspect("auto")  # on one scale, the dots would lie in a line\n'
    height = 2 + ordered_code.has_plots(results) + extra_plots.has_plots(results)
    further = ordered_code.python_plots(results) + extra_plots.python(results)
    drawing = f"""\
plt.rcParams["text.parse_math"] = False  # a $ in a name is no formula
shown = [{plan.shown}]
W = eigenvectors[:, shown] * np.copysign(1, eigenvectors[[{plan.anchors}], shown]) * [{plan.signs}]
points = Z @ W
turn = np.linspace(0, 2 * np.pi, 100)
circle = np.column_stack([np.cos(turn), np.sin(turn)])
figure, panels = plt.subplots({height}, 2, figsize=(10, {4.5 * height:g}), layout="constrained")
scree, score_plot, biplot, correlation_circle = panels.flat[:4]

bars = eigenvalues[:{MOST_COMPONENTS}]
shades = ["dimgrey" if component < k else "lightgrey" for component in range(len(bars))]
scree.bar(range(1, len(bars) + 1), bars, color=shades)
scree.axhline(eigenvalues.sum() / Z.shape[1], linestyle="--", color="black")  # the average
{_only(results.view.rule == "parallel", chance)}scree.set(xlabel="Component", ylabel="Eigenvalue")
scree.locator_params(axis="x", integer=True)

for panel in (score_plot, biplot):
{_indented(rows)}
def draw_arrows(panel, tips, labels, colour="black"):
    panel.plot(*tips.T, linestyle="")  # so that the axes reach the tips
    for tip, label in zip(tips, labels):
        panel.annotate("", tip, (0, 0), arrowprops={{"arrowstyle": "->", "color": colour}})
        panel.annotate(label, tip, color=colour, ha="center")

labels = features.columns.to_numpy(dtype=object, copy=True)
{logged}drawn = [{plan.arrows}]
draw_arrows(biplot, {plan.stretch!r} * W[drawn], labels[drawn])
loadings = W * np.sqrt(eigenvalues[shown]) / Z.std(axis=0, ddof={results.analysis.ddof})[:, None]
draw_arrows(correlation_circle, loadings[drawn], labels[drawn])
{_only(results.supplementary, others)}correlation_circle.plot(*circle.T, color="grey")
titles = [f"PC{{component + 1}} ({{share[component]:.1%}})" for component in shown]
for panel in (score_plot, biplot, correlation_circle):
    panel.set(xlabel=titles[0], ylabel=titles[1])
    panel.set_aspect("equal", adjustable="datalim")
{_only(not plan.equal, stretched)}{further}{ending}"""
    return f"""\
try:
    import matplotlib.pyplot as plt
except ImportError:
    print("To get the plots too, install matplotlib and run this again.")
else:
{_indented(drawing)}"""


def r(results: Results) -> str:
    plan = _plan(results, 1)
    colours = ", ".join(f'"{colour}"' for colour, marker in palette.GROUPS[: plan.groups])
    ellipse = f"""\
    if (nrow(own) >= {FEWEST_OUTLINED}) {{  # 95% of a normal distribution lies within 2.448
      shape <- eigen(cov(own))
      outline <- 2.448 * circle %*% (t(shape$vectors) * sqrt(pmax(shape$values, 0)))
      lines(sweep(outline, 2, colMeans(own), "+"), col = colours[j])
    }}
"""
    by_group = f"""\
  groups <- table[[{(results.group or 0) + 1}]]
  largest <- sort(head(names(sort(-base::table(groups))), {plan.groups}))
  colours <- c({colours})
  markers <- c(16, 0, 18, 2, 3, 4, 6, 8, 5, 7)
  points(map[!groups %in% largest, , drop = FALSE], pch = 20, col = "lightgrey")
  for (j in seq_along(largest)) {{
    own <- map[groups == largest[j], , drop = FALSE]
    points(own, pch = markers[j], col = colours[j], cex = 0.7)
{_only(plan.ellipses, ellipse)}  }}
  legend("topleft", largest, pch = markers, col = colours, cex = 0.7, bty = "n")
"""
    named = f"""\
  named <- head(order(-rowSums(scale(map)^2, na.rm = TRUE)), {plan.named})
  text(map[named, ], table[[{plan.names}]][named], cex = 0.5, pos = 3, offset = 0.2)
"""
    rows = (
        (by_group if plan.groups else '  points(map, pch = 20, col = "grey50")\n')
        + _only(plan.names is not None, named)
        + _only(results.has_aside, '  points(map_aside, col = "grey50")\n')
    )
    aside = "map_aside <- scale(X_aside, center = colMeans(X), scale = spread) %*% W\n"
    logged = _only(
        any(results.data.logged.values()),
        'labels[with_zeros] <- paste("1 +", labels[with_zeros])\n',
    ) + _only(results.data.logged, 'labels[logged] <- paste0("log10(", labels[logged], ")")\n')
    others = 'draw_arrows(cor(others, map, use = "pairwise"), colnames(others), "purple")\n'
    chance = 'lines(middles, head(limits, length(bars)), type = "b", col = "purple")\n'
    return f"""\
shown <- c({plan.shown})
W <- pca$rotation[, shown]
W <- sweep(W, 2, ifelse(W[cbind(c({plan.anchors}), 1:2)] < 0, -1, 1) * c({plan.signs}), "*")
map <- Z %*% W
{_only(results.has_aside, aside)}turn <- seq(0, 2 * pi, length.out = 100)
circle <- cbind(cos(turn), sin(turn))
titles <- sprintf("PC%d (%.1f%%)", shown, 100 * share[shown])
labels <- colnames(X)
{logged}drawn <- c({plan.arrows})

new_panel <- function(extent, asp = 1) {{
  plot(extent, type = "n", asp = asp, xlab = titles[1], ylab = titles[2])
}}
draw_rows <- function(tips = NULL, asp = 1) {{
  new_panel(1.1 * rbind(map, tips{_only(results.has_aside, ", map_aside")}), asp)
{rows}}}
draw_arrows <- function(tips, labels, colour = "black") {{
  arrows(0, 0, tips[, 1], tips[, 2], length = 0.06, col = colour)
  text(1.08 * tips, labels, cex = 0.7, col = colour, xpd = TRUE)
}}

par(mfrow = c(2, 2), mar = c(4, 4, 1, 1))
bars <- head(eigenvalues, {MOST_COMPONENTS})
shades <- ifelse(seq_along(bars) <= k, "grey40", "grey85")
middles <- barplot(bars, names.arg = seq_along(bars), col = shades,
                   xlab = "Component", ylab = "Eigenvalue")
abline(h = sum(eigenvalues) / ncol(Z), lty = 2)  # the average
{_only(results.view.rule == "parallel", chance)}draw_rows({_only(not plan.equal, "asp = NA")})
draw_rows({plan.stretch!r} * W[drawn, ])
draw_arrows({plan.stretch!r} * W[drawn, ], labels[drawn])
new_panel(1.1 * circle)
lines(circle, col = "grey50")
loadings <- sweep(W, 2, pca$sdev[shown], "*") / apply(Z, 2, sd)
draw_arrows(loadings[drawn, ], labels[drawn])
{_only(results.supplementary, others)}{ordered_code.r_plots(results)}{extra_plots.r(results)}"""
