"""A given matrix as a CSV file, and short scripts that repeat its analysis from that file."""

import pandas as pd

from pca_core import choosing
from pca_core.interpretation import tied

from . import extra_code, script_parts, tables
from .code import PRINT_ANY_NAME
from .results import Results
from .script_parts import Topic, comment

NAME = "pca-matrix.csv"


def matrix_csv(results: Results) -> bytes:
    """Whole, and before any scaling."""
    data = results.data
    columns = dict(zip(data.features, data.matrix.T, strict=True))
    return tables.as_csv(pd.DataFrame({"feature": data.features}), columns)


def numpy_script(results: Results) -> bytes:
    start = ["import sys", "", "import numpy as np", "import pandas as pd", "", *PRINT_ANY_NAME]
    blocks = [comment(_introduction(results)), "\n".join(start)]
    for topic in _topics(results):
        *code, shown = topic.python.splitlines()
        words = comment(f"{topic.title}. {topic.explanation}")
        blocks.append("\n".join([words, *code, f"print({shown})"]))
    return ("\n\n".join(blocks) + "\n").encode()


def r_script(results: Results) -> bytes:
    blocks = (f"{comment(f'{one.title}. {one.explanation}')}\n{one.r}" for one in _topics(results))
    return ("\n\n".join([comment(_introduction(results)), *blocks]) + "\n").encode()


def _introduction(results: Results) -> str:
    study = results.study
    text = (
        f"This repeats the analysis in pca-steps of a given matrix of {study.columns:,} features. "
        f"Download {NAME} from the app too, and run this in the folder that holds it."
    )
    if any(tied(study.axes, component) for component in range(results.k)):
        text += " Some eigenvalues are equal, so other weights for them can be just as right."
    return text


def _topics(results: Results) -> list[Topic]:
    found = [_reading(results), _eigenpairs(), _weights(results), _correlations()]
    return [*found, *_adequacy(results), *extra_code.topics(results)]


def _reading(results: Results) -> Topic:
    scale = results.study.axes.scale
    return Topic(
        "The matrix",
        "Read it, and divide each entry by its two standard deviations to get correlations."
        if scale
        else "Read it. It is analysed as it is.",
        f"""\
features = pd.read_csv("{NAME}", index_col=0)
C = features.to_numpy(float)
{"C = np.clip(C / np.sqrt(np.outer(np.diag(C), np.diag(C))), -1, 1)" if scale else ""}
pd.DataFrame(C, features.columns, features.columns).iloc[:20, :20]""",
        f"""\
C <- as.matrix(read.csv("{NAME}", check.names = FALSE, encoding = "UTF-8")[, -1])
rownames(C) <- colnames(C)
{"C <- pmin(pmax(cov2cor(C), -1), 1)" if scale else ""}
print(head(C, 20))""",
    )


def _eigenpairs() -> Topic:
    return Topic(
        "Eigendecomposition",
        "Rounded entries can push an eigenvalue just below 0, where no variance can be.",
        """\
eigenvalues, V = np.linalg.eigh(C)
eigenvalues, V = np.maximum(eigenvalues[::-1], 0), V[:, ::-1]  # the largest first
names = [f"PC{component + 1}" for component in range(len(C))]
share = eigenvalues / eigenvalues.sum()
pd.DataFrame({"eigenvalue": eigenvalues, "share": share}, names).head(20)""",
        """\
pca <- eigen(C, symmetric = TRUE)
eigenvalues <- pmax(pca$values, 0)
share <- eigenvalues / sum(eigenvalues)
print(head(data.frame(eigenvalue = eigenvalues, share = share), 20))""",
    )


def _weights(results: Results) -> Topic:
    anchors, signs = script_parts.anchors_and_signs(results, first_position=0)
    return Topic(
        "Keep k components",
        script_parts.SIGNS,
        f"""\
k = {results.k}
anchors = [{anchors}]
signs = [{signs}]
V[:, :k] *= np.where(V[anchors, range(k)] * signs < 0, -1, 1)
weights = pd.DataFrame(V[:, :k], features.columns, names[:k])
weights.head(20)""",
        f"""\
k <- {results.k}
anchors <- c({script_parts.anchors_and_signs(results, first_position=1)[0]})
signs <- c({signs})
weights <- pca$vectors[, 1:k, drop = FALSE]
weights <- weights %*% diag(ifelse(weights[cbind(anchors, 1:k)] * signs < 0, -1, 1), k)
dimnames(weights) <- list(colnames(C), paste0("PC", 1:k))
print(head(weights, 20))""",
    )


def _correlations() -> Topic:
    return Topic(
        "Correlations with the components",
        "Each is a weight, times the component's standard deviation, over the feature's.",
        """\
correlations = weights * np.sqrt(eigenvalues[:k]) / np.sqrt(np.diag(C))[:, None]
correlations.head(20)""",
        """\
correlations <- sweep(weights, 2, sqrt(eigenvalues[1:k]), "*") / sqrt(diag(C))
print(head(correlations, 20))""",
    )


def _adequacy(results: Results) -> list[Topic]:
    study = results.study
    try:
        choosing.bartlett(study.axes, study.n)
    except ValueError:  # n is unknown, or the matrix has no inverse
        return []
    bartlett = Topic(
        "Bartlett's test",
        "It asks whether all the correlations could be chance, and needs the number of rows.",
        f"""\
n, p = {study.n}, len(C)
log_determinant = np.linalg.slogdet(C)[1] - np.log(np.diag(C)).sum()  # of the correlations
chi2, df = -(n - 1 - (2 * p + 5) / 6) * log_determinant, p * (p - 1) // 2
pd.Series({{"chi2": chi2, "df": df}})""",
        f"""\
n <- {study.n}
p <- ncol(C)
chi2 <- -(n - 1 - (2 * p + 5) / 6) * c(determinant(cov2cor(C))$modulus)
df <- p * (p - 1) / 2
print(c(chi2 = chi2, df = df, p = pchisq(chi2, df, lower.tail = FALSE)))""",
    )
    return [bartlett]
