"""Decide, as the elimination reaches each column, whether it depends on the earlier ones.

Exact columns in exact arithmetic need no judgement: the pivot is 0 or it is not. This module
handles the two kinds of rounding: that of floats in the data, and that of an elimination run
in decimals.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from decimal import Context, Decimal, getcontext

import numpy as np

from normaleq.design.limbs import BigIntegers
from normaleq.solving.elimination import Row
from normaleq.solving.residues import PRIMES, Residues

SPARE_DIGITS = 30
"""A pivot found in decimals must be right to this many digits."""
_ZERO = Decimal(0)
_ROUGH = Context(prec=9)


class TooFewDigitsError(Exception):
    """The decimals in use cannot settle a pivot or a coefficient."""


@dataclass(frozen=True)
class Rounding:
    """How far a column may be from what it stands for, relative to its length.

    Powers of one base share a `family`, since one error in the base moves them all together.
    """

    relative: Decimal
    is_float: bool
    family: Hashable
    degree: int


class RankTest:
    """The `is_pivot` of one elimination. Lengths are in the integer units of the sums."""

    def __init__(self, gram: BigIntegers, roundings: Sequence[Rounding], exact: bool) -> None:
        self.gram = gram
        self.roundings = roundings
        self.exact = exact
        self.has_floats = any(rounding.is_float for rounding in roundings)
        self.lengths = [Decimal(gram[k, k]).sqrt(_ROUGH) for k in range(len(gram))]
        self.inverse_diagonal = [_ZERO] * len(gram)
        self.condition = Decimal(1)
        self.pivots: list[int] = []
        self.residues = Residues(gram, PRIMES[getcontext().prec.bit_length() % 2], self.pivots)
        self.within_rounding: dict[int, set[int]] = {}
        """For a column that depends on others only up to rounding, those others."""

    def __call__(self, k: int, row: Row, divisor: int) -> bool:
        """Whether column k is independent. The last column, b, is never a pivot."""
        is_response = k == len(self.gram) - 1
        if self.exact and not (self.has_floats and row[k]):
            return bool(row[k]) and not is_response
        *multiples, left = (Decimal(entry) / divisor for entry in row[: k + 1])
        multiples.append(Decimal(1))
        sizes = [abs(c) * length for c, length in zip(multiples, self.lengths, strict=False)]
        size = sum(sizes, _ZERO)
        if not self.exact:
            row[k] = left = self._settled(k, k, left, size**2, SPARE_DIGITS)
        if left and self._is_rounding(multiples, sizes, left):
            left = _ZERO
        if not left or is_response:
            for t in () if self.exact else self.pivots:
                reach = size * self.condition * self.inverse_diagonal[t].sqrt(_ROUGH)
                row[t] = self._settled(k, t, row[t], reach, 20)
            return False
        for t, multiple in enumerate(multiples):
            self.inverse_diagonal[t] += multiple * multiple / left
        self.condition = max(self.condition, size / left.sqrt(_ROUGH))
        self.pivots.append(k)
        return True

    def _settled(self, k: int, t: int, value: Decimal, reach: Decimal, digits: int) -> Decimal:
        """Entry t of row k if it is right to so many digits, or 0 if it is only round-off.

        `reach` is the size of what cancelled on the way to it.
        """
        precision = getcontext().prec
        if abs(value) > reach.scaleb(digits - precision):
            return value
        if abs(value) <= reach.scaleb(6 - precision) and self.residues.is_zero(k, t):
            return _ZERO
        raise TooFewDigitsError

    def _is_rounding(self, multiples: list[Decimal], sizes: list[Decimal], left: Decimal) -> bool:
        """Whether rounding in the columns involved could account for all that is left."""
        involved = [t for t, size in enumerate(sizes) if size]
        if not any(self.roundings[t].is_float for t in involved):
            return False
        if left > sum(sizes[t] * self.roundings[t].relative for t in involved) ** 2:
            return False
        families: dict[Hashable, list[int]] = {}
        for t in involved:
            families.setdefault(self.roundings[t].family, []).append(t)
        noise = sum(self._family_noise(members, multiples) for members in families.values()) ** 2
        k = len(multiples) - 1
        others = {t for t in involved[:-1] if multiples[t] ** 2 > noise * self.inverse_diagonal[t]}
        if left > noise or not any(self.roundings[t].is_float for t in (k, *others)):
            return False
        self.within_rounding[k] = others
        return True

    def _family_noise(self, members: list[int], multiples: list[Decimal]) -> Decimal:
        """A relative error ε in u moves Σ cₙuⁿ by ε·Σ n·cₙuⁿ."""
        roundings = [self.roundings[t] for t in members]
        slope = np.array([multiples[t] * self.roundings[t].degree for t in members], object)
        length = abs(slope @ self.gram[np.ix_(members, members)] @ slope).sqrt(_ROUGH)
        return Decimal(length) * max(each.relative / each.degree for each in roundings)
