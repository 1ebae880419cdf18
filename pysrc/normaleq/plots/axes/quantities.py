"""What an axis measures: a value for each row used."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np

from normaleq.analysis import Analysis
from normaleq.design.cell_values import blocks, exact_cells, factor_cells, float_cells
from normaleq.design.limbs import Exact, Floats
from normaleq.design.matrix import Design
from normaleq.display.json_numbers import number
from normaleq.table import Calendar, Column, Rows

_NARROW = 1e-9
"""Values that differ by less than this share of their size are counted from the first."""
_GOLDEN = 0.6180339887498949
LEVEL_WIDTH = 0.5
"""How much of the room between two levels their points take up."""


@dataclass(frozen=True)
class Quantity:
    """Values counted from `origin`, so that a huge offset does not use up a float's digits."""

    name: str
    values: Floats
    unit: str = ""
    origin: Fraction = Fraction(0)
    levels: tuple[str, ...] = ()
    """The names of the values 0, 1, 2… of a factor."""
    calendar: Calendar | None = None
    is_whole: bool = False

    @cached_property
    def extent(self) -> Floats:
        """The least and the greatest finite value, or nothing if there is none."""
        return extent(self.values)

    def offset(self, value: Fraction) -> float:
        """A value counted from the origin; NaN past a float's range."""
        result = number(value - self.origin)
        return np.nan if result is None else result

    def like(self, name: str, values: Floats) -> "Quantity":
        """Other values in the same unit and from the same origin."""
        return Quantity(name, values, self.unit, self.origin, calendar=self.calendar)


def extent(values: Floats) -> Floats:
    """The least and the greatest finite value, or nothing if there is none."""
    if not values.size:
        return values
    low, high = values[values.argmin()], values[values.argmax()]  # Quicker than min and max.
    if math.isfinite(low) and math.isfinite(high):
        return np.array([low, high])
    return extent(values[np.isfinite(values)])


def cells_from(column: Column, rows: Rows, origin: Fraction) -> Floats:
    """The cells of some rows minus the origin, subtracted exactly and then rounded."""
    if not origin:
        return float_cells(column, rows)
    pieces = (exact_cells(column, some) + Exact.constant(-origin) for some in blocks(rows))
    return np.concatenate([np.empty(0), *(piece.floats() for piece in pieces)])


def of_column(column: Column, rows: Rows, floats: Floats | None = None) -> Quantity:
    """A numeric column as a quantity. Pass its `floats` if they are already computed."""
    values = float_cells(column, rows) if floats is None else floats
    plain = Quantity(column.name, values, column.unit, calendar=column.calendar)
    low, high = plain.extent.tolist() or (0.0, 0.0)
    if high - low > _NARROW * abs(high):
        return plain
    origin = exact_cells(column, rows[:1]).at(0)
    values = cells_from(column, rows, origin)
    return Quantity(column.name, values, column.unit, origin, calendar=column.calendar)


def of_rows(design: Design) -> Quantity:
    """The numbers of the rows used."""
    return Quantity("Row", design.rows.astype(float) + 1, is_whole=True)


def response_column(design: Design) -> Column | None:
    """The column that is fitted, unless the response is a function of it."""
    node = design.model.response.bare()
    return design.columns[node.text] if node.kind == "name" else None


def of_response(analysis: Analysis) -> Quantity:
    """The response, on the scale on which it is fitted."""
    design, observed = analysis.design, analysis.influence.observed
    column = response_column(design)
    if column is None:
        return Quantity(design.response.label, observed)
    return of_column(column, design.rows, observed)


def of_fitted(analysis: Analysis, response: Quantity) -> Quantity:
    """The fitted values, counted from the response's origin."""
    measures = analysis.influence
    values = response.values - measures.residual if response.origin else measures.fitted
    return response.like(f"Fitted {response.name}", values)


def level_codes(design: Design, name: str, rows: Rows) -> Rows:
    """Each row's place among a factor's levels, or -1 for a level that no row used has."""
    found, levels = factor_cells(design.columns[name], rows), design.levels[name]
    places = [levels.index(level) if level in levels else -1 for level in found.levels]
    return np.array(places, np.int32)[found.codes]


def jittered(codes: Rows, rows: Rows) -> Floats:
    """Levels, each row shifted sideways by an amount of its own so that ties can be seen."""
    turns = rows * _GOLDEN + 0.5
    return np.asarray(codes + (turns - np.floor(turns) - 0.5) * LEVEL_WIDTH, float)


def of_predictor(design: Design, name: str) -> Quantity:
    """A predictor, numeric or a factor."""
    if name not in design.levels:
        return of_column(design.columns[name], design.rows)
    values = jittered(level_codes(design, name, design.rows), design.rows)
    return Quantity(name, values, levels=design.levels[name])
