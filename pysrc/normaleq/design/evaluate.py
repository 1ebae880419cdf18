"""The values of an expression: exact where arithmetic allows, else floats with an error bound."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from normaleq import limits
from normaleq.design.cell_values import EPSILON, cell_rounding, exact_cells
from normaleq.design.limbs import Exact, Floats
from normaleq.design.too_many_digits import too_many_digits
from normaleq.errors import InputError
from normaleq.formula.syntax import PI, Node
from normaleq.formula.variables import labelled, whole_number
from normaleq.table import Column, Rows

_Function = Callable[[Floats], Floats]
_FUNCTIONS: dict[str, tuple[_Function, _Function]] = {
    "log": (np.log, np.reciprocal),
    "log10": (np.log10, np.reciprocal),
    "log2": (np.log2, lambda x: 1.5 / x),
    "exp": (np.exp, np.exp),
    "sqrt": (np.sqrt, lambda x: 0.5 / np.sqrt(x)),
    "sin": (np.sin, np.ones_like),
    "cos": (np.cos, np.ones_like),
}
"""Each function, with a bound on the size of its slope."""
_MOST_BITS = limits.POWER_DIGITS * 10 // 3


class DomainError(InputError):
    """The refusal of an expression, such as log(x), with no value in a row counted from 0."""

    def __init__(self, reason: str, row: int) -> None:
        self.reason = reason
        super().__init__(
            f"Row {row + 1}: {reason}.", "Correct or exclude the row, or change the model."
        )


@dataclass(frozen=True)
class Values:
    """Exact numbers, with a bound on each one's error where they rest on a computed float."""

    exact: Exact
    error: Floats | None = None

    def __add__(self, other: "Values") -> "Values":
        errors = [side.error for side in (self, other) if side.error is not None]
        return Values(self.exact + other.exact, sum(errors[1:], errors[0]) if errors else None)

    def __mul__(self, other: "Values") -> "Values":
        errors = [
            a.error * abs(b.exact.floats())
            for a, b in ((self, other), (other, self))
            if a.error is not None
        ]
        return Values(self.exact * other.exact, sum(errors[1:], errors[0]) if errors else None)

    def __neg__(self) -> "Values":
        return Values(-self.exact, self.error)

    @property
    def bits(self) -> int:
        """About how many bits the longest numerator or denominator has."""
        return max(self.exact.bits, *map(int.bit_length, self.exact.scale.as_integer_ratio()))


class Evaluator:
    """Evaluates expressions on some rows, each piece once."""

    def __init__(self, columns: Mapping[str, Column], rows: Rows) -> None:
        self.columns = columns
        self.rows = rows
        self._known: dict[Node, Values] = {}
        self._powers: dict[tuple[Node, int], Values] = {}

    def __call__(self, node: Node) -> Values:
        """The values of a checked expression."""
        node = node.bare()
        if node not in self._known:
            with np.errstate(all="ignore"):
                self._known[node] = self._compute(node)
        return self._known[node]

    def times(self, left: Values, right: Values, what: str, nodes: Sequence[Node]) -> Values:
        """A product. If it would be too long, `what`, which is made of `nodes`, is refused."""
        if left.bits + right.bits > _MOST_BITS:
            raise too_many_digits(what, nodes, self.columns, self.rows)
        with np.errstate(all="ignore"):
            return left * right

    def _compute(self, node: Node) -> Values:
        if node == PI:
            return Values(Exact.constant(Fraction(math.pi)), np.array([EPSILON]))
        match node.kind:
            case "name":
                return Values(exact_cells(self.columns[node.text], self.rows))
            case "number":
                return Values(Exact.constant(Fraction(node.text)))
            case "negative":
                return -self(node.parts[0])
            case "power":
                return self._power(node)
            case "call":
                function, slope = _FUNCTIONS[node.text]
                argument, error = self._floats(node.parts[0])
                return self._rounded(node, function(argument), slope(argument) * error)
        total = self(node.parts[0])
        for operator, part in zip(node.text, node.parts[1:], strict=True):
            if operator in "+-":
                total += self(part) if operator == "+" else -self(part)
            else:
                factor = self(part) if operator == "*" else self._reciprocal(part, node)
                total = self.times(total, factor, labelled(node), [node])
        return total

    def _power(self, node: Node) -> Values:
        base, exponent = node.parts[0].bare(), node.parts[1]
        whole = whole_number(exponent)
        if whole is None:
            (x, x_error), (y, y_error) = self._floats(base), self._floats(exponent)
            result = x**y
            error = abs(result) * (abs(y * x_error / x) + abs(np.log(abs(x)) * y_error))
            return self._rounded(node, result, error)
        if whole * self(base).bits > _MOST_BITS:
            raise too_many_digits(labelled(node), [node], self.columns, self.rows)
        return self._whole_power(base, whole)

    def _whole_power(self, base: Node, n: int) -> Values:
        if n < 2:
            return self(base) if n else Values(Exact.constant(Fraction(1)))
        if (base, n) not in self._powers:
            low = 1 if (base, n - 1) in self._powers else n // 2
            self._powers[base, n] = self._whole_power(base, low) * self._whole_power(base, n - low)
        return self._powers[base, n]

    def _reciprocal(self, divisor: Node, whole: Node) -> Values:
        values = self(divisor)
        if not divisor.names() and values.error is None and (constant := values.exact.at(0)):
            return Values(Exact.constant(1 / constant))
        x, error = self._floats(divisor)
        return self._rounded(whole, 1 / x, error / x / x)

    def _floats(self, node: Node) -> tuple[Floats, Floats]:
        values = self(node)
        floats = values.exact.floats()
        relative = max([EPSILON, *(cell_rounding(self.columns[name]) for name in node.names())])
        return floats, relative * abs(floats) + (0 if values.error is None else values.error)

    def _rounded(self, node: Node, results: Floats, error: Floats) -> Values:
        finite = np.isfinite(results)
        if not finite.all():
            place = int(finite.argmin())
            row = self.rows[place : place + 1]
            cells = [
                f"{name} = {self.columns[name].texts(row)[0].strip()}" for name in node.names()
            ]
            at = f" at {', '.join(cells)}" if cells else ""
            raise DomainError(f"{labelled(node)} has no finite value{at}", int(row[0]))
        error = np.where(np.isfinite(error), abs(error), 0) + EPSILON * abs(results)
        return Values(Exact.of_floats(results), error)
