"""What the grid and the model controls need to know of the table and the formula."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

import numpy as np

from normaleq import limits
from normaleq.design.default import default_equation
from normaleq.design.matrix import Design, Specification
from normaleq.formula.model import Model, product_text
from normaleq.formula.writing import write_equation
from normaleq.report.expression_math import expression_math, unknown_times
from normaleq.report.fitted_equation import typed_equation
from normaleq.steps.symbols import symbols
from normaleq.table import BAD, Kind, Table
from normaleq.typeset import nodes as m
from normaleq.views.document import Document, specification
from normaleq.views.steps import style_of

_MOST_TYPESET = 8


class ColumnDescription(TypedDict):
    """A column as it was read."""

    name: str
    kind: Kind
    unit: str


class TableDescription(TypedDict):
    """The columns, each cell that cannot be read, and each row that the reader excludes, with why.

    Rows count from 1, and columns from 0.
    """

    columns: list[ColumnDescription]
    bad: list[tuple[int, int]]
    summaries: list[tuple[int, str]]


class FormulaPart(TypedDict):
    """A term, and its column if it uses exactly one."""

    text: str
    column: str | None


class Controls(TypedDict):
    """A formula's terms, expanded.

    `written` and `weights` are as the document had them, so that the page can tell whether this
    still describes its model. `formula` is the default model if `written` is blank, and an
    equation has a sign in each of its products there.
    """

    written: str
    weights: str | None
    formula: str
    math: list[m.Math] | None
    terms: list[FormulaPart]
    columns: list[str]
    predictors: Sequence[str]
    levels: Mapping[str, Sequence[str]]


def describe_table(table: Table) -> TableDescription:
    """Each column's kind, and where the bad cells are."""
    bad = [
        (row + 1, index)
        for index, column in enumerate(table.columns)
        if column.states.any()
        for row in np.flatnonzero(column.states == BAD)[: limits.LISTED_ROWS].tolist()
        if row not in table.excluded
    ]
    columns: list[ColumnDescription] = [
        {"name": c.name, "kind": c.kind, "unit": c.unit} for c in table.columns
    ]
    summaries = [(row + 1, why) for row, why in table.excluded.items()]
    return {"columns": columns, "bad": bad, "summaries": summaries}


def _spelled_out(wanted: Specification, model: Model, table: Table) -> str:
    if not wanted.formula.strip():
        return default_equation(table, wanted.weights)
    typed = model.equation
    return write_equation(typed.left, typed.right) if typed else model.formula


def _typeset(model: Model, design: Design | None, document: Document) -> list[m.Math] | None:
    """The model with its unknowns, which for R's notation are those of the steps."""
    if model.equation:
        return typed_equation(model.equation.left, model.equation.right)
    # In practice they are numbered in the student's own order, and the problem shows them.
    if design is None or len(design.terms) > _MOST_TYPESET or document.get("practice") is not None:
        return None
    letters = symbols(design, style_of(document.get("view") or {}).notation).unknowns
    right = map(unknown_times, letters, design.terms)
    return [expression_math(model.response.bare()), *m.equals_sum(right)]


def describe_model(
    document: Document, table: Table, model: Model, design: Design | None
) -> Controls:
    """The controls of a model. One that was refused has no design, and so no levels."""

    def piece(text: str, names: list[str]) -> FormulaPart:
        return {"text": text, "column": names[0] if len(set(names)) == 1 else None}

    wanted = specification(document, document)
    products = [product for product in model.products if product]
    return {
        "written": wanted.formula,
        "weights": wanted.weights,
        "formula": _spelled_out(wanted, model, table),
        "math": _typeset(model, design, document),
        "terms": [piece(product_text(p), [n for v in p for n in v.node.names()]) for p in products],
        "columns": list(dict.fromkeys([*model.predictors, *model.response.names()])),
        "predictors": [] if model.is_implicit else model.predictors,
        "levels": design.levels if design else {},
    }
