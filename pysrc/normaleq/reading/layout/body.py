"""What a table's rows of data look like, which is how other lines are told from them."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from normaleq.reading.split.grid import Grid, Row, filled
from normaleq.reading.values.kinds import is_value, is_word
from normaleq.table import Rows

RowAt = Callable[[int], Row]


class Body(NamedTuple):
    """What the rows of data have in common."""

    numeric: list[int]
    """The columns that mostly hold numbers or dates."""
    fill: int
    """How many cells a row usually has something in."""
    width: int

    def values(self, row: Row) -> int:
        """How many values a row has in the numeric columns."""
        return sum(is_value(row[index]) for index in self.numeric if index < len(row))

    def words(self, row: Row) -> int:
        """How many words a row has in the numeric columns."""
        return sum(is_word(row[index]) for index in self.numeric if index < len(row))

    def is_full(self, row: Row) -> bool:
        """Whether a row has more than half the usual cells."""
        return 2 * filled(row) > self.fill

    def is_data(self, row: Row) -> bool:
        """Whether a row has a value in each numeric column, or is full and has no word in any."""
        values = self.values(row)
        complete = values == len(self.numeric) and len(row) >= self.width
        return values > 0 and (complete or (self.is_full(row) and not self.words(row)))


def typical_rows(lines: Rows, grid: Grid) -> list[Row]:
    """Up to 60 rows in their order, with each number of cells as common as in all the lines."""
    widths = grid.widths[lines]
    count = min(len(lines), max(8, min(60, 2000 // int(widths.max(initial=1)))))
    chosen = np.argsort(widths, kind="stable")[np.linspace(0, len(lines) - 1, count, dtype=np.intp)]
    return [grid.row(line) for line in lines[np.sort(chosen)].tolist()]


def survey(rows: Sequence[Row]) -> Body:
    """Describe the data among some rows. If they hold no value, no column is numeric."""
    counts = [sum(map(is_value, row)) for row in rows]
    widths: Counter[int] = Counter()
    for row, count in zip(rows, counts, strict=True):
        widths[len(row)] += 1000 * min(count, 20) + 1
    width = max(widths, key=lambda width: (widths[width], width), default=0)
    usual = [
        row
        for row, n in zip(rows, counts, strict=True)
        if len(row) == width and (n or not any(counts))
    ]
    fill = sorted(map(filled, usual))[len(usual) // 2] if usual else 0
    usual = [row for row in usual if 2 * filled(row) > fill]
    numeric = [
        index
        for index, cells in enumerate(zip(*usual, strict=True))
        if sum(map(is_value, cells)) >= max(sum(map(is_word, cells)), 1)
    ]
    return Body(numeric, fill, width)


def is_prose(rows: Sequence[Row], body: Body, separator: str) -> bool:
    """Whether some lines are sentences or code, in which a few numbers happen to line up."""
    even = sum(len(row) == body.width for row in rows) > 0.9 * len(rows)
    if separator not in (" ", ",") or (even and separator == ","):
        return False
    numbered = [row for row in rows if re.search("[0-9]", "".join(row))]
    alike = sum(len(row) == body.width and body.values(row) > body.words(row) for row in numbered)
    if 2 * len(body.numeric) > body.width or (2 * alike > len(rows) and alike > 2):
        return alike < 3 and len(rows) > 12 and not any(map(body.is_data, rows[-3:]))
    named = any(len(row) == body.width and not body.values(row) for row in rows[:3])
    few = 3 * alike < len(rows) or 2 * alike <= len(numbered)
    return few or (separator == " " and not named and 2 * len(body.numeric) < body.width)
