"""The normal equations AᵀAx = Aᵀb."""

from dataclasses import dataclass, replace
from fractions import Fraction

import numpy as np

from normaleq.design.limbs import BigIntegers, common_scale


@dataclass(frozen=True)
class NormalEquations:
    """[A b]ᵀW[A b] as integers: entry (i, j) is gram[i, j]·scales[i]·scales[j]·weight_scale.

    Sums over different rows add, and one row's can be taken away.
    """

    gram: BigIntegers
    scales: tuple[Fraction, ...]
    weight_scale: Fraction
    total_weight: Fraction
    count: int
    errors: tuple[Fraction | None, ...]
    """Each column's weighted sum of squared error bounds, where it rests on a computed float."""

    @property
    def has_floats(self) -> bool:
        """Whether any column rests on a computed float."""
        return any(error is not None for error in self.errors)

    def entry(self, i: int, j: int) -> Fraction:
        """One sum. The last row and column belong to b."""
        a, b, w = self.scales[i], self.scales[j], self.weight_scale
        top = self.gram[i, j] * a.numerator * b.numerator * w.numerator
        return Fraction(top, a.denominator * b.denominator * w.denominator)

    def __add__(self, other: "NormalEquations") -> "NormalEquations":
        pairs = zip(self.scales, other.scales, strict=True)
        scales = tuple(a if a == b else common_scale((a, b)) for a, b in pairs)
        weight_scale = common_scale((self.weight_scale, other.weight_scale))
        return NormalEquations(
            self._gram_at(scales, weight_scale) + other._gram_at(scales, weight_scale),
            scales,
            weight_scale,
            self.total_weight + other.total_weight,
            self.count + other.count,
            tuple(
                a if a is None or b is None else a + b
                for a, b in zip(self.errors, other.errors, strict=True)
            ),
        )

    def __neg__(self) -> "NormalEquations":
        errors = tuple(error and -error for error in self.errors)
        return replace(
            self, gram=-self.gram, total_weight=-self.total_weight, count=-self.count, errors=errors
        )

    def _gram_at(self, scales: tuple[Fraction, ...], weight_scale: Fraction) -> BigIntegers:
        if (scales, weight_scale) == (self.scales, self.weight_scale):
            return self.gram
        steps = np.array([int(a / b) for a, b in zip(self.scales, scales, strict=True)], object)
        gram: BigIntegers = self.gram * np.outer(
            steps, steps * int(self.weight_scale / weight_scale)
        )
        return gram
