"""Decide, as the elimination reaches each column, whether it depends on the earlier ones.

A column is dependent if the earlier ones fit it with an SSE of 0. For exact columns in exact
arithmetic, that is all. This module also handles the two kinds of rounding: that of floats in
the data, and that of an elimination run in decimals.
"""

from collections.abc import Sequence
from decimal import Decimal, getcontext
from typing import Any

from normaleq.design.limbs import BigIntegers
from normaleq.solving.data_rounding import ROUGH, Rounding, noise_in_combination
from normaleq.solving.normal_equations import ColumnFit, Echelon, fit_column
from normaleq.solving.residues import Residues

_PIVOT_DIGITS, COEFFICIENT_DIGITS = 30, 20
"""What is found in decimals must be right to so many digits."""
_ZERO = Decimal(0)


class TooFewDigitsError(Exception):
    """The decimals in use cannot settle a pivot or a coefficient."""


class RankTest:
    """Follows one elimination of the integer sums `gram`, in whose units all lengths are.

    An elimination in decimals comes with `residues`, and an exact one without.
    """

    def __init__(
        self, gram: BigIntegers, roundings: Sequence[Rounding], residues: Residues | None
    ) -> None:
        self.fits: list[ColumnFit[Any]] = []
        """Each column's fit by those before it, with mere round-off set to 0."""
        self.within_rounding: dict[int, set[int]] = {}
        """For a column that depends on others only up to rounding, those others."""
        self._gram = gram
        self._roundings = roundings
        self._residues = residues
        self._has_floats = any(rounding.is_float for rounding in roundings)
        self._lengths = [Decimal(gram[k, k]).sqrt(ROUGH) for k in range(len(gram))]
        self._inverse_diagonal = [_ZERO] * len(gram)
        self._condition = Decimal(1)
        self._pivots: list[int] = []

    def is_independent(self, echelon: Echelon[Any], k: int) -> bool:
        """Whether the earlier columns leave more of column k than rounding could explain."""
        return self.record(fit_column(echelon, k))

    def record(self, fit: ColumnFit[Any]) -> bool:
        """Keep the next column's fit, and tell whether it gives a pivot. The last, b, does not."""
        k = len(self.fits)
        is_response = k == len(self._gram) - 1
        self.fits.append(fit)
        if not self._residues and not (self._has_floats and fit.sse):
            return bool(fit.sse) and not is_response
        multiples = [*(-Decimal(entry) / fit.x.denominator for entry in fit.x.entries), Decimal(1)]
        sizes = [abs(c) * length for c, length in zip(multiples, self._lengths, strict=False)]
        size = sum(sizes, _ZERO)
        if self._residues:
            sse = self._settled(k, k, fit.sse, size**2, _PIVOT_DIGITS)
            self.fits[k] = ColumnFit(fit.x, sse)
        else:
            sse = Decimal(fit.sse.numerator) / fit.sse.denominator
        if not sse or self._is_data_rounding(multiples, sizes, sse) or is_response:
            for t in self._pivots if self._residues else ():
                cancelled = size * self._condition * self._inverse_diagonal[t].sqrt(ROUGH)
                fit.x[t] = self._settled(k, t, fit.x[t], cancelled, COEFFICIENT_DIGITS)
            return False
        for t, multiple in enumerate(multiples):
            self._inverse_diagonal[t] += multiple * multiple / sse
        self._condition = max(self._condition, size / sse.sqrt(ROUGH))
        self._pivots.append(k)
        return True

    def _settled(self, k: int, t: int, value: Decimal, cancelled: Decimal, digits: int) -> Decimal:
        """The value if it is right to so many digits, or 0 if it is only round-off.

        It is x[t] of column k's fit, or that fit's SSE if t is k. `cancelled` is the size of the
        numbers that it is a difference of.
        """
        precision = getcontext().prec
        if abs(value) > cancelled.scaleb(digits - precision):
            return value
        is_lost = abs(value) <= cancelled.scaleb(6 - precision)
        if is_lost and self._residues and self._residues.is_zero(self._pivots, k, t):
            return _ZERO
        raise TooFewDigitsError

    def _is_data_rounding(
        self, multiples: list[Decimal], sizes: list[Decimal], sse: Decimal
    ) -> bool:
        """Whether rounding in the columns involved could account for the whole SSE."""
        roundings, involved = self._roundings, [t for t, size in enumerate(sizes) if size]
        if not any(roundings[t].is_float for t in involved):
            return False
        if sse > sum(sizes[t] * roundings[t].relative for t in involved) ** 2:
            return False
        noise = noise_in_combination(self._gram, roundings, {t: multiples[t] for t in involved})
        k = len(multiples) - 1
        others = {t for t in involved[:-1] if multiples[t] ** 2 > noise * self._inverse_diagonal[t]}
        if sse > noise or not any(roundings[t].is_float for t in (k, *others)):
            return False
        self.within_rounding[k] = others
        return True
