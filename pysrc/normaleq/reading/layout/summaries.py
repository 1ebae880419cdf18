"""Rows that sum up the others. This alone decides which rows of a table start out excluded."""

import math
from collections.abc import Callable, Sequence
from functools import cache
from itertools import takewhile

import numpy as np
from numpy.typing import NDArray

from normaleq.display.wording import quoted
from normaleq.reading.values.kinds import is_word
from normaleq.reading.values.numbers import approximate, read_number
from normaleq.reading.values.vocabulary import (
    NOTE,
    STATISTICS,
    SUMMARIES,
    TOTALS,
    bare_label,
    mentions_total,
)
from normaleq.table import BAD, GOOD, MISSING, Column, Table

Floats = NDArray[np.float64]
Reasons = dict[int, str]

_LAST_ROWS = 12
_MANY = 2_000
_ADDS_UP = ", and it holds sums or means of other rows"
_MEASURES: dict[str, Callable[[Floats], Sequence[float]]] = {
    "sum": lambda v: [v.sum()],
    "total": lambda v: [v.sum(), v.mean()],
    "minimum": lambda v: [v.min()],
    "maximum": lambda v: [v.max()],
    "median": lambda v: [np.sort(v)[[(len(v) - 1) // 2, len(v) // 2]].mean()],
    "range": lambda v: [np.ptp(v)],
    "count": lambda v: [len(v)],
    "deviation": lambda v: [v.std(), v.std(ddof=1)],
    "error": lambda v: [v.std(ddof=1) / math.sqrt(len(v))],
    "variance": lambda v: [v.var(), v.var(ddof=1)],
}


def find_summaries(table: Table) -> tuple[Reasons, Reasons]:
    """The rows to exclude, and those that stay in the fit though they may be summaries.

    A row is excluded only if its whole label says what it holds and all its numbers agree.
    """
    rows = _Rows(table)
    excluded: Reasons = {}
    suspects: Reasons = {}
    with np.errstate(all="ignore"):
        for find in (_closing_rows, _inner_totals, _unmarked_totals) if rows.numeric else ():
            find(rows, excluded, suspects)
    return excluded, {row: why for row, why in suspects.items() if row not in excluded}


def inner_summaries(table: Table) -> list[int]:
    """The rows above the last row of data that sum up others."""
    excluded, suspects = find_summaries(table)
    rows = sorted([*excluded, *(row for row, why in suspects.items() if why.endswith(_ADDS_UP))])
    return [row for later, row in enumerate(reversed(rows), 1) if row != table.row_count - later][
        ::-1
    ]


class _Rows:
    """Compares a row with others, reading whole columns only when it must."""

    def __init__(self, table: Table) -> None:
        self.columns, self.count = table.columns, table.row_count
        self.numeric = [c for c in table.columns if c.kind == "number" and not c.why_label]
        self.floats = cache(lambda index: approximate(self.numeric[index]))
        blank = set(table.blank_rows)
        near_end = range(max(self.count - _LAST_ROWS - len(blank), 0), self.count)
        self.last = [row for row in near_end if row not in blank][-_LAST_ROWS:]
        self.blank = list(blank)
        self.closing: list[int] = []
        """The summaries at the end, once they are found."""
        self.worded = [
            c for c in table.columns if c.kind == "text" or c.states.max(initial=0) == BAD
        ]

    def labels(self, rows: Sequence[int]) -> list[str]:
        """Each row's word for a summary, or else its first word."""
        cells = [column.texts(np.array(rows, np.int32)) for column in self.worded]
        words = [list(filter(is_word, row)) for row in zip(*cells, strict=True)] or [[]] * len(rows)
        return [max(row, key=_says_summary, default="") for row in words]

    def holds(self, row: int, measure: str, without: Sequence[int]) -> int:
        """How many numbers a row has, if each is this measure of its column's other rows, or 0."""
        count = nonzero = 0
        for index, column in enumerate(self.numeric):
            if column.states[row] == GOOD:
                others = np.delete(self.floats(index), [row, *without])
                others, value = others[~np.isnan(others)], self.floats(index)[row]
                expected = _MEASURES[measure](others) if len(others) > 1 else []
                error = min((abs(value - each) for each in expected), default=math.inf)
                if not (error <= 1e-9 * abs(value) or _is_rounding(column, row, value, error)):
                    return 0
                count, nonzero = count + 1, nonzero or bool(value)
        return count * nonzero


def _is_rounding(column: Column, row: int, value: float, error: float) -> bool:
    """Whether an error is within a cell's last digit. A small whole number is seldom rounded."""
    if not error <= max(0.051, abs(value) / 200):
        return False
    written = read_number(column.texts(np.array([row], np.int32))[0], column.decimal)
    return written is not None and error <= 0.51 * (written.last_place or 0)


def _says_summary(label: str) -> tuple[bool, bool]:
    return bare_label(label) in SUMMARIES, mentions_total(label)


def _measure(label: str) -> str:
    return next((name for name, words in STATISTICS.items() if bare_label(label) in words), "total")


def _closing_rows(rows: _Rows, excluded: Reasons, suspects: Reasons) -> None:
    """Max, N and SD are names too, so they count only in a closing run of rows that all agree."""
    first = next((c for c in rows.columns if c.kind == "text"), rows.columns[0])
    labels = dict(zip(rows.last, rows.labels(rows.last), strict=True))

    def is_marked(row: int) -> bool:
        return any(_says_summary(labels[row])) or (not labels[row] and first.states[row] == MISSING)

    run = list(takewhile(is_marked, reversed(rows.last)))[::-1]
    unlabelled = np.count_nonzero(first.states == MISSING) - len(rows.blank) if run else 0
    blanks_stand_out = unlabelled <= np.count_nonzero(first.states[run] == MISSING)
    for start in range(len(run)):
        rest = run[start:]
        counts = [rows.holds(row, _measure(labels[row]), rest) for row in rest]
        for row, count in zip(rest, counts, strict=True):
            word, said = bare_label(labels[row]), f"its label is {quoted(labels[row])}"
            if count and not labels[row] and blanks_stand_out:
                if count > 1 or rows.holds(row, "sum", rest):
                    excluded[row] = "it has no label, and holds the sums or means of the other rows"
            elif word in SUMMARIES - TOTALS and all(counts) and len(rest) > 1:
                excluded[row] = f"{said}, and it holds that figure for the other rows"
            elif word not in TOTALS and (
                count > 1 or (word in SUMMARIES and len(run) > 1 and any(counts))
            ):
                suspects[row] = said if labels[row] else "it holds sums or means of the other rows"
    rows.closing = [row for row in run if row in excluded or row in suspects]


def _inner_totals(rows: _Rows, excluded: Reasons, suspects: Reasons) -> None:
    """Rows labelled as totals, of the whole table or of the rows beside them."""
    flags = [c.totals if c.kind == "text" else c.states == BAD for c in rows.worded]
    flagged = np.flatnonzero(np.any([flag for flag in flags if flag is not None] or [[]], axis=0))
    if len(flagged) > _MANY and 2 * np.count_nonzero(
        _sums_neighbours(rows, flagged.tolist())
    ) < len(flagged):
        flagged = flagged[:0]  # A common category, whose labels would be slow to read.
    candidates = sorted({*flagged.tolist(), *rows.last})
    labels = {
        r: t for r, t in zip(candidates, rows.labels(candidates), strict=True) if mentions_total(t)
    }
    if not labels:
        return
    marked = sorted({*labels, *rows.closing})
    adds_up = dict(zip(marked, _sums_neighbours(rows, marked), strict=True))
    groups: dict[str, list[int]] = {}
    for row, label in labels.items():
        groups.setdefault(label, []).append(row)
    for number, (label, group) in enumerate(reversed(groups.items())):
        whole, said = bare_label(label) in TOTALS, f"its label is {quoted(label)}"
        agrees = [adds_up[row] for row in group]
        if len(group) == 1 and number < _LAST_ROWS:
            agrees[0] += 2 * any(
                rows.holds(group[0], "total", out) for out in (marked, rows.closing, [])
            )
        if whole and all(agrees) and max(agrees) > 1:
            excluded |= dict.fromkeys(group, said + _ADDS_UP)
        elif 2 * np.count_nonzero(agrees) >= len(group) or (
            whole and (len(group) == 1 or "sub" in label.lower())
        ):
            suspects |= dict.fromkeys(group, said + _ADDS_UP * any(agrees))


def _sums_neighbours(rows: _Rows, marked: list[int]) -> list[int]:
    """For each marked row, how many rows it adds up, from it to the mark above or below."""
    sizes = np.diff([-1, *marked, rows.count]) - 1
    above, below = np.ones((2, len(marked)), np.bool_)
    numbered = np.zeros(len(marked), np.bool_)
    for index in range(len(rows.numeric)):
        values, parts = rows.floats(index)[marked], np.nan_to_num(np.append(0, rows.floats(index)))
        parts[np.add(marked, 1)] = 0
        sums = np.add.reduceat(parts, np.add([-1, *marked], 1).astype(np.intp))
        above &= np.isnan(values) | np.isclose(values, sums[:-1], 1e-9, 0)
        below &= np.isnan(values) | np.isclose(values, sums[1:], 1e-9, 0)
        numbered |= abs(values) > 0
    return list(map(int, np.maximum(above * sizes[:-1], below * sizes[1:]) * numbered))


def _unmarked_totals(rows: _Rows, _excluded: Reasons, suspects: Reasons) -> None:
    """A last row that is labelled like a note, and a first or last that sums all the others."""
    if len(rows.last) < 4:
        return
    if NOTE.match(label := rows.labels(rows.last[-1:])[0]) and ":" in label:
        suspects[rows.last[-1]] = f"its label is {quoted(label)}"
    for row in [rows.last[-1], *([0] if rows.worded else [])]:
        if len(rows.numeric) > 1 and rows.holds(row, "sum", []) > 1:
            steps = np.diff(rows.floats(0)[rows.last])
            if not np.allclose(steps, steps[0]):  # As 30 follows 0, 10 and 20.
                suspects.setdefault(row, "each of its numbers is the sum of the other rows")
