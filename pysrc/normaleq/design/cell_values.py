"""A column's cells as exact values, as floats, or as the levels of a factor."""

import unicodedata
from fractions import Fraction
from math import lcm
from typing import Any

import numpy as np
from numpy.typing import NDArray

from normaleq import limits
from normaleq.design.limbs import Exact, Floats, carried
from normaleq.display.decimals import plain
from normaleq.errors import InputError
from normaleq.table import FLOAT_DIGITS, GROUP_DIGITS, Categories, Column, Numbers, Rows

BLOCK_ROWS = 32_768
"""Rows are taken so many at a time, which bounds the memory of a fit."""
EPSILON = 2.0**-52
_SIGNS = " _-–—,;:!?.'’\"()[]{}@*/\\&#%`^°+±<=>|~−≤≥$£€"
"""Punctuation, in the order of the Unicode collation that R uses."""
_BASE_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe"})


def blocks(rows: Rows) -> list[Rows]:
    """The rows, cut into blocks of at most BLOCK_ROWS."""
    return [rows[start : start + BLOCK_ROWS] for start in range(0, len(rows), BLOCK_ROWS)]


def picked(rows: Rows) -> Rows | slice:
    """An index for ascending rows: a slice, which copies nothing, where they have no gaps."""
    unbroken = len(rows) and int(rows[-1]) - int(rows[0]) == len(rows) - 1
    return slice(int(rows[0]), int(rows[-1]) + 1) if unbroken else rows


def _numbers(column: Column) -> Numbers:
    if column.numbers is None:
        raise InputError(f"{column.name} holds text, not numbers.", "Choose a numeric column.")
    return column.numbers


def exact_cells(column: Column, rows: Rows) -> Exact:
    """The values of some rows, which are given in ascending order."""
    numbers, index = _numbers(column), picked(rows)
    groups = numbers.digits[:, index]
    values = Exact(carried(groups[:1]))
    for place in range(1, len(groups)):
        values += Exact(carried(groups[place : place + 1]), Fraction(10) ** (GROUP_DIGITS * place))
    if isinstance(numbers.exponents, int):
        values = Exact(values.limbs, values.scale * Fraction(10) ** numbers.exponents)
    else:
        values = values.shifted(10, numbers.exponents[index].astype(np.int32))
    if numbers.divisors is None:
        return values
    return values * _reciprocals(column.name, numbers.divisors[index])


def _reciprocals(name: str, divisors: NDArray[np.int64]) -> Exact:
    distinct, places = np.unique(np.maximum(divisors, 1), return_inverse=True)
    common = 1
    for divisor in distinct.tolist():
        common = lcm(common, divisor)
        if common >= 10**limits.DENOMINATOR_DIGITS:
            raise InputError(
                f"The fractions in {name} have no common denominator "
                f"within {limits.DENOMINATOR_DIGITS:,} digits.",
                "Write them as decimals.",
            )
    multiples = Exact.of_integers([common // divisor for divisor in distinct.tolist()])
    return Exact(multiples.limbs[:, places], Fraction(1, common))


def float_cells(column: Column, rows: Rows) -> Floats:
    """The same values as floats, for ranges and plots."""
    return np.concatenate([np.empty(0), *(exact_cells(column, b).floats() for b in blocks(rows))])


def same_cells(first: Column, second: Column, rows: Rows) -> bool:
    """Whether two columns are sure to hold the same values in some rows."""

    def contents(column: Column) -> list[Any]:
        if column.categories is not None:
            return [column.categories().codes[index], column.categories().levels]
        numbers = _numbers(column)
        parts = (numbers.digits, numbers.exponents, numbers.divisors, numbers.precision)
        return [part[..., index] if isinstance(part, np.ndarray) else part for part in parts]

    index = picked(rows)
    return first.kind == second.kind and all(map(np.array_equal, contents(first), contents(second)))


def was_float(column: Column) -> bool:
    """Whether the cells are so long that they were most likely printed from floats."""
    return _numbers(column).precision >= (1 if column.epsilon else FLOAT_DIGITS)


def cell_rounding(column: Column) -> float:
    """The relative error of the cells, had they been floats. Whole numbers have none."""
    precision = _numbers(column).precision
    if precision and column.epsilon:
        return 2 * column.epsilon
    if precision == FLOAT_DIGITS:
        return 5e-15
    return 4 * EPSILON if precision > FLOAT_DIGITS else EPSILON * (precision > 0)


def _collation(level: str) -> tuple[list[tuple[bool, bool, int, str]], str, str]:
    """R's order in an English locale: signs, digits, letters; then accents; then a before A."""
    folded = unicodedata.normalize("NFD", level.casefold())
    bare = (c for c in folded.translate(_BASE_LETTERS) if not unicodedata.combining(c))
    return [(c.isalpha(), c.isdigit(), _SIGNS.find(c), c) for c in bare], folded, level.swapcase()


def count_levels(column: Column, rows: Rows) -> int:
    """A quick count of a factor's levels. Numbers that round to one float count once."""
    if column.categories is not None:
        return int(np.count_nonzero(np.bincount(column.categories().codes[picked(rows)])))
    return len(np.unique(float_cells(column, rows)))


def factor_cells(column: Column, rows: Rows) -> Categories:
    """The levels that occur in some good rows, in R's order, and each row's place among them."""
    if column.categories is not None:
        all_rows = column.categories()
        codes = all_rows.codes[picked(rows)]
        present = np.flatnonzero(np.bincount(codes)).tolist()
        present.sort(key=lambda code: _collation(all_rows.levels[code]))
        places = np.zeros(len(all_rows.levels), np.int32)
        places[present] = np.arange(len(present), dtype=np.int32)
        return Categories(places[codes], [all_rows.levels[code] for code in present])
    values = exact_cells(column, rows)
    ranks = np.zeros(len(rows), np.int64)
    for limb in values.limbs[::-1]:
        _, first, inverse = np.unique((ranks << 32) + limb, return_index=True, return_inverse=True)
        ranks = inverse.astype(np.int64)
    if column.kind == "date":
        levels = [column.texts(rows[place : place + 1])[0].strip() for place in first]
    else:
        levels = [plain(values.at(int(place))) for place in first]
    return Categories(ranks.astype(np.int32), levels)
