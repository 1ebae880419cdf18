"""One fit as a worked solution writes it: its style, symbols and numbers, and the rows shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import TypeVar

from normaleq.analysis import Analysis
from normaleq.display.decimals import DIGITS
from normaleq.steps.arithmetic import Arithmetic
from normaleq.steps.expressions import Expression
from normaleq.steps.marks import Marks
from normaleq.steps.symbols import symbols
from normaleq.typeset import nodes as m

MOST_ROWS, MOST_COLUMNS = 12, 6
MOST_ROWS_ON_REQUEST = 200

Value = TypeVar("Value")


@dataclass(frozen=True)
class Style:
    """How the user wants the solution written."""

    fractions: bool = True
    notation: str = "Ax=b"
    by_inverse: bool = False
    entry: tuple[int, int] = (0, 0)
    """The entry of [AᵀA Aᵀb] whose sum is written out."""
    all_rows: bool = False


def elided(count: int, most: int) -> list[int | None]:
    """The indexes to show, with None in place of those skipped."""
    return list(range(count)) if count <= most else [*range(min(most - 2, 4)), None, count - 1]


def each(indexes: Sequence[int | None], make: Callable[[int], m.Math], dots: str) -> list[m.Math]:
    """A node for each index, and dots for the gap."""
    return [m.words(dots) if index is None else make(index) for index in indexes]


def cells(
    rows: Sequence[int | None], columns: Sequence[int | None], make: Callable[[int, int], m.Math]
) -> list[list[m.Math]]:
    """A node for each pair of indexes, and dots for the gaps."""
    return [
        [
            m.words("⋯⋮⋱"[(i is None) + (i is None and j is None)])
            if i is None or j is None
            else make(i, j)
            for j in columns
        ]
        for i in rows
    ]


class Writer:
    """Writes one fit's symbols and numbers in one style."""

    def __init__(self, analysis: Analysis, style: Style) -> None:
        self.analysis, self.style = analysis, style
        self.design, self.solution = analysis.design, analysis.solution
        self.symbols = names = symbols(self.design, style.notation)
        self.A, self.x, self.b = m.symbol(names.matrix), names.vector, m.symbol(names.response)
        self.W = m.symbol(names.weights)
        self.At = m.row(m.transposed(self.A), *([self.W] if self.design.weights else []))
        self.AtA, self.Atb = m.row(self.At, self.A), m.row(self.At, self.b)
        self.precision = analysis.precision
        self.size = self.solution.size
        self.columns = elided(self.size, MOST_COLUMNS)
        most_rows = MOST_ROWS_ON_REQUEST if style.all_rows else MOST_ROWS
        self.places = elided(len(self.design.rows), most_rows)
        self.marks = Marks(self.design, self.places)
        self.has_floats = self.solution.equations.has_floats
        typed = [column.numbers for column in self.design.columns.values() if column.numbers]
        has_fractions = any(numbers.divisors is not None for numbers in typed)
        self._decimal_cells = not has_fractions and any(numbers.precision for numbers in typed)
        self.numbers = self.arithmetic(self.precision.digits + 2)
        """Writes the table's numbers where no line is worked from them."""

    @cached_property
    def data(self) -> dict[int, tuple[list[Fraction], Fraction]]:
        """The rows of [A b] that are shown, and their weights, by place."""
        return {place: self.design.at(place) for place in self.places if place is not None}

    @cached_property
    def residuals(self) -> dict[int, Fraction]:
        """The residual of each row shown."""
        return {
            place: self.without_noise(row[-1] - self.solution.value(row))
            for place, (row, _) in self.data.items()
        }

    def without_noise(self, value: Fraction, multiplier: Fraction = Fraction(1)) -> Fraction:
        """The value, or 0 if all that it adds to the response is round-off, such as 1e-17."""
        if self.solution.is_exact:
            return value
        is_noise = abs(value) * multiplier < Fraction(10) ** (self.precision.place - 8)
        return Fraction(0) if is_noise else value

    def entry(self, i: int, j: int) -> Fraction:
        """An entry of [AᵀA Aᵀb]. It is 0 for columns of floats that are perpendicular to 1e-14."""
        sums = self.solution.equations
        value = sums.entry(i, j)
        if self.has_no_floats(i, j) or value**2 * 10**28 > sums.entry(i, i) * sums.entry(j, j):
            return value
        return Fraction(0)

    def has_no_floats(self, *columns: int | None) -> bool:
        """Whether some columns of [A b] hold no computed float."""
        return all(t is None or self.solution.equations.errors[t] is None for t in columns)

    def unknown(self, t: int) -> m.Math:
        """The symbol of one coefficient, such as c₁."""
        return self.symbols.unknowns[t]

    def named(self, name: m.Math, value: Value) -> Expression[Value]:
        """The name of one of the fit's results, such as SSE, to start a line with."""
        return Expression([name], value, is_rough=not self.solution.is_exact)

    def arithmetic(self, digits: int) -> Arithmetic:
        """In fractions if the style and the fit allow them, and else with so many digits."""
        fractions = self.style.fractions and self.solution.is_exact
        return Arithmetic(digits, fractions, self._decimal_cells, self.has_floats)

    def given(self, value: Fraction) -> m.Math:
        """A cell or a sum of products of cells, on its own."""
        return self.numbers.given(value).math

    def result(self, value: Fraction, digits: int = DIGITS) -> m.Math:
        """A computed value on its own: exact if fractions are on and it is short, else rounded."""
        return self.arithmetic(digits).result(value).math
