"""What follows the solve: residuals, the check, and predictions."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from normaleq.display.decimals import DIGITS, rounded, shown, shown_to
from normaleq.report.expression_math import term_math
from normaleq.report.notices import about_prediction
from normaleq.report.predictions import in_original_units
from normaleq.stats.predict import Prediction
from normaleq.steps.arithmetic import Arithmetic, with_enough_digits
from normaleq.steps.coefficients import coefficient
from normaleq.steps.expressions import Scalar, chain, largest, printed, product
from normaleq.steps.notation import Writer
from normaleq.steps.setup import row_product
from normaleq.typeset import nodes as m

_PLAIN_DENOMINATOR = 12
"""A fraction with a larger denominator gets its decimal beside it."""


def _response_digits(w: Writer) -> int:
    """The digits that the fit shows of its largest response."""
    return rounded(w.analysis.influence.largest[-1]).adjusted() + 1 - w.precision.place


def _place(w: Writer, by: Arithmetic) -> int:
    """The decimal place at which some working rounds values of the response."""
    return w.precision.place + _response_digits(w) - by.digits


def _ending(by: Arithmetic, worked: Scalar, answer: Scalar) -> list[Scalar]:
    """The sides of a line after its name: the working, its fraction if any, and the decimal."""
    return [worked, by.result(worked.value), answer] if by.fractions else [worked, answer]


def _model_value(
    w: Writer, name: Scalar, row: Sequence[Fraction], answer: Scalar, digits: int, role: str = ""
) -> list[m.Block]:
    """The line that puts a row of A into the fitted model, with no fewer `digits` than these."""

    def work(by: Arithmetic) -> list[m.Block]:
        def term(t: int) -> Scalar:
            size = by.result(coefficient(w, t))
            return product(size, by.given(row[t])) if w.design.terms[t].parts else size

        worked = by.total([None if t is None else term(t) for t in w.columns], name.value)
        scale = Fraction(10) ** (w.precision.place + 3)
        sides = _ending(by, worked, by.confirm(worked, answer, scale=scale))
        return [m.display(*chain(name, *sides), role=role)]

    stated = m.display(*chain(name, answer), role=role)
    return with_enough_digits(w.arithmetic(digits), work, stated)


def _first_fitted_value(w: Writer, by: Arithmetic) -> list[m.Block]:
    """How the table's first fitted value comes from the coefficients."""
    row = w.data[0][0]
    name = w.named(m.words("Fitted"), row[-1] - w.residuals[0])
    answer = printed(replace(w.precision, place=_place(w, by)).response(name.value))
    digits = w.precision.digits + w.precision.place - _place(w, by)
    return [m.prose(f"In row {w.design.rows[0] + 1}:"), *_model_value(w, name, row, answer, digits)]


def _residual_table(w: Writer, by: Arithmetic) -> tuple[m.Block, list[Scalar | None]]:
    """The table, in which each column follows from those before it, and its last column."""

    def cell(number: Scalar) -> m.Math:
        if m.unsigned(number.math).tag != "mfrac" or number.value.denominator <= _PLAIN_DENOMINATOR:
            return number.math
        both = chain(number, printed(shown_to(number.value, w.precision.place)))
        return m.Math("mrow", {"class": "both-forms"}, tuple(both))

    weighting = ["Weight", "Weight × square"] if w.design.weights else ["Square"]
    head = ["Row", "Observed", "Fitted", "Residual", *weighting]
    lines: list[list[str | m.Math]] = []
    squares: list[Scalar | None] = []
    for place in w.places:
        if place is None:
            lines.append(["⋮"] * len(head))
            squares.append(None)
            continue
        row, last = w.data[place][0], _place(w, by)
        observed, weight = by.given(row[-1]), by.given(w.data[place][1])
        fitted = by.result(row[-1] - w.residuals[place], last)
        residual = by.result(observed.value - fitted.value, last)
        square = by.result(weight.value * residual.value**2)
        number, weights = str(w.design.rows[place] + 1), [weight.math] if w.design.weights else []
        lines.append([number, observed.math, cell(fitted), cell(residual), *weights, square.math])
        squares.append(square)
    table = m.table(head, lines, "Residuals")
    table["marks"] = w.marks.rows
    return table, squares


def residuals(w: Writer) -> m.Section:
    """The table of residuals, and the sum of their squares."""
    sse = w.named(m.words("SSE"), Fraction(0) if w.solution.is_perfect else w.solution.sse)
    answer, exact = printed(shown(sse.value)), w.arithmetic(DIGITS).result(sse.value)

    def work(by: Arithmetic) -> list[m.Block]:
        table, squares = _residual_table(w, by)
        worked = by.total(w.marks.terms(squares), sse.value)
        line = chain(sse, *_ending(by, worked, by.confirm(worked, answer)))
        blocks = [*_first_fitted_value(w, by), table, m.display(*line, role="answer")]
        if not by.fractions and exact != answer:
            blocks.append(m.prose("With no rounding, ", m.row(*chain(sse, exact)), "."))
        return blocks

    formula = m.row(m.symbol(w.symbols.residual), m.equals(w.b), m.sign("−"), w.A, w.x)
    stated = m.display(*chain(sse, exact, answer), role="answer")
    return m.Section(
        title="Find the residuals and the SSE",
        blocks=[
            m.prose("A residual is the observed value less the fitted one: ", formula, "."),
            *with_enough_digits(w.arithmetic(_response_digits(w)), work, stated),
        ],
    )


def check(w: Writer) -> m.Section:
    """Aᵀ(b - Ax) = 0, one column of A at a time."""

    def work(by: Arithmetic) -> list[m.Block]:
        errors = {place: by.result(error, _place(w, by)) for place, error in w.residuals.items()}

        def line(t: int) -> m.Block:
            terms = [None if p is None else row_product(w, by, p, t, errors[p]) for p in w.places]
            worked = by.total(w.marks.terms(terms), Fraction(0))
            zero = by.zero(worked.value, largest(terms))
            return m.display(*chain(worked, printed(shown(worked.value, 2)), zero))

        lines = [m.display(m.words("⋮")) if t is None else line(t) for t in w.columns]
        note = "The residuals are rounded here, so a sum may be left with a trace of its terms."
        return [*lines, m.prose(note)] if by.has_rounded else lines

    gap = m.bracketed(w.b, m.sign("−"), w.A, w.x)
    return m.Section(
        title="Check",
        blocks=[
            m.prose(
                "At the minimum, the residuals are perpendicular to every column of ", w.A, ": ",
                m.row(w.At, gap, m.equals(m.figure("0"))), ".",
            ),
            *with_enough_digits(w.arithmetic(_response_digits(w)), work),
        ],
    )  # fmt: skip


def _prediction(w: Writer, prediction: Prediction) -> list[m.Block]:
    notice = about_prediction(w.analysis, prediction)
    told = [m.prose(notice["text"])] if notice else []
    if prediction.estimate is None:
        return told
    name = w.named(term_math(w.design.response), w.without_noise(prediction.estimate))
    answer = printed(w.precision.response(name.value))
    blocks = [
        m.prose(f"At {prediction.label}:"),
        *_model_value(w, name, prediction.row, answer, w.precision.digits, "answer"),
    ]
    original = in_original_units(w.analysis, prediction)
    if original and original["estimate"] is not None:
        value = m.row(
            m.symbol(original["name"]), m.equals(m.figure(shown(original["estimate"])), False)
        )
        blocks.append(m.prose("In the original units, ", value, "."))
    return blocks + told


def predicting(w: Writer, predictions: Sequence[Prediction]) -> m.Section:
    """The model at each set of typed values."""
    return m.Section(
        title="Predict", blocks=[b for each in predictions for b in _prediction(w, each)]
    )
