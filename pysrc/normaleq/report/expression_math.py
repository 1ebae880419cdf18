"""Terms and expressions, typeset."""

import re

from normaleq.design.terms import Indicator, Part, Term
from normaleq.formula.algebra import summands, total
from normaleq.formula.equation_words import GREEK
from normaleq.formula.syntax import PI, Node, write
from normaleq.typeset import nodes as m


def letter_math(name: str) -> m.Math:
    """An unknown, with its number or its level as a subscript: c1 is c₁, and beta0 is β₀."""
    found = re.fullmatch(r"([^\W\d_]+)(?:_?([0-9]{1,9})|_(\w+))?(?:\[(.*)\])?", name, re.DOTALL)
    if found is None:
        return m.symbol(name)
    letter, index = (
        m.symbol(GREEK.get(found[1], found[1])),
        ",".join(filter(None, found.groups()[1:])),
    )
    if not index:
        return letter
    return m.subscript(
        letter, int(index) if index == found[2] == str(int(found[2] or 0)) else index
    )


def _part_math(part: Part) -> m.Math:
    if isinstance(part, Indicator):
        return m.words(f"{part.column}[{part.level}]")
    if part.kind == "name":
        is_wordlike = part.text[:1].isalpha() and not set(part.text) & set("+−=·")
        return m.symbol(part.text if is_wordlike else f"“{part.text}”")
    if part.kind == "unknown":
        return letter_math(part.text)
    if part.kind == "number":
        return m.figure(part.text.lower())
    if part == PI:
        return m.symbol("π")
    if part.kind == "power":
        base, exponent = part.parts[0].bare(), part.parts[1].bare()
        is_raised = (
            base.kind == "power"
            or _is_power_of_e(base)
            or "e" in base.text * (base.kind == "number")
        )
        inner = m.bracketed(_part_math(base)) if is_raised else _part_math(base)
        return m.superscript(inner, expression_math(exponent))
    if _is_power_of_e(part):
        return m.superscript(m.symbol("e"), expression_math(part.parts[0].bare()))
    if part.kind == "call":
        name = write(part).partition("(")[0]
        return m.row(m.words(name), m.bracketed(expression_math(part.parts[0].bare())))
    return m.bracketed(expression_math(part.bare()))


def _is_power_of_e(node: Node) -> bool:
    return node.textbook and (node.kind, node.text) == ("call", "exp")


def expression_math(node: Node) -> m.Math:
    """An expression, with no brackets round the whole."""
    if node.kind == "negative":
        return m.negated(expression_math(node.parts[0]))
    if node.kind != "chain":
        return _part_math(node if node.bare() is node else Node("group", "", (node,)))
    signs = [m.TIMES if sign == "*" else m.sign(sign.replace("-", "−")) for sign in node.text]
    first, *rest = map(expression_math, node.parts)
    return m.row(first, *(each for pair in zip(signs, rest, strict=True) for each in pair))


def sum_math(node: Node) -> list[m.Math]:
    """The summands of an expression, for `summands` or `equals_sum` to put the signs between."""
    return [expression_math(total([each])) for each in summands(node)]


def term_math(term: Term) -> m.Math:
    """A term typeset. The intercept's is 1."""
    node, *rest = list(map(_part_math, term.parts)) or [m.figure("1")]
    for part in rest:
        node = m.times(node, part)
    return node


def unknown_times(unknown: m.Math, term: Term) -> m.Math:
    """Such as c₁·H, or c₂ alone for the intercept."""
    return m.times(unknown, term_math(term)) if term.parts else unknown
