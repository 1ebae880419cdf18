"""A fitted equation as a function of its two columns, and the axes that show its curve."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from normaleq.design.float_values import float_terms, float_values
from normaleq.design.limbs import Floats
from normaleq.design.matrix import Design
from normaleq.display.json_numbers import number
from normaleq.formula.syntax import Node
from normaleq.plots.axes.axis import SIZE, Axis, axis_for
from normaleq.plots.axes.quantities import Quantity, extent
from normaleq.plots.implicit.zero_set import zero_set
from normaleq.plots.transformed.degrees import highest_degree
from normaleq.solving.solution import Solution

_REACH = 3
"""A closed curve is shown whole if it lies within so many widths of the data on every side."""
_MOST_UNEQUAL = 30
"""Axes are not made equal if one would have to be stretched more than this."""
_ASPECTS = Fraction(3, 2), Fraction(5, 2)
"""Equal axes make a frame whose width is between these multiples of its height."""


@dataclass(frozen=True)
class ImplicitFit:
    """A solution of a model, as the curve on which its residual is 0."""

    design: Design
    solution: Solution
    x: Quantity
    y: Quantity

    def _residual(self, xs: Floats, ys: Floats) -> Floats:
        columns = {self.x.name: xs + float(self.x.origin), self.y.name: ys + float(self.y.origin)}
        result = float_values(self.design.model.response, columns)
        terms = float_terms(self.design, columns)
        for coefficient, term in zip(self.solution.coefficients, terms, strict=True):
            result = result - np.array(number(coefficient), float) * term
        return result

    def curves(self, across: Floats, up: Floats) -> list[Floats]:
        """Its branches between the ends of two axes; none if the data does not determine it."""
        return [] if self.solution.relations else zero_set(self._residual, across, up)

    def curves_in(self, x: Axis, y: Axis) -> list[Floats]:
        """Its branches in the frame."""
        ends = (np.array([a.quantity.offset(a.value(at)) for at in (0, SIZE)]) for a in (x, y))
        return self.curves(*ends)

    @property
    def is_conic(self) -> bool:
        """Whether the equation has degree 2, in columns that may share a unit."""
        names = [Node("name", each.name) for each in (self.x, self.y)]
        degree = highest_degree((*self.design.terms, self.design.response), names)
        return degree == 2 and len({self.x.unit, self.y.unit} - {""}) < 2

    def loops(self) -> list[Floats]:
        """Its closed curves near the data."""
        ends = self.x.extent, self.y.extent
        if not all(each.size for each in ends):
            return []
        widths = [np.ptp(each) for each in ends]
        if self.is_conic and max(widths) < _MOST_UNEQUAL * min(widths):
            widths = [max(widths)] * 2
        around = (e + _REACH * w * np.array([-1, 1]) for e, w in zip(ends, widths, strict=True))
        return [curve for curve in self.curves(*around) if (curve[:, 0] == curve[:, -1]).all()]


def _widened(axis: Axis, span: Fraction) -> Axis:
    span = max(span, axis.span)
    return Axis(axis.quantity, axis.low - (span - axis.span) / 2, span)


def frame_axes(fit: ImplicitFit, room: Sequence[Floats]) -> tuple[Axis, Axis]:
    """Axes that take in the data and more points. A conic's are widened to a frame's shape."""
    x, y = (axis_for(q, *(extent(each[k]) for each in room)) for k, q in enumerate((fit.x, fit.y)))
    if not has_equal_axes(fit, x, y):
        return x, y
    return _widened(x, y.span * _ASPECTS[0]), _widened(y, x.span / _ASPECTS[1])


def has_equal_axes(fit: ImplicitFit, x: Axis, y: Axis) -> bool:
    """Whether a unit is to be as long across as it is up, so that a circle is round."""
    return fit.is_conic and max(x.span, y.span) < _MOST_UNEQUAL * min(x.span, y.span)
