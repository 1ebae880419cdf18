"""One column's cells as spans of a file's bytes."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from normaleq.reading.cells import (
    BLANKS,
    WIDE_DIGITS,
    Cells,
    Ids,
    Shapes,
    TextCells,
    TextShapes,
    unquote,
)
from normaleq.reading.fast.packed import Indexes, Words, distinct, gather, is_one_of
from normaleq.reading.fast.shapes import WordShapes
from normaleq.table import Mask, Rows

FEW_ROWS = 200
"""Up to here plain Python is quicker than NumPy."""
_PIECE_ROWS = 1 << 15
_PIECE_BYTES = 1 << 22
_LONG_CELL = 64
_PADDING = b' \t\r"'


@dataclass(frozen=True)
class ByteCells:
    """Cells in UTF-8, between two marks that are counted from the start of each one's line."""

    data: bytes
    lines: NDArray[np.int32]
    left: Ids | None
    """None for the first cell of a line."""
    right: Ids
    padded: bool = False
    """Whether a span may include quotes or spaces round its cell."""

    def __len__(self) -> int:
        return len(self.lines)

    def texts(self, rows: Rows | Indexes | slice) -> list[str]:
        ends, lengths = self._spans(rows)
        spans = zip(ends.tolist(), lengths.tolist(), strict=True)
        found = [self.data[end - length : end].decode().strip(BLANKS) for end, length in spans]
        return list(map(unquote, found)) if self.padded else found

    def pieces(self) -> Iterator[Shapes]:
        for rows, words in self._words():
            piece = words and WordShapes(words, self.padded)
            plain = piece and WIDE_DIGITS.isdisjoint("".join(piece.shapes))
            yield piece if piece and plain else TextShapes(self.texts(rows))

    def levels(self) -> Iterator[tuple[Ids, list[str]]]:
        for rows, words in self._words():
            if words is None:
                yield from TextCells(self.texts(rows)).levels()
            else:
                ids, examples = distinct(words)
                yield ids, self.texts(examples + rows.start)

    def among(self, words: Collection[str]) -> Mask:
        """Only cells that end like one of the words are looked at closely."""
        spelled = [(word + end).encode() for word in words for end in ("", "\u00a0") if word + end]
        tails = np.sort(np.frombuffer(b"".join(w[-8:].rjust(8, b"\0") for w in spelled), "<u8"))
        data = np.frombuffer(self.data, np.uint8)
        found = np.zeros(len(self), np.bool_)
        for rows in self._slices():
            ends, lengths = self._spans(rows)
            starts = ends - lengths
            if self.padded:
                ends = _skip_padding(data, ends - 1, starts - 1, -1) + 1
            found[rows] = (ends == starts) & ("" in words)
            alike = is_one_of(data[ends - 1], {word[-1] for word in spelled})
            suspects = np.flatnonzero(alike & (ends > starts))
            if len(suspects) > FEW_ROWS:
                starts, ends = starts[suspects], ends[suspects]
                lengths = ends - (_skip_padding(data, starts, ends, 1) if self.padded else starts)
                tail = gather(self.data, ends, np.minimum(lengths, 8), 1)[0]
                alike = tails.take(np.searchsorted(tails, tail), mode="clip") == tail
                # A cell of under eight bytes is all in its tail, so it needs no closer look.
                found[suspects[alike & (lengths < 8)] + rows.start] = True
                suspects = suspects[alike & (lengths >= 8)]
            suspects += rows.start
            found[suspects] = [text in words for text in self.texts(suspects)]
        return found

    def _slices(self) -> Iterator[slice]:
        """Pieces of rows. The first holds those too near the start to be gathered from.

        The second is short too, since it may be enough to show that a column is free text.
        """
        start, end = 0, int(np.searchsorted(self.lines[:_LONG_CELL], _LONG_CELL))
        while start < len(self):
            if end == start:
                lines = self.lines[start : start + (_PIECE_ROWS if start > _LONG_CELL else 2048)]
                end += int(np.searchsorted(lines, lines[0] + _PIECE_BYTES))
            yield slice(start, end)
            start = end

    def _words(self) -> Iterator[tuple[slice, Words | None]]:
        for rows in self._slices():
            ends, lengths = self._spans(rows)
            longest = max(1, int(lengths.max()))
            usable = longest <= _LONG_CELL <= ends[0]
            yield rows, gather(self.data, ends, lengths, -(-longest // 8)) if usable else None

    def _spans(self, rows: Rows | Indexes | slice) -> tuple[Indexes, Ids]:
        """Where some cells end, and how long they are."""
        lengths = right = self.right[rows]
        if self.left is not None:
            lengths = right - np.minimum(self.left[rows] + 1, right)  # A short line has no cell.
        return np.add(self.lines[rows], right, dtype=np.intp), lengths


def _skip_padding(data: NDArray[np.uint8], at: Indexes, stop: Indexes, step: int) -> Indexes:
    """Positions moved past any spaces and quotes, but not past where they must stop."""
    for _ in range(_LONG_CELL):
        moving = is_one_of(data[np.minimum(at, len(data) - 1)], _PADDING) & (at != stop)
        if not moving.any():
            break
        at = at + moving if step > 0 else at - moving
    return at


def cells_of(texts: Sequence[str]) -> Cells:
    """Strings as cells, packed into bytes where there are enough for that to pay."""
    if len(texts) > FEW_ROWS:
        data = "\0".join(["", *texts, ""]).encode(errors="replace")
        marks = np.flatnonzero(np.frombuffer(data, np.uint8) == 0).astype(np.int32)
        if len(marks) == len(texts) + 1:
            lengths = np.diff(marks) - 1
            return ByteCells(data, marks[:-1] + 1, None, lengths)
    return TextCells(texts)
