"""What the main plot puts on its axes, which depends on the model's predictors."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from normaleq import limits
from normaleq.analysis import Analysis
from normaleq.design.cell_values import exact_cells, factor_cells
from normaleq.design.limbs import Floats
from normaleq.design.matrix import EXCLUDED, Design
from normaleq.errors import InputError
from normaleq.formula.syntax import Node
from normaleq.plots.axes import quantities
from normaleq.plots.axes.axis import Axis
from normaleq.plots.axes.quantities import Quantity, cells_from, jittered, level_codes
from normaleq.plots.fit import model_curves
from normaleq.plots.fit.model_curves import HeldValues, ModelCurve
from normaleq.plots.fit.point_editing import Ruler, ruler
from normaleq.solving.solution import Solution
from normaleq.stats.predict import Prediction, typed_cell
from normaleq.table import GOOD, Column, Rows


class Excluded(NamedTuple):
    """The excluded rows that can be drawn."""

    rows: Rows
    x: Floats
    y: Floats


def numeric_predictors(design: Design) -> list[str]:
    """The columns that enter the model as numbers."""
    used = {name for term in design.terms for node in term.nodes for name in node.names()}
    return [name for name in design.model.predictors if name in used or name not in design.levels]


@dataclass(frozen=True)
class Layout:
    """The response against a numeric predictor, a factor, the row number or the fitted value.

    The kind "plane" is one side of a view of two predictors, on which no curve is drawn.
    """

    analysis: Analysis
    kind: Literal["numbers", "levels", "rows", "fitted", "plane"]
    column: Column | None = None
    group: str | None = None
    """The factor that has a line for each of its levels."""

    @property
    def upright(self) -> Node:
        """What the upright axis shows."""
        return self.analysis.design.model.response.bare()

    @cached_property
    def y(self) -> Quantity:
        """The response."""
        return quantities.of_response(self.analysis)

    @cached_property
    def fitted(self) -> Quantity:
        """The fitted values."""
        return quantities.of_fitted(self.analysis, self.y)

    @cached_property
    def x(self) -> Quantity:
        """The quantity on the bottom axis."""
        design = self.analysis.design
        if self.column is None:
            return quantities.of_rows(design) if self.kind == "rows" else self.fitted
        if self.kind == "levels":
            return quantities.of_predictor(design, self.column.name)
        return quantities.of_column(self.column, design.rows)

    @cached_property
    def groups(self) -> Rows | None:
        """Each row's level of the grouping factor, if there is one."""
        design = self.analysis.design
        return level_codes(design, self.group, design.rows) if self.group else None

    @property
    def has_curves(self) -> bool:
        """Whether a model can be drawn as lines over the bottom axis."""
        return self.kind not in ("fitted", "plane")

    @property
    def shows_residuals(self) -> bool:
        """Whether the gaps between the points and the fit are those whose squares are least."""
        return True

    @property
    def is_straightened(self) -> bool:
        """Whether the bottom axis shows a function of its column."""
        return self.x.name != self.variable.name

    def heights(self, responses: Floats, _others: Mapping[str, Floats], /) -> Floats:
        """Values of the response as the upright axis shows them, given its other columns."""
        return responses

    def responses(self, heights: Floats, _others: Mapping[str, Floats], /) -> Floats:
        """The way back from `heights`."""
        return heights

    @cached_property
    def traced(self) -> Analysis:
        """The fit as a function of `variable`."""
        return self.analysis

    @cached_property
    def variable(self) -> Quantity:
        """The quantity on the bottom axis, under the name of the column that it comes from."""
        return replace(self.x, name=self.column.name) if self.column else self.x

    @cached_property
    def is_straight(self) -> bool:
        """Whether the fit is drawn as a straight line."""
        return model_curves.is_straight(self.analysis.design, self.x.name)

    @property
    def is_line(self) -> bool:
        """Whether the fit is a straight line on these axes, or on straightened ones."""
        return self.is_straight

    def _curve(
        self, model: Analysis, solution: Solution, ends: Floats, held: HeldValues, smooth: bool
    ) -> ModelCurve:
        if self.kind == "levels":
            return model_curves.along_levels(model, solution, self.x, held)
        count = model_curves.point_count(model.design, self.variable.name) if smooth else 2
        return model_curves.along_numbers(model, solution, self.variable, ends, count, held)

    def curve(self, solution: Solution, ends: Floats, held: HeldValues, bands: bool) -> ModelCurve:
        """A solution of the plot's own model between two ends, counted from the axis's origin."""
        smooth = bands or not self.is_straight
        return self._curve(self.traced, solution, ends, held, smooth).counted_from(self.y.origin)

    def along(
        self, model: Analysis, ends: Floats, held: HeldValues, smooth: bool
    ) -> tuple[ModelCurve, dict[str, Floats]]:
        """Another model's response between two ends, and the predictor's values along it."""
        curve = self._curve(model, model.solution, ends, held, smooth)
        return curve, {self.x.name: curve.x + float(self.x.origin)}

    def rulers(self, x: Axis, y: Axis) -> tuple[Ruler | None, Ruler | None]:
        """How a point moves across and up, in each direction where it can."""
        design = self.analysis.design
        across = ruler(design, self.column if self.kind == "numbers" else None, x)
        return across, ruler(design, quantities.response_column(design), y)

    def predicted(self, prediction: Prediction) -> Floats:
        """The heights of a prediction and of the ends of its interval; NaN where it has none."""
        values = [prediction.estimate, *(prediction.prediction or (None, None))]
        return np.array([np.nan if value is None else self.y.offset(value) for value in values])

    def prediction_text(self, prediction: Prediction) -> str:
        """The label of a prediction that has a height."""
        return self.analysis.precision.response(prediction.estimate or 0)

    def _across(self, column: Column, rows: Rows) -> Floats:
        if self.kind != "levels":
            return cells_from(column, rows, self.x.origin)
        return jittered(level_codes(self.analysis.design, column.name, rows), rows)

    def predicted_at(self, prediction: Prediction) -> float:
        """Where a prediction lies along the bottom axis; NaN if nowhere."""
        if self.kind == "fitted":
            return float(self.predicted(prediction)[0])
        if self.column is None or self.column.name not in prediction.values:
            return np.nan
        design, name = self.analysis.design, self.column.name
        cell, first = typed_cell(design, name, prediction.values[name]), np.zeros(1, np.int32)
        if self.kind != "levels":
            return self.x.offset(exact_cells(cell, first).at(0))
        return float(self.x.levels.index(factor_cells(cell, first).levels[0]))

    def _located(self, rows: Rows) -> list[Excluded]:
        """The positions of excluded rows, without those at which a term has no value."""
        design, solution = self.analysis.design, self.analysis.solution
        try:
            block = design.block(rows)
        except InputError:
            halves = np.array_split(rows, 2) if len(rows) > 1 else []
            return [found for half in halves for found in self._located(half)]
        cells = [block.row(place) for place in range(len(rows))]
        xs: Floats = rows.astype(float) + 1
        if self.column is not None:
            xs = self._across(self.column, rows)
        elif self.kind == "fitted":
            fit = [solution.value(row) if solution.determines(row) else None for row in cells]
            xs = np.array([np.nan if value is None else self.x.offset(value) for value in fit])
        ys = np.array([self.y.offset(Fraction(row[-1])) for row in cells])
        known = np.isfinite(xs + ys)
        return [Excluded(rows[known], xs[known], ys[known])]

    @cached_property
    def excluded(self) -> Excluded:
        """The excluded rows that have all their cells, and only levels that the fit knows."""
        design = self.analysis.design
        found = [Excluded(design.rows[:0], np.empty(0), np.empty(0))]
        if len(design.rows) == design.table.row_count:
            return found[0]
        rows = np.flatnonzero(design.statuses == EXCLUDED)[: limits.LISTED_ROWS].astype(np.int32)
        for column in (*design.columns.values(), *filter(None, [self.column])):
            rows = rows[column.states[rows] == GOOD]
        for name in design.levels if self.kind != "numbers" else ():
            rows = rows[level_codes(design, name, rows) >= 0] if rows.size else rows
        found += self._located(rows) if rows.size else []
        return Excluded(*map(np.concatenate, zip(*found, strict=True)))
