"""Rows that sum up the others. This alone decides which rows of a table start out excluded."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from normaleq.display.wording import quoted
from normaleq.reading.layout.row_arithmetic import RowArithmetic
from normaleq.reading.values.kinds import is_word
from normaleq.reading.values.vocabulary import (
    NOTE,
    STATISTICS,
    SUMMARIES,
    TOTALS,
    bare_label,
    mentions_total,
)
from normaleq.table import BAD, MISSING, Column, Table

_LAST_ROWS = 12
_MANY_ROWS = 2_000


class Summary(NamedTuple):
    """A row that may be no data. Unless it is `excluded`, it is only pointed out."""

    row: int
    label: str
    adds_up: bool
    excluded: bool = False

    @property
    def reason(self) -> str:
        said = [f"its label is {quoted(self.label)}"] * bool(self.label)
        return ", and ".join(said + ["its numbers sum up other rows"] * self.adds_up)


def find_summaries(table: Table) -> list[Summary]:
    """A row is excluded only if its whole label says what it holds and all its numbers agree."""
    numbers, blank = RowArithmetic(table), set(table.blank_rows)
    if not numbers.columns:
        return []
    near_end = range(max(table.row_count - _LAST_ROWS - len(blank), 0), table.row_count)
    last = _labels(table, [row for row in near_end if row not in blank][-_LAST_ROWS:])
    with np.errstate(all="ignore"):
        closing = list(_closing_run(table, numbers, last))
        totals = _labelled_totals(table, numbers, last, [each.row for each in closing])
        found = [*_unmarked(table, numbers, last), *closing, *totals]
    strongest = {each.row: each for each in sorted(found, key=lambda s: (s.excluded, s.adds_up))}
    return sorted(strongest.values())


def _worded(table: Table) -> list[Column]:
    return [c for c in table.columns if c.kind == "text" or c.states.max(initial=0) == BAD]


def _labels(table: Table, rows: Sequence[int]) -> dict[int, str]:
    """Each row's word for a summary, or else its first word, wherever that stands."""
    cells = [column.texts(np.array(rows, np.int32)) for column in _worded(table)]
    return {
        row: max(filter(is_word, words), key=_says_summary, default="")
        for row, *words in zip(rows, *cells, strict=True)
    }


def _says_summary(label: str) -> tuple[bool, bool]:
    return bare_label(label) in SUMMARIES, mentions_total(label)


def _closing_run(table: Table, numbers: RowArithmetic, last: dict[int, str]) -> Iterator[Summary]:
    """Blank labels, and Max, N or SD, which are names too and count only in a run that agrees."""
    first = next((c for c in table.columns if c.kind == "text"), table.columns[0])

    def is_marked(row: int) -> bool:
        return any(_says_summary(last[row])) or (not last[row] and first.states[row] == MISSING)

    run = list(takewhile(is_marked, reversed(last)))[::-1]
    blanks = np.count_nonzero(np.delete(first.states, [*run, *table.blank_rows])) if run else 0
    for start in range(len(run)):
        rest = {row: bare_label(last[row]) for row in run[start:]}
        counts = [numbers.agreeing(row, _measure(word), list(rest)) for row, word in rest.items()]
        for (row, word), count in zip(rest.items(), counts, strict=True):
            if word in SUMMARIES - TOTALS:
                if count > 1 or (len(run) > 1 and any(counts)):
                    yield Summary(row, last[row], count > 0, all(counts) and len(rest) > 1)
            elif word not in TOTALS and (
                count > 1 or (count and numbers.agreeing(row, "sum", list(rest)))
            ):
                yield Summary(row, last[row], True, excluded=not last[row] and not blanks)


def _measure(word: str) -> str:
    return next((name for name, words in STATISTICS.items() if word in words), "sum or mean")


def _labelled_totals(
    table: Table, numbers: RowArithmetic, last: dict[int, str], closing: list[int]
) -> Iterator[Summary]:
    """Rows labelled as totals: of the whole table, or of the rows beside them."""
    flags = [c.totals if c.kind == "text" else c.states == BAD for c in _worded(table)]
    flagged = np.flatnonzero(np.any([f for f in flags if f is not None] or [[]], axis=0)).tolist()
    if len(flagged) > _MANY_ROWS and 2 * numbers.summed_neighbours(flagged).count(0) > len(flagged):
        flagged = []  # A common category, whose labels would be slow to read.
    groups: dict[str, list[int]] = {}
    for row, label in (_labels(table, flagged) | last).items():
        if mentions_total(label):
            groups.setdefault(label, []).append(row)
    marked = sorted(set(closing).union(*groups.values()))
    summed = dict(zip(marked, numbers.summed_neighbours(marked) if groups else [], strict=False))
    for number, (label, rows) in enumerate(reversed(groups.items())):
        is_word_alone, is_subtotal = bare_label(label) in TOTALS, "sub" in label.lower()
        sizes = [summed[row] for row in rows]
        of_table = (
            len(rows) == 1
            and number < _LAST_ROWS
            and any(
                numbers.agreeing(rows[0], "sum or mean", without)
                for without in (marked, closing, [])
            )
        )
        of_neighbours = (is_subtotal or len(rows) > 1) and min(sizes) > 0 and max(sizes) > 1
        adds_up = of_table or 2 * sizes.count(0) <= len(rows)
        if adds_up or (is_word_alone and (is_subtotal or len(rows) == 1)):
            excluded = is_word_alone and (of_table or of_neighbours)
            yield from (Summary(row, label, adds_up, excluded) for row in rows)


def _unmarked(table: Table, numbers: RowArithmetic, last: dict[int, str]) -> Iterator[Summary]:
    """A last row that is labelled like a note, and a first or last that sums all the others."""
    if len(last) < 4:
        return
    row, label = list(last.items())[-1]
    if NOTE.match(label) and ":" in label:
        yield Summary(row, label, adds_up=False)
    for at, name in [(row, label), *([(0, _labels(table, [0])[0])] if label else [])]:
        if len(numbers.columns) > 1 and numbers.agreeing(at, "sum") > 1:
            steps = np.diff(numbers.floats(0)[list(last)])
            if not np.allclose(steps, steps[0]):  # As 30 follows 0, 10 and 20.
                yield Summary(at, name, adds_up=True)
