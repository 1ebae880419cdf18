"""What every plot sends to the page. Positions run from 0 to SIZE, from the bottom left."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from normaleq.plots.axes.axis import AxisDescription, AxisRange

Path = Sequence[int | None]
"""Positions along one axis, with None for a gap."""
Bend = list[float]
"""For evenly spaced positions from -SIZE to 2·SIZE, where each lies on a linear scale."""
Hold = dict[str, tuple[AxisRange, AxisRange]]
"""For each figure by name, the ranges at which its x and y axes must stay during a drag."""


class PlotOptions(TypedDict, total=False):
    """The options of a view whose figures can be dragged."""

    hold: Hold


class Mark(TypedDict):
    """What chooses a mark's look: its role, and the number of its group or pinned model."""

    role: str
    series: NotRequired[int | None]


class Line(Mark):
    """A line through positions."""

    x: Path
    y: Path


class LegendEntry(Mark):
    """A mark's name in the legend."""

    label: str


class Chart(TypedDict):
    """Two axes, with lines and a legend. `summary` says the same for screen readers."""

    title: str
    summary: str
    x: AxisDescription
    y: AxisDescription
    lines: list[Line]
    legend: list[LegendEntry]
