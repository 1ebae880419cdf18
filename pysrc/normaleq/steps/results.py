"""What follows the solve: residuals, the check, and predictions."""

from collections.abc import Sequence
from fractions import Fraction

from normaleq.display.decimals import shown, shown_to
from normaleq.report.expression_math import term_math
from normaleq.report.notices import about_prediction
from normaleq.report.predictions import in_original_units
from normaleq.stats.predict import Prediction
from normaleq.steps.notation import Writer, each
from normaleq.typeset import nodes as m

_PLAIN_DENOMINATOR = 12
"""A fraction with a larger denominator gets its decimal beside it."""


def _in_response_units(w: Writer, value: Fraction, exactly: bool) -> m.Math:
    return w.result(value) if exactly else m.figure(shown_to(value, w.precision.place))


def residuals(w: Writer) -> m.Section:
    """The table of residuals, and the sum of their squares."""
    errors, weighted = w.residuals, bool(w.design.weights)
    squares = {place: w.data[place][1] * error * error for place, error in errors.items()}
    exactly = all(map(w.is_fraction, (*errors.values(), *squares.values())))

    def square(place: int) -> m.Math:
        return w.result(squares[place]) if exactly else m.figure(shown(squares[place]))

    def cell(value: Fraction) -> m.Math:
        node = _in_response_units(w, value, exactly)
        if not exactly or value.denominator <= _PLAIN_DENOMINATOR:
            return node
        decimal = w.answer(value, shown_to(value, w.precision.place))[1:]
        return m.Math("mrow", {"class": "both-forms"}, (node, *decimal))

    def line(place: int) -> list[str | m.Math]:
        observed, error = w.data[place][0][-1], errors[place]
        return [
            str(w.design.rows[place] + 1),
            w.given(observed),
            cell(observed - error),
            cell(error),
            square(place),
        ]

    head: list[str | m.Math] = [
        "Row",
        "Observed",
        "Fitted",
        "Residual",
        "Weight × square" if weighted else "Square",
    ]
    rows = [["⋮"] * len(head) if place is None else line(place) for place in w.places]
    sse = w.solution.sse
    total = m.equals_sum(
        each(w.places, square, "⋯"), exactly or w.is_exact(*squares.values(), digits=5)
    )
    return m.Section(
        title="Find the residuals and the SSE",
        blocks=[
            m.prose(
                "A residual is the observed value less the fitted one: ",
                m.row(m.symbol("r"), m.equals(w.b), m.sign("−"), w.A, w.x), ".",
            ),
            m.table(head, rows, "Residuals"),
            m.display(m.words("SSE"), *total, *w.answer(sse, shown(sse)), role="answer"),
        ],
    )  # fmt: skip


def check(w: Writer) -> m.Section:
    """Aᵀ(b - Ax) = 0, one column of A at a time."""
    errors, sums, solution = w.residuals, w.solution.equations, w.solution
    exactly = all(map(w.is_fraction, errors.values()))

    def line(t: int) -> m.Block:
        def product(place: int) -> m.Math:
            row, weight = w.data[place]
            error = _in_response_units(w, errors[place], exactly)
            return m.times(m.factor(w.given(weight * row[t])), error)

        total = sums.entry(t, w.size) - solution.value([sums.entry(t, j) for j in range(w.size)])
        is_zero = not total and (exactly or w.is_exact(*errors.values(), digits=3))
        return m.display(
            *m.summands(each(w.places, product, "⋯")), m.equals(m.figure("0"), is_zero)
        )

    gap = m.bracketed(w.b, m.sign("−"), w.A, w.x)
    return m.Section(
        title="Check",
        blocks=[
            m.prose(
                "At the minimum, the residuals are perpendicular to every column of ", w.A, ": ",
                m.row(w.At, gap, m.equals(m.figure("0"))), ".",
            ),
            *(m.display(m.words("⋮")) if t is None else line(t) for t in w.columns),
        ],
    )  # fmt: skip


def _prediction(w: Writer, prediction: Prediction) -> list[m.Block]:
    notice = about_prediction(w.analysis, prediction)
    told = [m.prose(notice["text"])] if notice else []
    if prediction.estimate is None:
        return told
    values, digits = w.solution.coefficients, w.precision.digits

    def product(t: int) -> m.Math:
        size = w.result(values[t], digits)
        return m.times(size, w.given(prediction.row[t])) if w.design.terms[t].parts else size

    blocks = [
        m.prose(f"At {prediction.label}:"),
        m.display(
            term_math(w.design.response),
            *m.equals_sum(each(w.columns, product, "⋯"), w.is_exact(*values, digits=digits)),
            *w.answer(prediction.estimate, w.precision.response(prediction.estimate)),
            role="answer",
        ),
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
