"""Bounds on the rounding errors in columns that were computed in floating point."""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from normaleq.design.evaluate import Values
from normaleq.design.matrix import Block


@dataclass(frozen=True)
class FloatErrors:
    """For each column of [A b], the weighted sum of its squared error bounds; None if exact."""

    squares: tuple[Fraction | None, ...]

    def __getitem__(self, column: int) -> Fraction | None:
        return self.squares[column]

    def __add__(self, other: "FloatErrors") -> "FloatErrors":
        pairs = zip(self.squares, other.squares, strict=True)
        return FloatErrors(tuple(a if a is None or b is None else a + b for a, b in pairs))

    def __neg__(self) -> "FloatErrors":
        return FloatErrors(tuple(square and -square for square in self.squares))


def _squared_error(column: Values, block: Block) -> Fraction | None:
    if column.error is None:
        return None
    errors = np.broadcast_to(column.error, block.count)
    with np.errstate(all="ignore"):
        errors = errors if block.weights is None else errors * np.sqrt(block.weights.floats())
    errors = errors[np.isfinite(errors)]
    largest = float(errors.max(initial=0)) or 1.0
    return Fraction(largest) ** 2 * Fraction(float(np.square(errors / largest).sum()))


def float_errors(block: Block) -> FloatErrors:
    """The error bounds of one block of rows."""
    return FloatErrors(tuple(_squared_error(column, block) for column in block.columns))
