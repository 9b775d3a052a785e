"""A short R script that repeats what is on screen, starting from the cleaned CSV."""

from . import lab_code, ordered_code, plot_code, script_parts
from .ordered_table import label_count
from .results import Results
from .script_parts import comment
from .tables import CLEANED_NAME


def r_script(results: Results) -> bytes:
    anchors, signs = script_parts.anchors_and_signs(results, first_position=1)
    spread = "apply(X, 2, sd)" + ("" if script_parts.std_ddof(results) else " * sqrt((n - 1) / n)")
    topics = "".join(
        f"\n{comment(f'{topic.title}. {topic.explanation}')}\n{topic.r}\n"
        for topic in lab_code.topics(results)
    )
    return f"""\
{comment(script_parts.introduction(results))}

{comment(script_parts.reading(results) + ordered_code.explanation(results))}
{reading(results)}
n <- nrow(X)

{comment(script_parts.standardizing(results))}
spread <- {spread if results.analysis.scale else "FALSE"}
Z <- scale(X, center = TRUE, scale = spread)

# prcomp finds the eigenvectors of the covariance matrix, and the spread along each.
pca <- prcomp(Z)
eigenvalues <- pca$sdev^2{script_parts.rescaling(results)}
eigenvalues <- head(eigenvalues, n - 1)  # n points span at most n - 1 directions
share <- eigenvalues / sum(eigenvalues)

# Keep k components.
k <- {results.k}
weights <- pca$rotation[, seq_len(k), drop = FALSE]

{comment(script_parts.SIGNS)}
anchors <- c({anchors})
signs <- c({signs})
for (j in head(seq_along(signs), k)) {{
  if (weights[anchors[j], j] * signs[j] < 0) weights[, j] <- -weights[, j]
}}

# A score is the dot product of a row with a component's weights.
scores <- Z %*% weights

print(head(data.frame(eigenvalue = eigenvalues, share = share), 20))
print(head(weights, 20))
print(head(scores))
{topics}
{comment(f"The plots. {plot_code.EXPLANATION} Rscript puts them in Rplots.pdf.")}
{plot_code.r(results)}""".encode()


def reading(results: Results) -> str:
    labels, features = results.labels.shape[1], len(results.data.features)
    every = label_count(results)
    lines = [
        f'kinds <- rep(c("character", "numeric"), c({every}, {features}))',
        f'table <- read.csv("{CLEANED_NAME}", colClasses = kinds, na.strings = character(0),',
        '                  check.names = FALSE, encoding = "UTF-8")',
        'X <- as.matrix(table[, kinds == "numeric"])',
        "rownames(X) <- table[[1]]",
    ]
    logged, with_zeros = script_parts.logged_positions(results, first_position=1)
    if with_zeros:
        lines += [f"with_zeros <- c({with_zeros})", "X[, with_zeros] <- X[, with_zeros] + 1"]
    if logged:
        lines += [f"logged <- c({logged})", "X[, logged] <- log10(X[, logged])"]
    lines += ordered_code.r_changes(results)
    if results.has_aside:
        lines += [
            f'aside <- table[[{labels}]] == "yes"',
            "X_aside <- X[aside, , drop = FALSE]",
            "X <- X[!aside, ]",
            "table <- table[!aside, ]",
        ]
    return "\n".join([*lines, *ordered_code.r_filling(results)])
