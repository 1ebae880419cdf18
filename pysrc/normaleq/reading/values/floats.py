"""Arrays of binary floats to the decimals that `repr` would print, without printing them."""

import numpy as np
from numpy.typing import NDArray

from normaleq.reading.fast.byte_cells import cells_of
from normaleq.reading.values.number_forms import NumberStyle
from normaleq.reading.values.numbers import States, join_numbers, narrow, parse_numbers, settle
from normaleq.reading.values.python_values import text_of
from normaleq.table import BAD, MISSING, Numbers

Floats = NDArray[np.float64]

_TENS = np.array([float(10**power) for power in range(23)])
"""The powers of ten that a float holds exactly."""
_PIECE = 1 << 14


def decimals_of(values: Floats) -> tuple[States, Numbers]:
    """The states and shortest decimals of floats between 1e-300 and 1e300, or not finite."""
    states = (np.isnan(values) * np.uint8(MISSING)) | (np.isinf(values) * np.uint8(BAD))
    values = np.where(states, 0, values) if states.any() else values
    starts = range(0, len(values) or 1, _PIECE)
    numbers = join_numbers([_piece(values[start : start + _PIECE]) for start in starts])
    return states, settle(numbers, states)


def _piece(values: Floats) -> Numbers:
    largest = np.abs(values).max(initial=0)
    for places, ten in enumerate(_TENS[: np.searchsorted(_TENS, 1e15 / max(largest, 1e-9))]):
        if (np.rint(values[:32] * ten) / ten == values[:32]).all():
            digits = np.rint(values * ten)
            if (digits / ten == values).all():
                return Numbers(narrow(digits.astype(np.int64)[np.newaxis]), -places)
    sizes = np.abs(values)
    usual = (sizes >= 1e-5) & (sizes < 1e15)
    digits, exponents, sure = _shortest(np.where(usual, sizes, 1.5))
    digits *= np.sign(values).astype(np.int64)
    exponents *= sizes > 0
    if len(others := np.flatnonzero(~(usual & sure) & (sizes > 0))):
        texts = [text_of(value) for value in values[others].tolist()]
        printed = parse_numbers(cells_of(texts).pieces(), NumberStyle()).numbers
        digits[others], exponents[others] = printed.digits[0], printed.exponents
    return Numbers(digits[np.newaxis], exponents)


def _halves(values: Floats) -> tuple[Floats, Floats]:
    """Veltkamp's split into two parts of 26 bits, whose products are exact."""
    scaled = values * (2.0**27 + 1)
    high = scaled - (scaled - values)
    return high, values - high


def _shortest(sizes: Floats) -> tuple[NDArray[np.int64], NDArray[np.int16], NDArray[np.bool_]]:
    """Round to 15, 16 or 17 digits, whichever is the first to lie within half a float's gap."""
    places = 16 - np.floor(np.log10(sizes)).astype(np.int16)
    tens = _TENS.take(places)
    product = sizes * tens
    (a, b), (c, d) = _halves(sizes), _halves(tens)
    error = ((a * c - product) + a * d + b * c) + b * d  # Dekker: what the product lost.
    carry = np.rint(error)
    nearest = product.astype(np.int64) + carry.astype(np.int64)
    error -= carry
    reach = np.spacing(sizes) * tens / 2
    # Ties, and powers of two, whose gaps differ on either side, are left to repr.
    sure = (product > 1e16) & (product < 1e17) & (np.abs(error) < 0.499999)
    sure &= sizes.view(np.int64) & (2**52 - 1) != 0
    last_two = (nearest % 100).astype(np.float64)
    change = np.zeros(len(sizes))
    for step in (10, 100):
        move = np.rint((last_two + error) / step) * step - last_two
        distance = np.abs(move - error)
        sure &= (np.abs(distance - reach) > 1e-6) & (np.abs(distance - step / 2) > 1e-6)
        change = np.where(distance < reach, move, change)
    return nearest + change.astype(np.int64), -places, sure
