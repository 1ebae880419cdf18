"""The numbers and matrices of a fit that a lesson can name. Rows count from 1."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from normaleq.analysis import Analysis
from normaleq.design.limbs import Floats
from normaleq.display.json_numbers import number
from normaleq.errors import InputError
from normaleq.solving.fraction_algebra import dot
from normaleq.solving.row_operations import determinant, inverse_entry
from normaleq.stats.predict import predict
from normaleq.teaching.answers import readings
from normaleq.teaching.lessons.float_comparison import METHODS, solve_in_floats

Arguments = Sequence[str]
Entry = Callable[[Analysis, int, int], Fraction]


def defined(value: Fraction | float | None, what: str) -> Fraction:
    if value is None or (isinstance(value, float) and number(value) is None):
        raise InputError(f"This fit does not determine {what}.")
    return Fraction(value)


def index(arguments: Arguments, at: int, count: int, what: str) -> int:
    """One argument as a number from 1 to `count`, counted from 0."""
    text = arguments[at] if at < len(arguments) else ""
    if not (text.isascii() and text.isdigit() and 1 <= int(text) <= count):
        raise InputError(f"There is no {what} “{text}”: they count from 1 to {count:,}.")
    return int(text) - 1


def term_index(fit: Analysis, arguments: Arguments, at: int = 0) -> int:
    """Which term an argument names, such as x or intercept. A number is a position, from 1."""
    text, terms = "".join(arguments[at : at + 1]), fit.design.terms
    if text.isdigit():
        return index(arguments, at, len(terms), "term")
    for spellings in ([term.name for term in terms], [term.label for term in terms]):
        if text.strip("`") in spellings:
            return spellings.index(text.strip("`"))
    raise InputError(f"The fit has no term “{text}”.")


def _place(fit: Analysis, arguments: Arguments) -> int:
    """Where a row of the table stands among those used."""
    row = index(arguments, 0, fit.design.table.row_count, "row")
    place = int(fit.design.rows.searchsorted(row))
    if row not in fit.design.rows[place : place + 1]:
        raise InputError(f"Row {row + 1} is not in the fit.")
    return place


def _row(fit: Analysis, arguments: Arguments) -> list[Fraction]:
    return fit.design.at(_place(fit, arguments))[0]


def _measure(values: Floats, fit: Analysis, arguments: Arguments) -> Fraction:
    return defined(float(values[_place(fit, arguments)]), "that measure")


def _residual(fit: Analysis, row: list[Fraction]) -> Fraction:
    return row[-1] - fit.solution.value(row)


def _left_out_residual(fit: Analysis, arguments: Arguments) -> Fraction:
    """How far the fit of the other rows misses a row."""
    share = 1 - _measure(fit.influence.leverage, fit, arguments)
    residual = _residual(fit, _row(fit, arguments))
    return defined(residual / share if share else None, "that row from the others")


def _ratio(fit: Analysis, arguments: Arguments) -> Fraction:
    row = _row(fit, arguments)
    return defined(row[-1] / row[0] if row[0] else None, "a ratio to 0")


def _prediction(fit: Analysis, arguments: Arguments) -> Fraction:
    values = {name.strip(): text for name, _, text in (each.rpartition("=") for each in arguments)}
    estimate = predict(fit.design, fit.solution, fit.inference, values).estimate
    return defined(estimate, "that prediction")


def _trial_row(fit: Analysis, arguments: Arguments) -> list[Fraction]:
    """The coefficients to try, followed by -1, so that [A b] times this vector is Ax - b."""
    values, size = {}, fit.solution.size
    for position, argument in enumerate(arguments, 1):
        term, _, text = argument.rpartition("=")
        for typed in readings(text):
            values[term_index(fit, [term.strip() or str(position)])] = typed.value
    if not len(values) == len(arguments) == size:
        raise InputError(f"Give one number for each of the {size} coefficients.")
    return [*(values[t] for t in range(size)), Fraction(-1)]


def _half_gradient(fit: Analysis, tried: list[Fraction], i: int) -> Fraction:
    return dot([fit.solution.equations.entry(i, j) for j in range(len(tried))], tried)


def _loss(fit: Analysis, arguments: Arguments) -> Fraction:
    tried = _trial_row(fit, arguments)
    return dot(tried, [_half_gradient(fit, tried, i) for i in range(len(tried))])


def _gradient(fit: Analysis, arguments: Arguments) -> Fraction:
    return 2 * _half_gradient(fit, _trial_row(fit, arguments[1:]), term_index(fit, arguments))


def _digits(fit: Analysis, arguments: Arguments) -> int:
    if len(arguments) != 1 or arguments[0] not in METHODS:
        raise InputError(f"Name one method: {', '.join(METHODS)}.")
    return solve_in_floats(fit).digits(arguments[0])


def _inverse(fit: Analysis, i: int, j: int) -> Fraction:
    entry = None if fit.solution.relations else inverse_entry(fit.solution, i, j)
    return defined(entry, "an inverse")


NUMBERS: dict[str, Callable[[Analysis, Arguments], Fraction | int]] = {
    "rows": lambda fit, _: len(fit.design.rows),
    "terms": lambda fit, _: fit.solution.size,
    "rank": lambda fit, _: fit.solution.rank,
    "sse": lambda fit, _: fit.solution.sse,
    "r2": lambda fit, _: defined(fit.inference.r_squared, "R²"),
    "loo": lambda fit, _: defined(fit.influence.loo_error, "a leave-one-out error"),
    "det": lambda fit, _: determinant(fit.solution),
    "predict": _prediction,
    "observed": lambda fit, row: _row(fit, row)[-1],
    "fitted": lambda fit, row: fit.solution.value(_row(fit, row)),
    "residual": lambda fit, row: _residual(fit, _row(fit, row)),
    "square": lambda fit, row: _residual(fit, _row(fit, row)) ** 2,
    "miss": _left_out_residual,
    "ratio": _ratio,
    "leverage": lambda fit, row: _measure(fit.influence.leverage, fit, row),
    "cook": lambda fit, row: _measure(fit.influence.cooks_distance, fit, row),
    "loss": _loss,
    "gradient": _gradient,
    "condition": lambda fit, _: defined(solve_in_floats(fit).condition, "a condition number"),
    "digits": _digits,
}

MATRICES: dict[str, tuple[str, str, Entry]] = {
    "A": ("rows", "terms", lambda fit, i, j: fit.design.at(i)[0][j]),
    "At": ("terms", "rows", lambda fit, i, j: fit.design.at(j)[0][i]),
    "b": ("rows", "one", lambda fit, i, _: fit.design.at(i)[0][-1]),
    "AtA": ("terms", "terms", lambda fit, i, j: fit.solution.equations.entry(i, j)),
    "Atb": ("terms", "one", lambda fit, i, _: fit.solution.equations.entry(i, -1)),
    "inverse": ("terms", "terms", _inverse),
    "coef": ("terms", "one", lambda fit, i, _: defined(fit.solution.estimates[i], "a coefficient")),
    "residuals": ("rows", "one", lambda fit, i, _: _residual(fit, fit.design.at(i)[0])),
}
"""For each matrix: what its rows stand for, what its columns stand for, and its entries."""
