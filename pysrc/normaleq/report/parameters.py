"""The unknowns of a model written with =: which coefficient each is in, and its value."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from normaleq.design.evaluate import Evaluator
from normaleq.design.matrix import Design
from normaleq.design.terms import Indicator
from normaleq.errors import InputError
from normaleq.formula.algebra import signed_number
from normaleq.formula.syntax import Node
from normaleq.formula.undoing import steps_to, undone


class Unknown(NamedTuple):
    """One of the user's letters, and what multiplies its term: the letter itself, or ln(a)."""

    name: str
    coefficient: Node

    @property
    def letter(self) -> Node:
        return Node("unknown", self.name)

    @property
    def is_plain(self) -> bool:
        """Whether the letter is itself the coefficient."""
        return self.coefficient == self.letter

    def given(self, coefficient: Node) -> Node:
        """The letter in terms of its coefficient's value."""
        return undone(coefficient, steps_to(self.coefficient, self.letter) or ())


def unknowns(design: Design) -> list[Unknown]:
    """One for each term, or none in R's notation. A category's letter gets the level: b[male]."""
    model = design.model
    if model.equation is None:
        return []
    coefficients = dict(zip(model.products, model.equation.coefficients, strict=True))
    found = []
    for term in design.terms:
        coefficient = coefficients[term.product]
        letter = coefficient.unknowns()[0]
        levels = ", ".join(part.level for part in term.parts if isinstance(part, Indicator))
        name = f"{letter.text}[{levels}]" if levels else letter.text
        found.append(Unknown(name, coefficient.substitute({letter: Node("unknown", name)})))
    return found


def parameters(design: Design, estimates: Sequence[Fraction | None]) -> dict[str, Fraction | None]:
    """Each letter's value; None if its coefficient is undefined, or no value would give it."""

    def value(unknown: Unknown, estimate: Fraction | None) -> Fraction | None:
        if estimate is None or unknown.is_plain:
            return estimate
        digits = signed_number(str(Decimal(estimate.numerator) / estimate.denominator))
        try:
            return Evaluator({}, design.rows[:1])(unknown.given(digits)).exact.at(0)
        except InputError:
            return None

    return {u.name: value(u, each) for u, each in zip(unknowns(design), estimates, strict=False)}
