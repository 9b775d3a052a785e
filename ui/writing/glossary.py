"""The terms of the lesson, in the order in which it meets them."""

import html
import re

from .language import N_, _

TERMS = {
    N_("Observation"): N_("One row of the table. In a picture it is one dot."),
    N_("Feature"): N_("A column of numbers that we analyse."),
    N_("Variation"): N_("The spread between the rows. PCA measures it by the variance."),
    N_("Shadow"): N_("The point on a line that lies nearest to a dot."),
    N_("Principal component, or axis"): N_(
        "PC1 is the direction in which the dots spread most. PC2 spreads most among the "
        "directions at a right angle to it, and so on."
    ),
    N_("PC1, PC2, …"): N_(
        "The short names of the principal components, which are the same in most programs."
    ),
    N_("Standard deviation"): N_(
        "A typical distance from the mean. It is the square root of the variance."
    ),
    N_("Centring"): N_("Subtracting each column's mean from its values."),
    N_("Scaling"): N_("Dividing each column by its standard deviation."),
    N_("Standardizing"): N_("Centring, and then dividing by the standard deviation."),
    N_("z-score"): N_(
        "A standardized value. It says how many standard deviations a value lies above the mean. A "
        "negative one lies below it."
    ),
    N_("Skewed"): N_("A column is skewed when a few of its values lie far out on one side."),
    N_("Deviation"): N_("A value minus the mean of its column."),
    N_("Variance"): N_(
        "The sum of the squared deviations, divided by n − 1, where n is the number of rows. "
        "Some programs divide by n."
    ),
    N_("Covariance"): N_(
        "Like the variance, but it multiplies the deviations of two different columns. Its sign "
        "says whether their cloud slopes up or down."
    ),
    N_("Correlation, r"): N_(
        "A covariance divided by both standard deviations. It lies between −1 and 1."
    ),
    N_("Covariance matrix, C"): N_("The table of the covariances of every pair of features."),
    N_("Vector"): N_("A list of numbers, which we can draw as an arrow."),
    N_("Dot product"): N_("Multiply two vectors number by number, and add up the products."),
    N_("Eigenvector"): N_("An arrow v that the covariance matrix only stretches, so that Cv = λv."),
    N_("Eigenvalue, λ"): N_(
        "How much C stretches an eigenvector. It equals the variance along that eigenvector."
    ),
    N_("Eigendecomposition"): N_(
        "Finding all the eigenvectors of a matrix, and their eigenvalues."
    ),
    N_("Projection"): N_("Replacing each dot by its shadow on the components that we keep."),
    N_("Weight"): N_(
        "One number of an eigenvector. It says how much of a column goes into a component."
    ),
    N_("Score"): N_("How far along a component a row lies."),
    N_("Singular value decomposition, SVD"): N_(
        "A way to write the table as a sum of layers, one for each component."
    ),
    N_("Scree plot"): N_("A chart of the eigenvalues, from the largest to the smallest."),
    N_("Parallel analysis"): N_("A comparison of the eigenvalues with those of shuffled columns."),
    N_("Loading"): N_(
        "Some books mean a weight by this word. Others mean a column's correlation with a "
        "component."
    ),
    N_("Biplot"): N_("One picture with the rows as dots, and the columns' weights as arrows."),
    N_("Reconstruction"): N_("A row as it is rebuilt from the scores that we keep."),
    N_("Correlation circle"): N_("A picture of each column's correlations with two components."),
    N_("KMO"): N_("A number from 0 to 1 that says how much the columns have in common as a set."),
    N_("Bartlett's test"): N_("A test of whether the columns are correlated at all."),
    N_("Contribution"): N_("The share of a component that comes from one row, or from one column."),
    N_("cos²"): N_("The share of a row, or of a column, that one component shows."),
    N_("Varimax"): N_("A rotation of the kept components that makes them easier to name."),
    N_("Communality"): N_("The share of a column's variance that the kept components show."),
    N_("Hotelling's T²"): N_("A measure of how far a row lies along the kept components."),
    N_("Squared residual, Q"): N_("A row's squared distance from its reconstruction."),
}


def as_html() -> str:
    entries = "".join(
        f"<dt>{_with_english(term)}</dt><dd>{html.escape(_(meaning))}</dd>"
        for term, meaning in TERMS.items()
    )
    return f'<dl class="glossary" tabindex="0">{entries}</dl>'


def _with_english(term: str) -> str:
    """Programs and most books use the English term. A symbol after it need not stand twice."""
    own, english = _(term), re.sub(r", \w$", "", term)
    if english.casefold() in own.casefold():
        return html.escape(own)
    return f'{html.escape(own)} <span lang="en">({html.escape(english)})</span>'
