"""A scatter plot of the rows used, with whatever is drawn over it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from normaleq import limits
from normaleq.analysis import Analysis
from normaleq.design.cell_values import BLOCK_ROWS
from normaleq.design.limbs import Floats
from normaleq.display.decimals import shown
from normaleq.display.wording import counted
from normaleq.plots.axes.axis import SIZE, Axis
from normaleq.plots.axes.quantities import Quantity
from normaleq.plots.axes.ticks import magnitude, titled
from normaleq.plots.chart import LegendEntry, Line
from normaleq.plots.scatter.density import DensityGrid, density
from normaleq.plots.scatter.scatter_chart import Layers, PointDetails, ScatterChart
from normaleq.table import Rows

_NOWHERE = -2 * SIZE
"""The position of a value that is undefined."""


def furthest_from_zero(values: Floats) -> int:
    """The index of the value that is furthest from 0, NaN aside."""
    low, high = int(values.argmin()), int(values.argmax())
    if np.isnan(values[high]):
        return furthest_from_zero(np.nan_to_num(values))
    return low if -values[low] > values[high] else high


def _positions(axis: Axis) -> NDArray[np.int16]:
    values = axis.quantity.values
    result = np.empty(len(values), np.int16)
    for start in range(0, len(values), BLOCK_ROWS):
        places = axis.scaled(values[start : start + BLOCK_ROWS])
        places += 0.5
        if not abs(places[abs(places).argmax()]) <= SIZE + 1:
            places = np.where(np.isfinite(places), np.clip(places, -SIZE, 3 * SIZE), _NOWHERE)
        result[start : start + BLOCK_ROWS] = places
    return result


def digits_for(value: Fraction, span: Fraction) -> int:
    """Enough significant digits to place a value within a span."""
    return max(4, magnitude(value / span) + 3)


def range_text(what: Quantity) -> str:
    """Such as "H runs from 147 to 180"."""
    if what.levels:
        return f"{what.name} has {counted(len(what.levels), 'level')}"
    if not what.extent.size:
        return f"{what.name} is too large to draw"
    low, high = (what.origin + Fraction(end) for end in what.extent.tolist())
    if low == high:
        return f"{what.name} is always {shown(low)}"
    digits = digits_for(max(abs(low), abs(high)), high - low)
    return f"{what.name} runs from {shown(low, digits)} to {shown(high, digits)}"


@dataclass(frozen=True)
class Drawing:
    """A finished figure, and where each row used lies in it, drawn or not."""

    chart: ScatterChart
    xs: NDArray[np.int16]
    ys: NDArray[np.int16]

    def locate(self, place: int) -> tuple[int, int] | None:
        """One row's position."""
        position = int(self.xs[place]), int(self.ys[place])
        return None if _NOWHERE in position else position


@dataclass
class Figure:
    """Collects what one plot shows. Its points are the values of its two axes' quantities."""

    analysis: Analysis
    x: Axis
    y: Axis
    named: Sequence[int] = ()
    """The places of the rows that are labelled with their numbers."""
    sample: Rows | None = None
    """The places of the only rows to draw, in place of a density."""
    lines: list[Line] = field(default_factory=list)
    legend: list[LegendEntry] = field(default_factory=list)
    sentences: list[str] = field(default_factory=list)
    """What the plot shows, in words for screen readers."""
    details: PointDetails = field(default_factory=PointDetails)
    """Lists with an entry for each of `places`."""
    layers: Layers = field(default_factory=Layers)

    @cached_property
    def _points(self) -> tuple[NDArray[np.int16], NDArray[np.int16], Rows, DensityGrid | None]:
        xs, ys = _positions(self.x), _positions(self.y)
        defined = (xs != _NOWHERE) & (ys != _NOWHERE)
        if self.sample is not None:
            return xs, ys, self.sample[defined[self.sample]], None
        if len(xs) <= limits.LISTED_ROWS:
            return xs, ys, np.flatnonzero(defined).astype(np.int32), None
        if defined.all():
            grid, isolated = density(xs, ys)
        else:
            grid, among = density(xs[defined], ys[defined])
            isolated = np.flatnonzero(defined)[among].astype(np.int32)
        measures = self.analysis.influence
        extreme = map(furthest_from_zero, (measures.residual, measures.cooks_distance))
        places = np.array(sorted({*isolated.tolist(), *extreme, *self.named}), np.int32)
        return xs, ys, places[defined[places]], grid

    @property
    def places(self) -> Rows:
        """The rows that are drawn one by one."""
        return self._points[2]

    def line(self, role: str, xs: Floats, ys: Floats, series: int | None = None) -> None:
        """Add a line, which breaks where a value is NaN."""
        self.lines.append(
            {"role": role, "x": self.x.path(xs), "y": self.y.path(ys), "series": series}
        )

    def across(self, role: str, left: Fraction, right: Fraction) -> None:
        """Add a straight line from one side of the frame to the other."""
        self.lines.append({"role": role, "x": [0, SIZE], "y": [self.y.at(left), self.y.at(right)]})

    def diagonal(self, role: str) -> None:
        """Add the line on which the two axes' values are equal."""
        self.across(role, self.x.low, self.x.value(SIZE))

    def excluded(self, rows: Rows, xs: Floats, ys: Floats) -> None:
        """Add hollow points for some rows, counted from 0, that are left out of the fit."""
        if rows.size:
            numbers = (rows + 1).tolist()
            x, y = self.x.positions(xs), self.y.positions(ys)
            self.layers["excluded"] = {"row": numbers, "x": x, "y": y}
            self.legend.append({"role": "excluded", "label": "excluded"})

    def finish(self) -> Drawing:
        """The figure as the page gets it."""
        xs, ys, places, grid = self._points
        across, up, rows = self.x.quantity, self.y.quantity, self.analysis.design.rows
        title = f"{titled(up.name, up.unit)} against {titled(across.name, across.unit)}"
        opening = f"{counted(len(rows), 'row')}: {range_text(across)}, and {range_text(up)}."
        if grid:
            self.legend.append({"role": "density", "label": f"up to {grid['most']:,} rows a cell"})
            self.legend.append({"role": "point", "label": "unusual row"})
            opening += " Shading shows how thickly they lie, and unusual rows are drawn singly."
        chart: ScatterChart = {
            "title": title,
            "summary": " ".join([opening, *self.sentences]),
            "x": self.x.describe(),
            "y": self.y.describe(),
            "points": {
                "row": (rows[places] + 1).tolist(),
                "x": xs[places].tolist(),
                "y": ys[places].tolist(),
                **self.details,
            },
            "density": grid,
            "named": [int(rows[place]) + 1 for place in self.named],
            "lines": self.lines,
            "legend": self.legend,
            **self.layers,
        }
        return Drawing(chart, xs, ys)

    def finish_with_caption(self, heading: str, meaning: str) -> Drawing:
        """The finished figure, with a heading and a sentence on how to read it."""
        self.layers.update({"heading": heading, "meaning": meaning})
        return self.finish()
