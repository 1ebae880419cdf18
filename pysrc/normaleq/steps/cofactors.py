"""The cofactors and the determinant of AᵀA, up to 3×3, with their working."""

import math
from fractions import Fraction

from normaleq.solving.row_operations import determinant
from normaleq.steps.arithmetic import Arithmetic
from normaleq.steps.expressions import (
    ONE,
    Expression,
    Rows,
    Scalar,
    chain,
    negative,
    product,
    total,
)
from normaleq.steps.notation import Writer
from normaleq.typeset import nodes as m

MOST_BY_COFACTORS = 3
_RULE = (
    "For the cofactor of an entry, strike out its row and column, and take the determinant of "
    "what is left. Change the sign if the row and column numbers add up to an odd number. "
    "The matrix is symmetric, so six cofactors give all nine."
)


def named_determinant(w: Writer) -> Scalar:
    return w.named(m.row(m.words("det"), m.bracketed(w.AtA)), determinant(w.solution))


def _two_by_two(rows: Rows) -> Scalar:
    """The determinant ad − bc."""
    (a, b), (c, d) = rows
    return total([product(a, d), negative(product(b, c, keep_sign=True))])


def _cofactor(w: Writer, by: Arithmetic, square: Rows, i: int, j: int) -> tuple[Scalar, m.Block]:
    """One cofactor of a 3×3, and the line that gives it."""
    down, across = ([k for k in range(3) if k != struck] for struck in (i, j))
    worked = _two_by_two([[square[r][c] for c in across] for r in down])
    (a, b), (c, d) = ([w.entry(r, c) for c in across] for r in down)
    exact = a * d - b * c
    if (i + j) % 2:
        worked, exact = negative(Expression([m.bracketed(*worked.parts)], worked.value)), -exact
    found = by.given(worked.value) if exact else by.zero(worked.value, abs(a * d))
    name = w.named(m.subscript(m.symbol(w.symbols.cofactor), i + 1, j + 1), exact)
    return found, m.display(*chain(name, worked, found))


def cofactors(w: Writer, by: Arithmetic, square: Rows) -> tuple[Rows, list[m.Block]]:
    """The matrix of cofactors, and the working if it needs any."""
    if w.size == 1:
        return [[ONE]], []
    if w.size == 2:
        (a, b), (_, d) = square
        other = by.given(-b.value)
        return [[d, other], [other, a]], []
    upper = {(i, j): _cofactor(w, by, square, i, j) for i in range(3) for j in range(i, 3)}
    rows = [[upper[min(i, j), max(i, j)][0] for j in range(3)] for i in range(3)]
    return rows, [m.prose(_RULE), *(line for _, line in upper.values())]


def expand_determinant(
    w: Writer, by: Arithmetic, square: Rows, adjugate: Rows
) -> tuple[Scalar, list[m.Block]]:
    """The determinant, and its working."""
    if w.size == 1:
        how, worked = "The determinant is its one entry.", square[0][0]
    elif w.size == 2:
        how, worked = "Start with the determinant.", _two_by_two(square)
    else:
        how = "For the determinant, multiply each entry of the first row by its cofactor, and add."
        worked = total(list(map(product, square[0], adjugate[0])))
    scale = Fraction(math.prod(square[i][i].value for i in range(w.size)))
    found = by.zero(worked.value, scale) if w.solution.relations else by.given(worked.value)
    return found, [m.prose(how), m.display(*chain(named_determinant(w), worked, found))]
