"""How much rounding the columns of [A b] carry, where they came from floats."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Context, Decimal

import numpy as np

from normaleq.design.cell_values import cell_rounding, was_float
from normaleq.design.limbs import BigIntegers
from normaleq.design.matrix import Design
from normaleq.display.decimals import rounded
from normaleq.solving.normal_equations import NormalEquations

ROUGH = Context(prec=9)
"""Enough digits for a bound on an error."""


@dataclass(frozen=True)
class Rounding:
    """How far a column may be from what it stands for, relative to its length.

    Powers of one base share a `family`, since one error in the base moves them all together.
    """

    relative: Decimal
    is_float: bool
    family: Hashable
    degree: int


def column_roundings(design: Design, equations: NormalEquations) -> list[Rounding]:
    """The rounding in each column of [A b], from its cells and from computed floats."""
    roundings = []
    for t, term in enumerate((*design.terms, design.response)):
        family, degree = term.power
        names = [name for node in term.nodes for name in node.names()]
        columns = [design.columns[name] for name in names]
        relative = Decimal(degree * sum(map(cell_rounding, columns)))
        error = equations.errors[t]
        if error and equations.sums.integers[t, t]:
            relative += rounded(abs(error) / equations.entry(t, t)).sqrt()
        is_float = error is not None or any(map(was_float, columns))
        roundings.append(Rounding(relative, is_float, family, degree))
    return roundings


def noise_in_combination(
    gram: BigIntegers, roundings: Sequence[Rounding], multiples: Mapping[int, Decimal]
) -> Decimal:
    """A bound on the squared length that rounding could add to Σ multiples[t]·column t.

    Within a family, a relative error ε in the base u moves Σ cₙuⁿ by ε·Σ n·cₙuⁿ.
    """
    families: dict[Hashable, list[int]] = {}
    for t in multiples:
        families.setdefault(roundings[t].family, []).append(t)
    noise = Decimal(0)
    for members in families.values():
        slope = np.array([multiples[t] * roundings[t].degree for t in members], object)
        length = abs(slope @ gram[np.ix_(members, members)] @ slope).sqrt(ROUGH)
        noise += length * max(roundings[t].relative / roundings[t].degree for t in members)
    return noise**2
