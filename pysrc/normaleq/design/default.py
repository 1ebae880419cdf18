"""The model for a table that comes with none."""

import contextlib

import numpy as np

from normaleq import limits
from normaleq.design.cell_values import exact_cells
from normaleq.design.limbs import ONE, Exact
from normaleq.errors import InputError
from normaleq.formula.model import Model, is_data, product_text, too_many_terms
from normaleq.formula.syntax import Node, quote
from normaleq.formula.writing import free_letters, sum_of_products, write_equation
from normaleq.table import GOOD, Column, Table

_MOST_GROUPS = 12
_MOST_WRITTEN_OUT = 12


def is_ones(column: Column) -> bool:
    """Whether a column is the intercept's, written out."""
    if column.kind != "number" or column.states.any():
        return False
    for count in (min(len(column.states), 2), len(column.states)):
        rows = np.arange(count, dtype=np.int32)
        if (exact_cells(column, rows) + Exact.constant(-ONE)).limbs.any():
            return False
    return True


def _numeric_columns(table: Table, weights: str | None) -> list[Column]:
    data = [column for column in table.columns if column.name != weights and is_data(column)]
    numeric = [column for column in data if column.kind == "number"]
    if not numeric:
        reasons = [
            f" {c.name} is passed over, since {why}."
            for c in table.columns
            if (why := _why_aside(c))
        ]
        raise InputError(
            "The table has no column of numbers to fit." + "".join(reasons[:3]),
            "Enter numbers under the column names, or check the separator and decimal mark.",
            choices=[choice for column in table.columns for choice in column.as_numbers()][:3],
        )
    dates = [column for column in data if column.kind == "date"]
    predictors = [c for c in numeric[:-1] if table.row_count < 2 or not is_ones(c)]
    return [*(predictors or dates[:1]), numeric[-1]]


def _formula(table: Table, columns: list[Column]) -> str:
    if len(columns) > limits.TERMS:
        raise too_many_terms(f"{len(columns):,}", "Name a model with fewer predictors.")
    *predictors, response = [quote(column.name) for column in columns]
    formula = f"{response} ~ {' + '.join(predictors) or '1'}"
    if len(formula) <= limits.FORMULA_CHARACTERS:
        return formula
    chosen = {column.name for column in columns}
    rest = [quote(c.name) for c in table.columns if c.name not in chosen and is_data(c)]
    return " - ".join([f"{response} ~ .", *rest])


def default_formula(table: Table, weights: str | None = None) -> str:
    """The last numeric column on the other numeric ones, labels and indexes aside."""
    return _formula(table, _numeric_columns(table, weights))


def _is_grouping(column: Column) -> bool:
    levels = len(column.categories().levels) if column.categories and is_data(column) else 0
    return 2 <= levels <= min(_MOST_GROUPS, len(column.states) // 2)


def _opening_columns(table: Table) -> list[Column]:
    """The default columns or, where gaps or size would leave nothing to see, those of one line.

    A lone numeric column is fitted on the first that sorts the rows into a few groups.
    """
    columns = _numeric_columns(table, None)
    good = [column.states == GOOD for column in columns]
    complete = np.count_nonzero(np.logical_and.reduce(good))
    if len(columns) > limits.TERMS or complete < min(len(columns) + 1, table.row_count / 2):
        counts = list(map(np.count_nonzero, good))
        filled = [c for c, count in zip(columns, counts, strict=True) if 2 * count >= max(counts)]
        columns = filled[:-1][:1] + filled[-1:]
    if len(columns) == 1:
        columns = [*filter(_is_grouping, table.columns)][:1] + columns
    return columns


def _equation(table: Table, columns: list[Column]) -> str:
    """The same as `_formula`, but as a textbook writes it, unless that is very long."""
    *predictors, response = (Node("name", column.name) for column in columns)
    letters = free_letters(table)
    terms = [[next(letters)], *([next(letters), name] for name in predictors[:_MOST_WRITTEN_OUT])]
    formula = write_equation(response, sum_of_products(terms))
    is_short = len(predictors) <= _MOST_WRITTEN_OUT and len(formula) <= limits.FORMULA_CHARACTERS
    return formula if is_short else _formula(table, columns)


def default_equation(table: Table, weights: str | None) -> str:
    """The default model, as the page shows it."""
    return _equation(table, _numeric_columns(table, weights))


def opening_formula(table: Table) -> str:
    """The model that the page starts with."""
    return _equation(table, _opening_columns(table))


def _is_default(table: Table, model: Model, weights: str | None) -> bool:
    """Whether a model is the default or the opening one, in either notation."""
    if model.products[0] or model.response.kind != "name":
        return False
    names = [*map(product_text, model.products[1:]), quote(model.response.text)]

    def are_named(columns: list[Column]) -> bool:
        return names == [quote(column.name) for column in columns]

    with contextlib.suppress(InputError):
        return are_named(_numeric_columns(table, weights)) or are_named(_opening_columns(table))
    return False


def _why_aside(column: Column) -> str:
    """Why a column that holds numbers, or looks meant to, is not counted among the numeric ones."""
    if column.kind == "text":
        return "" if column.why_label else column.not_numeric
    return column.why_label or ("it holds dates" if column.kind == "date" else "")


def passed_over(table: Table, model: Model, weights: str | None) -> list[tuple[Column, str]] | None:
    """The numbers that a default model does not use, and why. None for any other model."""
    used = {*model.response.names(), *model.predictors, weights}
    unused = [c for c in table.columns if c.name not in used and (c.numbers or _why_aside(c))]
    if not unused and model.predictors:
        return []
    if not _is_default(table, model, weights):
        return None

    def why(column: Column) -> str:
        if not (column.states == GOOD).any():
            return "it has no values"
        crowded = "with all columns there would be too many terms or too few complete rows"
        return _why_aside(column) or (
            "it is all ones, like the intercept" if is_ones(column) else crowded
        )

    return [(column, why(column)) for column in unused]
