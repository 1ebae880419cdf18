"""The same fit by NumPy in floating point, and how many of its digits are right."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from normaleq.analysis import Analysis
from normaleq.design.limbs import Floats
from normaleq.display.decimals import rounded
from normaleq.display.json_numbers import number
from normaleq.errors import InputError

MOST_DIGITS = 15
_MOST_ROWS, _MOST_TERMS = 500, 20


def _by_qr(X: Floats, y: Floats) -> Floats:
    Q, R = np.linalg.qr(X)
    return np.asarray(np.linalg.solve(R, Q.T @ y), np.float64)


METHODS: dict[str, Callable[[Floats, Floats], Floats]] = {
    "inv": lambda X, y: np.linalg.inv(X.T @ X) @ (X.T @ y),
    "lstsq": lambda X, y: np.asarray(np.linalg.lstsq(X, y)[0], np.float64),
    "qr": _by_qr,
}


def correct_digits(computed: Fraction, exact: Fraction) -> int:
    """The whole part of -log₁₀ of the relative error; against 0, of the error itself."""
    error = abs(computed - exact) / (abs(exact) or 1)
    return next((n for n in range(MOST_DIGITS) if error * 10 ** (n + 1) > 1), MOST_DIGITS)


@dataclass(frozen=True)
class FloatSolutions:
    """Each method's coefficients, or None where it broke down, beside the exact ones."""

    exact: tuple[Fraction, ...]
    computed: dict[str, list[Fraction] | None]
    condition: Fraction | None
    """The condition number of X."""

    def digits(self, method: str) -> int:
        """The correct digits of a method's worst coefficient."""
        values = self.computed[method]
        return min(map(correct_digits, values, self.exact)) if values else 0


def _attempt(
    method: Callable[[Floats, Floats], Floats], X: Floats, y: Floats
) -> list[Fraction] | None:
    try:
        values = method(X, y).tolist()
    except np.linalg.LinAlgError:
        return None
    return list(map(Fraction, values)) if all(map(math.isfinite, values)) else None


def solve_in_floats(analysis: Analysis) -> FloatSolutions:
    """Round A and b to the nearest floats, and solve in each way."""
    design, solution = analysis.design, analysis.solution
    if len(design.rows) > _MOST_ROWS or solution.size > _MOST_TERMS:
        cause = f"The comparison takes at most {_MOST_ROWS} rows and {_MOST_TERMS} terms."
        raise InputError(cause, "Use a smaller table or model.")
    if solution.relations:
        raise InputError("The model has no single exact answer.", "Use fewer terms or more rows.")
    data = [design.at(place) for place in range(len(design.rows))]
    rows = np.array([[*map(number, row), number(weight)] for row, weight in data], np.float64)
    with np.errstate(all="ignore"):
        rows = rows[:, :-1] * np.sqrt(rows[:, -1:])
        if not np.isfinite(rows).all():
            raise InputError("The numbers are beyond the range of floats.", "Rescale the columns.")
        X, y = rows[:, :-1], rows[:, -1]
        computed = {name: _attempt(method, X, y) for name, method in METHODS.items()}
        condition = _attempt(lambda X, _: np.array([np.linalg.cond(X)]), X, y)
    return FloatSolutions(solution.coefficients, computed, condition[0] if condition else None)


def _scientific(value: Fraction) -> tuple[str, int]:
    mantissa, _, exponent = f"{rounded(value, MOST_DIGITS):.{MOST_DIGITS - 1}e}".partition("e")
    return mantissa.replace("-", "−"), int(exponent) if value else 0


def split_digits(value: Fraction, exact: Fraction) -> tuple[str, str, int]:
    """A number to 15 digits: those before its first wrong one, the rest, and its power of ten."""
    (digits, power), (wanted, wanted_power) = _scientific(value), _scientific(exact)
    agreeing = (n for n in range(len(digits), 0, -1) if wanted.startswith(digits[:n]))
    cut = next(agreeing, 0) if power == wanted_power and wanted[:2] == digits[:2] else 0
    return digits[:cut], digits[cut:], power
