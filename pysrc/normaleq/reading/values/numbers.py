"""Cells to exact numbers."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from normaleq import limits
from normaleq.reading.cells import BLANKS, Shapes, TextShapes
from normaleq.reading.values.number_forms import Form, NumberStyle, number_form, styled_form
from normaleq.reading.values.vocabulary import is_missing
from normaleq.table import BAD, FLOAT_DIGITS, GOOD, GROUP_DIGITS, MISSING, Column, Numbers

Integers = NDArray[np.signedinteger[Any]]
States = NDArray[np.uint8]

POWERS = np.array([10**power for power in range(GROUP_DIGITS + 1)], np.int64)
_PAST_LIMIT = 3
_NOTHING = Form()


class Parsed(NamedTuple):
    """A column's numbers, and its first row past a limit."""

    states: States
    numbers: Numbers
    past_limit: int | None = None


def parse_numbers(pieces: Iterable[Shapes], style: NumberStyle) -> Parsed:
    """Read every cell in one style."""
    parts = [_parse_piece(piece, style) for piece in pieces]
    states = np.concatenate([part[0] for part in parts])
    past_limit = None
    if _PAST_LIMIT in states.tobytes():
        past_limit = int(states.argmax())
        np.minimum(states, BAD, out=states)
    numbers = join_numbers([part[1] for part in parts])
    return Parsed(states, settle(numbers, states), past_limit)


class Written(NamedTuple):
    """One number as it was written. `last_place` is what its last digit is worth."""

    value: Fraction
    last_place: Fraction | None
    """None for a fraction such as 1/3."""
    unit: str


def read_number(text: str, decimal: str) -> Written | None:
    """The number that a text is under one decimal mark, if it is one."""
    piece = TextShapes([text])
    if (form := number_form(piece.shapes[0], decimal)) is None:
        return None
    states, numbers = _parse_piece(piece, NumberStyle(decimal, "groups", form.unit))
    if states[0] != GOOD:
        return None
    groups = enumerate(numbers.digits[:, 0].tolist())
    place = Fraction(10) ** np.asarray(numbers.exponents).item()
    value = sum(group * 10 ** (GROUP_DIGITS * index) for index, group in groups) * place
    if numbers.divisors is None:
        return Written(value, place, form.unit)
    return Written(value / numbers.divisors.item(), None, form.unit)


def state_without_value(shape: str) -> int:
    """The state of a cell that holds no value."""
    return MISSING if is_missing(shape.strip(BLANKS)) else BAD


def _parse_piece(piece: Shapes, style: NumberStyle) -> tuple[States, Numbers]:
    forms, kinds = [], []
    for shape in piece.shapes:
        form = styled_form(shape, style)
        too_long = form and (len(form.digits) > limits.CELL_DIGITS or len(form.exponent) > 9)
        kinds.append(_PAST_LIMIT if too_long else GOOD if form else state_without_value(shape))
        forms.append(form if form and not too_long else _NOTHING)
    states = piece.spread(kinds, np.uint8)
    longest = max((len(form.digits) for form in forms), default=0)
    groups = [
        piece.field([form.digits[: -done or None][-GROUP_DIGITS:] for form in forms])
        for done in range(0, longest or 1, GROUP_DIGITS)
    ]
    digits = np.stack(groups) if len(groups) > 1 else groups[0][np.newaxis]
    usual = next((form.scale for form in forms if form is not _NOTHING), 0)
    scales = [usual if form is _NOTHING else form.scale for form in forms]
    exponents = usual if len(set(scales)) < 2 else piece.spread(scales, np.int16)
    divisors = None
    if any(form.exponent for form in forms):
        written = piece.field([form.exponent for form in forms])
        states[written > limits.EXPONENT] = _PAST_LIMIT
        signs = piece.spread([form.exponent_sign for form in forms], np.int16)
        exponents = exponents + written.astype(np.int16) * signs
    if any(form.ten for form in forms):
        expected = piece.spread([10 * bool(form.ten) for form in forms], np.int64)
        states[piece.field([form.ten for form in forms]) != expected] = BAD
    if any(form.grouped for form in forms):
        leading = piece.field([form.digits[:1] * form.grouped for form in forms])
        states[leading < piece.spread([form.grouped for form in forms], np.int64)] = BAD
    if any(form.divisor or form.vulgar[0] for form in forms):
        divisors = _fractions(piece, forms, digits[0], states)
    if any(form.sign < 0 for form in forms):
        digits *= piece.spread([form.sign for form in forms], np.int64)
    if np.count_nonzero(states) and any(form.is_checked() for form in forms):
        digits *= states == GOOD
    bound = 10**longest - 1 if divisors is None else None
    return states, Numbers(narrow(digits, bound), exponents, divisors)


def _fractions(
    piece: Shapes, forms: list[Form], digits: NDArray[np.int64], states: States
) -> NDArray[np.int64]:
    """The divisors of cells such as 1/3, 2 1/2 and ¾. Their numerators go into `digits`."""
    divisors = piece.field([form.divisor for form in forms])
    divisors += piece.spread([0 if form.divisor else form.vulgar[1] for form in forms], np.int64)
    whole = piece.field([form.whole for form in forms])
    states[(divisors == 0) | (whole > 0) & ((digits >= divisors) | (divisors > 10**9))] = BAD
    digits += whole * divisors + piece.spread([form.vulgar[0] for form in forms], np.int64)
    divisors[states != GOOD] = 1
    return divisors


def _largest(digits: Integers) -> int:
    return max(int(digits.max(initial=0)), -int(digits.min(initial=0)))


def narrow(digits: Integers, bound: int | None = None) -> Integers:
    """The same digits in 16, 32 or 64 bits, whichever is enough. A known bound saves a look."""
    largest = _largest(digits) if bound is None else bound
    dtype = np.int16 if largest < 2**15 else np.int32 if largest < 2**31 else np.int64
    return digits.astype(dtype, copy=False)


def join_numbers(parts: Sequence[Numbers]) -> Numbers:
    """Several runs of numbers, one after another."""
    if len(parts) == 1:
        return parts[0]
    sizes = [part.digits.shape[1] for part in parts]
    shape = (max(len(part.digits) for part in parts), sum(sizes))
    digits = np.zeros(shape, np.result_type(*{part.digits.dtype for part in parts}))
    shared = {part.exponents if isinstance(part.exponents, int) else None for part in parts}
    exponent = shared.pop() if len(shared) == 1 else None
    exponents = np.empty(shape[1] if exponent is None else 0, np.int16)
    fractions = any(part.divisors is not None for part in parts)
    divisors = np.ones(shape[1], np.int64) if fractions else None
    start = 0
    for part, size in zip(parts, sizes, strict=True):
        rows = slice(start, start + size)
        digits[: len(part.digits), rows] = part.digits
        if exponent is None:
            exponents[rows] = part.exponents
        if divisors is not None and part.divisors is not None:
            divisors[rows] = part.divisors
        start += size
    precision = max(part.precision for part in parts)
    return Numbers(digits, exponents if exponent is None else exponent, divisors, precision)


def slice_numbers(numbers: Numbers, rows: slice) -> Numbers:
    """Some rows of a column's numbers, without copying them."""
    exponents, divisors = numbers.exponents, numbers.divisors
    return Numbers(
        numbers.digits[:, rows],
        exponents if isinstance(exponents, int) else exponents[rows],
        None if divisors is None else divisors[rows],
        numbers.precision,
    )


def settle(numbers: Numbers, states: States) -> Numbers:
    """Work out the precision, and give all rows one exponent if 18 digits allow it."""
    digits = numbers.digits
    while len(digits) > 1 and not digits[-1].any():
        digits = digits[:-1]
    exponents = np.asarray(numbers.exponents, np.int16)
    if exponents.ndim and states.any():
        usual = exponents[states.argmin()] * (states.min() == GOOD)
        exponents = np.where(states == GOOD, exponents, usual).astype(np.int16)
    low, high = (int(exponents.min()), int(exponents.max())) if len(states) else (0, 0)
    wide = digits.dtype == np.int64
    largest = _largest(digits) if wide or low != high else 0
    precision = int(numbers.divisors is not None)
    if low < 0:
        long = len(digits) > 1 or largest >= 10 ** (FLOAT_DIGITS - 1)
        precision = max(precision, _precision(digits, exponents, long))
    if low == high:
        return Numbers(digits, low, numbers.divisors, precision)
    if len(digits) == 1 and largest * 10 ** (high - low) < 10**GROUP_DIGITS > 10 ** (high - low):
        digits = narrow(digits * POWERS[exponents - low])
        return Numbers(digits, low, numbers.divisors, precision)
    return Numbers(digits, exponents, numbers.divisors, precision)


def _precision(digits: Integers, exponents: NDArray[np.int16], long: bool) -> int:
    """See `Numbers.precision`."""
    exponents = np.broadcast_to(exponents, digits.shape[1:])
    best = 0
    start, size = 0, 256
    while start < len(exponents) and (long or not best):
        rows = slice(start, start + size)
        start, size = start + size, 1 << 15
        block, places = np.abs(digits[:, rows], dtype=np.int64), -exponents[rows]
        if not long:
            best = int((block[0] % POWERS.take(places, mode="clip")).any())
            continue
        if best < GROUP_DIGITS * len(block):
            # Only cells with more digits than the best so far can improve on it.
            group, within = divmod(best, GROUP_DIGITS)
            longer = (block[group] >= POWERS[within]) | block[group + 1 :].any(axis=0)
            best = max(best, _significant(block[:, longer], places[longer]))
    return best


def _significant(block: NDArray[np.int64], places: NDArray[np.int16]) -> int:
    """The most significant digits in any of these cells that is not a whole number."""
    lengths = np.zeros(block.shape[1], np.int64)
    zeros = np.zeros(block.shape[1], np.int64)
    open_ended = np.ones(block.shape[1], np.bool_)
    for index, group in enumerate(block):
        found = np.searchsorted(POWERS, group, side="right")
        lengths = np.where(found > 0, GROUP_DIGITS * index + found, lengths)
        rows = np.flatnonzero(open_ended)
        for power in POWERS[1:]:
            rows = rows[group[rows] % power == 0]
            if not len(rows):
                break
            zeros[rows] += 1
        open_ended &= group == 0
    return int((lengths - zeros)[(zeros < places) & (lengths > 0)].max(initial=0))


def approximate(column: Parsed | Column) -> NDArray[np.float64]:
    """A column as floats, good enough to recognise a sum, with NaN where a cell has no number."""
    numbers = column.numbers or Numbers(np.zeros((1, len(column.states)), np.int16), 0)
    with np.errstate(all="ignore"):
        values: NDArray[np.float64] = numbers.digits[0].astype(np.float64)
        for index, group in enumerate(numbers.digits[1:], 1):
            values += group * 10.0 ** (GROUP_DIGITS * index)
        values *= np.power(10.0, numbers.exponents, dtype=np.float64)
    if column.states.any():
        values[column.states != GOOD] = np.nan
    return values if numbers.divisors is None else values / numbers.divisors
