"""The arithmetic of each step, done on a student's own numbers, which may be anything."""

from fractions import Fraction

from normaleq.solving.fraction_algebra import Matrix, Vector, dot, inverse, matrix_times, transposed


def normal_system(rows: Matrix, weights: Vector) -> Matrix:
    """[AᵀWA AᵀWb] from the rows of [A b]."""
    columns = transposed(rows)
    weighted = [list(map(Fraction.__mul__, weights, column)) for column in columns[:-1]]
    return [matrix_times(columns, left) for left in weighted]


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
