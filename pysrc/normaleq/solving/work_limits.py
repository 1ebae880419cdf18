"""Refuse a model whose exact sums or elimination would take too long, before the work starts."""

import math

from normaleq import limits
from normaleq.design.evaluate import too_costly
from normaleq.design.limbs import BITS
from normaleq.design.matrix import Design


def check_powers(design: Design) -> None:
    """Refuse a model whose powers cost too much, judging by a sample of the rows."""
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
