"""Numbers rounded to decimals, and written as text for people to read."""

import math
from decimal import Context, Decimal
from fractions import Fraction
from functools import cache

DIGITS = 5
"""Significant digits shown, unless more are needed."""

Real = Fraction | float | int


@cache
def _context(digits: int) -> Context:
    return Context(prec=digits, rounding="ROUND_HALF_UP")


def rounded(value: Real, digits: int = DIGITS) -> Decimal:
    """The value to so many significant digits, halves away from zero, without trailing zeros."""
    context = _context(digits)
    return context.divide(*value.as_integer_ratio()).normalize(context)


def written(value: Decimal, longest: int = 16) -> str:
    """A decimal in ASCII, with an exponent only where it is very large or small."""
    if not value or -5 <= value.adjusted() < longest:
        return f"{value:f}"
    return f"{value:e}".replace("e+", "e")


def shown(value: Real | None, digits: int = DIGITS) -> str:
    """A figure for reading. Up to nine digits before the point are all kept."""
    if value is None or (isinstance(value, float) and not math.isfinite(value)):
        return "–"
    short = rounded(value, digits)
    if digits <= short.adjusted() < 9:
        short = rounded(value, short.adjusted() + 1)
    return written(short, max(9, digits)).replace("-", "−")


def shown_to(value: Real, place: int) -> str:
    """A figure rounded at the digit worth 10^place."""
    top, bottom = value.as_integer_ratio()
    top, bottom = (top * 10**-place, bottom) if place < 0 else (top, bottom * 10**place)
    count = (2 * abs(top) + bottom) // (2 * bottom)
    digits = count.bit_length() // 3 + 1
    context = _context(digits)
    short = context.scaleb(-count if top < 0 else count, place).normalize(context)
    return written(short, max(9, digits)).replace("-", "−")


def shown_p(value: float | None) -> str:
    """A p-value to three digits, or a bound where it is too small for a float."""
    return "< 1e−300" if value is not None and value < 1e-300 else shown(value, 3)


def as_decimal(value: Fraction, digits: int) -> Decimal | None:
    """The value as a decimal of at most so many digits, or None if that would round it."""
    decimal = rounded(value, digits)
    return decimal if decimal.as_integer_ratio() == value.as_integer_ratio() else None


def plain(value: Fraction) -> str:
    """A cell's value in full: a decimal if it is one, else a fraction."""
    decimal = as_decimal(value, 120)
    return str(value) if decimal is None else written(decimal, 30)


def percent(share: Real) -> str:
    """A share as a percentage. It reads 0% or 100% only if it is exactly that."""
    hundreds = float(share) * 100
    if 99.9 < hundreds < 100:
        return "over 99.9%"
    return "under 0.1%" if 0 < hundreds < 0.1 else f"{shown(hundreds, 3)}%"
