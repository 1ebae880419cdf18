"""An equation as a sum of unknowns times known columns, if need be after straightening it."""

import contextlib
from collections.abc import Iterator
from typing import NamedTuple

from normaleq.formula.algebra import (
    Factor,
    Summand,
    added_first,
    as_product,
    call,
    is_sum,
    power,
    summands,
    total,
)
from normaleq.formula.syntax import Node
from normaleq.formula.undoing import steps_to

_TEN = Node("number", "10")


class NotLinearError(Exception):
    """An unknown stands inside a function or a power, or multiplies another."""

    def __init__(self, unknown: Node, within: Node) -> None:
        self.unknown, self.within = unknown, within


class LinearTerm(NamedTuple):
    """A known product times a coefficient, such as a or ln(a); with None, the product alone."""

    coefficient: Node | None
    known: Summand


def linear_equation(left: Node, right: Node) -> tuple[list[LinearTerm], bool]:
    """The terms of the left side minus the right, and whether they had to be straightened."""
    try:
        return _difference(left, right), False
    except NotLinearError:
        if left.names() and not left.unknowns() and (sides := _straighten(left, right)):
            with contextlib.suppress(NotLinearError):
                return _difference(*sides), True
        raise


def _difference(left: Node, right: Node) -> list[LinearTerm]:
    moved = (LinearTerm(each, known.negated()) for each, known in _terms(right))
    return [*_terms(left), *moved]


def _terms(node: Node) -> Iterator[LinearTerm]:
    """The terms of an expression, with each bracket that holds an unknown multiplied out."""
    for factors, negative in summands(node):
        open_factors = [factor for factor in factors if factor.node.unknowns()]
        known = Summand(tuple(f for f in factors if not f.node.unknowns()), negative)
        found = [list(_factor_terms(factor)) for factor in open_factors]
        if len(found) > 1:
            product = total([Summand(tuple(open_factors))])
            raise NotLinearError(open_factors[1].node.unknowns()[0], product)
        for coefficient, inner in found[0] if found else [LinearTerm(None, Summand(()))]:
            yield LinearTerm(coefficient, known.times(inner))


def _factor_terms(factor: Factor) -> Iterator[LinearTerm]:
    node, unknowns = factor.node, factor.node.unknowns()
    whole = total([Summand((factor,))])
    if is_sum(node) and not factor.divides:
        yield from _terms(node)
    elif not node.names() and len(unknowns) == 1 and steps_to(whole, unknowns[0]) is not None:
        yield LinearTerm(whole, Summand(()))
    else:
        raise NotLinearError(unknowns[0], whole)


def _straighten(left: Node, right: Node) -> tuple[Node, Node] | None:
    """The same law after a logarithm, a reciprocal or a square. Only `right` has unknowns."""
    terms = list(summands(right))
    open_terms = [term for term in terms if total([term]).unknowns()]
    if len(open_terms) != 1:
        return None
    factors, negative = open_terms[0]
    moved = [*summands(left), *(term.negated() for term in terms if term is not open_terms[0])]
    known = Summand(tuple(factor for factor in factors if not factor.node.unknowns()))
    side = as_product(total(added_first(t.negated(negative) for t in moved))).times(
        known.inverted()
    )
    first, *others = open_factors = [factor for factor in factors if factor.node.unknowns()]
    if not others and first.divides and is_sum(first.node):
        return total([side.inverted()]), first.node
    if not others and (first.node.kind, first.node.text) == ("call", "sqrt"):
        root = total([side.inverted() if first.divides else side])
        return power(root, Node("number", "2")), first.node.parts[0]
    bases = [f.node.parts[0].bare() for f in open_factors if f.node.kind == "power"]
    has_exp = any((f.node.kind, f.node.text) == ("call", "exp") for f in open_factors)
    function = "log10" if _TEN in bases and not has_exp else "log"
    logs = [_logarithm(factor.node, function) for factor in open_factors]
    if not bases and not has_exp:
        return None
    signed = (s.negated(f.divides) for f, log in zip(open_factors, logs, strict=True) for s in log)
    return call(function, total([side])), total(signed)


def _logarithm(node: Node, function: str) -> list[Summand]:
    """The logarithm of one factor, as a sum."""
    if (node.kind, node.text) == ("call", "exp"):
        return list(summands(node.parts[0]))
    if node.kind != "power":
        return [as_product(call(function, node))]
    base, exponent = (part.bare() for part in node.parts)
    if function == "log10" and base == _TEN:
        return list(summands(exponent))
    log = as_product(call(function, base))
    return [log.times(term) if base.unknowns() else term.times(log) for term in summands(exponent)]
