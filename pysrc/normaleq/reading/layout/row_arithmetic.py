"""Whether a row's numbers are the sums, means or other summaries of other rows."""

import math
from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from normaleq.reading.values.numbers import approximate, read_number
from normaleq.table import GOOD, Column, Table

_MEASURES: dict[str, Callable[[NDArray[np.float64]], Sequence[float]]] = {
    "sum": lambda v: [v.sum()],
    "sum or mean": lambda v: [v.sum(), v.mean()],
    "minimum": lambda v: [v.min()],
    "maximum": lambda v: [v.max()],
    "median": lambda v: [np.sort(v)[[(len(v) - 1) // 2, len(v) // 2]].mean()],
    "range": lambda v: [np.ptp(v)],
    "count": lambda v: [len(v)],
    "deviation": lambda v: [v.std(), v.std(ddof=1)],
    "error": lambda v: [v.std(ddof=1) / math.sqrt(len(v))],
    "variance": lambda v: [v.var(), v.var(ddof=1)],
}
"""The values that each word may stand for."""


class RowArithmetic:
    """A table's numeric columns, each made into floats only when a comparison reaches it."""

    def __init__(self, table: Table) -> None:
        self.row_count = table.row_count
        self.columns = [c for c in table.columns if c.kind == "number" and not c.is_label]
        self.floats = cache(lambda index: approximate(self.columns[index]))

    def agreeing(self, row: int, measure: str, without: Sequence[int] = ()) -> int:
        """How many numbers a row has, if each is this measure of its column's other rows, or 0."""
        found = []
        for index, column in enumerate(self.columns):
            if column.states[row] == GOOD:
                others = np.delete(self.floats(index), [row, *without])
                others, value = others[~np.isnan(others)], self.floats(index)[row]
                expected = _MEASURES[measure](others) if len(others) > 1 else []
                error = min((abs(value - each) for each in expected), default=math.inf)
                if not (error <= 1e-9 * abs(value) or _is_rounding(column, row, value, error)):
                    return 0
                found.append(value)
        return len(found) if any(found) else 0

    def summed_neighbours(self, rows: Sequence[int]) -> list[int]:
        """For each of some rows, how many it is the sum of, up to the next one above or below."""
        sizes = np.diff([-1, *rows, self.row_count]) - 1
        above, below = np.ones((2, len(rows)), np.bool_)
        has_number = np.zeros(len(rows), np.bool_)
        for index in range(len(self.columns)):
            values = self.floats(index)[list(rows)]
            parts = np.nan_to_num(np.append(0, self.floats(index)))
            starts = np.array([-1, *rows], np.intp) + 1
            parts[starts] = 0
            sums = np.add.reduceat(parts, starts)
            above &= np.isnan(values) | np.isclose(values, sums[:-1], 1e-9, 0)
            below &= np.isnan(values) | np.isclose(values, sums[1:], 1e-9, 0)
            has_number |= abs(values) > 0
        return list(map(int, np.maximum(above * sizes[:-1], below * sizes[1:]) * has_number))


def _is_rounding(column: Column, row: int, value: float, error: float) -> bool:
    """Whether an error is within a cell's last digit. A small whole number is seldom rounded."""
    if not error <= max(0.051, abs(value) / 200):
        return False
    written = read_number(column.texts(np.array([row], np.int32))[0], column.decimal)
    return written is not None and error <= 0.51 * (written.last_place or 0)
