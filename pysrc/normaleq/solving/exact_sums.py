"""The exact dot products of columns that make up AᵀA, Aᵀb and bᵀb."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations_with_replacement

import numpy as np

from normaleq.design.limbs import (
    BITS,
    ONE,
    SAFE_PRODUCTS,
    BigIntegers,
    Exact,
    Integers,
    common_scale,
)

_LIMBS_AT_ONCE = 256
"""Columns with so many limbs in all are multiplied by the rest at a time, which bounds memory."""


@dataclass(frozen=True)
class ExactSums:
    """A symmetric matrix whose entry (i, j) is integers[i, j]·scales[i]·scales[j]·weight_scale."""

    integers: BigIntegers
    scales: tuple[Fraction, ...]
    weight_scale: Fraction

    def entry(self, i: int, j: int) -> Fraction:
        """One sum, in the data's units."""
        a, b, w = self.scales[i], self.scales[j], self.weight_scale
        top = self.integers[i, j] * a.numerator * b.numerator * w.numerator
        return Fraction(top, a.denominator * b.denominator * w.denominator)

    def __add__(self, other: "ExactSums") -> "ExactSums":
        pairs = zip(self.scales, other.scales, strict=True)
        scales = tuple(a if a == b else common_scale((a, b)) for a, b in pairs)
        weight_scale = common_scale((self.weight_scale, other.weight_scale))
        integers = self._rescaled(scales, weight_scale) + other._rescaled(scales, weight_scale)
        return ExactSums(integers, scales, weight_scale)

    def __neg__(self) -> "ExactSums":
        return replace(self, integers=-self.integers)

    def _rescaled(self, scales: tuple[Fraction, ...], weight_scale: Fraction) -> BigIntegers:
        """The integers at finer scales, which must divide the present ones."""
        if (scales, weight_scale) == (self.scales, self.weight_scale):
            return self.integers
        steps = np.array([int(a / b) for a, b in zip(self.scales, scales, strict=True)], object)
        factors = np.outer(steps, steps * int(self.weight_scale / weight_scale))
        integers: BigIntegers = self.integers * factors
        return integers


def _joined(sums: BigIntegers, sizes: Sequence[int]) -> BigIntegers:
    """Merge the rows for the limbs of each column into one row. `sizes` counts those limbs."""
    if len(sums) == len(sizes):
        return sums
    shifts = np.array([BITS * place for size in sizes for place in range(size)], object)
    return np.add.reduceat(sums << shifts[:, np.newaxis], np.cumsum([0, *sizes[:-1]]).tolist())


def _limb_products(left: Integers, right: Integers, firsts: Sequence[int]) -> BigIntegers:
    """The dot product of each left limb i with the right limbs from firsts[i] on; else 0."""
    high, low, part = np.zeros((3, len(left), len(right)), np.int64)
    for start in range(0, right.shape[1], SAFE_PRODUCTS):
        a, b = left[:, start : start + SAFE_PRODUCTS], right[:, start : start + SAFE_PRODUCTS]
        for index, first in enumerate(firsts):
            np.matmul(b[first:], a[index], out=part[index, first:])
        high += part >> 32
        low += part & 0xFFFFFFFF
    sums: BigIntegers = (high.astype(object) << 32) + low.astype(object)
    return sums


def _upper_triangle(left: Sequence[Exact], right: Sequence[Exact]) -> BigIntegers:
    """The dot products left[i]·right[j] for i ≤ j, limb by limb, and 0 below the diagonal."""
    limbs, sizes = np.concatenate([c.limbs for c in right]), [len(c.limbs) for c in right]
    starts = np.cumsum([0, *sizes]).tolist()
    upper = np.zeros((len(left), len(right)), object)
    step = max(1, _LIMBS_AT_ONCE * len(right) // len(limbs))
    for i in range(0, len(left), step):
        strip, rest = [column.limbs for column in left[i : i + step]], limbs[starts[i] :]
        firsts = [starts[i + k] - starts[i] for k, column in enumerate(strip) for _ in column]
        own = rest[: len(firsts)] if left is right else np.concatenate(strip)
        sums = _joined(_limb_products(own, rest, firsts), list(map(len, strip)))
        upper[i : i + step, i:] = _joined(sums.T, sizes[i:]).T
    return upper


def dot_products(columns: Sequence[Exact], weights: Exact | None) -> ExactSums:
    """Σ weight·columns[i]·columns[j] over the rows, for every i and j.

    A pair with a wide column is summed by exponent, so that only the mantissas are multiplied.
    """
    weighted = columns if weights is None else [weights * column for column in columns]
    narrow = [i for i, column in enumerate(weighted) if column.exponents is None]
    if len(narrow) == len(columns):
        upper = _upper_triangle(weighted, columns)
    else:
        upper = np.zeros((len(columns), len(columns)), object)
        if narrow:
            left, right = ([side[i] for i in narrow] for side in (weighted, columns))
            upper[np.ix_(narrow, narrow)] = _upper_triangle(left, right)
        for i, j in combinations_with_replacement(range(len(columns)), 2):
            if weighted[i].exponents is not None or weighted[j].exponents is not None:
                upper[i, j] = (weighted[i] * columns[j]).integer_sum()
    integers = upper + np.triu(upper, 1).T
    scales = tuple(column.scale for column in columns)
    return ExactSums(integers, scales, ONE if weights is None else weights.scale)
