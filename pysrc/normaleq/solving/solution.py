"""Run `normal_equations` in a suitable arithmetic, and give its results in the data's units."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Context, localcontext
from fractions import Fraction
from functools import cached_property
from typing import Any

import numpy as np

from normaleq.design.matrix import Design
from normaleq.solving.data_rounding import column_roundings
from normaleq.solving.inverse_factor import InverseFactor, inverse_factor
from normaleq.solving.matrix_rows import decimal_rows, fraction_rows
from normaleq.solving.normal_equations import ColumnFit, Echelon, NormalEquations, least_squares
from normaleq.solving.rank import RankTest, TooFewDigitsError
from normaleq.solving.residues import PRIMES, Residues
from normaleq.solving.work_limits import FIRST_DIGITS, fractions_are_quick, more_digits


def _product(*ratios: tuple[int, int]) -> Fraction:
    """The product of some ratios, brought to lowest terms only once."""
    tops, bottoms = zip(*ratios, strict=True)
    return Fraction(math.prod(tops), math.prod(bottoms))


@dataclass(frozen=True)
class Relation:
    """Column `term` equals Σ multiples[t]·column t: exactly, or up to rounding."""

    term: int
    multiples: dict[int, Fraction]
    is_exact: bool


@dataclass(frozen=True, eq=False)
class Solution:
    """The least-squares solution. Indexes count the terms in written order; b comes last."""

    equations: NormalEquations
    order: tuple[int, ...]
    """The terms in the order of their elimination."""
    echelon: Echelon[Any]
    fits: tuple[ColumnFit[Any], ...]
    """Each column's fit by those eliminated before it. Like `echelon`, it is in integer units."""
    in_fractions: bool
    within_rounding: dict[int, set[int]]
    """For a column that depends on others only up to rounding, their places in `order`."""

    def reduced(self, i: int, j: int) -> Fraction:
        """Entry j ≥ i of reduced row i, in the data's units. Both count in elimination order."""
        sums, order = self.equations, self.order
        entry = self.fits[i].sse.as_integer_ratio() if i == j else self.echelon.rows[i].ratio(j)
        scales = (sums.scales[order[i]], sums.scales[order[j]], sums.weight_scale)
        return _product(entry, *(scale.as_integer_ratio() for scale in scales))

    def multiple(self, k: int, j: int) -> Fraction:
        """The multiple of column j < k in the fit of column k. Both count in elimination order."""
        own, other = (self.equations.scales[self.order[i]].as_integer_ratio() for i in (k, j))
        return _product(self.fits[k].x.ratio(j), own, other[::-1])

    @cached_property
    def coefficients(self) -> tuple[Fraction, ...]:
        """A solution: the only one, or that with 0 for each dependent term."""
        return tuple(self.multiple(self.size, self.order.index(t)) for t in range(self.size))

    @cached_property
    def sse(self) -> Fraction:
        """The least sum of squared residuals."""
        return self.reduced(self.size, self.size)

    @cached_property
    def is_exact(self) -> bool:
        """Whether the fractions are the answer itself, with no rounding behind them."""
        is_rounded = any(k < self.size for k in self.within_rounding)
        return self.in_fractions and not self.equations.has_floats and not is_rounded

    @property
    def size(self) -> int:
        """The number of terms."""
        return len(self.order) - 1

    @property
    def pivots(self) -> tuple[int, ...]:
        """The independent terms, by their places in `order`."""
        return tuple(self.echelon.pivots)

    @property
    def rank(self) -> int:
        """The number of independent terms."""
        return len(self.echelon.pivots)

    @property
    def is_perfect(self) -> bool:
        """Whether every residual is 0, or is only rounding in the data."""
        return not self.sse or self.size in self.within_rounding

    @cached_property
    def explained(self) -> dict[int, Fraction]:
        """How much each independent term lowers the SSE, given those eliminated before it."""
        pivots = self.pivots
        return {self.order[k]: self.reduced(k, self.size) ** 2 / self.reduced(k, k) for k in pivots}

    def relation(self, k: int) -> Relation:
        """How the k-th column eliminated follows from the earlier ones."""
        others = sorted(self.within_rounding.get(k, range(k)))
        multiples = {self.order[j]: c for j in others if (c := self.multiple(k, j))}
        return Relation(
            self.order[k], multiples, self.in_fractions and k not in self.within_rounding
        )

    @cached_property
    def relations(self) -> tuple[Relation, ...]:
        """How each dependent term follows from the others. It is empty if the rank is full."""
        return tuple(self.relation(k) for k in range(self.size) if k not in self.pivots)

    @cached_property
    def estimates(self) -> tuple[Fraction | None, ...]:
        """The coefficients, with None for those that the data does not determine."""
        free = {t for relation in self.relations for t in (relation.term, *relation.multiples)}
        return tuple(None if t in free else c for t, c in enumerate(self.coefficients))

    def value(self, row: Sequence[Fraction]) -> Fraction:
        """The model's value for a row of A."""
        tops, bottom = self._over_one_denominator
        common = math.lcm(*(entry.denominator for entry in row))
        wholes = (entry.numerator * (common // entry.denominator) for entry in row)
        return Fraction(sum(map(int.__mul__, tops, wholes)), bottom * common)

    @cached_property
    def _over_one_denominator(self) -> tuple[list[int], int]:
        bottom = math.lcm(*(c.denominator for c in self.coefficients))
        return [c.numerator * (bottom // c.denominator) for c in self.coefficients], bottom

    def determines(self, row: Sequence[Fraction]) -> bool:
        """Whether all solutions agree on a row's value, as they do if it obeys every relation."""
        for relation in self.relations:
            parts = [-row[relation.term], *(c * row[t] for t, c in relation.multiples.items())]
            slack = Fraction(0 if relation.is_exact else sum(map(Fraction.__abs__, parts)), 10**11)
            if not -slack <= sum(parts) <= slack:
                return False
        return True

    @cached_property
    def inverse_factor(self) -> InverseFactor:
        """(AᵀWA)⁻¹ in the factored form from which standard errors and leverages come."""
        return inverse_factor(self.equations, self.order, [self.fits[k] for k in self.pivots])

    @cached_property
    def inverse_diagonal(self) -> list[Fraction]:
        """The diagonal of (AᵀWA)⁻¹."""
        return [self.inverse_factor.inverse_entry(t, t) for t in range(self.size)]

    def unscaled_variance(self, row: Sequence[Fraction]) -> Fraction:
        """aᵀ(AᵀWA)⁻¹a for a row a of A, which is that row's leverage at weight 1."""
        return self.inverse_factor.quadratic_form(row)


def solve(design: Design, equations: NormalEquations, written_order: bool = False) -> Solution:
    """Eliminate in fractions where that is quick, else in as many decimals as it takes.

    The intercept goes first unless `written_order` is asked for, so that a dependency is
    told in terms of it and the ANOVA is about the mean.
    """
    count = len(equations.scales)
    order = tuple(sorted(range(count), key=lambda t: written_order or t != design.intercept))
    gram = equations.sums.integers[np.ix_(order, order)]
    roundings = column_roundings(design, equations)
    lengths = [int(entry).bit_length() * 3 // 10 + 1 for entry in gram.diagonal()]
    exact = fractions_are_quick(lengths)
    # An exact elimination needs a decimal context too, for the rank test's error bounds.
    digits = FIRST_DIGITS + max(lengths) * exact
    while True:
        with localcontext(Context(prec=digits)), suppress(TooFewDigitsError):
            residues = None if exact else Residues(gram, PRIMES[digits.bit_length() % 2])
            test = RankTest(gram, [roundings[t] for t in order], residues)
            matrix: list[Any] = fraction_rows(gram) if exact else decimal_rows(gram)
            echelon, fit = least_squares(matrix, test.is_independent)
            test.record(fit)
            fits = tuple(test.fits)
            return Solution(equations, order, echelon, fits, exact, test.within_rounding)
        digits = more_digits(design, lengths, digits)
