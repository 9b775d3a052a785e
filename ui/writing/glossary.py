"""The terms of the lesson, in the order in which it meets them."""

import html

TERMS = {
    "Observation": "One row of the table; one dot in a plot.",
    "Feature": "A column of numbers that is analysed.",
    "Deviation": "A value minus its column's mean.",
    "Variance": "The sum of squared deviations, divided by n − 1 (or by n), for n rows.",
    "Standard deviation": "The square root of the variance: a typical distance from the mean.",
    "Centring": "Subtracting each column's mean.",
    "Standardizing": "Centring, then dividing by the standard deviation. It gives z-scores.",
    "Covariance": "Like variance, but with the product of two columns' deviations.",
    "Covariance matrix, C": "The table of the covariances of every pair of features.",
    "Correlation": "A covariance divided by both standard deviations: from −1 to 1.",
    "Eigenvector": "A direction v that the covariance matrix C only stretches: Cv = λv.",
    "Eigenvalue, λ": "That stretch. It equals the variance along the eigenvector.",
    "Principal component, or axis": "PC1 is the direction of most variance; PC2 has the most of "
    "those perpendicular to it, and so on.",
    "Weight": "One entry of an eigenvector: how much of a column goes into a component.",
    "Loading": "In some books a weight; in others, a column's correlation with a component.",
    "Dot product": "Two lists of numbers multiplied entry by entry, and added up.",
    "Score": "How far along a component a row lies.",
    "Projection": "Dropping points straight onto the kept components.",
    "Reconstruction": "A row rebuilt from its kept scores, in the original units.",
    "Scree plot": "The eigenvalues, from largest to smallest.",
    "Parallel analysis": "Comparing the eigenvalues with those of shuffled columns.",
    "Biplot": "Scores as dots and weights as arrows, in one picture.",
}

HTML = '<dl class="glossary" tabindex="0">{}</dl>'.format(
    "".join(f"<dt>{term}</dt><dd>{html.escape(meaning)}</dd>" for term, meaning in TERMS.items())
)
