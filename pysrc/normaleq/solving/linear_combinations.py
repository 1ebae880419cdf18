"""Linear combinations of exact columns, as floats that cancellation cannot spoil."""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from normaleq.design.cell_values import EPSILON
from normaleq.design.limbs import (
    BITS,
    BigIntegers,
    Exact,
    Floats,
    carried,
    split,
    to_floats,
)

_TOLERANCE = 1e-11
"""Floats are trusted while a bound on their error is below this."""
_ROWS_AT_ONCE = 4096


class ColumnCombiner:
    """Computes Σₜ columnₜ·matrix[t, j]·units[t] for each j, in every row of some columns.

    The results are meant to be of size 1, and errors are judged against that.
    """

    def __init__(self, columns: Sequence[Exact]) -> None:
        self.columns = columns
        self.tops = [BITS * (len(column.limbs) - 1) for column in columns]
        self.floats = np.empty((len(columns), columns[0].limbs.shape[1]))
        """Each column in units of its top limb."""
        self.peaks = np.empty(len(columns))
        for t, (column, top) in enumerate(zip(columns, self.tops, strict=True)):
            values = to_floats(column.limbs, -top) if top else column.limbs[0]
            self.floats[t] = values
            self.peaks[t] = max(values[values.argmax()], -values[values.argmin()])
        sizes = zip(self.peaks.tolist(), columns, self.tops, strict=True)
        self.largest = [Fraction(peak) * column.scale * (1 << top) for peak, column, top in sizes]
        """Each column's largest size."""

    def _ratios(self, units: Sequence[Fraction]) -> list[tuple[int, int]]:
        return [
            (column.scale.numerator * unit.numerator, column.scale.denominator * unit.denominator)
            for column, unit in zip(self.columns, units, strict=False)
        ]

    def quick(self, matrix: BigIntegers, units: Sequence[Fraction]) -> Floats:
        """Right to 11 places: in floats where they can be trusted, else in integers."""
        rows = zip(matrix, self._ratios(units), self.tops, strict=False)
        try:
            factors = np.array(
                [row * (over << top) / under for row, (over, under), top in rows], float
            )
        except OverflowError:
            return self.precise(matrix, units, 60)
        with np.errstate(over="ignore", invalid="ignore"):
            bound = EPSILON * (self.peaks @ abs(factors)).max(initial=0)
        if not bound <= _TOLERANCE:
            return self.precise(matrix, units, 60)
        results = np.zeros((matrix.shape[1], self.floats.shape[1]))
        for result, column in zip(results, factors.T, strict=True):
            used = np.flatnonzero(column)
            if used.size:
                span = slice(used[0], used[-1] + 1)
                np.einsum("t,ti->i", column[span], self.floats[span], out=result)
        return results

    def precise(self, matrix: BigIntegers, units: Sequence[Fraction], bits: int) -> Floats:
        """Right to so many binary places, by exact integer products. What is smaller is 0.

        A block has at most SAFE_PRODUCTS limbs in a row, so no sum overflows.
        """
        limbs = np.concatenate([column.limbs for column in self.columns])
        point = bits + BITS + len(limbs).bit_length()
        rows_of_matrix = zip(matrix, self._ratios(units), self.columns, strict=False)
        factors = split(
            np.array(
                [
                    row * (over << point + BITS * place) // under
                    for row, (over, under), column in rows_of_matrix
                    for place in range(len(column.limbs))
                ],
                object,
            )
        ).transpose(0, 2, 1)
        factors = np.ascontiguousarray(factors)
        results = np.empty((matrix.shape[1], limbs.shape[1]))
        for start in range(0, limbs.shape[1], _ROWS_AT_ONCE):
            rows = slice(start, start + _ROWS_AT_ONCE)
            across = np.ascontiguousarray(limbs[:, rows].T).T
            with np.errstate(over="ignore", invalid="ignore"):
                results[:, rows] = to_floats(carried(factors @ across), -point)
        results[abs(results) < 2.0**-bits] = 0
        return results
