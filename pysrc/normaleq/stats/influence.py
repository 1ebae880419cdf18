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
"""A difference smaller than this share of its parts is worked out again in fractions."""
_LISTED_BITS = 100


@dataclass(frozen=True)
class Influence:
    """An array entry for each row used. NaN means undefined."""

    observed: Floats
    fitted: Floats
    residual: Floats
    leverage: Floats
    sse_share: Floats
    studentized: Floats
    """External. Infinite for a row without which the fit would be exact."""
    cooks_distance: Floats
    has_leverage_one: NDArray[np.bool_]
    """The rows that the fit passes through wherever they lie: those of leverage exactly 1."""
    loo_error: Fraction | None
    """The root mean square error in predicting each row from the others."""
    largest: tuple[Fraction, ...]
    """The largest size in each column of [A b]."""


def fixed_point(solution: Solution, multiples: list[Fraction], size: Fraction) -> BigIntegers:
    """Multiples of the columns of [A b], divided by `size`, as one column in the basis's units."""
    pairs = zip(multiples, solution.units, strict=True)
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
    """b, Ax, b - Ax, leverage and each row's signed root share of the SSE."""
    sums, units, count = solution.equations, solution.units, len(design.rows)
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
        coordinates = combiner.quick(solution.basis, units)
        here[3] = np.einsum("ji,ji->i", coordinates, coordinates) * shares
        here[4] = errors * np.sqrt(shares) * bool(spread)
        largest = list(map(max, largest, combiner.largest))
        if start < count:
            progress(start / count)
    return results, largest


def _exact_parts(design: Design, solution: Solution, place: int) -> tuple[Fraction, Fraction]:
    """1 - leverage for one row, and the share of the SSE that would remain without it."""
    row, weight = design.at(place)
    resolution = Fraction(1, 10 ** (50 if solution.is_exact else 26))
    slack = 1 - weight * solution.unscaled_variance(row)
    if slack < resolution or not solution.sse:
        return slack * (slack >= resolution), Fraction(1)
    rest = 1 - weight * (row[-1] - solution.value(row)) ** 2 / slack / solution.sse
    return slack, rest * (rest * slack >= resolution)


def influence(
    design: Design, solution: Solution, cache: BlockCache, progress: Progress
) -> Influence:
    """All the per-row measures, with R's definitions."""
    with np.errstate(all="ignore"):
        (observed, fitted, residual, leverage, signed), largest = _one_pass(
            design, solution, cache, progress
        )
        spare = len(leverage) - solution.rank
        share = signed * signed
        slack = 1 - leverage if spare else np.zeros_like(leverage)
        # Arrays are reused from here on, as each is 16 MB at two million rows.
        rest = share / slack
        np.subtract(1, rest, out=rest)
        doubtful = ~(slack >= _CANCELS) | (rest < _CANCELS) & (spare > 1)
        for place in np.flatnonzero(doubtful).tolist() if spare else ():
            slack[place], rest[place] = map(float, _exact_parts(design, solution, place))
        leverage[doubtful] = 1 - slack[doubtful]
        alone = slack == 0
        residual[alone], share[alone], slack[alone] = 0, 0, np.nan
        rest *= slack
        rest /= spare - 1 if spare > 1 and not solution.is_perfect else np.nan
        studentized = np.divide(signed, np.sqrt(rest, out=rest), out=signed)
        deleted = np.divide(share, np.square(slack, out=slack), out=slack)
        press = float(deleted.sum())
        cooks = np.multiply(deleted, leverage, out=deleted)
        cooks *= spare / solution.rank if solution.rank and not solution.is_perfect else np.nan
    loo = root(Fraction(press) * solution.sse / len(share)) if math.isfinite(press) else None
    return Influence(
        observed, fitted, residual, leverage, share, studentized, cooks, alone, loo, tuple(largest)
    )
