"""The geometry behind the pictures. Angles are in radians, anticlockwise from the x axis.

Functions of an angle take one angle or an array of them.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Array, Positions
from .given_matrix import AnyAnalysis
from .steps import eigendecompose


def axis_arrows(result: AnyAnalysis, count: int | None = None) -> Array:
    """The first eigenvectors, as columns, stretched to one standard deviation of their scores."""
    return result.eigenvectors[:, :count] * np.sqrt(result.eigenvalues[:count])


def ellipse(matrix: Array, corners: int = 72) -> Array:
    """The closed outline, one standard deviation out, of a 2 x 2 covariance matrix."""
    values, vectors = eigendecompose(matrix)
    return direction(np.linspace(0, 2 * np.pi, corners + 1)) * np.sqrt(values) @ vectors.T


def in_units(matrix: Array, factors: ArrayLike) -> Array:
    """The covariance matrix after each column is multiplied by its factor."""
    stretch = np.asarray(factors, dtype=np.float64)
    return matrix * stretch * stretch[:, None]


def direction(angle: ArrayLike) -> Array:
    """The unit vector at an angle."""
    return np.stack([np.cos(angle), np.sin(angle)], axis=-1)


def line_angle(vector: Array) -> float:
    """The angle of the line through a vector, from 0 up to but not including π."""
    angle = float(np.arctan2(vector[1], vector[0]) % np.pi)
    return 0.0 if np.pi - angle < 1e-12 else angle


def angle_between(first: Array, second: Array) -> float:
    """The angle between the lines through two unit vectors of any dimension: 0 to π/2."""
    along = first @ second
    return float(np.arctan2(np.linalg.norm(second - along * first), abs(along)))


def shadows(points: Array, angle: ArrayLike) -> Array:
    """How far along the line at an angle each point's shadow falls: its dot product with v."""
    return np.asarray(points @ direction(angle).T)


def variance_along(matrix: Array, angle: ArrayLike) -> Array:
    """The variance of the points' shadows on the line at an angle: v · Cv."""
    v = direction(angle)
    return np.asarray(np.maximum(np.sum(v * (v @ matrix), axis=-1), 0.0))


def variance_across(matrix: Array, angle: ArrayLike) -> Array:
    """The variance that the line at an angle loses: that of the points' distances from it."""
    return variance_along(matrix, np.add(angle, np.pi / 2))


def total_variance(matrix: Array) -> float:
    """The sum of the columns' variances, which stand on the diagonal."""
    return float(np.trace(matrix))


def share_along(matrix: Array, angle: ArrayLike) -> Array:
    """The share of the total variance that the line at an angle keeps."""
    return variance_along(matrix, angle) / total_variance(matrix)


def share_slope(matrix: Array, angle: ArrayLike) -> Array:
    """How fast `share_along` grows per radian of turn: twice the sideways part, as a share."""
    return 2 * split_product(matrix, angle).sideways / total_variance(matrix)


def quarter_turns(angle: float) -> Array:
    """An angle and the three at right angles to it. From PC1's, these are all the eigenvectors."""
    return np.asarray((angle + np.arange(4) * np.pi / 2) % (2 * np.pi))


def nearest_angle(angles: Array, targets: ArrayLike) -> Positions:
    """For each target, the position of the angle that points most nearly the same way."""
    return np.asarray(np.argmax(direction(targets) @ direction(angles).T, axis=-1))


def radius(points: Array) -> float:
    """The distance from the origin to the furthest point."""
    return float(np.linalg.norm(points, axis=1).max())


class Split(NamedTuple):
    """Cv, and its two parts."""

    product: Array
    along: Array
    """The length along v: the variance on the line."""
    sideways: Array
    """The length at a right angle to v; positive where turning anticlockwise gains variance."""
    foot: Array
    """The point on the line through v where the two parts meet."""


def split_product(matrix: Array, angle: ArrayLike) -> Split:
    """Multiply the unit vector v at an angle by C, and split Cv along v and across it."""
    v, across = direction(angle), direction(np.add(angle, np.pi / 2))
    product = v @ matrix
    along, sideways = np.sum(product * v, axis=-1), np.sum(product * across, axis=-1)
    sideways = np.where(np.abs(sideways) > 1e-12 * total_variance(matrix), sideways, 0.0)
    return Split(product, along, sideways, v * along[..., None])


def follow_arrow(matrix: Array, angle: ArrayLike) -> Array:
    """The angle of Cv: one step of power iteration, which climbs to PC1."""
    _, along, sideways, _ = split_product(matrix, angle)
    vanishes = np.hypot(along, sideways) <= 1e-12 * np.trace(matrix)  # Cv = 0 points nowhere
    return np.asarray(np.add(angle, np.where(vanishes, 0.0, np.arctan2(sideways, along))))


def projector(angle: ArrayLike) -> Array:
    """The matrix that drops a point onto the line at an angle."""
    v = direction(angle)
    return v[..., :, None] * v[..., None, :]


def rotation(angle: ArrayLike) -> Array:
    """The matrix that turns a point rigidly about the origin."""
    return np.stack([direction(angle), direction(np.add(angle, np.pi / 2))], axis=-1)


def flattening_turn(axis: Array) -> float:
    """The shortest turn that lays an axis flat."""
    angle = line_angle(axis)
    return -angle if angle <= np.pi / 2 else np.pi - angle


def turn_drop_return(axis: Array, time: Array, drop: bool = True) -> Array:
    """One matrix per moment: from 0 to 1 turn `axis` flat, to 2 drop the height, to 3 turn back.

    Blending towards the eigenvector matrix would crush the cloud on the way whenever that
    matrix is a reflection, so the turn is always a true rotation.
    """
    turn = flattening_turn(axis)
    squash = np.zeros((len(time), 2, 2))
    squash[:, 0, 0] = 1
    squash[:, 1, 1] = 1 - drop * np.clip(time - 1, 0, 1)
    there, back = turn * np.clip(time, 0, 1), -turn * np.clip(time - 2, 0, 1)
    return rotation(back) @ squash @ rotation(there)


def spin(angles: Array) -> Array:
    """For each angle, the matrix that turns space about its upright axis, z."""
    turns = np.tile(np.eye(3), (len(angles), 1, 1))
    turns[:, :2, :2] = rotation(angles)
    return turns


def tilt(angles: Array) -> Array:
    """For each angle above the x-y plane, the 2 x 3 matrix that gives the view from there."""
    views = np.tile(np.eye(2, 3), (len(angles), 1, 1))
    views[:, 1, 1:] = direction(angles)[:, ::-1]
    return views


def variance_lost(matrix: Array, maps: Array) -> Array:
    """The variance that is missing from a cloud after each of a stack of 2 x 2 maps."""
    left = np.einsum("tij,jk,tik->t", maps, matrix, maps)
    return np.asarray(np.maximum(np.trace(matrix) - left, 0.0))


def regression_slope(matrix: Array) -> float:
    """The slope of the line that predicts y from x with the least squared vertical error."""
    return float(matrix[0, 1] / matrix[0, 0]) if matrix[0, 0] else 0.0


def regression_angle(matrix: Array) -> float:
    """The angle of that line, from 0 up to but not including π."""
    return line_angle(np.array([1.0, regression_slope(matrix)]))


def regression_map(matrix: Array) -> Array:
    """The matrix that moves a centred point straight up or down onto the regression line."""
    return np.array([[1.0, 0.0], [regression_slope(matrix), 0.0]])


def opposed(vectors: Array, previous: Array) -> list[int]:
    """The components that point against their previous selves, and need a flip to follow on."""
    count = min(vectors.shape[1], previous.shape[1])
    agreement = np.sum(vectors[:, :count] * previous[:, :count], axis=0)
    return [int(component) for component in np.flatnonzero(agreement < 0)]


def aligned(vectors: Array, others: Array) -> Array:
    """A copy of `vectors` in which none points against its counterpart among `others`."""
    turned = vectors.copy()
    turned[:, opposed(vectors, others)] *= -1
    return turned


def in_plane(scores: Array) -> Array:
    """The first two scores of a row or of many. Two rows have only one, so the second is 0."""
    first = scores[..., :2]
    return first @ np.eye(2)[: first.shape[-1]]


class Quadratic(NamedTuple):
    """λ² - trace·λ + determinant = 0, whose roots are a 2 x 2 matrix's eigenvalues."""

    trace: float
    determinant: float
    discriminant: float


def characteristic(matrix: Array) -> Quadratic:
    (a, b), (_, d) = matrix.tolist()
    return Quadratic(a + d, max(a * d - b * b, 0.0), (a - d) * (a - d) + 4 * b * b)


def eigenvector_by_hand(matrix: Array, value: float) -> tuple[int, Array]:
    """An eigenvector of [[a, b], [b, d]] before it is cut to length 1, and the row that gave it.

    Row 0 of C - λI gives (b, λ - a). Where that is lost in rounding, row 1 gives (λ - d, b).
    """
    (a, b), (_, d) = matrix.tolist()
    if abs(value - a) >= abs(value - d) * 1e-3:
        return 0, np.array([b, value - a])
    return 1, np.array([value - d, b])
