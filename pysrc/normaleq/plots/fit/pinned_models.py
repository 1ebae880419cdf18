"""The pinned models on the main plot: as lines where they can be, else as their fitted values."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from normaleq.analysis import Analysis
from normaleq.design.limbs import Floats
from normaleq.errors import InputError
from normaleq.plots.axes.quantities import response_column
from normaleq.plots.fit.curve_drawing import can_trace, draw_curve, from_origin, trace
from normaleq.plots.fit.plot_layout import Layout
from normaleq.plots.scatter.figure import Figure
from normaleq.stats.original_units import Undo, original_units


@dataclass(frozen=True)
class Pin:
    """A pinned model, and the function from its response to the plot's, if there is one."""

    series: int
    model: Analysis
    convert: Undo | None

    def fitted(self, layout: Layout) -> Floats:
        """Its fitted value for each of the plot's rows; NaN for a row that it does not use."""
        design = layout.analysis.design
        values = np.full(design.table.row_count, np.nan)
        if self.convert:
            values[self.model.design.rows] = self.convert(self.model.influence.fitted)
        own: Floats = values[design.rows]
        return own - float(layout.y.origin)


def pins(layout: Layout, models: Sequence[Analysis | InputError]) -> list[Pin]:
    """A `Pin` for each pinned model that could be fitted."""
    design, found = layout.analysis.design, []
    column = response_column(design)
    for series, model in enumerate(models):
        if isinstance(model, Analysis):
            convert: Undo | None = None
            if model.design.response.label == design.response.label:
                convert = np.positive
            elif column and model.design.response.columns == [column.name]:
                convert = original_units(model.design)
            found.append(Pin(series, model, convert))
    return found


def _draw_line(figure: Figure, layout: Layout, pin: Pin, predicted_range: Floats) -> bool:
    if not pin.convert or not can_trace(layout, pin.model):
        return False
    curved = pin.convert is not np.positive
    curves = trace(layout, figure.x, pin.model, pin.model.solution, predicted_range, curved)
    if curved:
        curves = [replace(curve, y=pin.convert(curve.y)) for curve in curves]
    curves = from_origin(layout, curves)
    return sum(draw_curve(figure, "pinned", curve, series=pin.series) for curve in curves) > 0


def draw_pins(figure: Figure, layout: Layout, pinned: list[Pin], predicted_range: Floats) -> None:
    """Add each model and its entry in the legend."""
    marks = figure.layers.setdefault("marks", [])
    for pin in pinned:
        label = f"Model {pin.series + 1}: {pin.model.design.model.formula}"
        role = "pinned"
        if not pin.convert:
            role, label = "absent", f"Model {pin.series + 1} has another response"
        elif not _draw_line(figure, layout, pin, predicted_range):
            role, places = "mark", figure.places
            xs, ys = layout.x.values[places], pin.fitted(layout)[places]
            if layout.kind == "fitted":
                xs, ys = ys, layout.y.values[places]
            marks.append({"series": pin.series, "x": figure.x.path(xs), "y": figure.y.path(ys)})
        figure.legend.append({"role": role, "series": pin.series, "label": label})
        figure.sentences.append(f"{label}." if role == "absent" else f"Also drawn is {label}.")
