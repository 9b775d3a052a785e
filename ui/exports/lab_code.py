"""The numbers of a lab that follow the five steps, each in Python and in R side by side."""

from pca_core import choosing

from ..model import analysing
from . import extra_code, script_parts
from .results import Results
from .script_parts import Topic
from .walkthrough import Step, standardized

SHUFFLES_OF_A_LONG_TABLE = 20
"""So many rows give nearly the same eigenvalues in every shuffle, and each shuffle is slow."""


def topics(results: Results) -> list[Topic]:
    """Those that apply to these results."""
    makers = (_aside, _columns, _rows, _supplementary, _centres, _adequacy, _parallel)
    return [topic for make in makers if (topic := make(results))] + extra_code.topics(results)


def python_steps(results: Results) -> list[Step]:
    steps = []
    for topic in topics(results):
        *code, shown = topic.python.splitlines()
        steps.append(Step(topic.title, topic.explanation, code, shown))
    return steps


def _aside(results: Results) -> Topic | None:
    if not results.has_aside:
        return None
    return Topic(
        "Rows set aside",
        "They had no part in the steps above. Prepare them exactly like the analysed rows, and "
        "project them onto the same components.",
        f"""\
Z_aside = {standardized(results, "X_aside")}
aside_scores = pd.DataFrame(Z_aside @ V, index=table_aside.iloc[:, 0], columns=names)
aside_scores.head(20)""",
        """\
aside_scores <- scale(X_aside, center = colMeans(X), scale = spread) %*% weights
print(head(aside_scores, 20))""",
    )


def _columns(results: Results) -> Topic:
    return Topic(
        "Columns and components",
        "A column's contribution is its squared weight, and its cos2 is its squared correlation "
        "with the scores.",
        f"""\
column_contributions = weights**2
correlations = weights * np.sqrt(eigenvalues[:k]) / Z.std(axis=0, ddof={results.analysis.ddof})\
[:, None]
column_cos2 = correlations**2
columns = {{"contribution": column_contributions, "cos2": column_cos2, "correlation": correlations}}
pd.concat(columns, axis=1).head(20)""",
        """\
column_contributions <- weights^2
correlations <- cor(Z, scores)
column_cos2 <- correlations^2
print(lapply(list(contribution = column_contributions, cos2 = column_cos2,
                  correlation = correlations), head, 20))""",
    )


def _rows(results: Results) -> Topic:
    return Topic(
        "Rows and components",
        "Divide a row's squared score by the sum of all squared scores for its contribution, and "
        "by its squared distance from the mean for its cos2. A row at the mean gets 0.",
        """\
row_contributions = scores**2 / (scores**2).sum()
squared_distance = (Z**2).sum(axis=1)
row_cos2 = (scores**2).div(squared_distance.clip(1e-20 * squared_distance.mean()), axis=0)
pd.concat({"contribution": row_contributions, "cos2": row_cos2}, axis=1).head()""",
        """\
row_contributions <- prop.table(scores^2, 2)
squared_distance <- rowSums(Z^2)
row_cos2 <- scores^2 / pmax(squared_distance, 1e-20 * mean(squared_distance))
print(lapply(list(contribution = row_contributions, cos2 = row_cos2), head))""",
    )


def _supplementary(results: Results) -> Topic | None:
    if not results.supplementary:
        return None
    from_one = script_parts.listed(at + 1 for at in results.supplementary)
    return Topic(
        "Columns that were not analysed",
        "Each is correlated with the scores, on the rows where it has a number.",
        f"""\
others = table.iloc[:, [{script_parts.listed(results.supplementary)}]].astype(float)
others.index = scores.index
other_correlations = scores.apply(others.corrwith)
other_correlations.head(20)""",
        f"""\
others <- sapply(table[c({from_one})], as.numeric)
other_correlations <- cor(others, scores, use = "pairwise.complete.obs")
print(head(other_correlations, 20))""",
    )


def _centres(results: Results) -> Topic | None:
    if results.group is None:
        return None
    return Topic(
        "Group centres",
        "The centre of a group is the mean of its rows' scores.",
        f"""\
groups = table.iloc[:, {results.group}].to_numpy()
centres = scores.groupby(groups, sort=False, dropna=False).mean()
centres.head(20)""",
        f"""\
groups <- table[[{results.group + 1}]]
centres <- rowsum(scores, groups, reorder = FALSE) / tabulate(match(groups, unique(groups)))
print(head(centres, 20))""",
    )


def _adequacy(results: Results) -> Topic | None:
    try:
        choosing.bartlett(results.analysis)
    except ValueError:  # the correlation matrix has no inverse
        return None
    return Topic(
        "KMO and Bartlett's test",
        "KMO sets the squared correlations against the squared partial correlations, and is good "
        "near 1. Bartlett's test asks whether all the correlations could be chance.",
        """\
R = np.corrcoef(Z, rowvar=False)
p = len(R)
inverse = np.linalg.inv(R)
partial = -inverse / np.sqrt(np.outer(np.diag(inverse), np.diag(inverse)))
pairs = np.triu_indices(p, 1)
kmo = (R[pairs] ** 2).sum() / (R[pairs] ** 2 + partial[pairs] ** 2).sum()
chi2 = -(n - 1 - (2 * p + 5) / 6) * np.linalg.slogdet(R)[1]
df = p * (p - 1) // 2  # scipy.stats.chi2.sf(chi2, df) gives the p-value
pd.Series({"KMO": kmo, "Bartlett's chi2": chi2, "df": df})""",
        """\
R <- cor(Z)
p <- ncol(R)
partial <- -cov2cor(solve(R))
pairs <- upper.tri(R)
kmo <- sum(R[pairs]^2) / sum(R[pairs]^2 + partial[pairs]^2)
chi2 <- -(n - 1 - (2 * p + 5) / 6) * determinant(R)$modulus[[1]]
df <- p * (p - 1) / 2
print(data.frame(kmo, chi2, df, p_value = pchisq(chi2, df, lower.tail = FALSE)))""",
    )


def _parallel(results: Results) -> Topic:
    analysis = results.analysis
    parallel = analysing.parallel(results.study)
    shuffles = SHUFFLES_OF_A_LONG_TABLE if parallel.simulated else parallel.shuffles
    divisor = "(n - 1)" if analysis.ddof else "n"
    # Taken in the app's order, the columns get the very shuffles that the app gave them.
    columns = "Z.T" if analysis.scale else 'Z.T[np.argsort(-Z.var(axis=0), kind="stable")]'
    return Topic(
        "Parallel analysis",
        "Shuffle each column on its own, many times. Keep components as long as each beats 95% "
        "of the shuffles. Shuffles are random, so these limits can differ a little from the app's.",
        f"""\
random = np.random.default_rng(0)
unshuffled = {columns}
chance = [
    np.linalg.svd(random.permuted(unshuffled, axis=1).T, compute_uv=False) ** 2 / {divisor}
    for _ in range({shuffles})
]
limits = np.percentile(chance, 95, axis=0, method="weibull")[: len(eigenvalues)]
keep = np.cumprod(eigenvalues > limits * (1 + 1e-9)).sum()  # stop at the first that fails
against = pd.DataFrame({{"eigenvalue": eigenvalues, "limit": limits}}, range(1, len(share) + 1))
against.head(keep + 1)""",
        f"""\
set.seed(1)
chance <- replicate({shuffles}, svd(apply(Z, 2, sample), 0, 0)$d^2 / {divisor})
limits <- head(apply(chance, 1, quantile, 0.95, type = 6), length(eigenvalues))
keep <- sum(cumprod(eigenvalues > limits * (1 + 1e-9)))  # stop at the first that fails
print(head(data.frame(eigenvalue = eigenvalues, limit = limits), keep + 1))""",
    )
