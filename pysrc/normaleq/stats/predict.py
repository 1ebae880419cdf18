"""The model at new values: single predictions, and whole curves."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from normaleq.design.cell_values import exact_cells, factor_cells, float_cells
from normaleq.design.evaluate import DomainError
from normaleq.design.limbs import Floats
from normaleq.design.matrix import Design, evaluate_terms
from normaleq.display.decimals import shown
from normaleq.display.json_numbers import number
from normaleq.display.wording import listed
from normaleq.errors import InputError
from normaleq.formula.variables import find_column
from normaleq.solving.fraction_algebra import root
from normaleq.solving.linear_combinations import ColumnCombiner
from normaleq.solving.solution import Solution
from normaleq.stats.distributions import t_critical
from normaleq.stats.inference import Inference, Interval, interval
from normaleq.stats.influence import fixed_point, response_size
from normaleq.table import GOOD, Column

_FIRST = np.zeros(1, np.int32)


@dataclass(frozen=True)
class Prediction:
    """The model at typed values. The estimate is None if the data does not determine it."""

    values: dict[str, str]
    row: tuple[Fraction, ...]
    unscaled_variance: Fraction
    """aᵀ(AᵀWA)⁻¹a for this row a: the estimate's variance, were that of the errors 1."""
    outside: tuple[str, ...]
    """The predictors whose values lie beyond the data."""
    estimate: Fraction | None = None
    confidence: Interval | None = None
    prediction: Interval | None = None

    @property
    def label(self) -> str:
        """The values that it is made at, such as "H = 170"."""
        return ", ".join(f"{name} = {text}" for name, text in self.values.items()) or "any row"


def typed_cell(design: Design, name: str, text: str) -> Column:
    """A typed value, read as its column was."""
    column, levels = design.columns[name], design.levels.get(name)
    if levels and column.kind == "text" and text not in levels:
        alike = [level for level in levels if level.casefold() == text.casefold()]
        text = alike[0] if len(alike) == 1 else text
    cell = column.read([text])
    good = cell.states[0] == GOOD
    if levels and not (good and factor_cells(cell, _FIRST).levels[0] in levels):
        choices = listed(list(levels[:12]), len(levels))
        raise InputError(f"No row used has {name} = {text}.", f"Its levels are {choices}.")
    if not good:
        example = column.texts(design.rows[:1])[0].strip()
        raise InputError(
            f"“{text}” is not a {column.kind} for {name}.", f"Write it like {example}."
        )
    return cell


def _is_outside(design: Design, name: str, cell: Column) -> bool:
    values = float_cells(design.columns[name], design.rows)
    return not values.min() <= float_cells(cell, _FIRST)[0] <= values.max()


def predict(
    design: Design, solution: Solution, inference: Inference, typed: Mapping[str, str]
) -> Prediction:
    """The prediction for one set of values. A value for the weights is the new row's weight."""
    if design.model.is_implicit:
        cause = "This equation gives no column in terms of the others, so it predicts nothing."
        raise InputError(cause, "Put the column to predict by itself on one side.")
    given = {find_column(design.table, name).name: text.strip() for name, text in typed.items()}
    needed = design.model.predictors
    if missing := [name for name in needed if not given.get(name)]:
        raise InputError(
            f"The prediction has no value for {listed(missing[:8], len(missing))}.",
            "Give a value for each predictor.",
        )
    cells = {name: typed_cell(design, name, given[name]) for name in needed}
    try:
        row = tuple(values.exact.at(0) for values in evaluate_terms(design.terms, cells, _FIRST))
    except DomainError as error:
        raise InputError(f"{error.reason}.", "Predict at another value.") from None
    numeric = [name for name in needed if name not in design.levels]
    known = (
        {name: given[name] for name in needed},
        row,
        unscaled := solution.unscaled_variance(row),
        tuple(name for name in numeric if _is_outside(design, name, cells[name])),
    )
    if not solution.determines(row):
        return Prediction(*known)
    estimate, variance = solution.value(row), inference.residual.mean_square
    if variance is None:
        return Prediction(*known, estimate)
    weight = Fraction(1)
    if design.weights and given.get(design.weights):
        cell = typed_cell(design, design.weights, given[design.weights])
        weight = exact_cells(cell, _FIRST).at(0)
        if weight <= 0:
            raise InputError(f"The new row's weight is {shown(weight)}.", "Make it positive.")
    mean, single = (
        interval(estimate, root(variance * share), inference.level, inference.residual.df)
        for share in (unscaled, unscaled + 1 / weight)
    )
    return Prediction(*known, estimate, mean, single)


@dataclass(frozen=True)
class Curve:
    """The model at many points, with the half-widths of its two bands. NaN means undefined."""

    estimate: Floats
    confidence: Floats
    prediction: Floats


def predict_curve(
    design: Design,
    solution: Solution,
    inference: Inference,
    cells: Mapping[str, Column],
    count: int,
) -> Curve:
    """The model on `count` good rows of new columns, one for each predictor."""
    rows = np.arange(count, dtype=np.int32)
    columns = [values.exact for values in evaluate_terms(design.terms, cells, rows)]
    combiner, size = ColumnCombiner(columns), response_size(solution)
    to_fitted = fixed_point(solution, [*solution.coefficients, Fraction(0)], size)
    factor = solution.inverse_factor
    df, sd = inference.residual.df, number(inference.residual_sd)
    margin = sd * t_critical(inference.level, df) if sd is not None else math.nan
    with np.errstate(all="ignore"):
        estimate = combiner.precise(to_fitted, factor.units, 70)[0] * (number(size) or math.nan)
        for place in range(count if solution.relations else 0):
            if not solution.determines([column.at(place) for column in columns]):
                estimate[place] = np.nan
        unscaled = np.square(combiner.quick(factor.integers, factor.units)).sum(axis=0)
        unscaled /= number(solution.equations.total_weight) or math.nan
        return Curve(estimate, margin * np.sqrt(unscaled), margin * np.sqrt(unscaled + 1))
