"""What the main plot puts on its axes, which depends on the model's predictors."""

from collections.abc import Sequence
from dataclasses import dataclass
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
from normaleq.plots.axes.quantities import Quantity, cells_from, jittered, level_codes
from normaleq.stats.predict import Prediction, typed_cell
from normaleq.table import GOOD, Column, Rows

MOST_GROUPS = 10


class Excluded(NamedTuple):
    """The excluded rows that can be drawn."""

    rows: Rows
    x: Floats
    y: Floats


def numeric_predictors(design: Design) -> list[str]:
    """The columns that enter the model as numbers."""
    parts = (part for term in design.terms for part in term.parts if isinstance(part, Node))
    return list(dict.fromkeys(name for part in parts for name in part.names()))


@dataclass(frozen=True)
class Layout:
    """The response against a numeric predictor, a factor, the row number or the fitted value."""

    analysis: Analysis
    kind: Literal["numbers", "levels", "rows", "fitted"]
    column: Column | None = None
    group: str | None = None
    """The factor that has a line for each of its levels."""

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
            if self.kind == "rows":
                return Quantity("Row", design.rows.astype(float) + 1, is_whole=True)
            return self.fitted
        if self.kind == "levels":
            return quantities.of_predictor(design, self.column.name)
        return quantities.of_column(self.column, design.rows)

    @cached_property
    def groups(self) -> Rows | None:
        """Each row's level of the grouping factor, if there is one."""
        design = self.analysis.design
        return level_codes(design, self.group, design.rows) if self.group else None

    def _across(self, column: Column, rows: Rows) -> Floats:
        if self.kind == "numbers":
            return cells_from(column, rows, self.x.origin)
        return jittered(level_codes(self.analysis.design, column.name, rows), rows)

    def predicted_at(self, prediction: Prediction) -> float:
        """Where a prediction lies along the bottom axis; NaN if nowhere."""
        if self.kind == "fitted" and prediction.estimate is not None:
            return self.x.offset(prediction.estimate)
        if self.column is None or self.column.name not in prediction.values:
            return np.nan
        design, name = self.analysis.design, self.column.name
        cell, first = typed_cell(design, name, prediction.values[name]), np.zeros(1, np.int32)
        if self.kind == "numbers":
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


def choose_layout(analysis: Analysis, pinned: Sequence[Analysis], conceal: bool) -> Layout:
    """The layout that suits the model's predictors.

    With `conceal`, the first predictor stands in for the fitted values, which would give away the
    answer to a practice problem.
    """
    design = analysis.design
    numbers, factors = numeric_predictors(design), list(design.levels)
    if len(numbers) == 1 and numbers[0] not in factors and len(factors) <= 1:
        if all(len(levels) <= MOST_GROUPS for levels in design.levels.values()):
            return Layout(analysis, "numbers", design.columns[numbers[0]], *factors)
    elif not numbers and len(factors) == 1:
        return Layout(analysis, "levels", design.columns[factors[0]])
    if numbers or factors:
        if not conceal:
            return Layout(analysis, "fitted")
        kind: Literal["numbers", "levels"] = "numbers" if numbers else "levels"
        return Layout(analysis, kind, design.columns[(numbers or factors)[0]])
    for other in pinned:
        names = other.design.model.predictors
        if len(names) == 1 and not other.design.levels:
            column = other.design.columns[names[0]]
            if (column.states[design.rows] == GOOD).all():
                return Layout(analysis, "numbers", column)
    return Layout(analysis, "rows")
