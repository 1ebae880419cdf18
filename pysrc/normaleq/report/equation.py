"""The fitted equation, with enough digits to reproduce the fitted values as they are shown."""

from collections.abc import Iterable

from normaleq.analysis import Analysis
from normaleq.design.terms import Indicator, Part, Term
from normaleq.display.decimals import shown
from normaleq.formula.syntax import Node
from normaleq.formula.variables import labelled
from normaleq.solving.solution import Solution
from normaleq.stats.shown_digits import coefficient_digits
from normaleq.typeset import nodes as m
from normaleq.typeset.text import inline


def _part_math(part: Part) -> m.Math:
    if isinstance(part, Indicator):
        return m.words(f"{part.column}[{part.level}]")
    if part.kind == "name":
        is_wordlike = part.text[:1].isalpha() and not set(part.text) & set("+−=·")
        return m.symbol(part.text if is_wordlike else f"“{part.text}”")
    if part.kind == "power":
        base, exponent = part.parts[0].bare(), part.parts[1].bare()
        inner = m.bracketed(_part_math(base)) if base.kind == "power" else _part_math(base)
        return m.superscript(inner, _inner_math(exponent))
    if part.kind == "call" and part.parts:
        return m.row(m.words(part.text), m.bracketed(_inner_math(part.parts[0].bare())))
    return m.bracketed(_inner_math(part))


def _inner_math(node: Node) -> m.Math:
    if node.kind in ("name", "power") or (node.kind == "call" and node.parts):
        return _part_math(node)
    if node.kind == "chain":
        signs = [m.sign({"-": "−", "*": "·"}.get(sign, sign)) for sign in node.text]
        first, *rest = map(_inner_math, node.parts)
        return m.row(first, *(each for pair in zip(signs, rest, strict=True) for each in pair))
    if node.kind == "negative":
        return m.negated(_inner_math(node.parts[0]))
    if node.parts:
        return m.bracketed(_inner_math(node.bare()))
    return m.figure(node.text.lower()) if node.kind == "number" else m.words(labelled(node))


def term_math(term: Term) -> m.Math:
    """A term typeset. The intercept's is 1."""
    node, *rest = list(map(_part_math, term.parts)) or [m.figure("1")]
    for part in rest:
        node = m.times(node, part)
    return node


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
    texts = (shown(coefficient, digits) for coefficient in solution.coefficients)
    right = combination(zip(texts, design.terms, strict=True))
    return [term_math(design.response), *m.equals_sum(right, not solution.equations.has_floats)]


def equation(analysis: Analysis) -> list[m.Math] | None:
    """The fit's own equation."""
    return equation_of(analysis, analysis.solution)


def equation_text(analysis: Analysis, solution: Solution | None = None) -> str | None:
    """The equation as one line of text: the fit's own, or that of another solution."""
    parts = equation(analysis) if solution is None else equation_of(analysis, solution)
    return None if parts is None else inline(*parts)
