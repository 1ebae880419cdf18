"""The design: which rows are used, and the exact columns of A and b on any of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from normaleq.design.cell_values import (
    BLOCK_ROWS,
    blocks,
    exact_cells,
    factor_cells,
    float_cells,
)
from normaleq.design.default import default_formula
from normaleq.design.evaluate import Evaluator, Values
from normaleq.design.limbs import SAFE_PRODUCTS, Exact
from normaleq.design.terms import (
    Indicator,
    Part,
    Term,
    absent_baseline,
    expand,
    factor_levels,
    numeric_term,
)
from normaleq.design.too_many_digits import too_many_digits
from normaleq.errors import InputError
from normaleq.formula.model import Model
from normaleq.formula.notations import read_model
from normaleq.formula.variables import find_column
from normaleq.table import BAD, GOOD, MISSING, Column, Rows, Table

USED, BLANK_ROW, MISSING_CELL, BAD_CELL, EXCLUDED, SUMMARY_ROW, ZERO_WEIGHT = range(7)
"""What became of a row."""


@dataclass(frozen=True)
class Specification:
    """What to fit. An empty formula asks for the default model; rows count from 1."""

    formula: str = ""
    weights: str | None = None
    baselines: Mapping[str, str] = field(default_factory=dict)
    excluded: Sequence[int] = ()
    included: Sequence[int] = ()
    """Rows that the user vouches for, though the reader took them for summaries."""
    baselines_fall_back: bool = False
    """Whether an absent baseline gives way to the first level, as after an edit in the page."""

    def model(self, table: Table) -> Model:
        """The formula, read against a table."""
        weights = find_column(table, self.weights).name if self.weights else None
        written = self.formula if self.formula.strip() else default_formula(table, weights)
        return read_model(written, table, weights)


@dataclass(frozen=True, eq=False)
class Block:
    """Some rows of [A b], a column at a time, and their weights."""

    columns: list[Values]
    weights: Exact | None

    @property
    def count(self) -> int:
        """The number of rows."""
        return self.columns[0].exact.count

    @property
    def total_weight(self) -> Fraction:
        """The sum of the weights, each of which is 1 if there are none."""
        if self.weights is None:
            return Fraction(self.count)
        return self.weights.scale * self.weights.integer_sum()

    def row(self, place: int) -> list[Fraction]:
        """One row of [A b]."""
        return [column.exact.at(place) for column in self.columns]

    def weight(self, place: int) -> Fraction:
        """One row's weight."""
        return Fraction(1) if self.weights is None else self.weights.at(place)


def evaluate_terms(
    terms: Sequence[Term], columns: Mapping[str, Column], rows: Rows
) -> list[Values]:
    """The terms' values on ascending rows of the fitted columns, or of new ones."""
    evaluate = Evaluator(columns, rows)
    factors = {p.column for term in terms for p in term.parts if isinstance(p, Indicator)}
    coded = {name: factor_cells(columns[name], rows) for name in factors}

    ones = Values(Exact(np.ones((1, len(rows)), np.int64)))

    def of_part(part: Part) -> Values:
        if not isinstance(part, Indicator):
            return evaluate(part)
        factor = coded[part.column]
        code = factor.levels.index(part.level) if part.level in factor.levels else -1
        return Values(Exact((factor.codes == code).astype(np.int64)[np.newaxis]))

    def of_term(term: Term) -> Values:
        values, *rest = [of_part(part) for part in term.parts] or [ones]
        for part in rest:
            values = evaluate.times(values, part, term.name, term.nodes)
        return values if values.exact.count == len(rows) else values * ones

    values, limbs = [], 0
    for term in terms:
        values.append(of_term(term))
        limbs += len(values[-1].exact.mantissas)
        if limbs > SAFE_PRODUCTS:
            nodes = [node for each in terms[: len(values)] for node in each.nodes]
            raise too_many_digits(f"The terms up to {term.label}", nodes, columns, rows)
    return values


@dataclass(frozen=True)
class Design:
    """A model bound to a table. A is evaluated a block of rows at a time."""

    table: Table
    model: Model
    columns: Mapping[str, Column]
    terms: tuple[Term, ...]
    response: Term
    levels: Mapping[str, tuple[str, ...]]
    weights: str | None
    statuses: NDArray[np.uint8]
    """For each row of the table: USED, or why it is left out."""
    rows: Rows
    """The rows used, counted from 0. A row's place is its position among them."""
    suspects: tuple[int, ...] = ()
    """Those of them that may not be data, and that the user has not vouched for."""
    absent_baselines: Mapping[str, str] = field(default_factory=dict)
    """For each factor that has fallen back on its first level, the baseline that was chosen."""

    @cached_property
    def intercept(self) -> int | None:
        """Which term is the column of ones."""
        return next((index for index, term in enumerate(self.terms) if not term.parts), None)

    def block(self, rows: Rows) -> Block:
        """[A b] on some ascending rows of the table."""
        weights = exact_cells(self.columns[self.weights], rows) if self.weights else None
        return Block(evaluate_terms((*self.terms, self.response), self.columns, rows), weights)

    @cached_property
    def _only_block(self) -> Block:
        return self.block(self.rows)

    def numbered_block(self, number: int) -> Block:
        """[A b] on one block of the rows used, counted from 0."""
        if len(self.rows) <= BLOCK_ROWS:
            return self._only_block
        return self.block(blocks(self.rows)[number])

    def at(self, place: int) -> tuple[list[Fraction], Fraction]:
        """The row of [A b] at a place, and its weight."""
        if len(self.rows) <= BLOCK_ROWS:
            return self._only_block.row(place), self._only_block.weight(place)
        block = self.block(self.rows[place : place + 1])
        return block.row(0), block.weight(0)


def _row_statuses(
    table: Table, needed: Sequence[Column], specification: Specification
) -> NDArray[np.uint8]:
    statuses = np.full(table.row_count, USED, np.uint8)
    flawed = [column for column in needed if column.states.any()]
    for state, status in ((MISSING, MISSING_CELL), (BAD, BAD_CELL)):
        for column in flawed:
            statuses[column.states == state] = status
    for verb, rows in (("exclude", specification.excluded), ("include", specification.included)):
        for row in rows:
            if not 1 <= row <= table.row_count:
                cause = f"There is no row {row} to {verb}."
                raise InputError(cause, f"The rows count from 1 to {table.row_count:,}.")
    statuses[list(table.excluded.keys() - {row - 1 for row in specification.included})] = (
        SUMMARY_ROW
    )
    statuses[[row - 1 for row in specification.excluded]] = EXCLUDED
    statuses[list(table.blank_rows)] = BLANK_ROW
    return statuses


def _drop_zero_weights(column: Column, statuses: NDArray[np.uint8]) -> None:
    rows = np.flatnonzero(statuses == USED).astype(np.int32)
    weights = float_cells(column, rows)
    if (negative := rows[weights < 0][:1]).size:
        raise InputError(
            f"Row {negative[0] + 1}: the weight {column.texts(negative)[0].strip()} "
            f"in {column.name} is negative.",
            "Weights are positive, or 0 to leave a row out.",
        )
    statuses[rows[weights == 0]] = ZERO_WEIGHT


def _no_rows(needed: Sequence[Column], statuses: NDArray[np.uint8]) -> InputError:
    if not (statuses != BLANK_ROW).any():
        return InputError("The table has no rows of data.", "Enter at least one row.")
    if np.isin(statuses, (EXCLUDED, ZERO_WEIGHT)).any():
        cause = "Every complete row is excluded or has weight 0."
        return InputError(cause, "Restore a row, or give one a positive weight.")
    worst = min(needed, key=lambda column: np.count_nonzero(column.states == GOOD))
    return InputError(
        "No row has a value in every column that the model uses.",
        f"{worst.name} has the most gaps: fill them in, or leave it out of the model.",
    )


def _baselines(table: Table, specification: Specification) -> dict[str, str]:
    """The chosen baselines, by their columns' own names."""
    found = {}
    for name, level in specification.baselines.items():
        try:
            found[find_column(table, name).name] = level
        except InputError:
            if not specification.baselines_fall_back:
                raise
    return found


def build_design(table: Table, specification: Specification) -> Design:
    """Bind a model to a table, leaving out the rows that lack a value it needs."""
    weights = find_column(table, specification.weights).name if specification.weights else None
    model = specification.model(table)
    names = [*model.response.names(), *model.predictors, *filter(None, [weights])]
    by_name = {column.name: column for column in table.columns}
    columns = {name: by_name[name] for name in names}
    needed = list(columns.values())
    statuses = _row_statuses(table, needed, specification)
    if weights:
        _drop_zero_weights(columns[weights], statuses)
    rows = np.flatnonzero(statuses == USED).astype(np.int32)
    if not rows.size:
        raise _no_rows(needed, statuses)
    levels, absent = factor_levels(model, columns, rows, _baselines(table, specification))
    if absent and not specification.baselines_fall_back:
        name = next(iter(absent))
        raise absent_baseline(name, absent[name], levels[name])
    terms = expand(model, levels)
    response = numeric_term(model.response)
    doubted = sorted(table.suspects.keys() - {row - 1 for row in specification.included})
    suspects = tuple(row for row in doubted if statuses[row] == USED)
    return Design(
        table, model, columns, terms, response, levels, weights, statuses, rows, suspects, absent
    )
