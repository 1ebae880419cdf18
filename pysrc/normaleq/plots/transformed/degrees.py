"""Whether a model is a straight line, and in which function of its predictor."""

import math
from collections.abc import Collection

from normaleq.design.matrix import Design
from normaleq.design.terms import Term
from normaleq.formula.algebra import is_sum
from normaleq.formula.syntax import Node
from normaleq.formula.variables import whole_number


def degree(node: Node, variables: Collection[Node]) -> float:
    """An expression's degree as a polynomial in some of its pieces; infinite if it is none.

    Columns that those pieces do not mention count as constants.
    """
    node = node.bare()
    if node in variables:
        return 1
    if not any(name in each.names() for each in variables for name in node.names()):
        return 0
    degrees = [degree(part, variables) for part in node.parts]
    if node.kind == "negative" or is_sum(node):
        return max(degrees)
    if node.kind == "chain":
        divides = any(d and sign == "/" for sign, d in zip(node.text, degrees[1:], strict=True))
        return math.inf if divides else sum(degrees)
    if node.kind == "power" and (exponent := whole_number(node.parts[1])):
        return degrees[0] * exponent
    return math.inf


def highest_degree(terms: Collection[Term], variables: Collection[Node]) -> float:
    """The highest degree that any of the terms has."""
    return max(sum(degree(node, variables) for node in term.nodes) for term in terms)


def straightening(design: Design, name: str) -> Node | None:
    """The simplest function of a predictor in which the terms are straight, if there is one.

    That is x itself for the term x - 1, and log(x) for -2·log(x).
    """
    pieces = (piece for term in design.terms for node in term.nodes for piece in node.walk())
    candidates = [Node("name", name), *(p.bare() for p in pieces if p.names() == [name])]
    straight = (each for each in candidates if highest_degree(design.terms, [each]) <= 1)
    return min(straight, key=lambda node: len(list(node.walk())), default=None)
