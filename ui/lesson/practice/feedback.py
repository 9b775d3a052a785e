"""What we say to a student about an answer."""

from pca_core.exercises import ROWS
from pca_core.marking import Verdict

from ...writing.language import N_, _
from ...writing.text import listing
from .questions import Question

_BY_N = N_("It looks as if you divided by n = {rows} along the way. Here we divide by n − 1.")
_UNCENTRED = N_("It looks as if you used the original values. Subtract the means first.")
_BACKWARDS = N_("Every sign is reversed. Take the value minus the mean, in that order.")
_UNSIGNED = N_("The sizes are right, but a value below its mean should come out negative.")
_TOO_LONG = N_("It looks as if your PC1 was too long. Use the weights that give it a length of 1.")
_PC2 = N_("That comes from PC2. We want PC1, which belongs to the larger eigenvalue.")
_ONE_SIGN = N_(
    "One weight of PC1 seems to have the wrong sign. That also happens if you read a row of "
    "the table of eigenvectors instead of a column."
)

MISTAKES = {
    "means": {
        "not_divided": N_("Those are the totals. Now divide each by the number of rows."),
        "divided_by_n_minus_1": N_("For a mean, divide by n = {rows}. We only need n − 1 later."),
    },
    "centred": {
        "forgot_to_centre": _UNCENTRED,
        "subtracted_backwards": _BACKWARDS,
        "absolute_deviations": _UNSIGNED,
    },
    "covariance": {
        "divided_by_n": _BY_N,
        "partly_divided_by_n": N_(
            "You are close. It looks as if you divided by n = {rows} for {blanks}. All three "
            "numbers are divided by n − 1."
        ),
        "not_divided": N_("Those are the right sums. Now divide each by n − 1."),
        "wrong_sign": N_(
            "The covariance has the right size but the wrong sign. A row's product is "
            "negative when one centred value is negative and the other is positive."
        ),
        "standard_deviations": N_(
            "It looks as if you took a square root, which gives a standard deviation. C holds "
            "the variances themselves."
        ),
        "absolute_deviations": N_(
            "Your variances are right. For the covariance, keep the minus signs of the "
            "centred values, so that negative products count against positive ones."
        ),
        "not_squared": N_(
            "It looks as if you added up the distances from the mean. For a variance, square "
            "each one first."
        ),
        "forgot_to_centre": _UNCENTRED,
    },
    "eigenvalues": {
        "smaller_eigenvalue": N_(
            "You found both of them. Just swap them, as λ₁ is the larger one."
        ),
        "divided_by_n": _BY_N,
        "read_the_diagonal": N_(
            "Those are the variances of x and y. The eigenvalues depend on the covariance too."
        ),
        "negated": N_(
            "The sizes are right, but an eigenvalue of C is a variance, so it cannot be "
            "negative. Check the sign in front of the middle term of your equation."
        ),
        "not_halved": N_(
            "You are close. The quadratic formula ends by dividing the whole top line by 2."
        ),
    },
    "pc1": {
        "not_normalized": N_(
            "The direction is right. Now divide both numbers by its length, so that PC1 has a "
            "length of 1."
        ),
        "smaller_eigenvalue": _PC2,
        "row_for_column": _ONE_SIGN,
        "swapped_weights": N_("You have swapped the two weights."),
    },
    "score": {
        "other_sign": N_("The size is right, but the sign does not fit the PC1 that you gave."),
        "forgot_to_centre": _UNCENTRED,
        "not_normalized": _TOO_LONG,
        "smaller_eigenvalue": _PC2,
        "row_for_column": _ONE_SIGN,
    },
    "reconstruction": {
        "forgot_the_mean": N_(
            "That is the right point for the centred data. Now add the means back."
        ),
        "kept_both": N_(
            "That is the original row. PC1 alone can only give a point on its own line."
        ),
        "other_sign": N_(
            "You went the wrong way along PC1. Use the same weights as for the score."
        ),
        "not_normalized": _TOO_LONG,
        "smaller_eigenvalue": _PC2,
        "row_for_column": _ONE_SIGN,
    },
    "share": {
        "smaller_eigenvalue": N_("That is the share of PC2. For PC1, use the larger eigenvalue."),
        "not_of_the_total": N_(
            "You compared one eigenvalue with the other. Divide λ₁ by their sum."
        ),
        "read_the_diagonal": N_("That is the share of one original column. For PC1, use λ₁."),
    },
    "standardized": {
        "not_divided": N_(
            "Those are the centred values. Now divide each by its standard deviation."
        ),
        "divided_by_variance": N_(
            "It looks as if you divided by the variance. Divide by its square root, which is "
            "the standard deviation."
        ),
        "forgot_to_centre": _UNCENTRED,
        "divided_by_n": _BY_N,
        "subtracted_backwards": _BACKWARDS,
        "absolute_deviations": _UNSIGNED,
    },
    "keep": {
        "stopped_short": N_(
            "Your second number is right. With your first, the share is still too small."
        ),
        "swapped_rules": N_("You have swapped the two answers."),
    },
    "meaning": {
        "read_backwards": N_(
            "That describes a large negative score. Look at the signs of the weights again."
        ),
        "other_component": N_(
            "That describes a different component. Check which column of the output you are "
            "reading."
        ),
    },
}


def praise(answered: str) -> str:
    if answered == "pc1":
        return _("That is right. From here on, we will use PC1 with the signs that you gave it.")
    return _("That is right.")


def advice(question: Question, verdict: Verdict) -> str:
    """For an answer that is not right."""
    blanks = listing([f"**{question.blanks[at]}**" for at in verdict.blanks])
    if verdict.mistake == "unreadable":
        if question.choices:
            return _("Please choose one of the answers first.")
        if len(verdict.blanks) > 3:
            return _("Please type a number in each box, such as 3, −0.6 or 4/5.")
        return _("Please type a number for {blanks}, such as 3, −0.6 or 4/5.", blanks=blanks)
    if verdict.mistake == "rounded_too_much":
        return _("You are close. Keep more decimal places in {blanks}.", blanks=blanks)
    if verdict.mistake:
        return _(MISTAKES[question.key][verdict.mistake], blanks=blanks, rows=ROWS)
    if question.key == "pc1":  # with two right answers, no single blank is to blame
        return _("Not yet. If you multiply PC1 by C, you should get λ₁ times PC1.")
    if len(verdict.blanks) < len(question.blanks):
        return _("Part of that is right. Have another look at {blanks}.", blanks=blanks)
    return _("Not yet. Go through your working once more, or ask for a hint.")
