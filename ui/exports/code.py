"""Short scripts that repeat what is on screen, starting from the cleaned CSV."""

from . import recipe, walkthrough
from .recipe import comment
from .results import Results
from .tables import CLEANED_NAME
from .walkthrough import IMPORTS, Step

TO_POPULATION = " * (n - 1) / n  # so that variances divide by n, not n - 1"


def numpy_script(results: Results) -> bytes:
    return _python(results, IMPORTS, walkthrough.numpy_steps(results))


def sklearn_script(results: Results) -> bytes:
    imports = [*IMPORTS, "from sklearn.decomposition import PCA"]
    standardizing = walkthrough.standardizing(results)
    if results.analysis.scale and recipe.std_ddof(results) == 0:  # StandardScaler divides by n
        imports.append("from sklearn.preprocessing import StandardScaler")
        standardizing = standardizing._replace(code=["Z = StandardScaler().fit_transform(X)"])
    fitting = walkthrough.eigenpairs(
        "PCA finds the eigenvectors of the covariance matrix, and the variance along each.",
        [
            'pca = PCA(svd_solver="full").fit(Z)  # the most accurate solver',
            "eigenvectors = pca.components_.T",
            f"eigenvalues = pca.explained_variance_{_rescaling(results)}",
        ],
    )
    steps = [walkthrough.reading(results), standardizing, fitting, walkthrough.projection(results)]
    return _python(results, imports, steps)


def r_script(results: Results) -> bytes:
    anchors, signs = recipe.anchors_and_signs(results, first_position=1)
    spread = "apply(X, 2, sd)" + ("" if recipe.std_ddof(results) else " * sqrt((n - 1) / n)")
    return f"""\
{comment(recipe.introduction(results))}

# Read the table. The labels come first, and the features after them.
table <- read.csv("{CLEANED_NAME}", check.names = FALSE, encoding = "UTF-8")
X <- as.matrix(table[, -seq_len({results.labels.shape[1]})])
rownames(X) <- table[[1]]
n <- nrow(X)

{comment(recipe.standardizing(results))}
Z <- scale(X, center = TRUE, scale = {spread if results.analysis.scale else "FALSE"})

# prcomp finds the eigenvectors of the covariance matrix, and the spread along each.
pca <- prcomp(Z)
eigenvalues <- pca$sdev^2{_rescaling(results)}
eigenvalues <- head(eigenvalues, n - 1)  # n points span at most n - 1 directions
share <- eigenvalues / sum(eigenvalues)

# Keep k components.
k <- {results.k}
weights <- pca$rotation[, seq_len(k), drop = FALSE]

{comment(recipe.SIGNS)}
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
""".encode()


def _rescaling(results: Results) -> str:
    return "" if results.analysis.ddof else TO_POPULATION


def _python(results: Results, imports: list[str], steps: list[Step]) -> bytes:
    *_, eigenpairs, projection = steps
    blocks = [
        [comment(recipe.introduction(results))],
        imports,
        *([comment(f"{step.title}. {step.explanation}"), *step.code] for step in steps),
        [f"variance = {eigenpairs.shown}"],
        [f"print({shown})" for shown in ("variance", "weights", projection.shown)],
    ]
    return ("\n\n".join("\n".join(lines) for lines in blocks) + "\n").encode()
