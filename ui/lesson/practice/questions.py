"""The questions of a practice problem, each with its hint and its worked solution.

No prompt or hint gives an answer away, so they can go on a sheet.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pca_core import Array
from pca_core.exercises import ROWS, Solution
from pca_core.exercises.printouts import LARGE_WEIGHT

from ...writing import digits
from ...writing.language import _, ngettext
from ...writing.numerals import count, factor, fixed, number, series, vector, whole_percent
from ...writing.text import listing, pc, sentences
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
    return number(round(value, decimals), 6)


def point(values: Iterable[float], decimals: int = 3) -> str:
    return vector(written(value, decimals) for value in values)


def _listed(values: Iterable[float], decimals: int = 3) -> str:
    return series(written(value, decimals) for value in values)


def _is(*values: float, decimals: int = 2) -> str:
    """The end of a line of arithmetic: = 3 where that is exact, and ≈ 3.14 where it is not."""
    text = written(values[0], decimals) if len(values) == 1 else point(values, decimals)
    return f"{'=' if _exact(values, decimals) else '≈'} {text}"


def _exact(values: Iterable[float], decimals: int) -> bool:
    return all(abs(value - round(value, decimals)) < 1e-9 for value in values)


def _term(value: float) -> str:
    return factor(written(value))


def _products(first: Array, second: Array) -> str:
    return " + ".join(f"{_term(a)} × {_term(b)}" for a, b in zip(first, second, strict=True))


def _two_decimals(s: Solution) -> str:
    """The warm-up's answers are exact, so it asks for no decimals."""
    return _("Give two decimal places.") if s.problem.varied else ""


def _per_cent(value: float, decimals: int) -> str:
    return digits.written(value / 100, f".{decimals}%")


def _means(s: Solution) -> Question:
    blanks = [_("mean of {column}", column=name) for name in "xy"]
    return Question(
        "means",
        _("Means"),
        _("Find the mean of each column."),
        blanks,
        _listed(s.mean),
        _("Add up the numbers in a column, and then divide by the number of rows."),
        [
            f"{blank} = ({' + '.join(map(written, column))}) / {ROWS} {_is(mean)}"
            for blank, column, mean in zip(blanks, s.points.T, s.mean, strict=True)
        ],
    )


def _centred(s: Solution) -> Question:
    return Question(
        "centred",
        _("Centred data"),
        _("Centre both columns, so that each has a mean of 0."),
        [
            _("{column}, row {number}", column=name, number=row + 1)
            for name in "xy"
            for row in range(ROWS)
        ],
        "; ".join(f"{name} = {point(s.centred[:, at])}" for at, name in enumerate("xy")),
        _(
            "Subtract the column's mean from each of its values, and keep the minus signs. As a "
            "check, each centred column should add up to 0."
        ),
        [
            _(
                "Subtracting {mean} from each {column} gives {values}.",
                mean=written(mean),
                column=name,
                values=_listed(column),
            )
            for name, column, mean in zip("xy", s.centred.T, s.mean, strict=True)
        ],
    )


def _covariance(s: Solution) -> Question:
    entries = {"var(x)": (0, 0), "cov(x, y)": (0, 1), "var(y)": (1, 1)}
    return Question(
        "covariance",
        _("Covariance matrix"),
        _(
            "Find the two variances and the covariance, dividing by n − 1. Together they make the "
            "covariance matrix C."
        ),
        list(entries),
        _listed(s.answers["covariance"]),
        _(
            "For the covariance, multiply the centred x and y in each row, add up the products, "
            "and divide by {divisor}. For a variance, multiply each centred value by itself "
            "instead.",
            divisor=ROWS - 1,
        ),
        [
            f"{name} = ({_products(s.centred[:, i], s.centred[:, j])}) / {ROWS - 1} = "
            f"{written(s.sums[i, j])} / {ROWS - 1} {_is(s.covariance[i, j])}"
            for name, (i, j) in entries.items()
        ],
    )


def _eigenvalues(s: Solution) -> Question:
    a, b, d = map(_term, s.answers["covariance"])
    trace, determinant = written(s.quadratic.trace), written(s.quadratic.determinant)
    return Question(
        "eigenvalues",
        _("Eigenvalues"),
        _("Find the two eigenvalues of C. The larger one is λ₁."),
        ("λ₁", "λ₂"),
        _listed(s.eigenvalues),
        _(
            "They are the two solutions of λ² − Tλ + D = 0, where T = var(x) + var(y) and "
            "D = var(x) × var(y) − cov(x, y)². The quadratic formula gives "
            "λ = (T ± √(T² − 4D)) / 2."
        ),
        [
            f"T = {a} + {d} = {trace}",
            f"D = {a} × {d} − {b}² = {determinant}",
            f"λ² − {trace}λ + {determinant} = 0",
            f"λ = ({trace} ± √({trace}² − 4 × {determinant})) / 2 "
            f"= ({trace} ± {written(s.gap)}) / 2",
            listing([f"λ₁ {_is(s.eigenvalues[0])}", f"λ₂ {_is(s.eigenvalues[1])}"]),
        ],
    )


def _pc1(s: Solution) -> Question:
    (a, b), (p, q) = map(_term, s.covariance[0]), map(_term, s.direction)
    return Question(
        "pc1",
        _("First component"),
        sentences(
            _("Find PC1, the eigenvector of length 1 that belongs to λ₁. It may point either way."),
            _("Give three decimal places.") if s.problem.varied else "",
        ),
        [_("weight of {column}", column=name) for name in "xy"],
        point(s.pc1),
        _(
            "Find any pair (x, y), other than (0, 0), for which "
            "(var(x) − λ₁) × x + cov(x, y) × y = 0. Then divide both numbers by the length "
            "√(x² + y²)."
        ),
        [
            _(
                "We need {equation}.",
                equation=f"({a} − {written(s.eigenvalues[0])}) × x + {b} × y = 0",
            ),
            _(
                "One solution is {pair}, and its length is {length}.",
                pair=point(s.direction),
                length=f"√({p}² + {q}²) {_is(s.length, decimals=3)}",
            ),
            f"PC1 = {point(s.direction)} / {written(s.length)} {_is(*s.pc1, decimals=3)}",
            _("{pair} is right too, because it lies on the same line.", pair=point(-s.pc1)),
        ],
    )


def _score(s: Solution) -> Question:
    row = s.row + 1
    return Question(
        "score",
        _("One score"),
        sentences(_("Find the score of row {row} on your PC1.", row=row), _two_decimals(s)),
        (_("score"),),
        written(s.score, 2),
        _(
            "Multiply each of the row's centred values by its weight in PC1, and add the two "
            "results."
        ),
        [
            _(
                "After centring, row {row} is {values}, and PC1 is {weights}.",
                row=row,
                values=point(s.deviation),
                weights=point(s.pc1),
            ),
            _("score = {sum}", sum=f"{_products(s.deviation, s.pc1)} {_is(s.score)}"),
        ],
    )


def _rebuilt(s: Solution) -> Question:
    return Question(
        "reconstruction",
        _("One rebuilt row"),
        sentences(
            _("Rebuild row {row} from PC1 alone, in the original units.", row=s.row + 1),
            _two_decimals(s),
        ),
        ("x", "y"),
        point(s.reconstruction, 2),
        _("Multiply both weights of PC1 by the row's score, and then add the means back."),
        [
            _(
                "score × PC1 = {product}",
                product=f"{_term(s.score)} × {point(s.pc1)} {_is(*s.shadow)}",
            ),
            _(
                "Add the means: {sum}",
                sum=f"{point(s.shadow, 2)} + {point(s.mean)} {_is(*s.reconstruction)}",
            ),
            _(
                "The real row is {values}. The difference is what PC2 held.",
                values=point(s.points[s.row]),
            ),
        ],
    )


def _share(s: Solution) -> Question:
    first, second = map(written, s.eigenvalues)
    share, exact = _per_cent(s.share, s.share_decimals), _exact([s.share], s.share_decimals)
    return Question(
        "share",
        _("Share of the variance"),
        sentences(
            _("What percentage of the variance does PC1 hold?"),
            _("Give one decimal place.") if s.share_decimals == 1 else _two_decimals(s),
        ),
        (_("share in %"),),
        share,
        _("Each eigenvalue is the variance along its component, so the two add up to the total."),
        [f"λ₁ / (λ₁ + λ₂) = {first} / ({first} + {second}) {'=' if exact else '≈'} {share}"],
    )


def _standardized(s: Solution) -> Question:
    columns = zip("xy", s.covariance.diagonal(), s.std, s.deviation, s.z_scores, strict=True)
    return Question(
        "standardized",
        _("Standardizing"),
        _(
            "If x and y had different units, we would standardize them before the PCA. Find the "
            "two z-scores of row {row}. Give two decimal places.",
            row=s.row + 1,
        ),
        [_("z of {column}", column=name) for name in "xy"],
        point(s.z_scores, 2),
        _(
            "Divide each centred value by its column's standard deviation, which is the square "
            "root of the variance that you found earlier."
        ),
        [
            _(
                "The standard deviation of {column} is {root}, so z = {quotient}.",
                column=name,
                root=f"√{written(variance)} {_is(std, decimals=3)}",
                quotient=f"{written(deviation)} / {written(std)} {_is(z)}",
            )
            for name, variance, std, deviation, z in columns
        ],
    )


def _keep(output: Output) -> Question:
    printout = output.printout
    goal = whole_percent(printout.threshold / 100)
    shares = [_per_cent(share, 1) for share in printout.running_shares[: printout.enough]]
    return Question(
        "keep",
        _("How many to keep"),
        _(
            "How many components do you need in order to keep at least {goal} of the variance? "
            "And how many would you keep by the rule that an eigenvalue must be above 1?",
            goal=goal,
        ),
        (_("to keep {goal}", goal=goal), _("above 1")),
        series([count(printout.enough), count(printout.above_one)]),
        _(
            "Each standardized column has a variance of 1, so the total is 5. Add up the "
            "eigenvalues from the left until you reach {goal} of that total.",
            goal=goal,
        ),
        [
            _(
                "Adding the eigenvalues from the left and dividing by 5 gives {shares}.",
                shares=listing(shares),
            ),
            ngettext(
                "So it takes {count} component to reach {goal}.",
                "So it takes {count} components to reach {goal}.",
                printout.enough,
                goal=goal,
            ),
            ngettext(
                "The output has {count} eigenvalue above 1.",
                "The output has {count} eigenvalues above 1.",
                printout.above_one,
            ),
        ],
        output,
    )


def _meaning(output: Output) -> Question:
    printout = output.printout
    name = pc(printout.component)
    positive, negative = (listing(output.columns(printout.component, way)) for way in (1, -1))
    choices = [
        f"{letter}. {output.reading(*reading)}"
        for letter, reading in zip(LETTERS, printout.readings, strict=True)
    ]
    solution = [
        positive
        and _("In {pc}, the weight is large and positive for {names}.", pc=name, names=positive),
        negative
        and _("In {pc}, the weight is large and negative for {names}.", pc=name, names=negative),
        _("So the answer is “{choice}”.", choice=choices[printout.meaning]),
    ]
    return Question(
        "meaning",
        _("What a component means"),
        _(output.topic.question, pc=name),
        (_("answer"),),
        LETTERS[printout.meaning],
        _(
            "Look at the weights under {pc} that are at least {size} away from 0. A score is "
            "pushed up by high values where the weight is positive, and by low values where it is "
            "negative.",
            pc=name,
            size=fixed(LARGE_WEIGHT, 1),
        ),
        list(filter(None, solution)),
        output,
        choices,
    )
