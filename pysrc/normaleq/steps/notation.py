"""The symbols and the number style of one worked solution."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from normaleq.analysis import Analysis
from normaleq.display.decimals import DIGITS, as_decimal, shown, written
from normaleq.typeset import nodes as m

NOTATIONS = {
    "Ax=b": ("A", "x", "b", "c"),
    "Xβ=y": ("X", "β", "y", "β"),
    "Xw=y": ("X", "w", "y", "w"),
}
"""The matrix, the unknown vector, the response, and the letter of one coefficient."""
MOST_ROWS, MOST_COLUMNS = 12, 6
_LONGEST_FRACTION = 10**13
_LONGEST_DECIMAL = 22


@dataclass(frozen=True)
class Style:
    """How the user wants the solution written."""

    fractions: bool = True
    notation: str = "Ax=b"
    by_inverse: bool = False
    entry: tuple[int, int] = (0, 0)
    """The entry of [AᵀA Aᵀb] whose sum is written out."""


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
        matrix, unknown, response, self._letter = NOTATIONS[style.notation]
        self.A, self.b = m.symbol(matrix), m.symbol(response)
        self.x = m.hat(m.symbol(unknown)) if unknown == "β" else m.symbol(unknown)
        self.W = m.symbol("D" if "W" in self.design.columns else "W")
        self.At = m.row(m.transposed(self.A), *([self.W] if self.design.weights else []))
        self.AtA, self.Atb = m.row(self.At, self.A), m.row(self.At, self.b)
        self.precision = analysis.precision
        self.size = self.solution.size
        self.columns = elided(self.size, MOST_COLUMNS)
        self.places = elided(len(self.design.rows), MOST_ROWS)
        sums = self.solution.equations
        self.has_floats = sums.has_floats
        self._decimal_data = any(s.denominator % 10 == 0 for s in (*sums.scales, sums.weight_scale))

    @cached_property
    def data(self) -> dict[int, tuple[list[Fraction], Fraction]]:
        """The rows of [A b] that are shown, and their weights, by place."""
        return {place: self.design.at(place) for place in self.places if place is not None}

    @cached_property
    def residuals(self) -> dict[int, Fraction]:
        """The residual of each row shown. One that is only the solve's rounding error is 0."""
        floats, solution = self.analysis.influence.residual, self.solution
        return {
            place: (row[-1] - solution.value(row)) * bool(solution.in_fractions or floats[place])
            for place, (row, _) in self.data.items()
        }

    def has_no_floats(self, *columns: int | None) -> bool:
        """Whether some columns of [A b] hold no computed float."""
        return all(t is None or self.solution.equations.errors[t] is None for t in columns)

    def unknown(self, t: int) -> m.Math:
        """Such as c₁. In the two statistical notations, the intercept's number is 0."""
        ones, number = self.design.intercept, t + 1
        if self._letter != "c" and ones is not None:
            number = 0 if t == ones else t + (t < ones)
        letter = m.symbol(self._letter)
        return m.subscript(m.hat(letter) if self._letter == "β" else letter, number)

    def given(self, value: Fraction) -> m.Math:
        """A cell or a sum of products of cells, written in full if that is short, else rounded."""
        if value.denominator == 1 and abs(value.numerator) < _LONGEST_FRACTION:
            return m.figure(str(value.numerator))
        decimal = as_decimal(value, 12 if self.has_floats else _LONGEST_DECIMAL)
        return (
            self.worked(value) if decimal is None else m.figure(written(decimal, _LONGEST_DECIMAL))
        )

    def is_fraction(self, value: Fraction) -> bool:
        """Whether a result is written exactly."""
        short = max(abs(value.numerator), value.denominator) < _LONGEST_FRACTION
        return self.style.fractions and self.solution.is_exact and short

    def result(self, value: Fraction, digits: int = DIGITS) -> m.Math:
        """A computed value: exact if fractions are on and it is short, else rounded."""
        if not self.is_fraction(value):
            return m.figure(shown(value, digits))
        if self._decimal_data and as_decimal(value, 13) is not None:
            return m.figure(shown(value, 13))
        return m.fraction(value)

    def worked(self, value: Fraction) -> m.Math:
        """An intermediate value, with two more digits than the answer."""
        return self.result(value, self.precision.digits + 2)

    def is_exact(self, *values: Fraction, digits: int | None = None) -> bool:
        """Whether values are written without rounding, by default as `worked` writes them."""
        digits = digits or self.precision.digits + 2
        whole = (
            self.is_fraction(value) or as_decimal(value, digits) is not None for value in values
        )
        return self.solution.is_exact and all(whole)

    def answer(self, value: Fraction, text: str) -> list[m.Math]:
        """The end of an equation: = 9275/884 ≈ 10.492, or just the part that applies."""
        is_all = self.solution.is_exact and Fraction(text.replace("−", "-")) == value
        if self.is_fraction(value) and (exact := self.result(value)) != m.figure(text):
            return [m.equals(exact), m.equals(m.figure(text), is_all)]
        return [m.equals(m.figure(text), is_all)]
