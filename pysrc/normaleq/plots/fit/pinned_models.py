"""The pinned models on the main plot: as lines where they can be, else as their fitted values."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

import numpy as np

from normaleq.analysis import Analysis
from normaleq.design.float_values import float_columns
from normaleq.design.limbs import Floats
from normaleq.errors import InputError
from normaleq.plots.fit.curve_drawing import can_trace, draw_curve, trace
from normaleq.plots.fit.model_curves import HeldValues, ModelCurve, is_straight
from normaleq.plots.fit.plot_layout import Layout
from normaleq.plots.scatter.figure import Figure
from normaleq.plots.transformed.scales import Scale, response_scale
from normaleq.stats.original_units import Inverse


def pin_label(series: int, model: Analysis) -> str:
    """A pinned model's name in the legend."""
    return f"Model {series + 1}: {model.design.model.formula}"


def name_pin(figure: Figure, role: str, series: int, label: str) -> None:
    """Add a pinned model to the legend and the summary. The role "absent" has no mark."""
    figure.legend.append({"role": role, "series": series, "label": label})
    figure.sentences.append(f"{label}." if role == "absent" else f"Also drawn is {label}.")


@dataclass(frozen=True)
class Pin:
    """A pinned model on one layout."""

    series: int
    model: Analysis
    layout: Layout

    @property
    def _is_as_fitted(self) -> bool:
        return self.model.design.model.response.bare() == self.layout.upright

    def _conversion(self) -> Inverse | None:
        """The function from its response to what the upright axis shows, if there is one."""
        if self._is_as_fitted:
            return lambda values, _: values
        design = self.layout.analysis.design
        own, plotted = response_scale(self.model.design), response_scale(design)
        if not (own and plotted and own.name == plotted.name and (undo := own.inverse)):
            return None
        upright = Scale(design, self.layout.upright, own.name)
        return lambda values, others: upright(undo(values, others), others)

    def fitted(self) -> Floats:
        """Its fitted value for each of the plot's rows; NaN for a row that it does not use."""
        design, own = self.layout.analysis.design, self.model.design
        values = np.full(design.table.row_count, np.nan)
        if convert := self._conversion():
            rows, _, places = np.intersect1d(design.rows, own.rows, True, True)
            others = {
                **float_columns(design, self.layout.upright.names(), rows),
                **float_columns(own, own.response.columns, rows),
            }
            values[rows] = convert(self.model.influence.fitted[places], others)
        return np.asarray(values[design.rows] - float(self.layout.y.origin))

    def _draw_line(self, figure: Figure, convert: Inverse, predicted_range: Floats) -> bool:
        layout, design = self.layout, self.model.design
        straight = self._is_as_fitted and not layout.is_straightened
        straight = straight and is_straight(design, layout.x.name)

        def curve(ends: Floats, held: HeldValues) -> ModelCurve:
            found, others = layout.along(self.model, ends, held, smooth=not straight)
            if not self._is_as_fitted:
                found = found.counted_from(Fraction(0))
                found = replace(found, y=convert(found.y, others))
            return found.counted_from(layout.y.origin)

        is_grouped = layout.group in design.levels
        curves = trace(layout, figure.x, curve, predicted_range, straight, is_grouped)
        return sum(draw_curve(figure, "pinned", each, series=self.series) for each in curves) > 0

    def draw(self, figure: Figure, predicted_range: Floats) -> None:
        """Add the model and its entry in the legend."""
        layout, convert = self.layout, self._conversion()
        marks = figure.layers.setdefault("marks", [])
        role, label = "pinned", pin_label(self.series, self.model)
        if not convert:
            role, label = "absent", f"Model {self.series + 1} has another response"
        elif not (
            can_trace(layout, self.model) and self._draw_line(figure, convert, predicted_range)
        ):
            role, places = "mark", figure.places
            xs, ys = layout.x.values[places], self.fitted()[places]
            if layout.kind == "fitted":
                xs, ys = ys, layout.y.values[places]
            marks.append({"series": self.series, "x": figure.x.path(xs), "y": figure.y.path(ys)})
        name_pin(figure, role, self.series, label)


def pins(layout: Layout, models: Sequence[Analysis | InputError]) -> list[Pin]:
    """A `Pin` for each pinned model that could be fitted."""
    numbered = enumerate(models)
    return [Pin(series, model, layout) for series, model in numbered if isinstance(model, Analysis)]
