"""A layout whose bottom axis is straightened, or whose upright axis is in original units."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

import numpy as np

from normaleq.analysis import Analysis
from normaleq.design.cell_values import float_cells
from normaleq.design.float_values import float_columns
from normaleq.design.limbs import Floats
from normaleq.display.decimals import shown
from normaleq.formula.syntax import Node
from normaleq.formula.variables import labelled
from normaleq.plots.axes.axis import Axis
from normaleq.plots.axes.quantities import Quantity, cells_from, of_column
from normaleq.plots.axes.ticks import magnitude
from normaleq.plots.fit.model_curves import (
    HeldValues,
    ModelCurve,
    evaluate,
    number_column,
    point_count,
)
from normaleq.plots.fit.plot_layout import Excluded, Layout
from normaleq.plots.fit.point_editing import Ruler, ruler
from normaleq.plots.transformed.bends import bent_ruler, within_domain
from normaleq.plots.transformed.degrees import degree, highest_degree, straightening
from normaleq.plots.transformed.original_curves import undone
from normaleq.plots.transformed.scales import Scale, response_scale
from normaleq.solving.solution import Solution
from normaleq.stats.predict import Prediction, typed_cell
from normaleq.table import Column, Rows


@dataclass(frozen=True)
class TransformedLayout(Layout):
    """With neither of its own fields set, it has the axes of a `Layout`."""

    straightened: tuple[Scale, ...] = ()
    """The functions of predictors that axes show in place of those predictors."""
    solved: Scale | None = None
    """The response, if the upright axis shows the column that it is a function of."""

    @cached_property
    def _across_scale(self) -> Scale | None:
        name = self.column and self.column.name
        return next((scale for scale in self.straightened if scale.name == name), None)

    @cached_property
    def traced(self) -> Analysis:
        """The fit, with each straightened function replaced by its predictor's bare name."""
        design = self.analysis.design
        names = {scale.node: Node("name", scale.name) for scale in self.straightened}
        terms = (
            replace(
                t, parts=tuple(p.substitute(names) if isinstance(p, Node) else p for p in t.parts)
            )
            for t in design.terms
        )
        return replace(self.analysis, design=replace(design, terms=tuple(terms)))

    def heights(self, responses: Floats, others: Mapping[str, Floats]) -> Floats:
        undo = self.solved and self.solved.inverse
        return undo(responses, others) if undo else responses

    def responses(self, heights: Floats, others: Mapping[str, Floats]) -> Floats:
        return self.solved(heights, others) if self.solved else heights

    def _others(self, rows: Rows) -> dict[str, Floats]:
        return float_columns(self.analysis.design, self.solved.others if self.solved else [], rows)

    @property
    def upright(self) -> Node:
        return Node("name", self.solved.name) if self.solved else super().upright

    @cached_property
    def y(self) -> Quantity:
        design = self.analysis.design
        return (
            of_column(design.columns[self.solved.name], design.rows) if self.solved else super().y
        )

    @cached_property
    def fitted(self) -> Quantity:
        if not self.solved:
            return super().fitted
        values = self.heights(
            self.analysis.influence.fitted, self._others(self.analysis.design.rows)
        )
        return self.y.like(f"Fitted {self.y.name}", values - float(self.y.origin))

    @cached_property
    def x(self) -> Quantity:
        if not (self.column and (scale := self._across_scale)):
            return super().x
        return Quantity(labelled(scale.node), self._across(self.column, self.analysis.design.rows))

    @property
    def shows_residuals(self) -> bool:
        return not self.solved or self.solved.is_linear

    @property
    def is_line(self) -> bool:
        return bool(self.column and straightening(self.analysis.design, self.column.name))

    @cached_property
    def is_straight(self) -> bool:
        column = [Node("name", self.variable.name)]
        known_part = degree(self.solved.node, column) if self.solved else 0
        highest = max(known_part, highest_degree(self.traced.design.terms, column))
        return self.shows_residuals and highest <= 1

    def curve(self, solution: Solution, ends: Floats, held: HeldValues, bands: bool) -> ModelCurve:
        if not self.solved:
            return super().curve(solution, ends, held, bands)
        curve = self._curve(self.traced, solution, ends, held, bands or not self.is_straight)
        others = {self.variable.name: curve.x + float(self.x.origin)}
        return undone(curve, lambda v: self.heights(v, others)).counted_from(self.y.origin)

    def along(
        self, model: Analysis, ends: Floats, held: HeldValues, smooth: bool
    ) -> tuple[ModelCurve, dict[str, Floats]]:
        if not (scale := self._across_scale):
            return super().along(model, ends, held, smooth)
        places = np.linspace(ends[0], ends[1], point_count(model.design, scale.name))
        values = scale.inverse(places, {}) if scale.inverse else places * np.nan
        if not np.isfinite(values).all():
            return ModelCurve(places, *np.full((3, len(places)), np.nan)), {scale.name: values}
        exact = [Fraction(value) for value in values.tolist()]
        power = min(magnitude(value) for value in exact) - 15
        counts = [round(value / Fraction(10) ** power) for value in exact]
        cells = {scale.name: number_column(scale.design.columns[scale.name], counts, power)}
        found = evaluate(model, model.solution, cells, held, len(places))
        return ModelCurve(places, *found), {scale.name: values}

    def _across(self, column: Column, rows: Rows) -> Floats:
        scale = self._across_scale
        return scale(float_cells(column, rows), {}) if scale else super()._across(column, rows)

    def _typed(self, prediction: Prediction, name: str) -> Floats:
        cell = typed_cell(self.analysis.design, name, prediction.values[name])
        return float_cells(cell, np.zeros(1, np.int32))

    def predicted_at(self, prediction: Prediction) -> float:
        if scale := self._across_scale:
            return float(scale(self._typed(prediction, scale.name), {})[0])
        return super().predicted_at(prediction)

    def predicted(self, prediction: Prediction) -> Floats:
        if not self.solved:
            return super().predicted(prediction)
        others = {name: self._typed(prediction, name) for name in self.solved.others}
        response = Layout(self.analysis, "rows")
        centre, _, high = response.predicted(prediction)[:, np.newaxis]
        point = ModelCurve(centre, centre, high - centre, high - centre)
        point = undone(point, lambda v: self.heights(v, others)).counted_from(self.y.origin)
        return np.concatenate([point.y, *point.edges("spread")])

    def prediction_text(self, prediction: Prediction) -> str:
        if not self.solved:
            return super().prediction_text(prediction)
        height = self.predicted(prediction)[0]
        return shown(self.y.origin + Fraction(height)) if np.isfinite(height) else "undefined"

    def _located(self, rows: Rows) -> list[Excluded]:
        """In original units a row has a place even if the model has no value for it."""
        if not self.solved:
            return super()._located(rows)
        if self.kind == "fitted":
            rows, responses, _ = replace(self, solved=None).excluded
            xs = self.heights(responses, self._others(rows)) - float(self.x.origin)
        else:
            xs = self._across(self.column, rows) if self.column else rows.astype(float) + 1
        ys = cells_from(self.analysis.design.columns[self.solved.name], rows, self.y.origin)
        known = np.isfinite(xs + ys)
        return [Excluded(rows[known], xs[known], ys[known])]

    def rulers(self, x: Axis, y: Axis) -> tuple[Ruler | None, Ruler | None]:
        design = self.analysis.design
        across, up = super().rulers(x, y)
        if self._across_scale and self.kind == "numbers":
            across = bent_ruler(self._across_scale, x)
        if self.solved:
            up = ruler(design, design.columns[self.solved.name], y)
        elif not up and (response := response_scale(design)):
            # On an axis such as x/y, a point that moved sideways would leave the pointer.
            across, up = None if response.others else across, bent_ruler(response, y)
        return within_domain(design, across), within_domain(design, up)
