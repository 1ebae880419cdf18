"""One column's cells, grouped by shape, which is a cell's text with every digit written as 0.

A column of millions of cells has few shapes, such as -0.00, $0,000 or 0000-00-00. The grammar of
numbers and dates looks at each shape once and says where its digits are, and `field` then gathers
those digits from all the cells. The classes here do so in plain Python, and `fast` with NumPy.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from operator import itemgetter
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from normaleq.table import Mask, Rows

Ids = NDArray[np.integer[Any]]
Places = tuple[int, ...]
"""The indexes in a shape of up to 18 digits that together spell one whole number."""

BLANKS = " \t\r\n\u00a0\u202f\u2009\u2007\u3000\u200b\ufeff\u200e\u200f␀"
"""What is trimmed from a cell. A zero byte in a file is shown as ␀."""
WIDE_DIGITS = frozenset(chr(zero + value) for zero in (0xFF10, 0x660, 0x6F0) for value in range(10))
"""Full-width, Arabic and Persian digits, which only the plain path can read."""
_ZEROS = str.maketrans(dict.fromkeys([*"123456789", *WIDE_DIGITS], "0") | {"．": ".", "％": "%"})


def unquote(field: str) -> str:
    """A CSV field's content, without the spaces round it."""
    cell = field.strip(BLANKS)
    if len(cell) > 1 and cell[0] == '"' == cell[-1]:
        return cell[1:-1].replace('""', '"').strip(BLANKS)
    return cell


def shape_of(text: str) -> str:
    return text.translate(_ZEROS)


@lru_cache(maxsize=4096)
def places(shape: str, span: tuple[int, int]) -> Places:
    """Where the digits are within a span of a shape."""
    return tuple(index for index in range(*span) if shape[index] == "0")


class Shapes(Protocol):
    """Some cells, of which cell i has the shape shapes[ids[i]]."""

    shapes: list[str]
    ids: Ids

    def field(self, wanted: Sequence[Places]) -> NDArray[np.int64]:
        """For each cell, the number spelled at its shape's places, or 0 if there are none."""

    def spread(self, values: Sequence[int], dtype: type[np.integer[Any]]) -> NDArray[Any]:
        """One value for each shape, made into one for each cell."""


class Cells(Protocol):
    """Cells without their quotes and surrounding spaces."""

    def __len__(self) -> int: ...

    def texts(self, rows: Rows) -> list[str]: ...

    def pieces(self) -> Iterator[Shapes]:
        """All cells by shape, in pieces small enough for the processor's cache."""

    def levels(self) -> Iterator[tuple[Ids, list[str]]]:
        """All cells in pieces, each as indexes into a list of texts."""

    def among(self, words: Collection[str]) -> Mask:
        """Which cells are one of these words."""


class TextShapes:
    """Shapes of a few cells, or of very long ones, held as strings."""

    def __init__(self, texts: Sequence[str]) -> None:
        known: dict[str, int] = {}
        self._texts = texts
        self._ids = [known.setdefault(text.translate(_ZEROS), len(known)) for text in texts]
        self.ids: Ids = np.array(self._ids, np.intp)
        self.shapes = list(known)

    def field(self, wanted: Sequence[Places]) -> NDArray[np.int64]:
        getters = [itemgetter(*indexes) if indexes else lambda _: "0" for indexes in wanted]
        cells = zip(self._ids, self._texts, strict=True)
        return np.array([int("".join(getters[shape](text))) for shape, text in cells], np.int64)

    def spread(self, values: Sequence[int], dtype: type[np.integer[Any]]) -> NDArray[Any]:
        return np.array(values, dtype)[self.ids]


@dataclass(frozen=True)
class TextCells:
    """Cells as strings."""

    cells: Sequence[str]

    def __len__(self) -> int:
        return len(self.cells)

    def texts(self, rows: Rows) -> list[str]:
        return [self.cells[row] for row in np.asarray(rows).tolist()]

    def pieces(self) -> Iterator[Shapes]:
        yield TextShapes(self.cells)

    def levels(self) -> Iterator[tuple[Ids, list[str]]]:
        known: dict[str, int] = {}
        ids = [known.setdefault(cell, len(known)) for cell in self.cells]
        yield np.array(ids, np.intp), list(known)

    def among(self, words: Collection[str]) -> Mask:
        return np.array([cell in words for cell in self.cells], np.bool_)


def first_texts(cells: Cells, count: int | None = None) -> list[str]:
    """So many cells from the top, or all of them."""
    return cells.texts(np.arange(min(count or len(cells), len(cells)), dtype=np.int32))


def all_shapes(columns: Iterable[Cells]) -> Iterator[str]:
    """The shapes of all cells, found only as far as they are asked for."""
    return (s.strip(BLANKS) for cells in columns for piece in cells.pieces() for s in piece.shapes)


def carry_forward(texts: Sequence[str], marks: Collection[str]) -> list[str]:
    """The texts, with each of the marks replaced by the text before it."""
    return list(accumulate(texts, lambda last, text: str(last) if text in marks else text))
