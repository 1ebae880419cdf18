"""The exact sums of products that make up AᵀA, Aᵀb and bᵀb."""

import math
from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from normaleq import limits
from normaleq.design.evaluate import Values, too_costly
from normaleq.design.limbs import BITS, ONE, SAFE_PRODUCTS, BigIntegers, Exact
from normaleq.design.matrix import Block, Design
from normaleq.solving.normal_equations import NormalEquations


def _products(left: Sequence[Exact], right: Sequence[Exact]) -> BigIntegers:
    """The symmetric matrix of dot products left[i]·right[j], from its upper triangle."""
    tall = np.concatenate([column.limbs for column in right])
    wide = tall if left is right else np.concatenate([column.limbs for column in left])
    starts = np.cumsum([0, *(len(column.limbs) for column in right)], dtype=np.int32)
    firsts = np.repeat(starts[:-1], [len(column.limbs) for column in left]).tolist()
    high, low, part = np.zeros((3, len(wide), len(tall)), np.int64)
    for start in range(0, tall.shape[1], SAFE_PRODUCTS):
        a, b = wide[:, start : start + SAFE_PRODUCTS], tall[:, start : start + SAFE_PRODUCTS]
        for index, first in enumerate(firsts):
            np.matmul(b[first:], a[index], out=part[index, first:])
        high += part >> 32
        low += part & 0xFFFFFFFF
    sums = (high.astype(object) << 32) + low.astype(object)
    upper = np.triu(_joined(_joined(sums, left).T, right).T)
    whole: BigIntegers = upper + np.triu(upper, 1).T
    return whole


def _joined(sums: BigIntegers, columns: Sequence[Exact]) -> BigIntegers:
    """Merge the rows that belong to the limbs of one column."""
    if len(sums) == len(columns):
        return sums
    sizes = [len(column.limbs) for column in columns]
    shifts = np.array([BITS * place for size in sizes for place in range(size)], object)
    return np.add.reduceat(sums << shifts[:, np.newaxis], np.cumsum([0, *sizes[:-1]]).tolist())


def _squared_error(column: Values, weights: Exact | None) -> Fraction | None:
    if column.error is None:
        return None
    errors = np.broadcast_to(column.error, column.exact.limbs.shape[1:])
    with np.errstate(all="ignore"):
        errors = errors if weights is None else errors * np.sqrt(weights.floats())
    errors = errors[np.isfinite(errors)]
    largest = float(errors.max(initial=0)) or 1.0
    return Fraction(largest) ** 2 * Fraction(float(np.square(errors / largest).sum()))


def block_sums(block: Block) -> NormalEquations:
    """The sums over one block of rows."""
    columns, weights = [column.exact for column in block.columns], block.weights
    count = columns[0].limbs.shape[1]
    total = Fraction(count)
    if weights is not None:
        total = Exact(weights.limbs.sum(axis=1, keepdims=True), weights.scale).at(0)
    return NormalEquations(
        _products(columns if weights is None else [weights * c for c in columns], columns),
        tuple(column.scale for column in columns),
        ONE if weights is None else weights.scale,
        total,
        count,
        tuple(_squared_error(column, weights) for column in block.columns),
    )


def check_cost(design: Design) -> None:
    """Judge by a few rows whether the model's powers are affordable."""
    powers = [term for term in design.terms if term.power[1] > 1]
    if not powers:
        return
    sample = design.block(design.rows[:: len(design.rows) // 64 + 1])
    limbs = [len(column.exact.limbs) for column in sample.columns]
    # High powers are nearly dependent, so each row's leverage needs several limbs for each.
    each_row = (sum(limbs) ** 2 - len(limbs) ** 2) // 2 + 8 * len(powers) * sum(limbs)
    summing = len(design.rows) * each_row
    solving = len(limbs) ** 3 * (max(limbs) * BITS * math.log10(2)) ** 2
    if summing > limits.SUM_PRODUCTS or solving > limits.SOLVE_WORK:
        raise too_costly(f"A model with {max(powers, key=lambda term: term.power[1]).label}")
