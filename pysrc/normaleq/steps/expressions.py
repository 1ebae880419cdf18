"""Printed mathematics together with its value, so that a line can tell = from ≈ by itself."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import Generic, NamedTuple, TypeVar

from normaleq.typeset import nodes as m

Value_co = TypeVar("Value_co", covariant=True)


class Expression(NamedTuple, Generic[Value_co]):
    """Parts between which a line may break, and what they come to as they are printed.

    The value of a name, or of a sum with a gap, may be known only roughly.
    """

    parts: Sequence[m.Math]
    value: Value_co
    is_rough: bool = False

    @property
    def math(self) -> m.Math:
        return self.parts[0] if len(self.parts) == 1 else m.row(*self.parts)


Scalar = Expression[Fraction]
Rows = Sequence[Sequence[Scalar]]


@lru_cache(maxsize=1024)
def printed(text: str) -> Scalar:
    """A decimal from its text, such as "−4.2e−7"."""
    return Expression([m.figure(text)], Fraction(Decimal(text.replace("−", "-"))))


ZERO, ONE = printed("0"), printed("1")


def negative(number: Scalar) -> Scalar:
    """A number or a product with the other sign."""
    node = number.math
    return Expression([m.unsigned(node) if m.is_negated(node) else m.negated(node)], -number.value)


def product(*factors: Scalar, keep_sign: bool = False) -> Scalar:
    """Factors side by side. The first one's minus goes before the whole, unless it is kept."""
    node, value = factors[0].math, factors[0].value
    node = m.factor(node) if keep_sign else node
    for factor in factors[1:]:
        node, value = m.times(node, factor.math), value * factor.value
    return Expression([node], value)


def total(terms: Sequence[Scalar]) -> Scalar:
    """A sum, in which a negative term is subtracted."""
    value = sum((term.value for term in terms), Fraction(0))
    return Expression(m.summands(term.math for term in terms), value)


def largest(terms: Iterable[Scalar | None]) -> Fraction:
    """The size of the largest term that is written out."""
    return max(abs(term.value) for term in terms if term)


def divided_by(number: Scalar) -> m.Math:
    """Such as ÷ 3. A divisor that is more than a plain number gets brackets."""
    node = number.math
    return m.row(m.infix("÷"), node if node.tag == "mn" else m.bracketed(node))


def quotient(top: Scalar, bottom: Scalar) -> Scalar:
    """Such as (a − b) ÷ c."""
    above = m.bracketed(*top.parts) if len(top.parts) > 1 else top.math
    return Expression([above, divided_by(bottom)], top.value / bottom.value)


def nodes_of(rows: Rows) -> list[list[m.Math]]:
    return [[entry.math for entry in row] for row in rows]


def matrix(rows: Rows) -> Expression[list[Fraction]]:
    """A matrix, whose value lists its entries row by row."""
    return Expression([m.matrix(nodes_of(rows))], [entry.value for row in rows for entry in row])


def vector(entries: Iterable[Scalar]) -> Expression[list[Fraction]]:
    return matrix([[entry] for entry in entries])


def chain(*sides: Expression[object]) -> list[m.Math]:
    """The sides joined by = where they are equal as printed, and by ≈ where they are not.

    A side that only repeats the one before it is left out.
    """
    parts = list(sides[0].parts)
    for before, side in pairwise(sides):
        if list(side.parts) != list(before.parts):
            is_equal = side.value == before.value and not (side.is_rough or before.is_rough)
            parts += [m.equals(side.parts[0], is_equal), *side.parts[1:]]
    return parts
