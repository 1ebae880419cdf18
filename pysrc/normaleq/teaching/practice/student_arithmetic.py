"""The arithmetic of each step, done on a student's own numbers, which may be anything."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction

from normaleq.display.decimals import rounded
from normaleq.solving.fraction_algebra import Matrix, Vector, dot, inverse, matrix_times, transposed


@dataclass(frozen=True)
class Work:
    """The [A b], [AᵀA Aᵀb] and coefficients that a student goes on with, blanks filled in."""

    rows: Matrix
    system: Matrix
    coefficients: Vector
    gave_coefficients: bool = False
    rounded_early: bool = False
    """It goes on with the coefficients as they were written, and not with all their digits."""


def roundings(values: Vector, fewest_places: int = 1) -> Iterator[Vector]:
    """The values as a student might shorten them: to so many places, or to one more digit."""
    for places in range(fewest_places, 6):
        yield [round(value, places) for value in values]
        yield [Fraction(rounded(value, places + 1)) for value in values]


def normal_system(
    rows: Matrix, weights: Vector, times: Callable[[Fraction, Fraction], Fraction] = operator.mul
) -> Matrix:
    """[AᵀWA AᵀWb] from the rows of [A b]. `times` multiplies two entries, perhaps wrongly."""
    columns = transposed(rows)
    return [[dot(weights, map(times, u, v)) for v in columns] for u in columns[:-1]]


def sides(system: Matrix) -> tuple[Matrix, Vector]:
    """M and v from the augmented matrix [M v]."""
    return [row[:-1] for row in system], [row[-1] for row in system]


def solved(system: Matrix) -> Vector | None:
    """The solution of [M v], if there is just one."""
    square, side = sides(system)
    inverted = inverse(square)
    return None if inverted is None else matrix_times(inverted, side)


def residuals(rows: Matrix, coefficients: Vector) -> Vector:
    """The entries of b - Ax, from the rows of [A b]."""
    return [row[-1] - dot(row[:-1], coefficients) for row in rows]


def sum_of_squares(values: Vector, weights: Vector) -> Fraction:
    return dot(weights, [value * value for value in values])
