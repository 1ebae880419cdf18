"""From the table to the normal equations."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from normaleq.display.wording import counted
from normaleq.report.expression_math import expression_math, unknown_times
from normaleq.steps.arithmetic import Arithmetic, with_enough_digits
from normaleq.steps.expressions import Expression, Scalar, chain, largest, product
from normaleq.steps.notation import Writer, cells, each
from normaleq.steps.substitution import making_linear
from normaleq.typeset import nodes as m
from normaleq.typeset.text import inline

_MOST_MULTIPLIED = 30
"""Entries of A up to which the product AᵀA is written with its factors."""


def multiple_of(w: Writer, size: m.Math, t: int) -> m.Math:
    """Such as 147c₁, or c₂ alone for a multiple of 1."""
    if m.is_negated(size):
        return m.negated(multiple_of(w, m.unsigned(size), t))
    return w.unknown(t) if size == m.figure("1") else m.row(size, w.unknown(t))


def _are_in_full(w: Writer, values: Iterable[Fraction]) -> bool:
    return all(w.numbers.given(value).value == value for value in values)


def _cells_are_exact(w: Writer, *columns: int | None) -> bool:
    """Whether some columns of [A b] are written with no rounding."""
    shown = (row[t] for row, _ in w.data.values() for t in columns if t is not None)
    return w.has_no_floats(*columns) and _are_in_full(w, shown)


def _sums_are_exact(w: Writer, *columns: int | None) -> bool:
    """Whether some columns of [AᵀA Aᵀb] are written with no rounding."""
    shown = (w.entry(i, j) for i in w.columns for j in columns if i is not None and j is not None)
    return w.has_no_floats(*w.columns, *columns) and _are_in_full(w, shown)


def _row_equation(w: Writer, row: list[Fraction]) -> list[m.Math]:
    sizes = each(w.columns, lambda t: multiple_of(w, w.given(row[t]), t), "⋯")
    shown = (row[t] for t in (*w.columns, w.size) if t is not None)
    exact = not w.has_floats and _are_in_full(w, shown)
    return [*m.summands(sizes), m.equals(m.row(), exact), w.given(row[-1])]


def equations(w: Writer) -> m.Section:
    """One equation for each row."""
    terms, count = w.design.terms, len(w.design.rows)
    general = each(w.columns, lambda t: unknown_times(w.unknown(t), terms[t]), "⋯")
    gap = [m.words("")] * len(w.columns) + [m.words("⋮"), m.words("")]
    lines = [gap if place is None else _row_equation(w, w.data[place][0]) for place in w.places]
    tally = f"That is {counted(count, 'equation')} in {counted(w.size, 'unknown')}. "
    outlook = (
        "Here they can all hold at once, and least squares will find how."
        if w.solution.is_perfect
        else "No choice satisfies them all, so we look for the one with the least sum of squared "
        "errors (SSE)."
    )
    return m.Section(
        title="Write one equation for each row",
        blocks=[
            *making_linear(w),
            m.prose("Put each row into the model"),
            m.display(*m.summands(general), m.equals(expression_math(w.design.response.nodes[0]))),
            m.display(m.grid(lines, "equations", row_marks=w.marks.rows)),
            m.prose(tally + outlook),
        ],
    )


def _data_matrix(w: Writer, columns: Sequence[int | None]) -> m.Math:
    """Some columns of [A b]."""
    return m.matrix(
        cells(w.places, columns, lambda i, j: w.given(w.data[i][0][j])),
        row_marks=w.marks.rows,
        cell_marks=w.marks.entries(columns),
    )


def unknown_vector(w: Writer) -> m.Math:
    """The coefficients' symbols, as a column."""
    return m.vector(each(w.columns, w.unknown, "⋮"))


def matrices(w: Writer) -> m.Section:
    """A, x and b."""
    ones = " The column of ones carries the intercept." if w.design.intercept is not None else ""
    blocks = [
        m.prose(
            "The equations say ", m.row(w.A, w.x, m.equals(w.b)), ", where ", w.A,
            f" has {counted(len(w.design.rows), 'row')} and {counted(w.size, 'column')}.{ones}",
        ),
        m.display(
            m.row(w.A, m.equals(_data_matrix(w, w.columns), _cells_are_exact(w, *w.columns))),
            m.row(w.x, m.equals(unknown_vector(w))),
            m.row(w.b, m.equals(_data_matrix(w, [w.size]), _cells_are_exact(w, w.size))),
            role="list",
        ),
    ]  # fmt: skip
    if w.design.weights:
        weights = each(w.places, lambda i: m.marked(w.given(w.data[i][1]), w.marks.weight(i)), "⋯")
        listed = m.with_commas(weights)
        exact = _are_in_full(w, (weight for _, weight in w.data.values()))
        blocks += [
            m.prose(f"The weights in {w.design.weights} go on the diagonal of ", w.W, "."),
            m.display(w.W, m.equals(m.row(m.words("diag"), m.bracketed(*listed)), exact)),
        ]
    return m.Section(title="Write them as matrices", blocks=blocks)


def _entry_name(w: Writer, i: int, j: int) -> m.Math:
    name, index = (w.Atb, [i + 1]) if j == w.size else (w.AtA, [i + 1, j + 1])
    return m.subscript(m.bracketed(name), *index)


def row_product(w: Writer, by: Arithmetic, place: int, t: int, other: Scalar) -> Scalar:
    """One row's part in a sum of products: its weight, its entry in column t, and a number."""
    row, weight = w.data[place]
    weights = [by.given(weight)] if w.design.weights else []
    return product(*weights, by.given(row[t]), other, keep_sign=True)


def _entry_sum(w: Writer, i: int, j: int) -> list[m.Block]:
    value, digits = w.entry(i, j), w.numbers.digits
    name = Expression([_entry_name(w, i, j)], value, is_rough=not w.has_no_floats(i, j))

    def work(by: Arithmetic) -> list[m.Block]:
        terms = [
            None if p is None else row_product(w, by, p, i, by.given(w.data[p][0][j]))
            for p in w.places
        ]
        worked = by.total(w.marks.terms(terms, (i, j)), value)
        answer = replace(by, digits=digits).given(value)
        answer = by.confirm(worked, answer, digits, largest(terms))
        return [m.display(*chain(name, worked, answer), role="sum")]

    return with_enough_digits(w.numbers, work)


def _entry_picker(w: Writer, chosen: tuple[int, int]) -> m.ProseBlock:
    """A sentence, with a menu of the entries of AᵀA and Aᵀb that are shown."""
    shown, square, side = [t for t in w.columns if t is not None], inline(w.AtA), inline(w.Atb)
    names = {f"{i},{j}": f"{square}, row {i + 1}, column {j + 1}" for i in shown for j in shown}
    names |= {f"{i},{w.size}": f"{side}, row {i + 1}" for i in shown}
    parts = ["Each entry is a sum of products, one from each row."]
    return {"kind": "prose", "parts": parts, "entries": names, "chosen": "{},{}".format(*chosen)}


def normal_equations(w: Writer) -> m.Section:
    """AᵀA and Aᵀb, with the sum behind one entry."""
    left, right = _sums_are_exact(w, *w.columns), _sums_are_exact(w, w.size)
    chosen = w.style.entry
    if chosen[0] not in w.columns or chosen[1] not in (*w.columns, w.size):
        chosen = (0, 0)

    def entry(i: int, j: int) -> m.Math:
        return m.marked(w.given(w.entry(i, j)), w.marks.sum(i, j))

    def pickable(i: int, j: int) -> m.Math:
        marks = {"data-entry": f"{i},{j}", "data-chosen": str((i, j) == chosen).lower()}
        return m.marked(m.row(w.given(w.entry(i, j))), marks | w.marks.sum(i, j))

    factors: list[list[m.Math]] = [[], []]
    if (
        None not in w.places
        and len(w.places) * (w.size + 2) <= _MOST_MULTIPLIED
        and not w.design.weights
        and _cells_are_exact(w, *w.columns, w.size)
    ):
        across = m.matrix(
            cells(w.columns, w.places, lambda j, i: w.given(w.data[i][0][j])),
            cell_marks=list(zip(*w.marks.entries(w.columns), strict=True)),
        )
        factors = [[m.equals(across), _data_matrix(w, js)] for js in (w.columns, [w.size])]
    square, side = (m.matrix(cells(w.columns, js, pickable)) for js in (w.columns, [w.size]))
    system = [m.matrix(cells(w.columns, js, entry)) for js in (w.columns, [w.size])]
    return m.Section(
        title="Form the normal equations",
        blocks=[
            m.prose("The SSE is least where ", m.row(w.AtA, w.x, m.equals(w.Atb)), "."),
            m.display(w.AtA, *factors[0], m.equals(square, left)),
            m.display(w.Atb, *factors[1], m.equals(side, right)),
            _entry_picker(w, chosen),
            *_entry_sum(w, *chosen),
            m.prose("So the normal equations are"),
            m.display(m.row(system[0], unknown_vector(w)), m.equals(system[1], left and right)),
        ],
    )
