"""The fit over two predictors, as a surface among the points. The page turns it and draws it."""

from functools import cached_property

import numpy as np

from normaleq import limits
from normaleq.design.limbs import Floats
from normaleq.plots.axes.axis import axis_for
from normaleq.plots.axes.quantities import extent
from normaleq.plots.axes.ticks import titled
from normaleq.plots.chart import Hold
from normaleq.plots.fit.model_curves import evaluate, even_steps, number_column
from normaleq.plots.fit.plot_contents import PlotContents
from normaleq.plots.fit.plot_layout import Layout
from normaleq.plots.scatter.figure import Drawing, Figure, range_text
from normaleq.views.context import Context

_LINES = 17
"""The surface is a grid of so many lines each way."""
_SAMPLE = 1000


class PlaneContents(PlotContents):
    """The plot against the first predictor, and the second as its depth."""

    name = "plane"

    def __init__(self, context: Context, hold: Hold, front: Layout, side: Layout) -> None:
        super().__init__(context, hold, front)
        self._side = side
        self._depths = np.array([side.predicted_at(each) for each, _ in self.predictions])
        if (count := len(self.analysis.design.rows)) > limits.LISTED_ROWS:
            self.sample = np.linspace(0, count - 1, _SAMPLE).astype(np.int32)

    @cached_property
    def _ends(self) -> list[Floats]:
        """The stretch of each predictor that the surface covers: the data and the predictions."""
        pairs = (self.layout, self.predicted_range), (self._side, self._depths)
        return [extent(np.concatenate([side.x.extent, more])) for side, more in pairs]

    @cached_property
    def _surface(self) -> Floats:
        """The fit on the grid, with a row for each depth. It is empty unless it has every value."""
        layout, cells, values = self.layout, {}, {}
        if not all(ends.size for ends in self._ends):
            return np.empty((0, _LINES))
        places = np.indices((_LINES, _LINES)).reshape(2, -1)[::-1]
        for side, ends, order in zip((layout, self._side), self._ends, places, strict=True):
            name, (counts, power) = side.variable.name, even_steps(side.x, ends, _LINES)
            column = self.analysis.design.columns[name]
            cells[name] = number_column(column, [counts[place] for place in order], power)
            values[name] = np.linspace(ends[0], ends[1], _LINES)[order] + float(side.x.origin)
        responses, _, _ = evaluate(layout.traced, self.analysis.solution, cells, {}, _LINES**2)
        heights = (layout.heights(responses, values) - float(layout.y.origin)).reshape(_LINES, -1)
        return heights if np.isfinite(heights).all() else heights[:0]

    def _model_room(self) -> list[Floats]:
        return [self._near_data(self._surface, 0.5)]

    def finish(self, figure: Figure) -> Drawing:
        """The finished figure, with the depth of each of its marks."""
        side, surface = self._side, self._surface
        axis = axis_for(side.x, self._depths, side.excluded.x)
        across, deep = (np.linspace(e[0], e[1], _LINES) if surface.size else e for e in self._ends)
        figure.layers["depth"] = {
            "axis": axis.describe(),
            "points": axis.positions(side.x.values[figure.places]),
            "excluded": axis.positions(side.excluded.x),
            "predictions": axis.positions(self._depths),
            "surface": list(map(figure.y.positions, surface)),
            "rows": axis.positions(deep),
            "columns": figure.x.positions(across),
        }
        drawn = "The fit is a surface among the points, and a line joins each point to it."
        if not surface.size:
            drawn = "The fit has no value in places, so only the residuals are drawn."
            figure.legend.append(
                {"role": "absent", "label": "the surface has gaps, and is left out"}
            )
        figure.sentences[:0] = [f"In depth, {range_text(side.x)}.", drawn]
        if self.sample is not None:
            label = f"{_SAMPLE:,} evenly spaced rows of {len(side.x.values):,}"
            figure.legend.append({"role": "point", "label": label})
            figure.sentences.append(f"The points are {label}.")
        drawing = figure.finish()
        drawing.chart["title"] += f" and {titled(side.x.name, side.x.unit)}"
        return drawing
