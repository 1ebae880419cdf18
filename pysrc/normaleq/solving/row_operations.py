"""The elimination as a student would write it: row operations, determinant and inverse."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from normaleq.solving.solution import Solution


@dataclass(frozen=True)
class Stage:
    """From each row i in `multiples`, that multiple of row `pivot` is taken, leaving `matrix`."""

    pivot: int
    multiples: dict[int, Fraction]
    matrix: list[list[Fraction]]


def augmented(solution: Solution) -> list[list[Fraction]]:
    """[AᵀA | Aᵀb], in elimination order."""
    order = solution.order
    return [[solution.equations.entry(i, j) for j in order] for i in order[:-1]]


def stages(solution: Solution) -> Iterator[Stage]:
    """The recorded operations, replayed on the augmented matrix.

    A row that the elimination found dependent is written as zeros, though rounding in the data
    may have left a trace in it.
    """
    matrix, size, pivots = augmented(solution), solution.size, solution.pivots
    for k in pivots:
        pivot = solution.reduced(k, k)
        multiples = {i: c / pivot for i in range(k + 1, size) if (c := solution.reduced(k, i))}
        matrix = list(matrix)
        for i, multiple in multiples.items():
            taken = zip(matrix[i][k + 1 :], matrix[k][k + 1 :], strict=True)
            matrix[i] = [Fraction(0)] * (k + 1) + [a - multiple * b for a, b in taken]
        for i in range(k + 1, min((p for p in pivots if p > k), default=size)):
            matrix[i] = [Fraction(0)] * (size + 1)
        if multiples:
            yield Stage(k, multiples, matrix)


def determinant(solution: Solution) -> Fraction:
    """Det AᵀA, the product of the pivots."""
    pivots = (solution.reduced(k, k) for k in range(solution.size))
    return Fraction(0) if solution.relations else Fraction(math.prod(pivots))


def inverse_entry(solution: Solution, i: int, j: int) -> Fraction:
    """One entry of (AᵀA)⁻¹, by terms in written order."""
    if not solution.in_fractions:
        return solution.inverse_factor.inverse_entry(i, j)
    low, high = sorted(map(solution.order.index, (i, j)))

    def multiple(k: int, column: int) -> Fraction:
        """An entry of -L⁻¹, where AᵀA = LDLᵀ and D holds the pivots."""
        return Fraction(-1) if column == k else solution.multiple(k, column)

    rows = range(high, solution.size)
    return sum(
        (multiple(k, low) * multiple(k, high) / solution.reduced(k, k) for k in rows), Fraction(0)
    )
