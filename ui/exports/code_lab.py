"""A notebook and an R script with the five steps left to fill in, each followed by a check."""

import json
from importlib.resources import files
from typing import NamedTuple

from ..writing.language import _, ngettext
from ..writing.text import sentences
from . import lab_words, r_code, script_parts, walkthrough
from .notebook import code_cell, packed, text_cell
from .results import Results
from .script_parts import DIVISORS, comment
from .tables import CLEANED_NAME


class Task(NamedTuple):
    title: str
    words: str
    python_hint: str
    r_hint: str
    answers: tuple[str, ...]
    """The variables to fill in."""


def notebook(results: Results) -> bytes:
    reading = walkthrough.reading(results)
    words = json.dumps(lab_words.verdicts(results), indent=4, ensure_ascii=False)
    checks = code_cell(
        comment(_checks_note()),
        _source("lab_checks.py").split('"""', 2)[2].strip(),
        f"\n\nWORDS = {words}",
        f"check = Checks(X, {results.analysis.scale}, {_choices(results)}, WORDS)",
    )
    cells = [
        text_cell(f"# {_('Write your own PCA')}\n\n{_introduction('`...`', 'pca.ipynb')}"),
        code_cell(*walkthrough.IMPORTS, "", *reading.code, f"k = {results.k}", reading.shown),
        checks | {"metadata": {"jupyter": {"source_hidden": True}, "cellView": "form"}},
    ]
    for task in _tasks(results):
        given = ", ".join(f"{name}={name}" for name in task.answers)
        cells += [
            text_cell(f"## {task.title}\n\n{task.words}\n\n{task.python_hint}"),
            code_cell(*(f"{name} = ..." for name in task.answers), "", f"check({given})"),
        ]
    return packed(cells)


def r_script(results: Results) -> bytes:
    # Escaped, any language's letters are read alike in every locale.
    words = ",\n".join(
        f"  {json.dumps(key)} = {json.dumps(said)}"
        for key, said in lab_words.verdicts(results).items()
    )
    scale = str(results.analysis.scale).upper()
    parts = [
        comment(_introduction("NULL", "pca.R")),
        f"{r_code.reading(results)}\nn <- nrow(X)\nk <- {results.k}",
        f"# {_('The checks')} ----\n{comment(_checks_note())}",
        _source("lab_checks.R").strip(),
        f"words <- c(\n{words}\n)\ncheck <- make_check(X, {scale}, {_choices(results)}, words)",
    ]
    for task in _tasks(results):
        given = ", ".join(f"{name} = {name}" for name in task.answers)
        parts += [
            f"# {task.title} ----\n{comment(task.words)}\n{comment(task.r_hint)}",
            "\n".join(f"{name} <- NULL" for name in task.answers),
            f"check({given})",
        ]
    return ("\n\n".join(parts) + "\n").encode()


def _source(name: str) -> str:
    return files(__package__).joinpath(name).read_text("utf-8")


def _choices(results: Results) -> str:
    return f"{script_parts.std_ddof(results)}, {results.analysis.ddof}, {results.k}"


def _checks_note() -> str:
    return _(
        "Run this part once, but do not read it yet, since it gives the answers away. Your own "
        "work starts below it, at step 1."
    )


def _introduction(blank: str, solution: str) -> str:
    return _(
        "Download {data} from the app, and run this in the folder that holds it. The first lines "
        "read your table into the matrix X, which has n rows. In each of the five steps below, "
        "replace {blank} with your own code and run it. The check after it says whether you are "
        "right, and knows the usual mistakes. The app's {solution} is a solution.",
        data=CLEANED_NAME,
        blank=blank,
        solution=solution,
    )


def _tasks(results: Results) -> list[Task]:
    std_divisor = DIVISORS[script_parts.std_ddof(results)]
    return [
        Task(
            _("Step 1: Raw data"),
            _(
                "Find the mean and the standard deviation of each column of X. For the standard "
                "deviation, divide by {divisor}.",
                divisor=std_divisor,
            ),
            _("Hint: look up the arguments `axis` and `ddof` of `np.std`."),
            _("Hint: apply() calls a function on each column, and sd() divides by n - 1."),
            ("means", "stds"),
        ),
        Task(
            _("Step 2: Standardization"),
            _("Make Z. Subtract each column's mean, and divide by its standard deviation.")
            if results.analysis.scale
            else _("Make Z. Subtract each column's mean. The columns keep their own units."),
            _("Hint: NumPy applies a list with one number for each column to every row."),
            _("Hint: sweep() applies one number to each column."),
            ("Z",),
        ),
        *_middle_tasks(results),
        Task(
            _("Step 5: Projection"),
            sentences(
                _("Find the scores. A score is the dot product of a row of Z with an eigenvector."),
                ngettext(
                    "Keep {count} component, which is the number in k.",
                    "Keep {count} components, which is the number in k.",
                    results.k,
                ),
            ),
            _("Hint: `A[:, :k]` is the first k columns of a matrix A."),
            _("Hint: A[, 1:k] is the first k columns of a matrix A."),
            ("scores",),
        ),
    ]


def _middle_tasks(results: Results) -> list[Task]:
    """As in the solutions, a table that C does not suit goes through the SVD."""
    divisor = DIVISORS[results.analysis.ddof]
    covariance = Task(
        _("Step 3: Covariance"),
        _(
            "Make the covariance matrix C. For each pair of columns of Z, add up their products "
            "and divide by {divisor}.",
            divisor=divisor,
        ),
        _("Hint: `@` multiplies matrices, and `.T` transposes one."),
        _("Hint: %*% multiplies matrices, and t() transposes one."),
        ("C",),
    )
    eigenpairs = Task(
        _("Step 4: Eigendecomposition"),
        _(
            "Find the eigenvalues of the covariance matrix, with the largest first. Put their "
            "eigenvectors in the columns of a matrix, in the same order."
        ),
        _("Hint: `np.linalg.eigh` finds both. Look at the order in which it gives them."),
        _("Hint: eigen() gives a list with both."),
        ("eigenvalues", "eigenvectors"),
    )
    if not walkthrough.needs_svd(results):
        return [covariance, eigenpairs]
    corner = _("Up to ten columns are enough: take the first ones. Step 4 does without C.")
    svd = _(
        "For this table, C would be large or would lose digits, so use the singular value "
        "decomposition of Z. An eigenvalue is a singular value squared, divided by {divisor}.",
        divisor=divisor,
    )
    return [
        covariance._replace(words=sentences(covariance.words, corner)),
        eigenpairs._replace(
            words=sentences(eigenpairs.words, svd),
            python_hint=_("Hint: call `np.linalg.svd` with `full_matrices=False`."),
            r_hint=_("Hint: svd() gives a list, of which you need d and v."),
        ),
    ]
