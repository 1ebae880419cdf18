"""(AᵀWA)⁻¹ as TTᵀ/Σw, so that variances and leverages are sums of squares, which cannot cancel.

Each column of T takes an independent column of A, subtracts its fit by the earlier ones, and
scales the residual to a weighted mean square of 1. So the columns of AT are orthogonal.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np

from normaleq.design.limbs import BigIntegers
from normaleq.solving.fraction_algebra import root
from normaleq.solving.normal_equations import ColumnFit, NormalEquations

_BITS = 200
"""T is kept to so many binary places, relative to the longest column."""


@dataclass(frozen=True, eq=False)
class InverseFactor:
    """T in fixed point: its entry (t, j) is integers[t, j]·units[t]. The last row, for b, is 0."""

    integers: BigIntegers
    units: tuple[Fraction, ...]
    shift: int
    """Each unit is 2^-shift divided by its column's scale."""
    equations: NormalEquations

    def inverse_entry(self, i: int, j: int) -> Fraction:
        """One entry of (AᵀWA)⁻¹."""
        a, b, total = self.units[i], self.units[j], self.equations.total_weight
        top = int(self.integers[i].dot(self.integers[j])) if self.integers.size else 0
        top *= a.numerator * b.numerator * total.denominator
        return Fraction(top, a.denominator * b.denominator * total.numerator)

    def quadratic_form(self, row: Sequence[Fraction]) -> Fraction:
        """aᵀ(AᵀWA)⁻¹a for a row a of A."""
        cells = zip(row, self.equations.scales[:-1], strict=False)
        fixed = [int(a / scale * (1 << self.shift)) for a, scale in cells]
        coordinates = np.array(fixed, object) @ self.integers[:-1]
        squares = int((coordinates * coordinates).sum())
        return Fraction(squares, 1 << 4 * self.shift) / self.equations.total_weight


def inverse_factor(
    equations: NormalEquations, order: Sequence[int], fits: Sequence[ColumnFit[Any]]
) -> InverseFactor:
    """T from the fits of the independent columns, which were eliminated in the given order."""
    shift = _BITS + int(equations.sums.integers.diagonal().max()).bit_length() // 2
    integers = np.zeros((len(order), len(fits)), object)
    for column, fit in enumerate(fits):
        mean_square = Fraction(fit.sse) * equations.weight_scale / equations.total_weight
        top, bottom = root(1 / mean_square, _BITS).as_integer_ratio()
        top, bottom = -top << shift, bottom * fit.x.denominator
        for term, multiple in zip(order, [*fit.x.entries, -fit.x.denominator], strict=False):
            over, under = multiple.as_integer_ratio()
            integers[term, column] = over * top // (under * bottom)
    units = tuple(1 / (scale * (1 << shift)) for scale in equations.scales)
    return InverseFactor(integers, units, shift, equations)
