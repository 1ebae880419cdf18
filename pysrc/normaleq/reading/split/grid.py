"""Rows of cells, before anything is known about headers or footers."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from normaleq.reading.cells import Cells, unquote
from normaleq.reading.fast.byte_cells import cells_of
from normaleq.reading.quotes import quoted_spans
from normaleq.table import Rows

Row = list[str]


class Grid(Protocol):
    """Lines of cells. A line may be shorter than others."""

    widths: NDArray[np.int32]
    """How many cells each line has."""
    initials: NDArray[np.uint8]
    """Each line's first byte, or 0 where all its cells are empty."""

    def row(self, index: int) -> Row: ...

    def copies(self, index: int) -> list[int]:
        """The lines that are the same as this one."""

    def columns(self, rows: Rows, count: int) -> list[Cells]:
        """The first `count` columns of these lines, which are in ascending order."""


class Split(NamedTuple):
    """A grid, the mark that its cells were cut at, and what else its source knows."""

    grid: Grid
    separator: str
    form: str
    """Such as "comma-separated text"."""
    stored: Collection[int] = ()
    """The columns that hold stored numbers, whose decimal mark is not in question."""
    hidden: Sequence[int] = ()
    """The lines that a workbook hides."""
    notes: Sequence[str] = ()
    header: int | None = None


class TextGrid:
    """A grid of strings. The `lines` that it was cut from show which rows start with a quote."""

    def __init__(self, rows: Sequence[Row], lines: Sequence[str] = ()) -> None:
        self._rows = rows
        self.widths = np.array([len(row) for row in rows], np.int32)
        initials = [min(ord(next(filter(None, row), "\0")[0]), 255) for row in rows]
        self.initials = np.array(initials, np.uint8)
        quoted = [index for index, line in enumerate(lines) if line[:1] == '"' and initials[index]]
        self.initials[quoted] = ord('"')

    def row(self, index: int) -> Row:
        return self._rows[index]

    def copies(self, index: int) -> list[int]:
        return [line for line, row in enumerate(self._rows) if row == self._rows[index]]

    def columns(self, rows: Rows, count: int) -> list[Cells]:
        chosen = [self._rows[index] for index in rows.tolist()]
        return [cells_of(column) for column in transpose(chosen, count)]


def split_delimited(data: bytes, separator: str) -> TextGrid:
    """Cut UTF-8 at line ends and at a separator, outside quotes. `ByteGrid` is the fast way."""
    masked = bytearray(data)
    bounds = quoted_spans(data, 0, len(data), separator)
    for opening, closing in zip(bounds[::2], bounds[1::2], strict=True):
        masked[opening:closing] = b"x" * (closing - opening)
    rows, lines = [], []
    for line in re.finditer(rb"(?s)(?=.)[^\n]*+\n?", masked):
        row, at = [], line.start()
        for field in line[0].split(separator.encode()):
            row.append(unquote(data[at : at + len(field)].decode()))
            at += len(field) + 1
        rows.append(row)
        lines.append(chr(data[line.start()]))
    return TextGrid(rows, lines)


def filled(row: Row) -> int:
    """How many cells are not empty."""
    return len(row) - row.count("")


def fit_row(row: Row, width: int) -> Row:
    """A row cut or padded to a width."""
    return row if len(row) == width else row[:width] + [""] * (width - len(row))


def transpose(rows: Sequence[Row], width: int) -> list[Row]:
    """The first `width` columns of some rows."""
    if not rows:
        return [[] for _ in range(width)]
    return list(map(list, zip(*(fit_row(row, width) for row in rows), strict=True)))
