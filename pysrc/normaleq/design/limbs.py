"""Exact vectors of any width, held as small integer limbs that NumPy can multiply."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import gcd, lcm
from typing import Any

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]
Floats = NDArray[np.float64]
BigIntegers = NDArray[np.object_]

BITS = 26
"""Limbs lie within ±2^25, so a product of two is within ±2^50."""
SAFE_PRODUCTS = 4096
"""So many products add up to 2^62 at most, which an int64 holds."""
_HALF = 1 << (BITS - 1)
ONE = Fraction(1)


def carried(sums: NDArray[np.signedinteger[Any]]) -> Integers:
    """Limbs in range, lowest first, for the same values as limbs of up to ±2^62."""
    if len(sums) == 1 and sums.min(initial=0) >= -_HALF and sums.max(initial=0) < _HALF:
        return sums.astype(np.int64, copy=False)
    limbs: list[Integers] = []
    carry = np.zeros(sums.shape[1:], np.int64)
    while len(limbs) < len(sums) or carry.any():
        total = carry + sums[len(limbs)] if len(limbs) < len(sums) else carry
        carry = ((total >> BITS - 1) + 1) >> 1
        limbs.append(total - (carry << BITS))
    while len(limbs) > 1 and not limbs[-1].any():
        limbs.pop()
    return np.stack(limbs)


def split(values: BigIntegers) -> Integers:
    """The limbs of Python integers, along a new first axis."""
    limbs: list[Integers] = []
    while not limbs or values.any():
        carry = (values + _HALF) >> BITS
        limbs.append((values - (carry << BITS)).astype(np.int64))
        values = carry
    return np.stack(limbs)


def to_floats(limbs: Integers, exponent: int = 0) -> Floats:
    """The limbs' values times 2^exponent."""
    total = np.zeros(limbs.shape[1:])
    for place, limb in enumerate(limbs):
        power = BITS * place + exponent
        total += limb * 2.0**power if abs(power) < 900 else np.ldexp(limb.astype(float), power)
    return total


def common_scale(scales: Iterable[Fraction]) -> Fraction:
    """The largest number of which all are whole multiples."""
    numerators, denominators = zip(*(scale.as_integer_ratio() for scale in scales), strict=True)
    return Fraction(gcd(*numerators), lcm(*denominators))


@dataclass(frozen=True)
class Exact:
    """Row i is scale · Σ limbs[k, i]·2^(26k). The scale is positive. One row broadcasts."""

    limbs: Integers
    scale: Fraction = ONE

    @staticmethod
    def of_integers(values: Sequence[int], scale: Fraction = ONE) -> "Exact":
        """From Python integers."""
        return Exact(split(np.array(values, dtype=object)), scale)

    @staticmethod
    def constant(value: Fraction) -> "Exact":
        """The same value for every row."""
        return Exact(np.array([[(value > 0) - (value < 0)]], np.int64), abs(value) or ONE)

    @staticmethod
    def of_floats(values: Floats) -> "Exact":
        """The exact values of finite floats."""
        mantissas, exponents = np.frexp(values)
        digits = (mantissas * 2.0**53).astype(np.int64)
        return Exact(carried(digits[np.newaxis])).shifted(2, exponents - 53)

    def shifted(self, base: int, exponents: NDArray[np.int32]) -> "Exact":
        """Each row times its own power of `base`."""
        matter = exponents[self.limbs.any(axis=0)]
        if not matter.size:
            return self
        low, high = int(matter.min()), int(matter.max())
        scale = Fraction(base) ** low
        if low == high:
            return Exact(self.limbs, self.scale * scale)
        powers = Exact.of_integers([base**step for step in range(high - low + 1)])
        return self * Exact(powers.limbs.take(exponents - low, axis=1, mode="clip"), scale)

    def __mul__(self, other: "Exact") -> "Exact":
        short, long = sorted((self.limbs, other.limbs), key=len)
        rows = np.broadcast_shapes(short.shape[1:], long.shape[1:])
        sums = np.zeros((len(short) + len(long) - 1, *rows), np.int64)
        for place, limb in enumerate(short):
            sums[place : place + len(long)] += limb * long
        return Exact(carried(sums), self.scale * other.scale)

    def __add__(self, other: "Exact") -> "Exact":
        scale = common_scale((self.scale, other.scale))
        short, long = sorted((self.rescaled(scale), other.rescaled(scale)), key=len)
        padded = np.zeros((len(long), short.shape[1]), np.int64)
        padded[: len(short)] = short
        return Exact(carried(padded + long), scale)

    def __neg__(self) -> "Exact":
        return Exact(-self.limbs, self.scale)

    def rescaled(self, scale: Fraction) -> Integers:
        """The limbs at a finer scale, which must divide this one."""
        if scale == self.scale:
            return self.limbs
        return (self * Exact.of_integers([int(self.scale / scale)])).limbs

    @property
    def count(self) -> int:
        """The number of rows."""
        return int(self.limbs.shape[1])

    def integer_sum(self) -> int:
        """The sum of all rows, in units of the scale."""
        sums = self.limbs.sum(axis=1).tolist()
        return sum(int(limb) << BITS * place for place, limb in enumerate(sums))

    def at(self, row: int) -> Fraction:
        """One row's value."""
        limbs = self.limbs[:, row].tolist()
        whole = sum(limb << (BITS * place) for place, limb in enumerate(limbs))
        return Fraction(whole * self.scale.numerator, self.scale.denominator)

    def floats(self) -> Floats:
        """The nearest floats, give or take a rounding; infinite past their range."""
        top, bottom = self.scale.as_integer_ratio()
        if len(self.limbs) < 30 and top == 1 and bottom <= 10**22:
            return to_floats(self.limbs) / float(bottom)
        exponent = top.bit_length() - bottom.bit_length() - 1
        with np.errstate(over="ignore", invalid="ignore"):
            return to_floats(self.limbs, exponent) * float(self.scale / Fraction(2) ** exponent)
