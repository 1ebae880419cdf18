"""Foresee, from the exact solution, whether floating point can repeat a fit."""

from dataclasses import dataclass
from fractions import Fraction

from normaleq.solving.fraction_algebra import root
from normaleq.solving.solution import Solution

_EPSILON = Fraction(1, 2**52)
_TOLERATED = Fraction(1, 10**8)
"""The relative error beyond which a script turns to fractions."""
_MOST_CONDITION = 10**6
"""R's lm drops a column at 10⁷."""
_RANGE = Fraction(10**280)
"""A column's sum of squares must lie within this factor of 1, to be safe as a float."""


@dataclass(frozen=True)
class Conditioning:
    """What a script must do to get at least seven digits of every coefficient."""

    needs_scaling: bool
    needs_fractions: bool


def conditioning(solution: Solution) -> Conditioning:
    """What a script needs, by the first-order error bound of QR applied to each coefficient."""
    sums = solution.equations
    terms = [t for t in range(solution.size) if solution.inverse_diagonal[t]]
    if not terms:
        return Conditioning(False, False)
    norms = {t: root(sums.entry(t, t)) for t in terms}
    unscaled_errors = {t: root(solution.inverse_diagonal[t]) for t in terms}
    condition = max(norms[t] * unscaled_errors[t] for t in terms)
    response, residual = root(sums.entry(-1, -1)), root(solution.sse)
    size = response + sum(abs(solution.coefficients[t]) * norms[t] for t in terms)
    error_bound = _EPSILON * (size + condition * residual)

    def is_lost(t: int) -> bool:
        """A coefficient of 0 has no digits of its own, so it is held against the response."""
        own = abs(solution.coefficients[t]) or response / norms[t]
        return error_bound * unscaled_errors[t] > _TOLERATED * own

    needs_fractions = (
        condition > _MOST_CONDITION
        or any(map(is_lost, terms))
        or (not solution.is_perfect and _EPSILON * size > _TOLERATED * residual)
        or not all(1 / _RANGE < (sums.entry(t, t) or 1) < _RANGE for t in range(solution.size + 1))
    )
    return Conditioning(max(norms.values()) > 1000 * min(norms.values()), needs_fractions)
