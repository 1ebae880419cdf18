"""Numbers as they stand in JSON: floats where a float can hold them, and fractions as text."""

import math
from fractions import Fraction

from normaleq.display.decimals import Real

_PRINTABLE_BITS = 13_000
"""Python refuses to print integers past 4,300 digits."""
_SMALLEST = 2.3e-308


def number(value: Real | None) -> float | None:
    """A JSON number, or None for what is undefined or beyond a float's range."""
    if value is None:
        return None
    try:
        result = float(value)
    except OverflowError:
        return None
    return result if math.isfinite(result) and (abs(result) > _SMALLEST or not value) else None


def fraction_text(value: Fraction | None) -> str | None:
    """A reduced fraction such as "-37597/884" or "2"."""
    if value is None or max(map(int.bit_length, value.as_integer_ratio())) > _PRINTABLE_BITS:
        return None
    return str(value)
