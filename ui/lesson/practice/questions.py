"""The questions of a practice problem, each with its hint and its worked solution.

No prompt or hint gives an answer away, so they can go on a sheet.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pca_core import Array
from pca_core.exercises import ROWS, Solution
from pca_core.exercises.printouts import LARGE_WEIGHT

from ...writing.numerals import factor, vector
from ...writing.text import counted
from .output import Output

LETTERS = "ABCD"


@dataclass(frozen=True)
class Question:
    key: str
    title: str
    prompt: str
    blanks: Sequence[str]
    answer: str
    hint: str
    solution: Sequence[str]
    output: Output | None = None
    """The printed output that the question is about, if it is not about the five rows."""
    choices: Sequence[str] = ()


def questions(s: Solution) -> list[Question]:
    first = [_means(s), _centred(s), _covariance(s), _eigenvalues(s)]
    along_pc1 = [_pc1(s), _score(s), _rebuilt(s)]
    if not s.problem.printout:
        return first + along_pc1
    output = Output(s.problem.printout, s.problem.number)
    return [*first, _share(s), *along_pc1, _standardized(s), _keep(output), _meaning(output)]


def written(value: float, decimals: int = 3) -> str:
    return f"{round(value, decimals):zg}".replace("-", "−")


def point(values: Iterable[float], decimals: int = 3) -> str:
    return vector(written(value, decimals) for value in values)


def _listed(values: Iterable[float], decimals: int = 3) -> str:
    return ", ".join(written(value, decimals) for value in values)


def _is(*values: float, decimals: int = 2) -> str:
    """The end of a line of arithmetic: = 3 where that is exact, and ≈ 3.14 where it is not."""
    exact = all(abs(value - round(value, decimals)) < 1e-9 for value in values)
    text = written(values[0], decimals) if len(values) == 1 else point(values, decimals)
    return f"{'=' if exact else '≈'} {text}"


def _term(value: float) -> str:
    return factor(written(value))


def _products(first: Array, second: Array) -> str:
    return " + ".join(f"{_term(a)} × {_term(b)}" for a, b in zip(first, second, strict=True))


def _give(s: Solution, decimals: str) -> str:
    return f" Give {decimals} decimal places." if s.problem.varied else ""


def _means(s: Solution) -> Question:
    return Question(
        "means",
        "Means",
        "Find the mean of each column.",
        ("mean of x", "mean of y"),
        _listed(s.mean),
        "Add up the numbers in a column, and then divide by the number of rows.",
        [
            f"mean of {name} = ({' + '.join(map(written, column))}) / {ROWS} {_is(mean)}"
            for name, column, mean in zip("xy", s.points.T, s.mean, strict=True)
        ],
    )


def _centred(s: Solution) -> Question:
    return Question(
        "centred",
        "Centred data",
        "Centre both columns, so that each has a mean of 0.",
        [f"{name}, row {row + 1}" for name in "xy" for row in range(ROWS)],
        "; ".join(f"{name}: {_listed(s.centred[:, at])}" for at, name in enumerate("xy")),
        "Subtract the column's mean from each of its values, and keep the minus signs. As a check, "
        "each centred column should add up to 0.",
        [
            f"Subtracting {written(mean)} from each {name} gives {_listed(column)}."
            for name, column, mean in zip("xy", s.centred.T, s.mean, strict=True)
        ],
    )


def _covariance(s: Solution) -> Question:
    entries = {"var(x)": (0, 0), "cov(x, y)": (0, 1), "var(y)": (1, 1)}
    return Question(
        "covariance",
        "Covariance matrix",
        "Find the two variances and the covariance, dividing by n − 1. Together they make the "
        "covariance matrix C.",
        list(entries),
        _listed(s.answers["covariance"]),
        "For the covariance, multiply the centred x and y in each row, add up the products, and "
        f"divide by {ROWS - 1}. For a variance, multiply each centred value by itself instead.",
        [
            f"{name} = ({_products(s.centred[:, i], s.centred[:, j])}) / {ROWS - 1} = "
            f"{written(s.sums[i, j])} / {ROWS - 1} {_is(s.covariance[i, j])}"
            for name, (i, j) in entries.items()
        ],
    )


def _eigenvalues(s: Solution) -> Question:
    a, b, d = map(_term, s.answers["covariance"])
    trace, determinant, _ = map(written, s.quadratic)
    return Question(
        "eigenvalues",
        "Eigenvalues",
        "Find the two eigenvalues of C. The larger one is λ₁.",
        ("λ₁", "λ₂"),
        _listed(s.eigenvalues),
        "They are the two solutions of λ² − Tλ + D = 0, where T = var(x) + var(y) and "
        "D = var(x) × var(y) − cov(x, y)². The quadratic formula gives λ = (T ± √(T² − 4D)) / 2.",
        [
            f"T = {a} + {d} = {trace}",
            f"D = {a} × {d} − {b}² = {determinant}",
            f"λ² − {trace}λ + {determinant} = 0",
            f"λ = ({trace} ± √({trace}² − 4 × {determinant})) / 2 "
            f"= ({trace} ± {written(s.gap)}) / 2",
            f"λ₁ {_is(s.eigenvalues[0])} and λ₂ {_is(s.eigenvalues[1])}",
        ],
    )


def _pc1(s: Solution) -> Question:
    (a, b), (p, q) = map(_term, s.covariance[0]), map(_term, s.direction)
    return Question(
        "pc1",
        "First component",
        "Find PC1, the eigenvector of length 1 that belongs to λ₁. It may point either way."
        + _give(s, "three"),
        ("weight of x", "weight of y"),
        point(s.pc1),
        "Find any pair (x, y), other than (0, 0), for which (var(x) − λ₁) × x + cov(x, y) × y = 0. "
        "Then divide both numbers by the length √(x² + y²).",
        [
            f"We need ({a} − {written(s.eigenvalues[0])}) × x + {b} × y = 0.",
            f"One solution is {point(s.direction)}, and its length is √({p}² + {q}²) "
            f"{_is(s.length, decimals=3)}.",
            f"PC1 = {point(s.direction)} / {written(s.length)} {_is(*s.pc1, decimals=3)}",
            f"{point(-s.pc1)} is right too, because it lies on the same line.",
        ],
    )


def _score(s: Solution) -> Question:
    return Question(
        "score",
        "One score",
        f"Find the score of row {s.row + 1} on your PC1." + _give(s, "two"),
        ("score",),
        written(s.score, 2),
        "Multiply each of the row's centred values by its weight in PC1, and add the two results.",
        [
            f"After centring, row {s.row + 1} is {point(s.deviation)}, and PC1 is {point(s.pc1)}.",
            f"score = {_products(s.deviation, s.pc1)} {_is(s.score)}",
        ],
    )


def _rebuilt(s: Solution) -> Question:
    return Question(
        "reconstruction",
        "One rebuilt row",
        f"Rebuild row {s.row + 1} from PC1 alone, in the original units." + _give(s, "two"),
        ("x", "y"),
        point(s.reconstruction, 2),
        "Multiply both weights of PC1 by the row's score, and then add the means back.",
        [
            f"score × PC1 = {_term(s.score)} × {point(s.pc1)} {_is(*s.shadow)}",
            f"Add the means: {point(s.shadow, 2)} + {point(s.mean)} {_is(*s.reconstruction)}",
            f"The real row is {point(s.points[s.row])}. The difference is what PC2 held.",
        ],
    )


def _share(s: Solution) -> Question:
    first, second = map(written, s.eigenvalues)
    return Question(
        "share",
        "Share of the variance",
        "What percentage of the variance does PC1 hold? Give one decimal place.",
        ("share in %",),
        f"{s.share:.1f}%",
        "Each eigenvalue is the variance along its component, so the two add up to the total.",
        [f"λ₁ / (λ₁ + λ₂) = {first} / ({first} + {second}) {_is(s.share, decimals=1)}%"],
    )


def _standardized(s: Solution) -> Question:
    columns = zip("xy", s.covariance.diagonal(), s.std, s.deviation, s.z_scores, strict=True)
    return Question(
        "standardized",
        "Standardizing",
        "If x and y had different units, we would standardize them before the PCA. Find the two "
        f"z-scores of row {s.row + 1}. Give two decimal places.",
        ("z of x", "z of y"),
        point(s.z_scores, 2),
        "Divide each centred value by its column's standard deviation, which is the square root of "
        "the variance that you found earlier.",
        [
            f"The standard deviation of {name} is √{written(variance)} {_is(std, decimals=3)}, so "
            f"z = {written(deviation)} / {written(std)} {_is(z)}."
            for name, variance, std, deviation, z in columns
        ],
    )


def _keep(output: Output) -> Question:
    printout = output.printout
    goal = f"{printout.threshold}%"
    shares = ", ".join(f"{share:.1f}%" for share in printout.running_shares[: printout.enough])
    return Question(
        "keep",
        "How many to keep",
        f"How many components do you need in order to keep at least {goal} of the variance? And "
        "how many would you keep by the rule that an eigenvalue must be above 1?",
        (f"to keep {goal}", "above 1"),
        f"{printout.enough}, {printout.above_one}",
        "Each standardized column has a variance of 1, so the total is 5. Add up the eigenvalues "
        f"from the left until you reach {goal} of that total.",
        [
            f"Adding the eigenvalues from the left and dividing by 5 gives {shares}.",
            f"So it takes {counted(printout.enough, 'component')} to reach {goal}.",
            f"The output has {counted(printout.above_one, 'eigenvalue')} above 1.",
        ],
        output,
    )


def _meaning(output: Output) -> Question:
    printout, one = output.printout, output.topic.one
    component, letter = printout.component, LETTERS[printout.meaning]
    name = f"PC{component + 1}"
    large = [
        f"In {name}, the weight is large and {sign} for {columns}."
        for sign, way in (("positive", 1), ("negative", -1))
        if (columns := output.columns(component, way))
    ]
    return Question(
        "meaning",
        "What a component means",
        f"What would you expect of {one} with a large positive score on {name}?",
        ("answer",),
        letter,
        f"Look at the weights under {name} that are at least {LARGE_WEIGHT} away from 0. A score "
        "is pushed up by high values where the weight is positive, and by low values where it is "
        "negative.",
        [*large, f"So the answer is {letter}: {output.reading(component, 1)}."],
        output,
        [
            f"{each}. {output.reading(*reading).capitalize()}"
            for each, reading in zip(LETTERS, printout.readings, strict=True)
        ],
    )
