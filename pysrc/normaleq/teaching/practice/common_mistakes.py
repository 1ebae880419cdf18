"""For each step: what the student's earlier numbers lead to, done right and done wrong.

In a message, {A} and {b} stand for the letters of the notation in use.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction

from normaleq.display.decimals import rounded
from normaleq.solving.fraction_algebra import (
    Matrix,
    Vector,
    determinant,
    dot,
    flat,
    in_rows,
    inverse,
    matrix_times,
    root,
    transposed,
)
from normaleq.teaching.practice.problem import Problem
from normaleq.teaching.practice.student_arithmetic import (
    normal_system,
    residuals,
    sides,
    solved,
    sum_of_squares,
)

NO_ONES = "{A} needs a column of ones, because the constant is multiplied by 1 in every row."
_ORIGIN = "This belongs to the fit through the origin. " + NO_ONES


@dataclass(frozen=True)
class Work:
    """The student's [A b], [AᵀA Aᵀb] and coefficients, with blanks filled in correctly."""

    rows: Matrix
    system: Matrix
    coefficients: Vector


@dataclass(frozen=True)
class Outcomes:
    """A step's result when done correctly, with each known slip, and with early rounding.

    `correct` is None if the student's numbers make the system singular.
    """

    correct: Vector | None
    slips: dict[str, Vector] = field(default_factory=dict)
    rounded: list[Vector] = field(default_factory=list)


def _roundings(values: Vector) -> Iterator[Vector]:
    """The values as a student might shorten them."""
    for places in range(1, 6):
        yield [round(value, places) for value in values]
        yield [Fraction(rounded(value, places + 1)) for value in values]


def _through_origin(problem: Problem, work: Work) -> Vector | None:
    """The coefficients that come of leaving out the ones, with 0 for the constant."""
    ones = problem.analysis.design.intercept
    if ones is None:
        return None
    rows = [row[:ones] + row[ones + 1 :] for row in work.rows]
    others = solved(normal_system(rows, problem.weights))
    return [*others[:ones], Fraction(0), *others[ones:]] if others else None


def _matrices(problem: Problem, _work: Work) -> Outcomes:
    rows, ones = problem.rows, problem.analysis.design.intercept

    def with_column(j: int, column: Vector) -> Vector:
        return flat([[*r[:j], value, *r[j + 1 :]] for r, value in zip(rows, column, strict=True)])

    columns, slips = transposed(rows), {}
    if ones is not None:
        slips[NO_ONES] = with_column(ones, [Fraction(0)] * len(rows))
        slips["The response goes in {b}, not in {A}. " + NO_ONES] = with_column(ones, columns[-1])
    if others := [j for j in range(problem.size) if j != ones]:
        swapped = [list(row) for row in rows]
        for row in swapped:
            row[others[0]], row[-1] = row[-1], row[others[0]]
        slips["{b} holds what is predicted, and {A} what it is predicted from."] = flat(swapped)
    return Outcomes(flat(rows), slips)


def _sums(problem: Problem, work: Work) -> Outcomes:
    totals = [dot(problem.weights, column) for column in transposed(work.rows)]
    sizes = [[abs(entry) for entry in row] for row in work.rows]
    slips = {
        "Multiply within each row first, then add. This is the product of two column totals.": [
            left * right for left in totals[:-1] for right in totals
        ],
        "A minus sign was lost: a negative times a positive is negative.": flat(
            normal_system(sizes, problem.weights)
        ),
    }
    if problem.analysis.design.weights:
        unweighted = normal_system(work.rows, [Fraction(1)] * len(work.rows))
        slips["Each row's product must be multiplied by its weight."] = flat(unweighted)
    return Outcomes(flat(normal_system(work.rows, problem.weights)), slips)


def _substituted(system: Matrix, answer: Vector) -> Iterator[Vector]:
    """Each coefficient found from one equation, after the others were rounded."""
    for short in _roundings(answer):
        for row in system:
            gap = row[-1] - dot(row[:-1], short)
            yield [c + gap / a if a else c for c, a in zip(short, row, strict=False)]


def _solve(problem: Problem, work: Work) -> Outcomes:
    square, side = sides(work.system)
    inverted = inverse(square)
    if inverted is None:
        return Outcomes(None)
    answer, det = matrix_times(inverted, side), determinant(square)
    slips = {"Divide by the determinant of {A}ᵀ{A}.": [value * det for value in answer]}
    if origin := _through_origin(problem, work):
        slips[_ORIGIN] = origin
    if problem.size == 2:
        (a, b), (c, d) = inverted
        slips |= {
            "The two are swapped: they go in the order of your columns.": answer[::-1],
            "A sign: in a 2×2 inverse, the two entries off the diagonal are negated.": matrix_times(
                [[a, -b], [-c, d]], side
            ),
            "In a 2×2 inverse, the two entries on the diagonal change places.": matrix_times(
                [[d, b], [c, a]], side
            ),
        }
    short = (in_rows(entries, problem.size) for entries in _roundings(flat(inverted)))
    early = [*(matrix_times(each, side) for each in short), *_substituted(work.system, answer)]
    return Outcomes(answer, slips, early)


def _sse(problem: Problem, work: Work) -> Outcomes:
    weights, errors = problem.weights, residuals(work.rows, work.coefficients)
    total, unsquared = sum_of_squares(errors, weights), "The residuals were not squared. "
    slips = {
        unsquared + "Added as they are, they cancel.": [dot(weights, errors)],
        unsquared + "This is the sum of their sizes.": [dot(weights, list(map(abs, errors)))],
        "This is the mean of the squares. The SSE is their sum.": [total / len(errors)],
        "This is the square root of the SSE. Stop before the root.": [root(total)],
        "This is half the SSE. There is no factor ½ here.": [total / 2],
    }
    if problem.analysis.design.intercept is not None:
        slips[unsquared + "With a constant in the model, their plain sum is 0."] = [Fraction(0)]
    if origin := _through_origin(problem, work):
        slips[_ORIGIN] = [sum_of_squares(residuals(work.rows, origin), weights)]
    early = [
        *(residuals(work.rows, c) for c in _roundings(work.coefficients)),
        *_roundings(errors),
    ]
    return Outcomes([total], slips, [[sum_of_squares(each, weights)] for each in early])


def _predict(problem: Problem, work: Work) -> Outcomes:
    row, values = problem.prediction.row if problem.prediction else (), work.coefficients
    total, slips = dot(row, values), {}
    if (ones := problem.analysis.design.intercept) is not None:
        slips["The constant was left out."] = [total - values[ones]]
        slips["The constant went in with the wrong sign."] = [total - 2 * values[ones]]
    if problem.size == 2:
        slips["The two coefficients have changed places."] = [dot(row, values[::-1])]
    if origin := _through_origin(problem, work):
        slips[_ORIGIN] = [dot(row, origin)]
    return Outcomes([total], slips, [[dot(row, short)] for short in _roundings(values)])


OUTCOMES: dict[str, Callable[[Problem, Work], Outcomes]] = {
    "matrices": _matrices,
    "sums": _sums,
    "solve": _solve,
    "sse": _sse,
    "predict": _predict,
}
