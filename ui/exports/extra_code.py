"""Varimax, unusual rows and a column that was not analysed, in Python and in R side by side."""

import inspect

import numpy as np

from pca_core import beta
from pca_core.interpretation import rotation

from ..lesson.lab import far_rows, rotated
from ..lesson.results import versus
from ..lesson.results.rotation import is_rotated
from ..model import outside
from ..model.study import Study
from .results import Results
from .script_parts import Topic, listed
from .tables import CLEANED_NAME


def topics(results: Results) -> list[Topic]:
    """Those that are switched on."""
    study, view = results.study, results.view
    asked = {_varimax: is_rotated(study, view), _unusual: view.unusual, _versus: view.versus}
    return [make(results) for make, wanted in asked.items() if wanted]


def _varimax(results: Results) -> Topic:
    loadings = rotated.rotated(results.study, results.k).loadings
    count = loadings.shape[1]
    first, second = np.hstack(rotation.pairings(count))
    anchors = np.abs(loadings).argmax(axis=0)
    signs = listed(np.sign(loadings[anchors, range(count)]))
    scaled = results.study.axes.scale
    spreads, r_spreads, scores, r_scores = "np.sqrt(np.diag(C))", "sqrt(diag(C))", "", ""
    if results.study.has_rows:
        ddof = results.analysis.ddof
        spreads, r_spreads = f"Z.std(axis=0, ddof={ddof})", f"sqrt(colSums(Z^2) / (n - {ddof}))"
        scores = (
            "rotated_scores = (scores.iloc[:, :turned] / roots) @ rotation\n"
            "rotated_scores.columns = rotated_names\n"
        )
        r_scores = "rotated_scores <- scores[, 1:turned] %*% (rotation / roots)\n"
    return Topic(
        "Varimax",
        "Turn two axes at a time by their best angle, until no pair needs turning. Each column's "
        "loadings are first scaled to length 1, which is Kaiser's normalization. The pairs come "
        "in the app's order, because another order can end at another local optimum. Last, sort "
        "the components by their variance, and give them the app's signs.",
        f"""\
turned = {count}
roots = np.sqrt(eigenvalues[:turned])
spreads = {spreads}[:, None]
unrotated = V[:, :turned] * roots{" / spreads" if scaled else ""}
lengths = np.linalg.norm(unrotated, axis=1, keepdims=True)
heard = (lengths > 1e-10{"" if scaled else " * spreads"})[:, 0]
normalized, rotation = unrotated[heard] / lengths[heard], np.eye(turned)
first = [{listed(first)}]
second = [{listed(second)}]
for sweep in range({rotation.MOST_SWEEPS}):
    largest = 0
    for pair in map(list, zip(first, second)):
        squares = (normalized @ rotation[:, pair] @ [1, 1j]) ** 2
        pull = (squares**2).sum() - squares.sum() ** 2 / len(squares)
        angle = np.angle(pull) / 4 if abs(pull) > 1e-12 * len(squares) else 0
        cos, sin = np.cos(angle), np.sin(angle)
        rotation[:, pair] = rotation[:, pair] @ [[cos, -sin], [sin, cos]]
        largest = max(largest, abs(angle))
    if largest < {rotation.SETTLED}:
        break
parts = (unrotated @ rotation) ** 2 / (unrotated**2).sum()
rotation = rotation[:, np.lexsort((parts.round(9).argmax(axis=0), -parts.sum(axis=0).round(9)))]
anchors = [{listed(anchors)}]
signs = [{signs}]
rotation *= np.copysign(1, (unrotated @ rotation)[anchors, range(turned)]) * signs
rotated_names = [f"RC{{component + 1}}" for component in range(turned)]
rotated_loadings = pd.DataFrame(unrotated @ rotation, features.columns, rotated_names)
{scores}rotated_loadings.head(30)""",
        f"""\
turned <- {count}
roots <- sqrt(eigenvalues[1:turned])
spreads <- {r_spreads}
unrotated <- weights[, 1:turned] %*% diag(roots){" / spreads" if scaled else ""}
lengths <- sqrt(rowSums(unrotated^2))
normalized <- (unrotated / lengths)[lengths > 1e-10{"" if scaled else " * spreads"}, ]
rotation <- diag(turned)
first <- c({listed(first + 1)})
second <- c({listed(second + 1)})
for (attempt in 1:{rotation.MOST_SWEEPS}) {{
  largest <- 0
  for (pair in Map(c, first, second)) {{
    squares <- (normalized %*% rotation[, pair] %*% c(1, 1i))^2
    pull <- sum(squares^2) - sum(squares)^2 / length(squares)
    angle <- if (Mod(pull) > 1e-12 * length(squares)) Arg(pull) / 4 else 0
    turn <- rbind(c(cos(angle), -sin(angle)), c(sin(angle), cos(angle)))
    rotation[, pair] <- rotation[, pair] %*% turn
    largest <- max(largest, abs(angle))
  }}
  if (largest < {rotation.SETTLED}) break
}}
parts <- prop.table((unrotated %*% rotation)^2)
rotation <- rotation[, order(-round(colSums(parts), 9), apply(round(parts, 9), 2, which.max))]
anchors <- c({listed(anchors + 1)})
signs <- c({signs})
rotation <- rotation %*% diag(ifelse(diag((unrotated %*% rotation)[anchors, ]) < 0, -1, 1) * signs)
colnames(rotation) <- paste0("RC", 1:turned)
rotated_loadings <- unrotated %*% rotation
{r_scores}print(head(rotated_loadings, 30))""",
    )


def _unusual(results: Results) -> Topic:
    count, ddof = far_rows.measured_count(results.study, results.k), results.analysis.ddof
    quantile = inspect.getsource(beta).split('"""', 2)[2].strip()
    if far_rows.measured(results.study, results.k).q_limit:
        q = "((Z - kept_scores @ V[:, :kept].T) ** 2).sum(axis=1), limit(eigenvalues[kept:])"
        r_q = "rowSums((Z - kept_scores %*% t(weights[, 1:kept]))^2)"
        r_limit = "limit(eigenvalues[-(1:kept)])"
    else:
        q = "np.zeros(n), 0  # the other components have no variance"
        r_q, r_limit = "numeric(n)  # the other components have no variance", "0"
    return Topic(
        "Unusual rows",
        "Hotelling's T2 adds up a row's squared z-scores on the kept components, and Q is its "
        "squared distance from its reconstruction. Each 95% limit comes from the beta "
        "distribution that has the same first three moments, which is exact for T2.",
        f"""\
{quantile}


def limit(variances):
    sizes = np.pad(variances, (0, n - 1 - len(variances)))  # the rows span n - 1 directions
    z, stretch = sizes / sizes.mean() - 1, 1
    if z.max() > 1e-9:
        skew = (z**3).mean() / z.std() ** 3
        large = (1 - skew / np.hypot(skew, 2)) / 2
        part = quantile(0.95, (n - 1) * large / 2, (n - 1) * (1 - large) / 2)
        stretch += z.std() * (part - large) / np.sqrt(large * (1 - large))
    return (n - {ddof}) * (n - 1) / n * sizes.mean() * stretch


kept = {count}
kept_scores = Z @ V[:, :kept]
t2, t2_limit = (kept_scores**2 / eigenvalues[:kept]).sum(axis=1), limit(np.ones(kept))
q, q_limit = {q}
far = (t2 > t2_limit * (1 + 1e-9)) | (q > q_limit * (1 + 1e-9))
unusual = {{"t2": t2, "t2_limit": t2_limit, "q": q, "q_limit": q_limit}}
pd.DataFrame(unusual, scores.index)[far].head(20)""",
        f"""\
limit <- function(variances) {{
  sizes <- c(variances, numeric(n - 1 - length(variances)))  # the rows span n - 1 directions
  z <- sizes / mean(sizes) - 1
  stretch <- 1
  if (max(z) > 1e-9) {{
    skew <- mean(z^3) / mean(z^2)^1.5
    large <- (1 - skew / sqrt(skew^2 + 4)) / 2
    part <- qbeta(0.95, (n - 1) * large / 2, (n - 1) * (1 - large) / 2)
    stretch <- 1 + (part - large) * sqrt(mean(z^2) / (large * (1 - large)))
  }}
  (n - {ddof}) * (n - 1) / n * mean(sizes) * stretch
}}
kept <- {count}
kept_scores <- scores[, 1:kept, drop = FALSE]
t2 <- colSums(t(kept_scores^2) / eigenvalues[1:kept])
t2_limit <- limit(rep(1, kept))
q <- {r_q}
q_limit <- {r_limit}
far <- t2 > t2_limit * (1 + 1e-9) | q > q_limit * (1 + 1e-9)
print(head(cbind(t2, t2_limit, q, q_limit)[far, , drop = FALSE], 20))""",
    )


def place_in_file(study: Study, column: str) -> int:
    """Of a column that is not analysed, in the scripts' data file, counted from 0."""
    others = [name for name in study.data.table.columns if name not in study.positions]
    return others.index(column) + 1


def _versus(results: Results) -> Topic:
    study, column = results.study, results.view.versus or ""
    at, count = place_in_file(study, column), versus.compared_count(study, results.k)
    if is_rotated(study, results.view):
        python = r = "rotated_scores"
    else:
        python, r = f"scores.iloc[:, :{count}]", f"scores[, 1:{count}, drop = FALSE]"
    if outside.comparable(study)[column]:
        return Topic(
            "Scores against a column of numbers",
            "It was not analysed. Correlate it with the scores, on the rows where it has a number.",
            f"""\
compared = {python}
relation = compared.corrwith(pd.Series(table.iloc[:, {at}].to_numpy(float), compared.index))
relation""",
            f"""\
compared <- {r}
relation <- cor(compared, as.numeric(table[[{at + 1}]]), use = "complete.obs")
print(relation)""",
        )
    return Topic(
        "Scores against a column of groups",
        "It was not analysed. Eta squared is the share of a component's variance that lies "
        "between the groups' means, on the rows that have a group.",
        f"""\
as_text = pd.read_csv("{CLEANED_NAME}", usecols=[{at}], dtype=str, keep_default_na=False)
versus = as_text.iloc[table.index, 0].to_numpy()
compared, versus = {python}[versus != ""], versus[versus != ""]
relation = compared.groupby(versus).transform("mean").var() / compared.var()
relation""",
        f"""\
versus <- table[[{at + 1}]]
compared <- {r}[versus != "", , drop = FALSE]
relation <- apply(compared, 2, function(one) var(ave(one, versus[versus != ""])) / var(one))
print(relation)""",
    )
