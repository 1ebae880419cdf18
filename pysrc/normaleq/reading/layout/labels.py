"""Which columns only label the rows, so that a default model leaves them aside."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from normaleq.reading.layout.names import COUNTER, INDEX
from normaleq.reading.values.numbers import approximate
from normaleq.table import GOOD, Column

_IDENTIFIER = (
    r"(?:customer|account|order|invoice|serial|student|patient|subject|case|record|employee|phone"
    r"|roll|row|sample|sl?|sr)[ _.]*(?:number|num|no|nr|#)\.?|(?:zip|post(?:al)?)[ _]?code"
)


def with_labels(
    columns: Sequence[Column], unnamed: Sequence[bool], row_names: bool
) -> list[Column]:
    """The columns, with the reason on each label. `row_names` says that the first is one."""
    # Beside a single other column of numbers, Id or k is what that column is to be fitted on.
    pair = len(columns) == 2 and all(column.kind != "text" for column in columns)
    numeric = sum(column.kind != "text" for column in columns)
    marked = []
    for index, (column, blank) in enumerate(zip(columns, unnamed, strict=True)):
        whole = column.kind == "text" or not (column.numbers and column.numbers.precision)
        why = ""
        if blank and index == 0:
            is_index = row_names or (whole and column.kind != "date")
            why = "it has no name, like a column of row labels" if is_index else ""
        elif blank:
            sparse = 2 * np.count_nonzero(column.states == GOOD) < len(column.states)
            why = "it has no name and is mostly empty" if sparse else ""
        elif (
            whole
            and not pair
            and re.fullmatch(f"{INDEX}|{_IDENTIFIER}", column.name, re.IGNORECASE)
        ):
            why = "its name suggests an identifier"
        elif index == 0 and numeric > 2 and re.fullmatch(COUNTER, column.name, re.IGNORECASE):
            values = approximate(column)[column.states == GOOD]
            counts = len(values) and values[0] <= 1 and (np.diff(values) == 1).all()
            why = "it counts the rows" if counts else ""
        marked.append(replace(column, why_label=why) if why else column)
        if why and blank:  # A sheet must remember what no name shows, until the user renames it.
            marked[-1] = replace(marked[-1], settings=column.settings | {"label": column.name})
    return marked
