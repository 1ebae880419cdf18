"""The letters of a worked solution, chosen so that none is also a column or an unknown."""

import re
from dataclasses import dataclass
from itertools import chain, count

from normaleq.design.matrix import Design
from normaleq.report.expression_math import letter_math
from normaleq.report.parameters import unknowns
from normaleq.typeset import nodes as m

NOTATIONS = {
    "Ax=b": ("A", "x", "b", "c"),
    "Xβ=y": ("X", "β", "y", "β"),
    "Xw=y": ("X", "w", "y", "w"),
}
"""The matrix, the unknown vector, the response, and the letter of one coefficient."""


@dataclass(frozen=True)
class Symbols:
    """What everything is called. `unknowns` has one symbol for each term."""

    matrix: str
    vector: m.Math
    response: str
    weights: str
    residual: str
    cofactor: str
    parameter: str
    """The free parameter in the solutions of a singular system."""
    unknowns: tuple[m.Math, ...]


def _estimate(letter: str) -> m.Math:
    return m.hat(m.symbol(letter)) if letter == "β" else m.symbol(letter)


def _numbers(design: Design, from_zero: bool) -> list[int]:
    """The coefficients' subscripts. Statisticians give the intercept 0, wherever it stands."""
    ones, terms = design.intercept, range(len(design.terms))
    if not from_zero or ones is None:
        return [t + 1 for t in terms]
    return [0 if t == ones else t + (t < ones) for t in terms]


def symbols(design: Design, notation: str) -> Symbols:
    """The notation's own letters, with the next best for any that the model's columns have taken.

    Beside a column x, the unknown vector is named after its entries: c holds c₁ and c₂. The
    letters of a model with = are kept, except that c₁, c₂, … give way to another notation's.
    """
    typed = unknowns(design)
    if notation != "Ax=b" and all(u.is_plain and re.fullmatch(r"c\d+", u.name) for u in typed):
        typed = []
    taken = {*design.columns, *(unknown.name for unknown in typed)}

    def free(letters: str) -> str:
        primed = (letters[0] + "′" * primes for primes in count(1))
        letter = next(each for each in chain(letters, primed) if each not in taken)
        taken.add(letter)
        return letter

    matrix, vector, response, usual = NOTATIONS[notation]
    letter = free(usual + "ckaθ")
    numbers = _numbers(design, from_zero=usual != "c")
    own = [letter_math(u.name) if u.is_plain else m.symbol(free("uvpq")) for u in typed]
    return Symbols(
        matrix=free(matrix + "AMX"),
        vector=_estimate(letter if vector in taken else vector),
        response=response if response == design.response.name else free(response + "bdz"),
        weights=free("WDΛ"),
        residual=free("reε"),
        cofactor=free("CKΓ"),
        parameter=free("tsλ"),
        unknowns=tuple(own or (m.subscript(_estimate(letter), number) for number in numbers)),
    )
