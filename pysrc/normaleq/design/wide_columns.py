"""Arithmetic for a wide column: one whose values range over very many powers of ten.

Over one common scale, 1e-299 and 1e299 are integers of 600 digits, though each has only one that
matters. So a wide column keeps each row as a short mantissa and its own exponent of ten.
"""

from fractions import Fraction
from functools import cache

import numpy as np
from numpy.typing import NDArray

Exponents = NDArray[np.int32]

WIDE_RANGE = 64
"""A column is wide if its exponents of ten differ by more than this."""


@cache
def _power_of_ten(exponent: int) -> int:
    return int(10**exponent)


def powers_of_ten(exponents: NDArray[np.integer]) -> NDArray[np.object_]:
    """10^exponent for each exponent, as Python integers."""
    return np.array(list(map(_power_of_ten, exponents.tolist())), object)


def wide_sums(limbs: NDArray[np.int64], exponents: Exponents) -> list[int]:
    """For each limb, Σ limb·10^exponent over a block's rows.

    Rows with the same exponent are added first, in floats, which hold these sums exactly.
    """
    by_exponent = np.array([np.bincount(exponents, limb) for limb in limbs])
    present = np.flatnonzero(by_exponent.any(axis=0))
    totals = by_exponent[:, present].astype(np.int64).astype(object)
    return list(totals.dot(powers_of_ten(present))) if present.size else [0]


def wide_floats(
    mantissas: NDArray[np.float64], exponents: Exponents, scale: Fraction
) -> NDArray[np.float64]:
    """Each mantissa·10^exponent·scale, with no overflow or underflow on the way."""
    counts = np.bincount(exponents)
    factors, shifts = np.zeros(len(counts)), np.zeros(len(counts), np.int32)
    for exponent in np.flatnonzero(counts).tolist():
        top, bottom = scale.numerator * _power_of_ten(exponent), scale.denominator
        shifts[exponent] = shift = top.bit_length() - bottom.bit_length()
        factors[exponent] = top / (bottom << shift) if shift > 0 else (top << -shift) / bottom
    with np.errstate(over="ignore", under="ignore"):
        return np.asarray(np.ldexp(mantissas * factors[exponents], shifts[exponents]), float)
