"""Dragging along an axis that is not linear in the value that the drag sets."""

from fractions import Fraction
from typing import NamedTuple

import numpy as np

from normaleq.design.float_values import float_columns, float_values
from normaleq.design.limbs import Floats
from normaleq.design.matrix import Design
from normaleq.plots.axes.axis import SIZE, Axis
from normaleq.plots.chart import Bend
from normaleq.plots.fit.point_editing import Ruler, ruler
from normaleq.plots.transformed.scales import Scale

_POSITIONS = np.linspace(-SIZE, 2 * SIZE, 301)


class Bent(NamedTuple):
    """At each position, the value is the `bend` times the `rate`, its least step in the frame."""

    bend: Bend
    rate: Fraction


def bend_values(axis: Axis) -> Floats:
    """The axis's values at the positions that a `Bend` lists."""
    return float(axis.low) + float(axis.span / SIZE) * _POSITIONS


def bent(values: Floats) -> Bent | None:
    """The bend through the values at those positions. Where they give out, it stays put."""
    known = np.isfinite(values)
    if not known.any():
        return None
    values = np.interp(_POSITIONS, _POSITIONS[known], values[known])
    rates = abs(np.gradient(values, _POSITIONS))[(_POSITIONS >= 0) & (_POSITIONS <= SIZE)]
    rate = float(rates[rates > 0].min(initial=np.inf))
    if not np.isfinite(values / rate + rate).all():
        return None
    return Bent((values / rate).tolist(), Fraction(rate))


def bent_ruler(scale: Scale, axis: Axis) -> Ruler | None:
    """The ruler of an axis that shows a function of one column, if that can be undone."""
    if scale.others or scale.inverse is None:
        return None
    if not (found := bent(scale.inverse(bend_values(axis), {}))):
        return None
    even = Axis(axis.quantity, Fraction(0), found.rate * SIZE)
    made = ruler(scale.design, scale.design.columns[scale.name], even)
    return made and {**made, "bend": found.bend}


def within_domain(design: Design, free: Ruler | None) -> Ruler | None:
    """The ruler, stopped at or just above 0 if the model takes its column's logarithm or root."""
    if free is None:
        return None
    name = design.table.columns[free["column"]].name
    nodes = [n for term in (*design.terms, design.response) for n in term.nodes]
    nodes = [node for node in nodes if name in node.names()]

    def has_values(factor: int) -> bool:
        cells = [float_columns(design, node.names(), design.rows[:20]) for node in nodes]
        moved = ({**each, name: factor * abs(each[name])} for each in cells)
        return all(np.isfinite(values).all() for values in map(float_values, nodes, moved))

    if has_values(-1) or not has_values(1):
        return free
    return {**free, "least": (0 if has_values(0) else 1) - int(free["first"])}
