"""The curves on which a function of two variables is 0, found by marching squares."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator

import numpy as np

from normaleq.design.limbs import Floats

Function = Callable[[Floats, Floats], Floats]
_Edge = tuple[int, int, int]
"""A side of a cell: the row and the column at which it starts, and 1 if it runs up, else 0."""

_STEPS, _HALVINGS = 96, 7


def _bisected(function: Function, lows: Floats, highs: Floats) -> Floats:
    """Between each pair of points, the one at which the sign changes; NaN if that is at a pole."""
    leaps, below = abs(function(*highs) - function(*lows)), function(*lows) < 0
    for _ in range(_HALVINGS):
        middles = (lows + highs) / 2
        same = (function(*middles) < 0) == below
        lows, highs = np.where(same, middles, lows), np.where(same, highs, middles)
    return np.where(abs(function(*highs) - function(*lows)) < leaps, (lows + highs) / 2, np.nan)


def _crossings(function: Function, xs: Floats, ys: Floats) -> dict[_Edge, tuple[float, float]]:
    """Where the function passes through 0 on the edges of a grid."""
    values = function(xs[np.newaxis], ys[:, np.newaxis]) + np.zeros((len(ys), len(xs)))
    found = {}
    for up, starts, ends in ((0, values[:, :-1], values[:, 1:]), (1, values[:-1], values[1:])):
        rows, columns = np.nonzero(((starts < 0) != (ends < 0)) & np.isfinite(starts - ends))
        lows, highs = [xs[columns], ys[rows]], [xs[columns + 1 - up], ys[rows + up]]
        roots = _bisected(function, np.array(lows), np.array(highs)).tolist()
        for row, column, x, y in zip(rows.tolist(), columns.tolist(), *roots, strict=True):
            if not math.isnan(x):
                found[row, column, up] = x, y
    return found


def _neighbours(points: dict[_Edge, tuple[float, float]]) -> dict[_Edge, list[_Edge]]:
    """The edges that the curve joins to each. In a cell with four, it joins the nearer pairs."""
    cells: dict[tuple[int, int], list[_Edge]] = defaultdict(list)
    for edge in points:
        row, column, up = edge
        cells[row, column].append(edge)
        cells[row - 1 + up, column - up].append(edge)
    joined: dict[_Edge, list[_Edge]] = defaultdict(list)
    for edges in cells.values():
        pairs = [edges] if len(edges) == 2 else []
        if len(edges) == 4:
            # Two branches pass a saddle on either side, so they do not meet from left to right.
            edges.sort(key=points.__getitem__)
            pairs = [edges[:2], edges[2:]]
        for first, second in pairs:
            joined[first].append(second)
            joined[second].append(first)
    return joined


def _paths(joined: dict[_Edge, list[_Edge]]) -> Iterator[list[_Edge]]:
    """Each curve's edges in order. A loop ends where it starts."""
    for start in sorted(joined, key=lambda edge: len(joined[edge])):
        path = [start]
        while joined[path[-1]]:
            path.append(joined[path[-1]].pop())
            joined[path[-1]].remove(path[-2])
        if len(path) > 1:
            yield path


def zero_set(function: Function, across: Floats, up: Floats) -> list[Floats]:
    """The curves within the ends of two axes, each as a row of x and a row of y."""
    points = _crossings(
        function, *(np.linspace(low, high, _STEPS + 1) for low, high in (across, up))
    )
    return [np.transpose([points[edge] for edge in path]) for path in _paths(_neighbours(points))]
