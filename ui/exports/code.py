"""Short Python scripts that repeat what is on screen, starting from the cleaned CSV."""

from . import lab_code, plot_code, script_parts, walkthrough
from .results import Results
from .script_parts import comment
from .walkthrough import IMPORTS, Step

PRINT_ANY_NAME = [
    "# On Windows, a letter that the output's encoding lacks would otherwise stop the script.",
    'if hasattr(sys.stdout, "reconfigure"):',
    '    sys.stdout.reconfigure(errors="backslashreplace")',
]
SAVE_PLOTS = f"""\
figure.savefig("{plot_code.PICTURE_NAME}", dpi=300)
print("The plots are in {plot_code.PICTURE_NAME}.")"""


def numpy_script(results: Results) -> bytes:
    return _python(results, IMPORTS, walkthrough.numpy_steps(results))


def sklearn_script(results: Results) -> bytes:
    imports = [*IMPORTS, "from sklearn.decomposition import PCA"]
    standardizing = walkthrough.standardizing(results)
    if (
        results.analysis.scale and script_parts.std_ddof(results) == 0
    ):  # StandardScaler divides by n
        imports.append("from sklearn.preprocessing import StandardScaler")
        standardizing = standardizing._replace(code=["Z = StandardScaler().fit_transform(X)"])
    fitting = walkthrough.eigenpairs(
        "PCA finds the eigenvectors of the covariance matrix, and the variance along each.",
        [
            'pca = PCA(svd_solver="full").fit(Z)  # the most accurate solver',
            "eigenvectors = pca.components_.T",
            f"eigenvalues = pca.explained_variance_{script_parts.rescaling(results)}",
        ],
    )
    steps = [walkthrough.reading(results), standardizing, fitting, walkthrough.projection(results)]
    return _python(results, imports, steps)


def _python(results: Results, imports: list[str], steps: list[Step]) -> bytes:
    *_, eigenpairs, projection = steps
    blocks = [
        [comment(script_parts.introduction(results))],
        ["import sys", "", *imports],
        PRINT_ANY_NAME,
        *([comment(f"{step.title}. {step.explanation}"), *step.code] for step in steps),
        [f"variance = {eigenpairs.shown}"],
        [f"print({shown})" for shown in ("variance", "weights", projection.shown)],
        *(
            [comment(f"{step.title}. {step.explanation}"), *step.code, f"print({step.shown})"]
            for step in lab_code.python_steps(results)
        ),
        [comment(f"The plots. {plot_code.EXPLANATION}"), plot_code.python(results, SAVE_PLOTS)],
    ]
    return ("\n\n".join("\n".join(lines) for lines in blocks) + "\n").encode()
