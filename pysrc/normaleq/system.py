"""A matrix A and a vector b as a table and a model."""

from typing import Any

import numpy as np

from normaleq.design.default import is_ones
from normaleq.display.wording import counted, quoted
from normaleq.errors import InputError
from normaleq.reading import Options, from_columns
from normaleq.table import Table


def _array(values: Any, name: str) -> np.ndarray[Any, Any]:
    if isinstance(values, list | tuple) and any(
        isinstance(row, np.ndarray) and row.ndim == 1 for row in values
    ):
        values = np.ma.stack(values) if len(set(map(np.shape, values))) == 1 else values
    array = (
        np.asanyarray(values) if hasattr(values, "__array__") else np.array(values, dtype=object)
    )
    array = np.asarray(array) if isinstance(array, np.matrix) else array
    if not array.size:
        raise InputError(f"{name} is empty.", "Give it at least one row.")
    if array.ndim == 1 and any(isinstance(row, list | tuple) or np.ndim(row) for row in array):
        raise InputError(f"The rows of {name} differ in length.", "Give each as many entries.")
    if array.ndim not in (1, 2):
        raise InputError(f"{name} is not a matrix or a vector.", "Give it as a list of rows.")
    return array.reshape(len(array), -1)


def system_table(A: Any, b: Any) -> tuple[Table, str]:
    """Columns a1, a2, … and b, and the model Ax = b. A column of ones becomes the intercept."""
    matrix, vector = _array(A, "A"), _array(b, "b")
    if min(vector.shape) != 1:
        raise InputError("b has several rows and columns.", "Give one number for each row of A.")
    if len(matrix) == 1 and matrix.size == vector.size:
        matrix = matrix.T
    if len(matrix) != vector.size:
        raise InputError(
            f"A has {counted(len(matrix), 'row')}, but b has {counted(vector.size, 'number')}.",
            "Give one number in b for each row of A.",
        )
    cells: dict[str, Any] = {f"a{j}": column for j, column in enumerate(matrix.T, 1)}
    cells["b"] = vector.ravel()
    table = from_columns(cells, Options(types=dict.fromkeys(cells, "number")))
    for column in table.columns:
        if (flawed := np.flatnonzero(column.states).astype(np.int32)[:1]).size:
            where = "b" if column.name == "b" else f"column {column.name[1:]} of A"
            (text,) = column.texts(flawed)
            entry = quoted(text) if text.strip("-") else "missing or masked"
            raise InputError(
                f"Row {flawed[0] + 1} of {where} is {entry}, not a number.",
                "Every entry of A and b must be a finite number.",
            )
    ones = next((column for column in table.columns[:-1] if is_ones(column)), None)
    terms = " + ".join("1" if column is ones else column.name for column in table.columns[:-1])
    kept = tuple(column for column in table.columns if column is not ones)
    return Table(kept, table.row_count), f"b ~ {terms}{'' if ones else ' - 1'}"
