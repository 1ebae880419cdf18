"""Tails of the t and F distributions, from the incomplete beta function."""

import math
from fractions import Fraction
from functools import lru_cache

_STIRLING_FROM = 20


def _stirling_rest(z: float) -> float:
    """The remainder in Stirling's formula: log Γ(z) - ((z - ½)·log z - z + ½·log 2π)."""
    w = 1 / (z * z)
    return (1 / 12 - w * (1 / 360 - w * (1 / 1260 - w * (1 / 1680 - w / 1188)))) / z


def _log_beta(a: float, b: float) -> float:
    small, large = sorted((a, b))
    if large < _STIRLING_FROM:
        return math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
    # Two huge log-gammas would cancel, so their difference is taken inside Stirling's series.
    growth = (large - 0.5) * math.log1p(small / large) + small * (math.log(a + b) - 1)
    return math.lgamma(small) - growth + _stirling_rest(large) - _stirling_rest(a + b)


def _continued_fraction(a: float, b: float, x: float, y: float) -> float:
    """xᵃyᵇ/B(a, b) divided by Iₓ(a, b), for y = 1 - x and x up to the mean.

    This is the even part of the usual fraction, which never forms 1 - x, by Lentz's method.
    """
    lead = a * y - b * x + 1
    value = above = a * lead / (a + 1)
    below = 0.0
    for m in range(1, 100_000):
        shared = m * (b - m) * x / (a + 2 * m - 1)
        top = shared * x * (a + m - 1) * (a + b + m - 1) / (a + 2 * m - 1)
        bottom = m + shared + (a + m) * (lead + m * (1 + y)) / (a + 2 * m + 1)
        above, below = bottom + top / above, 1 / (bottom + top * below)
        value *= above * below
        if abs(above * below - 1) < 5e-16:
            break
    return value


def _log_tail(log_odds: float, a: float, b: float) -> tuple[float, float]:
    """Log Iₓ(a, b) at x = 1/(1 + odds), and the log of its slope against log odds."""
    shared = math.log1p(math.exp(-abs(log_odds)))
    log_x, log_y = -max(log_odds, 0) - shared, min(log_odds, 0) - shared
    x, y = math.exp(log_x), math.exp(log_y)
    slope = a * log_x + b * log_y - _log_beta(a, b)
    if a * y >= b * x:
        return slope - math.log(_continued_fraction(a, b, x, y)), slope
    return math.log1p(-math.exp(slope) / _continued_fraction(b, a, y, x)), slope


def f_tail(f: Fraction | float, df_model: int, df_residual: int) -> float:
    """The chance that F exceeds f. With one model degree of freedom, F is t²."""
    if not f:
        return 1.0
    top, bottom = (Fraction(f) * df_model / df_residual).as_integer_ratio()
    shift = top.bit_length() - bottom.bit_length()
    log_odds = math.log(top / bottom) if abs(shift) < 1000 else math.log(top) - math.log(bottom)
    return math.exp(_log_tail(log_odds, df_residual / 2, df_model / 2)[0])


@lru_cache(maxsize=64)
def t_critical(level: float, df: int) -> float:
    """The t for which ±t holds a share `level` of the distribution, by Newton's method."""
    target, log_odds = math.log1p(-level), math.log(4 / df)
    for _ in range(200):
        tail, slope = _log_tail(log_odds, df / 2, 0.5)
        step = (tail - target) * math.exp(tail - slope)
        log_odds += step
        if abs(step) < 1e-13:
            break
    return math.sqrt(df * math.exp(log_odds))
