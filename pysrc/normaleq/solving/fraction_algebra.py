"""Vectors and small matrices of fractions, as plain lists.

These serve worked steps, plots and the marking of a student's numbers. A fit itself is solved
in `normal_equations`.
"""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction

Vector = list[Fraction]
Matrix = list[Vector]


def root(value: Fraction, bits: int = 128) -> Fraction:
    """A square root of any size, right to about so many bits."""
    top, bottom = value.as_integer_ratio()
    shift = bits - (top.bit_length() - bottom.bit_length()) // 2
    if shift >= 0:
        return Fraction(math.isqrt((top << 2 * shift) // bottom), 1 << shift)
    return Fraction(math.isqrt(top // (bottom << -2 * shift)) << -shift)


def dot(left: Iterable[Fraction], right: Iterable[Fraction]) -> Fraction:
    """The sum of products of two vectors of one length."""
    return sum((a * b for a, b in zip(left, right, strict=True)), Fraction(0))


def difference(left: Sequence[Fraction], right: Sequence[Fraction]) -> Vector:
    """The first vector minus the second."""
    return [a - b for a, b in zip(left, right, strict=True)]


def matrix_times(matrix: Matrix, vector: Sequence[Fraction]) -> Vector:
    """The product of a matrix and a vector."""
    return [dot(row, vector) for row in matrix]


def transposed(matrix: Matrix) -> Matrix:
    """The columns of a matrix, as rows."""
    return [list(column) for column in zip(*matrix, strict=True)]


def in_rows(entries: Vector, width: int) -> Matrix:
    """The matrix whose entries are given row by row."""
    return [entries[start : start + width] for start in range(0, len(entries), width)]


def flat(matrix: Matrix) -> Vector:
    """The entries of a matrix, row by row."""
    return [entry for row in matrix for entry in row]


def _cofactor(matrix: Matrix, i: int, j: int) -> Fraction:
    minor = [row[:j] + row[j + 1 :] for row in matrix[:i] + matrix[i + 1 :]]
    return determinant(minor) * (-1 if (i + j) % 2 else 1)


def determinant(matrix: Matrix) -> Fraction:
    """The determinant of any square matrix. It expands by cofactors, so the size must be small."""
    if not matrix:
        return Fraction(1)
    return dot(matrix[0], [_cofactor(matrix, 0, j) for j in range(len(matrix))])


def inverse(matrix: Matrix) -> Matrix | None:
    """The inverse of a small square matrix, or None if it is singular."""
    if not (det := determinant(matrix)):
        return None
    places = range(len(matrix))
    return [[_cofactor(matrix, j, i) / det for j in places] for i in places]
