"""Fitted values, residuals and influence for every row used, in one pass."""

import math
from dataclasses import dataclass, replace
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from normaleq import limits
from normaleq.design.limbs import BigIntegers, Floats
from normaleq.design.matrix import Design
from normaleq.display.json_numbers import number
from normaleq.solving.block_cache import BlockCache
from normaleq.solving.fraction_algebra import root
from normaleq.solving.solution import Solution
from normaleq.table import Progress

_CANCELS = 1e-3
"""1 - leverage, or the SSE left without a row, is worked out in fractions below this share."""
_LISTED_BITS = 100
"""Binary places of the fitted values and residuals, in a table whose rows are listed."""


@dataclass(frozen=True)
class Influence:
    """The measures of each row. Each array has an entry for each row used; NaN means undefined."""

    observed: Floats
    fitted: Floats
    residual: Floats
    leverage: Floats
    sse_share: Floats
    studentized: Floats
    """Externally studentized residuals. Infinite for a row without which the fit is exact."""
    cooks_distance: Floats
    has_leverage_one: NDArray[np.bool_]
    """Whether the leverage is exactly 1, so that the fit passes through the row wherever it is."""
    loo_error: Fraction | None
    """The root mean square error in predicting each row from the others."""
    largest: tuple[Fraction, ...]
    """The largest size in each column of [A b]."""


def fixed_point(solution: Solution, multiples: list[Fraction], size: Fraction) -> BigIntegers:
    """Multiples of the columns of [A b], divided by `size`, as integers for a ColumnCombiner."""
    pairs = zip(multiples, solution.inverse_factor.units, strict=True)
    return np.array([[multiple // (size * unit)] for multiple, unit in pairs], object)


def response_size(solution: Solution) -> Fraction:
    """The root mean square of b, or 1 if it is all zeros."""
    sums = solution.equations
    return root(sums.entry(-1, -1) / sums.total_weight) or Fraction(1)


def _times(values: Floats, size: Fraction) -> Floats:
    with np.errstate(over="ignore"):
        return values * (number(size) or math.nan) if size else np.zeros_like(values)


def _one_pass(
    design: Design, solution: Solution, cache: BlockCache, progress: Progress
) -> tuple[Floats, list[Fraction]]:
    """Five arrays over the rows used, and the largest size in each column of [A b].

    The arrays are b, Ax, b - Ax, the leverages, and the weighted residuals divided by √SSE.
    """
    sums, units, count = solution.equations, solution.inverse_factor.units, len(design.rows)
    spread, size = root(solution.sse / sums.total_weight), response_size(solution)
    residual = [*(-c for c in solution.coefficients), Fraction(1)]
    to_residual = fixed_point(solution, residual, spread or size)
    to_fitted = fixed_point(solution, [*solution.coefficients, Fraction(0)], size)
    results, start = np.empty((5, count)), 0
    largest = [Fraction(0)] * len(sums.scales)
    for prepared in cache.blocks(design):
        block, combiner = prepared.block, prepared.combiner
        here = results[:, start : start + block.count]
        start += here.shape[1]
        here[0] = block.columns[-1].exact.floats()
        if count <= limits.LISTED_ROWS:
            errors, fitted = combiner.precise(
                np.hstack([to_residual, to_fitted]), units, _LISTED_BITS
            )
            here[1], here[2] = _times(fitted, size), _times(errors, spread)
        else:
            errors = combiner.quick(to_residual, units)[0]
            here[2] = _times(errors, spread)
            here[1] = here[0] - here[2]
        shares: Floats | float = 1 / count
        if block.weights is not None:
            shares = replace(block.weights, scale=block.weights.scale / sums.total_weight).floats()
        coordinates = combiner.quick(solution.inverse_factor.integers, units)
        here[3] = np.einsum("ji,ji->i", coordinates, coordinates) * shares
        here[4] = errors * np.sqrt(shares) * bool(spread)
        largest = list(map(max, largest, combiner.largest))
        if start < count:
            progress(start / count)
    return results, largest


def _exact_deletion(design: Design, solution: Solution, place: int) -> tuple[Fraction, Fraction]:
    """1 - leverage for one row, and the share of the SSE that would remain without it."""
    row, weight = design.at(place)
    resolution = Fraction(1, 10 ** (50 if solution.is_exact else 26))
    one_minus_h = 1 - weight * solution.unscaled_variance(row)
    if one_minus_h < resolution or not solution.sse:
        return one_minus_h * (one_minus_h >= resolution), Fraction(1)
    sse_left = 1 - weight * (row[-1] - solution.value(row)) ** 2 / one_minus_h / solution.sse
    return one_minus_h, sse_left * (sse_left * one_minus_h >= resolution)


def influence(
    design: Design, solution: Solution, cache: BlockCache, progress: Progress
) -> Influence:
    """All the per-row measures, with R's definitions."""
    with np.errstate(all="ignore"):
        (observed, fitted, residual, leverage, signed), largest = _one_pass(
            design, solution, cache, progress
        )
        df = len(leverage) - solution.rank
        share = signed * signed
        one_minus_h = 1 - leverage if df else np.zeros_like(leverage)
        # Arrays are reused from here on, as each is 16 MB at two million rows.
        sse_left = share / one_minus_h
        np.subtract(1, sse_left, out=sse_left)
        doubtful = ~(one_minus_h >= _CANCELS) | (sse_left < _CANCELS) & (df > 1)
        for place in np.flatnonzero(doubtful).tolist() if df else ():
            one_minus_h[place], sse_left[place] = map(
                float, _exact_deletion(design, solution, place)
            )
        leverage[doubtful] = 1 - one_minus_h[doubtful]
        alone = one_minus_h == 0
        residual[alone], share[alone], one_minus_h[alone] = 0, 0, np.nan
        sse_left *= one_minus_h
        sse_left /= df - 1 if df > 1 and not solution.is_perfect else np.nan
        studentized = np.divide(signed, np.sqrt(sse_left, out=sse_left), out=signed)
        deleted = np.divide(share, np.square(one_minus_h, out=one_minus_h), out=one_minus_h)
        press = float(deleted.sum())
        cooks = np.multiply(deleted, leverage, out=deleted)
        cooks *= df / solution.rank if solution.rank and not solution.is_perfect else np.nan
    loo = root(Fraction(press) * solution.sse / len(share)) if math.isfinite(press) else None
    return Influence(
        observed, fitted, residual, leverage, share, studentized, cooks, alone, loo, tuple(largest)
    )
