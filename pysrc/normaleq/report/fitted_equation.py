"""The fitted equation, with enough digits to reproduce the fitted values as they are shown."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from normaleq.analysis import Analysis
from normaleq.design.matrix import Design
from normaleq.design.terms import Term
from normaleq.display.decimals import shown
from normaleq.formula.algebra import signed_number, tidied
from normaleq.formula.syntax import Node
from normaleq.formula.writing import sum_of_products
from normaleq.report.expression_math import expression_math, sum_math, term_math
from normaleq.report.parameters import parameters
from normaleq.solving.solution import Solution
from normaleq.stats.shown_digits import coefficient_digits
from normaleq.typeset import nodes as m
from normaleq.typeset.text import inline


def typed_equation(left: Node, right: Node, exactly: bool = True) -> list[m.Math]:
    """Two sides as one line. One that has no column, as in a conic's = 1, goes last."""
    first, second = (left, right) if left.names() else (right, left)
    return [*m.summands(sum_math(first)), *m.equals_sum(sum_math(second), exactly)]


def linear_form(design: Design) -> list[m.Math]:
    """A model with = as it is fitted: its known part, then each coefficient times its term."""
    coefficients = design.model.equation.coefficients if design.model.equation else ()
    terms = zip(coefficients, design.model.products, strict=False)
    right = sum_of_products([each, *(v.node for v in product)] for each, product in terms)
    return typed_equation(design.model.response, right)


def _filled_in(
    design: Design, values: dict[str, Fraction | None], digits: int, exactly: bool
) -> list[m.Math] | None:
    """The equation as it was typed, with numbers for its unknowns, if each has one value."""
    typed = design.model.equation
    if typed is None or design.levels or None in values.values():
        return None
    texts = tuple((name, shown(value, digits)) for name, value in values.items())
    return list(_with_numbers(typed.left, typed.right, texts, exactly))


@lru_cache(maxsize=4)
def _with_numbers(
    left: Node, right: Node, texts: tuple[tuple[str, str], ...], exactly: bool
) -> tuple[m.Math, ...]:
    """Remembered, since the report, the headline and the steps all show it."""
    numbers = {Node("unknown", name): signed_number(text) for name, text in texts}
    left, right = (tidied(side.substitute(numbers)) for side in (left, right))
    return tuple(typed_equation(left, right, exactly))


def combination(pairs: Iterable[tuple[str, Term]]) -> list[m.Math]:
    """Terms times their written coefficients, leaving out a 0 and not writing a 1."""
    products = []
    for text, term in pairs:
        if text in ("1", "−1"):
            products.append(term_math(term) if text == "1" else m.negated(term_math(term)))
        elif text != "0":
            products.append(
                m.times(m.figure(text), term_math(term)) if term.parts else m.figure(text)
            )
    return products


def equation_of(analysis: Analysis, solution: Solution) -> list[m.Math] | None:
    """The equation of any solution on a fit's design; None if there is no single one."""
    if solution.relations:
        return None
    design, shown_as = analysis.design, analysis.precision
    digits = shown_as.digits
    if solution is not analysis.solution:
        digits = coefficient_digits(solution, analysis.influence.largest, shown_as.place)
    exactly = not solution.equations.has_floats
    if filled := _filled_in(design, parameters(design, solution.coefficients), digits, exactly):
        return filled
    texts = (shown(coefficient, digits) for coefficient in solution.coefficients)
    right = combination(zip(texts, design.terms, strict=True))
    return [expression_math(design.response.nodes[0]), *m.equals_sum(right, exactly)]


def equation(analysis: Analysis) -> list[m.Math] | None:
    """The fit's own equation."""
    return equation_of(analysis, analysis.solution)


def equation_text(analysis: Analysis, solution: Solution | None = None) -> str | None:
    """The equation as one line of text: the fit's own, or that of another solution."""
    parts = equation(analysis) if solution is None else equation_of(analysis, solution)
    return None if parts is None else inline(*parts)
