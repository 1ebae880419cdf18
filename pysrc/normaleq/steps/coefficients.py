"""The coefficients at which every method has to arrive."""

from fractions import Fraction

from normaleq.display.decimals import shown
from normaleq.steps.arithmetic import Arithmetic
from normaleq.steps.expressions import Expression, Scalar, chain, printed, vector
from normaleq.steps.notation import Writer, each
from normaleq.typeset import nodes as m


def coefficient(w: Writer, t: int) -> Fraction:
    return w.without_noise(w.solution.coefficients[t], w.analysis.influence.largest[t])


def arrive(w: Writer, by: Arithmetic, t: int, worked: Fraction) -> tuple[Scalar, Scalar]:
    """A worked coefficient as it is carried on, and as the fit gives it. The two must agree."""
    answer = printed(shown(coefficient(w, t), w.precision.digits))
    scale = Fraction(10) ** (w.precision.place + 4) / w.analysis.influence.largest[t]
    carried = by.result(worked)
    answer = by.confirm(carried, answer, w.precision.digits, scale)
    return (carried if answer.value else answer), answer


def solution_line(w: Writer, by: Arithmetic, working: list[Expression[list[Fraction]]]) -> m.Block:
    """The unknown vector, the working that gives it, and its entries."""
    carried, answers = zip(
        *(arrive(w, by, t, value) for t, value in enumerate(working[-1].value)), strict=True
    )
    name = w.named(w.x, list(w.solution.coefficients))
    exact = [vector(carried)] if by.fractions else []
    return m.display(*chain(name, *working, *exact, vector(answers)))


def stated_solution(w: Writer, in_fractions: bool = False) -> list[m.Block]:
    """The one solution, if there is one, with no working. With `in_fractions`, only if exact."""
    by, values = w.arithmetic(w.precision.digits), w.solution.coefficients
    column = m.vector(each(w.columns, lambda t: by.result(values[t]).math, "⋮"))
    is_exact = w.solution.is_exact and not by.has_rounded
    if w.solution.relations or (in_fractions and not (by.fractions and is_exact)):
        return []
    return [m.display(w.x, m.equals(column, is_exact))]
