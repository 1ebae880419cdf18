"""How the page turns a position into a cell's text, when a point is moved or added."""

import math
from fractions import Fraction
from typing import NotRequired, TypedDict

import numpy as np

from normaleq.design.matrix import Design
from normaleq.plots.axes.axis import SIZE, Axis
from normaleq.plots.axes.ticks import magnitude
from normaleq.plots.chart import Bend
from normaleq.plots.fit.cell_forms import CellForm, cell_forms
from normaleq.table import Column

_FINEST = 6
"""A dragged value gets at most this many digits of the axis's span."""


class Ruler(TypedDict):
    """Turns a position p into a cell of `column`: (first + round(lead + p·rate))·10^place.

    `first` is a whole number, written out because it may be too long for a JSON number. A cell is
    written in the `usual` form, unless its shape is one of `others`. On an axis that shows a
    function of the column, p first goes through the `bend`. The rounded part is at least `least`.
    """

    column: int
    usual: CellForm
    others: dict[str, CellForm]
    place: int
    first: str
    lead: float
    rate: float
    bend: NotRequired[Bend]
    least: NotRequired[int]


class Editing(TypedDict):
    """A ruler for each direction in which points can move.

    A new point takes the `copied` columns from its nearest neighbour. If that is None, no point
    can be added.
    """

    x: Ruler | None
    y: Ruler | None
    copied: list[int] | None


def _index(design: Design, name: str) -> int:
    return [column.name for column in design.table.columns].index(name)


def _last_place(column: Column, design: Design, span: Fraction) -> int:
    """The power of ten of the last digit to which a column is written."""
    numbers, size = column.numbers, magnitude(span)
    if numbers is None or numbers.divisors is not None:
        return size - 2
    exponents = numbers.exponents
    place = exponents if isinstance(exponents, int) else int(np.min(exponents[design.rows]))
    return max(min(place, max(0, size - 1)), size - _FINEST)


def ruler(design: Design, column: Column | None, axis: Axis) -> Ruler | None:
    """The ruler of an axis that shows a column; None unless that holds numbers."""
    if column is None or column.kind != "number":
        return None
    place = _last_place(column, design, axis.span)
    worth = Fraction(10) ** place
    first = math.floor(axis.low / worth)
    usual, others = cell_forms(column)
    return {
        "column": _index(design, column.name),
        "usual": usual,
        "others": others,
        "place": place,
        "first": str(first),
        "lead": float(axis.low / worth - first),
        "rate": float(axis.span / worth / SIZE),
    }


def describe_editing(
    design: Design, across: Ruler | None, up: Ruler | None, needs_across: bool = True
) -> Editing:
    """What the rulers allow. Unless it `needs_across`, a new point is placed by height alone."""
    if across and up and across["column"] == up["column"]:
        across = None
    placed = {each["column"] for each in (across, up) if each}
    can_add = up and (across or not needs_across)
    others = {_index(design, name) for name in design.columns} - placed
    return {"x": across, "y": up, "copied": sorted(others) if can_add else None}
