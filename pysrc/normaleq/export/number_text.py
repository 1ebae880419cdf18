"""Columns of numbers as text for CSV files and scripts."""

from decimal import Decimal

import numpy as np

from normaleq.design.cell_values import exact_cells, picked
from normaleq.design.limbs import Floats, Integers
from normaleq.display.decimals import rounded, written
from normaleq.table import FLOAT_DIGITS, GOOD, GROUP_DIGITS, Column, Rows

_LONG_DIGITS = 100
_EXACT_POWER = 22
"""A float holds powers of ten exactly up to this one."""


def float_texts(values: Floats, longest: int = FLOAT_DIGITS) -> list[str]:
    """Floats to 15 digits, which is what a spreadsheet keeps. NaN and infinity are left blank.

    A number with more than `longest` digits before the point is written with an exponent.
    """
    texts = [f"{value:.15g}" for value in (values + 0.0).tolist()]  # Adding 0 turns -0 into 0.
    sizes = abs(values)
    for place in np.flatnonzero(~((sizes >= 1e-4) & (sizes < 1e14)) & (sizes != 0)).tolist():
        value = Decimal(texts[place])
        texts[place] = written(value, longest) if value.is_finite() else ""
    return texts


def decimal_texts(digits: Integers, exponents: Integers) -> list[str]:
    """Each digits·10^exponent exactly. Those of up to 15 digits pass through a float unchanged."""
    if (abs(digits) < 10**FLOAT_DIGITS).all() and (abs(exponents) <= _EXACT_POWER).all():
        powers = np.array([float(10**n) for n in range(_EXACT_POWER + 1)])
        scales = powers[abs(exponents).astype(np.int32)]
        return float_texts(np.where(exponents < 0, digits / scales, digits * scales), GROUP_DIGITS)
    pairs = zip(digits.tolist(), exponents.tolist(), strict=True)
    return [written(Decimal(d).scaleb(e).normalize(), GROUP_DIGITS) for d, e in pairs]


def cell_texts(column: Column, rows: Rows) -> list[str]:
    """A numeric column's cells as they were read, or blank. A fraction gets 100 digits."""
    numbers, index = column.numbers, picked(rows)
    if numbers and len(numbers.digits) == 1 and numbers.divisors is None:
        exponents = np.broadcast_to(numbers.exponents, column.states.shape)[index]
        texts = decimal_texts(numbers.digits[0, index].astype(np.int64), exponents.astype(np.int64))
    else:
        values = exact_cells(column, rows)
        texts = [written(rounded(values.at(i), _LONG_DIGITS), 30) for i in range(len(rows))]
    for place in np.flatnonzero(column.states[index] != GOOD).tolist():
        texts[place] = ""
    return texts
