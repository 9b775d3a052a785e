"""The beta distribution, which is that of one sum of squares as a share of a larger one."""

import math


def quantile(level: float, a: float, b: float) -> float:
    """The share that is not exceeded with the chance `level`: R's qbeta."""
    low, high = 0.0, 1.0
    while high - low > 1e-12 * high:
        middle = (low + high) / 2
        low, high = (middle, high) if _below(middle, a, b) < level else (low, middle)
    return high


def _below(x: float, a: float, b: float) -> float:
    """The chance of a share under x, by the continued fraction of DLMF 8.17.22."""
    mirrored = x > (a + 1) / (a + b + 2)  # it converges quickly only on one side
    if mirrored:
        x, a, b = 1 - x, b, a
    # Lentz's method: c and d are the ratios of successive numerators and denominators.
    fraction, c, d = 1.0, 1.0, 0.0
    for step in range(1, 100_000):
        m = step // 2
        term = -(a + m) * (a + b + m) if step % 2 else m * (b - m)
        term *= x / ((a + step - 1) * (a + step))
        c, d = (1 + term / c) or 1e-300, 1 / ((1 + term * d) or 1e-300)
        fraction *= c * d
        if step % 2 and abs(c * d - 1) < 1e-14:
            break
    log_beta = math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
    chance = math.exp(a * math.log(x) + b * math.log1p(-x) - log_beta) / (a * fraction)
    return 1 - chance if mirrored else chance
