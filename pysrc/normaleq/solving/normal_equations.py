"""Least squares by the normal equations, as a textbook does it. Every fit runs this code.

A has a row for each observation and a column for each term, and b holds the observed responses.
We want the x that makes the sum of squared errors, SSE = ‖b − Ax‖², least. There the residual
b − Ax is perpendicular to every column of A, so Aᵀ(b − Ax) = 0, or

    AᵀAx = Aᵀb.

These are the normal equations. The steps below follow one example, the line y = x₀ + x₁·t
through the points (0, 1), (1, 3) and (2, 4):

        1  0          1
    A = 1  1      b = 3
        1  2          4
"""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic

from normaleq.design.matrix import Block
from normaleq.solving.exact_sums import ExactSums, dot_products
from normaleq.solving.float_errors import FloatErrors, float_errors
from normaleq.solving.matrix_rows import Number, Row

# Step 1. Form AᵀA and Aᵀb.


@dataclass(frozen=True)
class NormalEquations:
    """AᵀA and Aᵀb, with bᵀb for the SSE, as the one symmetric matrix [A b]ᵀ[A b].

        AᵀA  Aᵀb                       3   3 |  8
        bᵀA  bᵀb     in the example    3   5 | 11
                                       8  11 | 26

    Every entry is a sum over the observations. So a long table is summed a block at a time,
    and an observation is left out by subtracting its own equations.
    """

    sums: ExactSums
    count: int
    """The number of observations."""
    total_weight: Fraction
    errors: FloatErrors
    """How far off the columns may be that were computed in floating point, such as log(t)."""

    def entry(self, i: int, j: int) -> Fraction:
        """Column i of [A b] dotted with column j. The last column is b."""
        return self.sums.entry(i, j)

    def __add__(self, other: "NormalEquations") -> "NormalEquations":
        return NormalEquations(
            self.sums + other.sums,
            self.count + other.count,
            self.total_weight + other.total_weight,
            self.errors + other.errors,
        )

    def __sub__(self, other: "NormalEquations") -> "NormalEquations":
        return self + NormalEquations(-other.sums, -other.count, -other.total_weight, -other.errors)

    @property
    def has_floats(self) -> bool:
        """Whether any column was computed in floating point."""
        return any(error is not None for error in self.errors.squares)

    @property
    def scales(self) -> tuple[Fraction, ...]:
        """For each column, a unit in which its entries are whole numbers, such as 1/100."""
        return self.sums.scales

    @property
    def weight_scale(self) -> Fraction:
        """The same for the weights."""
        return self.sums.weight_scale


def form_normal_equations(block: Block) -> NormalEquations:
    """Dot every column of [A b] with every other, exactly, over a block of observations.

    With weights, each observation's products count that many times, which gives AᵀWAx = AᵀWb.
    """
    columns = [column.exact for column in block.columns]
    sums = dot_products(columns, block.weights)
    return NormalEquations(sums, block.count, block.total_weight, float_errors(block))


# Step 2. Eliminate.


@dataclass(frozen=True)
class Echelon(Generic[Number]):
    """The matrix with zeros below its pivots. Its numbers are all fractions, or all decimals."""

    rows: list[Row[Number]]
    pivots: list[int]
    """The columns that have a pivot, which are the independent columns of A."""


IsIndependent = Callable[[Echelon[Number], int], bool]


def eliminate(matrix: list[Row[Number]], is_independent: IsIndependent[Number]) -> Echelon[Number]:
    """Gaussian elimination: subtract multiples of each row to clear the column below its pivot.

        3   3 |  8        3  3 |    8        3  3 |   8
        3   5 | 11   →    0  2 |    3   →    0  2 |   3
        8  11 | 26        0  3 | 14/3        0  0 | 1/6

    No rows need swapping. If a pivot of AᵀA is 0, so is the rest of its row: that column of A is
    a combination of the earlier ones, and is passed over. `is_independent` tells whether the
    pivot is other than 0, which takes care only where numbers have been rounded.
    """
    rows, pivots = list(matrix), list[int]()
    for k in range(len(rows) - 1):
        if not is_independent(Echelon(rows, pivots), k):
            continue
        pivots.append(k)
        pivot = rows[k][k]
        for i in range(k + 1, len(rows)):
            # What is left to reduce stays symmetric, so rows[k][i] is also the entry to clear.
            multiple = rows[k][i] / pivot
            rows[i] = rows[i].minus(multiple, rows[k])
    return Echelon(rows, pivots)


# Step 3. Substitute back.


def substitute_back(echelon: Echelon[Number], b: int) -> Row[Number]:
    """Solve the triangular equations whose right-hand side is column b, from the last one up.

        2·x₁ = 3          gives x₁ = 3/2
        3·x₀ + 3·x₁ = 8   gives x₀ = 7/6

    An unknown without a pivot is free, and stays 0.
    """
    rows = echelon.rows
    x = rows[b].zeros()
    for k in reversed(echelon.pivots):
        known = rows[k].dot(x)  # Only the unknowns after x[k] have been filled in.
        x[k] = (rows[k][b] - known) / rows[k][k]
    return x


# Step 4. The sum of squared errors.


def sum_of_squared_errors(echelon: Echelon[Number], b: int) -> Number:
    """The least ‖b − Ax‖², which is 1/6 in the example.

    At the solution Aᵀ(b − Ax) = 0, so the SSE is bᵀ(b − Ax) = bᵀb − bᵀAx. Elimination cleared
    bᵀA from the last row by subtracting xᵀ times the rows above, which left that in the corner.
    """
    return echelon.rows[b][b]


# The steps together.


@dataclass(frozen=True)
class ColumnFit(Generic[Number]):
    """The multiples x of the earlier columns that come closest to a column, and how close."""

    x: Row[Number]
    sse: Number


def fit_column(echelon: Echelon[Number], b: int) -> ColumnFit[Number]:
    """Steps 3 and 4. Any column may play b, once those before it have been eliminated."""
    return ColumnFit(substitute_back(echelon, b), sum_of_squared_errors(echelon, b))


def least_squares(
    matrix: list[Row[Number]], is_independent: IsIndependent[Number]
) -> tuple[Echelon[Number], ColumnFit[Number]]:
    """Solve the normal equations from step 1: the reduced matrix, and the best x with its SSE."""
    echelon = eliminate(matrix, is_independent)
    return echelon, fit_column(echelon, b=len(matrix) - 1)
