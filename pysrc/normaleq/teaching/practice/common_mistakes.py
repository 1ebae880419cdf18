"""For each step: what the student's earlier numbers lead to, done right and done wrong.

In a message, {A} and {b} stand for the letters of the notation in use.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial

from normaleq.display.decimals import as_decimal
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
from normaleq.teaching.answers import FULL_DIGITS, WRONG_SIGN
from normaleq.teaching.practice.problem import Problem
from normaleq.teaching.practice.student_arithmetic import (
    Work,
    normal_system,
    residuals,
    roundings,
    sides,
    solved,
    sum_of_squares,
)

NO_ONES = "{A} needs a column of ones, because the constant is multiplied by 1 in every row."
_ORIGIN = "This belongs to the fit through the origin, which leaves out the column of ones."
_SQUARE = "A square went in as a negative: (−1)² is 1, not −1."


@dataclass(frozen=True)
class Mistake:
    """A known slip, and the entries that it leads to."""

    message: str
    values: Vector
    per_entry: bool = False
    """Each entry is worked by itself, so the slip may be made in some and not in others."""


@dataclass(frozen=True)
class Outcomes:
    """A step's results when done correctly, with each known slip, and with early rounding."""

    correct: list[Vector]
    """The exact result comes first. There is none if the student's system is singular."""
    slips: list[Mistake] = field(default_factory=list)
    """The simplest come first."""
    rounded: list[Vector] = field(default_factory=list)


def _squares_negated(problem: Problem, row: Sequence[Fraction]) -> Vector:
    """A row of A or of [A b], with a minus sign on each even power."""
    squares = [t for t, term in enumerate(problem.analysis.design.terms) if term.power[1] % 2 == 0]
    return [-entry if t in squares else entry for t, entry in enumerate(row)]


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

    slips = [Mistake(_SQUARE, flat([_squares_negated(problem, r) for r in rows]), per_entry=True)]
    if ones is not None:
        misplaced = "The response goes in {b}, not in {A}. " + NO_ONES
        slips += [
            Mistake(NO_ONES, with_column(ones, [Fraction(0)] * len(rows))),
            Mistake(misplaced, with_column(ones, transposed(rows)[-1])),
        ]
    if others := [j for j in range(problem.size) if j != ones]:
        swapped = [list(row) for row in rows]
        for row in swapped:
            row[others[0]], row[-1] = row[-1], row[others[0]]
        reversed_roles = "{b} holds what is predicted, and {A} what it is predicted from."
        slips.append(Mistake(reversed_roles, flat(swapped)))
    return Outcomes([flat(rows)], slips)


def _sums(problem: Problem, work: Work) -> Outcomes:
    system = partial(normal_system, work.rows, problem.weights)
    correct, two_negatives = system(), system(lambda u, v: -u * v if max(u, v) < 0 else u * v)
    totals = [dot(problem.weights, column) for column in transposed(work.rows)]
    slips = {
        _SQUARE: [[*row[:i], two_negatives[i][i], *row[i + 1 :]] for i, row in enumerate(correct)],
        "A negative times a negative is positive: (−1)·(−1) is 1, not −1.": two_negatives,
        "A minus sign was lost: a negative times a positive is negative.": system(
            lambda u, v: abs(u * v)
        ),
        "Each row's product must be multiplied by its weight.": normal_system(
            work.rows, [Fraction(1)] * len(work.rows)
        ),
        "Multiply within each row first, then add. This is the product of two column totals.": [
            [left * right for right in totals] for left in totals[:-1]
        ],
    }
    mistakes = [Mistake(message, flat(sums), per_entry=True) for message, sums in slips.items()]
    return Outcomes([flat(correct)], mistakes)


def _substituted(system: Matrix, answer: Vector) -> Iterator[Vector]:
    """Each coefficient found from one equation, after the others were rounded."""
    for short in roundings(answer):
        for row in system:
            gap = row[-1] - dot(row[:-1], short)
            yield [c + gap / a if a else c for c, a in zip(short, row, strict=False)]


def _solve(problem: Problem, work: Work) -> Outcomes:
    square, side = sides(work.system)
    inverted = inverse(square)
    if inverted is None:
        return Outcomes([])
    answer, det = matrix_times(inverted, side), determinant(square)
    slips = [
        Mistake(WRONG_SIGN, [-value for value in answer], per_entry=True),
        Mistake("Divide by the determinant of {A}ᵀ{A}.", [value * det for value in answer]),
    ]
    if problem.size == 2:
        (a, b), (c, d) = inverted
        slips += [
            Mistake("The two are swapped: they go in the order of the columns.", answer[::-1]),
            Mistake(
                "A sign: in a 2×2 inverse, the two entries off the diagonal are negated.",
                matrix_times([[a, -b], [-c, d]], side),
            ),
            Mistake(
                "In a 2×2 inverse, the two entries on the diagonal change places.",
                matrix_times([[d, b], [c, a]], side),
            ),
        ]
    if origin := _through_origin(problem, work):
        slips.append(Mistake(_ORIGIN, origin))
    short = (in_rows(entries, problem.size) for entries in roundings(flat(inverted)))
    early = [*(matrix_times(each, side) for each in short), *_substituted(work.system, answer)]
    return Outcomes([answer], slips, early)


def _sse(problem: Problem, work: Work) -> Outcomes:
    weights, errors = problem.weights, residuals(work.rows, work.coefficients)
    total, unsquared = sum_of_squares(errors, weights), "The residuals were not squared. "
    slips = {
        unsquared + "Added as they are, they cancel.": dot(weights, errors),
        unsquared + "This is the sum of their sizes.": dot(weights, map(abs, errors)),
        _SQUARE: dot(weights, (error * abs(error) for error in errors)),
        "This is the mean of the squares. The SSE is their sum.": total / len(errors),
        "This is the square root of the SSE. Stop before the root.": root(total),
        "This is half the SSE. There is no factor ½ here.": total / 2,
    }
    if not work.gave_coefficients and (origin := _through_origin(problem, work)):
        slips[_ORIGIN] = sum_of_squares(residuals(work.rows, origin), weights)
    early = [*(residuals(work.rows, c) for c in roundings(work.coefficients)), *roundings(errors)]
    return Outcomes(
        [[total]],
        [Mistake(message, [value]) for message, value in slips.items()],
        [[sum_of_squares(each, weights)] for each in early],
    )


def _as_written(row: Vector) -> Iterator[Vector]:
    """A row of A as it may be written: entries such as log 3 have to be rounded."""
    in_full = [as_decimal(entry, FULL_DIGITS) is not None for entry in row]
    for short in roundings(row, fewest_places=2):
        yield [entry if keep else cut for entry, cut, keep in zip(row, short, in_full, strict=True)]


def _predict(problem: Problem, work: Work) -> Outcomes:
    row, values = list(problem.prediction.row if problem.prediction else ()), work.coefficients
    total = dot(row, values)
    slips = {WRONG_SIGN: -total, _SQUARE: dot(_squares_negated(problem, row), values)}
    if (ones := problem.analysis.design.intercept) is not None:
        slips["The constant was left out."] = total - values[ones]
        slips["The constant went in with the wrong sign."] = total - 2 * values[ones]
    if problem.size == 2:
        slips["The two coefficients have changed places."] = dot(row, values[::-1])
    if not work.gave_coefficients and (origin := _through_origin(problem, work)):
        slips[_ORIGIN] = dot(row, origin)
    return Outcomes(
        [[dot(each, values)] for each in (row, *_as_written(row))],
        [Mistake(message, [value]) for message, value in slips.items()],
        [[dot(row, short)] for short in roundings(values)],
    )


OUTCOMES: dict[str, Callable[[Problem, Work], Outcomes]] = {
    "matrices": _matrices,
    "sums": _sums,
    "solve": _solve,
    "sse": _sse,
    "predict": _predict,
}
