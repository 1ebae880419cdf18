"""Take expressions apart into sums and products, and put them together again."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from normaleq.formula.syntax import Node

ONE = Node("number", "1")


class Factor(NamedTuple):
    """One factor of a product, or one of its divisors."""

    node: Node
    divides: bool = False


class Summand(NamedTuple):
    """A product, and its sign in a sum."""

    factors: tuple[Factor, ...]
    negative: bool = False

    def negated(self, wanted: bool = True) -> "Summand":
        return Summand(self.factors, self.negative != wanted)

    def times(self, other: "Summand") -> "Summand":
        return Summand(self.factors + other.factors, self.negative != other.negative)

    def inverted(self) -> "Summand":
        return Summand(tuple(Factor(n, not divides) for n, divides in self.factors), self.negative)


def is_sum(node: Node) -> bool:
    return node.kind == "chain" and node.text[0] in "+-"


def as_product(node: Node) -> Summand:
    """An expression's factors and its sign. A sum is one factor."""
    node = node.bare()
    if node.kind == "negative":
        return as_product(node.parts[0]).negated()
    if node.kind != "chain" or is_sum(node):
        return Summand(() if node == ONE else (Factor(node),))
    found = Summand(())
    for sign, part in zip("*" + node.text, node.parts, strict=True):
        found = found.times(as_product(part).inverted() if sign == "/" else as_product(part))
    return found


def summands(node: Node) -> Iterator[Summand]:
    """The products that an expression adds up. Nothing is multiplied out."""
    node = node.bare()
    if node.kind == "negative":
        yield from (each.negated() for each in summands(node.parts[0]))
    elif is_sum(node):
        for sign, part in zip("+" + node.text, node.parts, strict=True):
            yield from (each.negated(sign == "-") for each in summands(part))
    elif node != Node("number", "0"):
        yield as_product(node)


def enclosed(node: Node) -> Node:
    """In brackets, unless it is a single piece."""
    return Node("group", "", (node,)) if node.kind in ("chain", "negative", "power") else node


def _product(factors: Sequence[Factor]) -> Node:
    """The factors over their divisors, as in a*x/(2*t)."""
    above = [node for node, divides in factors if not divides] or [ONE]
    divisors = [Factor(node) for node, divides in factors if divides]
    nodes = [*above, _product(divisors)] if divisors else above
    parts = tuple(node if node.kind == "power" else enclosed(node) for node in nodes)
    signs = "*" * (len(above) - 1) + "/" * bool(divisors)
    return Node("chain", signs, parts) if signs else nodes[0]


def added_first(terms: Iterable[Summand]) -> list[Summand]:
    """The terms, starting with one that is added if there is any: y - 3, not -3 + y."""
    ordered = list(terms)
    first = next((index for index, term in enumerate(ordered) if not term.negative), 0)
    return ordered[first : first + 1] + ordered[:first] + ordered[first + 1 :]


def total(terms: Iterable[Summand]) -> Node:
    """The sum of some products."""
    ordered = list(terms)
    if not ordered:
        return Node("number", "0")
    first, *rest = (_product(each.factors) for each in ordered)
    if ordered[0].negative:
        first = Node("negative", "", (enclosed(first) if is_sum(first) else first,))
    parts = (first, *(enclosed(part) if is_sum(part) else part for part in rest))
    signs = "".join("-" if each.negative else "+" for each in ordered[1:])
    return Node("chain", signs, parts) if signs else first


def signed_number(text: str) -> Node:
    size = Node("number", text.lstrip("-−"))
    return size if size.text == text else Node("negative", "", (size,))


def tidied(node: Node) -> Node:
    """The same expression with the signs of its products in front: a - 2*x, not a + -2*x."""
    node = node.map(tidied)
    if node.kind == "power":
        return power(*(part.bare() for part in node.parts))
    return total(summands(node)) if node.kind in ("chain", "negative") else node


def call(function: str, argument: Node) -> Node:
    return Node("call", function, (argument,), textbook=True)


def power(base: Node, exponent: Node) -> Node:
    return Node("power", "", (enclosed(base), enclosed(exponent)))
