"""Linear combinations of exact columns, as floats that cancellation cannot spoil."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

import numpy as np

from normaleq.design.cell_values import EPSILON
from normaleq.design.limbs import (
    BITS,
    BigIntegers,
    Exact,
    Floats,
    Integers,
    carried,
    split,
    to_floats,
)
from normaleq.design.wide_columns import Exponents, powers_of_ten

_TOLERANCE = 1e-11
"""Floats are trusted while a bound on their error is below this."""
_ROWS_AT_ONCE = 4096

_Multiples = tuple[Exact, BigIntegers, int]
"""A column, and what its integers are multiplied by for each result: numerators, a denominator."""


def _scaled_floats(column: Exact) -> tuple[Floats | Integers, int]:
    """A column's integers divided by 2^shift, so that floats hold them, and that shift."""
    if column.exponents is not None:
        return replace(column, scale=Fraction(1, 1 << column.bits)).floats(), column.bits
    shift = BITS * (len(column.limbs) - 1)
    return to_floats(column.limbs, -shift) if shift else column.limbs[0], shift


def _wide_products(
    mantissas: Integers, exponents: Exponents, tops: BigIntegers, bottom: int
) -> tuple[Exponents, BigIntegers]:
    """Each row's integer times each of tops/bottom, to within 2, and the rows where that is not 0.

    Rows far smaller than the column's largest are passed over, and they are usually most.
    """
    guard, highest = BITS * len(mantissas), int(exponents.max())
    factors = tops * (10**highest << guard) // bottom
    gaps = highest - exponents
    rows = np.flatnonzero(gaps * 3 <= int(abs(factors).max()).bit_length()).astype(np.int32)
    shifts = np.array([1 << BITS * place for place in range(len(mantissas))], object)
    wholes = shifts.dot(mantissas[:, rows].astype(object))
    return rows, np.outer(factors, wholes) // (powers_of_ten(gaps[rows]) << guard)


def _with_wide(sums: Integers, wide: Sequence[_Multiples], rows: slice, point: int) -> Integers:
    """Add the wide columns' share to the limbs of some rows' fixed-point results."""
    total = np.zeros(sums.shape[1:], object)
    for column, tops, bottom in wide:
        assert column.exponents is not None
        mantissas, exponents = column.mantissas[:, rows], column.exponents[rows]
        places, products = _wide_products(mantissas, exponents, tops << point, bottom)
        total[:, places] += products
    short, long = sorted((sums, split(total)), key=len)
    long[: len(short)] += short
    return long


class ColumnCombiner:
    """Computes Σₜ columnₜ·matrix[t, j]·units[t] for each j, in every row of some columns.

    The caller scales the results to be about 1 in size, since errors are bounded absolutely.
    """

    def __init__(self, columns: Sequence[Exact]) -> None:
        self._columns = columns
        self._count = columns[0].count
        self._floats = np.empty((len(columns), self._count))
        self._peaks = np.empty(len(columns))
        self._shifts: list[int] = []
        self.largest: list[Fraction] = []
        """Each column's largest size."""
        for t, column in enumerate(columns):
            values, shift = _scaled_floats(column)
            self._floats[t] = values
            self._peaks[t] = max(values[values.argmax()], -values[values.argmin()])
            self._shifts.append(shift)
            self.largest.append(Fraction(self._peaks[t]) * column.scale * (1 << shift))

    def _multiples(self, matrix: BigIntegers, units: Sequence[Fraction]) -> list[_Multiples]:
        return [
            (c, row * (c.scale.numerator * unit.numerator), c.scale.denominator * unit.denominator)
            for c, row, unit in zip(self._columns, matrix, units, strict=False)
        ]

    def quick(self, matrix: BigIntegers, units: Sequence[Fraction]) -> Floats:
        """The results to 11 decimal places: in floats where they can be trusted, else exactly."""
        rows = zip(self._multiples(matrix, units), self._shifts, strict=True)
        try:
            factors = np.array(
                [(tops << shift) / bottom for (_, tops, bottom), shift in rows], float
            )
        except OverflowError:
            return self.precise(matrix, units, 60)
        with np.errstate(over="ignore", invalid="ignore"):
            bound = EPSILON * (self._peaks @ abs(factors)).max(initial=0)
        if not bound <= _TOLERANCE:
            return self.precise(matrix, units, 60)
        results = np.zeros((matrix.shape[1], self._count))
        for result, column in zip(results, factors.T, strict=True):
            used = np.flatnonzero(column)
            if used.size:
                span = slice(used[0], used[-1] + 1)
                np.einsum("t,ti->i", column[span], self._floats[span], out=result)
        return results

    def precise(self, matrix: BigIntegers, units: Sequence[Fraction], bits: int) -> Floats:
        """The results to so many binary places, by integer products. What is smaller is 0.

        A block has at most SAFE_PRODUCTS limbs in a row, so no sum overflows.
        """
        multiples = self._multiples(matrix, units)
        narrow = [each for each in multiples if each[0].exponents is None]
        wide = [each for each in multiples if each[0].exponents is not None]
        point = bits + BITS + sum(len(column.mantissas) for column in self._columns).bit_length()
        limbs = np.concatenate(
            [np.empty((0, self._count), np.int64), *(c.limbs for c, *_ in narrow)]
        )
        by_limb = [
            (tops << point + BITS * place) // bottom
            for column, tops, bottom in narrow
            for place in range(len(column.limbs))
        ]
        factors = split(np.array(by_limb, object).reshape(len(limbs), matrix.shape[1]))
        factors = np.ascontiguousarray(factors.transpose(0, 2, 1))
        results = np.empty((matrix.shape[1], self._count))
        for start in range(0, self._count, _ROWS_AT_ONCE):
            rows = slice(start, start + _ROWS_AT_ONCE)
            sums = factors @ np.ascontiguousarray(limbs[:, rows].T).T
            sums = _with_wide(sums, wide, rows, point) if wide else sums
            with np.errstate(over="ignore", invalid="ignore"):
                results[:, rows] = to_floats(carried(sums), -point)
        results[abs(results) < 2.0**-bits] = 0
        return results
