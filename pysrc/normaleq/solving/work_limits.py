"""How many digits an elimination may use, and the refusal of a model that needs more."""

import math
from collections.abc import Sequence

from normaleq import limits
from normaleq.design.limbs import BITS
from normaleq.design.matrix import Design
from normaleq.design.too_many_digits import too_many_digits
from normaleq.errors import InputError

FIRST_DIGITS = 45
"""Of an elimination in decimals."""
_EXACT_WORK = 2 * 10**10
"""Terms³ × digits² of the determinant up to which fractions are kept: about 0.1 s."""
_EXACT_DIGITS = 4_000


def _refusal(design: Design, what: str) -> InputError:
    nodes = [node for term in (*design.terms, design.response) for node in term.nodes]
    return too_many_digits(what, nodes, design.columns, design.rows)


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
        raise _refusal(design, f"A model with {max(powers, key=lambda t: t.power[1]).label}")


def fractions_are_quick(lengths: Sequence[int]) -> bool:
    """Whether to eliminate exactly, given the number of digits in each column's sum of squares."""
    return sum(lengths) <= _EXACT_DIGITS and len(lengths) ** 3 * sum(lengths) ** 2 <= _EXACT_WORK


def more_digits(design: Design, lengths: Sequence[int], too_few: int) -> int:
    """The digits for the next try in decimals. Past the limit on work, the model is refused.

    Enough to hold the sums in full nearly always suffice. Where that would be slow, quick
    tries with fewer come first.
    """
    steps, digits, full = len(lengths) ** 3, 2 * too_few, max(lengths) + FIRST_DIGITS
    full_is_slow = steps * full**2 > limits.SOLVE_WORK / 10
    fewer_is_quick = 2 * digits <= full and steps * digits**2 <= 2 * limits.SOLVE_WORK
    if not (full_is_slow and fewer_is_quick):
        digits = max(digits, full)
    if steps * digits**2 > 50 * limits.SOLVE_WORK:
        raise _refusal(design, f"Telling these {len(design.terms)} terms apart")
    return digits
