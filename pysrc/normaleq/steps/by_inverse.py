"""Solving by the inverse: from cofactors up to 3×3, and beyond that by Gauss–Jordan elimination."""

from fractions import Fraction

from normaleq.solving.row_operations import Stage, inverse_entry
from normaleq.steps.arithmetic import Arithmetic
from normaleq.steps.by_rows import augmented, clear_column, eliminate, row_step
from normaleq.steps.coefficients import solution_line
from normaleq.steps.cofactors import (
    MOST_BY_COFACTORS,
    cofactors,
    expand_determinant,
    named_determinant,
)
from normaleq.steps.expressions import (
    ONE,
    ZERO,
    Expression,
    Rows,
    Scalar,
    chain,
    divided_by,
    matrix,
    product,
    total,
    vector,
)
from normaleq.steps.notation import Writer, cells
from normaleq.typeset import nodes as m

_HOW_TO_INVERT = {
    1: "Divide 1 by it.",
    2: "Swap the diagonal, negate the other two entries, and divide by the determinant.",
    3: "Put each cofactor in its place, and divide by the determinant.",
}
_NO_INVERSE = m.prose("The determinant is 0, so there is no inverse.")


def _inverse_name(w: Writer) -> m.Math:
    return m.superscript(m.bracketed(w.AtA), m.figure("−1"))


def _named_inverse(w: Writer) -> Expression[list[Fraction]]:
    indexes = range(w.size)
    entries = [inverse_entry(w.solution, i, j) for i in indexes for j in indexes]
    return w.named(_inverse_name(w), entries)


def _square(w: Writer, by: Arithmetic) -> Rows:
    return [[by.given(w.entry(i, j)) for j in range(w.size)] for i in range(w.size)]


def _times_side(w: Writer, by: Arithmetic, rows: Rows) -> tuple[m.Math, list[Fraction]]:
    """Aᵀb, and its product with a matrix."""
    side = [by.given(w.entry(i, w.size)) for i in range(w.size)]
    return vector(side).math, [total(list(map(product, row, side))).value for row in rows]


def _over(det: Scalar, values: list[Fraction], *matrices: m.Math) -> Expression[list[Fraction]]:
    """1/det times some matrices, whose product has these values."""
    first = m.row(m.over(ONE.math, det.math), matrices[0])
    return Expression([first, *matrices[1:]], [value / det.value for value in values])


def _by_cofactors(w: Writer, by: Arithmetic) -> list[m.Block]:
    square, indexes = _square(w, by), range(w.size)
    rows, lines = cofactors(w, by, square)
    det, expansion = expand_determinant(w, by, square, rows)
    name = w.named(w.AtA, [w.entry(i, j) for i in indexes for j in indexes])
    blocks = [m.display(*chain(name, matrix(square))), *lines, *expansion]
    if w.solution.relations:
        return [*blocks, _NO_INVERSE]
    adjugate, (side, tops) = matrix(rows), _times_side(w, by, rows)
    top = vector(map(by.given, tops))
    inverse = matrix([[by.result(entry.value / det.value) for entry in row] for row in rows])
    return [
        *blocks,
        m.prose(_HOW_TO_INVERT[w.size]),
        m.display(*chain(_named_inverse(w), _over(det, adjugate.value, adjugate.math), inverse)),
        m.prose("Multiply by ", w.Atb, "."),
        solution_line(
            w, by, [_over(det, tops, adjugate.math, side), _over(det, top.value, top.math)]
        ),
    ]


def _by_gauss_jordan(w: Writer, by: Arithmetic) -> list[m.Block]:
    indexes = range(w.size)
    rows: Rows = [
        [*row, *(ONE if i == j else ZERO for j in indexes)] for i, row in enumerate(_square(w, by))
    ]
    text = "Write the identity beside it, and subtract rows to clear all but the diagonal."
    blocks = [m.prose(text), m.display(augmented(rows))]
    for k in indexes:
        rows, step = clear_column(by, rows, k, indexes)
        blocks += step
    pivots = [rows[k][k] for k in indexes]
    det = product(*pivots)
    rows = [[by.result(entry.value / rows[k][k].value) for entry in rows[k]] for k in indexes]
    divisions = {k: [divided_by(pivot)] for k, pivot in enumerate(pivots)}
    inverse = [row[w.size :] for row in rows]
    side, values = _times_side(w, by, inverse)
    return [
        *blocks,
        m.prose("The determinant is the product of the pivots, which now stand on the diagonal."),
        m.display(*chain(named_determinant(w), det, by.given(det.value))),
        m.prose("Divide each row by its pivot. That leaves the inverse on the right."),
        row_step(divisions, rows),
        m.prose("Multiply the inverse by ", w.Atb, "."),
        solution_line(w, by, [Expression([matrix(inverse).math, side], values)]),
    ]


def opening(w: Writer) -> m.Block:
    """The sentence with which the method starts."""
    formula = m.row(w.x, m.equals(m.row(_inverse_name(w), w.Atb)))
    return m.prose("If ", w.AtA, " has an inverse, then ", formula, ".")


def stated_inverse(w: Writer) -> list[m.Block]:
    """The determinant and the corners of an inverse that is too large to work out."""
    det = named_determinant(w)
    blocks = [m.display(*chain(det, w.numbers.given(det.value)))]
    if w.solution.relations:
        return [*blocks, _NO_INVERSE]
    by = w.arithmetic(w.numbers.digits)
    entries = cells(
        w.columns, w.columns, lambda i, j: by.result(inverse_entry(w.solution, i, j)).math
    )
    is_exact = w.solution.is_exact and not by.has_rounded
    return [*blocks, m.display(_inverse_name(w), m.equals(m.matrix(entries), is_exact))]


def by_inverse(w: Writer, by: Arithmetic, exact: list[Stage]) -> list[m.Block]:
    """The whole method. For a singular system it stops at the determinant."""
    if w.size <= MOST_BY_COFACTORS:
        return _by_cofactors(w, by)
    if w.solution.relations:
        return [*eliminate(w, by, exact)[1], m.prose("That leaves a pivot of 0."), _NO_INVERSE]
    return _by_gauss_jordan(w, by)
