"""The difference between two means, from games that were played in pairs on the same seeds."""

from collections.abc import Sequence
from functools import cache
from math import atan, pi, sqrt
from statistics import fmean, pvariance

from engines.core.questions import Z_95

MANY = 2000
"""Degrees of freedom from which Student's t is the normal distribution, to three digits."""


def _t_within(t: float, freedom: int) -> float:
    """The chance that Student's t lies between -t and t, by its finite series (Abramowitz and Stegun, 26.7.3-4)."""
    cosine, sine = sqrt(freedom / (freedom + t * t)), t / sqrt(freedom + t * t)
    odd = freedom % 2
    total, term = 0.0, cosine if odd else 1.0
    for power in range(odd, freedom - 1, 2):
        total += term
        term *= cosine**2 * (power + 1) / (power + 2)
    return 2 / pi * (atan(t / sqrt(freedom)) + sine * total) if odd else sine * total


@cache
def t_95(freedom: int) -> float:
    """The 97.5th percentile of Student's t."""
    if freedom >= MANY:
        return Z_95
    low, high = Z_95, 13.0
    while high - low > 1e-6:
        middle = (low + high) / 2
        low, high = (middle, high) if _t_within(middle, freedom) < 0.95 else (low, middle)
    return high


def paired_interval(
    first: Sequence[float], second: Sequence[float], gap: float = 0
) -> tuple[float, float, float]:
    """The mean of `second` minus `first`, and the ends of its 95% interval. It needs two pairs or more.

    A rule that seldom applies leaves most pairs alike, and then Student's interval is far too narrow: with no unlike
    pair it has no width. So the variance counts two more pairs, one each way, as Bonett and Price's interval for paired
    shares does. They lie as far apart as two unrelated games do, or by `gap` if that is more.
    """
    changes = [after - before for before, after in zip(first, second, strict=True)]
    mean, pairs = fmean(changes), len(changes)
    unrelated = max(pvariance(first) + pvariance(second), gap**2)
    squares = sum((change - mean) ** 2 for change in changes) + 2 * unrelated
    margin = t_95(pairs - 1) * sqrt(squares / (pairs - 1) / pairs)
    return mean, mean - margin, mean + margin
