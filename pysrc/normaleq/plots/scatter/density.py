"""Too many points to draw: how thickly they lie, and the few that lie apart."""

from typing import NamedTuple, TypedDict

import numpy as np
from numpy.typing import NDArray

from normaleq.plots.axes.axis import SIZE
from normaleq.table import Rows

_WIDTH_BITS, _HEIGHT_BITS = 6, 7
"""A cell's sides are powers of two, so that a shift finds it."""
COLUMNS, ROWS = (SIZE >> _WIDTH_BITS) + 1, (SIZE >> _HEIGHT_BITS) + 1
SHADES = 9
_MOST_ISOLATED = 150
_MOST_IN_A_THIN_CELL = 3


class DensityGrid(TypedDict):
    """Counts of points on a grid, whose cells have the width and height `cell`.

    `shades` has a digit for each cell, from the bottom left. It grows with the logarithm of the
    cell's count, up to 9 for the `most` in any cell.
    """

    columns: int
    rows: int
    shades: str
    most: int
    cell: tuple[int, int]


class Density(NamedTuple):
    """The grid, and the indexes of the isolated points that are left out of it."""

    grid: DensityGrid
    isolated: Rows


def _thin_cells(counts: NDArray[np.int64]) -> NDArray[np.bool_]:
    """The cells with few points and the emptiest surroundings."""
    padded = np.pad(counts.reshape(ROWS, COLUMNS), 2)
    across = sum(padded[:, shift : shift + COLUMNS] for shift in range(5))
    around = np.ravel(sum(np.asarray(across)[shift : shift + ROWS] for shift in range(5)))
    cells = np.flatnonzero((counts > 0) & (counts <= _MOST_IN_A_THIN_CELL))
    cells = cells[np.argsort(around[cells], kind="stable")]
    thin = np.zeros(len(counts), np.bool_)
    thin[cells[np.cumsum(counts[cells]) <= _MOST_ISOLATED]] = True
    return thin


def density(xs: NDArray[np.int16], ys: NDArray[np.int16]) -> Density:
    """The density of points at these positions."""
    index = ((ys >> _HEIGHT_BITS) * COLUMNS + (xs >> _WIDTH_BITS)).astype(np.intp)
    counts = np.bincount(index, minlength=COLUMNS * ROWS).astype(np.int64)
    thin, most = _thin_cells(counts), int(counts.max())
    counts[thin] = 0
    shades = np.ceil(SHADES * (np.log1p(counts) / np.log1p(most)) - 1e-9).astype(np.uint8)
    grid: DensityGrid = {
        "columns": COLUMNS,
        "rows": ROWS,
        "shades": (shades + ord("0")).tobytes().decode(),
        "most": most,
        "cell": (1 << _WIDTH_BITS, 1 << _HEIGHT_BITS),
    }
    return Density(grid, np.flatnonzero(thin[index]).astype(np.int32))
