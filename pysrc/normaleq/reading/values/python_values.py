"""Python's values as the text of a cell."""

import datetime as dt
import math
from decimal import Decimal
from fractions import Fraction

from normaleq import limits
from normaleq.display.decimals import as_decimal, shown
from normaleq.errors import InputError
from normaleq.reading.cells import BLANKS
from normaleq.table import GROUP_DIGITS


def text_of(value: object) -> str:
    """A value as someone would type it. A float gives its shortest digits, so 0.1 is 0.1."""
    if isinstance(value, str):
        return value.strip(BLANKS)
    if isinstance(value, float):
        return "" if math.isnan(value) else float.__repr__(value).removesuffix(".0")
    if isinstance(value, int) and value.bit_length() > 1000:
        return "9" * 301  # Past the limit on digits, and perhaps past what Python will print.
    if isinstance(value, dt.timedelta):
        microseconds = Decimal(value // dt.timedelta(microseconds=1))
        return f"{microseconds.scaleb(-6).normalize():f} s"
    if isinstance(value, bytes):
        return value.decode(errors="replace").strip(BLANKS)
    if isinstance(value, Fraction) and max(map(abs, value.as_integer_ratio())) >= 10**GROUP_DIGITS:
        return _long_fraction(value)
    return "" if value is None else str(value).removesuffix(" 00:00:00")


def _long_fraction(value: Fraction) -> str:
    decimal = as_decimal(value, limits.CELL_DIGITS)
    if decimal is None:
        raise InputError(
            f"The fraction near {shown(value)} has more than {GROUP_DIGITS} digits above or below "
            "the line, and is no exact decimal.",
            "Give it as a float or a Decimal.",
        )
    return str(decimal)
