"""What the grid and the model controls need to know of the table and the formula."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

import numpy as np

from normaleq import limits
from normaleq.design.matrix import Design, Specification
from normaleq.formula.model import Model, product_text
from normaleq.formula.variables import spelled
from normaleq.table import BAD, Kind, Table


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
    """The response or a term, and its column if it uses exactly one."""

    text: str
    column: str | None


class Controls(TypedDict):
    """A formula's terms, expanded.

    `written` and `weights` are as the document had them, so that the page can tell whether this
    still describes its model. `formula` is the default model if `written` is blank.
    """

    written: str
    weights: str | None
    formula: str
    response: FormulaPart
    terms: list[FormulaPart]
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


def describe_model(wanted: Specification, model: Model, design: Design | None) -> Controls:
    """The controls of a model. One that was refused has no design, and so no levels."""

    def piece(text: str, names: list[str]) -> FormulaPart:
        return {"text": text, "column": names[0] if len(set(names)) == 1 else None}

    products = [product for product in model.products if product]
    return {
        "written": wanted.formula,
        "weights": wanted.weights,
        "formula": model.formula,
        "response": piece(spelled(model.response), model.response.names()),
        "terms": [piece(product_text(p), [n for v in p for n in v.node.names()]) for p in products],
        "predictors": model.predictors,
        "levels": design.levels if design else {},
    }
