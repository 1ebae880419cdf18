"""The rows that the elimination works on: in exact fractions, or in decimals of a set length.

The matrix is symmetric, so a row keeps only its entries from the diagonal on.
"""

from abc import ABC, abstractmethod
from decimal import Decimal
from fractions import Fraction
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from normaleq.design.limbs import BigIntegers

Number = TypeVar("Number", Fraction, Decimal)


class Row(ABC, Generic[Number]):
    """The numbers in columns `start` and after, as `entries` over one `denominator`."""

    def __init__(self, entries: NDArray[np.object_], start: int, denominator: int = 1) -> None:
        self.entries = entries
        self.start = start
        self.denominator = denominator

    @abstractmethod
    def __getitem__(self, column: int) -> Number: ...

    @abstractmethod
    def __setitem__(self, column: int, value: Number) -> None: ...

    @abstractmethod
    def minus(self, multiple: Number, pivot_row: "Row[Number]") -> "Row[Number]":
        """This row less the multiple of the pivot's row that clears the pivot's column."""

    @abstractmethod
    def dot(self, x: "Row[Number]") -> Number:
        """The sum of products with x, over the columns that x has."""

    @abstractmethod
    def zeros(self) -> "Row[Number]":
        """A 0 for each column before this row's diagonal, for back substitution to fill in."""

    def ratio(self, column: int) -> tuple[int, int]:
        """One entry as a numerator and a denominator, not in lowest terms."""
        top, bottom = self.entries[column - self.start].as_integer_ratio()
        return top, bottom * self.denominator


class FractionRow(Row[Fraction]):
    """Whole numbers over the previous pivot's numerator, which is Bareiss's method.

    That number is a determinant, so by Cramer's rule it is a common denominator of the row and of
    the solution. Every division below is therefore exact, and whole rows need no cancelling.
    """

    def __getitem__(self, column: int) -> Fraction:
        return Fraction(self.entries[column - self.start], self.denominator)

    def __setitem__(self, column: int, value: Fraction) -> None:
        self.entries[column - self.start] = self.denominator // value.denominator * value.numerator

    def minus(self, multiple: Fraction, pivot_row: Row[Fraction]) -> "FractionRow":
        pivot, above = pivot_row.entries[0], pivot_row.entries[self.start - pivot_row.start :]
        factor = pivot // multiple.denominator * multiple.numerator
        entries = (pivot * self.entries - factor * above) // self.denominator
        return FractionRow(entries, self.start, pivot)

    def dot(self, x: Row[Fraction]) -> Fraction:
        shared = x.entries[self.start :]
        return Fraction(self.entries[: len(shared)].dot(shared), self.denominator * x.denominator)

    def zeros(self) -> "FractionRow":
        return FractionRow(np.zeros(self.start, object), 0, self.denominator)


class DecimalRow(Row[Decimal]):
    """Decimals, rounded at each operation to the digits of the current context."""

    def __getitem__(self, column: int) -> Decimal:
        entry: Decimal = self.entries[column - self.start]
        return entry

    def __setitem__(self, column: int, value: Decimal) -> None:
        self.entries[column - self.start] = value

    def minus(self, multiple: Decimal, pivot_row: Row[Decimal]) -> "DecimalRow":
        if not multiple:
            return self
        above = pivot_row.entries[self.start - pivot_row.start :]
        return DecimalRow(self.entries - above * multiple, self.start)

    def dot(self, x: Row[Decimal]) -> Decimal:
        shared = x.entries[self.start :]
        total: Decimal = self.entries[: len(shared)].dot(shared)
        return total

    def zeros(self) -> "DecimalRow":
        return DecimalRow(np.full(self.start, Decimal(0), object), 0)


def fraction_rows(matrix: BigIntegers) -> list[Row[Fraction]]:
    """The rows of a symmetric matrix of integers, for exact elimination."""
    return [FractionRow(row[k:], k) for k, row in enumerate(matrix)]


def decimal_rows(matrix: BigIntegers) -> list[Row[Decimal]]:
    """The rows of a symmetric matrix of integers, rounded to the current context."""
    return [DecimalRow(row[k:] * Decimal(1), k) for k, row in enumerate(matrix)]
