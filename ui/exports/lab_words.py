"""What the checks of the code lab say. A key is a verdict, alone or after an answer's name."""

from ..writing.language import _
from . import script_parts
from .results import Results


def verdicts(results: Results) -> dict[str, str]:
    rows, columns = results.data.matrix.shape
    std_divisor = _divisor(script_parts.std_ddof(results))
    return {
        "unfilled": _("This is not filled in yet. Write your code above, and run it again."),
        "not numbers": _("This should hold only numbers, with none missing or infinite."),
        "wrong": _(
            "This is not right yet, and it is none of the mistakes that we know. Read the step "
            "again, and see whether the steps before it are right."
        ),
        "right": _("That is right."),
        "eigenvectors right": _(
            "That is right. An eigenvector may have the opposite sign to the app's: it is the "
            "same axis."
        ),
        "scores right": _("That is right. These are the scores on the principal components."),
        "rows": _("You worked along each row. We need to work down each column."),
        "whole table": _("You used one number for the whole table. Each column needs its own."),
        "transposed": _("The rows and the columns have changed places. Transpose your result."),
        "recycled": _(
            "R reuses a vector down the columns, so your numbers met the wrong columns. Use "
            "sweep() or scale()."
        ),
        "means sums": _("These are the sums. Divide them by the number of rows."),
        "stds variances": _("These are the variances. Take their square roots."),
        "stds divisor": std_divisor,
        "Z divisor": std_divisor,
        "divisor": _divisor(results.analysis.ddof),
        "not divided": _("These are still sums. Divide them as step 3 says."),
        "Z not centred": _("The columns are not centred. Subtract each column's mean first."),
        "Z not scaled": _("The columns are centred. Now divide each by its standard deviation."),
        "Z scaled": _("You divided by the standard deviations, but this analysis only centres."),
        "Z variances": _("You divided by the variances. Divide by the standard deviations."),
        "Z brackets": _("Only the mean was divided. Subtract it first, and then divide."),
        "not centred": _("You used columns that are not centred. Use Z from step 2."),
        "not scaled": _("You used columns that are not scaled. Use Z from step 2."),
        "C scaled": _("These are correlations. This analysis only centres, so use covariances."),
        "C rows": _(
            "You compared rows with rows. C compares columns with columns, so the transposed "
            "table comes first in the product."
        ),
        "eigenvalues unsorted": _("The values are right, but unsorted. Put the largest first."),
        "eigenvalues roots": _(
            "These are standard deviations or singular values. An eigenvalue is a variance, so it "
            "comes from their squares."
        ),
        "eigenvalues shares": _("These are shares of the total. We need the eigenvalues."),
        "eigenvectors unsorted": _(
            "These are eigenvectors, but unsorted. The first column must belong to the largest "
            "eigenvalue, and so on."
        ),
        "eigenvectors rows moved": _(
            "You reversed the rows. Each eigenvector is a column, so reverse the columns."
        ),
        "eigenvectors length": _("The directions are right. Give each eigenvector a length of 1."),
        "by row": _("You read the eigenvectors by row. Each eigenvector must be a column."),
        "scores all kept": _("These are the scores on all components. Keep only the first k."),
        "scores last": _("You kept the last components. Keep the first k."),
        "shape": _("This has the wrong shape. It needs one number for each column of X."),
        "Z shape": _shape(rows, columns),
        "C shape": _shape(columns, columns),
        "eigenvalues shape": _("This should be a plain list, with every eigenvalue in it."),
        "eigenvectors shape": _(
            "This has the wrong shape. It needs one row for each column of X, and one column for "
            "each eigenvalue."
        ),
        "scores shape": _shape(rows, results.k),
    }


def _divisor(ddof: int) -> str:
    if ddof:
        return _("You divided by n. This analysis divides by n - 1 here.")
    return _("You divided by n - 1. This analysis divides by n here.")


def _shape(rows: int, columns: int) -> str:
    return _(
        "This has the wrong shape. It should be {rows} by {columns}, rows first.",
        rows=rows,
        columns=columns,
    )
