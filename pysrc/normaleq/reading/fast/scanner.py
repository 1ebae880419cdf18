"""Find the cells of delimited text with NumPy, keeping a byte or two of position for each."""

from bisect import bisect_right
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from normaleq.errors import not_a_table
from normaleq.reading.cells import Cells, Ids, unquote
from normaleq.reading.fast.byte_cells import ByteCells
from normaleq.reading.fast.packed import Bytes, Indexes, is_one_of
from normaleq.reading.quotes import edges_of, quoted_spans
from normaleq.table import Progress, Rows

_CHUNK = 1 << 18
_LONGEST_LINE = 1 << 22
_NEWLINE, _RETURN, _QUOTE, _SPACE = b'\n\r" '


class ByteGrid:
    """A grid over the bytes of a file in UTF-8. A space as separator means runs of blanks."""

    def __init__(self, data: bytes, separator: str, progress: Progress = lambda _: None) -> None:
        self._data = data
        self._padded = False
        self._blocks: list[Ids] = []
        """For a run of lines, [j, i] is where cell j ends, counted from the start of line i."""
        self._firsts = [0]
        lines, widths, initials = [], [], []
        start, size = 0, _CHUNK
        while start < len(data):
            chunk = _chunk(data, start, size)
            marks, lasts = _marks(data, start, chunk, separator)
            if not len(marks):
                if start + size >= len(data) or size > _LONGEST_LINE:
                    quoted_spans(data, start, start + size, separator)
                    raise not_a_table("one endless line")
                size *= 4
                continue
            starts, counts, block = _split(chunk, marks, lasts)
            end = start + int(marks[-1]) + 1
            # One count rules out all three where the only low bytes are line ends.
            if not self._padded and np.count_nonzero(chunk <= _QUOTE) > len(starts):
                pads = b' "\t'.replace(separator.encode(), b"")
                self._padded = any(data.find(mark, start, end) >= 0 for mark in pads)
            self._blocks.append(block)
            self._firsts.append(self._firsts[-1] + len(starts))
            lines.append((starts + start).astype(np.int32))
            widths.append(counts)
            initials.append(chunk[starts] * (block[-1] >= counts))
            start, size = end, _CHUNK
            progress(min(start / len(data), 1))
        self._padded = self._padded or separator == " "
        self._lines = np.concatenate(lines)
        self.widths = np.concatenate(widths)
        self.initials = np.concatenate(initials)

    def row(self, index: int) -> list[str]:
        block = bisect_right(self._firsts, index) - 1
        ends = self._blocks[block][: self.widths[index], index - self._firsts[block]].tolist()
        start = int(self._lines[index])
        line = self._data[start : start + ends[-1]]
        cells = [line[left + 1 : right].decode() for left, right in pairwise([-1, *ends])]
        return [unquote(cell) for cell in cells]

    def copies(self, index: int) -> list[int]:
        lengths = np.diff(self._lines, append=len(self._data))
        alike = (self.initials == self.initials[index]) & (lengths == lengths[index])
        lines, start = np.flatnonzero(alike), int(self._lines[index])
        text = self._data[start : start + int(lengths[index])]
        starts = zip(lines.tolist(), self._lines[lines].tolist(), strict=True)
        return [line for line, start in starts if self._data.startswith(text, start)]

    def columns(self, rows: Rows, count: int) -> list[Cells]:
        unbroken = len(rows) and rows[-1] - rows[0] == len(rows) - 1
        chosen = slice(int(rows[0]), int(rows[-1]) + 1) if unbroken else rows
        lines = self._lines[chosen]
        columns: list[Cells] = []
        before = None
        for index in range(count):
            ends = np.concatenate([block[min(index, len(block) - 1)] for block in self._blocks])
            ends = ends[chosen]
            columns.append(ByteCells(self._data, lines, before, ends, self._padded))
            before = ends
        return columns


def _chunk(data: bytes, start: int, size: int) -> Bytes:
    """Whole lines from `start` on. The file's last line gets a line end if it has none."""
    if start + size >= len(data):
        return np.frombuffer(data[start:] + b"\n" * (data[-1] != _NEWLINE), np.uint8)
    end = data.rfind(b"\n", start, start + size) + 1
    return np.frombuffer(data, np.uint8, end - start if end else size, start)


def _marks(data: bytes, start: int, chunk: Bytes, separator: str) -> tuple[Indexes, Indexes]:
    """Where separators and line ends are, outside quotes, and which of them are line ends."""
    found = chunk == _NEWLINE
    count = np.count_nonzero(found)
    if separator == " ":  # The first blank after a cell.
        blank = chunk <= _SPACE
        _include(found, np.concatenate([[False], blank[1:] > blank[:-1]]))
    else:
        _include(found, chunk == ord(separator))
    quoted = count and data.find(b'"', start, start + len(chunk)) >= 0
    if quoted:
        _include(found, chunk == _QUOTE)
    marks = np.flatnonzero(found)
    if quoted:
        marks = _outside_quotes(data, start, chunk, marks, separator)
    elif count and len(marks) % count == 0 and separator != " ":
        width = len(marks) // count
        lasts = np.arange(width - 1, len(marks), width, dtype=np.intp)
        if (chunk[marks[lasts]] == _NEWLINE).all():
            return marks, lasts
    lasts = np.flatnonzero(chunk[marks] == _NEWLINE)
    if separator == " ":  # Blanks at the end of a line separate nothing.
        trailing = blank[marks[lasts] - 1] & (np.diff(lasts, prepend=-1) > 1)
        marks = np.delete(marks, lasts[trailing] - 1) if trailing.any() else marks
        lasts -= np.cumsum(trailing, dtype=np.intp)
    return marks[: lasts[-1] + 1 if len(lasts) else 0], lasts


def _include(found: NDArray[np.bool_], more: NDArray[np.bool_]) -> None:
    """Set more flags, eight at a time."""
    whole = len(found) // 8 * 8
    words = found[:whole].view(np.uint64)
    words |= more[:whole].view(np.uint64)
    found[whole:] |= more[whole:]


def _outside_quotes(
    data: bytes, start: int, chunk: Bytes, marks: Indexes, separator: str
) -> Indexes:
    """The marks that are not quotes, or inside quoted cells."""
    is_quote = chunk[marks] == _QUOTE
    at = np.flatnonzero(is_quote)
    quotes, edges = marks[at], edges_of(separator)
    before = chunk[quotes[::2] - 1]
    if separator != " " and len(spaced := np.flatnonzero(before == _SPACE)):
        before[spaced] = chunk[quotes[::2][spaced] - 2]
    hold_no_marks = np.array_equal(at[::2] + 1, at[1::2])
    inside = np.zeros_like(is_quote) if hold_no_marks else np.logical_xor.accumulate(is_quote)
    paired = (
        not inside[-1] and is_one_of(np.append(before, chunk[quotes[1::2] + 1]), edges + b'"').all()
    )
    # Quotes that stand alone, or that hold a line end, may be ditto marks.
    if (
        not paired
        or is_one_of(chunk[quotes[::2] + 1], edges).any()
        or _NEWLINE in chunk[marks[inside]]
    ):
        bounds = np.array(quoted_spans(data, start, start + len(chunk), separator), np.intp)
        inside = (np.searchsorted(bounds - start, marks) & 1).astype(np.bool_)
    outside: Indexes = marks[np.flatnonzero(~(inside | is_quote))]
    return outside


def _split(chunk: Bytes, marks: Indexes, lasts: Indexes) -> tuple[Indexes, NDArray[np.int32], Ids]:
    """Each line's start and number of cells, and a block of where the cells end."""
    counts = np.diff(lasts, prepend=-1).astype(np.int32)
    ends = marks[lasts]
    starts = np.concatenate([np.zeros(1, np.intp), ends[:-1] + 1])
    lengths = ends - starts
    lengths -= (chunk[ends - 1] == _RETURN) & (lengths > 0)
    width = int(counts.max())
    dtype = np.min_scalar_type(int(lengths.max()) + 1)
    dtype = dtype if dtype.itemsize < 4 else np.dtype(np.int32)
    if width * len(lasts) == len(marks):
        block = np.empty((width, len(lasts)), dtype)
        block[:] = marks.reshape(-1, width).T - starts
    else:
        if width * len(lasts) > 64 * len(chunk) + (1 << 20):
            raise not_a_table("lines of wildly different lengths")
        block = np.repeat(lengths.astype(dtype)[np.newaxis], width, axis=0)
        lines = np.repeat(np.arange(len(lasts), dtype=np.intp), counts)
        cells = np.arange(len(marks), dtype=np.intp) - (lasts - counts + 1)[lines]
        block[cells, lines] = np.minimum(marks - starts[lines], lengths[lines])
    block[-1] = lengths
    return starts, counts, block
