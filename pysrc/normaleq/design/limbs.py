"""Exact vectors of numbers of any length, which NumPy can multiply.

A long integer is written in base 2^26, and each of those digits is called a limb.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import gcd, lcm, log2
from typing import Any

import numpy as np
from numpy.typing import NDArray

from normaleq.design.wide_columns import (
    WIDE_RANGE,
    Exponents,
    powers_of_ten,
    wide_floats,
    wide_sums,
)

Integers = NDArray[np.int64]
Floats = NDArray[np.float64]
BigIntegers = NDArray[np.object_]

BITS = 26
"""Limbs lie within ±2^25, so a product of two is within ±2^50."""
SAFE_PRODUCTS = 4096
"""So many products add up to 2^62 at most, which an int64 holds."""
_HALF = 1 << (BITS - 1)
_FLOAT_LIMBS = 30
"""An integer of fewer limbs than this is well within a float's range."""
ONE = Fraction(1)


def carried(sums: NDArray[np.signedinteger[Any]]) -> Integers:
    """The same integers with every limb in range, lowest first. Those given may reach ±2^62."""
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


def _joined(limbs: Iterable[int]) -> int:
    return sum(limb << BITS * place for place, limb in enumerate(limbs))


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
    """A column in which row i is scale · Σ mantissas[k, i]·2^(26k) · 10^exponents[i].

    The scale is positive. A column of one row stands for that value in every row.
    """

    mantissas: Integers
    scale: Fraction = ONE
    exponents: Exponents | None = None
    """None, for all zeros, unless the column is wide. None of them is negative."""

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

    @property
    def count(self) -> int:
        """The number of rows."""
        return int(self.mantissas.shape[1])

    @property
    def limbs(self) -> Integers:
        """Each row as one integer, in units of the scale. For a wide column these are long."""
        if self.exponents is None:
            return self.mantissas
        distinct, places = np.unique(self.exponents, return_inverse=True)
        powers = split(powers_of_ten(distinct))[:, places]
        return (Exact(self.mantissas) * Exact(powers)).mantissas

    @property
    def bits(self) -> int:
        """About how many bits the longest of those integers has."""
        top = int(abs(self.mantissas[-1]).max(initial=0))
        powers = 0 if self.exponents is None else int(self.exponents.max() * log2(10))
        return BITS * (len(self.mantissas) - 1) + top.bit_length() + powers

    def shifted(self, base: int, exponents: Exponents) -> "Exact":
        """Each row times its own power of `base`."""
        limbs = self.limbs
        of_nonzero = exponents[limbs.any(axis=0)]
        if not of_nonzero.size:
            return self
        low, high = int(of_nonzero.min()), int(of_nonzero.max())
        scale = Fraction(base) ** low
        if low == high:
            return replace(self, scale=self.scale * scale)
        if base == 10 and high - low > WIDE_RANGE:
            return Exact(limbs, self.scale * scale, exponents.clip(low, high) - low)
        powers = Exact.of_integers([base**step for step in range(high - low + 1)])
        return self * Exact(powers.limbs.take(exponents - low, axis=1, mode="clip"), scale)

    def __mul__(self, other: "Exact") -> "Exact":
        short, long = sorted((self.mantissas, other.mantissas), key=len)
        rows = np.broadcast_shapes(short.shape[1:], long.shape[1:])
        sums = np.zeros((len(short) + len(long) - 1, *rows), np.int64)
        for place, limb in enumerate(short):
            sums[place : place + len(long)] += limb * long
        wide = [side.exponents for side in (self, other) if side.exponents is not None]
        exponents = sum(wide[1:], wide[0]) if wide else None
        product = Exact(carried(sums), self.scale * other.scale, exponents)
        is_short = len(product.mantissas) < _FLOAT_LIMBS
        return product if is_short else Exact(product.limbs, product.scale)

    def __add__(self, other: "Exact") -> "Exact":
        scale = common_scale((self.scale, other.scale))
        short, long = sorted((self.rescaled(scale), other.rescaled(scale)), key=len)
        padded = np.zeros((len(long), short.shape[1]), np.int64)
        padded[: len(short)] = short
        return Exact(carried(padded + long), scale)

    def __neg__(self) -> "Exact":
        return replace(self, mantissas=-self.mantissas)

    def rescaled(self, scale: Fraction) -> Integers:
        """The limbs at a finer scale, which must divide this one."""
        if scale == self.scale:
            return self.limbs
        return (self * Exact.of_integers([int(self.scale / scale)])).limbs

    def integer_sum(self) -> int:
        """The sum of a block's rows, in units of the scale."""
        if self.exponents is None:
            return _joined(self.mantissas.sum(axis=1).tolist())
        return _joined(wide_sums(self.mantissas, self.exponents))

    def at(self, row: int) -> Fraction:
        """One row's value."""
        whole = _joined(self.mantissas[:, row].tolist())
        if self.exponents is not None:
            whole *= 10 ** int(self.exponents[row])
        return Fraction(whole * self.scale.numerator, self.scale.denominator)

    def floats(self) -> Floats:
        """The nearest floats, give or take a rounding; infinite past their range."""
        if self.exponents is not None:
            return wide_floats(to_floats(self.mantissas), self.exponents, self.scale)
        top, bottom = self.scale.as_integer_ratio()
        if len(self.limbs) < _FLOAT_LIMBS and top == 1 and bottom <= 10**22:
            return to_floats(self.limbs) / float(bottom)
        exponent = top.bit_length() - bottom.bit_length() - 1
        with np.errstate(over="ignore", invalid="ignore"):
            return to_floats(self.limbs, exponent) * float(self.scale / Fraction(2) ** exponent)
